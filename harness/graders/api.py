"""The verdict of the SDK as released on some code."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from harness.errors import HarnessError
from harness.io.text import normalise
from harness.records.findings import Finding, Grade
from harness.rules.criteria import Criteria
from harness.rules.ignores import Ignores
from harness.sdk.interfaces import CodeBlock, CodeBlocks
from harness.sdk.service import SkillApi
from harness.syntax.languages import language_of_file, languages_named
from harness.syntax.replies.extraction import extract
from harness.syntax.source import Source, parse


def with_api(
    grade: Grade, sources: Sequence[Source], criteria: Criteria | None, api: SkillApi | None, honour_ignores: bool
) -> Grade:
    """Adds what the SDK lacks, and lets it overrule the criteria. Raises NoVerdict where a pinned SDK cannot be had."""
    if api is None:
        return grade
    results = [api.check(program) for program in programs_of(sources)]
    findings = [finding for result in results for finding in result.findings]
    if honour_ignores and findings:
        ignores = [Ignores(source) for source in sources]
        findings = [f for f in findings if not any(each.cover(f.rule, f.line or 0) for each in ignores)]
    is_checked = any(result.skipped is None for result in results)
    if is_checked and criteria and any(finding.kind == "criteria" for finding in grade.findings):
        from harness.graders.staleness import without_stale_advice

        grade = without_stale_advice(grade, criteria, api)
    return replace(
        grade,
        findings=(*grade.findings, *once_for_each_name(findings)),
        api_checked=is_checked,
        api_skipped=None if is_checked or not results else results[0].skipped,
    )


def programs_of(sources: Iterable[Source]) -> list[CodeBlocks]:
    """One for each family of languages. A source stands at its lines in the reply, after blank ones."""
    programs: dict[str, list[CodeBlock]] = {}
    for source in sources:
        if not source.error and (code := source.text.lstrip("\n")):
            block = CodeBlock(code, source.language.name, len(source.text) - len(code) + 1)
            programs.setdefault(source.language.family, []).append(block)
    return [tuple(sorted(blocks, key=lambda block: block.line)) for blocks in programs.values()]


def programs_of_reply(reply: str, criteria: Criteria | None, api: SkillApi) -> list[CodeBlocks]:
    likely = languages_named(*(criteria.languages if criteria else ()), *api.families)
    return programs_of(extract(normalise(reply), likely).sources)


def check_files_ahead(files: Iterable[tuple[str, str]], api: SkillApi) -> None:
    """Lets files, each a name and its text, share a run of the checker."""
    programs: list[CodeBlocks] = []
    for name, text in files if api.is_on else ():
        if (language := language_of_file(name)) and language.family in api.families:
            with suppress(HarnessError):  # Its own verdict will say so.
                programs += programs_of([parse(normalise(text), language)])
    api.check_ahead(programs)


def once_for_each_name(findings: Iterable[Finding]) -> list[Finding]:
    """At its first line. A name that is an error somewhere is not also a warning."""
    first: dict[object, Finding] = {}
    for finding in sorted(findings, key=lambda finding: (finding.severity != "error", finding.line or 0)):
        first.setdefault(finding.rule, finding)
    return sorted(first.values(), key=lambda finding: finding.line or 0)
