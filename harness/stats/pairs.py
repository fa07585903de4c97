"""Which results of two runs stand for the same thing."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TypeVar

from msgspec import Struct

from harness.records.reports import Report, SkillReport
from harness.records.results import Result

T = TypeVar("T")

_PASS_BONUS = 100


class ScenarioPair(Struct, frozen=True):
    name: str
    before: Result | None
    after: Result | None
    passes_count: bool

    @property
    def scores(self) -> tuple[float, float] | None:
        """None unless both runs scored it."""
        if not (self.before and self.after) or self.before.score is None or self.after.score is None:
            return None
        if not self.was_asked_again:
            return self.before.score, self.after.score
        return self.before.score, fmean(run.score or 0 for run in self._later_answers)

    @property
    def was_asked_again(self) -> bool:
        return bool(self.after and self.after.asked_again)

    @property
    def passes(self) -> tuple[list[bool], list[bool]]:
        """Whether each scored answer of either run passed."""
        before = [run.passed for run in self.before.runs if run.score is not None] if self.before else []
        return before, [run.passed for run in self._later_answers]

    @property
    def _later_answers(self) -> list[Result]:
        answers = (*self.after.runs, *self.after.asked_again) if self.after else ()
        return [answer for answer in answers if answer.score is not None]

    @property
    def merits(self) -> tuple[list[float], list[float]]:
        """Each scored answer of either run as a number, with every pass above every failure.

        Those that were asked again are left out, since they were not chosen by chance.
        """
        before, after = (
            [run.score + _PASS_BONUS * (run.passed and self.passes_count) for run in runs if run.score is not None]
            for runs in (result.runs if result else () for result in (self.before, self.after))
        )
        return before, after


class SuitePair(Struct, frozen=True):
    info: SkillReport
    """The later one, where the later run has it."""
    earlier: SkillReport | None
    scenarios: list[ScenarioPair]


def pair_suites(earlier: Report, later: Report) -> list[SuitePair]:
    """A suite is found again after it moved, and on another model where each run has just one."""
    pairs = _paired(
        earlier.skills,
        later.skills,
        lambda suite: (suite.skill_name, suite.surface, suite.suite, suite.model),
        lambda suite: (suite.skill_name, suite.surface, suite.suite),
        lambda suite: (suite.skill_name, suite.surface, suite.format, suite.model),
        lambda suite: (suite.skill_name, suite.surface, suite.format),
    )
    return [
        SuitePair(info, before, _pair_scenarios(info, before, after))
        for before, after in pairs
        if (info := after or before)
    ]


def _pair_scenarios(info: SkillReport, before: SkillReport | None, after: SkillReport | None) -> list[ScenarioPair]:
    """A scenario that was only renamed is known by its prompt."""
    pairs = _paired(
        before.results if before else (),
        after.results if after else (),
        lambda result: result.file or result.scenario,
        lambda result: result.prompt.strip() or id(result),
    )
    return [
        ScenarioPair(result.file or result.scenario, old, new, passes_count=info.pass_mean is None)
        for old, new in pairs
        if (result := new or old)
    ]


def _paired(earlier: Sequence[T], later: Sequence[T], *keys: Callable[[T], object]) -> list[tuple[T | None, T | None]]:
    """Each key in turn pairs what is left, where exactly one item on either side has its value."""
    partners: dict[int, int] = {}
    for key in keys:
        places: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, items in enumerate((earlier, later)):
            for index, item in enumerate(items):
                places[key(item)][side].append(index)
        taken = set(partners.values())
        for olds, news in places.values():
            if len(olds) == len(news) == 1 and olds[0] not in taken:
                partners.setdefault(news[0], olds[0])
    taken = set(partners.values())
    return [
        *((earlier[partners[index]] if index in partners else None, item) for index, item in enumerate(later)),
        *((item, None) for index, item in enumerate(earlier) if index not in taken),
    ]
