"""A run in one screen: a row for each scenario or suite, then each finding once."""

from collections.abc import Iterator, Sequence
from posixpath import basename

from msgspec.structs import replace

from harness.records.findings import Finding
from harness.records.reports import Report, SkillReport
from harness.records.results import Result
from harness.reporters import wording
from harness.reporters.blocks import Block, Code, Heading, Span, item, table
from harness.reporters.details import advice_blocks, headline
from harness.reporters.tally import FindingTally, Occurrence, tally_facts, tally_findings

Row = list[Span | str]
_SCREEN_LINES = 28
"""For rows and findings together. Headings, notes and the verdict take about ten more."""
_FINDING_LINES = 14
_FEWEST_ROWS = 10
_FEWEST_FINDINGS = 5
_MOST_ERRORS = 8
"""For each suite that a model fails. A mock's errors are all listed, since each is a line to mend."""
_MOST_FIXED = 3
_MOST_NAMES = 3


def digest(report: Report, is_cut: bool) -> Iterator[Block]:
    """With `is_cut`, what does not fail the run is shortened to fit a screen."""
    findings = list(finding_sections(report, is_cut))
    most = max(_FEWEST_ROWS, _SCREEN_LINES - _height(findings)) if is_cut else None
    if len(report.skills) == 1:
        yield Heading(wording.namer(report)(report.skills[0]))
        yield from _scenario_table(report.skills[0], most)
    else:
        yield from suite_table(report, most)
    yield from findings


def suite_table(report: Report, most: int | None = None) -> Iterator[Block]:
    name = wording.namer(report)
    header = ["", "Suite", "Passed", "Errored", "Score", "95% interval", "First try", "Lift"]
    rows: list[Row] = [
        [
            wording.STATUS[skill.status],
            Span(name(skill), "name"),
            f"{wording.scenario_counts([skill])['passed']}/{skill.total_scenarios}",
            str(wording.answer_counts([skill])[0] or ""),
            wording.score(skill.avg_score),
            wording.bounds(skill.interval),
            wording.first_try(skill),
            wording.signed(skill.lift.estimate) if skill.lift else "",
        ]
        for skill in report.skills
    ]
    yield from _fitted(header, rows, [skill.avg_score for skill in report.skills], most)


def finding_sections(report: Report, is_cut: bool) -> Iterator[Block]:
    tallies = tally_findings(report)
    if made := [tally for tally in tallies if tally.occurrences]:
        yield Heading("WHAT THE SKILL FAILS TO TEACH" if any(skill.gaps for skill in report.skills) else "FINDINGS")
        yield from finding_list(report, made, is_cut)
    if fixed := [tally for tally in tallies if not tally.occurrences]:
        yield Heading("WHAT THE SKILL FIXES (without → with it)")
        shown = fixed[: _MOST_FIXED if is_cut else None]
        name = wording.prefixer(report)
        for tally in shown:
            counts = f"{tally.broken_without} of {tally.answers_without} → 0 of {tally.answers}"
            rule = Span(f" [{tally.finding.rule}]", "dim")
            yield item(Span(counts, "good"), ": ", tally.finding.message, rule)
            if len(report.skills) > 1 or not is_cut:
                yield item(*_scenario_names(tally.occurrences_without, name, is_cut), depth=1)
        yield from _more(len(fixed) - len(shown), "more")


def finding_list(report: Report, tallies: Sequence[FindingTally], is_cut: bool) -> Iterator[Block]:
    """Each takes two lines, and advice gets the room that remains."""
    needed = sum(tally.fails or tally.is_new for tally in tallies)
    if report.asks_model:
        needed = min(needed, _MOST_ERRORS * max(1, report.failed_skills))
    shown = tallies[: max(needed, _FEWEST_FINDINGS)] if is_cut else tallies
    room = _FINDING_LINES * max(1, report.failed_skills) - 2 * len(shown)
    name = wording.prefixer(report)
    for tally in shown:
        yield headline(tally.finding, "new " if tally.is_new else "")
        facts = tally_facts(tally) if report.asks_model or tally.mended is not None or tally.answers_without else ()
        yield item(*_scenario_names(tally.occurrences, name, is_cut), Span("; ".join(("", *facts)), "dim"), depth=1)
        advice = list(
            advice_blocks(_brief(tally.finding) if is_cut and report.asks_model else tally.finding, False, depth=1)
        )
        room -= _height(advice)
        if room >= 0 or not is_cut or tally is shown[0]:
            yield from advice
    yield from _more(len(tallies) - len(shown), "more")


def _brief(finding: Finding) -> Finding:
    """A long path would wrap, and a skill has one file of criteria."""
    place = finding.criterion
    return replace(finding, criterion=replace(place, file=basename(place.file))) if place else finding


def _scenario_names(occurrences: Sequence[Occurrence], prefix: wording.Namer, is_cut: bool) -> list[Span]:
    first = occurrences[0].finding.source

    def name(each: Occurrence) -> Span:
        finding, source = each.finding, each.finding.source
        place = f" ({wording.place(finding, each.result)})" if source or finding.file else ""
        if source and first and source.file == first.file and each is not occurrences[0]:
            place = f" (line {source.line})"
        target = wording.target(each.skill, each.result, finding.rule)
        return Span(prefix(each.skill) + each.result.scenario + place, "name", target)

    return wording.listed([name(each) for each in occurrences], _MOST_NAMES if is_cut else None)


def _scenario_table(skill: SkillReport, most: int | None) -> Iterator[Block]:
    header = ["", "Scenario", "Score", "Without skill", "Rounds", "First try", "Repeats", "Checks"]
    rows: list[Row] = [
        [
            wording.STATUS[wording.status_of(result)],
            Span(result.scenario + (f" ({result.split})" if result.split else ""), "name"),
            wording.score(result.score),
            wording.score(result.without_skill.score) if result.without_skill else "",
            "" if result.repeats else " → ".join(wording.score(each.score) for each in result.iterations),
            wording.score(result.first_try) if any(run.iterations for run in result.repeats) else "",
            wording.repeats(result) if result.repeats else "",
            _checks(result),
        ]
        for result in skill.results
    ]
    yield from _fitted(header, rows, [result.score for result in skill.results], most)


def _checks(result: Result) -> str:
    if result.trigger:
        return wording.triggering(result.trigger)
    return wording.outcomes(result.outcomes) if result.outcomes else ""


def _fitted(header: list[str], rows: list[Row], scores: list[float | None], most: int | None) -> Iterator[Block]:
    """Too long a table loses the rows that passed, from the highest score down."""
    passed = [index for index, row in enumerate(rows) if row[0] == wording.STATUS["passed"]]
    passed.sort(key=lambda index: (scores[index] or 0, index), reverse=True)
    left_out = set(passed[: len(rows) - most + 1] if most is not None and len(rows) > most else ())
    if rows:
        yield table(header, [row for index, row in enumerate(rows) if index not in left_out], left=2)
    yield from _more(len(left_out), "more that passed")


def _more(number: int, words: str) -> list[Block]:
    return [item(Span(f"… and {number:,} {words}; --verbose lists all", "dim"))] if number else []


def _height(blocks: Sequence[Block]) -> int:
    return sum(block.text.count("\n") + 1 if isinstance(block, Code) else 1 for block in blocks)
