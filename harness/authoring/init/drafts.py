"""A drafted scenario, and its text in scenarios.yaml."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.authoring.yaml_text import block, quoted
from harness.records.checks import CodeCheck
from harness.syntax.patterns import make_pattern


class DraftScenario(Struct, frozen=True, kw_only=True):
    name: str
    prompt: str
    mock: str
    origin: str
    """Where it comes from, for a comment."""
    language: str | None = None
    expected: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    """All patterns are literal."""
    tags: tuple[str, ...] = ()
    should_trigger: bool | None = None
    split: str | None = None
    must_fail: tuple[str, ...] = ()
    """Answers that it has to fail, besides the usual junk."""

    @property
    def check(self) -> CodeCheck:
        expected, required = (
            tuple(make_pattern(text, "literal") for text in texts) for texts in (self.expected, self.required)
        )
        return CodeCheck(language=self.language, expected=expected, required=required)


def trigger_case(name: str, prompt: str, should_trigger: bool, origin: str) -> DraftScenario:
    mock = f"TRIGGER: {'yes' if should_trigger else 'no'}"
    return DraftScenario(
        name=name, prompt=prompt, mock=mock, origin=origin, should_trigger=should_trigger, tags=("trigger",)
    )


def with_distinct_names(drafts: Iterable[DraftScenario], taken: Iterable[str] = ()) -> list[DraftScenario]:
    names, named = set(taken), []
    for draft in drafts:
        name, number = draft.name or "task", 1
        while name in names:
            number += 1
            name = f"{draft.name or 'task'}_{number}"
        names.add(name)
        named.append(replace(draft, name=name))
    return named


def entries_text(drafts: Sequence[DraftScenario], column: int = 2) -> str:
    """Items of the list `scenarios`, with their dashes at this column."""
    return "\n".join(_entry(draft, column) for draft in drafts)


def _entry(draft: DraftScenario, column: int) -> str:
    def text(value: str) -> str:
        return block(value, column + 2) if "\n" in value else quoted(value)

    values = {
        "name": _word(draft.name),
        "prompt": text(draft.prompt),
        "language": draft.language and _word(draft.language),
        "should_trigger": None if draft.should_trigger is None else str(draft.should_trigger).lower(),
        "expected_patterns": _list(map(_pattern, draft.expected)),
        "required_patterns": _list(map(_pattern, draft.required)),
        "tags": _list(map(_word, draft.tags)),
        "split": draft.split,
        "mock_response": text(draft.mock),
    }
    margin = " " * column
    body = f"\n{margin}  ".join(f"{key}: {value}" for key, value in values.items() if value)
    origin = "".join(filter(str.isprintable, draft.origin))
    return f"{margin}# {origin}\n{margin}- {body}\n"


def _word(text: str) -> str:
    return text if re.fullmatch(r"(?!null$)[a-z][a-z0-9_-]*", text) else quoted(text)


def _pattern(text: str) -> str:
    return f"{{literal: {quoted(text)}}}" if make_pattern(text).regex else quoted(text)


def _list(items: Iterable[str]) -> str:
    return f"[{text}]" if (text := ", ".join(items)) else ""
