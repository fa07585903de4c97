"""Code that takes no step, and is an answer all the same: types, settings, a query, a calculation.

The prompt may ask for these in any words, so this reads the code alone.
"""

import re
from functools import cached_property

from harness.graders.work.activity import PLACEHOLDER, RESULT, Activity
from harness.syntax.facts import Value

_SQL = r"(?is)\s*+(?:SELECT\s.{1,2000}?\sFROM|INSERT INTO|UPDATE \w+ SET|DELETE FROM|CREATE TABLE)\s"
_STRING = r"""(?s)"{3}.*?(?:"{3}|\Z)|'{3}.*?(?:'{3}|\Z)|`[^`]*+`?|"(?:[^"\\]|\\.)*+"?|(?<!\\)'(?:[^'\\\n]|\\.)*+'"""
_PROSE_OR_A_CLASS = r"\s|^.[A-Z][a-z]+[A-Z]"
_REGEX_LITERAL = r"= */[^/*\s]"


class Declarations:
    def __init__(self, activity: Activity) -> None:
        self._activity, self._facts = activity, activity.facts

    @property
    def is_finished(self) -> bool:
        """It uses something that it imports, and is more than a value or two above a TODO."""
        is_put_off = not self.has_a_shape and re.search(PLACEHOLDER, self._activity.source.text)
        imported = self._activity.imported_names
        return not is_put_off and not (imported and imported.isdisjoint(re.findall(r"\w+", self._activity.body)))

    @cached_property
    def calculates(self) -> bool:
        """As `total = 1 + 2` and `tail = text[1:]` do."""
        numbers = (each for each in self._facts.of_kind("number") if "combined" in each.marks)
        parts = (each for each in self._facts.of_kind("item", "member") if _is_taken_out(each))
        return any(numbers) or any(parts) or bool(re.search(f"{_REGEX_LITERAL}|{RESULT}", self.structure))

    @cached_property
    def has_a_shape(self) -> bool:
        """A type with members, a decorated class, nested data or a query."""
        is_marked = any(each.decorators for each in self._facts.of_kind("class"))
        return is_marked or "types" in self._activity.products or self.is_data

    @cached_property
    def has_settings(self) -> bool:
        """Values that are there for others to read: exported, typed, named as constants are, or options."""
        values = self._facts.of_kind("string", "number", "boolean", "list", "object")
        return any(_is_a_setting(each) for each in values if each.arguments or each.kind not in ("list", "object"))

    @cached_property
    def is_data(self) -> bool:
        """Whether its strings are its content. A flat list of words is not."""
        objects = (each for each in self._facts.of_kind("object") if each.arguments)
        return self.holds_a_query or any(use.holder.kind == "object" for each in objects for use in each.passed)

    @cached_property
    def holds_a_query(self) -> bool:
        return any(re.match(_SQL, each.name) for each in self._facts.of_kind("string", "template"))

    @cached_property
    def structure(self) -> str:
        """The code without its imports and strings. Data keeps its queries, keys and one-word values."""
        return re.sub(_STRING, lambda found: found[0] if self._is_content(found[0]) else '""', self._activity.body)

    def _is_content(self, string: str) -> bool:
        return self.is_data and bool(re.match(_SQL, string.lstrip("\"'`")) or not re.search(_PROSE_OR_A_CLASS, string))


def _is_taken_out(part: Value) -> bool:
    origin = list(part.chain())[-1]
    is_from_a_variable = origin.kind == "other" or (origin.kind == "name" and origin.name[:1].islower())
    return is_from_a_variable and bool(part.label or {"indexed", "combined"} & set(part.marks))


def _is_a_setting(value: Value) -> bool:
    if value.kind == "object" and any(each.value.kind not in ("boolean", "null") for each in value.arguments):
        return True
    return "stored" in value.marks or bool(value.type) or value.label.isupper() or value.label.startswith("__")
