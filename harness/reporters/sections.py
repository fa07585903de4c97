"""The parts of a report that look across its suites. Each yields nothing where it has nothing to say."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum

from harness.records.reports import Gap, Report, SkillReport
from harness.reporters import wording
from harness.reporters.blocks import Block, Heading, Span, Tone, item, table
from harness.reporters.details import suggestion_blocks

VERDICT_TONES: dict[str, Tone] = {
    "helps": "good",
    "gain": "good",
    "hurts": "bad",
    "regression": "bad",
    "inconclusive": "warn",
}
_NAMES_SHOWN = 5
_GAPS_SHOWN = 10


def suites(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    header = ["", "Suite", "Passed", "Errored", "Score", "95% interval", "First try", "Lift"]
    rows: list[list[Span | str]] = [
        [
            wording.STATUS[skill.status],
            Span(name(skill), "name"),
            f"{skill.passed}/{skill.total_scenarios}",
            str(skill.errored or ""),
            wording.score(skill.avg_score),
            wording.bounds(skill.interval),
            first_try(skill),
            wording.signed(skill.lift.estimate) if skill.lift else "",
        ]
        for skill in report.skills
    ]
    if rows:
        yield table(header, rows, left=2)


def first_try(skill: SkillReport) -> str:
    """Averaged as the score is: over a scenario's scored repeats, then over the scenarios."""
    firsts = [first for result in skill.results if (first := result.first_try) is not None]
    has_rounds = any(run.iterations for result in skill.results for run in result.runs)
    return wording.score(fsum(firsts) / len(firsts)) if firsts and has_rounds else ""


def matrix(report: Report, verbose: bool) -> Iterator[Block]:
    if not wording.is_matrix(report):
        return
    name = wording.namer(report, with_model=False)
    models = list(dict.fromkeys(skill.model or "default" for skill in report.skills))
    rows: dict[str, dict[str, Span]] = {}
    for skill in report.skills:
        cell = f"{wording.score(skill.avg_score)} ({skill.passed}/{skill.total_scenarios})"
        rows.setdefault(name(skill), {})[skill.model or "default"] = Span(cell, wording.STATUS[skill.status].tone)
    yield Heading("MODELS")
    yield table(["Skill", *models], [[Span(n, "name"), *(row.get(m, "") for m in models)] for n, row in rows.items()])


