"""The words that may follow `is:` in a rule."""

import re
import sys
from collections.abc import Callable
from functools import cached_property

from harness.rules import literals
from harness.rules.library import Library
from harness.rules.slots import is_constructed, is_open, places_of, steps
from harness.rules.targets import escapes, is_async, is_logging, is_used_as_async
from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive, words_of
from harness.syntax.facts import Argument, Facts, Mark, Value

_TEST_FILE = r"(?i:(?:^|/)(?:_*tests?_*|specs?|e2e|[^/]*\.\w*tests)/[^:]*|(?:^|[/._-])(?:conf)?(?:test|spec)s?[._][^/]*)$|Tests?\.\w+$"  # noqa: E501
_READING_MODULES = sys.stdlib_module_names - {"contextlib", "atexit", "weakref", "asyncio"}


class Surroundings:
    """What a trait may need to know besides the value."""

    def __init__(self, facts: Facts, library: Library, family: str, path: str = "") -> None:
        self.facts, self.library, self.family, self._path = facts, library, family, path

    @cached_property
    def is_test(self) -> bool:
        functions = self.facts.of_kind("function")
        return bool(re.search(_TEST_FILE, self._path)) or any(map(_is_a_test, functions))

    @cached_property
    def guards(self) -> set[Value | None]:
        """The `try` statements that hold a call which the criteria know."""
        calls = (call for call in self.facts.of_kind("call") if call.context.guard and not is_everyday(call))
        return {call.context.guard for call in calls if not self.library.disowns(call) and self._is_known(call)}

    @cached_property
    def inspecting(self) -> set[Value | None]:
        """The handlers that test something."""
        return {value.context.handler for value in self.facts.values if value.context.in_test}

    @cached_property
    def async_functions(self) -> set[str]:
        functions = self.facts.of_kind("function")
        return {each.name for each in functions} - {each.name for each in functions if "async" not in each.marks}

    def _is_known(self, call: Value) -> bool:
        names = self.library.names
        return any(
            link.kind == "name" or link.type.rpartition(".")[2] in names or link.name in names
            for link in call.chain()
            if link is not call or is_distinctive(call.name)
        )


def is_everyday(value: Value) -> bool:
    """Whether it belongs to the language. `list()` does; `client.list()` does not."""
    if value.name not in EVERYDAY or value.kind in ("item", "parameter"):
        return False
    receiver = value.receiver
    if receiver is None and value.kind == "call" and value.name in VOCABULARY["also_classes"]:
        return False
    return receiver is None or receiver.name in EVERYDAY or value.name not in VOCABULARY["also_methods"]


def _is_a_test(function: Value) -> bool:
    if function.name.startswith("test_") and all(each.value.type == "" for each in function.arguments):
        return True
    is_decorated = any(call.name in VOCABULARY["test_decorators"] for call in function.decorators)
    takers = (each.holder for each in function.passed if each.holder.receiver is None)
    return is_decorated or any(call.name in VOCABULARY["test_calls"] for call in takers)


def _is_pending(call: Value, around: Surroundings) -> bool:
    """Whether nothing waits for it."""
    if call.is_ever("awaited", "async managed", "async iterated", "stored", "combined"):
        return False
    if any(member.name in ("then", "catch", "finally") or "page" in words_of(member.name) for member in call.members):
        return False
    holders = [each.holder for value in call.flow() for each in value.passed]
    if not call.members and any(holder.kind != "template" and holder.name != "print" for holder in holders):
        return False
    # An async Python function that returns a coroutine leaves it pending; other languages flatten the two.
    return not call.is_ever("returned") or (around.family == "python" and _in_async(call))


def _in_async(value: Value) -> bool:
    return value.context.function is not None and "async" in value.context.function.marks


def _is_on_async_object(value: Value) -> bool:
    """An object of unknown origin counts if it is used in an async function."""
    *_, root = value.chain()
    is_unknown = root is not value and root.kind in ("name", "parameter") and not root.type
    is_a_result = any("awaited" in link.marks or link.kind == "item" for link in value.chain())
    return is_async(value) or (is_unknown and _in_async(value) and not is_a_result)


def _with_takers(value: Value) -> list[Value]:
    return [value, *(each.holder for each in places_of(value) if each.holder.kind == "call")]


def built(call: Value) -> Value:
    """What a builder makes in the end."""
    return next((step for step in steps(call) if step.name.startswith("build")), call) if is_constructed(call) else call


def is_closed(made: Value) -> bool:
    closers = VOCABULARY["closers"]
    return made.is_ever("managed", "async managed") or any(use.name in closers for use in made.used_members())


def _is_left_open(call: Value) -> bool:
    made = built(call)
    places = places_of(made)
    is_seen_to = is_closed(made) or any(map(_may_take_over, places)) or escapes(made)
    return bool(made.used_members() or places) and not is_seen_to


def _may_take_over(place: Argument) -> bool:
    """As `closing(client)` does. A function that is neither defined nor imported only uses the object."""
    holder = place.holder
    is_a_stand_in = holder.receiver is None and holder.path == holder.name and holder.name[:1].islower()
    is_standard = holder.name in VOCABULARY["standard"] or holder.path.partition(".")[0] in _READING_MODULES
    reads_it = is_standard and holder.name not in VOCABULARY["collectors"] and not escapes(holder)
    return holder.kind != "call" or (isinstance(place.key, int) and not is_a_stand_in and not reads_it)


def _is_handed_on(value: Value) -> bool:
    holders = (each.holder for alias in value.flow() for each in alias.passed)
    is_collected = any(each.kind in ("list", "object") or each.name in VOCABULARY["collectors"] for each in holders)
    return is_collected or escapes(value) or value.is_ever("async iterated")


