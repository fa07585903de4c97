"""Which scenarios the proposer learns from, and which are held out to check its work."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from harness.improve.gain import FEWEST_HELD_OUT, Measured
from harness.records.cases import Case
from harness.stats.gaps import broken_rules

FEWEST_TRAINING = 3

Cases = Mapping[str, Case]
"""By the scenario's label."""


class Split(Struct, frozen=True):
    train: tuple[str, ...]
    held_out: tuple[str, ...]


def split(cases: Cases, share: float, seed: int, baseline: Measured | None = None) -> Split:
    """The sizes do not depend on `baseline`. With it, both sides get their share of the skill's mistakes.

    A case's own `split` holds. Where enough are marked `test`, no others are held out.
    """
    held_out = {label for label, case in cases.items() if case.split == "test"}
    free = [label for label, case in cases.items() if case.split is None and len(held_out) < FEWEST_HELD_OUT]
    free.sort(key=lambda label: hashlib.sha256(f"{seed} {label!a}".encode()).digest())
    wanted = min(len(free), max(0, _rounded(share * len(cases)) - len(held_out)))
    mistakes = {label: _mistakes(baseline, label) for label in free}
    strata: dict[tuple[bool, bool], list[str]] = {}
    for label in free:
        trigger = cases[label].trigger
        strata.setdefault((not mistakes[label], not (trigger and trigger.should_trigger)), []).append(label)
    left = len(free)
    for _, stratum in sorted(strata.items()):
        fair = min(_rounded(wanted * len(stratum) / left), len(stratum) - 1)
        left -= len(stratum)
        count = max(fair, wanted - left)
        wanted -= count
        held_out |= set(stratum) - _most_instructive(stratum, len(stratum) - count, mistakes)
    train = tuple(label for label in cases if label not in held_out)
    return Split(train, tuple(label for label in cases if label in held_out))


def why_too_small(parts: Split, share: float) -> str | None:
    train, held_out = len(parts.train), len(parts.held_out)
    if share == 0:
        return None if train else "there is no scenario to train on"
    if train >= FEWEST_TRAINING and held_out >= FEWEST_HELD_OUT:
        return None
    return (
        f"{train} to train on and {held_out} to hold out, where {FEWEST_TRAINING} and {FEWEST_HELD_OUT} are the least; "
        "add scenarios, or pass --holdout 0 to search without a check"
    )


def _mistakes(baseline: Measured | None, label: str) -> set[str]:
    result = baseline[label] if baseline else None
    return set(broken_rules(result.findings)) if result and result.score != 100 else set()


def _most_instructive(labels: Sequence[str], count: int, mistakes: Mapping[str, set[str]]) -> set[str]:
    """Picks scenarios one by one, preferring common mistakes that earlier picks do not cover."""
    frequency = Counter(rule for label in labels for rule in mistakes[label])
    shown = Counter[str]()
    chosen: set[str] = set()

    def worth(label: str) -> tuple[int, int]:
        rules = mistakes[label]
        unshown = sum(frequency[rule] for rule in rules if not shown[rule])
        return unshown, max((frequency[rule] - 2 * shown[rule] for rule in rules), default=0)

    for _ in range(count):
        chosen.add(best := max((label for label in labels if label not in chosen), key=worth))
        shown.update(mistakes[best])
    return chosen


def _rounded(value: float) -> int:
    return int(round(value, 9) + 0.5)
