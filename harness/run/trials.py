"""The grid of a run: every case on every model and surface, with the skill and without, so many times."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict
from harness.io.skills import has_surface, skill_text
from harness.records.answers import Slot
from harness.records.cases import Case, Suite, Surface
from harness.records.checks import NEEDS_JUDGE, TriggerCheck
from harness.records.plans import RunOptions


class SuiteVariant(Struct, frozen=True, kw_only=True):
    """One suite on one model and surface: what a report totals."""

    suite: Suite
    model: str | None
    """None leaves the choice to each case."""
    surface: Surface
    skill_text: str | None
    """Read once, so that an edit during the run cannot mix two versions. None where it was not needed."""
    problem: str | None = None
    """Why no model can be asked."""


class Trial(Struct, frozen=True, kw_only=True):
    """What gives one result."""

    lane: SuiteVariant
    case: Case
    with_skill: bool = True
    repeat: int = 1

    @property
    def takes_feedback(self) -> bool:
        """Feedback would tell a trigger case its own answer, and teach what the absent skill does."""
        return self.with_skill and not self.case.trigger

    @property
    def slot(self) -> Slot:
        return Slot(
            suite=self.lane.suite.id,
            case=self.case.name,
            model=self.lane.model,
            surface=self.lane.surface,
            with_skill=self.with_skill,
            repeat=self.repeat,
        )


def lanes(suites: Sequence[Suite], options: RunOptions, mock: bool) -> list[SuiteVariant]:
    found = []
    for suite in suites:
        for surface in options.surfaces:
            cases = tuple(_tuned(c, options) for c in suite.cases if surface == "skill" or _takes_skill_as_text(c))
            if cases and has_surface(suite.skill, surface):
                text, problem = (None, None) if mock else _text_or_problem(suite, surface)
                lane = SuiteVariant(suite=replace(suite, cases=cases), model=None, surface=surface, skill_text=text)
                found += [replace(lane, model=model, problem=problem) for model in options.models or (None,)]
    return found


def trials(lane: SuiteVariant, options: RunOptions) -> Iterator[Trial]:
    for case in lane.suite.cases:
        # Without the skill there is nothing to trigger, and a supplied answer is the same.
        is_paired = options.lift and not (case.trigger or case.supplies_answer)
        sides = (True, False) if is_paired else (True,)
        grid = product(sides, range(1, options.repeats + 1))
        # A case that cannot run is one error, however often it would have been asked.
        for with_skill, repeat in [(True, 1)] if case.unsupported or lane.problem else grid:
            yield Trial(lane=lane, case=case, with_skill=with_skill, repeat=repeat)


def check_runnable(trial: Trial, has_judge: bool, mock: bool) -> None:
    """Raises NoVerdict for a trial on which any request would be wasted."""
    case = trial.case
    if reason := case.unsupported or trial.lane.problem:
        raise NoVerdict(reason)
    if not has_judge and any(check.needs_judge for check in case.checks) and (case.mock_answers or not mock):
        raise NoVerdict(NEEDS_JUDGE)


def _takes_skill_as_text(case: Case) -> bool:
    return case.skill_use == "inline" and not case.trigger


def _text_or_problem(suite: Suite, surface: Surface) -> tuple[str | None, str | None]:
    if suite.skill is None:
        if all(case.skill_use == "quoted" for case in suite.cases):
            return None, None
        return None, f"no SKILL.md was found for `{suite.skill_name}`, so its suite runs only with --mock"
    try:
        return skill_text(suite.skill, surface), None
    except HarnessError as error:
        return None, str(error)


def _tuned(case: Case, options: RunOptions) -> Case:
    """The case with the command line's trigger settings in place of its own."""
    if not case.trigger:
        return case
    threshold = case.trigger.threshold if options.trigger_threshold is None else options.trigger_threshold
    checks = tuple(replace(c, threshold=threshold) if isinstance(c, TriggerCheck) else c for c in case.checks)
    return replace(case, checks=checks, samples=options.runs_per_query or case.samples)