def is_made_per_call(call: Value) -> bool:
    function = call.context.function
    if function is None or not VOCABULARY["sets_up"].isdisjoint(words_of(function.name)[:1]):
        return False
    is_constructor = function.receiver is not None and function.receiver.name == function.name
    is_kept = any(escapes(each) or each.is_ever("returned") for each in (call, built(call)))
    return not is_constructor and not is_kept and function.name != "run"


def _is_in_a_loop(call: Value) -> bool:
    """And not in order to send off a batch that the loop fills."""
    given = (each.value.origin for each in call.arguments)
    return call.context.in_loop and not any(value.kind == "call" and value.label and value.members for value in given)


def _is_discarded(call: Value) -> bool:
    is_unread = not call.members and not call.passed and not call.context.in_test
    return is_unread and not call.is_ever("tested", "returned", "combined", "stored", "iterated", "destructured")


def _is_logged(value: Value) -> bool:
    holders = [each.holder for each in value.passed]
    holders += [each.holder for holder in holders if holder.kind == "template" for each in holder.passed]
    return not value.members and any(map(is_logging, holders))


def catches_all(handler: Value) -> bool:
    return not handler.arguments or any(each.value.name in VOCABULARY["catch_all"] for each in handler.arguments)


def _details_read(handler: Value) -> set[str]:
    return {member.name for error in handler.members for member in error.members}


def _is_blind(handler: Value, around: Surroundings) -> bool:
    """Whether it treats every error alike."""
    is_plain = _details_read(handler) <= VOCABULARY["error_text"] and handler not in around.inspecting
    return is_plain and not handler.is_ever("throws", "empty")


def _is_free(value: Value, around: Surroundings) -> bool:
    """A function, and no method of that name on just any object."""
    receiver = value.receiver
    return receiver is None or receiver.kind in ("import", "name") or around.library.has_made(receiver)


Trait = Callable[[Value, Surroundings], object]


def _of_kind(kind: str) -> Trait:
    return lambda value, _: literals.kind_of(value) == kind


def _marked(mark: Mark) -> Trait:
    return lambda value, _: value.is_ever(mark)


_KINDS = "string number boolean none object function type instance constant empty-list list-of-strings list-of-objects"
_MARKS: tuple[Mark, ...] = (
    "new", "element", "decorator", "indexed", "assigned", "awaited", "awaited twice", "iterated", "async iterated",
    "returned", "destructured", "unwrapped", "async", "empty", "documented", "variadic", "optional",
    "type only", "grown",
)  # fmt: skip

TRAITS: dict[str, Trait] = {
    **{kind: _of_kind(kind) for kind in _KINDS.split()},
    **{mark.replace(" ", "-"): _marked(mark) for mark in _MARKS},
    "list": lambda value, _: value.kind == "list",
    "item": lambda value, _: value.kind == "item",
    "text": lambda value, _: value.kind in literals.TEXTS,
    "template": lambda value, _: value.kind == "template",
    "literal": lambda value, _: value.kind in ("string", "number", "boolean"),
    "parameter": lambda value, _: any(x and x.kind == "parameter" and x.passed for x in (value, value.receiver)),
    "undefined": lambda value, _: value.receiver is None and value.path == value.name,
    "free": _is_free,
    "inline": lambda value, _: not value.label or value.context.function,
    "open": lambda value, _: is_open(value),
    "used": lambda value, _: value.label or value.members or value.passed,
    "in-variable": lambda value, _: value.label,
    "passed": lambda value, _: value.passed,
    "discarded": lambda value, _: _is_discarded(value),
    "tested": lambda value, _: value.is_ever("tested") or any(x.context.in_test for x in (value, *value.members)),
    "untyped": lambda value, _: any(not each.value.type for each in value.arguments if isinstance(each.key, int)),
    "logged": lambda value, _: _is_logged(value),
    "handed-on": lambda value, _: _is_handed_on(value),
    "left-open": lambda value, _: _is_left_open(value),
    "pending": _is_pending,
    "own-async": lambda value, around: "local" in value.marks and value.name in around.async_functions,
    "on-async": lambda value, _: _is_on_async_object(value),
    "async-object": lambda value, _: is_async(value),
    "used-as-async": lambda value, _: is_used_as_async(value) or any(map(is_async, _with_takers(value))),
    "in-loop": lambda value, _: _is_in_a_loop(value),
    "in-function": lambda value, _: value.context.function,
    "in-async": lambda value, _: _in_async(value),
    "in-try": lambda value, _: value.context.guard,
    "in-catch": lambda value, _: value.context.handler,
    "in-test": lambda _, around: around.is_test,
    "per-call": lambda value, _: is_made_per_call(value),
    "secret": lambda value, _: value.kind == "string" and value.name and literals.is_secret(value),
    "secret-name": lambda value, _: literals.is_secret_name(value.name),
    "placeholder": lambda value, _: re.search(literals.PLACEHOLDER, value.name),
    "dummy": lambda value, around: around.is_test and not literals.looks_random(value.name),
    "spliced-sql": lambda value, _: literals.is_spliced_sql(value),
    "makes-object": _marked("makes an object"),
    "catch-all": lambda value, _: catches_all(value),
    "blind": _is_blind,
    "passes-error": lambda value, _: any(e.passed for e in value.members) or "printStackTrace" in _details_read(value),
    "around-library": lambda value, around: value.receiver in around.guards or not around.facts.of_kind("call")[1:],
}
