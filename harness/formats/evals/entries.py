"""One eval or query. Each tool, and many an author, names its fields a little differently."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from harness.errors import nearest, snake_case
from harness.formats.evals.assertions import is_exact_type, negated
from harness.io.data import DataFile, Steps, listed
from harness.limits import Repeats

# A field of EvalEntry → the other keys that are read as it.
_SYNONYMS = {
    "prompt": ("query", "task", "question", "user_prompt", "user_message"),
    "expected_output": ("expected_outcome", "expected_result", "expected_answer", "expected_response", "expected"),
    "name": ("eval_name",),
    "id": ("eval_id",),
    "files": ("input_files",),
    "expected_skill": ("expected_skills",),
}
_FIELD_OF = {key: field for field, keys in _SYNONYMS.items() for key in keys}
_PROMPT_KEYS = {"prompt", *_SYNONYMS["prompt"]}
_STATEMENT_KEYS = ("expectations", "assertions", "expected_behavior", "expected_behaviors", "expected_behaviour")
_RARER_STATEMENT_KEY = re.compile(r"checks|must|should|acceptance|(\w+_)?(criteria|rubric|assertions|expectations)")
_NEGATIVE_KEYS = ("must_not", "should_not", "anti_patterns", "forbidden_behaviors", "negative_assertions")
_NEGATIVE_START = re.compile(r"(anti|negative|fail|failure|forbidden|reject|rejection|exclusion)_")
_VERDICT_KEYS = {*_STATEMENT_KEYS, *_SYNONYMS["expected_output"], *_NEGATIVE_KEYS, "rubric", "success_criteria"}
_VERDICT_KEYS |= {"expected_output", "ground_truth", "should_trigger", "expected_skill"}
_RESULT_KEYS = {"pass", "passed", "trigger_rate", "score", "actual_output", "modelResponse"}
_LIKE_A_CHECK = re.compile(
    r"(?:^|_)(?:expect|assert|forbid|grader|rubric|criteri|anti_|(?:must|should|check(?:s|list)?)(?:_|$))"
)


class EvalEntry(Struct):
    id: int | float | str | None = None
    name: str | None = None
    prompt: str | None = None
    should_trigger: bool | None = None
    expected_skill: list[str] | str | None = None
    acceptable_skills: list[str] | None = None
    expected_script: str | None = None
    runs_per_query: Repeats | None = None
    expected_output: Any = None
    ground_truth: Any = None
    files: Any = None
    split: str | None = None
    tags: list[str] | str | None = None


class Eval(Struct, frozen=True, kw_only=True):
    entry: EvalEntry
    line: int
    keys: frozenset[str]
    """As they were written, and as they were read."""
    statements: tuple[Any, ...]
    """The expectations and assertions, under whichever key."""
    ignored: frozenset[str]
    unread_checks: tuple[str, ...]
    """Keys that seem to ask something of the answer, in a way that is not known here."""


def read_eval(raw: Any, document: DataFile, at: Steps) -> Eval:
    """Raises UnreadableFile, also for a key that may be a misspelt check."""
    if not isinstance(raw, dict):
        raise document.error(f"expected `object`, got `{type(raw).__name__}`", *at)
    fields: dict[str, Any] = {}
    statements: list[Any] = []
    unknown = []
    lacking = [] if raw.keys() & _STATEMENT_KEYS else list(_STATEMENT_KEYS)
    lacking += {"should_trigger", "files"} - raw.keys()
    if isinstance(raw.get("input"), str) and not set(map(snake_case, raw)) & _PROMPT_KEYS:
        raw = {"prompt" if key == "input" else key: value for key, value in raw.items()}
    for key, value in raw.items():
        plain = snake_case(key)
        field = _FIELD_OF.get(plain, plain)
        if (found := _statements(plain, value)) is not None:
            statements += found
        elif field in EvalEntry.__struct_fields__ and (field == key or field not in raw.keys() | fields.keys()):
            fields[field] = value
        elif meant := nearest(key, lacking, 0.85):
            raise document.error(f"unknown key `{key}`; did you mean `{meant}`?", *at, key)
        else:
            unknown.append(key)
    checks = [key for key in unknown if _LIKE_A_CHECK.search(snake_case(key)) and key not in _FIELD_OF]
    return Eval(
        entry=document.part(*at, data=fields).convert(EvalEntry),
        line=document.line(*at),
        keys=frozenset({*map(snake_case, raw), *fields}),
        statements=tuple(statements),
        ignored=frozenset(unknown) - set(checks),
        unread_checks=tuple(key for key in checks if raw[key] not in (None, "", [], {})),
    )


def raw_entries(data: Any) -> Iterator[tuple[Steps, Any]]:
    """The entries of a bare list, of `evals` or of any list of prompts, or a lone one; each with its place."""
    found = list(_listed_entries(data))
    yield from found or ([((), data)] if _is_a_request(data) else [])


def has_a_verdict(raw: Any) -> bool:
    """Whether an entry says what is right in one of the usual ways, which tells a suite from a mere list of prompts."""
    keys = set(map(snake_case, raw)) if isinstance(raw, dict) else set()
    return bool(keys & _VERDICT_KEYS) or any(map(is_exact_type, keys))


def has_statements(raw: Any) -> bool:
    return isinstance(raw, dict) and any(_statements(snake_case(key), value) for key, value in raw.items())


def _listed_entries(data: Any) -> Iterator[tuple[Steps, Any]]:
    lists = {(key,): value for key, value in data.items()} if isinstance(data, dict) else {(): data}
    for steps, items in lists.items():
        if not isinstance(items, list):
            continue
        if steps in (("should_trigger",), ("should_not_trigger",)):
            label = {"should_trigger": steps == ("should_trigger",)}
            items = [label | (item if isinstance(item, dict) else {"query": item}) for item in items]
        if steps == ("evals",) or any(map(_is_a_request, items)):
            yield from (((*steps, index), item) for index, item in enumerate(items))


def _statements(key: str, value: Any) -> list[Any] | None:
    """None for a key that holds none."""
    if key in _NEGATIVE_KEYS or (_NEGATIVE_START.match(key) and _RARER_STATEMENT_KEY.fullmatch(key)):
        return [negated(item) if isinstance(item, str) else _turned(item) for item in listed(value)]
    if is_exact_type(key):
        return [{key: item} for item in ([value] if "any" in key.split("_") and value else listed(value))]
    if key in _STATEMENT_KEYS or _RARER_STATEMENT_KEY.fullmatch(key) or (key == "expected" and isinstance(value, list)):
        return list(value.values()) if _names_sentences(value) else listed(value or None)
    return None


def _names_sentences(value: Any) -> bool:
    """As `{"is_hot": "The water boils"}` does, unlike one assertion or `{"contains": "boiling water"}`."""
    if not isinstance(value, dict) or value.keys() & {"type", "kind"} or any(map(is_exact_type, value)):
        return False
    return all(isinstance(text, str) and " " in text for text in value.values())


def _turned(item: Any) -> Any:
    is_plain = isinstance(item, dict) and "not" not in str(item.get("type", ""))
    return item | {"negate": True} if is_plain else item


def _is_a_request(item: Any) -> bool:
    """A stored result also has a query, but is not a request."""
    return isinstance(item, dict) and bool(set(map(snake_case, item)) & _PROMPT_KEYS) and not item.keys() & _RESULT_KEYS
