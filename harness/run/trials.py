"""The grid of a run: every case on every model and surface, with the skill and without, so many times."""

from collections.abc import Iterator, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict
from harness.io.skills import has_surface, sent_and_unsent, skill_text
from harness.limits import MAX_LINKED_BYTES
from harness.mining.cache import criteria_of
from harness.records.answers import Capabilities, Slot
from harness.records.cases import Case, Skill, Suite, Surface
from harness.records.checks import NEEDS_JUDGE, NEEDS_SHELL, TriggerCheck
from harness.records.plans import RunOptions
from harness.records.reports import SCORING_VERSION, SuiteInfo, TrialResult
from harness.records.results import Result


class SuiteVariant(Struct, frozen=True, kw_only=True):
    """One suite on one model and surface: what a report totals."""

    suite: Suite
    info: SuiteInfo
    model: str | None
    """None leaves the choice to each case."""
    surface: Surface
    skill_text: str | None
    """Read once, so that an edit during the run cannot mix two versions. None where it was not needed."""
    problem: str | None = None
    """Why no model can be asked."""


class Trial(Struct, frozen=True, kw_only=True):
    """What gives one result."""

    variant: SuiteVariant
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
            suite=self.variant.suite.id,
            case=self.case.name,
            model=self.variant.model,
            surface=self.variant.surface,
            with_skill=self.with_skill,
            repeat=self.repeat,
        )

    def outcome(self, result: Result, min_pass_rate: float) -> TrialResult:
        info, threshold = self.variant.info, self.case.threshold
        pass_score = None if info.pass_mean is None or threshold is None else round(100 * threshold, 9)
        return TrialResult(
            suite=info,
            with_skill=self.with_skill,
            repeat=self.repeat,
            pass_score=pass_score,
            min_pass_rate=min_pass_rate,
            result=result,
        )


def variants(suites: Sequence[Suite], options: RunOptions, capabilities: Capabilities) -> Iterator[SuiteVariant]:
    for whole, surface in product(suites, options.surfaces):
        cases = tuple(_tuned(c, options) for c in whole.cases if surface == "skill" or _takes_skill_as_text(c))
        if not (cases and has_surface(whole.skill, surface)):
            continue
        suite = replace(whole, cases=cases)
        text, problem = _text_or_problem(whole, surface) if capabilities.asks_model else (None, None)
        uses = ("inline",) if capabilities.runs_agents else ("inline", "installed", "forced")
        is_inline = text and surface == "skill" and any(c.skill_use in uses and not c.trigger for c in cases)
        notes = (*suite.notes, *_unsent_notes(suite.skill)) if is_inline and suite.skill else suite.notes
        own_model = _only_model(cases) if capabilities.uses_suite_model else None
        for model in options.models or (None,):
            info = SuiteInfo(
                skill_name=suite.skill_name,
                suite=suite.id,
                format=suite.format,
                model=model or own_model,
                surface=surface,
                pass_mean=suite.pass_mean,
                scoring_version=SCORING_VERSION,
                notes=notes,
            )
            yield SuiteVariant(suite=suite, info=info, model=model, surface=surface, skill_text=text, problem=problem)


def trials(variant: SuiteVariant, options: RunOptions) -> Iterator[Trial]:
    for case in variant.suite.cases:
        if case.unsupported or variant.problem:  # One error, however often it would have been asked.
            yield Trial(variant=variant, case=case)
            continue
        # Without the skill there is nothing to trigger, and a supplied answer is the same.
        is_paired = options.lift and not (case.trigger or case.supplies_answer)
        repeats = options.repeats or case.repeats
        sides = (True, False) if is_paired else (True,)
        for with_skill, repeat in product(sides, range(1, repeats + 1)):
            yield Trial(variant=variant, case=case, with_skill=with_skill, repeat=repeat)


def check_runnable(trial: Trial, capabilities: Capabilities, has_judge: bool, allow_shell: bool) -> None:
    """Raises NoVerdict for a trial on which any request would be wasted."""
    case = trial.case
    if reason := case.unsupported or trial.variant.problem:
        raise NoVerdict(reason)
    has_answer = capabilities.asks_model or case.mock_answers
    if has_answer and not has_judge and any(check.needs_judge for check in case.checks):
        raise NoVerdict(NEEDS_JUDGE)
    if has_answer and not allow_shell and case.needs_shell:
        raise NoVerdict(NEEDS_SHELL)


def with_readable_criteria(suites: Sequence[Suite]) -> tuple[list[Suite], list[str]]:
    """The suites that can be judged, and why the others cannot, so that no answer is paid for in vain."""
    readable, problems = [], []
    for suite in suites:
        try:
            criteria_of(suite)
            readable.append(suite)
        except HarnessError as error:
            problems.append(str(error))
    return readable, problems


def _unsent_notes(skill: Skill) -> Iterator[str]:
    if unsent := sent_and_unsent(skill)[1]:
        yield (
            f"The skill links to more than {MAX_LINKED_BYTES // 1024} KiB of Markdown, so the prompt lacks "
            f"{len(unsent):,} of the files, from {unsent[0].as_posix()} on."
        )


def _only_model(cases: Sequence[Case]) -> str | None:
    return cases[0].model if all(case.model == cases[0].model for case in cases) else None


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
