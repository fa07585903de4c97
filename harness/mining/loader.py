"""Reads an acceptance-criteria.md into examples and rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.mining.correct_examples import CorrectExamples, SkillCode
from harness.mining.directives import read_instructions, with_severity
from harness.mining.miner import mine
from harness.mining.mistake import Mistake, is_about_speed, is_worded_as_a_tip, read_wrong_example
from harness.mining.overrides import fires_on, stated_rule, with_written
from harness.mining.validation import with_few_read
from harness.rules.criteria import Criteria, Rule, Unenforced, short_hash
from harness.rules.examples import Example, find_examples
from harness.rules.written import RULES_NAME, WrittenRule
from harness.syntax.shapes import Code, OtherSource
from harness.syntax.source import Source, parse_example

_LONGEST_MINED = 1000
"""In facts, which comes to some hundreds of lines. Mining compares an example's facts with one another."""


def read_criteria(
    text: str, shown_as: str, written: Sequence[WrittenRule] = (), skill_texts: Mapping[str, str] | None = None
) -> Criteria:
    """`shown_as` is the path to name in findings and errors."""
    examples = _with_languages(find_examples(text, shown_as))
    parsed = [(example, source) for example in examples if (source := _source(example, shown_as))]
    own_code, wrong = SkillCode(skill_texts or {}), [each for each in examples if not each.correct]
    is_advice = 5 < len(wrong) < 3 * sum(is_worded_as_a_tip(each) or is_about_speed(each) for each in wrong)
    rights: dict[str, list[tuple[Example, Source]]] = {each.family: [] for each, _ in parsed}
    for example, source in (entry for entry in parsed if entry[0].correct):
        rights[example.family].append((example, source))
    correct = {family: CorrectExamples(rights[family], own_code, is_advice) for family in sorted(rights)}
    sources: dict[int, Code] = {each.line: OtherSource(each.code, each.family) for each in examples if each.family}
    sources |= {each.line: source for each, source in parsed}
    criteria = Criteria(
        file=shown_as,
        languages=tuple(name for name, _ in Counter(source.language.name for _, source in parsed).most_common()),
        examples=tuple(examples),
        signatures=tuple(signature for each in correct.values() for signature in each.signatures()),
        libraries={family: each.library for family, each in correct.items()},
    )
    outcomes = [_rules(example, criteria, sources, correct) for example in wrong]
    rules = [rule for each in outcomes if isinstance(each, list) for rule in each]
    mined = _with_distinct_ids(with_few_read(rules, sum(bool(each.language) and each.marked for each in wrong)))
    criteria = replace(criteria, rules=mined, unenforced=tuple(x for x in outcomes if isinstance(x, Unenforced)))
    criteria = with_written(criteria, written, sources)
    return replace(criteria, rules=_with_distinct_ids(criteria.rules)) if written else criteria


def example_source(example: Example) -> Source | None:
    """The example as the miner reads it. It may be a fragment, so its syntax errors mean nothing."""
    if example.language and example.correct:
        return parse_example(example.code, example.language)
    return read_wrong_example(example, example.language) if example.language else None


def _with_languages(examples: list[Example]) -> list[Example]:
    """A marked block with no tag is in the file's usual language, if it parses so and calls or imports something."""
    usual = Counter(example.language for example in examples if example.language).most_common(1)

    def completed(example: Example) -> Example:
        if example.tag or not example.marked or not usual:
            return example
        with suppress(HarnessError):
            source = parse_example(example.code, usual[0][0])
            if not source.error and (source.facts.imports or source.facts.of_kind("call")):
                return replace(example, language=source.language)
        return example

    return [completed(example) for example in examples]


def _source(example: Example, shown_as: str) -> Source | None:
    try:
        return example_source(example)
    except HarnessError as error:
        raise UnreadableFile(shown_as, f"in this example, {error}", example.line) from None


def _rules(
    example: Example, criteria: Criteria, sources: dict[int, Code], correct: dict[str, CorrectExamples]
) -> list[Rule] | Unenforced:
    instructions, source = read_instructions(example, criteria.file), sources.get(example.line)
    if instructions.off:
        return Unenforced(example, "switched off by the author", switched_off=True)
    if example.is_unclear:
        return Unenforced(example, "its mark is unclear")
    if source is None:
        return Unenforced(example, "its code block is not tagged with a language that can be parsed")
    if instructions.stated:
        drafts = [draft for draft in instructions.stated if fires_on(criteria, draft.find, source)]
        if not (rules := [stated_rule(draft, example, example.family, criteria, sources) for draft in drafts]):
            return Unenforced(example, "the rule stated for it does not match the example itself")
    elif isinstance(source, OtherSource):
        return Unenforced(example, f"rules are not mined from {source.family}; write one in {RULES_NAME}")
    elif len(source.facts.values) > _LONGEST_MINED:
        return Unenforced(example, "it is too long to tell which part is the mistake")
    elif not (rules := mine(Mistake(example, source, correct[source.language.family]))):
        return _unexplained(example, source, correct[source.language.family])
    return [with_severity(rule, instructions.severity) for rule in rules]


def _unexplained(example: Example, source: Source, correct: CorrectExamples) -> Unenforced:
    if repeat := correct.repeating(source.facts):
        reason = f"the ✅ example at line {repeat.line} has all its imports, calls and argument names"
        return Unenforced(example, reason, contradicted_by=repeat, has_twin=True)
    reason = "its heading and comments point at no difference from the ✅ examples"
    return Unenforced(example, reason, has_twin=bool(correct.beside(example)))


def _with_distinct_ids(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """Rules that differ may be worded alike. One keeps the id, whatever their order, and the others get their own."""
    counts = Counter(rule.id for rule in rules)
    contents = {}
    for rule in (rule for rule in rules if counts[rule.id] > 1):
        # One entry that is tied to no example gives a rule for each language.
        content = f"{rule.family if rule.example.line else ''} {msgspec.json.encode(rule.find)!r}"
        contents[id(rule)] = (bool(rule.written_at), content)
    ordered = sorted((rule for rule in rules if id(rule) in contents), key=lambda rule: contents[id(rule)])
    owners = {rule.id: contents[id(rule)][1] for rule in reversed(ordered)}
    others = {id(rule): short_hash(own) for rule in ordered if (own := contents[id(rule)][1]) != owners[rule.id]}
    return tuple(replace(x, id=f"{x.kind or x.id}-{others[id(x)]}") if id(x) in others else x for x in rules)
