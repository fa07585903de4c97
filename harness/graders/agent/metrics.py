"""A limit on what an answer took. Past it, the score falls in a line, to 0 at twice the limit."""

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.records.checks import MetricCheck
from harness.records.findings import Grade, Outcome


def grade(check: MetricCheck, evidence: Evidence) -> Grade:
    answer, usage = evidence.answer, evidence.answer.usage
    tokens = usage.input_tokens + usage.output_tokens if usage else 0
    if check.metric == "tokens" and not tokens:
        raise NoVerdict("this case limits tokens, and the endpoint did not say how many were used")
    used = {
        "tool calls": len(answer.tool_calls) + len(answer.skills_invoked),
        "turns": len(answer.turns),
        "tokens": tokens,
        "seconds": answer.latency_ms / 1000,
    }[check.metric]
    outcome = Outcome(
        label=f"at most {check.most:,g} {check.metric}",
        passed=used <= check.most,
        score=min(1, max(0, 1 - (used - check.most) / max(check.most, 1))),
        weight=check.weight,
        evidence=f"it took {used:,g}",
    )
    return Grade(outcomes=(outcome,))
