"""A program as the type checker is shown it: written out again from its syntax tree, with a way back to its lines."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from textwrap import dedent

from harness.sdk.interfaces import CodeBlock, CodeBlocks
from harness.sdk.python.symbols import FunctionNode, last_name
from harness.sdk.python.ty_server import Position

_PLACED = (ast.Attribute, ast.Call, ast.keyword, ast.alias, ast.ImportFrom)
_EXCUSES = {"ImportError", "ModuleNotFoundError", "AttributeError", "TypeError"}


class PythonProgram:
    """Comments are gone, so no `type: ignore` or inline setting reaches the checker. Raises ValueError."""

    def __init__(self, blocks: CodeBlocks) -> None:
        bodies = [body for block in blocks if (body := _statements(block))]
        if not bodies:
            raise ValueError("it is not Python that this interpreter can parse")
        # A block may go on from any earlier one, so a name has each of its earlier types until the block sets it.
        branches: list[ast.stmt] = [ast.If(ast.Call(ast.Name("input"), [], []), body, []) for body in bodies]
        written = ast.Module(branches if len(bodies) > 1 else bodies[0], [])
        written = _LocalAnnotations().visit(written) if len(bodies) > 1 else written
        for node in list(ast.walk(written)):
            # The checker is asked about places, and only a name has a place that is surely its own.
            if isinstance(node, ast.Attribute) and not isinstance(node.value, ast.Name | ast.Attribute):
                node.value = ast.NamedExpr(ast.Name("_receiver", ast.Store()), node.value)
        try:
            self.text = ast.unparse(written)
            self.tree = ast.parse(self.text)
        except (SyntaxError, RecursionError) as error:
            raise ValueError(f"it cannot be written out for the checker: {error}") from None
        pairs = zip(_placed(self.tree), _placed(written), strict=True)
        self._places = {node: _place(original) for node, original in pairs}

    def place_of(self, node: ast.AST) -> tuple[int, int]:
        """Its line and column, from 1, in the blocks."""
        return self._places[node]

    @cached_property
    def own_names(self) -> set[str]:
        """Those that the program defines, sets or spells in a string, and so may have put on any object."""
        names = set()
        for node in ast.walk(self.tree):
            if isinstance(node, FunctionNode | ast.ClassDef):
                names.add(node.name)
            elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
                names.add(last_name(node))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                names.update(re.findall(r"\w+", node.value))
        return names

    @cached_property
    def set_or_tested(self) -> set[str]:
        """Attributes that the program sets itself, registers with a decorator, or asks about before it uses them."""
        names = set()
        for node in ast.walk(self.tree):
            match node:
                case ast.Attribute(_, name, ast.Store()) | ast.Call(
                    ast.Name("hasattr" | "getattr" | "setattr"), [_, ast.Constant(str(name)), *_]
                ):
                    names.add(name)
                case ast.ClassDef(decorator_list=decorators) | ast.FunctionDef(decorator_list=decorators):
                    given = (each for call in decorators if isinstance(call, ast.Call) for each in call.args)
                    names.update(str(each.value) for each in given if isinstance(each, ast.Constant))
        return names

    @cached_property
    def called(self) -> set[ast.expr]:
        return {node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)}

    @cached_property
    def receivers(self) -> set[ast.expr]:
        """`a.b` of `a.b.c`."""
        return {node.value for node in ast.walk(self.tree) if isinstance(node, ast.Attribute)}

    def read_from(self, name: str) -> set[str]:
        """`create`, for `Order` in `Order.create()`."""
        attributes = (node for node in ast.walk(self.tree) if isinstance(node, ast.Attribute))
        return {node.attr for node in attributes if ast.unparse(node.value).rpartition(".")[2] == name}

    @cached_property
    def guarded(self) -> set[ast.AST]:
        """What stands in a `try` that expects a name to be missing and goes on, as code for several releases does."""
        guarded: set[ast.AST] = set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Try) and any(map(_is_a_fallback, node.handlers)):
                guarded.update(each for statement in node.body for each in ast.walk(statement))
        return guarded


class _LocalAnnotations(ast.NodeTransformer):
    """`x: T = v` would also fix the type of every later `x`, which another block may use for something else."""

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt | list[ast.stmt]:
        if not (isinstance(node.target, ast.Name) and node.value):
            return node
        target, node.target = node.target, ast.Name(f"_typed_{node.target.id}", ast.Store())
        return [node, ast.copy_location(ast.Assign([target], ast.Name(node.target.id, ast.Load())), node)]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        return node


def end_of(node: ast.expr) -> Position:
    """A place inside the last name of `a`, `a.b` or `(a := …)`."""
    if isinstance(node, ast.NamedExpr):
        return end_of(node.target)
    name = node.attr if isinstance(node, ast.Attribute) else last_name(node)
    return node.end_lineno or 0, (node.end_col_offset or 0) - (len(name.encode()) + 1) // 2


def _statements(block: CodeBlock) -> list[ast.stmt]:
    for text in (block.text, dedent(block.text)):
        with suppress(SyntaxError, ValueError, RecursionError):
            return ast.increment_lineno(ast.parse(text), block.line - 1).body
    return []


def _placed(tree: ast.AST) -> Iterator[ast.AST]:
    """Depth first, an order that writing out and parsing again cannot change."""
    waiting = [tree]
    while waiting:
        if isinstance(node := waiting.pop(), _PLACED):
            yield node
        waiting += ast.iter_child_nodes(node)


def _place(node: ast.AST) -> tuple[int, int]:
    named = node.func if isinstance(node, ast.Call) else node
    if isinstance(named, ast.Attribute):
        return named.end_lineno or 1, max((named.end_col_offset or 0) - len(named.attr), 0) + 1
    return getattr(node, "lineno", 1), getattr(node, "col_offset", 0) + 1


def _is_a_fallback(handler: ast.ExceptHandler) -> bool:
    caught = {node.id for node in ast.walk(handler.type) if isinstance(node, ast.Name)} if handler.type else set()
    gives_up = any(
        isinstance(n, ast.Raise) or (isinstance(n, ast.Call) and last_name(n) == "exit") for n in ast.walk(handler)
    )
    return bool(caught & _EXCUSES) and not gives_up
