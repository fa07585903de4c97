"""Plain text, and the layout that the terminal adds its colours to."""

from collections.abc import Iterable, Iterator

from harness.records.reports import Report
from harness.reporters import outline
from harness.reporters.blocks import Block, Code, Heading, Item, Paragraph, Span, Table, numbered_lines
from harness.reporters.escapes import one_line, visible, without_log_commands
from harness.reporters.next_step import next_step
from harness.reporters.settings import Settings

Line = list[Span]
_INDENT = "  "


def render(report: Report, settings: Settings) -> str:
    return plain(lay_out_report(report, settings))


def lay_out_report(report: Report, settings: Settings) -> Iterator[Line]:
    """The verdict and the next step come last, where a terminal leaves them in view."""
    blocks = [
        *outline.body(report, settings, is_cut=True),
        *outline.measures(report, settings),
        *outline.summary(report),
    ]
    if step := next_step(report, settings):
        blocks.append(Paragraph([Span("Next:", "strong"), Span(f" {step}")]))
    return lay_out(blocks)


def plain(lines: Iterable[Line]) -> str:
    return without_log_commands("".join("".join(span.text for span in line).rstrip() + "\n" for line in lines))


def lay_out(blocks: Iterable[Block]) -> Iterator[Line]:
    margin, previous = "", None
    for block in blocks:
        if previous and (
            isinstance(block, Heading) or (isinstance(block, Paragraph) > isinstance(previous, Paragraph))
        ):
            yield []
        match block:
            case Heading():
                margin = _INDENT
                yield [Span(one_line(block.text), block.tone)]
            case Paragraph():
                yield from _wrapped(block.spans, "")
            case Item():
                yield from _wrapped(block.spans, margin + _INDENT * block.depth)
            case Table():
                yield from _table(block, margin)
            case Code():
                yield from _code(block, margin + _INDENT * (block.depth + 1))
        previous = block


def _wrapped(spans: Iterable[Span], indent: str) -> Iterator[Line]:
    """A message's further lines are set off, so that none can pass for a line of the report."""
    line = [Span(indent)]
    for span in spans:
        first, *rest = visible(span.text).split("\n")
        line.append(Span(first, span.tone))
        for text in rest:
            yield line
            line = [Span(f"{indent}{_INDENT}| ", "dim"), Span(text, span.tone)]
    yield line


def _table(table: Table, indent: str) -> Iterator[Line]:
    rows = [[Span(title, "dim") for title in table.header], *table.rows]
    texts = [[one_line(cell.text) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    for row, words in zip(rows, texts, strict=True):
        yield [
            Span((_INDENT if i else indent) + (str.ljust if i < table.left else str.rjust)(words[i], widths[i]), c.tone)
            for i, c in enumerate(row)
        ]


def _code(code: Code, indent: str) -> Iterator[Line]:
    for gutter, text in numbered_lines(code):
        marked = gutter.startswith(">")
        yield [
            Span(indent + (gutter or "| "), "bad" if marked else "dim"),
            Span(visible(text.removesuffix("\r")), "strong" if marked else "plain"),
        ]
