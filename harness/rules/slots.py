"""The places where a call is given values: arguments, option objects, initializers, setters and builder steps."""

from collections.abc import Iterator

from harness.syntax.expressions import ELLIPSIS
from harness.syntax.facts import Argument, Value

NOT_KEYS = frozenset({"==", "?", "children", ELLIPSIS})
"""Keys of facts that name no argument."""
_COLLECTIONS = ("list", "object")
_DEEPEST = 6
_OPAQUE = ("parameter", "name", "member", "item", "other")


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
    holders = [holder, *(value for value in positional(holder) if value.kind == "object")]
    return any("open" in value.marks or any(each.key == "?" for each in value.arguments) for value in holders)


def all_within(call: Value) -> set[str]:
    """The keys that it is given and the names of their values, a few levels down."""
    given = {key: value for key, value in settings(call).items() if value.kind != "null"}
    inner = [each for each in nested(call) if each.value.kind != "null"]
    return {*given, *(str(each.key) for each in inner), *(each.value.origin.name for each in inner)}


def lacks(holder: Value, keys: tuple[str, ...], may_be_options: bool) -> bool:
    """Whether none of the keys is set, and none can be set out of sight."""
    found = settings(holder)
    if not found.keys().isdisjoint(keys) or is_open(holder):
        return False
    if holder.name.lower().endswith("builder"):
        return any(name.startswith(("build", "open")) for name in found)
    values = positional(holder) if holder.kind == "call" and may_be_options else []
    return is_constructed(holder) or not values or values[-1].kind not in _OPAQUE


def uses_of(value: Value) -> list[Value]:
    """The members used on it, one step further too, and the calls that it is given to."""
    members = [each for member in value.used_members() for each in (member, *member.used_members()[:12])]
    return members + [each.holder for each in places_of(value) if each.holder.kind == "call"]


def places_of(value: Value) -> list[Argument]:
    """Where it is given, past the code's own functions."""
    return [each for alias in value.flow() for each in alias.passed[:64] if "local" not in each.holder.marks]


def roles_of(function: Value) -> list[Value]:
    """The decorators that it has and the calls that it is given to, which say what it is for."""
    owners = (owner_of(each) for each in function.passed if function.kind in ("function", "class"))
    return [*function.decorators, *filter(None, owners)]


def bases_of(own: Value) -> list[Value]:
    return [each.value for each in own.arguments if "base" in each.value.marks]
