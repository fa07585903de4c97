"""Reads what a module of a package defines. The source is parsed, never imported."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
_MAY_READ_A_KEY = (ast.Call, ast.Subscript, ast.Compare)
_OPTIONS = re.compile(r"(?i)kw|opt|arg|conf|setting|context|param")
_ADDS_MODULE_NAMES = re.compile(
    r"\b(?:globals|vars|locals)\(\)(?:\[[^\n]*\] *=|\.update)|sys\.modules\[[^\n]*=|\bexec\("
)
_MODULE_HOOK = r"(?m)^( *)def __getattr__\((?!self).*\n(?:\1 .*\n|\n)*"


class Symbol(Struct, array_like=True):
    """A class, a function with its overloads, or any other name."""

    name: str
    spans: list[tuple[int, int]] = []
    """The first and last line of each `def` or `class`, decorators included."""
    members: "dict[str, Symbol] | None" = None
    """None for all but a class."""
    bases: list[str] = []


class ModuleSymbols(Struct, array_like=True):
    symbols: dict[str, Symbol] = {}
    imports: dict[str, str] = {}
    """From a name in the module to what it stands for, as an absolute dotted name."""
    stars: list[str] = []
    makes_names: bool = False
    """It adds names to itself at run time, or could not be read."""
    makes_members: bool = False
    """It adds members to classes or objects at run time."""


class NameTables:
    """What is known of a whole distribution by name alone."""

    def __init__(self) -> None:
        self.homes: defaultdict[str, set[str]] = defaultdict(set)
        """The files that define a class, function or method."""
        self.subclasses: defaultdict[str, set[str]] = defaultdict(set)
        self.takes: defaultdict[str, set[str]] = defaultdict(set)
        """The keywords that any function or class of that name takes or reads."""
        self.forwards: defaultdict[str, set[str]] = defaultdict(set)
        """The functions that it hands its `**kwargs` to."""
        self.options: set[str] = set()
        """Keys that are read from any dictionary of options."""
        self.declared: set[str] = set()
        """The attributes that any class declares."""
        self.assigned: defaultdict[str, set[str]] = defaultdict(set)
        """For an attribute that is set on an object from outside it, what the object is called there."""


def read_module(text: str, path: str, tables: NameTables) -> ModuleSymbols:
    """`path` is relative to site-packages."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return ModuleSymbols(makes_names=True)
    module = ModuleSymbols(
        makes_names=_adds_names(text, tree),
        makes_members=any(sign in text for sign in ("setattr(", "__dict__", "metaclass")),
    )
    _SymbolReader(path, tables, module).read(tree.body, module.symbols, None)
    return module


def _adds_names(text: str, tree: ast.Module) -> bool:
    """At run time, and other than stand-ins for removed names, which only raise an error when they are called."""
    text = re.sub(_MODULE_HOOK, "", text)
    if _ADDS_MODULE_NAMES.search(text):
        return True
    aliases = re.findall(r"(?m)^(?: +(?=\w+ = globals))?(\w+) = (?:globals|vars|locals)\(\)$", text)
    added = {made for alias in aliases for made in re.findall(rf"\b{alias}\[[^\n]*\] = (\w*)", text)}
    return bool(added - {each.name for each in tree.body if isinstance(each, ast.ClassDef) and _refuses_calls(each)})


def _refuses_calls(cls: ast.ClassDef) -> bool:
    methods = (each for each in cls.body if isinstance(each, ast.FunctionDef))
    return any(each.name == "__call__" and isinstance(each.body[0], ast.Raise) for each in methods)


def dotted(node: ast.expr) -> str:
    """`a.b` of `a.b`, `a.b[T]` or `a.b()`; empty for what has no name."""
    if isinstance(node, ast.Subscript | ast.Call):
        return dotted(node.value if isinstance(node, ast.Subscript) else node.func)
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.expr) -> str:
    return dotted(node).rpartition(".")[2]


def key_read_by(node: ast.AST) -> tuple[ast.expr, str] | None:
    """The dictionary and the key of `d.pop("k")`, `d.get("k")`, `d["k"]` or `"k" in d`."""
    match node:
        case (
            ast.Call(ast.Attribute(holder, "pop" | "get" | "setdefault"), [ast.Constant(str(key)), *_])
            | ast.Subscript(holder, ast.Constant(str(key)), ast.Load())
            | ast.Compare(ast.Constant(str(key)), [ast.In() | ast.NotIn()], [holder])
        ):
            return holder, key
    return None


def forwards_of(call: ast.Call, rest: str | None) -> bool:
    """Whether the call is handed a dictionary of keywords, such as the caller's `**rest`."""
    values = (*call.args, *(keyword.value for keyword in call.keywords))
    is_spread = any(keyword.arg is None for keyword in call.keywords)
    return is_spread or any(isinstance(value, ast.Name) and value.id == rest for value in values)


