"""Whether a newly failing scenario that was asked again has broken, or was unlucky.

One earlier answer is too little for a permutation test. So this asks how rare the fall would be if nothing had
changed, taking any pass rate to be as likely as any other.
"""

from collections.abc import Sequence
from math import comb, fsum

from harness.stats.pairs import ScenarioPair

_LEVEL = 0.05
# With any pass rate as likely as another, at least this share of scenarios both pass and fail.
_UNSTEADY_SHARE = 1 / 3


def newly_fails(pair: ScenarioPair) -> bool:
    """Most of its answers passed, and now most fail."""
    before, after = pair.passes
    return 2 * sum(before) > len(before) and 2 * sum(after) < len(after)


def broken(pairs: Sequence[ScenarioPair]) -> list[ScenarioPair]:
    """The more scenarios of a run are unsteady, the more it takes."""
    unsteady = sum(len({*before, *after}) > 1 for before, after in (pair.passes for pair in pairs))
    suspects = sorted((pair for pair in pairs if pair.was_asked_again and newly_fails(pair)), key=_chance_of_fall)
    for count in range(len(suspects), 0, -1):
        chance = min(_chance_of_fall(suspects[count - 1]) / _UNSTEADY_SHARE, 1)
        if _at_least(count, unsteady, chance) <= _LEVEL:
            return suspects[:count]
    return []


def _chance_of_fall(pair: ScenarioPair) -> float:
    """Of at least so many passes before, and at most so many after. Each total of passes is equally likely."""
    before, after = pair.passes
    answers = len(before) + len(after)
    return fsum(
        comb(len(before), then) * comb(len(after), now) / comb(answers, then + now) / (answers + 1)
        for then in range(sum(before), len(before) + 1)
        for now in range(sum(after) + 1)
    )


def _at_least(successes: int, tries: int, chance: float) -> float:
    from mpmath import betainc  # type: ignore[import-untyped]

    return float(betainc(successes, tries - successes + 1, 0, chance, regularized=True))
