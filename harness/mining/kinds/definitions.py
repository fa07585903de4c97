"""Definitions of the wrong shape: without a decorator, types or the like."""

import re
from collections.abc import Iterator

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast, own_twin
from harness.rules.language import Match, is_
from harness.rules.slots import bases_of, roles_of
from harness.rules.words import EVERYDAY, is_distinctive, last_word
from harness.syntax.facts import Value

_FUNCTION = Match(function=("*",))
_DESCRIBED = Match(role=Match(has=Match(arg=("description", "summary"))))
_FLAWS = {
    "any_type": ("has a parameter of type `any`", Match(has=Match(typed=("any", "Any")))),
    "variadic": ("takes `*args` or `**kwargs`", Match(has=is_("variadic"))),
    "untyped": ("has a parameter without a type", Match(is_=("untyped",))),
    "undocumented": ("has no docstring", Match(unless=(is_("documented"), _DESCRIBED))),
    "not_async": ("is not async", Match(unless=(is_("async"),))),
    "camel_case": ("has a camelCase name", Match(matches="^[a-z]+[A-Z]")),
    "new_object": ("returns a new object", is_("makes-object")),
}
"""By the row of phrases.yaml with which an author names them."""
_ASYNC = ("is async", is_("async"))


def flawed_functions(mistake: Mistake) -> Iterator[Proposal]:
    named = [flaw for key, flaw in _FLAWS.items() if mistake.says(f"definitions.{key}")]
    for function in mistake.facts.of_kind("function") if named else ():
        for flaw in [flaw for flaw in named if mistake.matcher.holds(flaw[1], function)][:1]:
            yield from (Proposal(_flawed(role, flaw)) for role in _roles(function))


def unwrapped(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("definitions.lacks"):
        yield from _unwrapped(mistake, [name for name in mistake.spelled if name not in mistake.facts.named])


def other_functions(contrast: Contrast) -> Iterator[Proposal]:
    """A callback that is async in only one of them, another return type, or a decorator that only the twin has."""
    theirs = contrast.facts.of_kind("function")
    for function in contrast.mistake.facts.of_kind("function"):
        for role in _roles(function):
            others = [other for other in theirs if role in _roles(other)]
            if {"async" in other.marks for other in others} == {"async" not in function.marks}:
                draft = _flawed(role, _ASYNC if "async" in function.marks else _FLAWS["not_async"])
                yield from contrast.weighed(Proposal(draft, is_guess=True), True, "async")
        right = next((each.type.rpartition(".")[2] for each in theirs if each.name == function.name), "")
        if right and function.type != right and function.type in EVERYDAY and contrast.mistake.mentions(function.type):
            find = _FUNCTION.where(typed=(function.type,))
            draft = Draft("function", f"has a function that returns a `{function.type}`", find)
            yield Proposal(draft, (right,), doubt="it may be right for other functions")
    decorated = theirs + contrast.facts.of_kind("class", "parameter")
    needed = [call.name for each in decorated for call in each.decorators if call.name in contrast.added]
    for proposal in _unwrapped(contrast.mistake, needed) if contrast.is_close or not contrast.dropped else ():
        yield from contrast.weighed(proposal, not contrast.dropped, "decorator", "annotation", *needed)


def async_callback(role: str) -> Draft:
    return _flawed(role, _ASYNC)


def _flawed(role: str, flaw: tuple[str, Match]) -> Draft:
    taker = Match(use=(re.sub(r"(?<=[a-z])(?:My|Your)(?=[A-Z])", "*", role),))
    return Draft("function", f"gives `{role}` a function that {flaw[0]}", flaw[1].where(function=("*",), role=taker))


def _roles(function: Value) -> list[str]:
    return sorted({role.name for role in roles_of(function)} - EVERYDAY)


def _ending(name: str) -> str:
    """`MyNodeProps` and `TaskNodeProps` both end in `NodeProps`."""
    return "".join(re.findall(r"[A-Z][a-z]+", name)[-2:])


def _signs(own: Value) -> dict[str, Match]:
    """What a definition is recognised by, plainest first: its roles, its bases, and the ends of its types and name."""
    signs = {role: Match(role=Match(use=(role,))) for role in _roles(own)}
    signs |= {f"extends {base.name}": Match(extends=(base.name,)) for base in bases_of(own)}
    if own.kind == "function":
        endings = filter(None, (_ending(each.value.type) for each in own.arguments))
        signs |= {ending: _FUNCTION.where(has=Match(typed=(f"*{ending}",))) for ending in endings}
        words = {last_word(own.name)} - {"", "async"}
        signs |= {word: Match(function=(f"*{own.name[-len(word) :]}",)) for word in words}
    return signs


def _unwrapped(mistake: Mistake, wrappers: list[str]) -> Iterator[Proposal]:
    """A definition that is not decorated with something, nor given to it."""
    for needed in (name for name in wrappers if name in mistake.correct.named and name not in EVERYDAY):
        has_it = Match(role=Match(use=(needed,)))
        theirs = {sign for each in mistake.correct.found(has_it) for sign in _signs(each)}
        for own in mistake.facts.of_kind("function", "class", "parameter"):
            for sign, find in [pair for pair in _signs(own).items() if pair[0] in theirs][:1]:
                # A helper may look like the function that it serves.
                excuses = (has_it,) if find.role or find.extends else (Match(file=has_it),)
                description = f"leaves `{needed}` off a definition that goes with `{sign}`"
                is_unsure = own.kind == "class" or (own_twin(mistake) and not (find.role or is_distinctive(sign)))
                doubt = "a base class may have it, or the definition may serve another purpose" if is_unsure else ""
                yield Proposal(Draft("function", description, find.where(unless=excuses)), (needed,), doubt=doubt)
