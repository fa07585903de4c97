"""Each distinct finding of a run once, with the answers that have it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.records.findings import Finding
from harness.records.reports import Report, SkillReport
from harness.records.results import Result

_EXPECTED = "expected:"
_RESTATING = ("threshold", "not-converged")
_VARYING = ("off-task", "syntax", *_RESTATING)
"""Their words differ from answer to answer, so a scenario's first stand for its others."""
Key = tuple[str, str]


class Occurrence(Struct, frozen=True):
    """The first time that a scenario has a finding."""

    skill: SkillReport
    result: Result
    finding: Finding


class FindingTally(Struct, kw_only=True):
    """One finding, over all suites of a skill. The counts are of first answers, before any feedback."""

    finding: Finding
    occurrences: list[Occurrence] = []
    """With the skill, in a first answer or a final one."""
    occurrences_without: list[Occurrence] = []
    broken: int = 0
    answers: int = 0
    broken_without: int = 0
    answers_without: int = 0
    mended: int | None = None
    """In how many of the broken answers feedback mended it. None without the Ralph loop."""
    fails: bool = False
    """It is an error in the final answer of a scenario that fails."""
    is_new: bool = False
    """It is an error that the baseline does not hold."""


def tally_findings(report: Report) -> list[FindingTally]:
    """What fails the build comes first, then the most frequent."""
    by_skill: dict[str, list[SkillReport]] = {}
    for skill in report.skills:
        by_skill.setdefault(skill.skill_name, []).append(skill)
    found = [tally for suites in by_skill.values() for tally in _tally_skill(suites)]
    changes = report.comparison.changes if report.comparison else ()
    new = {(change.skill_name, change.scenario, rule) for change in changes for rule in change.new_errors}
    for tally in found:
        tally.is_new = any((o.skill.skill_name, o.result.scenario, o.finding.rule) in new for o in tally.occurrences)
    return sorted(found, key=_rank)


def told(findings: Sequence[Finding]) -> list[Finding]:
    """Without those that only restate others. An off-task error names the missing patterns itself."""
    if any(f.severity == "error" and f.rule not in _RESTATING for f in findings):
        findings = [finding for finding in findings if finding.rule not in _RESTATING]
    missing = ", ".join(f.rule.removeprefix(_EXPECTED) for f in findings if f.rule.startswith(_EXPECTED))
    if not missing or not any(finding.rule == "off-task" for finding in findings):
        return list(findings)
    kept = (finding for finding in findings if not finding.rule.startswith(_EXPECTED))
    return [replace(f, message=f"{f.message}: {missing}") if f.rule == "off-task" else f for f in kept]


def tally_facts(tally: FindingTally) -> Iterator[str]:
    broken = f"{tally.broken} of {tally.answers}"
    if tally.answers_without and (tally.broken or tally.broken_without):
        yield f"without → with the skill: {tally.broken_without} of {tally.answers_without} → {broken}"
    elif tally.broken and tally.answers > 1:
        yield f"in {broken} {'answers' if tally.mended is None else 'first answers'}"
    if tally.mended is not None:
        yield f"feedback mended {tally.mended}"
    if tally.finding.taught is False and tally.occurrences:
        yield "the skill never mentions the right form"


def _rank(tally: FindingTally) -> tuple[bool, bool, bool, int, int]:
    is_error = tally.finding.severity == "error"
    return not tally.is_new, not tally.fails, not is_error, -tally.broken, -tally.broken_without


def _tally_skill(suites: Sequence[SkillReport]) -> list[FindingTally]:
    tallies: dict[Key, FindingTally] = {}
    results = [(skill, result) for skill in suites for result in skill.results]
    for skill, result in results:
        _add_scenario(tallies, skill, result)
    answers = sum(len(_scored(result)) for _, result in results)
    answers_without = sum(len(_scored(result.without_skill)) for _, result in results)
    # A mistake that only lies hidden behind another, as in an off-task answer, is not fixed.
    fixed = {rule for skill in suites if skill.lift for rule in skill.lift.fixed_rules}
    kept = [tally for tally in tallies.values() if tally.occurrences or tally.finding.rule in fixed]
    for tally in kept:
        tally.answers, tally.answers_without = answers, answers_without
        tally.finding = tally.occurrences[0].finding if tally.occurrences else tally.finding
    return kept


def _add_scenario(tallies: dict[Key, FindingTally], skill: SkillReport, result: Result) -> None:
    first_words: dict[str, str] = {}

    def distinct(findings: Sequence[Finding]) -> dict[Key, Finding]:
        found: dict[Key, Finding] = {}
        for each in told(findings):
            if each.severity != "info":
                words = first_words.setdefault(each.rule, each.message) if each.rule in _VARYING else each.message
                found.setdefault((each.rule, words), each)
                tallies.setdefault((each.rule, words), FindingTally(finding=each))
        return found

    for run in _scored(result):
        final, first = distinct(run.findings), distinct(run.first_findings)
        for key, finding in (first | final).items():
            tally = tallies[key]
            _note(tally.occurrences, Occurrence(skill, result, finding))
            tally.broken += key in first
            tally.fails |= key in final and finding.severity == "error" and not result.passed
            if run.iterations and key in first:
                tally.mended = (tally.mended or 0) + all(each.rule != finding.rule for each in run.findings)
    for run in _scored(result.without_skill):
        for key, finding in distinct(run.first_findings).items():
            _note(tallies[key].occurrences_without, Occurrence(skill, result, finding))
            tallies[key].broken_without += 1


def _scored(result: Result | None) -> list[Result]:
    return [run for run in result.runs if run.score is not None] if result else []


def _note(occurrences: list[Occurrence], new: Occurrence) -> None:
    if not occurrences or occurrences[-1].result is not new.result:
        occurrences.append(new)
