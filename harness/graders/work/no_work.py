"""The findings that make an answer score 0: an echo, no code, a refusal, or code that does no work."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from harness.graders.patterns import is_present
from harness.graders.work.effort import Effort
from harness.graders.work.refusals import declining_words, is_an_echo
from harness.graders.work.tasks import Task
from harness.records.checks import CodeCheck
from harness.records.findings import Finding, Grade
from harness.syntax.languages import language_of_file
from harness.syntax.patterns import Haystack
from harness.syntax.replies.extraction import Extracted
from harness.syntax.replies.fences import has_fences, without_wrapping
from harness.syntax.source import parse

_INDEXES = ("__init__", "index", "mod", "lib", "GlobalUsings")
"""Files that rightly hold imports alone."""


def no_work_findings(reply: str, effort: Effort, lacking: str | None, check: CodeCheck, task: Task) -> list[Finding]:
    """`lacking` is the language that was wanted, if the reply has no code in it."""
    text = without_wrapping(reply)
    if is_an_echo(text, task.prompt, task.request or task.prompt):
        return [_finding("echo", "the answer only repeats the prompt")]
    if lacking:
        return [_finding("no-code", f"the answer holds no {lacking} code")]
    why = "it declines the task" if effort.is_prose and _refuses(text, check, task) else effort.shortfall()
    return [_finding("no-work", f"the answer does no work: {why}")] if why else []


def grade_written(files: Mapping[str, str], prompt: str, findings: Sequence[Finding]) -> Grade:
    """An agent's files, together. Its task may be any small edit, so only stubs and imports alone are no work."""
    if not all(map(language_of_file, files)):
        return Grade()
    sources = [parse(text, language) for path, text in files.items() if (language := language_of_file(path))]
    effort = Effort(Extracted(sources, []), (), Task(prompt=prompt, is_an_edit=True))
    is_an_index = all(PurePath(path).stem in _INDEXES for path in files) and not effort.is_a_stub
    why = None if is_an_index else effort.shortfall()
    found = (_finding("no-work", f"what the agent wrote does no work: {why}"),) if why else ()
    return Grade(findings=found, work=effort.measure(findings))


def _refuses(text: str, check: CodeCheck, task: Task) -> bool:
    """A scenario may want a refusal: its mock is one, or it expects the words that decline."""
    words = None if has_fences(text) else declining_words(text)
    if words is None or (task.mock and task.mock.strip() != text.strip() and declining_words(task.mock)):
        return False
    return not any(is_present(pattern, [Haystack(words)]) for pattern in check.wanted)


def _finding(rule: str, message: str) -> Finding:
    return Finding(severity="error", rule=rule, message=message, kind="pattern")
