"""Functions that lack a decorator, a wrapper, types or the like."""

import re
from collections.abc import Callable, Iterator

from harness.mining.kinds.classes import base_names
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.slots import owner_of
from harness.rules.words import EVERYDAY, ending, is_like, last_word, listed
from harness.syntax.facts import Facts, Value
from harness.syntax.source import Source


def _parameters(function: Value) -> list[Value]:
    return [each.value for each in function.arguments if isinstance(each.key, int)]


_VARIADIC = "takes `*args` or `**kwargs`"
_FLAWS: dict[str, Callable[[Value], bool]] = {
    "has a parameter without a type": lambda function: any(not each.type for each in _parameters(function)),
    "has a parameter of type `any`": lambda function: any(each.type.lower() == "any" for each in _parameters(function)),
    _VARIADIC: lambda function: any("variadic" in each.marks for each in _parameters(function)),
    "has no docstring": lambda function: "documented" not in function.marks and not _is_described(function),
    "is async": lambda function: "async" in function.marks,
    "is `async void`": lambda function: "async" in function.marks and bool(function.name) and not function.type,
    "is not async": lambda function: "async" not in function.marks,
    "returns a new object": lambda function: "makes an object" in function.marks,
    "has a camelCase name": lambda function: re.fullmatch(r"[a-z]+[A-Z]\w*", function.name) is not None,
}
_WORDS_FOR_FLAWS = {
    "has a parameter of type `any`": "any type",
    _VARIADIC: "kwargs|args ",
    "has a parameter without a type": "untyped|type hint|type annotation",
    "has no docstring": "docstring|no description",
    "is not async": "async def|should be async",
    "has a camelCase name": "camelcase",
    "returns a new object": "new object",
}


def _is_described(function: Value) -> bool:
    return any(each.key in ("description", "summary") for call in function.decorators for each in call.arguments)


def roles_of(function: Value) -> set[str]:
    """The decorators that it has and the calls that it is given to, which say what it is for."""
    owners = (owner_of(each) for each in function.passed if function.kind != "parameter")
    return {call.name for call in function.decorators} | {owner.name for owner in owners if owner is not None}


class FlawedFunction(RuleCheck, frozen=True):
    kind = "function"
    role: str
    flaw: str

    def sites(self, source: Source) -> Iterator[int]:
        for function in source.facts.of_kind("function"):
            is_meant = not self.role or any(is_like(role, self.role) for role in roles_of(function))
            if is_meant and _FLAWS[self.flaw](function):
                yield function.at

    def describe(self) -> str:
        return f"{f'gives `{self.role}`' if self.role else 'has'} a function that {self.flaw}"

    @property
    def subject(self) -> str:
        return self.role


class ParameterCount(RuleCheck, frozen=True):
    kind = "function"
    role: str
    count: int
    of_error_handlers: bool
    """Whether it holds only where the first parameter is an error. Other callbacks may well take that many."""

    def sites(self, source: Source) -> Iterator[int]:
        for function in source.facts.of_kind("function"):
            is_meant = self.role in roles_of(function) and takes_an_error(function) >= self.of_error_handlers
            if is_meant and len(function.arguments) == self.count and not _FLAWS[_VARIADIC](function):
                yield function.at

    def describe(self) -> str:
        function = "an error handler" if self.of_error_handlers else "a function"
        return f"gives `{self.role}` {function} with {self.count} parameter{'' if self.count == 1 else 's'}"

    @property
    def subject(self) -> str:
        return self.role


def takes_an_error(function: Value) -> bool:
    return any(last_word(each.name) in ("e", "err", "error") for each in _parameters(function)[:1])


class Unwrapped(RuleCheck, frozen=True):
    """A function or class that is not decorated with something, nor given to it."""

    kind = "function"
    needed: str
    signs: frozenset[str]
    """How to tell the functions that need it. See `_signs`."""

    def sites(self, source: Source) -> Iterator[int]:
        signs = _signs(source.facts)
        has_it_elsewhere = any(self.needed in roles_of(function) for function in signs)
        for function, its_signs in signs.items():
            roles = roles_of(function)
            # A helper may look like the function that it serves.
            telling = roles if has_it_elsewhere else its_signs
            if self.needed not in roles and not self.signs.isdisjoint(telling):
                yield function.at

    def describe(self) -> str:
        return f"leaves `{self.needed}` off a definition that goes with {listed(self.signs)}"


def _signs(facts: Facts) -> dict[Value, set[str]]:
    """What each function is recognised by: its roles, the ends of its name and types, and the members that it reads.

    A class goes by its roles and its bases, a parameter by its decorators.
    """
    signs: dict[Value, set[str]] = {}
    for function in facts.of_kind("function"):
        signs[function] = roles_of(function) | {ending(each.type) for each in _parameters(function)}
        signs[function] = (signs[function] | {last_word(function.name)}) - {""}
    signs |= {parameter: roles_of(parameter) for parameter in facts.of_kind("parameter") if parameter.decorators}
    for own in facts.of_kind("class"):
        signs[own] = roles_of(own) | {f"extends {base}" for base in base_names(own)}
    for member in facts.of_kind("member"):
        if member.context.function is not None and member.members:
            signs[member.context.function].add(f".{member.name}")
    return signs


def flawed_functions(mistake: Mistake) -> Iterator[Proposal]:
    for function in mistake.facts.of_kind("function"):
        flaws = (flaw for flaw, words in _WORDS_FOR_FLAWS.items() if mistake.says(words) and _FLAWS[flaw](function))
        if flaw := next(flaws, None):
            yield from (Proposal(FlawedFunction(role, flaw)) for role in sorted(roles_of(function) - EVERYDAY))


def unwrapped(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("not using|missing|must|should|without"):
        absent = [name for name in mistake.spelled if name not in EVERYDAY and name not in mistake.facts.named]
        yield from unwrapped_in(mistake, absent)


def unwrapped_in(mistake: Mistake, wrappers: list[str]) -> Iterator[Proposal]:
    for function, signs in _signs(mistake.facts).items():
        for needed in wrappers:
            sources = mistake.correct.sources_with(needed)
            wrapped = [its for each in sources for f, its in _signs(each.facts).items() if needed in roles_of(f)]
            shared = [sign for sign in signs if any(sign in its for its in wrapped)]
            typical = {sign for sign in set.intersection(*wrapped) if sign.startswith(".")} if wrapped else set()
            for sign in sorted(shared, key=lambda sign: (sign not in roles_of(function), sign))[:1]:
                check = Unwrapped(needed, frozenset([sign]))
                yield Proposal(Unwrapped(needed, check.signs | typical), (needed,), (check,))
