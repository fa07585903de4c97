"""What a run would ask for, counted without a driver or a store."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from harness.errors import HarnessError, NoVerdict
from harness.formats.selection import select
from harness.records.assertions import Assertion, AssertionsCheck
from harness.records.cases import SkippedFile
from harness.records.checks import ChangedCodeCheck, Check, CodeCheck, SoftAssertionsCheck, TriggerReasonsCheck
from harness.records.plans import Plan
from harness.records.reports import SCHEMA_VERSION
from harness.run.execution import check_plan
from harness.run.prompts import estimate_tokens, request_for, requests_for
from harness.run.trials import SuiteVariant, Trial, check_runnable, trials, variants, with_readable_criteria

_ASKS_FOR_A_VERDICT = 2


class Cost(Struct, frozen=True, kw_only=True):
    """The least, and the most with every Ralph round and every judge asked twice."""

    requests: int = 0
    max_requests: int = 0
    judge_requests: int = 0
    """Among `requests`."""
    prompt_tokens: int = 0
    max_prompt_tokens: int = 0


class SuiteCost(Cost, frozen=True, kw_only=True):
    skill_name: str
    suite: str
    model: str | None
    surface: str
    scenarios: int


class DryRun(Cost, frozen=True, kw_only=True):
    schema_version: int = SCHEMA_VERSION
    dry_run: bool = True
    mode: str
    total_scenarios: int
    cannot_run: dict[str, int]
    """How many scenarios would be errors before any request, by the reason."""
    problems: tuple[str, ...]
    skipped: tuple[SkippedFile, ...]
    skills: tuple[SuiteCost, ...]


def count_requests(plan: Plan) -> DryRun:
    check_plan(plan)
    selected, capabilities = select(plan.selection), plan.drivers.capabilities
    readable, problems = with_readable_criteria(selected.suites)
    cannot_run: Counter[str] = Counter()
    suites = [_of_variant(variant, plan, cannot_run) for variant in variants(readable, plan.options, capabilities)]
    return DryRun(
        **_sums(suites),
        mode=capabilities.mode,
        total_scenarios=sum(suite.scenarios for suite in suites),
        cannot_run=dict(cannot_run),
        problems=tuple(dict.fromkeys((*selected.problems, *problems))),
        skipped=selected.skipped,
        skills=tuple(suites),
    )


def _of_variant(variant: SuiteVariant, plan: Plan, cannot_run: Counter[str]) -> SuiteCost:
    costs, reasons = [], {}
    for trial in trials(variant, plan.options):
        try:
            costs.append(_of_trial(trial, plan))
        except (NoVerdict, HarnessError) as error:
            reasons[trial.case.name] = str(error)
    cannot_run.update(reasons.values())
    suite = variant.suite
    return SuiteCost(
        **_sums(costs),
        skill_name=suite.skill_name,
        suite=suite.id,
        model=variant.model,
        surface=variant.surface,
        scenarios=len(suite.cases),
    )


def _of_trial(trial: Trial, plan: Plan) -> Cost:
    case, capabilities, has_judge = trial.case, plan.drivers.capabilities, plan.judge is not None
    check_runnable(trial, capabilities, has_judge, plan.drivers.allow_shell)
    request = request_for(trial, plan.options, capabilities)
    asked = requests_for(trial, request, capabilities)
    answers = len(asked) if capabilities.asks_model and not case.supplies_answer else 0
    forced_skill = trial.variant.skill_text if request.force_skill else None
    tokens = answers * estimate_tokens(request.system + request.prompt + (forced_skill or ""))
    judged = case.checks if has_judge else ()
    verdicts = sum(map(_verdicts_needed, judged))
    most_verdicts = sum(_verdicts_needed(check) or _may_ask_a_judge(check, plan) for check in judged)
    rounds = plan.ralph.max_iterations if plan.ralph and trial.takes_feedback else 1
    return Cost(
        requests=answers + verdicts,
        max_requests=rounds * (answers + _ASKS_FOR_A_VERDICT * most_verdicts),
        judge_requests=verdicts,
        prompt_tokens=tokens,
        max_prompt_tokens=rounds * tokens,
    )


def _verdicts_needed(check: Check | Assertion) -> int:
    if isinstance(check, AssertionsCheck):
        return sum(map(_verdicts_needed, check.assertions))
    if isinstance(check, Assertion) and check.members:
        return sum(map(_verdicts_needed, check.members))
    return len(check.value) if isinstance(check, Assertion) and check.type == "g-eval" else check.needs_judge


def _may_ask_a_judge(check: Check, plan: Plan) -> bool:
    if isinstance(check, CodeCheck | ChangedCodeCheck):
        return plan.options.judge_unenforced
    return isinstance(check, TriggerReasonsCheck | SoftAssertionsCheck)


def _sums(costs: Iterable[Cost]) -> dict[str, Any]:
    parts = list(costs)
    return {name: sum(getattr(part, name) for part in parts) for name in Cost.__struct_fields__}
