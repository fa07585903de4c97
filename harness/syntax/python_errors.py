"""Python's own compiler as a second opinion: tree-sitter accepts bad indentation and `print "hi"`.

Syntax that is newer than Python 3.11 is first rewritten in older forms, so every Python gives the same verdict.
"""

import ast
import re
import warnings

from msgspec import Struct
from tree_sitter import Node

from harness.errors import HarnessError
from harness.syntax.facts import SyntaxProblem
from harness.syntax.grammar import has_keyword

_FIRST_CODE_IS_INDENTED = r"(?:[ \t]*(?:#.*)?\n)*+[ \t]+\S"
_SURROUNDINGS = ("if 1:\n", "def _():\n", "async def _():\n", "async def _():\n while 1:\n")
"""Code that is indented as a whole was cut out of one of these."""
_NEWER_IN_A_FIELD = rb"[\\\n]|![rsa] +[:}]|:[^{}]*+\{[^{}:]*+:[^{}]*+\{"
"""A backslash, a line's end, a space after the conversion, or formats three deep."""
_COMPREHENSIONS = ("list_comprehension", "set_comprehension", "generator_expression")


class PythonError(Struct, frozen=True):
    problem: SyntaxProblem
    parses: bool
    """True for what only the compiler finds, such as `await` in a plain function."""


def python_error(text: str, root: Node | None) -> PythonError | None:
    """The first one. `root` is the tree of `text`, without which newer syntax is not made out."""
    error = _first_error(text)
    if error and not error.parses and root is not None:
        code = text.encode(errors="replace")
        older = code[: root.start_byte] + _in_older_syntax(root, code) + code[root.end_byte :]
        older = re.sub(rb"(?m)^([ \t]*+)lazy (?=import |from )", rb"\1", older)
        older = re.sub(rb"\{(\s*+)\*\*(?=[^\n{}:,]+ for )", rb"{\1", older)
        if older != code:
            return _first_error(older.decode(errors="replace"))
    return error


def _first_error(text: str) -> PythonError | None:
    prefixes = _SURROUNDINGS if re.match(_FIRST_CODE_IS_INDENTED, text) else ("",)
    problems = []
    for prefix in prefixes:
        if (problem := _compiled(prefix, text, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)) is None:
            return None
        problems.append(problem)
    unparsed = _compiled(prefixes[0], text, ast.PyCF_ONLY_AST)
    return PythonError(unparsed or max(problems[:3], key=lambda each: each.line), parses=unparsed is None)


def _compiled(prefix: str, text: str, flags: int) -> SyntaxProblem | None:
    """Nothing is run."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(prefix + text, "<code>", "exec", flags, dont_inherit=True, optimize=0)
    except (RecursionError, MemoryError):
        raise HarnessError("the code is too large or too deeply nested for Python to parse") from None
    except ValueError as error:
        return SyntaxProblem(1, 1, str(error))
    except SyntaxError as error:
        return SyntaxProblem(max((error.lineno or 1) - prefix.count("\n"), 1), max(error.offset or 1, 1), error.msg)
    return None


def _in_older_syntax(node: Node, code: bytes) -> bytes:
    """The node's text with every line where it was, and nothing lost that the compiler would check."""
    written = code[node.start_byte : node.end_byte]
    if not node.named_child_count:
        return written
    if not node.has_error:
        if node.type == "type_alias_statement" and re.match(rb"type +\w", written):
            return b"(" + b"\n" * written.count(b"\n") + b")"
        if node.type == "type_parameter" and node.parent and node.parent.type.endswith("_definition"):
            return b"\\\n" * written.count(b"\n")
        if node.type in ("string", "concatenated_string") and _is_a_newer_string(node):
            fields = b"".join(b"(" + _in_older_syntax(each, code) + b")," for each in _fields(node))
            return b"[" + fields + b"\n" * (written.count(b"\n") - fields.count(b"\n")) + b"]"
    pieces, at = [], node.start_byte
    caught = node.children_by_field_name("value") if node.type == "except_clause" else []
    is_bare_list = len(caught) > 1 and caught[-1].type != "as_pattern"
    for child in node.children:
        piece = _in_older_syntax(child, code)
        if is_bare_list and child.type == ",":
            piece = b"|"
        elif node.type in _COMPREHENSIONS and has_keyword(child, "*") and piece.startswith(b"*"):
            piece = piece[1:]
        pieces += [code[at : child.start_byte], piece]
        at = child.end_byte
    return b"".join([*pieces, code[at : node.end_byte]])


def _fields(string: Node) -> list[Node]:
    found: list[Node] = []
    for child in string.named_children:
        if child.type == "string":
            found += _fields(child)
        elif child.type == "interpolation":
            found += child.children_by_field_name("expression")
    return found


def _is_a_newer_string(string: Node) -> bool:
    """A t-string, or an f-string whose fields hold its own quote or other things that they once could not."""
    if string.type == "concatenated_string":
        return any(_is_a_newer_string(each) for each in string.named_children if each.type == "string")
    opening = (string.children[0].text or b"").lower()
    fields = b"".join(child.text or b"" for child in string.children if child.type == "interpolation")
    is_newer = b"t" in opening or opening[-1:] in fields or re.search(_NEWER_IN_A_FIELD, fields) is not None
    return is_newer or any(_is_a_newer_string(each) for each in _fields(string) if each.type == "string")
