"""rules.yaml: the rules that a person or a model wrote, each tied to its ❌ example."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from harness.errors import HarnessError
from harness.io.data import DataFile, listed, parse_yaml
from harness.records.findings import Location, Severity
from harness.rules.criteria import Author, Rule, RuleTest, short_hash
from harness.rules.examples import Example
from harness.rules.language import Match
from harness.rules.notation import item_lines, plain_data, read_conditions, read_match, text_at, unknown_word
from harness.syntax.grammar import tree_sitter_language
from harness.syntax.languages import LANGUAGES, language_named
from harness.syntax.patterns import make_pattern
from harness.syntax.shapes import OTHER_LANGUAGES, compiled_query, family_named, syntax_fault

RULES_NAME = "rules.yaml"
_TEXTS = ("example", "digest", "id", "by", "severity", "language", "message", "off")
_KEYS = (*_TEXTS, "find", "if", "unless", "instead", "wrong", "right")
_SEVERITIES: dict[str, Severity] = {"error": "error", "warning": "warning"}
_AUTHORS: dict[str, Author] = {"person": "person", "model": "model"}


class WrittenRule(Struct, frozen=True, kw_only=True):
    """One entry. Without `find`, it switches off or sets the severity of the rules that it names."""

    place: Location
    find: Match | None = None
    example: str = ""
    """The heading of the ❌ example, or its line."""
    digest: str = ""
    id: str = ""
    by: Author = "person"
    severity: Severity | None = None
    off: bool = False
    family: str = ""
    message: str = ""
    instead: tuple[str, ...] = ()
    programs: tuple[RuleTest, ...] = ()


def read_rules(text: str, shown_as: str) -> list[WrittenRule]:
    file = parse_yaml(text, shown_as, as_text=True)
    if isinstance(file.data, dict) and list(file.data) == ["rules"]:
        file = file.part("rules", data=file.data["rules"])
    if not isinstance(file.data, list | None):
        raise file.error("expected a list of rules, each starting with `- `")
    return [_entry(file, data, index) for index, data in enumerate(file.data or [])]


def _entry(file: DataFile, data: Any, index: int) -> WrittenRule:
    if not isinstance(data, dict):
        raise file.error("a rule is a mapping, such as `find: {use: get_balance}`", index)
    if (unknown := next((key for key in data if key not in _KEYS), None)) is not None:
        raise file.error(unknown_word("key", unknown, _KEYS), index, unknown)
    texts = dict.fromkeys(_TEXTS, "") | {key: text_at(file, data[key], (index, key)) for key in data if key in _TEXTS}
    off = texts["off"].lower() not in ("", "false", "no") or texts["severity"] == "off"
    for key, choices in (("severity", (*_SEVERITIES, "off")), ("by", tuple(_AUTHORS))):
        if texts[key] and texts[key] not in choices:
            raise file.error(unknown_word(f"`{key}`", texts[key], choices), index, key)
    if texts["language"] and not family_named(texts["language"]):
        names = [*(each.name for each in LANGUAGES), *OTHER_LANGUAGES]
        raise file.error(unknown_word("language", texts["language"], names), index, "language")
    if not re.fullmatch(r"[\w.-]*", texts["id"]):
        raise file.error("an id is made of letters, digits, `-`, `_` and `.`", index, "id")
    if "find" not in data and not ((off or texts["severity"]) and (texts["example"] or texts["id"])):
        raise file.error("a rule needs `find`; or `example` or `id`, with `severity` or `off: true`", index)
    find = read_match(file, data["find"], (index, "find")) if "find" in data else None
    for key, name in (("if", "if_"), ("unless", "unless")):
        if find and key in data:
            find = find.where(**{name: read_conditions(file, data[key], (index, key))})
    return WrittenRule(
        place=Location(str(file.path), file.line(index)),
        find=find,
        example=texts["example"],
        digest=texts["digest"],
        id=texts["id"],
        by=_AUTHORS[texts["by"] or "person"],
        severity=_SEVERITIES.get(texts["severity"]),
        off=off,
        family=family_named(texts["language"]),
        message=texts["message"],
        instead=tuple(text_at(file, each, (index, "instead"), True) for each in listed(data.get("instead"))),
        programs=tuple(
            RuleTest(text_at(file, code, (index, key, number)), key == "wrong", file.line(index, key, number))
            for key in ("wrong", "right")
            for number, code in enumerate(listed(data.get(key)))
        ),
    )


def fault_in(match: Match, family: str) -> str:
    """Why the rule cannot run on that family of languages, if it cannot."""
    language = language_named(family)
    for part in parts_of(match):
        if part.syntax and (why := syntax_fault(part.syntax, family)):
            return f"the ast-grep rule is not valid for {family}: {why}"
        if part.pattern:
            try:
                make_pattern(part.pattern, part.pattern_is or None)
            except HarnessError as error:
                return str(error)
        if part.query and language:
            tried = [compiled_query(tree_sitter_language(parser), part.query) for parser in language.parsers]
            if all(isinstance(each, str) for each in tried):
                return f"the query is not valid for {family}: {tried[0]}"
        shapes = ("syntax", "pattern", "pattern_is", "words", "any", "if_", "unless", "inside", "contains", "file")
        if not language and (key := next((key for key, _ in part.items() if key not in shapes), None)):
            return f"`{key.rstrip('_')}` needs facts, which {family} code does not give; use `syntax` or `pattern`"
    return ""


def parts_of(match: Match) -> Iterator[Match]:
    yield match
    for _, operand in match.items():
        for each in operand if isinstance(operand, tuple) else (operand,):
            yield from parts_of(each) if isinstance(each, Match) else ()


def digest_of(example: Example) -> str:
    """It stays the same when the example moves or is only laid out anew."""
    return short_hash("".join(example.code.split()))


def examples_named(entry: WrittenRule, wrong: Sequence[Example]) -> list[Example]:
    """Those with its digest; or else, since that one has changed, those with its heading."""
    wanted = _heading(entry.example)
    named = [each for each in wrong if wanted in (_heading(each.section), _heading(each.explanation))]
    if re.fullmatch("[0-9]{1,9}", entry.example):
        named = [each for each in wrong if each.line + each.code.count("\n") > int(entry.example)][:1]
    same = [each for each in wrong if digest_of(each) == entry.digest] if entry.digest else []
    return [each for each in same if each in named] or same or (named if entry.example else [])


def _heading(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"(?i)^\W*(?:incorrect|wrong|bad)\s*:", "", text).lower())


def entry_data(rule: Rule) -> dict[str, Any]:
    """The entry that gives this rule."""
    find, example = plain_data(rule.find), rule.example
    data: dict[str, Any] = {
        "example": (example.section or str(example.line)) if example.line else "",
        "digest": digest_of(example) if example.line else "",
        "id": rule.id,
        "by": "model" if rule.by == "model" else "",
        "severity": rule.severity,
        "language": rule.family if not example.language or example.language.family != rule.family else "",
        "message": rule.description,
        "find": {key: operand for key, operand in find.items() if key not in ("if", "unless")} or find,
        **{key: find[key] for key in ("if", "unless") if key in find and find.keys() - {"if", "unless"}},
        "instead": list(rule.right_names),
        "wrong": [each.code for each in rule.programs if each.is_wrong],
        "right": [each.code for each in rule.programs if not each.is_wrong],
    }
    return {key: value for key, value in data.items() if value}


def entry_text(rule: Rule) -> str:
    return "\n".join(item_lines(entry_data(rule)))
