"""Which mark covers each code block of a Markdown file. A block is wrong only by a mark that is plainly about it."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from harness.syntax.languages import language_named
from harness.syntax.markdown import Block, MarkdownHeading, Prose, outline
from harness.syntax.marked_lines import marks_within
from harness.syntax.marks import Mark, mark_of_fence, mark_of_heading, mark_of_label, without_mark, without_tags

Verdict = Literal["wrong", "right", "unclear", "unmarked"]

_GOES_ON = r"(?i)[\W_]*(?:(?:or|and|also|similarly|likewise|(?:the )?same|another)\b|[\w/.-]+\.\w+[\W_]*$)"
_TELLS_WHAT_TO_DO = (
    r"(?i)(?:^|[.;,\u2014] *)\W*(?:use|always|prefer|add|set|make sure|ensure|to fix|to avoid|replace|wrap|switch)\b"
    r"|\b(?:instead(?! of)|the (?:fix|solution)|(?:correct|right) (?:way|form|version)|is (?:fine|ok|okay))\b"
)
_POINTS_BACK = r"(?i)$|(?:this|that|the (?:code |example )?above)\b"


class MarkedBlock(Struct):
    block: Block
    before: list[Prose]
    """The paragraphs since the last block or heading."""
    after: str = ""
    """The paragraph right after it."""
    mark: Mark | None = None
    label: str = ""
    """The line that gave the mark."""
    verdict: Verdict = "unmarked"

    @property
    def lead(self) -> str:
        """The last words before it."""
        return next(filter(None, (without_tags(_shown(prose)) for prose in reversed(self.before))), "")


class MarkedSection(Struct):
    headings: list[MarkdownHeading]
    """Its own, and those above it."""
    blocks: list[MarkedBlock] = []
    rest: list[Prose] = []
    """The paragraphs after its last block."""

    @property
    def mark(self) -> Mark | None:
        return mark_of_heading(self.headings[-1].text) if self.headings else None


def marked_sections(text: str) -> list[MarkedSection]:
    sections = [MarkedSection([])]
    for part in outline(text):
        section = sections[-1]
        if isinstance(part, MarkdownHeading):
            sections.append(MarkedSection([*(each for each in section.headings if each.level < part.level), part]))
        elif isinstance(part, Prose):
            if section.blocks and not section.rest:
                section.blocks[-1].after = part.text
            section.rest.append(part)
        else:
            mark, label = _label_of(part, section.rest)
            section.blocks.append(MarkedBlock(part, section.rest, mark=mark, label=label))
            section.rest = []
    for position, section in enumerate(sections):
        if section.blocks:
            _take_marks_from_below(section)
            _decide(section, has_twin=_is_beside_a_right_heading(sections, position))
    return sections


def _shown(prose: Prose) -> str:
    return re.sub(r"(?s)<!--.*?-->", "", prose.text).strip() if "<!--" in prose.text else prose.text


def _label_of(block: Block, before: list[Prose]) -> tuple[Mark | None, str]:
    """The nearest label. The points of a checklist are about no block."""
    if mark := mark_of_fence(block.info):
        return mark, ""
    passed = ""
    note: Mark | None = None
    for prose in reversed(before):
        lines = _shown(prose).split("\n")
        if prose.list_item and block.line not in prose.list_item:
            continue
        marks = [(mark, line) for line in _label_lines(lines) if (mark := mark_of_label(line))]
        if marks and marks[-1][0] == "aside":
            note = "aside"  # It may still stand between a label and its block.
        elif marks:
            mark, line = marks[-1]
            is_a_list = len(marks) > 1 and bool(without_mark(line.replace("**", "")))
            if is_a_list or (passed and mark == "suspect"):
                return ("suspect" if marks[0][0] != "right" and mark == "wrong" else None), ""
            if mark == "wrong" and re.search(_TELLS_WHAT_TO_DO, passed) and passed.endswith(":"):
                return "suspect", ""
            return mark, line.replace("**", "")
        if re.match(r"(?i)</\w|:::$", lines[0]):
            break
        passed = passed or without_tags(lines[-1])
    return note, ""


def _label_lines(lines: list[str]) -> Iterator[str]:
    """Not those that merely go on with a sentence."""
    for previous, line in zip(["", *lines], lines, strict=False):
        if not previous or not line[:1].isalpha() or (line[0].isupper() and line.endswith(":")):
            yield line.strip()


def _take_marks_from_below(section: MarkedSection) -> None:
    """Some write the verdict under each block: "❌ This leaks"."""
    if section.blocks[0].mark or section.mark in ("wrong", "right"):
        return
    lines = [each.after.partition("\n")[0] for each in section.blocks]
    marks = [mark_of_label(line) for line in lines]
    if "wrong" in marks and all(mark in ("wrong", "right") for mark in marks):
        is_plain = len(marks) > 1 or re.match(_POINTS_BACK, without_mark(lines[0].replace("**", "")))
        for each, mark, line in zip(section.blocks, marks, lines, strict=True):
            each.mark, each.label = (mark, line.replace("**", "")) if is_plain else ("suspect", "")


def _is_beside_a_right_heading(sections: list[MarkedSection], position: int) -> bool:
    """As in "Don't block" next to "Correct: await", where headings are the marks."""
    own, beside = sections[position], sections[max(position - 1, 0) : position + 2]
    return own.mark == "suspect" and any(
        each.mark == "right"
        and each.headings[:-1] == own.headings[:-1]
        and not re.match(r"(?i)\W*(?:best|recommended|do \w|must \w)", each.headings[-1].text)
        for each in beside
    )


def _decide(section: MarkedSection, has_twin: bool) -> None:
    above = _mark_above(section)
    blocks = section.blocks
    doubts = above in ("group", "suspect") or any(each.mark == "suspect" for each in blocks)
    shows_wrong = doubts and any(each.mark == "wrong" or "wrong" in marks_within(each.block.code) for each in blocks)
    is_past_the_fix = False
    for position, each in enumerate(blocks):
        previous = blocks[position - 1] if position else None
        is_before_its_fix = position + 1 < len(blocks) and blocks[position + 1].mark == "right"
        if each.mark in ("wrong", "right"):
            each.verdict = each.mark
        elif previous and previous.verdict != "unmarked" and _continues(each, previous):
            each.verdict, each.label = previous.verdict, previous.label
        elif above == "wrong" and not is_past_the_fix:
            each.verdict = _under_a_wrong_heading(each, is_first=previous is None and section.mark == "wrong")
        elif each.mark == "suspect" and not marks_within(each.block.code):
            each.verdict = "wrong" if is_before_its_fix and each.label else "unclear"
        elif above == "right":
            each.verdict = "right"
        elif above == "group" and marks_within(each.block.code):
            each.verdict = "wrong" if marks_within(each.block.code)[0] == "wrong" else "unmarked"
        elif above in ("group", "suspect") and not (shows_wrong or is_past_the_fix or each.mark == "aside"):
            is_covered = above == "group" or has_twin or (is_before_its_fix and not each.lead)
            is_covered = is_covered and previous is None and not re.search(_TELLS_WHAT_TO_DO, each.lead)
            each.verdict = "unmarked" if marks_within(each.block.code) else "wrong" if is_covered else "unclear"
        is_past_the_fix = is_past_the_fix or each.verdict == "right"


def _mark_above(section: MarkedSection) -> Mark | None:
    """Advice reaches no further than its own section, and the title of a file says little about one block."""
    for heading in reversed(section.headings):
        mark, is_own = mark_of_heading(heading.text), heading is section.headings[-1]
        if mark == "group" and heading.level == 1 and not is_own:
            return "suspect"
        if mark == "suspect" and is_own:
            outer = _mark_above(MarkedSection(section.headings[:-1]))
            return outer if outer in ("wrong", "right") else mark
        if mark and mark != "suspect":
            return mark
    return None


def _continues(each: MarkedBlock, previous: MarkedBlock) -> bool:
    """A second block under one label. What a program prints is not part of it."""
    is_code = bool(language_named(each.block.tag)) or each.block.tag == previous.block.tag
    is_closed = any(re.match(r"</\w|:::$", prose.text) for prose in each.before)
    goes_on = not each.lead or (re.match(_GOES_ON, each.lead) and not re.search(_TELLS_WHAT_TO_DO, each.lead))
    ends_right = marks_within(previous.block.code)[-1:] == ["right"] and previous.verdict == "wrong"
    is_labelled_alone = bool(mark_of_fence(previous.block.info))
    return is_code and bool(goes_on) and not (each.mark or is_closed or ends_right or is_labelled_alone)


def _under_a_wrong_heading(each: MarkedBlock, is_first: bool) -> Verdict:
    if is_first or marks_within(each.block.code):
        return "wrong"
    if each.mark == "aside":
        return "unmarked"
    return "unclear" if re.search(_TELLS_WHAT_TO_DO, each.lead) else "wrong"
