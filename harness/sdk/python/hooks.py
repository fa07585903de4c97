"""What a `__getattr__` does with a name, read from its source.

Packages use one to load names lazily from a table, to keep old names alive, or to explain that a name was removed.
A type checker takes any of these to have every name.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from harness.sdk.python.functions import Function
from harness.sdk.python.index import Definition, SdkIndex
from harness.sdk.python.symbols import FunctionNode, dotted, last_name, statements_of

Outcome = Literal["made", "removed", "absent", "item", "listed"]
"""`made` also stands for "cannot tell". `removed` is refused by name. `item` is `self[name]`, such as a column.
`listed` is made only if it is in a table that is filled at run time."""

_FIRST_TO_COUNT: tuple[Outcome, ...] = ("made", "listed", "removed", "item")
_DEEPEST_CALL = 2


def outcome_of(hook: Definition, name: str, index: SdkIndex) -> Outcome:
    forms = Function(hook, index).bodies
    if not forms:  # `__getattr__ = make_hook(__name__)`
        return _HookReader(hook.path, name, index).call(hook.symbol.name, 0)
    reader = _HookReader(hook.path, name, index, cls=hook.owner.name if hook.owner else None)
    return reader.function(forms[-1], 1 if hook.owner else 0)


class _HookReader:
    """Follows the one name through one function."""

    def __init__(self, path: str, name: str, index: SdkIndex, depth: int = 0, cls: str | None = None) -> None:
        self._path, self._name, self._index, self._depth, self._cls = path, name, index, depth, cls
        self._form: FunctionNode | None = None
        self._keys: set[str] = set()
        """Variables that hold the name."""
        self._entries: dict[str, ast.expr] = {}
        """Variables that hold what a table has for the name, each with that table."""
        self._own_dicts = {"globals"}

    def function(self, form: FunctionNode, position: int) -> Outcome:
        """`position` is that of the parameter which is given the name."""
        parameters = [*form.args.posonlyargs, *form.args.args]
        if position >= len(parameters) or not any(isinstance(n, ast.Return | ast.Raise) for n in ast.walk(form)):
            return "made"
        self._keys.add(parameters[position].arg)
        self._form = form
        outcomes = set(self._block(form.body))
        return next((each for each in _FIRST_TO_COUNT if each in outcomes), "absent")

    def call(self, callee: str, position: int) -> Outcome:
        found = self._index.resolve(self._path, callee) if self._depth < _DEEPEST_CALL else None
        if found and not found.symbol.spans:
            made = _assigned(self._index.tree(found.path), found.symbol.name)
            factory = self._index.resolve(found.path, dotted(made)) if isinstance(made, ast.Call) else None
            outer = Function(factory, self._index).bodies if factory else []
            found, forms = factory, [each for form in outer for each in form.body if isinstance(each, FunctionNode)]
            forms = [each for each in forms if each.name == "__getattr__"] or forms
        else:
            forms = Function(found, self._index).bodies if found and not found.is_class else []
        if not found or len(forms) != 1:
            return "made"
        return _HookReader(found.path, self._name, self._index, self._depth + 1).function(forms[0], position)

    def _block(self, body: Sequence[ast.stmt]) -> Iterator[Outcome]:
        """Each way out that the name may take."""
        for step in body:
            match step:
                case ast.If(test, then, otherwise):
                    yield from self._branch(test, then)
                    yield from self._block(otherwise)
                case ast.Assign([ast.Name(variable)], value) | ast.AnnAssign(
                    ast.Name(variable), _, ast.expr() as value
                ):
                    self._assign([variable], value)
                case ast.Assign([ast.Tuple(targets)], value):
                    self._assign([dotted(each) for each in targets], value)
                case ast.Return(ast.expr() as value):
                    yield self._returned(value)
                case ast.Try(tried, handlers, otherwise, finally_):
                    yield from self._block([*tried, *otherwise, *(s for h in handlers for s in h.body), *finally_])
                case _ if any(isinstance(node, ast.Return) for node in ast.walk(step)):
                    yield "made"

    def _branch(self, test: ast.expr, then: Sequence[ast.stmt]) -> Iterator[Outcome]:
        match test:
            case ast.Compare(ast.Name(key), [ast.Eq() | ast.In()], [table]) if key in self._keys:
                holds = self._holds(table)
                if holds is not False and _returns(then):
                    yield "made" if holds else "listed"
                elif isinstance(then[-1], ast.Raise) and (holds or (holds is None and self._is_quoted())):
                    yield "removed"
            case _:
                yield from self._block(then)

    def _assign(self, variables: Sequence[str], value: ast.expr) -> None:
        if table := self._table_behind(value):
            self._entries |= dict.fromkeys(variables, table)
        elif _last_part(value) in self._keys:
            self._keys.update(variables)
        elif ast.unparse(value).startswith("sys.modules[") and last_name(value) == "__dict__":
            self._own_dicts.update(variables)

    def _returned(self, value: ast.expr) -> Outcome:
        if table := self._table_behind(value):
            holds = self._holds(table)
            return "listed" if holds is None else "made" if holds else "absent"
        match value:
            case ast.Subscript(ast.Name("self"), key) if self._is_key(key):
                return "item"
            case ast.Call(ast.Attribute(base, "__getattr__" | "__getattribute__")) if dotted(base) in (
                "super",
                "object",
            ):
                return "absent"
            case ast.Call(ast.Name(callee)) if self._form and re.search(
                rf"\b{callee} :?= getattr\([^\n]*'__getattr__'", ast.unparse(self._form)
            ):
                return "absent"  # It is the hook of a base, which is read in its turn.
            case ast.Call(callee, arguments) if positions := [at for at, a in enumerate(arguments) if self._is_key(a)]:
                return self.call(dotted(callee), positions[0])
        return "made"

    def _table_behind(self, value: ast.expr) -> ast.expr | None:
        """The table in which the name was looked up on the way to this value."""
        for node in ast.walk(value):
            match node:
                case ast.Name(variable) if variable in self._entries:
                    return self._entries[variable]
                case ast.Subscript(table, key) | ast.Call(ast.Attribute(table, "get"), [key]) if self._is_key(key):
                    return None if dotted(table) == "self" else table
        return None

    def _is_key(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id in self._keys

    def _is_quoted(self) -> bool:
        nodes = ast.walk(self._index.tree(self._path))
        return any(isinstance(node, ast.Constant) and node.value == self._name for node in nodes)

    def _holds(self, table: ast.expr) -> bool | None:
        """None where the table is filled at run time."""
        if dotted(table) in self._own_dicts:
            return False
        keys = _keys_of(self._value_of(table) or table)
        return None if keys is None else any(key.rpartition(":")[2] == self._name for key in keys)

    def _value_of(self, table: ast.expr) -> ast.expr | None:
        """A table is a variable of the function, of its class or of a module."""
        match table:
            case ast.Name(name) if self._form and (value := _assigned(self._form, name)):
                return value
            case ast.Name(name) if found := self._index.resolve(self._path, name):
                return _assigned(self._index.tree(found.path), found.symbol.name)
            case ast.Attribute(ast.Name("self" | "cls"), name):
                steps = statements_of(self._index.tree(self._path).body)
                cls = next((each for each in steps if isinstance(each, ast.ClassDef) and each.name == self._cls), None)
                return _assigned(cls, name) if cls else None
        return None


def _last_part(key: ast.expr) -> str | None:
    """`name` of `name` and of `f"{module}:{name}"`."""
    found = re.fullmatch(r"(\w+)|f'.*:\{(\w+)\}'", ast.unparse(key))
    return (found[1] or found[2]) if found else None


def _returns(body: Sequence[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Return) for step in body for node in ast.walk(step))


def _assigned(scope: ast.Module | ast.ClassDef | FunctionNode, variable: str) -> ast.expr | None:
    """Its value, if the scope sets it once and never changes it."""
    values = []
    for step in statements_of(scope.body):
        match step:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                values += [value] if name == variable else []
            case ast.Assign([ast.Tuple([ast.Name(name), *_])], ast.Call() as value):  # `__getattr__, __dir__ = lazy()`
                values += [value] if name == variable else []
    for node in ast.walk(scope):
        match node:
            case (
                ast.Subscript(changed, _, ast.Store())
                | ast.AugAssign(changed)
                | ast.Attribute(changed, "update" | "add" | "append" | "extend" | "setdefault")
                | (ast.Attribute(_, _, ast.Store()) as changed)
            ) if last_name(changed) == variable:
                return None
    return values[0] if len(values) == 1 else None


def _keys_of(table: ast.expr) -> list[str] | None:
    match table:
        case ast.Constant(str(key)):
            return [key]
        case ast.Call(ast.Name("frozenset" | "set" | "tuple"), [inner]):
            return _keys_of(inner)
        case ast.DictComp(key, _, [ast.comprehension(ast.Name(variable), inner)]) if _last_part(key) == variable:
            return _keys_of(inner)
        case ast.Dict(keys) | ast.Set(keys) | ast.List(keys) | ast.Tuple(keys):
            strings = [key.value for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
            # An empty one is there for others to fill.
            return strings if strings and len(strings) == len(keys) else None
    return None
