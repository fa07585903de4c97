"""A test's assertions as records. One that could not be graded as written makes its test unsupported."""

import csv
from pathlib import Path
from typing import Any

from msgspec import Struct

from harness.formats.promptfoo import scripts
from harness.formats.promptfoo.config import Config
from harness.formats.promptfoo.files import DATA_SUFFIXES, FILE, program
from harness.formats.promptfoo.schema import AssertionEntry, Unsupported
from harness.formats.promptfoo.templates import Templates, Variables
from harness.formats.promptfoo.values import as_json, as_text
from harness.io.data import listed
from harness.records.assertions import Assertion, Script

_ONE_TEXT = {"contains", "icontains", "starts-with", "regex", "llm-rubric"}
_SEVERAL_TEXTS = {"contains-any", "contains-all", "icontains-any", "icontains-all", "g-eval"}
_NO_VALUE = {"is-json", "contains-json", "latency", "assert-set"}
_TYPES = {*_ONE_TEXT, *_SEVERAL_TEXTS, *_NO_VALUE, "equals", "javascript"}
_LABEL_CHARACTERS = 80


class AssertionReader(Struct, frozen=True):
    config: Config
    templates: Templates
    folders: tuple[Path, ...]
    variables: Variables

    def read(self, entry: AssertionEntry, in_set: bool = False) -> Assertion:
        entry = self.config.templates.get((entry.ref or "").removeprefix("#/assertionTemplates/"), entry)
        kind = (entry.type or "").removeprefix("not-")
        _check(entry, kind, in_set)
        value = None if kind in _NO_VALUE else self._value(entry, kind)
        transform = entry.transform and scripts.transform_script(entry.transform, self.config.files, self.folders)
        return Assertion(
            type=kind,
            label=self._rendered(entry.metric) if entry.metric else _label(entry, value),
            negated=kind != entry.type,
            value=value,
            weight=entry.weight,
            threshold=entry.threshold,
            transform=transform or None,
            config=entry.config,
            members=tuple(self.read(member, in_set=True) for member in entry.members or ()),
        )

    def _value(self, entry: AssertionEntry, kind: str) -> Any:
        value = entry.value
        if kind == "javascript" and isinstance(value, str) and value.strip():
            if value.startswith((FILE, "package:")):
                return scripts.file_script(value, self.config.files, self.folders)
            return scripts.inline_assertion(self._rendered(value))
        if kind == "regex":
            scripts.require_engine()
        value = [self._loaded(item) for item in value] if isinstance(value, list) else self._loaded(value)
        if kind == "equals" and value is not None:
            return value if isinstance(value, dict | list) else as_text(value)
        if kind == "llm-rubric" and value and isinstance(value, dict | list):
            return as_json(value)
        if kind in _SEVERAL_TEXTS and isinstance(value, str) and kind != "g-eval":
            value = _comma_separated(value)
        # Every answer contains the empty text, so a var that is missing would make a check that cannot fail.
        texts = tuple("" if item is None or isinstance(item, dict | list) else as_text(item) for item in listed(value))
        if kind in _SEVERAL_TEXTS and texts and all(texts):
            return texts
        if kind in _ONE_TEXT and not isinstance(value, list) and any(texts):
            return texts[0]
        raise Unsupported(f"the assertion `{entry.type}` needs text as its `value`, but has {as_json(value)[:80]}")

    def _loaded(self, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if not value.startswith(FILE):
            return self._rendered(value)
        if program(value):
            raise Unsupported(f"an assertion's value comes from the program `{value}`, which is not run")
        files = self.config.files
        path = files.one(value, self.folders)
        return files.data(path).data if path.suffix.lower() in DATA_SUFFIXES else files.trimmed(path)

    def _rendered(self, template: str) -> str:
        return self.templates.render(template, self.variables, "assertion")


def _check(entry: AssertionEntry, kind: str, in_set: bool) -> None:
    if entry.type is None:
        raise Unsupported(
            f"`$ref: {entry.ref}` is not in `assertionTemplates`" if entry.ref else "an assertion has no `type`"
        )
    if kind not in _TYPES or entry.type == "not-assert-set":
        raise Unsupported(f"the assertion type `{entry.type}` is not supported")
    if entry.rubric_prompt:
        raise Unsupported("`rubricPrompt` is not supported")
    if kind.endswith("-json") and entry.value:
        raise Unsupported(f"a JSON schema in `{entry.type}` is not supported")
    if kind == "latency" and entry.threshold is None:
        raise Unsupported("the assertion `latency` needs a `threshold` in milliseconds")
    if (kind == "assert-set") != bool(entry.members) or (in_set and entry.members):
        raise Unsupported("an `assert` list belongs in each `assert-set` and no other assertion, and sets do not nest")


def _comma_separated(text: str) -> list[str]:
    try:
        fields = next(csv.reader([text.replace("\n", " ").replace('\\"', '""')], skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise Unsupported(f"{text[:80]!r} is not a comma-separated list: {error}") from None
    return [field if f'"{field}"' in text else field.strip() for field in fields if field.strip()]


def _label(entry: AssertionEntry, value: Any) -> str:
    if isinstance(value, Script):
        value = entry.value
    if entry.type == "latency":
        value = f"{entry.threshold:g} ms"
    detail = "" if value is None else value
    words = " ".join((", ".join(detail) if isinstance(detail, tuple) else as_text(detail))[:1000].split())
    shown = words if len(words) <= _LABEL_CHARACTERS else f"{words[: _LABEL_CHARACTERS - 1]}…"
    return f"{entry.type}: {shown}" if shown else str(entry.type)
