"""What a judge says of each statement. The tools whose suites we run each have their own keys, and judges mix them."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from harness.records.findings import Outcome


class Ruling(Struct):
    index: int | None = None
    text: str | None = None
    passed: bool | None = None
    passes: bool | None = field(name="pass", default=None)
    met: bool | None = None
    score: float | None = None
    reason: Any = None
    reasoning: Any = None
    evidence: Any = None

    @property
    def holds(self) -> bool | None:
        """Whether the ruling is a pass; None if it gives no verdict. Raises ValueError if it gives both."""
        said = {self.passed, self.passes, self.met} - {None}
        if len(said) > 1:
            raise ValueError("it both passes and fails a statement")
        return next(iter(said), None)

    @property
    def why(self) -> str:
        return str(self.reason or self.reasoning or self.evidence or "")

    def outcome(self, label: str, passed: bool | None, weight: float = 1) -> Outcome:
        if passed is None:
            raise ValueError("an entry has no verdict of true or false")
        return Outcome(
            label=label, passed=passed, score=float(passed), weight=weight, evidence=self.why, judged_by="model"
        )


R = TypeVar("R", bound=Ruling)


def entries_of(reply: Any, key: str) -> Any:
    """The list under `key`; else the reply's only list, bare or under another key."""
    if not isinstance(reply, dict):
        return reply
    lists = [value for value in reply.values() if isinstance(value, list) and value and isinstance(value[0], dict)]
    return reply.get(key, lists[0] if len(lists) == 1 else [])


def matched(statements: Sequence[str], entries: Any, kind: type[R]) -> list[tuple[str, R]]:
    """Pairs each statement with its ruling: by text, else by an index from 0 or 1, else by position."""
    rulings = [msgspec.convert(entry, kind, strict=False) for entry in msgspec.convert(entries or [], list)]
    count = len(statements)
    if len(rulings) != count:
        raise ValueError(f"it rules on {len(rulings)} of {count} statements")
    by_text = {ruling.text: ruling for ruling in rulings}
    if len(by_text) == count and set(by_text) == set(statements):
        rulings = [by_text[text] for text in statements]
    elif indexes := sorted(ruling.index for ruling in rulings if ruling.index is not None):
        if indexes not in (list(range(count)), list(range(1, count + 1))):
            raise ValueError(f"it does not rule on each index from 1 to {count} once")
        rulings.sort(key=lambda ruling: ruling.index or 0)
    return list(zip(statements, rulings, strict=True))
