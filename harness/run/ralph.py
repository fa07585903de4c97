"""The Ralph loop: ask, judge, feed the findings back, and keep the best round."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from harness.graders.scoring import against_earlier
from harness.records.attempts import Attempt, Errored, RalphHistory, Scored
from harness.records.findings import Finding
from harness.records.flatten import flatten_attempt
from harness.records.plans import RalphConfig
from harness.records.results import StopReason
from harness.run.attempt import attempt
from harness.run.context import RunContext
from harness.run.feedback import FeedbackBuilder
from harness.run.trials import Trial


class RalphSolver(Struct, frozen=True):
    config: RalphConfig | None = None
    """None asks once."""

    def __call__(self, trial: Trial, context: RunContext) -> Attempt | RalphHistory:
        if self.config is None or not trial.takes_feedback:
            return attempt(trial, context)
        return loop(self.config, partial(attempt, trial, context))


def loop(config: RalphConfig, play_round: Callable[[int, str], Attempt]) -> RalphHistory:
    """`play_round` takes the round's number and the feedback. A round without a verdict makes the whole an error."""
    rounds: list[Attempt] = []
    verdicts: list[Scored] = []
    feedback = ""
    while True:
        latest = play_round(len(rounds) + 1, feedback)
        if verdicts and isinstance(latest.verdict, Scored):
            latest = replace(latest, verdict=against_earlier(latest.verdict, verdicts))
        rounds.append(latest)
        if isinstance(latest.verdict, Errored):
            cause = f"round {len(rounds)}: {latest.verdict.cause}" if verdicts else latest.verdict.cause
            return RalphHistory(rounds=tuple(rounds), final=replace(latest, verdict=Errored(cause)))
        verdicts.append(latest.verdict)
        if reason := _stop_reason(verdicts, config):
            break
        feedback = FeedbackBuilder().build_follow_up(flatten_attempt("", "", latest))
    best = max(range(len(rounds)), key=lambda index: _rank(verdicts[index]))
    final = rounds[best]
    if reason not in ("perfect_score", "quality_threshold_met"):
        final = replace(final, verdict=_failed(verdicts[best], config))
    return RalphHistory(rounds=tuple(rounds), final=final, stop_reason=reason, best_round=best + 1)


def _rank(scored: Scored) -> tuple[bool, tuple[bool, bool], float, int]:
    parses = not any(finding.kind == "syntax" for finding in scored.grade.findings)
    return scored.passed, (scored.does_work, parses), scored.points, -scored.count("warning")


def _stop_reason(rounds: list[Scored], config: RalphConfig) -> StopReason | None:
    latest = rounds[-1]
    if latest.passed and not latest.count("warning"):
        return "perfect_score"
    if latest.passed and latest.score >= config.quality_threshold:
        return "quality_threshold_met"
    if len(rounds) > 1:
        now, before = _rank(latest)[:3], _rank(rounds[-2])[:3]
        if now < before:
            return "score_regression"
        if now[:2] == before[:2] and now[2] - before[2] < config.improvement_threshold:
            return "no_improvement"
    return "max_iterations_reached" if len(rounds) >= config.max_iterations else None


def _failed(best: Scored, config: RalphConfig) -> Scored:
    if not best.passed:
        return best
    message = f"no round reached the threshold of {config.quality_threshold:g}; the best scored {best.score:g}"
    finding = Finding(severity="error", rule="not-converged", message=message)
    return replace(best, grade=replace(best.grade, findings=(finding, *best.grade.findings)))
