"""The places where a call is given values: arguments, option objects, initializers, setters and builder steps."""

from collections.abc import Iterator

from msgspec import Struct

from harness.rules.targets import Target
from harness.syntax.expressions import ELLIPSIS
from harness.syntax.facts import Argument, Facts, Value

NOT_KEYS = frozenset({"==", "?", "children", ELLIPSIS})
"""Keys of facts that name no argument."""
_COLLECTIONS = ("list", "object")
_DEEPEST = 6


class ArgSlot(Struct, frozen=True):
    """An argument of a call. With no target, that key anywhere; with neither, any value at all."""

    target: Target | None = None
    key: str | int | None = None
    count: int | None = None
    """For an argument by position, the number of arguments, which tells overloads apart."""
    direct: bool = False
    """Whether the key is one of the call's own, and not one inside the data that it is given."""
    selector: str = ""
    """The constant that the first argument must be, as in `configure(Feature.STRICT, true)`."""

    def find(self, facts: Facts) -> Iterator[tuple[Value, int]]:
        """The values in it, each with its place in the code."""
        if isinstance(self.key, str):
            for argument in facts.keyed.get(self.key, ()):
                if self.holds(argument, facts):
                    yield argument.value.origin, argument.at
        if self.target is not None:
            if not isinstance(self.key, str):
                for call in self.target.find(facts):
                    if self.count in (None, count_of(call)) and (
                        not self.selector or self.selector == selector_of(call)
                    ):
                        given = call.arguments if self.direct or self.key is not None else nested(call)
                        yield from ((each.value.origin, each.at) for each in given if self.key in (None, each.key))
        elif self.key is None:
            yield from ((value, value.at) for value in facts.values if not is_piece(value))
        else:
            # An example may show an argument on its own, where it reads as a variable.
            loose = (value for value in facts.values if value.label == self.key and not value.passed)
            yield from ((value, value.at) for value in loose if not value.members and not value.marks)

    def holds(self, argument: Argument, facts: Facts | None = None) -> bool:
        if self.target is None:
            return True
        owner = owner_of(argument)
        if owner is None or (self.direct and not is_direct(argument)):
            return False
        return self.target.is_meant(owner, facts) if facts else self.target.matches(owner)

    @property
    def subject(self) -> str:
        return self.target.name if self.target else str(self.key or "")

    def __str__(self) -> str:
        if self.key is None:
            return f"an argument of {self.target}" if self.target else "a value"
        key = f"argument {self.key + 1}" if isinstance(self.key, int) else f"`{self.key}`"
        if self.key == "==":
            return f"what {self.target} is compared with"
        selected = f" for `{self.selector}`" if self.selector else ""
        return f"{key} of {self.target}{selected}" if self.target else key


def selector_of(call: Value) -> str:
    """The constant by which a call with two arguments says what its second one sets."""
    values = positional(call)
    is_constant = len(values) == 2 and values[0].kind in ("member", "import", "name") and values[0].name.isupper()
    return values[0].name if is_constant and len(values[0].name) > 1 else ""


def owner_of(argument: Argument) -> Value | None:
    """The call (or class) that an argument belongs to, through any lists and option objects."""
    holder = argument.holder.origin
    for _ in range(_DEEPEST):
        if holder.kind not in _COLLECTIONS:
            return holder if holder.name.strip("_") or holder.kind != "call" else None
        passed = [each for value in holder.flow() for each in value.passed[:2] if "local" not in each.holder.marks]
        if not passed:
            break
        holder = passed[0].holder
    return None


def is_direct(argument: Argument) -> bool:
    """Whether it is given to the call itself, or in an options object."""
    holder = argument.holder.origin
    places = (each for value in holder.flow() for each in value.passed[:2])
    return holder.kind not in _COLLECTIONS or any(isinstance(e.key, int) and e.holder.kind == "call" for e in places)


def is_piece(value: Value) -> bool:
    """Whether it only goes into a longer string."""
    return bool(value.passed) and all(each.holder.kind in ("string", "template") for each in value.passed[:8])


def count_of(call: Value) -> int:
    """The number of arguments in its brackets. Capitalised keys are members of an initializer."""
    return sum(1 for each in call.arguments if isinstance(each.key, int) or each.key[:1].islower())


def positional(call: Value) -> list[Value]:
    return [each.value.origin for each in call.arguments if isinstance(each.key, int)]


def settings(holder: Value) -> dict[str, Value]:
    """All that is set by name on a call or an object, in whichever way."""
    found: dict[str, Value] = {}
    for value in holder.flow():
        for each in value.arguments:
            if isinstance(each.key, str):
                found[each.key] = each.value.origin
            elif holder.kind == "call" and each.value.origin.kind == "object":
                found |= settings(each.value.origin)
    if is_constructed(holder):
        for step in steps(holder):
            found.setdefault(step.name, step.arguments[0].value.origin if step.arguments else step)
    return found


def is_constructed(value: Value) -> bool:
    return value.kind == "call" and ("new" in value.marks or value.name in ("builder", "newBuilder"))


def steps(made: Value) -> list[Value]:
    """The members used on a new object, and on what those return, as in a builder's chain."""
    found = made.used_members()[:64]
    for step in found:
        if step.kind == "call" and not step.name.startswith("build") and len(found) < 64:
            found += step.used_members()[:8]
    return found


def nested(holder: Value, depth: int = 3) -> Iterator[Argument]:
    """Its arguments, theirs, and so on."""
    for argument in holder.arguments[:32]:
        yield argument
        if depth > 1 and argument.key != "children":
            yield from nested(argument.value.origin, depth - 1)


def is_open(holder: Value) -> bool:
    """Whether it may have more arguments than can be seen."""
    objects = (value for value in positional(holder) if value.kind == "object")
    return any(
        "open" in value.marks or any(each.key == "?" for each in value.arguments) for value in (holder, *objects)
    )


def all_within(call: Value) -> set[str]:
    """The keys that it is given and the names of their values, a few levels down."""
    given = {key: value for key, value in settings(call).items() if value.kind != "null"}
    inner = [each for each in nested(call) if each.value.kind != "null"]
    return {*given, *(str(each.key) for each in inner), *(each.value.origin.name for each in inner)}
