"""What a readable report is made of. The text in these is raw: each format escapes it in its own way."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "good", "bad", "warn", "dim", "strong", "name"]


class LinkTarget(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The suite or scenario that a span names. The page makes it a link."""

    skill: str
    scenario: str | None = None
    suite: str | None = None
    model: str | None = None
    surface: str | None = None
    rule: str | None = None
    """Opens the answer that breaks it."""


class Span(Struct, frozen=True, omit_defaults=True):
    text: str
    tone: Tone = "plain"
    target: LinkTarget | None = None


class Heading(Struct, frozen=True, tag=True):
    text: str
    tone: Tone = "strong"


class Paragraph(Struct, frozen=True, tag=True):
    """Stands apart from what precedes it."""

    spans: Sequence[Span]


class Item(Struct, frozen=True, tag=True):
    """A line of a list."""

    spans: Sequence[Span]
    depth: int = 0


class Table(Struct, frozen=True, tag=True):
    header: Sequence[str]
    rows: Sequence[Sequence[Span]]
    left: int = 1
    """So many columns hold words; the rest hold figures."""


class Code(Struct, frozen=True, tag=True):
    """Belongs to the item before it, which has the same depth."""

    text: str
    depth: int = 0
    first_line: int | None = None
    """Given where the lines are shown with their numbers."""
    marked_line: int | None = None


Block = Heading | Paragraph | Item | Table | Code


def item(*parts: Span | str, depth: int = 0) -> Item:
    return Item([Span(part) if isinstance(part, str) else part for part in parts], depth)


def table(header: Sequence[str], rows: Sequence[Sequence[Span | str]], left: int = 1) -> Table:
    """Leaves out the columns in which no row has anything to say."""
    cells = [[Span(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    kept = [index for index in range(len(header)) if any(row[index].text for row in cells)]
    return Table([header[i] for i in kept], [[row[i] for i in kept] for row in cells], sum(i < left for i in kept))


def numbered_lines(code: Code) -> list[tuple[str, str]]:
    """Each line with its gutter."""
    lines = code.text.split("\n")
    if code.first_line is None:
        return [("", line) for line in lines]
    width = len(str(code.first_line + len(lines) - 1))
    return [
        (f"{'>' if number == code.marked_line else ' '} {number:>{width}} | ", line)
        for number, line in enumerate(lines, code.first_line)
    ]
