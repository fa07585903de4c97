"""Which of a program's values come from a package that the skill names. It follows names, and knows no types."""

import ast
import sys
from collections import defaultdict
from collections.abc import Collection, Iterator

from harness.sdk.python.distributions import Distribution
from harness.sdk.python.index import SdkIndex, prefixes_of
from harness.sdk.python.symbols import FunctionNode, dotted, last_name

_PASS_THROUGH = ("list", "next", "iter", "anext", "sorted", "reversed", "tuple", "enumerate")


class Origins:
    """A variable comes from a package if some value that is given to it does, and none comes from elsewhere."""

    def __init__(self, tree: ast.Module, index: SdkIndex, lacked: Collection[str] = ()) -> None:
        """Nothing comes from the names in `lacked`."""
        self._index, self._lacked = index, lacked
        self._imported: dict[str, str] = {}
        self._values: defaultdict[str, list[ast.expr]] = defaultdict(list)
        self._known: dict[str, Distribution | None] = {}
        nodes = list(ast.walk(tree))
        functions = {node.name: node for node in nodes if isinstance(node, FunctionNode)}
        self._methods = functions.keys()
        self._classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        bound = {name for node in nodes for name, _ in _bindings(node, functions)} | self._classes | set(functions)
        for node in nodes:
            self._imported.update(_imports(node))
            if (star := self._imported.get("*", "").removesuffix(".*")) and self.of_module(star):
                del self._imported["*"]
                unbound = index.exports(star)[0] - bound
                self._imported = {name: f"{star}.{name}" for name in unbound} | self._imported
            for name, value in _bindings(node, functions):
                if not isinstance(value, ast.Constant):
                    self._values[name].append(value)

    def of(self, node: ast.expr) -> Distribution | None:
        if isinstance(node, ast.Name | ast.Attribute) and last_name(node) in self._lacked:
            return None
        match node:
            case ast.Name(name) | ast.Attribute(ast.Name("self"), name):
                return self._of_variable(dotted(node)) or (self._of_variable(name) if name in self._methods else None)
            case ast.BoolOp(_, [inner, *_]) | ast.IfExp(_, inner):
                return self.of(inner)
            case ast.Call(ast.Name(name), [inner, *_]) if name in _PASS_THROUGH:
                return self.of(inner)
            case ast.Attribute(inner):
                is_lacked = any(name in self._lacked for name in dotted(inner).split("."))
                return None if is_lacked else self.of_module(self.imported_as(node) or "") or self.of(inner)
            case ast.Call(inner) | ast.Subscript(inner) | ast.Await(inner) | ast.NamedExpr(_, inner):
                return self.of(inner)
        return None

    def may_import_a_plugin_of(self, package: Distribution | None) -> bool:
        """It imports something other than the standard library, that package and its dependencies."""
        index = self._index
        modules = (each for each in self._imported.values() if each.partition(".")[0] not in sys.stdlib_module_names)
        return any(
            named is not package if (named := self.of_module(each)) else not index.submodules(each.partition(".")[0])
            for each in modules
        )

    def imported_as(self, node: ast.expr) -> str | None:
        """`numpy.linalg` for `np.linalg`."""
        first, dot, rest = dotted(node).partition(".")
        return f"{self._imported[first]}{dot}{rest}" if first in self._imported else None

    def of_module(self, module: str) -> Distribution | None:
        roots = self._index.roots
        return next((roots[prefix] for prefix in reversed(prefixes_of(module)) if prefix in roots), None)

    def _of_variable(self, name: str) -> Distribution | None:
        if name in self._imported:
            return self.of_module(self._imported[name])
        if name not in self._known:
            self._known[name] = None
            origins = {value: self.of(value) for value in self._values[name]}
            if not any(self._is_foreign(value) for value, origin in origins.items() if not origin):
                self._known[name] = next(filter(None, origins.values()), None)
        return self._known[name]

    def _is_foreign(self, value: ast.expr) -> bool:
        """It is made by another module, or by a class of the program."""
        root = dotted(value.value if isinstance(value, ast.Await) else value).partition(".")[0]
        is_typing = self._imported.get(root, "").startswith("typing")
        return root in self._classes or (root in self._imported and not is_typing)


def _imports(node: ast.AST) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.ImportFrom):
        yield from ((a.asname or a.name, f"{'.' * node.level}{node.module}.{a.name}") for a in node.names)
    elif isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield alias.asname or top, alias.name if alias.asname else top


def _bindings(node: ast.AST, functions: dict[str, FunctionNode]) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Assign(targets, value):
            yield from ((name, value) for target in targets for name in _names(target))
        case (
            ast.AnnAssign(target, _, ast.expr() as value)
            | ast.For(target, value)
            | ast.AsyncFor(target, value)
            | ast.comprehension(target, value)
            | ast.withitem(value, ast.expr() as target)
        ):
            yield from ((name, value) for name in _names(target))
        case ast.arg(name, ast.expr() as value) | ast.ExceptHandler(ast.expr() as value, str(name)):
            yield name, value
        case ast.Call(callee, arguments, keywords) if function := functions.get(dotted(callee).removeprefix("self.")):
            names = [each.arg for each in function.args.args if each.arg not in ("self", "cls")]
            yield from zip(names, arguments, strict=False)
            yield from ((keyword.arg, keyword.value) for keyword in keywords if keyword.arg)
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            yield from ((name, each.value) for each in ast.walk(node) if isinstance(each, ast.Return) and each.value)


def _names(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for element in target.elts for name in _names(element)]
    return [dotted(target)] if isinstance(target, ast.Name | ast.Attribute) else []
