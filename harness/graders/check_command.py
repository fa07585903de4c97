"""Chooses the code that `--check-cmd` gets. The command is for one language, so it gets only the main one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from harness.records.findings import Grade
from harness.rules.examples import Example
from harness.rules.ignores import Ignores
from harness.sdk.interfaces import CodeBlock
from harness.sdk.service import SkillApi
from harness.syntax.languages import language_named
from harness.syntax.replies.extraction import Extracted
from harness.syntax.replies.recognition import PROSE
from harness.syntax.shapes import OtherSource, family_named, family_of_file
from harness.syntax.source import parse

_NOT_CODE = {"", PROSE, "text", "txt", "markdown", "md", "diff", "patch", "console", "output", "mermaid"}
_BESIDE_CODE = {"bash", "powershell", "json", "yaml", "toml", "xml", "ini", "env", "dockerfile", "mod", "lock", "sum"}


def family_of_tag(tag: str) -> str:
    """The language family of a fence's tag or a file's suffix. An unknown one is its own family."""
    return family_named(tag) or tag


def family_of_name(file: str) -> str:
    return family_of_file(file) or _suffix_of(file)


def main_family(blocks: Iterable[CodeBlock]) -> str | None:
    """The family with the most code. Shell commands and settings count only where there is nothing else."""
    sizes: Counter[str] = Counter()
    for block in blocks:
        sizes[family_of_tag(block.language)] += len(block.text)
    return max(sorted(sizes.keys() - _NOT_CODE), key=lambda each: (each not in _BESIDE_CODE, sizes[each]), default=None)


def blocks_of_examples(examples: Iterable[Example]) -> list[CodeBlock]:
    return [CodeBlock(each.code, each.language.name if each.language else each.tag, each.line) for each in examples]


def grade_blocks(blocks: Sequence[CodeBlock], api: SkillApi | None) -> Grade:
    """The blocks go into one file. Raises NoVerdict."""
    if not (api and api.command and blocks):
        return Grade()
    return Grade(findings=api.command.check(tuple(blocks)), api_checked=True)


def grade_authored(block: CodeBlock, api: SkillApi) -> Grade:
    """Code that a person wrote, whose `harness: ignore` comments count."""
    grade = grade_blocks([block], api)
    language = language_named(block.language)
    ignores = Ignores(
        parse(block.text, language) if language else OtherSource(block.text, family_of_tag(block.language))
    )
    kept = (each for each in grade.findings if not ignores.cover(each.rule, (each.line or 0) - block.line + 1))
    return replace(grade, findings=tuple(kept))


def grade_extracted(extracted: Extracted, wanted: str | None, api: SkillApi | None) -> Grade:
    """`wanted` is the language that the scenario asks for, which a lone block without a known tag is taken to be."""
    if not (api and api.command):
        return Grade()
    blocks = [CodeBlock(piece.text, piece.language, piece.line) for piece in extracted.others]
    for source in extracted.sources:
        code = source.text.lstrip("\n")
        blocks.append(CodeBlock(code, source.language.name, len(source.text) - len(code) + 1))
    family = family_of_tag(wanted) if wanted else main_family(blocks)
    chosen = [block for block in blocks if family_of_tag(block.language) == family and block.text.strip()]
    if wanted and not chosen and len(blocks) == 1:
        chosen = [CodeBlock(blocks[0].text, wanted, blocks[0].line)]
    return grade_blocks(sorted(chosen, key=lambda block: block.line), api)


def grade_files(files: dict[str, str], api: SkillApi | None) -> dict[str, Grade]:
    """A grade for each file that is in the main language of `files`."""
    blocks = {name: CodeBlock(text, _suffix_of(name)) for name, text in files.items()}
    family = main_family(blocks.values()) if api and api.command else None
    return {name: grade_blocks([block], api) for name, block in blocks.items() if family_of_name(name) == family}


def _suffix_of(file: str) -> str:
    return PurePath(file).suffix.lower().removeprefix(".")
