"""The parts of a report that look across its suites. Each yields nothing where it has nothing to say."""

from collections.abc import Iterable, Iterator
from math import fsum

from harness.records.reports import Change, Report, SkillReport
from harness.reporters import wording
from harness.reporters.blocks import Block, Heading, Span, Tone, item, table

VERDICT_TONES: dict[str, Tone] = {
    "helps": "good",
    "gain": "good",
    "hurts": "bad",
    "regression": "bad",
    "inconclusive": "warn",
}
_NAMES_SHOWN = 5


def matrix(report: Report, verbose: bool) -> Iterator[Block]:
    if not wording.is_matrix(report):
        return
    name = wording.namer(report, with_model=False)
    models = list(dict.fromkeys(skill.model or "default" for skill in report.skills))
    rows: dict[str, dict[str, Span]] = {}
    for skill in report.skills:
        passed = wording.scenario_counts([skill])["passed"]
        cell = f"{wording.score(skill.avg_score)} ({passed}/{skill.total_scenarios})"
        rows.setdefault(name(skill), {})[skill.model or "default"] = Span(cell, wording.STATUS[skill.status].tone)
    body: list[list[Span | str]] = [[Span(n, "name"), *(row.get(m, "") for m in models)] for n, row in rows.items()]
    if len(rows) > 1:
        body.append(["Total", *(f"{t['score']} ({t['passed']}/{t['scenarios']})" for t in model_totals(report))])
    yield Heading("MODELS")
    yield table(["Skill", *models], body)


def model_totals(report: Report) -> list[dict[str, str | int]]:
    """In the order of the models' first suites. A score is the mean of the suites' means, as a run's is."""
    by_model: dict[str, list[SkillReport]] = {}
    for skill in report.skills:
        by_model.setdefault(skill.model or "default", []).append(skill)
    totals: list[dict[str, str | int]] = []
    for suites in by_model.values():
        scores = [skill.avg_score for skill in suites if skill.avg_score is not None]
        counts = wording.scenario_counts(suites)
        score = wording.score(fsum(scores) / len(scores) if scores else None)
        totals.append({"score": score, "scenarios": sum(counts.values()), **counts})
    return totals


def surfaces(report: Report, verbose: bool) -> Iterator[Block]:
    suites = {t.surface: [skill for skill in report.skills if skill.surface == t.surface] for t in report.surfaces}
    rows = [
        [
            wording.surface_name(t.surface),
            f"{wording.scenario_counts(suites[t.surface])['passed']}/{t.total_scenarios}",
            str(wording.answer_counts(suites[t.surface])[0] or ""),
            wording.score(t.avg_score),
        ]
        for t in report.surfaces
    ]
    yield from _titled("SURFACES", [table(["Surface", "Passed", "Errored", "Score"], rows)] if rows else [])


