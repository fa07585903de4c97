"""The Ralph loop: ask, judge, feed the findings back, and keep the best round."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from harness.records.answers import Usage
from harness.records.findings import Finding
from harness.records.plans import RalphConfig
from harness.records.results import Result, Round, StopReason
from harness.run.feedback import FeedbackBuilder
from harness.run.runner import RunContext, attempt
from harness.run.trials import Trial


def play_with_feedback(config: RalphConfig, trial: Trial, bench: RunContext) -> Result:
    if not trial.takes_feedback:
        return attempt(trial, bench)
    return loop(config, partial(attempt, trial, bench))


def loop(config: RalphConfig, play_round: Callable[[int, str], Result]) -> Result:
    """`play_round` takes the round's number and the feedback. A round without a verdict makes the whole an error."""
    rounds: list[Result] = []
    feedback = ""
    while True:
        latest = play_round(len(rounds) + 1, feedback)
        if latest.error is not None:
            error = f"round {len(rounds) + 1}: {latest.error}" if rounds else latest.error
            return _with_history(replace(latest, error=error), rounds, spent=[*rounds, latest])
        rounds.append(latest)
        if reason := _stop_reason(rounds, config):
            break
        feedback = FeedbackBuilder().build_follow_up(latest)
    converged = reason in ("perfect_score", "quality_threshold_met")
    best = max(range(len(rounds)), key=lambda index: _rank(rounds[index]))
    result = replace(rounds[best], stop_reason=reason, best_iteration=best + 1)
    return _with_history(result if converged else _failed(result, config), rounds, spent=rounds)


def _rank(result: Result) -> tuple[bool, bool, float, int]:
    parses = not any(finding.kind == "syntax" for finding in result.findings)
    return result.passed, parses, result.unclamped_score, -result.warning_count


def _stop_reason(rounds: list[Result], config: RalphConfig) -> StopReason | None:
    latest = rounds[-1]
    if not latest.error_count and not latest.warning_count:
        return "perfect_score"
    if latest.passed and (latest.score or 0) >= config.quality_threshold:
        return "quality_threshold_met"
    if len(rounds) > 1:
        now, before = _rank(latest)[:3], _rank(rounds[-2])[:3]
        if now < before:
            return "score_regression"
        if now[:2] == before[:2] and now[2] - before[2] < config.improvement_threshold:
            return "no_improvement"
    return "max_iterations_reached" if len(rounds) >= config.max_iterations else None


def _failed(best: Result, config: RalphConfig) -> Result:
    if not best.passed:
        return best
    message = f"no round reached the threshold of {config.quality_threshold:g}; the best scored {best.score:g}"
    finding = Finding(severity="error", rule="not-converged", message=message)
    return replace(best, passed=False, error_count=1, findings=(finding, *best.findings))


def _with_history(result: Result, rounds: list[Result], spent: list[Result]) -> Result:
    return replace(
        result,
        iterations=tuple(
            Round(iteration=number, score=r.score or 0, passed=r.passed, findings=r.findings, answer=r.answer)
            for number, r in enumerate(rounds, 1)
        ),
        first_score=rounds[0].score if rounds else None,
        usage=Usage.total(r.usage for r in spent),
        duration_ms=round(sum(r.duration_ms for r in spent), 1),
    )
