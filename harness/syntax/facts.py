"""What a piece of code does, in one vocabulary for all languages.

Variables are gone: a name stands for the value that was put in it, so facts survive renaming and reformatting.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

Kind = Literal[
    "string", "template", "number", "boolean", "null", "list", "object",
    "name", "import", "parameter", "member", "item", "call", "type",
    "function", "class", "try", "catch", "other",
]  # fmt: skip
"""A `template` is a string with run-time parts, a `name` one that the code never defines, an `item` an element."""

Mark = Literal[
    "new", "element", "decorator", "local", "open", "indexed", "assigned",
    "awaited", "awaited twice", "managed", "async managed", "iterated", "async iterated",
    "returned", "stored", "discarded", "destructured", "tested", "combined", "unwrapped",
    "async", "empty", "throws", "documented", "interface", "base", "variadic", "optional", "makes an object",
    "type only", "grown",
]  # fmt: skip
"""How a value came about, or what is done with it.

`local`: calls something that this code defines. `open`: has arguments that cannot be seen (a spread).
`managed`: in `with` or `using`. `stored`: kept in a field, or exported. `combined`: is an operand.
`grown`: a string that a loop adds to.
"""

ImportStyle = Literal["named", "default", "module", "require"]


class Context(Struct, frozen=True):
    """Where a value stands."""

    function: "Value | None" = None
    guard: "Value | None" = None
    """The innermost `try` with a handler."""
    handler: "Value | None" = None
    in_loop: bool = False
    in_test: bool = False


class Value(Struct, eq=False):
    kind: Kind
    name: str
    """What is called, read or defined; for a literal, its text, with `{}` for each run-time part."""
    at: int
    """An offset for `Source.locate`."""
    context: Context
    receiver: "Value | None" = None
    path: str = ""
    """The dotted name in full, imports resolved, where it is a plain one."""
    type: str = ""
    """The declared type, in the same form. For a class of the code's own and its objects, the base from elsewhere."""
    label: str = ""
    """The first variable that held it."""
    marks: tuple[Mark, ...] = ()
    arguments: "list[Argument]" = []
    """Also the entries of a collection, the fields of a class, parameters, and members assigned later."""
    members: "list[Value]" = []
    """What is read from it or called on it. For a `try`, its handlers."""
    passed: "list[Argument]" = []
    decorators: "tuple[Value, ...]" = ()
    source: "Value | None" = None
    """What a parameter, a field or the result of a local function turned out to be."""
    aliases: "list[Value]" = []
    end: int = 0
    """Where a call, an element, a function, a class or a `try` ends."""
    type_arguments: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name}>"

    def mark(self, mark: Mark) -> None:
        if mark not in self.marks:
            self.marks += (mark,)

    @property
    def origin(self) -> "Value":
        value = self
        for _ in range(_MAX_HOPS):
            if value.source is None:
                break
            value = value.source
        return value

    def flow(self) -> "list[Value]":
        """The value, and the parameters, fields and results that it passes through."""
        found = [self]
        if self.aliases:
            for value in found:
                found += [alias for alias in value.aliases[:_MAX_HOPS] if len(found) < _MAX_HOPS and alias not in found]
        return found

    def is_ever(self, *marks: Mark) -> bool:
        own = [mark for value in self.flow() for mark in value.marks] if self.aliases else self.marks
        return any(map(marks.__contains__, own))

    def used_members(self) -> "list[Value]":
        return [member for value in self.flow() for member in value.members]

    def chain(self) -> "Iterator[Value]":
        """The value, its receiver, and so on back to where it all came from."""
        value: Value | None = self
        for _ in range(_MAX_HOPS):
            if value is None:
                return
            yield value
            value = value.source or value.receiver


_MAX_HOPS = 32
"""Keeps the cost of following a value constant, and ends cycles."""


class Argument(Struct, eq=False):
    """A value in a place: a call's argument, an entry, a field, or one side of a comparison (key `==`)."""

    holder: Value
    key: str | int
    value: Value
    at: int


class Import(Struct, frozen=True):
    module: str
    name: str
    """Empty where the whole module is imported."""
    style: ImportStyle
    at: int
    type_only: bool = False


class SyntaxProblem(Struct, frozen=True):
    line: int
    column: int
    message: str


class Facts(Struct):
    values: list[Value] = []
    imports: list[Import] = []
    named: dict[str, list[Value]] = {}
    """Calls, members, types and undefined names, by name."""
    keyed: dict[str, list[Argument]] = {}
    """Named arguments, by key."""
    kinds: dict[Kind, list[Value]] = {}
    classes: dict[str, Value] = {}
    defined: set[str] = set()
    """The classes and functions of the code itself."""
    bound: set[str] = set()
    """The names of its variables, parameters, imports and definitions, in whatever scope."""
    rebound: set[str] = set()
    """Those of them that are bound or changed more than once."""

    def of_kind(self, *kinds: Kind) -> list[Value]:
        found: list[Value] = []
        for kind in kinds:
            found += self.kinds.get(kind, ())
        return found

    def calls(self, name: str) -> list[Value]:
        return [value for value in self.named.get(name, ()) if value.kind == "call"]
