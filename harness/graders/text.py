"""Exact assertions on an answer and on the files of an agent's project."""

from collections.abc import Mapping

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.io.strings import matches_glob
from harness.limits import REGEX_SECONDS
from harness.records.answers import BINARY
from harness.records.checks import TextAssertion, TextCheck
from harness.records.findings import Grade, Outcome
from harness.syntax.patterns import compile_regex

_SHOWN_CHARACTERS = 80


def grade(check: TextCheck, evidence: Evidence) -> Grade:
    answer, text = evidence.answer, evidence.answer.text
    if check.with_written_files and answer.project:
        text = "\n".join((text, *answer.project.written_files.values()))
    said = {"the answer": text}
    return Grade(outcomes=tuple(_outcome(a, _files(a, evidence) if a.path else said) for a in check.assertions))


def search(pattern: str, text: str) -> str | None:
    """What the regex first matches, which may be empty."""
    compiled = compile_regex(pattern, multiline=False)
    if isinstance(compiled, str):
        raise NoVerdict(f"{pattern!r} is not a valid regex: {compiled}")
    try:
        found = compiled.search(text, timeout=REGEX_SECONDS)
    except TimeoutError:
        raise NoVerdict(f"the regex {pattern!r} ran past its limit of {REGEX_SECONDS:g} s") from None
    return found[0] if found else None


def _files(assertion: TextAssertion, evidence: Evidence) -> dict[str, str]:
    glob = assertion.path or ""
    files = {
        path: text
        for path, text in evidence.require_project().files.items()
        if path == glob or matches_glob(glob, path) or (not assertion.patterns and path.startswith(f"{glob}/"))
    }
    if assertion.patterns and files.get(glob) == BINARY:
        raise NoVerdict(f"{glob} is not UTF-8 text, so its content cannot be checked")
    return files


def _outcome(assertion: TextAssertion, texts: Mapping[str, str]) -> Outcome:
    found = next(filter(None, (_found(assertion, where, text) for where, text in texts.items())), None)
    if assertion.negated:
        flaw = found
    elif found:
        flaw = None
    else:
        flaw = "not found" if texts else "there is no such file"
    return Outcome.unless(assertion.label, flaw, assertion.weight)


def _found(assertion: TextAssertion, where: str, text: str) -> str | None:
    if not assertion.patterns:
        return f"found {where}"
    hits = [hit for pattern in assertion.patterns if (hit := search(pattern, text)) is not None]
    enough = len(hits) == len(assertion.patterns) if assertion.needs_all else bool(hits)
    return f"found {hits[0][:_SHOWN_CHARACTERS]!r} in {where}" if enough else None
