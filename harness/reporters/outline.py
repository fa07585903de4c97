"""What a readable report says, and in which order. Text, terminal and Markdown only lay it out."""

from collections.abc import Iterator

from harness.records.reports import Report, SkillReport, count_enforced
from harness.reporters import digest, sections, wording
from harness.reporters.blocks import Block, Heading, Paragraph, Span, item
from harness.reporters.details import finding_blocks, result_blocks
from harness.reporters.settings import Settings
from harness.reporters.tally import tally_findings

SECTIONS = (
    sections.matrix,
    sections.surfaces,
    sections.triggers,
    sections.lift,
    sections.variance,
    sections.comparison,
    sections.notes,
    sections.errors,
    sections.skipped,
    sections.problems,
)
_VERDICTS = (Span("PASSED", "good"), Span("FAILED", "bad"), Span("UNREADABLE", "bad"), Span("INCOMPLETE", "warn"))


def body(report: Report, settings: Settings, is_cut: bool) -> Iterator[Block]:
    """With `is_cut`, it is shortened to fit a screen."""
    verbose = settings.verbose
    if settings.only_comparison:
        yield from _comparison_alone(report, verbose)
        return
    if report.is_static:
        yield from _findings(report, verbose)
    else:
        yield from _in_full(report, settings) if verbose else digest.digest(report, is_cut)
    # With one suite, its table and the summary say the same.
    said = (sections.lift, sections.variance) if len(report.skills) == 1 and not verbose else ()
    for section in SECTIONS:
        yield from () if section in said else section(report, verbose)


def measures(report: Report, settings: Settings) -> list[Block]:
    """What stands beside the verdict: the figures of a single suite, and what the run cost."""
    if settings.only_comparison:
        return []
    found: list[Block] = []
    if len(report.skills) == 1 and not settings.verbose:
        skill = report.skills[0]
        found += [Paragraph([Span("; ".join(facts))])] if (facts := list(suite_facts(skill))) else []
        found += [Paragraph([Span("lift: "), *sections.lift_spans(skill)])] if skill.lift else []
    return found + [Paragraph([Span(text, "dim")]) for text in (run_facts(report), enforced_share(report)) if text]


def summary(report: Report) -> list[Block]:
    """The verdict, with its totals and warnings."""
    return [*warnings(report), Paragraph([verdict(report), Span(f" {totals(report)}")])]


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
    if report.skipped:
        remarks += f"; {wording.count(len(report.skipped), 'file')} not run"
    if (compared := report.comparison) and (compared.fails or report.exit_status == 0):
        remarks += f"; {'worse' if compared.fails else 'no regression'} against {compared.baseline}"
    if report.comparison and report.is_inconclusive:
        remarks += f"; lower than {report.comparison.baseline}, and noise cannot be ruled out"
    remarks += wording.api_remark(report)
    if report.is_static:
        severities = [f.severity for skill in report.skills for result in skill.results for f in result.findings]
        found = [wording.count(severities.count(severity), severity) for severity in ("error", "warning")]
        if "info" in severities:
            found.append(wording.count(severities.count("info"), "notice"))
        read = wording.count(report.total_scenarios, "skill" if report.is_lint else "file")
        errored = f"; {report.errored:,} errored" if report.errored else ""
        return f"{', '.join(found)} in {read}{errored}{remarks}"
    by_surface = [f"{wording.score(t.avg_score)} with {wording.surface_name(t.surface)}" for t in report.surfaces]
    suites = f"{report.passed_skills:,} of {report.total_skills:,} suites passed; " if report.total_skills > 1 else ""
    score = ", ".join(by_surface) or wording.score(report.avg_score)
    return f"{suites}{_scenario_totals(report)}; score {score}{remarks}"


def _scenario_totals(report: Report) -> str:
    """It has one count of errors: of answers, which are scenarios where each was asked once."""
    counts, (errored, answers) = wording.scenario_counts(report.skills), wording.answer_counts(report.skills)
    said = (
        f"{wording.count(report.total_scenarios, 'scenario')}: {counts['passed']:,} passed, {counts['failed']:,} failed"
    )
    if not errored or answers == report.total_scenarios:
        return f"{said}, {errored:,} errored"
    rest = (("partial", "partly scored"), ("errored", "not scored"))
    said += "".join(f", {counts[status]:,} {words}" for status, words in rest if counts[status])
    return f"{said}; {errored:,} of {answers:,} answers errored"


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
    if skill.interval and skill.interval.low is not None:
        yield f"mean {wording.score(skill.interval.estimate)} (95% interval {wording.bounds(skill.interval)})"
    if scored := [run for result in skill.results for run in result.repeats if run.score is not None]:
        yield f"{sum(run.passed for run in scored):,} of {wording.count(len(scored), 'scored answer')} passed"
    if first := wording.first_try(skill):
        yield f"first try {first}, after feedback {wording.score(skill.avg_score)}"
    if skill.pass_mean is not None:
        points = f"; {wording.score(skill.points_score)}% of all points" if skill.points_score is not None else ""
        yield f"the suite passes at a mean of {wording.score(skill.pass_mean)}{points}"


def _in_full(report: Report, settings: Settings) -> Iterator[Block]:
    name = wording.namer(report)
    if len(report.skills) > 1:
        yield from digest.suite_table(report)
    for skill in report.skills:
        yield Heading(name(skill))
        for result in skill.results:
            yield from result_blocks(result, verbose=True, with_answer=settings.answers)
        yield from (item(fact) for fact in suite_facts(skill))
    if report.asks_model:
        yield from digest.finding_sections(report, is_cut=False)


def _comparison_alone(report: Report, verbose: bool) -> Iterator[Block]:
    yield from sections.comparison(report, verbose)
    if new := [tally for tally in tally_findings(report) if tally.is_new]:
        yield Heading("NEW ERRORS")
        yield from digest.finding_list(report, new, is_cut=not verbose)
    # These say why the comparison may be incomplete.
    yield from sections.errors(report, verbose)
    yield from sections.problems(report, verbose)


def _findings(report: Report, verbose: bool) -> Iterator[Block]:
    """Where a rule is broken again, its advice is not repeated."""
    advised = set()
    for result in (result for skill in report.skills for result in skill.results):
        for finding in sorted(result.findings, key=lambda f: (f.source.file, f.source.line) if f.source else ("", 0)):
            advice = (finding.rule, finding.criterion, finding.suggestion)
            yield from finding_blocks(finding, result, verbose, with_advice=verbose or advice not in advised)
            advised.add(advice)