def triggers(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    rows: list[list[Span | str]] = [
        [Span(name(skill), "name"), wording.percent(skill.triggers.precision), wording.percent(skill.triggers.recall)]
        for skill in report.skills
        if skill.triggers
    ]
    yield from _titled(
        "TRIGGERS",
        [table(["Suite", "Triggers that were right (precision)", "Wanted triggers that came (recall)"], rows)]
        if rows
        else [],
    )


def lift(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    blocks = [
        item(Span(name(skill), "name", wording.target(skill)), ": ", *lift_spans(skill))
        for skill in report.skills
        if skill.lift
    ]
    yield from _titled("LIFT (the score with the skill, less the score without)", blocks)


def lift_spans(skill: SkillReport) -> list[Span]:
    if (found := skill.lift) is None:
        return []
    size = f", {wording.difference(found)} over {wording.count(found.scenarios, 'scenario')}"
    first = ", on first answers" if wording.first_try(skill) else ""
    cost = f"; the skill adds {found.token_cost:,} input tokens an answer" if found.token_cost else ""
    return [Span(found.verdict, VERDICT_TONES.get(found.verdict, "warn")), Span(size + first + cost)]


def variance(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    rows: list[list[Span | str]] = [
        [
            Span(f"{name(skill)}:{result.scenario}", "name", wording.target(skill, result)),
            wording.score(result.spread.mean),
            ", ".join(wording.score(run.score) for run in result.runs),
        ]
        for skill in report.skills
        for result in skill.results
        if result.spread and result.spread.unstable
    ]
    yield from _titled("SCORES THAT VARY", [table(["Scenario", "Mean", "Scores"], rows)] if rows else [], "warn")


def comparison(report: Report, verbose: bool) -> Iterator[Block]:
    if (compared := report.comparison) is None:
        return
    yield Heading("COMPARISON")
    verdicts = [change.verdict for change in compared.changes]
    counts = [wording.count(verdicts.count(verdict), verdict) for verdict in ("regression", "gain")]
    counts += [f"{verdicts.count(v)} {v}" for v in ("inconclusive", "added", "removed", "unscored") if v in verdicts]
    if "noise" in verdicts:
        counts.append(f"{verdicts.count('noise')} within noise")
    yield item("against ", Span(compared.baseline, "name"), f": {', '.join(counts)}")
    unsure = []
    for change in sorted(compared.changes, key=_urgency):
        if change.verdict == "noise" and change.new_errors and not verbose:
            unsure.append(wording.change_name(change))
        elif verbose or change.verdict in VERDICT_TONES or change.new_errors:
            verdict = Span(change.verdict, VERDICT_TONES.get(change.verdict, "dim"))
            name = wording.change_link(change)
            yield item(
                verdict, " ", name, f": {wording.change_size(change)}", Span(wording.change_rules(change), "dim")
            )
    if unsure:
        yield item(f"new errors that, each by itself, may be chance: {wording.some(unsure, _NAMES_SHOWN)}")
    if compared.known_errors:
        yield item(
            f"{wording.count(compared.known_errors, 'error')} already in the baseline, not held against this run"
        )
    yield from (item(note) for note in compared.notes)


def _urgency(change: Change) -> tuple[bool, bool, bool]:
    return change.verdict not in ("regression", "inconclusive"), not change.new_errors, change.verdict != "gain"


def notes(report: Report, verbose: bool) -> Iterator[Block]:
    prefix, pairs = wording.prefixer(report), []
    for skill in report.skills:
        suite = Span(prefix(skill).removesuffix(":"), "dim", wording.target(skill))
        pairs += [(suite, note) for note in skill.notes]
        for result in skill.results:
            for note in wording.notes_of(result):
                name = prefix(skill) + (result.file or result.scenario)
                pairs.append((Span(name, "dim", wording.target(skill, result)), note))
    yield from _titled("NOTES", _grouped(pairs, verbose))


def errors(report: Report, verbose: bool) -> Iterator[Block]:
    prefix = wording.prefixer(report)
    pairs = [
        (Span(prefix(skill) + which, "dim", wording.target(skill, result)), message)
        for skill in report.skills
        for result in skill.results
        for which, message in wording.errors_of(result)
    ]
    yield from _titled("ERRORS (left out of every score)", _grouped(pairs, verbose), "warn")


def problems(report: Report, verbose: bool) -> Iterator[Block]:
    yield from _titled("UNREADABLE", [item(problem) for problem in report.problems], "bad")


def skipped(report: Report, verbose: bool) -> Iterator[Block]:
    pairs = ((Span(each.file, "dim"), each.reason) for each in report.skipped)
    yield from _titled("NOT RUN", _grouped(pairs, verbose), "warn")


def _grouped(pairs: Iterable[tuple[Span, str]], verbose: bool) -> list[Block]:
    """Each message once, with the names that it applies to."""
    about: dict[str, list[Span]] = {}
    for name, message in pairs:
        about.setdefault(message, []).extend([name] if name.text else [])
    blocks: list[Block] = []
    for message, names in about.items():
        blocks.append(item(message))
        if names:
            blocks.append(item(*wording.listed(names, None if verbose else _NAMES_SHOWN), depth=1))
    return blocks


def _titled(title: str, blocks: Iterable[Block], tone: Tone = "strong") -> list[Block]:
    return [Heading(title, tone), *found] if (found := list(blocks)) else []
