"""The phrases that the formats share."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum
from posixpath import basename

from harness.records.answers import Origin, Usage
from harness.records.findings import Finding, Location, Outcome, Triggering
from harness.records.reports import Change, Interval, Report, SkillReport
from harness.records.results import Result, Spread
from harness.reporters.blocks import LinkTarget, Span

STATUS = {
    "passed": Span("PASS", "good"),
    "failed": Span("FAIL", "bad"),
    "partial": Span("PARTIAL", "warn"),
    "errored": Span("ERROR", "warn"),
}
STOP_REASONS = {
    "perfect_score": "the score is full",
    "quality_threshold_met": "the score is high enough",
    "score_regression": "the score fell",
    "no_improvement": "the score did not rise",
    "max_iterations_reached": "no rounds were left",
}
JUDGED_BY = {"code": "", "model": "model-judged", "keywords": "keyword lower bound"}
_HALF_UP = 1e-9
Namer = Callable[[SkillReport], str]


def status_of(result: Result) -> str:
    """A key of STATUS. `partial` is where the scored repeats pass, and others errored."""
    if result.error is not None:
        return "errored"
    if not result.passed:
        return "failed"
    return "partial" if any(run.error is not None for run in result.repeats) else "passed"


def scenario_counts(skills: Sequence[SkillReport]) -> dict[str, int]:
    """By status."""
    statuses = [status_of(result) for skill in skills for result in skill.results]
    return {status: statuses.count(status) for status in STATUS}


def answer_counts(skills: Sequence[SkillReport]) -> tuple[int, int]:
    """How many answers errored, and how many there are: every repeat, with the skill and without."""
    sides = [side for skill in skills for result in skill.results for side in (result, result.without_skill) if side]
    runs = [run for side in sides for run in side.runs]
    return sum(run.error is not None for run in runs), len(runs)


def first_try(skill: SkillReport) -> str:
    """Averaged as the score is: over a scenario's scored repeats, then over the scenarios."""
    firsts = [first for result in skill.results if (first := result.first_try) is not None]
    has_rounds = any(run.iterations for result in skill.results for run in result.runs)
    return score(fsum(firsts) / len(firsts)) if firsts and has_rounds else ""


def score(value: float | None) -> str:
    """Never rounds up to a full score."""
    if value is None:
        return "n/a"
    return f"{99.9 if 99.9 < round(value, 9) < 100 else value + _HALF_UP:.1f}".removesuffix(".0")


def signed(value: float | None) -> str:
    return "n/a" if value is None else f"{round(value + _HALF_UP, 1) + 0:+.1f}".removesuffix(".0")


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{score(100 * share)}%"


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def some(names: Sequence[str], most: int | None) -> str:
    if most is None or len(names) <= most:
        return ", ".join(names)
    return f"{', '.join(names[:most])} and {len(names) - most:,} more"


def bounds(interval: Interval | Spread | None, figure: Callable[[float], str] = score) -> str:
    if interval is None:
        return ""
    return (
        "n/a" if interval.low is None or interval.high is None else f"{figure(interval.low)} to {figure(interval.high)}"
    )


def step(before: float, after: float) -> float:
    """Between the scores as they are printed, so that the figures add up."""
    return float(score(after)) - float(score(before))


def difference(interval: Interval, before: float | None = None, after: float | None = None) -> str:
    margin = f" (95% interval {bounds(interval, signed)})" if interval.low is not None else ""
    return signed(interval.estimate if before is None or after is None else step(before, after)) + margin


def tokens(usage: Usage) -> str:
    used = f", {usage.input_tokens:,} input and {usage.output_tokens:,} output tokens"
    return count(usage.requests, "request") + (used if usage.input_tokens or usage.output_tokens else "")


def line_of(location: Location) -> str:
    return f"{location.file}:{location.line}"


