"""Finds nodes by their text, which is many times quicker than a walk of the tree."""

import re
from collections.abc import Collection, Container, Iterator

from tree_sitter import Node

from harness.syntax.grammar import text_of
from harness.syntax.source import Source

NodeProblem = tuple[Node, str]


def tokens(source: Source, pattern: str, among: Container[bytes] | None = None) -> Iterator[Node]:
    """The tokens that the regex matches whole. Words inside strings and comments are no tokens."""
    root = source.tree.root_node
    for found in re.finditer(pattern.encode(), root.text or b""):
        if among is not None and found[0] not in among:
            continue
        start, end = root.start_byte + found.start(), root.start_byte + found.end()
        node = root.descendant_for_byte_range(start, end)
        if node is not None and node.start_byte == start and node.end_byte == end:
            yield node


def identifiers(source: Source, names: Collection[str]) -> dict[str, list[Node]]:
    """Every place where one of the names stands in the code, in order."""
    found: dict[str, list[Node]] = {}
    for node in tokens(source, r"[\w$]+", {name.encode(errors="replace") for name in names}) if names else ():
        if "identifier" in node.type:
            found.setdefault(text_of(node), []).append(node)
    return found


def ancestors(node: Node) -> Iterator[Node]:
    """Innermost first."""
    parent = node.parent
    while parent is not None:
        yield parent
        parent = parent.parent
