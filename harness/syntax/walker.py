"""The state of one pass over a syntax tree: scopes, context, and the facts so far."""

import re
from collections import deque
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from tree_sitter import Node

from harness.syntax.facts import Argument, Context, Facts, Kind, Value
from harness.syntax.grammar import Grammar, Shape, parts, pick, text_of

Reader = Callable[["Walker", Node, Shape], Value]

SELF = frozenset({"self", "this", "cls", "Self"})
_TYPE_NAME = re.compile(r"(?:[\w$]+(?:\.|::))*[\w$]+")
_TYPE_WRAPPER = re.compile(r"""^["']?(?:(?:Optional|Annotated|Task|ValueTask|Promise|Arc|Box|Option)[\[<])*""")
_INFERRED = frozenset({"var", "void"})
_NO_SHAPE = Shape("")


class Scope(Struct):
    parent: "Scope | None" = None
    owner: Value | None = None
    """The class that `self` stands for."""
    is_class: bool = False
    names: dict[str, Value] = {}


class Walker:
    def __init__(self, grammar: Grammar, readers: dict[str, tuple[Reader, Shape]], code: bytes) -> None:
        self.grammar, self.readers, self.code = grammar, readers, code
        self.facts = Facts()
        self.context = Context()
        self.scope = self.top = Scope()
        self.nothing = Value("other", "", 0, self.context)
        self.class_scopes: dict[str, Scope] = {}
        self.decorators: list[Value] = []
        """Those read and not yet given to a definition."""
        self.optional_receiver: Value | None = None
        self.later: deque[Callable[[], None]] = deque()
        """Function bodies wait until the names around them are all bound."""
        self.returns: dict[Value, list[Value]] = {}

    def read(self, node: Node | None) -> Value:
        if node is None:
            return self.nothing
        entry = self.readers.get(node.type)
        if entry is not None:
            return entry[0](self, node, entry[1])
        for child in node.named_children:
            self.read(child)
        return Value("other", "", node.start_byte, self.context)

    def read_in(self, context: Context, node: Node | None) -> Value:
        outer, self.context = self.context, context
        value = self.read(node)
        self.context = outer
        return value

    def read_rest(self, node: Node, shape: Shape) -> None:
        for child in node.named_children if shape.rest else ():
            if child.type in shape.rest and child != pick(node, shape.value):
                self.read(child)

    def take_decorators(self, node: Node) -> tuple[Value, ...]:
        """Grammars put them either just before a definition or inside it."""
        for child in node.named_children:
            if self.shape(child).role in ("decorator", "decorators"):
                self.read(child)
        taken, self.decorators = tuple(self.decorators), []
        return taken

    def note_name(self, name: str) -> None:
        (self.facts.rebound if name in self.facts.bound else self.facts.bound).add(name)

    def shape(self, node: Node) -> Shape:
        return self.grammar.nodes.get(node.type, _NO_SHAPE)

    def unwrap(self, node: Node) -> Node:
        """The node inside any brackets, casts and the like."""
        while (shape := self.shape(node)).role == "through" and (inner := pick(node, shape.value)):
            node = inner
        return node

    def new(self, kind: Kind, name: str, at: int, receiver: Value | None = None) -> Value:
        value = Value(kind, name, at, self.context, receiver)
        self.facts.values.append(value)
        if receiver is not None:
            receiver.members.append(value)
            if receiver.path and receiver.kind != "call":
                value.path = f"{receiver.path}.{name}"
        return value

    def give(self, holder: Value, key: str | int, value: Value, at: int) -> None:
        argument = Argument(holder, key, value, at)
        holder.arguments.append(argument)
        value.passed.append(argument)
        if isinstance(key, str):
            self.facts.keyed.setdefault(key, []).append(argument)

    def scope_of(self, name: str) -> Scope | None:
        scope: Scope | None = self.scope
        while scope is not None:
            if name in scope.names and (not scope.is_class or scope is self.scope or self.grammar.implicit_self):
                return scope
            scope = scope.parent
        return None

    def lookup(self, name: str, at: int) -> Value:
        if name in SELF and self.scope.owner is not None:
            return self.scope.owner
        scope = self.scope_of(name)
        if scope is not None:
            return scope.names[name]
        value = self.top.names[name] = self.new("name", name, at)
        value.path = name
        return value

    def types(self, node: Node | None) -> list[Value]:
        """The types that a node names: one, or a list of them."""
        if node is None:
            return []
        node = self.unwrap(node)
        if self.shape(node).role == "list":
            return [found for child in parts(node) for found in self.types(child)]
        written = text_of(node)
        if "(" in written:
            self._read_calls(node)
        first, dot, rest = _bare_type(written).partition(".")
        if not first:
            return []
        bound = self.top.names.get(first)
        path = (bound.path if bound is not None and bound.kind == "import" else first) + dot + rest
        value = self.new("type", path.rpartition(".")[2], node.start_byte)
        value.path = path
        return [value]

    def _read_calls(self, node: Node) -> None:
        """Those in a type or a base class, such as `Annotated[int, Field(gt=0)]`."""
        if self.shape(node).role == "call":
            self.read(node)
        else:
            for child in node.named_children:
                self._read_calls(child)

    def type_name(self, node: Node | None) -> str:
        return types[0].path if node and (types := self.types(node)) else ""


@lru_cache(maxsize=1024)
def _bare_type(written: str) -> str:
    if written.endswith("[]") and not written.lstrip(": ")[:1].isupper():
        return "Array"
    found = _TYPE_NAME.search(_TYPE_WRAPPER.sub("", written))
    return found[0].replace("::", ".") if found and found[0] not in _INFERRED else ""


def link(alias: Value, source: Value) -> None:
    if alias is not source:
        alias.source = source
        source.aliases.append(alias)