def column_in_source(finding: Finding) -> int | None:
    """A mock answer is indented in its suite, so the column that counts in the answer would mislead there."""
    return finding.column if finding.source is None or finding.line in (None, finding.source.line) else None


def place(finding: Finding, result: Result) -> str:
    if finding.source:
        file, line = finding.source.file, finding.source.line
    elif result.source and not finding.line and not finding.file:
        return line_of(result.source)
    else:
        file, line = finding.file or result.file or "answer", finding.line or 0
    return ":".join(str(part) for part in (file, line, line and column_in_source(finding)) if part)


def also_on(finding: Finding) -> str:
    """Numbered as the finding's place is: a mock answer by its lines in the suite."""
    shift = finding.source.line - finding.line if finding.source and finding.line else 0
    lines = [str(line + shift) for line in dict.fromkeys(finding.also_on)]
    return f"also on {'line' if len(lines) == 1 else 'lines'} {some(lines, 10)}"


def mock_notice(report: Report) -> str | None:
    if not report.is_mock:
        return None
    notice = "The suites' own mock answers were judged, so this says nothing about a model."
    return f"{notice} No model could be reached: {report.fallback}" if report.fallback else notice


def default_model_notice(origins: Sequence[Origin]) -> str | None:
    replaced = [origin for origin in origins if origin.instead_of]
    if not replaced:
        return None
    wanted = ", ".join(dict.fromkeys(str(origin.instead_of) for origin in replaced))
    used = ", ".join(dict.fromkeys(origin.model for origin in replaced))
    return f"The suite's model {wanted} is not offered, so the service's default, {used}, answered."


def models_of(skill: SkillReport) -> list[str]:
    """Those that answered, or else the one that was asked."""
    return list(dict.fromkeys(origin.model for origin in skill.answered_by)) or ([skill.model] if skill.model else [])


def versions(origins: Sequence[Origin]) -> str:
    return "; ".join(dict.fromkeys(f"Copilot SDK {o.sdk_version}, runtime {o.runtime_version}" for o in origins))


def namer(report: Report, with_model: bool = True) -> Namer:
    """Names a suite by its skill, and by whatever else tells it from the others of the run."""
    suites: dict[str, set[str]] = {}
    for skill in report.skills:
        suites.setdefault(skill.skill_name, set()).add(skill.suite)
    with_model = with_model and is_matrix(report)

    def name(skill: SkillReport) -> str:
        marks = (
            _suite_mark(skill.suite, suites[skill.skill_name]),
            skill.model if with_model else "",
            surface_name(skill.surface) if report.surfaces or skill.surface != "skill" else "",
        )
        return f"{skill.skill_name} ({', '.join(filter(None, marks))})" if any(marks) else skill.skill_name

    return name


def prefixer(report: Report) -> Namer:
    """What goes before a scenario's name: its suite's, where the run has several."""
    name = namer(report)
    return lambda skill: f"{name(skill)}:" if len(report.skills) > 1 else ""


def target(skill: SkillReport, result: Result | None = None, rule: str | None = None) -> LinkTarget:
    scenario = (result.file or result.scenario) if result else None
    return LinkTarget(
        skill=skill.skill_name,
        scenario=scenario,
        suite=skill.suite,
        model=skill.model,
        surface=skill.surface,
        rule=rule,
    )


def change_link(change: Change) -> Span:
    found = LinkTarget(
        skill=change.skill_name,
        scenario=change.scenario,
        suite=change.suite,
        model=change.model,
        surface=change.surface,
    )
    return Span(change_name(change), "name", found)


def listed(names: Sequence[Span], most: int | None) -> list[Span]:
    """As `some`, of spans."""
    spans = [span for name in names[:most] for span in (Span(", "), name)][1:]
    return [*spans, Span(f" and {len(names) - most:,} more", "dim")] if most and len(names) > most else spans


def _suite_mark(suite: str, siblings: set[str]) -> str:
    """Its file's name where that is enough to tell it from the skill's other suites, else its path."""
    names = {basename(each) for each in siblings}
    if len(siblings) == 1:
        return ""
    return basename(suite) if len(names) == len(siblings) else suite


