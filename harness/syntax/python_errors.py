"""Python's own parser as a second opinion: tree-sitter accepts bad indentation and `print "hi"`."""

import ast
import re
import warnings

from tree_sitter import Node

from harness.errors import HarnessError

_FIRST_CODE_IS_INDENTED = r"(?:[ \t]*(?:#.*)?\n)*+[ \t]+\S"
_NEWER_SYNTAX = frozenset({"type_alias_statement", "type_parameter"})
"""What the running Python may be too old for."""


def python_error(text: str, root: Node) -> tuple[int, int, str] | None:
    """The line, column and message of the first syntax error."""
    prefix = "if 1:\n" if re.match(_FIRST_CODE_IS_INDENTED, text) else ""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse(prefix + text)
    except (RecursionError, MemoryError):
        raise HarnessError("the code is too large or too deeply nested for Python to parse") from None
    except ValueError as error:
        return 1, 1, str(error)
    except SyntaxError as error:
        line = max((error.lineno or 1) - prefix.count("\n"), 1)
        is_newer = error.msg.startswith("multiple exception types") or _has_newer_syntax(root, line - 1)
        if root.has_error or isinstance(error, IndentationError) or not is_newer:
            return line, max(error.offset or 1, 1), error.msg
    return None


def _has_newer_syntax(root: Node, row: int) -> bool:
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type == "print_statement":
            return False
        if node.type in _NEWER_SYNTAX or (node.type == "string" and _is_a_newer_string(node)):
            return True
        pending += [child for child in node.named_children if child.start_point[0] <= row <= child.end_point[0]]
    return False


def _is_a_newer_string(string: Node) -> bool:
    """A t-string, or an f-string whose fields hold its own quote, a backslash or a line's end."""
    opening = (string.children[0].text or b"").lower()
    fields = b"".join(child.text or b"" for child in string.children if child.type == "interpolation")
    return b"t" in opening or any(mark in fields for mark in (opening[-1:], b"\\", b"\n"))
