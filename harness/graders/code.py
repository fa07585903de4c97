"""The verdict on code: its syntax, the skill's criteria, and the scenario's patterns."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from harness.graders.api import with_api
from harness.graders.check_command import grade_extracted
from harness.graders.compiling import compile_findings, syntax_findings
from harness.graders.evidence import Evidence
from harness.graders.patterns import forbidden_findings, haystacks_of, is_present, missing_findings
from harness.graders.scoring import joined
from harness.graders.work.activity import without_imports
from harness.graders.work.effort import Effort
from harness.graders.work.no_work import no_work_findings
from harness.graders.work.tasks import NO_TASK, Task
from harness.io.text import normalise
from harness.mining.cache import criteria_of
from harness.records.checks import CodeCheck
from harness.records.findings import Finding, Grade
from harness.rules.criteria import Criteria
from harness.rules.matching import match
from harness.rules.words import words_of
from harness.sdk.service import SkillApi
from harness.syntax.languages import Language, language_named, language_of_file, languages_named
from harness.syntax.patterns import Haystack
from harness.syntax.replies.extraction import Extracted, extract, snippets_of_document
from harness.syntax.replies.fences import Piece, without_wrapping
from harness.syntax.replies.reasoning import require_an_answer
from harness.syntax.replies.recognition import PROSE
from harness.syntax.shapes import OTHER_LANGUAGES, Code, OtherSource, family_named, family_of_file
from harness.syntax.source import Source, one_time_limit, parse

_DOCUMENTS = {"markdown", "md", "prose", "diff", "patch", PROSE}
_TODO = re.compile(r"(?:#|//) *(?:TODO|FIXME)\b(.*)")


def grade(check: CodeCheck, evidence: Evidence) -> Grade:
    mocks, request = evidence.case.mock_answers, evidence.request
    mock = next((answer.text for answer in reversed(mocks) if answer.text.strip()), None)
    task = Task(prompt=evidence.case.prompt, request=f"{request.system}\n{request.prompt}", mock=mock)
    criteria = criteria_of(evidence.suite)
    result = grade_reply(evidence.answer.text, criteria, check, task, evidence.api)
    if criteria and evidence.options.judge_unenforced:
        from harness.graders.judged.unenforced import judge_unenforced

        result = joined([result, judge_unenforced(criteria, evidence, {None: evidence.answer.text})])
    return result


def grade_reply(
    reply: str, criteria: Criteria | None, check: CodeCheck, task: Task = NO_TASK, api: SkillApi | None = None
) -> Grade:
    if not (api and api.is_on):
        return _grade_reply(reply, criteria, check, task, api)
    from harness.graders.stale_patterns import StalePatterns

    stale = StalePatterns(criteria, task.mock, api)
    check, notices = stale.removed(check, normalise(reply))
    result = _grade_reply(reply, criteria, check, task, api)
    return replace(result, findings=(*stale.doubted(result.findings, check, task.prompt), *notices))


@one_time_limit()
def _grade_reply(reply: str, criteria: Criteria | None, check: CodeCheck, task: Task, api: SkillApi | None) -> Grade:
    mock = task.mock
    task = replace(task, examples=[each.code for each in criteria.examples if each.correct] if criteria else ())
    reply = normalise(reply)
    require_an_answer(reply)
    wanted = check.language.strip().lower() if check.language else None
    likely = languages_named(wanted, *criteria.languages) if criteria else languages_named(wanted)
    of_mock = None
    if not wanted and mock is not None:
        wanted, of_mock = _kind_of(mock, likely, check, task)
    if wanted in _DOCUMENTS or (wanted is None and _is_a_document_skill(criteria)):
        text = without_wrapping(reply)
        extracted, haystacks = Extracted(snippets_of_document(text), []), [Haystack(text)]
        broken = syntax_findings(extracted.sources)
        effort = Effort(Extracted([], [Piece(PROSE, text, 1)]), check.wanted, task)
    else:
        is_code = bool(language_named(wanted) if wanted else likely)
        likely = languages_named(wanted, *(each.name for each in likely)) if is_code else []
        extracted = of_mock if of_mock and reply == mock else extract(reply, likely, expects_code=is_code)
        if wanted and not is_code and "```" not in reply and any(source.error for source in extracted.sources):
            extracted = Extracted([], [*extracted.others, Piece(wanted, reply, 1)])
        haystacks = haystacks_of(extracted)
        effort = Effort(extracted, check.wanted, task, _effort_of_mock(reply, of_mock, likely, check, task))
        broken = compile_findings(extracted.sources, criteria, reply)
    result = _grade_sources([*extracted.sources, *_other_code(extracted, wanted, criteria)], criteria, broken)
    result = with_api(result, extracted.sources, criteria, api, honour_ignores=False)
    if wanted not in _DOCUMENTS:
        result = joined([result, grade_extracted(extracted, wanted, api)])
    lacking = _lacking_code(wanted, likely, extracted, haystacks, criteria)
    findings = [*result.findings, *forbidden_findings(check, haystacks)]
    result = replace(result, work=effort.measure(findings))
    findings += missing_findings(_with_dodged_patterns_required(check, extracted), effort.missing)
    findings += no_work_findings(reply, effort, lacking, check, task)
    language = wanted if wanted in _DOCUMENTS else extracted.language
    notes = () if extracted.sources else (f"Syntax was not checked: the answer is {language}.",)
    return replace(result, findings=tuple(findings), language=language, notes=(*result.notes, *notes))


def grade_file(
    criteria: Criteria | None,
    name: str,
    text: str,
    language: Language | None = None,
    honour_ignores: bool = False,
    api: SkillApi | None = None,
) -> Grade:
    """A source file as it stands. One in a language that is not judged gives no findings, and says so."""
    language = language or language_of_file(name)
    if language is None and criteria and criteria.judges(family := family_of_file(name)):
        result = _grade_sources([OtherSource(normalise(text), family)], criteria, [], honour_ignores, name)
        return replace(result, findings=tuple(replace(f, file=name) for f in result.findings), language=family)
    if language is None:
        return Grade(syntax_checked=False, notes=(f"{name} was not checked: its language is not one that is judged.",))
    sources = [parse(normalise(text), language)]
    result = _grade_sources(sources, criteria, compile_findings(sources, criteria, None), honour_ignores, name)
    result = with_api(result, sources, criteria, api, honour_ignores)
    return replace(result, findings=tuple(replace(f, file=name) for f in result.findings), language=language.name)


def _grade_sources(
    sources: Sequence[Code],
    criteria: Criteria | None,
    broken: list[Finding],
    honour_ignores: bool = False,
    path: str = "",
) -> Grade:
    result = match(criteria, sources, honour_ignores=honour_ignores, path=path) if criteria and sources else Grade()
    return replace(
        result,
        findings=(*broken, *result.findings),
        syntax_checked=any(isinstance(source, Source) for source in sources),
    )


def _other_code(extracted: Extracted, wanted: str | None, criteria: Criteria | None) -> list[OtherSource]:
    """The pieces in languages that only written rules judge. An untagged one is taken to be what was asked for."""
    families = {rule.family for rule in criteria.rules} & OTHER_LANGUAGES.keys() if criteria else set()
    usual = family_named(wanted or "") or (min(families) if len(families) == 1 else "")
    is_bare = len(extracted.others) == 1 and not extracted.sources
    sources = []
    for piece in extracted.others:
        family = family_named(piece.language) or (usual if is_bare else "")
        if family in families:
            sources.append(OtherSource("\n" * (piece.line - 1) + piece.text, family))
    return sources


def _effort_of_mock(
    reply: str, of_mock: Extracted | None, likely: Sequence[Language], check: CodeCheck, task: Task
) -> Effort | None:
    """The mock's effort, to compare the reply's with. None where the reply is the mock."""
    if task.mock is None or task.mock.strip() == reply.strip():
        return None
    return Effort(of_mock or extract(task.mock, likely), check.wanted, task)


def _with_dodged_patterns_required(check: CodeCheck, extracted: Extracted) -> CodeCheck:
    """A call that is left as a TODO, or made only in code labelled as wrong, is known to be part of the task."""
    bodies = [Haystack(without_imports(each.text)) for each in extracted.set_aside]
    put_off = {word for source in extracted.sources for note in _TODO.findall(source.text) for word in words_of(note)}
    dodged = [
        pattern
        for pattern in check.expected
        if is_present(pattern, bodies)
        or (pattern.text.endswith("(") and put_off.intersection(words_of(pattern.text)[:1]))
    ]
    return replace(check, required=(*check.required, *dodged))


def _kind_of(mock: str, likely: Sequence[Language], check: CodeCheck, task: Task) -> tuple[str, Extracted]:
    """A mock with code in it is still a document if it opens like one and its prose holds an expected pattern."""
    extracted = extract(mock, likely)
    if "```" in mock and mock.lstrip().startswith(("#", "---")):
        code, whole = haystacks_of(extracted), [Haystack(mock)]
        if any(is_present(pattern, whole) and not is_present(pattern, code) for pattern in check.wanted):
            return "markdown", extracted
    if extracted.language in _DOCUMENTS and likely and task.wants_code(check.wanted) and not _has_sections(mock):
        return likely[0].name, extracted
    return extracted.language, extracted


def _has_sections(document: str) -> bool:
    return re.search(r"(?m)^(?:#{2,6} |---$|\|.*\|$)", document) is not None


def _is_a_document_skill(criteria: Criteria | None) -> bool:
    tags = Counter(example.tag for example in criteria.examples) if criteria else Counter()
    return bool(tags) and tags.most_common(1)[0][0] in ("markdown", "md")


def _lacking_code(
    wanted: str | None, likely: list[Language], found: Extracted, haystacks: list[Haystack], criteria: Criteria | None
) -> str | None:
    """The expected language, if the answer has no code in it. Criteria alone cannot rule out YAML."""
    written = {
        s.language.family for s, haystack in zip(found.sources, haystacks, strict=False) if haystack.code.strip()
    }
    if wanted:
        language = language_named(wanted)
        return wanted if language and language.family not in written else None
    if written:
        return None
    is_prose = found.sources or found.language in (*_DOCUMENTS, "shell")
    return likely[0].name if likely and is_prose and not _is_a_document_skill(criteria) else None
