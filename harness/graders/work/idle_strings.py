"""Strings that take no part in the work: never used, or only printed, logged or thrown."""

import re
from collections import Counter
from functools import cached_property
from itertools import accumulate
from typing import Literal

from harness.graders.work.activity import PLACEHOLDER, Activity
from harness.graders.work.refusals import is_an_apology
from harness.syntax.facts import Value
from harness.syntax.grammar import grammar_of

Fate = Literal["used", "shown", "unused", "excuse"]
"""An `excuse` is an idle string that apologises, or says that the work is still to do."""
Span = tuple[int, int]

_RANK: dict[Fate, int] = {"used": 0, "shown": 1, "unused": 2, "excuse": 3}
_DEEPEST = 12


class IdleStrings:
    def __init__(self, activity: Activity) -> None:
        self._activity, self._source = activity, activity.source
        self._fates: dict[Value, Fate] = {}

    @cached_property
    def spans(self) -> list[tuple[Span, Fate]]:
        """As offsets in the source's text. The run-time parts of a template are code, and are left out."""
        fates: dict[int, Fate] = {}
        for value in self._activity.facts.of_kind("string", "template"):
            fate = self._fate(value)
            if fate != "used" and (re.search(PLACEHOLDER, value.name) or is_an_apology(value.name)):
                fate = "excuse"
            fates[value.at] = min(fate, fates.get(value.at, fate), key=_RANK.__getitem__)
        return [(span, fate) for at, fate in fates.items() if fate != "used" for span in self._text_at(at)]

    def _fate(self, value: Value, depth: int = 0) -> Fate:
        if value not in self._fates:
            self._fates[value] = "unused"
            fates = [fate for each in value.flow() for fate in self._uses(each, depth + 1)] if depth < _DEEPEST else []
            self._fates[value] = min(fates, key=_RANK.__getitem__) if fates else self._without_uses(value)
        return self._fates[value]

    def _uses(self, value: Value, depth: int) -> list[Fate]:
        is_field = any(each.holder.kind == "class" for each in value.passed)
        leaves = "returned" in value.marks or ("stored" in value.marks and not is_field)
        has_reader = bool(self._activity.steps) or value.kind == "object"
        if "tested" in value.marks or ("combined" in value.marks and value.kind != "call") or (leaves and has_reader):
            return ["used"]
        takers = [*value.members, *(each.holder for each in value.passed)]
        return [fate for taker in takers if (fate := self._fate_in(taker, value, depth))]

    def _fate_in(self, taker: Value, value: Value, depth: int) -> Fate | None:
        if taker.kind == "class":
            return "used" if taker.type or taker.decorators else None
        if taker.kind == "function":
            return None
        if taker.kind != "call":
            holds_it = taker.kind in ("list", "object", "string", "template") or taker.receiver is value
            return self._fate(taker, depth) if holds_it else "used"
        role = self._activity.role(taker)
        if role in ("output", "failure"):
            return "shown"
        if role == "literal" and taker.receiver is not None and taker.receiver.kind in ("list", "call"):
            return self._fate(taker if taker.receiver is value else taker.receiver, depth)
        is_passed_on = role == "literal" and not re.search("(?i)env", taker.path or taker.name)
        return self._fate(taker, depth) if is_passed_on else "used"

    def _without_uses(self, value: Value) -> Fate:
        """Facts can lose sight of a variable, so its name must be absent from the rest of the code as well."""
        if not self._activity.steps or "discarded" in value.marks:
            return "unused"
        return "unused" if value.label and (value.label == "_" or self._words[value.label] == 1) else "used"

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(re.findall(r"[\w$]+", re.sub(r'"(?:[^"\\\n{]|\\.)*+"', "", self._activity.code)))

    def _text_at(self, at: int) -> list[Span]:
        shapes = grammar_of(self._source.language.family).nodes
        node = self._source.tree.root_node.named_descendant_for_byte_range(at, at + 1)
        if node is not None and (node.type not in shapes or shapes[node.type].role != "string"):
            node = node.parent
        if node is None or node.type not in shapes or shapes[node.type].role != "string":
            return []
        texts = [each for each in node.named_children if each.type in shapes and shapes[each.type].role == "text"]
        return [
            (self._offset(each.start_byte), self._offset(each.end_byte))
            for each in (texts if node.named_child_count else [node])
        ]

    def _offset(self, at: int) -> int:
        line, column = self._source.locate(at)
        return self._line_starts[line - 1] + column - 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._source.text.split("\n"))]
