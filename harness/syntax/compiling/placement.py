"""Keywords where they may not stand: `await` in a plain function, `continue` in a callback."""

from collections.abc import Iterator

from tree_sitter import Node

from harness.syntax.compiling.nodes import NodeProblem, ancestors, tokens
from harness.syntax.grammar import grammar_of, has_keyword, text_of
from harness.syntax.source import Source

_KEYWORDS = {
    "typescript": r"\b(?:await|break|continue|yield|import)\b",
    "csharp": r"\b(?:await|break|continue)\b",
    "java": r"\b(?:break|continue)\b",
    "rust": r"\b(?:await|break|continue)\b|\?",
}
_SWITCHES = ("switch_statement", "switch_expression")
_ASYNC_BLOCK = "async_block"
_RUST_WRAPPER = "__"


def misplaced_keywords(source: Source) -> Iterator[NodeProblem]:
    """Code outside any function is left alone: it may be part of one."""
    shapes = grammar_of(source.language.family).nodes
    for token in tokens(source, _KEYWORDS[source.language.family]):
        if token.is_named or token.parent is None:
            continue
        passed: set[str] = set()
        for node in ancestors(token):
            role = shapes[node.type].role if node.type in shapes else ""
            if role == "function" or node.type == _ASYNC_BLOCK:
                name = node.child_by_field_name("name")
                is_wrapper = source.is_wrapped and name is not None and text_of(name) == _RUST_WRAPPER
                if not is_wrapper and (message := _message(token.type, token.parent, node, passed)):
                    yield token, message
                break
            passed |= {role, node.type}


def _message(keyword: str, statement: Node, function: Node, passed: set[str]) -> str | None:
    """`passed` holds the roles and types of the nodes between the keyword and its function."""
    if "token_tree" in passed or statement.type == "yield_statement":
        return None
    if keyword == "await":
        if function.type != _ASYNC_BLOCK and not has_keyword(function, "async"):
            return "`await` in a function that is not `async`"
    elif keyword in ("break", "continue"):
        is_labelled = any(not child.is_extra for child in statement.named_children)
        is_in_a_switch = keyword == "break" and not passed.isdisjoint(_SWITCHES)
        if passed.isdisjoint(("loop", "each")) and not is_labelled and not is_in_a_switch:
            return f"`{keyword}` outside a loop"
    elif keyword == "yield" and statement.named_child_count and not has_keyword(function, "*"):
        return "`yield` in a function that is not a generator"
    elif keyword == "import" and statement.type == "import_statement":
        return "`import` inside a function"
    elif statement.type == "try_expression" and function.type == "function_item":
        returns_nothing = function.child_by_field_name("return_type") is None
        if returns_nothing and "try_block" not in passed:
            return "`?` in a function that returns nothing"
    return None
