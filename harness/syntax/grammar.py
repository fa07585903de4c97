"""Loads what is known of a language: its tree-sitter parser, and its file in `grammars/`."""

from functools import cache
from importlib import import_module
from pathlib import Path

import tree_sitter
from msgspec import Struct, toml
from tree_sitter import Node

Selector = str | int | None
"""Picks a child: a field name, `@type` (the first of that type), `=` (the one after that sign), or a position."""


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    """The role of one node type in the common vocabulary, and where its parts are."""

    role: str
    name: Selector = None
    value: Selector = None
    type: Selector = None
    receiver: Selector = None
    arguments: Selector = None
    body: Selector = None
    alias: Selector = None
    style: str = ""
    rest: frozenset[str] = frozenset()
    """The types of further children that hold code."""


class Grammar(Struct, frozen=True, forbid_unknown_fields=True):
    nodes: dict[str, Shape]
    comment_start: str
    """A regex for where a comment may begin."""
    comments: frozenset[str]
    wrappers: tuple[tuple[str, str], ...] = ()
    """Text to put around a snippet that is valid only inside a class or a function."""
    fragments: tuple[tuple[str, str], ...] = ()
    """The same for examples, which may be a mere piece of a statement."""
    gaps: tuple[tuple[str, str], ...] = ()
    """Valid syntax that the grammar lacks: a regex, and text of the same length to read in its place.

    A single character is repeated to fill the match, or only its group `gap` if it has one.
    """
    implicit_self: bool = False
    """Whether a method sees its class's fields by their bare names."""
    constructor: str = ""
    """The static method that stands for `new`."""
    object_makers: frozenset[str] = frozenset()
    """Calls that turn their named arguments into a plain object."""
    transparent: frozenset[str] = frozenset()
    """Calls that hand on the value of their receiver, or else of their one argument."""


@cache
def grammar_of(family: str) -> Grammar:
    return toml.decode((Path(__file__).parent / "grammars" / f"{family}.toml").read_bytes(), type=Grammar)


@cache
def tree_sitter_language(parser: str) -> tree_sitter.Language:
    module, function = parser.split(":")
    return tree_sitter.Language(getattr(import_module(module), function)())


def pick(node: Node, selector: Selector) -> Node | None:
    if selector is None:
        return None
    if isinstance(selector, int):
        if selector == 0 and node.named_child_count and (first := node.named_child(0)) and not first.is_extra:
            return first
        children = parts(node)
        return children[selector] if -len(children) <= selector < len(children) else None
    if selector >= "a":
        return node.child_by_field_name(selector)
    if selector == "=":
        return parts(node)[-1] if has_keyword(node, "=") else None
    wanted = selector[1:]
    for child in node.named_children:
        if child.type == wanted:
            return child
    return None


def parts(node: Node) -> list[Node]:
    """The named children, comments left out."""
    children = node.named_children
    for each in children:
        if each.is_extra:
            return [child for child in children if not child.is_extra or child.is_error]
    return children


def has_keyword(node: Node, *keywords: str) -> bool:
    """Whether one of these words is a child of the node, or one of its modifiers."""
    for child in node.children:
        kind = child.type
        if kind in keywords or ("modifier" in kind and any(word in keywords for word in text_of(child).split())):
            return True
    return False


def text_of(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")
