"""GitHub-flavoured Markdown, for a job summary or a comment."""

import re
from collections.abc import Iterable, Iterator

from harness.io.strings import fence_for
from harness.records.reports import Report
from harness.reporters import outline
from harness.reporters.blocks import Block, Code, Heading, Item, Paragraph, Span, Table, numbered_lines
from harness.reporters.escapes import one_line, visible, without_log_commands
from harness.reporters.settings import Settings

_MARKS = {
    "PASS": "✅",
    "PASSED": "✅",
    "FAIL": "❌",
    "FAILED": "❌",
    "UNREADABLE": "❌",
    "ERROR": "⚠️",
    "PARTIAL": "⚠️",
    "INCOMPLETE": "⚠️",
}
# GitHub links addresses, @names and #numbers even when they are escaped, but never inside a code span.
_AS_CODE = re.compile(r"`([^`]+)`|(?<![^\s`])([^\s`]*?(?:://|www\.|@[^\W\d]|#\d)[^\s`]*)")
_PUNCTUATION = re.compile(r"[\\`*\[\]<>&~$#]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\d*)((?<!\d)[-+=](?!\d)|(?<=\d)[.)](?= |$))")


def render(report: Report, settings: Settings) -> str:
    return "".join(pieces(report, settings))


def pieces(report: Report, settings: Settings) -> Iterator[str]:
    """One for each block, the summary first, so that a reader with a size limit can stop after any."""
    previous = None
    summary = (Heading("Skill evaluation"), *outline.summary(report), *outline.measures(report, settings))
    for block in (*summary, *outline.body(report, settings, is_cut=False)):
        in_list = isinstance(block, Item | Code) and isinstance(previous, Item | Code)
        text = _block(block) if previous else _block(block).removeprefix("#")
        yield without_log_commands(("" if in_list or not previous else "\n") + text + "\n")
        previous = block


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"### {_text(one_line(block.text))}"
        case Paragraph():
            return _line(block.spans)
        case Item():
            return f"{'  ' * block.depth}- {_line(block.spans)}"
        case Table():
            rule = [":--" if index < block.left else "--:" for index in range(len(block.header))]
            rows = [[_line([cell]) for cell in row] for row in ([Span(title) for title in block.header], *block.rows)]
            rows.insert(1, rule)
            return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows)
        case Code():
            lines = [gutter + visible(text.removesuffix("\r")) for gutter, text in numbered_lines(block)]
            fence = fence_for("\n".join(lines), shortest=3)
            return "\n".join("  " * (block.depth + 1) + line for line in (fence, *lines, fence))


def _line(spans: Iterable[Span]) -> str:
    return _BLOCK_START.sub(r"\1\\\2", "".join(map(_span, spans)).strip())


def _span(span: Span) -> str:
    text = one_line(span.text)
    if span.tone == "name":
        return _code(text)
    if span.tone != "plain" and text in _MARKS:
        return f"{_MARKS[text]} **{text}**"
    return f"**{text}**" if span.tone == "warn" and text.isupper() and text.replace(" ", "").isalpha() else _text(text)


def _text(text: str) -> str:
    parts: list[str] = []
    end = 0
    for match in _AS_CODE.finditer(text):
        # Two code spans that touched would read as one run of backticks.
        parts += [_escaped(text[end : match.start()]) or (" " if parts else ""), _code(match[1] or match[2])]
        end = match.end()
    return "".join(parts) + _escaped(text[end:])


def _escaped(text: str) -> str:
    # A backtick is an entity, since even an escaped one can close a code span.
    return _PUNCTUATION.sub(lambda match: "&#96;" if match[0] == "`" else "\\" + match[0], text)


def _code(text: str) -> str:
    fence, pad = fence_for(text, shortest=1), " " if "`" in text else ""
    return f"{fence}{pad}{text}{pad}{fence}" if text else ""
