"""What a readable report says, and in which order. Text, terminal and Markdown only lay it out."""

from collections.abc import Iterator
from math import fsum

from harness.records.reports import Report, SkillReport, count_enforced
from harness.reporters import sections, wording
from harness.reporters.blocks import Block, Heading, Paragraph, Span, item
from harness.reporters.details import finding_blocks, result_blocks

SECTIONS = (
    sections.matrix,
    sections.surfaces,
    sections.triggers,
    sections.lift,
    sections.variance,
    sections.gaps,
    sections.comparison,
    sections.notes,
    sections.errors,
    sections.problems,
)
_VERDICTS = (Span("PASSED", "good"), Span("FAILED", "bad"), Span("UNREADABLE", "bad"), Span("INCOMPLETE", "warn"))


def body(report: Report, verbose: bool) -> Iterator[Block]:
    yield from _findings(report, verbose) if report.is_static else _scenarios(report, verbose)
    for section in SECTIONS:
        yield from section(report, verbose)


def summary(report: Report) -> list[Block]:
    """The verdict, with its totals and warnings."""
    closing = [Paragraph([Span(text, "dim")]) for text in (run_facts(report), enforced_share(report)) if text]
    return [*warnings(report), Paragraph([verdict(report), Span(f" {totals(report)}")]), *closing]


def verdict(report: Report) -> Span:
    return Span("INCONCLUSIVE", "warn") if report.is_inconclusive else _VERDICTS[report.exit_status]


def warnings(report: Report) -> list[Paragraph]:
    said = (
        ("MOCK RUN", wording.mock_notice(report)),
        ("DEFAULT MODEL", wording.default_model_notice(report.answered_by)),
        ("STOPPED", report.stopped),
        ("NOTHING RAN", report.empty),
    )
    return [Paragraph([Span(label, "warn"), Span(f" {text}")]) for label, text in said if text]


def totals(report: Report) -> str:
    remarks = f"; {len(report.problems):,} unreadable" if report.problems else ""
    if (compared := report.comparison) and (compared.fails or report.exit_status == 0):
        remarks += f"; {'worse' if compared.fails else 'no regression'} against {compared.baseline}"
    if report.comparison and report.is_inconclusive:
        remarks += f"; lower than {report.comparison.baseline}, and noise cannot be ruled out"
    if report.is_static:
        severities = [f.severity for skill in report.skills for result in skill.results for f in result.findings]
        found = [wording.count(severities.count(severity), severity) for severity in ("error", "warning")]
        if "info" in severities:
            found.append(wording.count(severities.count("info"), "notice"))
        read = wording.count(report.total_scenarios, "skill" if report.is_lint else "file")
        errored = f"; {report.errored:,} errored" if report.errored else ""
        return f"{', '.join(found)} in {read}{errored}{remarks}"
    by_surface = [f"{wording.score(t.avg_score)} with {wording.surface_name(t.surface)}" for t in report.surfaces]
    lost = sum(len(result.errored_runs) for skill in report.skills for result in skill.results)
    repeats = f" ({wording.count(lost, 'answer')} without a verdict)" if lost != report.errored else ""
    suites = f"{report.passed_skills:,} of {report.total_skills:,} suites passed; " if report.total_skills > 1 else ""
    return (
        f"{suites}{wording.count(report.total_scenarios, 'scenario')}: {report.passed_scenarios:,} passed, "
        f"{report.failed_scenarios:,} failed, {report.errored:,} errored{repeats}; "
        f"score {', '.join(by_surface) or wording.score(report.avg_score)}{remarks}"
    )


def run_facts(report: Report) -> str:
    if report.is_static:
        return ""
    models = dict.fromkeys(model for skill in report.skills for model in wording.models_of(skill))
    facts = (
        report.run_id and f"run {report.run_id}",
        report.shard and f"shard {report.shard.index}/{report.shard.count}",
        wording.some(list(models), 4),
        wording.versions(report.answered_by),
        report.usage and wording.tokens(report.usage),
        report.duration_ms and f"{report.duration_ms / 1000:,.1f} s",
    )
    return " · ".join(fact for fact in facts if fact)


def enforced_share(report: Report) -> str:
    if not report.is_lint:
        return ""
    enforced, examples = count_enforced([rule for skill in report.skills for rule in skill.rules])
    share = wording.percent(enforced / examples if examples else None)
    return f"{enforced:,} of {examples:,} ❌ examples enforced ({share})"


def suite_facts(skill: SkillReport) -> Iterator[str]:
    if skill.interval:
        yield f"mean {wording.score(skill.interval.estimate)}, 95% interval {wording.bounds(skill.interval)}"
    if spreads := [result.spread for result in skill.results if result.spread]:
        k = max(spread.n for spread in spreads)
        whole = [spread for spread in spreads if spread.n == k]
        chances = {
            "pass@1": [spread.pass_at_k[1] for spread in spreads],
            f"pass@{k}": [spread.pass_at_k[k] for spread in whole],
            f"pass^{k}": [spread.pass_hat_k[k] for spread in whole],
        }
        means = ", ".join(f"{name} {wording.percent(fsum(each) / len(each))}" for name, each in chances.items())
        partly = f" ({len(whole)} of {skill.total_scenarios} scenarios have {k} scored repeats)"
        yield means + partly * (len(whole) < skill.total_scenarios)
    if first := sections.first_try(skill):
        yield f"first try {first}, after feedback {wording.score(skill.avg_score)}"
    if skill.pass_mean is not None:
        points = f"; {wording.score(skill.points_score)}% of all points" if skill.points_score is not None else ""
        yield f"the suite passes at a mean of {wording.score(skill.pass_mean)}{points}"


def _scenarios(report: Report, verbose: bool) -> Iterator[Block]:
    """One suite is listed whole. Several get a line each, and details for their failures."""
    name, several = wording.namer(report), len(report.skills) > 1
    if several:
        yield from sections.suites(report, verbose)
    for skill in report.skills:
        shown = [r for r in skill.results if verbose or not several or (not r.passed and r.error is None)]
        if shown:
            yield Heading(name(skill))
            for result in shown:
                yield from result_blocks(result, verbose)
            yield from (item(fact) for fact in suite_facts(skill))


def _findings(report: Report, verbose: bool) -> Iterator[Block]:
    for result in (result for skill in report.skills for result in skill.results):
        for finding in sorted(result.findings, key=lambda f: (f.source.file, f.source.line) if f.source else ("", 0)):
            yield from finding_blocks(finding, result, verbose)
