"""The block structure of Markdown: headings, paragraphs and fenced code."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import Any

import pyromark
from msgspec import Struct

from harness.io.text import normalise
from harness.syntax.replies.fences import fence_tag, has_fences

_MASK = bytes.maketrans(b"<[&\\\0", b"xxxxx")
"""The parser sees no HTML or link, so a fence straight after `<details>` or a comment is still a fence."""
_FENCE = re.compile(rb"[ \t]*(?:`+|~+)(.*)")
_BLANK = re.compile(rb"[\s>]*+")
_INLINE = ("Emphasis", "Strong", "SoftBreak", "HardBreak")


class Block(Struct, frozen=True):
    """A fenced code block."""

    tag: str
    """The language as written after the fence, in lower case. Empty where there is none."""
    code: str
    line: int
    """Of the first line of code, from 1."""
    info: str = ""
    """What follows the language."""


class MarkdownHeading(Struct, frozen=True):
    level: int
    text: str
    line: int


class Prose(Struct, frozen=True):
    """A paragraph, or a block of HTML such as a comment."""

    text: str
    line: int
    list_item: range = range(0)
    """The lines of the item that it is in, where that is one of several in a list."""


def code_blocks(text: str) -> list[Block]:
    return [part for part in outline(text) if isinstance(part, Block)] if has_fences(text) else []


def lines_in_code(text: str) -> set[int]:
    return {each.line + offset for each in code_blocks(text) for offset in range(each.code.rstrip().count("\n") + 1)}


def outline(text: str) -> list[MarkdownHeading | Prose | Block]:
    return _Outline(normalise(text).encode(errors="replace")).parts


class _Outline:
    """The parser says where each part stands, in bytes. Its text is taken from the file as it was written."""

    def __init__(self, data: bytes) -> None:
        self.parts: list[MarkdownHeading | Prose | Block] = []
        self._data = data
        self._line_starts = [0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
        self._is_fenced = False
        self._lists: list[tuple[int, int]] = []
        self._items: list[range] = []
        self._texts: list[dict[str, int]] = []
        """The pieces of the block that is being read."""
        events: Any = pyromark.events_with_range(data.translate(_MASK).decode())
        for event, place in events:
            if "Text" in event or "Code" in event:
                self._texts.append(place)
                continue
            kind, tag = _named(event)
            tag, detail = _named(tag or kind)
            if tag in _INLINE:
                self._texts.append(place)
            elif kind == "End" and tag == "Heading":
                self.parts.append(MarkdownHeading(int(detail[1]), self._take_text(), self._line_at(place["start"])))
            elif kind == "End" and tag == "CodeBlock":
                self._end_code(place["start"])
            else:
                self._end_prose()
                self._follow_lists(kind, tag, place["start"], place["end"])
                self._is_fenced = tag == "CodeBlock" and detail != "Indented"

    def _end_code(self, start: int) -> None:
        # An empty piece is what a list's margin leaves of a tab.
        code = b"".join(self._data[each["start"] : each["end"]] or b"  " for each in self._texts).decode()
        self._texts = []
        if self._is_fenced and (fence := _FENCE.match(self._data, start)):
            info = fence[1].decode().strip()
            tag = fence_tag(info)
            self.parts.append(Block(tag, code, self._line_at(start) + 1, info[len(tag) :].strip()))

    def _end_prose(self) -> None:
        """The text of a tight list's item is in no paragraph, so prose ends wherever a block starts or ends."""
        if self._texts:
            line = self._line_at(self._texts[0]["start"])
            self.parts.append(Prose(self._take_text(), line, self._items[-1] if self._items else range(0)))

    def _follow_lists(self, kind: str, tag: str, start: int, end: int) -> None:
        if tag == "List" and kind == "End":
            self._lists.pop()
        elif tag == "List":
            self._lists.append((start, end))
        elif tag == "Item" and kind == "End":
            self._items.pop()
        elif tag == "Item":
            lines = range(self._line_at(start), self._line_at(end - 1) + 1)
            is_alone = start == self._lists[-1][0] and _BLANK.fullmatch(self._data, end, self._lists[-1][1])
            self._items.append(range(0) if is_alone else lines)

    def _take_text(self) -> str:
        text = self._data[self._texts[0]["start"] : self._texts[-1]["end"]].decode() if self._texts else ""
        self._texts = []
        return re.sub(r"\n[ \t>]*", "\n", text) if "\n" in text else text

    def _line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)


def _named(event: str | dict[str, Any]) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
