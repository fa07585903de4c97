"""Lints skills, one result for each."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.authoring.lint.criteria import criteria_findings, lost_rules, rule_entries
from harness.authoring.lint.notes import note, with_source_text
from harness.authoring.lint.placeholders import placeholder_findings
from harness.authoring.lint.skill_files import skill_findings
from harness.authoring.lint.stale import command_grades, stale_code
from harness.authoring.lint.suites import suite_findings
from harness.errors import HarnessError, NoVerdict
from harness.formats.discovery import discover
from harness.formats.repository import Repository
from harness.formats.selection import check_skill_names, read_suites
from harness.graders import scoring
from harness.io.workers import in_processes
from harness.mining.cache import criteria_at
from harness.records.attempts import Errored, LintReport
from harness.records.cases import SuiteFile
from harness.records.findings import Finding, Grade, Location
from harness.records.flatten import flatten_verdict
from harness.records.reports import Report, RuleEntry, RunInfo, SkillReport, SuiteInfo
from harness.run.totals import summarise_run, summarise_suite
from harness.sdk.service import ApiMode, SkillApis


def lint(
    repository: Repository,
    names: Sequence[str] = (),
    earlier: Report | None = None,
    mode: ApiMode = "pinned",
    check_command: str | None = None,
) -> Report:
    """No names means every skill. Against an `earlier` lint report, a lost or demoted rule is an error."""
    suites: dict[str, list[SuiteFile]] = {}
    found = discover(repository)
    for file in found.suites:
        suites.setdefault(file.skill_name, []).append(file)
    rules_before = {skill.skill_name: skill.rules for skill in earlier.skills} if earlier else {}
    known = {*repository.skills, *suites, *repository.skills_with_criteria(), *rules_before}
    check_skill_names(names, known, repository)
    apis = SkillApis(mode=mode, command=check_command)
    tested = {*suites, *(each.skill_name for each in found.skipped)}

    def lint_skill(name: str) -> LintReport:
        own = list(_about_its_tests(name, suites.get(name, []), name in tested, repository))
        return _lint_skill(name, suites.get(name, []), rules_before.get(name, ()), repository, apis, own)

    linted = in_processes(lint_skill, names or sorted(known))
    unrun = read_suites(
        (), repository, [each for each in found.skipped if not names or each.skill_name in (*names, None)]
    )
    problems = tuple(dict.fromkeys((*(problem for each in linted for problem in each.problems), *unrun.problems)))
    info = RunInfo(mode="lint", single=len(names) == 1, problems=problems, skipped=unrun.skipped)
    return summarise_run(info, list(map(_totalled, linted)))


def nothing_to_lint(why: str) -> Report:
    return replace(summarise_run(RunInfo(mode="lint"), []), empty=why)


def _about_its_tests(
    name: str, files: Sequence[SuiteFile], is_tested: bool, repository: Repository
) -> Iterator[Finding]:
    skill, criteria = repository.skills.get(name), repository.criteria_of(name)
    if skill and not is_tested:
        place = Location(repository.relative(skill.file), 1)
        yield note("warning", "no-suite", place, f"`{name}` has no suite", f"Draft one: harness init {name}")
    drafted = [file.path for file in files if file.format == "scenarios"]
    drafted += [repository.root / criteria.file] if criteria else []
    yield from placeholder_findings([*([skill.file] if skill else []), *drafted], repository)


def _totalled(linted: LintReport) -> SkillReport:
    name = linted.skill_name
    totals = summarise_suite(SuiteInfo(skill_name=name), [flatten_verdict(name, name, linted.verdict)])
    return replace(totals, rules=linted.rules, packages=linted.packages)


def _lint_skill(
    name: str,
    files: Sequence[SuiteFile],
    rules_before: Sequence[RuleEntry],
    repository: Repository,
    apis: SkillApis,
    findings: list[Finding],
) -> LintReport:
    selected = read_suites(files, repository)
    problems = list(selected.problems)
    rules: list[RuleEntry] = []
    stale = Grade()
    packages: tuple[str, ...] = ()
    try:
        location = repository.criteria_of(name)
        criteria = criteria_at(repository.root, location, repository.skills.get(name)) if location else None
        if criteria:
            rules = rule_entries(criteria)
            findings += criteria_findings(criteria)
        findings += lost_rules(rules_before, rules)
        api = apis.of(repository.root, name, repository.skills.get(name), "pinned")
        stale = stale_code(repository.skills.get(name), criteria, api, repository)
        stale = scoring.joined([stale, *command_grades(repository.skills.get(name), api, repository)])
        findings += stale.findings
        for suite in selected.suites:
            findings += suite_findings(suite, criteria, apis)
        if skill := repository.skills.get(name):
            # Nobody should teach what a stale rule asks for.
            stale_rules = {finding.source for finding in stale.findings if finding.rule == "stale-rule"}
            findings += (f for f in skill_findings(skill, criteria, repository) if f.source not in stale_rules)
        findings = with_source_text(findings, repository.root)
        stale, packages = replace(stale, notes=tuple(api.notes)), api.packages
    except NoVerdict as error:
        return LintReport(name, Errored(str(error)), tuple(rules), tuple(problems))
    except HarnessError as error:
        problems.append(str(error))
    return LintReport(
        name,
        scoring.score_by_points([replace(stale, findings=tuple(findings))]),
        tuple(rules),
        tuple(problems),
        packages,
    )
