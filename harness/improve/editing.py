"""Changing a SKILL.md so that all else stays as its author saved it."""

import codecs
import difflib
import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from harness.errors import UnreadableFile
from harness.io.frontmatter import read_front_matter
from harness.io.strings import diff_lines
from harness.io.text import decode

_FOLD_WIDTH = 100


def lines_of(text: str) -> list[str]:
    """With their ends. `str.splitlines` would also split at form feeds and Unicode separators."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def diff_of(old: str, new: str, name: str, context: int = 3) -> str:
    lines = diff_lines(lines_of(old), lines_of(new), (f"a/{name}", f"b/{name}"), context, end="\n")
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def kept_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """For each line of `new` that comes from `old`, its index there."""
    blocks = difflib.SequenceMatcher(None, old, new).get_matching_blocks()
    return {block.b + step: block.a + step for block in blocks for step in range(block.size)}


def revised_bytes(saved: bytes, text: str) -> bytes:
    """`text` as a file. The BOM and unchanged lines keep their bytes; new lines end as most of the file's do."""
    bom = codecs.BOM_UTF8 if saved.startswith(codecs.BOM_UTF8) else b""
    saved_lines, lines = saved.removeprefix(bom).splitlines(keepends=True), lines_of(text)
    ending = Counter(re.findall(rb"\r\n|\r|\n", saved) or [b"\n"]).most_common(1)[0][0]
    kept = kept_lines(lines_of(decode(saved, "SKILL.md")), lines)
    return bom + b"".join(
        saved_lines[kept[index]] if index in kept else line.encode().replace(b"\n", ending)
        for index, line in enumerate(lines)
    )


def with_description(text: str, description: str) -> str | None:
    """Only the value changes, in the author's style of quoting if that can hold it. None where YAML cannot."""
    document = read_front_matter(text, "SKILL.md")
    node = document.node("description")
    assert node is not None
    origin = text.index("\n", text.index("---")) + 1
    starts = [origin, *(origin + found.end() for found in re.finditer("\n", text[origin:]))]
    start, end = (starts[min(mark.line, len(starts) - 1)] + mark.column for mark in (node.start_mark, node.end_mark))
    old = text[start:end].rstrip()
    for value in _spellings(description, old):
        revised = text[:start] + value + text[start + len(old) :]
        try:
            data = read_front_matter(revised, "SKILL.md").data
        except UnreadableFile:
            continue
        others_stay = {**data, "description": ""} == {**document.data, "description": ""}
        if others_stay and _same_words(data.get("description"), description):
            return revised
    return None


def _spellings(description: str, old: str) -> Iterator[str]:
    if old.startswith((">", "|")):
        header, *body = old.split("\n")
        indent = next((line[: -len(line.lstrip())] for line in body if line.strip()), "  ")
        width = max(_FOLD_WIDTH, *map(len, body), 0) if old[0] == ">" else len(indent + description)
        lines = textwrap.wrap(description, width - len(indent), break_long_words=False, break_on_hyphens=False)
        yield "\n".join([header, *(indent + line for line in lines)])
    elif old.startswith("'"):
        yield "'" + description.replace("'", "''") + "'"
    elif not old.startswith('"'):
        yield description
    yield json.dumps(description, ensure_ascii=False)


def _same_words(value: object, description: str) -> bool:
    return isinstance(value, str) and value.split() == description.split()
