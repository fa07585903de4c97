"""Edits to a scenarios.yaml that leave every other byte as it is, comments and line ends included."""

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from harness.authoring.yaml_text import block, quoted
from harness.errors import UnreadableFile
from harness.io.data import parse_yaml
from harness.io.strings import map_strings
from harness.io.text import decode, normalise, read_bytes, write_atomically

_MOCK = "mock_response"


class EditableSuite:
    """For one edit of a suite that has been read without fault. Raises UnreadableFile, and then writes nothing."""

    def __init__(self, path: Path) -> None:
        data = read_bytes(path)
        self._path, self._document = path, parse_yaml(decode(data, path), path, as_text=True)
        self._text = data.decode()
        self._line_starts = [int(self._text.startswith("\ufeff"))]
        self._line_starts += [found.end() for found in re.finditer("\r\n|[\r\n\x85\u2028\u2029]", self._text)]

    def append(self, entries: str) -> None:
        """`entries` is a block list that starts at column 0."""
        scenarios = self._node("scenarios")
        added = parse_yaml(entries, self._path, as_text=True).data
        end = self._end_of(scenarios.value[-1])
        if _is_flow(scenarios):
            flow = yaml.safe_dump(added, default_flow_style=True, sort_keys=False, allow_unicode=True, width=2**31)
            new = f", {flow.strip()[1:-1]}"
        else:
            end, new = self._line_end(end), "\n\n" + indent(entries, " " * scenarios.start_mark.column)
            new = new.removesuffix("\n") if self._text[end:] else new
        self._write(end, end, new, lambda data: data["scenarios"].extend(added))

    def set_mock(self, position: int, answer: str) -> None:
        """Of a list of mocks, the last is replaced: the earlier ones are there for the Ralph loop."""
        scenario, answer = self._node("scenarios", position), normalise(answer).strip("\n") + "\n"
        key, value = next((pair for pair in scenario.value if pair[0].value == _MOCK), (None, None))
        is_a_list = isinstance(value, yaml.SequenceNode) and bool(value.value)

        def change(data: Any) -> None:
            own = data["scenarios"][position]
            own[_MOCK] = [*own[_MOCK][:-1], answer] if is_a_list else answer

        if key and value:
            holder, old = (value, value.value[-1]) if is_a_list else (scenario, value)
            self._write(*self._replacement(old, holder, answer), change)
        elif _is_flow(scenario):
            end = self._end_of(scenario.value[-1][1])
            self._write(end, end, f', "{_MOCK}": {quoted(answer)}', change)
        else:
            end, column = self._line_end(self._end_of(scenario)), scenario.value[0][0].start_mark.column
            self._write(end, end, f"\n{' ' * column}{_MOCK}: {block(answer, column)}" + self._closing(end), change)

    def _replacement(self, old: yaml.Node, holder: yaml.Node, answer: str) -> tuple[int, int, str]:
        start = self._offset(old.start_mark)
        end = max(start, self._end_of(old))
        if _is_flow(holder):
            return start, end, quoted(answer)
        is_block = getattr(old, "style", None) in ("|", ">")
        beside = self._text[start : self._line_end(start)] if is_block else self._text[end : self._line_end(end)]
        comment = re.search(r"\s+#.*", beside)
        column = (holder.value[0][0] if isinstance(holder, yaml.MappingNode) else holder).start_mark.column
        header, newline, body = block(answer, column).partition("\n")
        gap, end = "" if self._text[start - 1].isspace() else " ", self._line_end(end)
        return start, end, f"{gap}{header}{comment[0] if comment else ''}{newline}{body}{self._closing(end)}"

    def _write(self, start: int, end: int, new: str, change: Callable[[Any], None]) -> None:
        line_end = re.search("\r\n?|\n|$", self._text)
        text = self._text[:start] + new.replace("\n", (line_end and line_end[0]) or "\n") + self._text[end:]
        change(self._document.data)
        try:
            is_as_meant = _loosely(parse_yaml(normalise(text), self._path, as_text=True).data) == _loosely(
                self._document.data
            )
        except UnreadableFile:
            is_as_meant = False
        if not is_as_meant:
            raise UnreadableFile(self._path, "cannot be edited in place, as where it uses aliases; it is unchanged")
        write_atomically(self._path, text.encode())

    def _node(self, *steps: str | int) -> yaml.Node:
        node = self._document.node(*steps)
        assert node is not None
        return node

    def _offset(self, mark: Any) -> int:
        is_past_the_end = mark.line >= len(self._line_starts)
        return len(self._text) if is_past_the_end else int(self._line_starts[mark.line] + mark.column)

    def _end_of(self, node: yaml.Node) -> int:
        """After its last character. A block's own end lies past the comments and blank lines that follow it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        return len(self._text[: self._offset(node.end_mark)].rstrip())

    def _line_end(self, offset: int) -> int:
        found = re.compile("[\r\n]").search(self._text, offset)
        return found.start() if found else len(self._text)

    def _closing(self, end: int) -> str:
        return "" if self._text[end:] else "\n"


def _is_flow(node: yaml.Node) -> bool:
    return bool(getattr(node, "flow_style", False))


def _loosely(data: Any) -> Any:
    """A block of text at the very end of a file gains a line end when something follows it."""
    return map_strings(lambda text: text.rstrip("\n"), data)
