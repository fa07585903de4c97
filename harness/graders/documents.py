"""The API check of a Markdown file, whose code blocks continue one another."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from harness.io.skills import reference_files, skill_md
from harness.io.text import read_text
from harness.records.cases import Skill
from harness.records.findings import Finding
from harness.rules.examples import Example, find_examples
from harness.rules.ignores import Ignores
from harness.sdk.interfaces import Checked, CodeBlock, CodeBlocks
from harness.sdk.service import SkillApi
from harness.syntax.languages import language_named
from harness.syntax.replies.extraction import filled_in, typed_in
from harness.syntax.replies.recognition import recognise
from harness.syntax.source import Source, parse

_NOTEBOOK_COMMAND = r"(?m)^[!%]%?[a-z].*"


class ExampleCode:
    """The examples that parse, as programs. Those of `context` come first to define names, and get no findings."""

    def __init__(self, examples: Iterable[Example], context: Sequence[Example] = ()) -> None:
        self._examples = list(examples)
        self._shift = max((each.line + each.code.count("\n") + 1 for each in context), default=0)
        own = _by_family(self._examples, self._shift)
        earlier = _by_family(context, 0) if own else {}
        self.programs: list[CodeBlocks] = [(*earlier.get(family, ()), *blocks) for family, blocks in own.items()]

    def check(self, api: SkillApi) -> list[Checked]:
        """One result for each family of languages, with findings at their lines in the file."""
        return [replace(each, findings=self._own(each.findings)) for each in map(api.check, self.programs)]

    def findings(self, api: SkillApi) -> list[Finding]:
        return [finding for result in self.check(api) for finding in result.findings]

    def _own(self, findings: Iterable[Finding]) -> tuple[Finding, ...]:
        placed = (replace(f, line=f.line - self._shift) for f in findings if f.line and f.line > self._shift)
        return tuple(finding for finding in placed if not self._is_ignored(finding))

    def _is_ignored(self, finding: Finding) -> bool:
        if finding.api and "___" in finding.api.name:  # A placeholder, as in `client.<method>()`.
            return True
        example = example_at(self._examples, finding.line or 0)
        if not (example and "harness:" in example.code.lower() and (source := as_code(example))):
            return False
        return Ignores(source).cover(finding.rule, (finding.line or 0) - example.line + 1)


def skill_code(skill: Skill) -> dict[Path, ExampleCode]:
    """By file. A reference goes on from SKILL.md. Blocks that the skill marks as wrong are left out."""
    main = taught_examples(skill_md(skill), skill.file.name)
    references = (skill.folder / file for file in reference_files(skill))
    return {skill.file: ExampleCode(main)} | {
        path: ExampleCode(taught_examples(read_text(path), str(path)), main) for path in references
    }


def taught_examples(markdown: str, name: str) -> list[Example]:
    return [example for example in find_examples(markdown, name) if example.correct]


def example_at(examples: Iterable[Example], line: int) -> Example | None:
    return max((each for each in examples if each.line <= line), key=lambda each: each.line, default=None)


def as_code(example: Example) -> Source | None:
    """What a reader would run of it, on the same lines. None where that does not parse."""
    language, text = example.language, example.code
    if text.lstrip().startswith(">>> ") and example.tag in ("", "pycon"):
        language = language_named("python")
    elif not (language or example.tag) and "import " in text and isinstance(found := recognise(text, ()), Source):
        language = found.language
    if not (language and text.strip()):
        return None
    if language.family == "python":
        text = typed_in(text) if re.search(r"(?m)^>>> ", text) else re.sub(_NOTEBOOK_COMMAND, "", text)
    sources = (parse(each, language) for each in (text, filled_in(text)))
    return next((source for source in sources if not source.error), None)


def _by_family(examples: Iterable[Example], shift: int) -> dict[str, list[CodeBlock]]:
    blocks: dict[str, list[CodeBlock]] = {}
    for example in examples:
        if source := as_code(example):
            block = CodeBlock(source.text, source.language.name, example.line + shift)
            blocks.setdefault(source.language.family, []).append(block)
    return blocks