def is_matrix(report: Report) -> bool:
    return len({(skill.skill_name, skill.suite, skill.surface) for skill in report.skills}) < len(report.skills)


def surface_name(surface: str) -> str:
    return "SKILL.md" if surface == "skill" else "AGENTS.md"


def change_name(change: Change) -> str:
    surface = "" if change.surface == "skill" else surface_name(change.surface)
    marks = ", ".join(filter(None, (change.suite, change.model, surface)))
    return change.skill_name + (f":{change.scenario}" if change.scenario else "") + (f" ({marks})" if marks else "")


def change_size(change: Change) -> str:
    size = f", {difference(change.difference, change.before, change.after)}" if change.difference else ""
    return f"{score(change.before)} → {score(change.after)}{size}"


def change_rules(change: Change) -> str:
    kinds = (("new error", change.new_errors), ("fixed error", change.fixed_errors))
    return "".join(f"; {count(len(rules), kind)} [{', '.join(rules)}]" for kind, rules in kinds if rules)


def rounds(result: Result) -> str:
    scores = " → ".join(score(each.score) for each in result.iterations)
    best = f", best is round {result.best_iteration}" if result.best_iteration and result.iterations[1:] else ""
    reason = f"; stopped because {STOP_REASONS[result.stop_reason]}" if result.stop_reason else ""
    return f"rounds: {scores}{best}{reason}"


def repeats(result: Result) -> str:
    scores = [run.score for run in result.runs if run.score is not None]
    passed = sum(run.passed for run in result.runs)
    if len(scores) < len(result.runs):
        return f"{len(scores)} of {len(result.runs)} scored" + (f", {passed} passed" if scores else "")
    spread = f", scores {score(min(scores))} to {score(max(scores))}" if min(scores) < max(scores) else ""
    return f"{passed} of {len(scores)} passed{spread}"


def triggering(trigger: Triggering) -> str:
    expected = "should trigger" if trigger.should_trigger else "should not trigger"
    return f"{expected}; triggered in {trigger.triggers} of {count(trigger.runs, 'run')}"


def outcomes(found: Sequence[Outcome]) -> str:
    marks = dict.fromkeys(filter(None, (JUDGED_BY[outcome.judged_by] for outcome in found)))
    met = f"{sum(outcome.passed for outcome in found)} of {count(len(found), 'check')} met"
    return f"{met} ({', '.join(marks)})" if marks else met


def notes_of(result: Result) -> tuple[str, ...]:
    unsaid = result.syntax_checked is False and not any("syntax" in note.lower() for note in result.notes)
    return (*result.notes, "Syntax was not checked.") if unsaid else result.notes


def errors_of(result: Result) -> list[tuple[str, str]]:
    """Each answer that has no verdict: which one it is, and why."""
    found = []
    for arm, mark in ((result, ""), (result.without_skill, " without the skill")):
        for number, run in enumerate(arm.runs if arm else (), 1):
            if run.error is not None:
                repeat = f" repeat {number}" if arm and arm.repeats else ""
                found.append((f"{result.file or result.scenario}{repeat}{mark}", run.error))
    return found


def api_remark(report: Report) -> str:
    """The end of the verdict line: what the code was checked against, or why it was not."""
    results = [result for skill in report.skills for result in skill.results]
    reasons = [result.api_skipped for result in results if result.api_skipped]
    checked = sum(bool(result.api_checked) for result in results)
    if reasons:
        share = f" for {len(reasons):,} of {len(reasons) + checked:,}" if checked else ""
        return f"; API not checked{share}: {max(reasons, key=Counter(reasons).__getitem__)}"
    packages = dict.fromkeys(package for skill in report.skills for package in skill.packages)
    against = f" against {some(list(packages), 2)}" if packages else ""
    return f"; API checked{against}" if checked else ""