class _SymbolReader:
    def __init__(self, path: str, tables: NameTables, module: ModuleSymbols) -> None:
        self._path, self._tables, self._module = path, tables, module

    def read(self, body: Sequence[ast.stmt], into: dict[str, Symbol], owner: Symbol | None) -> None:
        for node in statements_of(body):
            if isinstance(node, FunctionNode | ast.ClassDef):
                symbol = into.setdefault(node.name, Symbol(node.name))
                symbol.spans.append((min(n.lineno for n in (node, *node.decorator_list)), node.end_lineno or 0))
                self._tables.homes[node.name].add(self._path)
                if isinstance(node, ast.ClassDef):
                    self._read_class(node, symbol)
                else:
                    self._read_function(node, owner)
            elif isinstance(node, ast.Import | ast.ImportFrom) and owner is None:
                self._read_import(node)
            else:
                self._read_statement(node, into)

    def _read_statement(self, node: ast.stmt, into: dict[str, Symbol]) -> None:
        for child in _nodes_in(node):
            if isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
                into.setdefault(child.id, Symbol(child.id))
            elif isinstance(child, ast.alias):
                into.setdefault(name := child.asname or child.name, Symbol(name))
            elif isinstance(child, ast.Attribute) and isinstance(child.ctx, ast.Store):
                self._read_assignment(child, None)

    def _read_class(self, node: ast.ClassDef, symbol: Symbol) -> None:
        symbol.members = symbol.members or {}
        symbol.bases += [name for base in node.bases if (name := dotted(base))]
        for base in symbol.bases:
            name = self._module.imports.get(base, base).rpartition(".")[2]
            self._tables.subclasses[name].add(f"{self._path}:{node.name}")
            self._tables.forwards[node.name].add(name)
        self.read(node.body, symbol.members, symbol)
        attributes = [name for name, member in symbol.members.items() if not member.spans]
        self._tables.takes[node.name].update(attributes)
        self._tables.declared.update(attributes)

    def _read_function(self, node: FunctionNode, owner: Symbol | None) -> None:
        name = owner.name if owner and node.name in ("__init__", "__new__") else node.name
        rest = rest_of(node)
        takes = self._tables.takes[name]
        takes.update(named_parameters(node))
        for child in _nodes_in(node):
            if isinstance(child, ast.Attribute):
                if isinstance(child.ctx, ast.Store):
                    self._read_assignment(child, owner)
            elif isinstance(child, ast.Global):
                self._module.symbols.update((n, Symbol(n)) for n in child.names if n not in self._module.symbols)
            elif isinstance(child, _MAY_READ_A_KEY):
                if (read := key_read_by(child)) and _OPTIONS.search(last_name(read[0])):
                    # A function's own keywords are no concern of others, unless it is a decorator's wrapper.
                    is_own = rest == last_name(read[0]) and not name.startswith("__")
                    # Instrumentation looks at the keywords of others, and takes none.
                    (takes if is_own or "instrument" in self._path else self._tables.options).add(read[1])
                elif rest and isinstance(child, ast.Call) and forwards_of(child, rest):
                    self._tables.forwards[name].add(last_name(child.func))

    def _read_assignment(self, target: ast.Attribute, owner: Symbol | None) -> None:
        if owner and owner.members is not None and dotted(target.value) in ("self", "cls"):
            owner.members.setdefault(target.attr, Symbol(target.attr))
        else:
            self._tables.assigned[target.attr].add(last_name(target.value) or "_")

    def _read_import(self, node: ast.Import | ast.ImportFrom) -> None:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self._module.imports[alias.asname or top] = alias.name if alias.asname else top
            return
        package = self._path.split("/")[: -node.level] if node.level else []
        source = ".".join([*package, *filter(None, [node.module])])
        for alias in node.names:
            if alias.name == "*":
                self._module.stars.append(source)
            else:
                self._module.imports[alias.asname or alias.name] = f"{source}.{alias.name}"


def _nodes_in(top: ast.AST) -> list[ast.AST]:
    """As `ast.walk`, less operators and contexts. That function took half the time of an install."""
    nodes = [top]
    for node in nodes:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            for field in node._fields:
                value = getattr(node, field)
                if type(value) is list:
                    nodes += [each for each in value if isinstance(each, ast.AST)]
                elif isinstance(value, ast.AST) and value._fields:
                    nodes.append(value)
    return nodes


def named_parameters(form: FunctionNode) -> list[str]:
    """Those that a call may give by keyword."""
    return [each.arg for each in (*form.args.args, *form.args.kwonlyargs)]


def rest_of(form: FunctionNode) -> str | None:
    """The name of its `**kwargs`."""
    return form.args.kwarg.arg if form.args.kwarg else None


def statements_of(body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """With those of every branch, since any may be the one that runs."""
    for node in body:
        if isinstance(node, ast.If):
            yield from statements_of([ast.Expr(node.test), *node.body, *node.orelse])
        elif isinstance(node, ast.Try):
            handled = [statement for handler in node.handlers for statement in handler.body]
            yield from statements_of([*handled, *node.body, *node.orelse, *node.finalbody])
        elif isinstance(node, ast.With):
            yield from statements_of(node.body)
        else:
            yield node
