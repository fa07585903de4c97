"""Tests of the value that an argument gets. `literals.py` mines them."""

import re
from collections.abc import Callable, Iterator

from harness.mining.kinds.hardcoded import domain_of
from harness.rules.criteria import RuleCheck
from harness.rules.slots import ArgSlot, positional
from harness.rules.words import squashed
from harness.syntax.facts import Kind, Value
from harness.syntax.source import Source

TEXTS: tuple[Kind, ...] = ("string", "template")
_ENVIRONMENT = frozenset({"environ", "getenv", "env", "GetEnvironmentVariable"})
_SQL_VERB = r"(?i)\s*(?:select\b|insert\s+into|update\s+\S+\s+set|delete\s+from)"
_SQL_HOLE = r"(?i)(?:[=<>]|\blike|\bin|\bvalues)[\s'\"(%]{0,9}(?:\{\w*\}|%s')"


def kind_of(value: Value) -> str:
    """What an author would call it. Empty where it cannot be told."""
    if value.kind in TEXTS or value.type in ("str", "string", "String") or environment_variable(value):
        return "a string"
    if value.kind == "list":
        kinds = {each.kind for each in positional(value)}
        if not kinds:
            return "" if "open" in value.marks or value.members else "an empty list"
        if kinds <= set(TEXTS):
            return "a list of strings"
        return "a list of objects" if kinds == {"object"} else "a list"
    if value.kind == "call":
        maker = value.receiver if value.receiver and value.name.lower().startswith(("from", "of")) else value
        return "an instance" if maker.name[:1].isupper() and maker.receiver is None else ""
    if value.kind == "member":
        return "a constant" if value.name.isupper() or (value.receiver and value.receiver.name[:1].isupper()) else ""
    return _PLAIN_KINDS.get(value.kind, "")


_PLAIN_KINDS = {
    "number": "a number",
    "boolean": "a boolean",
    "null": "null",
    "object": "an object",
    "type": "a type",
    "function": "a function",
}


def environment_variable(value: Value) -> str:
    """The name of the one that the value is read from."""
    if value.kind == "member":
        return value.name if value.receiver is not None and value.receiver.name in _ENVIRONMENT else ""
    reads = value.kind == "call" and not _ENVIRONMENT.isdisjoint(value.path.split(".")[-2:])
    return value.arguments[0].value.origin.name if reads and value.arguments else ""


def number_in(text: str) -> float:
    digits = re.fullmatch(r"(\d+(?:\.\d+)?)[A-Za-z]?", text.replace("_", ""))
    return float(digits[1]) if digits else 0


def is_older(value: Value, version: str) -> bool:
    """`Tls1_1` is older than `Tls1_2`."""
    stems = [re.sub(r"[\d_.]", "", name) for name in (value.name, version)]
    numbers = [[int(digit) for digit in re.findall(r"\d", name)] for name in (value.name, version)]
    return stems[0] == stems[1] and [] < numbers[0] < numbers[1]


def shape_of(text: str) -> str:
    """`en-US` has the shape `a-a`, and `2Gi` the shape `9a`."""
    return re.sub(r"[\d.]+", "9", re.sub(r"[A-Za-z]+", "a", text))


def _is_or_holds(value: Value, text: str) -> bool:
    items = positional(value) if value.kind == "list" else [value]
    return any(each.name == text for each in items)


def _lacks(value: Value, marker: str, part: str) -> bool:
    text = value.name.lower().replace(" ", "")
    is_whole = value.kind in TEXTS and "open" not in value.marks
    return is_whole and marker.lower() in text and part.lower().replace(" ", "") not in text


def is_spliced_sql(value: Value) -> bool:
    return value.kind == "template" and bool(re.match(_SQL_VERB, value.name) and re.search(_SQL_HOLE, value.name))


TESTS: dict[str, Callable[..., bool]] = {
    "{}": lambda value, kind: kind_of(value) == kind or (kind == "a list" and value.kind == "list"),
    "`{}`": _is_or_holds,
    "the bare name `{}`": lambda value, name: value.kind in ("name", "import") and value.name == name,
    "something other than {}": lambda value, texts: (
        value.kind in ("string", "number") and f"`{value.name}`" not in texts
    ),
    "an object made anew each time": lambda value: (
        value.kind == "object" and not (value.label and not value.context.function)
    ),
    "a number with a fraction": lambda value: value.kind == "number" and "." in value.name,
    "text with a value spliced in": lambda value: value.kind == "template",
    "{} or more": lambda value, least: value.kind == "number" and number_in(value.name) >= float(least),
    "a version before `{}`": is_older,
    "text shaped like `{}`": lambda value, text: value.kind == "string" and shape_of(value.name) == shape_of(text),
    "text with the word `{}`": lambda value, word: value.kind in TEXTS and word in value.name.split(),
    "text that has `{}`": lambda value, part: value.kind in TEXTS and part in value.name,
    "text that does not start with `{}`": lambda value, start: (
        value.kind == "string" and not value.name.startswith(start)
    ),
    "text that lacks `{}`": lambda value, part: _lacks(value, "", part),
    "text that has `{}` and lacks `{}`": _lacks,
    "a URL under `{}`": lambda value, domain: value.kind in TEXTS and domain_of(value.name) == domain,
    "SQL with a value spliced in": is_spliced_sql,
    "an environment variable with `{}` in its name": lambda value, word: word in squashed(environment_variable(value)),
}
"""Each by its description, with a `{}` for each operand."""


class WrongValue(RuleCheck, frozen=True):
    kind = "value"
    slot: ArgSlot
    test: str
    operands: tuple[str, ...] = ()

    def sites(self, source: Source) -> Iterator[int]:
        test = TESTS[self.test]
        return (at for value, at in self.slot.find(source.facts) if test(value, *self.operands))

    def describe(self) -> str:
        value = self.test.format(*self.operands)
        return f"has {value}" if self.slot == ArgSlot() else f"sets {self.slot} to {value}"

    @property
    def subject(self) -> str:
        return self.slot.subject
