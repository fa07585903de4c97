"""One entry of an eval's `assertions`: a sentence for the judge, or a typed assertion that is checked exactly."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness.errors import HarnessError, snake_case
from harness.formats.common.paths import project_path
from harness.formats.common.regexes import checked_regex
from harness.io.data import listed
from harness.records.checks import TextAssertion

_LABEL_KEYS = ("text", "description", "assertion", "expectation", "criterion", "criteria", "statement", "check")
_TYPE_KEYS = ("type", "kind")
_RARER_TYPE_KEYS = ("check", "assertion", "op", "operator", "method")
_REGEX_KEYS = ("pattern", "patterns", "regex")
_LITERAL_KEYS = ("value", "values", "phrase", "phrases", "substring", "string", "needle", "terms", "keywords")
_VALUE_KEYS = (*_REGEX_KEYS, *_LITERAL_KEYS, "expected")
_NEGATES_IF_TRUE = ("negate", "negated", "not", "invert", "inverse", "should_not_match", "must_not_match")
_NEGATES_IF_FALSE = ("expect", "expected", "present", "should_match", "must_match", "should_contain", "should_pass")
_POLARITY_KEYS = ("expect", "expected", "should", "must", "mode", "polarity", "sense")
_SUBJECT_KEYS = ("target", "field", "source", "scope", "in")
_PATH_KEYS = ("path", "file", "glob")
_PROGRAM_KEYS = ("command", "cmd", "script", "tool", "min", "max", "schema")

# Authors build the names of types from these words: `not_contains`, `output-matches`, `contains_any`, `file_exists`.
_NEGATIONS = {"not", "no", "never", "absent", "exclude", "excludes", "forbid", "forbidden", "negative"}
_REGEX_WORDS = {"regex", "regexp", "pattern", "patterns", "match", "matches"}
_LITERAL_WORDS = {"contain", "contains", "icontains", "include", "includes", "exclude", "excludes", "substring"}
_LITERAL_WORDS |= {"phrase", "keyword", "keywords", "absent"}
_SHAPES = {"equals": r"\A\s*{}\s*\Z", "exact": r"\A\s*{}\s*\Z", "starts": r"\A\s*{}", "ends": r"{}\s*\Z"}
_EXACT_WORDS = {*_REGEX_WORDS, *_LITERAL_WORDS, *_SHAPES, "exists", "exist"}
_FILLERS = {"content", "output", "response", "text", "string", "must", "should", "does", "expected", "required"}
_KNOWN_WORDS = {*_NEGATIONS, *_EXACT_WORDS, *_FILLERS, "file", "with", "any", "one", "all", "none", "of"}
_CONDITION_WORDS = {*_NEGATIONS, *_EXACT_WORDS, "negate", "invert", "count", "min", "max", "times", "occurrences"}
_CONDITION_WORDS |= {"least", "most"}
_REPLY_WORDS = {*_FILLERS, "answer", "reply", "final", "message", "stdout", "assistant", "result", "file"}
_JUDGED_WORDS = {"llm", "rubric", "judge", "semantic", "model"}
_PROGRAM_WORDS = {"command", "script", "shell", "bash", "exit", "javascript", "python"}
# Without the flag `i`, `/api/v1/` is more likely a path.
_JAVASCRIPT_LITERAL = re.compile(r"/(.+)/(g?i[gms]*)")
_TYPED_SENTENCE = re.compile(r"([a-z]+(?:_[a-z]+)+|contains|regex):(\s*)(\S.*)", re.DOTALL)


def is_exact_type(name: str) -> bool:
    """Whether a key or a type names an exact check, as `must_contain` and `forbidden_patterns` do."""
    words = _words(name)
    return words <= _KNOWN_WORDS and bool(words & _EXACT_WORDS)


def read_assertions(item: Any) -> Iterator[str | TextAssertion]:
    """Raises HarnessError for one that cannot be carried out."""
    typed = _TYPED_SENTENCE.fullmatch(item.strip()) if isinstance(item, str) else None
    # `response_contains:kettle` is typed. With a space, `user_id: is a string` is prose.
    if typed and (is_exact_type(typed[1]) or not typed[2]):
        item = {"type": typed[1], "value": typed[3]}
    if isinstance(item, dict):
        yield from _from_object(item)
    else:
        yield _sentence(item, item)


def negated(sentence: str) -> str:
    """A sentence that lists what must not happen. Some authors write the `not` themselves."""
    if re.match(r"(?i)(?:\w+ ){0,3}(?:not|no|never|avoids?)\b|\w+n't\b", sentence):
        return sentence
    return f"The response does not do this: {sentence}"


def _from_object(item: dict[str, Any]) -> Iterator[str | TextAssertion]:
    kind, item = _type_and_rest(item)
    words = _words(kind)
    label = next((item[key] for key in _LABEL_KEYS if isinstance(item.get(key), str)), None)
    key = next((key for key in _VALUE_KEYS if item.get(key) is not None and not isinstance(item[key], bool)), None)
    if words & _JUDGED_WORDS:
        yield _polarised(_sentence(item.get("value") or item.get("rubric") or label, item), words, item)
    elif is_exact_type(kind) and (key or "text" in item or "file" in words):
        _refuse_unread_conditions(item, read=[key])
        yield _exact(item, kind, key or ("text" if "text" in item else None))
    elif key in _REGEX_KEYS and words <= _KNOWN_WORDS:
        _refuse_unread_conditions(item, read=[key])
        yield _exact(item, f"{kind} regex", key)
    elif as_keys := [name for name in item if is_exact_type(name) and not kind and not isinstance(item[name], bool)]:
        _refuse_unread_conditions(item, read=as_keys)
        yield from (_exact(item, name, name) for name in as_keys)
    elif _is_a_program(item, words) or (key and kind):
        raise HarnessError(f"an assertion cannot be carried out, as its type is not known: {_shown(item)}")
    else:
        if is_exact_type(kind) or any(is_exact_type(name) for name in item):
            _refuse_unread_conditions(item, read=[])
        yield _polarised(_sentence(label, item), words, item)


def _type_and_rest(item: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """`check` and `assertion` hold a type in some files, and a sentence in others."""
    texts = {key: value for key, value in item.items() if isinstance(value, str)}
    if usual := next((key for key in _TYPE_KEYS if key in texts), None):
        return texts[usual], item
    rarer = next((key for key in _RARER_TYPE_KEYS if is_exact_type(texts.get(key, ""))), None)
    return (texts[rarer], {key: value for key, value in item.items() if key != rarer}) if rarer else ("", item)


def _refuse_unread_conditions(item: dict[str, Any], read: Sequence[str | None]) -> None:
    """Without its `min_count` or `target`, an assertion would pass what its author meant to fail."""
    for key, value in item.items():
        is_a_negation = key in (*_NEGATES_IF_TRUE, *_NEGATES_IF_FALSE) and isinstance(value, bool)
        if key in read or is_a_negation or value in (None, "", []):
            continue
        looks_elsewhere = key in _SUBJECT_KEYS and not _words(str(value)) <= _REPLY_WORDS
        may_turn_it = key in _POLARITY_KEYS and _words(str(value)) & {*_NEGATIONS, "false", "fail", "missing"}
        if looks_elsewhere or may_turn_it or key in ("and", "or") or _words(key) & _CONDITION_WORDS:
            raise HarnessError(f"an assertion's `{key}` cannot be carried out; remove it: {_shown(item)}")


def _is_a_program(item: dict[str, Any], words: set[str]) -> bool:
    has_steps = isinstance(item.get("check"), list | dict)
    return has_steps or bool(words & _PROGRAM_WORDS) or any(item.get(key) is not None for key in _PROGRAM_KEYS)


def _exact(item: dict[str, Any], kind: str, key: str | None) -> TextAssertion:
    words = _words(kind)
    path = next((item[name] for name in _PATH_KEYS if item.get(name)), None)
    values = listed(item[key]) if key else []
    if words & {"exists", "exist"}:
        path, values = path or next(iter(values), None), []
    elif not values or not all(isinstance(value, str | int | float) and str(value) for value in values):
        raise HarnessError(f"an assertion has no text to look for: {_shown(item)}")
    if path is None and words & {"file", "exists", "exist"}:
        raise HarnessError(f"an assertion on a file has no `path`: {_shown(item)}")
    is_negated = _is_negated(words, item)
    wanted = ", ".join(f"`{value}`" for value in values)
    stated = " ".join(filter(None, (kind.strip(), path and str(path), wanted)))
    label = next((item[name] for name in _LABEL_KEYS if name != key and isinstance(item.get(name), str)), None)
    flags = _flags(item, words)
    return TextAssertion(
        label=f"{label.strip()} [{stated}]" if label else stated,
        patterns=tuple(checked_regex(flags + _pattern(str(value), words, key)) for value in values),
        needs_all="all" in words or not (is_negated or words & {"any", "one"}),
        negated=is_negated,
        path=None if path is None else project_path(path),
    )


def _pattern(value: str, words: set[str], key: str | None) -> str:
    literal = re.escape(value)
    if shape := next((_SHAPES[word] for word in _SHAPES if word in words), None):
        return shape.format(literal)
    if words & (_REGEX_WORDS - {"patterns"}):
        slashed = _JAVASCRIPT_LITERAL.fullmatch(value)
        return f"(?{slashed[2].replace('g', '')}:{slashed[1]})" if slashed else value
    if "patterns" in words or key in _REGEX_KEYS:
        # As in scenarios.yaml, such a pattern may be meant either way.
        try:
            return f"{literal}|{checked_regex(value)}"
        except HarnessError:
            return literal
    return literal


def _flags(item: dict[str, Any], words: set[str]) -> str:
    options = {snake_case(key): value for key, value in item.items()}
    stated = str(options.get("flags") or "")
    ignores_case = options.get("case_sensitive") is False or options.get("ignore_case") or "icontains" in words
    if ignores_case or options.get("case_insensitive") or "i" in stated.lower():
        return "(?mis)" if "s" in stated else "(?mi)"
    return "(?ms)" if "s" in stated else "(?m)"


def _is_negated(words: set[str], item: dict[str, Any]) -> bool:
    is_turned = any(item.get(key) is True for key in _NEGATES_IF_TRUE)
    is_turned = is_turned or any(item.get(key) is False for key in _NEGATES_IF_FALSE)
    return bool(words & {*_NEGATIONS, "none"}) != is_turned


def _polarised(sentence: str, words: set[str], item: dict[str, Any]) -> str:
    return negated(sentence) if _is_negated(words, item) else sentence


def _sentence(text: Any, item: Any) -> str:
    if not (isinstance(text, str) and text.strip()):
        raise HarnessError(f"an expectation is a sentence, or an object with `text` or `type`, not {_shown(item)}")
    return text.strip()


def _words(name: str) -> set[str]:
    return set(snake_case(name).split("_")) - {""}


def _shown(item: Any) -> str:
    return f"{json.dumps(item, ensure_ascii=False):.160}"