def surfaces(report: Report, verbose: bool) -> Iterator[Block]:
    rows = [
        [
            wording.surface_name(t.surface),
            f"{t.passed}/{t.total_scenarios}",
            str(t.errored or ""),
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
    yield from _titled("TRIGGERS", [table(["Suite", "Precision", "Recall"], rows)] if rows else [])


def lift(report: Report, verbose: bool) -> Iterator[Block]:
    name, most = wording.namer(report), None if verbose else _NAMES_SHOWN
    blocks: list[Block] = []
    for skill in report.skills:
        if found := skill.lift:
            verdict = Span(found.verdict, VERDICT_TONES.get(found.verdict, "warn"))
            size = f", {wording.difference(found)} over {wording.count(found.scenarios, 'scenario')}"
            cost = f"; the skill adds {found.token_cost:,} input tokens an answer" if found.token_cost else ""
            blocks.append(item(Span(name(skill), "name"), ": ", verdict, size, cost))
            blocks += _rules("fixes", found.fixed_rules[:most], len(found.fixed_rules), skill)
            blocks += _rules("does not fix", found.unfixed_rules[:most], len(found.unfixed_rules), skill)
    yield from _titled("LIFT", blocks)


def _rules(label: str, rules: Sequence[str], total: int, skill: SkillReport) -> Iterator[Block]:
    """An id alone tells a reader little, so each comes with one of its messages."""
    sides = (side for result in skill.results for side in (result, result.without_skill) if side)
    messages = {f.rule: f.message for side in sides for run in side.runs for f in run.first_findings}
    for rule in rules:
        yield item(Span(f"{label} ", "dim"), rule, f": {messages[rule]}" if rule in messages else "", depth=1)
    if len(rules) < total:
        yield item(Span(f"{label} {total - len(rules):,} more; see --verbose", "dim"), depth=1)


def variance(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    rows: list[list[Span | str]] = [
        [
            Span(f"{name(skill)}:{result.scenario}", "name"),
            wording.score(result.spread.mean),
            wording.score(result.spread.sd),
            ", ".join(wording.score(run.score) for run in result.runs),
        ]
        for skill in report.skills
        for result in skill.results
        if result.spread and result.spread.unstable
    ]
    yield from _titled("VARIANCE", [table(["Scenario", "Mean", "SD", "Scores"], rows)] if rows else [], "warn")


def gaps(report: Report, verbose: bool) -> Iterator[Block]:
    name = wording.namer(report)
    ranked = sorted(((skill, gap) for skill in report.skills for gap in skill.gaps), key=lambda pair: -pair[1].broken)
    shown = ranked if verbose else ranked[:_GAPS_SHOWN]
    blocks: list[Block] = []
    for skill, gap in shown:
        whose = [Span(name(skill), "name"), Span(" ")] if len(report.skills) > 1 else []
        blocks.append(item(*whose, Span(gap.rule, "warn"), ": ", gap.message))
        blocks.append(item(Span(_gap_facts(gap), "dim"), depth=1))
        if gap.suggestion and verbose:
            blocks += suggestion_blocks(gap.suggestion, gap.criterion is not None, verbose, depth=1)
    if len(shown) < len(ranked):
        blocks.append(item(Span(f"… {len(ranked) - len(shown):,} more with --verbose", "dim")))
    yield from _titled("WHAT THE SKILL FAILS TO TEACH", blocks)


def _gap_facts(gap: Gap) -> str:
    facts = [f"broken in {gap.broken} of {wording.count(gap.answers, 'first answer')}"]
    if gap.mended is not None:
        facts.append(f"feedback mended {gap.mended}")
    if gap.taught is not None:
        facts.append(f"the skill {'mentions' if gap.taught else 'never mentions'} the right form")
    if gap.criterion:
        facts.append(f"criteria: {wording.line_of(gap.criterion)}")
    return "; ".join(facts)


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
    for change in compared.changes:
        if change.verdict == "noise" and change.new_errors and not verbose:
            unsure.append(wording.change_name(change))
        elif verbose or change.verdict in VERDICT_TONES or change.new_errors:
            verdict = Span(change.verdict, VERDICT_TONES.get(change.verdict, "dim"))
            yield item(verdict, " ", Span(wording.change_name(change), "name"), f": {wording.change_size(change)}")
            for label, rules in (("new errors: ", change.new_errors), ("fixed: ", change.fixed_errors)):
                if rules:
                    yield item(Span(label, "dim"), ", ".join(rules), depth=1)
    if unsure:
        yield item(f"new errors that, each by itself, may be chance: {wording.some(unsure, _NAMES_SHOWN)}")
    if compared.known_errors:
        yield item(
            f"{wording.count(compared.known_errors, 'error')} already in the baseline, not held against this run"
        )
    yield from (item(note) for note in compared.notes)


def notes(report: Report, verbose: bool) -> Iterator[Block]:
    pairs = []
    for skill, prefix in _with_prefixes(report):
        pairs += [(prefix.removesuffix(":"), note) for note in skill.notes]
        pairs += [(prefix + (r.file or r.scenario), note) for r in skill.results for note in wording.notes_of(r)]
    yield from _titled("NOTES", _grouped(pairs, verbose))


def errors(report: Report, verbose: bool) -> Iterator[Block]:
    pairs = [
        (prefix + which, message)
        for skill, prefix in _with_prefixes(report)
        for result in skill.results
        for which, message in wording.errors_of(result)
    ]
    yield from _titled(
        f"ERRORS ({len(pairs):,} without a verdict, left out of every score)", _grouped(pairs, verbose), "warn"
    )


def problems(report: Report, verbose: bool) -> Iterator[Block]:
    yield from _titled("UNREADABLE", [item(problem) for problem in report.problems], "bad")


def _with_prefixes(report: Report) -> list[tuple[SkillReport, str]]:
    name = wording.namer(report)
    return [(skill, f"{name(skill)}:" if len(report.skills) > 1 else "") for skill in report.skills]


def _grouped(pairs: Iterable[tuple[str, str]], verbose: bool) -> list[Block]:
    """Each message once, with the names that it applies to."""
    about: dict[str, list[str]] = {}
    for name, message in pairs:
        about.setdefault(message, []).extend([name] if name else [])
    blocks: list[Block] = []
    for message, names in about.items():
        blocks.append(item(message))
        if names:
            blocks.append(item(Span(wording.some(names, None if verbose else _NAMES_SHOWN), "dim"), depth=1))
    return blocks


def _titled(title: str, blocks: Iterable[Block], tone: Tone = "strong") -> list[Block]:
    return [Heading(title, tone), *found] if (found := list(blocks)) else []
