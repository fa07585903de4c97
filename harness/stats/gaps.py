"""What a skill fails to teach: the rules that first answers break."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from harness.records.findings import Finding
from harness.records.reports import Gap
from harness.records.results import Result

# These restate other findings or a low score, and name nothing to teach.
_NOT_RULES = ("threshold", "not-converged", "off-task")


def find_gaps(results: Sequence[Result]) -> tuple[Gap, ...]:
    """The most often broken first."""
    runs = (run for result in results for run in result.runs)
    answers = [run for run in runs if run.score is not None and not (run.trigger or run.supplied)]
    breaches: dict[str, list[tuple[Finding, Result]]] = defaultdict(list)
    for answer in answers:
        for rule, finding in broken_rules(answer.first_findings).items():
            breaches[rule].append((finding, answer))
    ranked = sorted(breaches.values(), key=lambda each: (-len(each), each[0][0].severity, each[0][0].rule))
    return tuple(_gap(each, len(answers)) for each in ranked)


def broken_rules(findings: Iterable[Finding]) -> dict[str, Finding]:
    """The first error or warning of each rule."""
    rules: dict[str, Finding] = {}
    for finding in findings:
        if finding.severity != "info" and finding.rule not in _NOT_RULES:
            rules.setdefault(finding.rule, finding)
    return rules


def _gap(breaches: list[tuple[Finding, Result]], answers: int) -> Gap:
    first = breaches[0][0]
    looped = [answer for _, answer in breaches if answer.iterations]
    return Gap(
        rule=first.rule,
        message=first.message,
        suggestion=first.suggestion,
        criterion=first.criterion,
        broken=len(breaches),
        answers=answers,
        mended=sum(first.rule not in broken_rules(answer.findings) for answer in looped) if looped else None,
        taught=first.taught,
    )
