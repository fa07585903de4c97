"""The block structure of Markdown: headings, paragraphs and fenced code."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from harness.io.text import normalise
from harness.syntax.replies.fences import fence_tag, has_fences

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


class Block(Struct, frozen=True):
    """A fenced code block."""

    tag: str
    """The language as written after the fence, in lower case. Empty where there is none."""
    code: str
    line: int
    """Of the first line of code, from 1."""
    closed: bool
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


def outline(text: str) -> list[MarkdownHeading | Prose | Block]:
    found: list[MarkdownHeading | Prose | Block] = []
    tokens = _parser().parse(normalise(text))
    items: list[range] = []
    for position, token in enumerate(tokens):
        if token.type == "list_item_close":
            items.pop()
        if token.map is None:
            continue
        if token.type == "list_item_open":
            is_alone = tokens[position - 1].map == token.map
            items.append(range(0) if is_alone else range(token.map[0] + 1, token.map[1] + 1))
        elif token.type == "fence":
            found.append(_block(token, *token.map))
        elif token.type == "heading_open":
            found.append(MarkdownHeading(int(token.tag[1]), tokens[position + 1].content, token.map[0] + 1))
        elif token.type == "paragraph_open":
            found.append(Prose(tokens[position + 1].content, token.map[0] + 1, items[-1] if items else range(0)))
    return found


def _block(fence: "Token", start: int, end: int) -> Block:
    tag = fence_tag(fence.info)
    lines = fence.content.count("\n") + (not fence.content.endswith("\n") and bool(fence.content))
    info = fence.info.strip()[len(tag) :].strip()
    return Block(tag, fence.content, start + 2, closed=end - start == lines + 2, info=info)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without HTML blocks, a fence straight after `<details>` or a comment is still a fence.
    return MarkdownIt("commonmark").disable(["inline", "text_join", "html_block", "reference"])
