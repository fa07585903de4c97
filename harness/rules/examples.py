"""Finds the ✅ and ❌ examples of a Markdown file, with what the author says about each."""

import re
from collections.abc import Iterator

from msgspec import Struct

from harness.errors import UnreadableFile
from harness.syntax.languages import Language, language_named
from harness.syntax.markdown import MarkdownHeading, Prose
from harness.syntax.marked_blocks import MarkedBlock, marked_sections
from harness.syntax.marked_lines import marked_pieces, marks_within
from harness.syntax.marks import COMMENT_OPENINGS, mark_of_heading, mark_of_label, without_mark
from harness.syntax.shapes import family_named

_DIRECTIVE = r"(?is)<!--\s*harness\s*:(.*?)-->"


class Directive(Struct, frozen=True):
    """The text of a `<!-- harness: … -->` comment."""

    text: str
    line: int


class Example(Struct, frozen=True, kw_only=True):
    correct: bool
    code: str
    language: Language | None
    """None for code that cannot be parsed here, such as YAML."""
    tag: str = ""
    """As written after the fence, in lower case."""
    section: str
    """The nearest heading, without its mark."""
    explanation: str
    """The author's words on it: its opening comment, or else its heading."""
    line: int
    """Of its first line of code."""
    marked: bool = True
    """False for code with no mark, which is taken as correct but earns no points; and for `is_unclear` code."""
    topic: str = ""
    """The chapter that it is in. A heading that only marks it is none."""
    title: str = ""
    """That of the file."""
    background: str = ""
    """The headings above it and the paragraphs around it, which may say more than its own words do."""
    advice: str = ""
    """A paragraph after it that says what to do instead."""
    directives: tuple[Directive, ...] = ()

    @property
    def family(self) -> str:
        """Of the languages whose code its rules judge. Empty if no rule can."""
        return self.language.family if self.language else family_named(self.tag)

    @property
    def is_unclear(self) -> bool:
        """The words around it may mean that it is wrong. It serves neither as a ❌ nor as a ✅ example."""
        return not self.correct and not self.marked


def find_examples(text: str, file: str) -> list[Example]:
    examples: list[Example] = []
    for section in marked_sections(text):
        for marked in section.blocks:
            directives = _directives(marked.before)
            found = list(_examples_in(marked, section.headings, directives))
            if all(example.correct for example in found):
                _refuse_unused(directives, file)
            examples += found
        _refuse_unused(_directives(section.rest), file)
    return examples


def _refuse_unused(directives: tuple[Directive, ...], file: str) -> None:
    if directives:
        cause = f"`harness: {directives[0].text}` applies to nothing; put it between a ❌ heading and its code block"
        raise UnreadableFile(file, cause, directives[0].line)


def _directives(paragraphs: list[Prose]) -> tuple[Directive, ...]:
    return tuple(
        Directive(found[1].strip(), prose.line + prose.text.count("\n", 0, found.start()))
        for prose in paragraphs
        if "<!--" in prose.text
        for found in re.finditer(_DIRECTIVE, prose.text)
    )


def _examples_in(
    marked: MarkedBlock, headings: list[MarkdownHeading], directives: tuple[Directive, ...]
) -> Iterator[Example]:
    block = marked.block
    # To give a block a rule, or to switch its rule off, is to say that it is wrong.
    verdict = "wrong" if directives and marked.verdict == "unclear" else marked.verdict
    afterword_mark = mark_of_label(marked.after.partition("\n")[0])
    paragraphs = [re.sub(_DIRECTIVE, "", prose.text).strip() for prose in marked.before[-2:]]
    around = [*(heading.text for heading in headings[-2:] if heading.level > 1), *paragraphs]
    section = next(filter(None, (without_mark(heading.text) for heading in reversed(headings))), "")
    chapters = [heading for heading in headings if heading.level > 1] or headings
    is_topic = len(chapters) > 1 or (chapters and mark_of_heading(chapters[0].text) not in ("wrong", "right", "group"))
    for offset, lines, is_right in marked_pieces(block.code, {"wrong": False, "right": True}.get(verdict)):
        opening, code = lines[0].strip(), "\n".join(lines).rstrip() + "\n"
        comment = without_mark(opening.lstrip("#/*{ ").rstrip("*/} ")) if opening.startswith(COMMENT_OPENINGS) else ""
        comment = "" if re.fullmatch(r"[\w/.\[\]-]+\.\w+", comment) else comment  # It only names the file.
        is_unclear = is_right is None and verdict == "unclear"
        is_unclear = is_unclear or (is_right is not False and not block.code.isascii() and _has_wrong_line(code))
        yield Example(
            correct=is_right is not False and not is_unclear,
            marked=is_right is not None and not is_unclear,
            code=code,
            language=language_named(block.tag),
            tag=block.tag,
            section=section,
            explanation=comment or without_mark(marked.label) or section,
            line=block.line + offset,
            topic=chapters[0].text if is_topic else "",
            title=headings[0].text if headings and headings[0].level == 1 else "",
            background="\n".join([*around, marked.after if afterword_mark != "wrong" else ""]),
            advice=marked.after if afterword_mark == "right" else "",
            directives=directives,
        )


def _has_wrong_line(code: str) -> bool:
    """Live code with a ❌ after it, in a piece that is otherwise taken as right."""
    return "wrong" in marks_within(re.sub(r"(?m)^\s*(?:#|//).*", "", code))
