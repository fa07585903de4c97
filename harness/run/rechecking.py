"""Asks newly failing scenarios again, before a baseline decides the run."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from harness.records.answers import Usage
from harness.records.reports import Baseline, Report, SkillReport, TrialResult
from harness.records.results import Result
from harness.run.context import RunContext
from harness.run.totals import summarise_run, summarise_suite
from harness.run.trials import SuiteVariant, Trial
from harness.stats.comparison import worth_asking_again

# How many answers a scenario has after each round. The second is for what the first leaves open.
_ANSWERS = (5, 10)

Player = Callable[[list[Trial]], list[TrialResult]]


def rechecked(
    report: Report, variants: Sequence[SuiteVariant], baseline: Baseline, context: RunContext, play: Player
) -> Report:
    """`variants` are in the order of the report's suites. A run with enough repeats of its own is left as it is."""
    if (context.options.repeats or 1) >= _ANSWERS[0]:
        return report
    answers = sum(len(result.runs) for skill in report.skills for result in skill.results)
    requests_each = max(context.guard.asked / (answers or 1), 1)
    for total in _ANSWERS:
        doubted = worth_asking_again(report, baseline)
        wanted = _trials(report, variants, doubted, total)
        left = context.guard.requests_left
        affordable = wanted if left is None else wanted[: int(left / requests_each)]
        if len(affordable) < len(wanted) and not context.guard.stopped:
            context.listener.notice("--max-requests leaves too few to ask every newly failing scenario again")
        if not affordable:
            break
        played = play(affordable)
        report = summarise_run(
            report, [_with_answers(*each, played) for each in zip(report.skills, variants, strict=True)]
        )
    return report


def _trials(report: Report, variants: Sequence[SuiteVariant], doubted: Sequence[Result], total: int) -> list[Trial]:
    """Repeat by repeat, so that a small budget is shared among the scenarios."""
    ids = set(map(id, doubted))
    trials = [
        Trial(variant=variant, case=next(c for c in variant.suite.cases if c.name == result.scenario), repeat=repeat)
        for skill, variant in zip(report.skills, variants, strict=True)
        for result in skill.results
        if id(result) in ids
        for repeat in range(len(result.runs) + len(result.asked_again) + 1, total + 1)
    ]
    return sorted(trials, key=lambda trial: trial.repeat)


def _with_answers(skill: SkillReport, variant: SuiteVariant, played: Sequence[TrialResult]) -> SkillReport:
    own = [each.result for each in played if each.suite is variant.info]
    if not own:
        return skill
    results = []
    for result in skill.results:
        further = [each for each in own if each.scenario == result.scenario]
        usage = Usage.total(each.usage for each in (result, *further))
        results.append(replace(result, asked_again=(*result.asked_again, *further), usage=usage))
    retotalled = summarise_suite(skill, results)
    return replace(skill, results=retotalled.results, usage=retotalled.usage, status=retotalled.status)
