"""Functions and classes of the wrong shape: without a decorator, a base, types or the like."""

import re
from collections.abc import Iterator
from itertools import product

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast
from harness.rules.language import Match, either, is_
from harness.rules.slots import bases_of, roles_of
from harness.rules.words import EVERYDAY, last_word
from harness.syntax.facts import Facts, Value

_FUNCTION, _TYPED, _DERIVED = Match(function=("*",)), Match(typed=("*",)), Match(extends=("*",))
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
"""By the row of phrases.toml with which an author names them."""
_ROUGH = "a class's name says only roughly what it is for"
_ASYNC = ("is async", is_("async"))


def flawed_functions(mistake: Mistake) -> Iterator[Proposal]:
    named = [flaw for key, flaw in _FLAWS.items() if mistake.says(f"definitions.{key}")]
    for function in mistake.facts.of_kind("function") if named else ():
        for flaw in [flaw for flaw in named if mistake.matcher.holds(flaw[1], function)][:1]:
            yield from (Proposal(_flawed(role, flaw)) for role in _roles(function))


def unwrapped(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("definitions.lacks"):
        yield from _unwrapped(mistake, [name for name in mistake.spelled if name not in mistake.facts.named])


def flawed_classes(mistake: Mistake) -> Iterator[Proposal]:
    for own in mistake.facts.of_kind("class"):
        noun, suffix = last_word(own.name), _ending(own.name)
        alike = (each for each in mistake.correct.of_kind("class")[:200] if last_word(each.name) == noun)
        rights = {base.name for each in alike for base in bases_of(each)}.intersection(mistake.spelled)
        for right in sorted(rights) if mistake.says("definitions.extends") and not bases_of(own) else ():
            yield Proposal(_baseless(suffix, right), (right,))
            yield Proposal(_baseless(noun.title(), right), (right,), doubt=_ROUGH, is_guess=True)
        for base in bases_of(own) if mistake.says("definitions.wrong_base") else ():
            word = last_word(base.name)
            find = Match(class_=(f"*{noun.title()}",), extends=(f"*{word.title()}",))
            description = f"derives a class named like `…{noun}` from one named like `…{word}`"
            yield Proposal(Draft("class", description, find), doubt=_ROUGH, is_guess=True)
    if mistake.says("definitions.optional"):
        find = Match(arg=("*",), of=Match(class_=("*",)), is_=("optional", "open"))
        yield Proposal(Draft("class", "has a field that is both optional and required", find))


def other_functions(contrast: Contrast) -> Iterator[Proposal]:
    """A callback that is async or takes more parameters in only one of them, or a decorator that only the twin has."""
    theirs = contrast.facts.of_kind("function")
    for function in contrast.mistake.facts.of_kind("function"):
        for role in _roles(function):
            others = [other for other in theirs if role in _roles(other)]
            if {"async" in other.marks for other in others} == {"async" not in function.marks}:
                draft = _flawed(role, _ASYNC if "async" in function.marks else _FLAWS["not_async"])
                yield from contrast.weighed(Proposal(draft, is_guess=True), True, "async")
            is_other_count = others and all(len(other.arguments) != len(function.arguments) for other in others)
            if is_other_count and contrast.is_close and not contrast.added:
                proposal = Proposal(_parameters(role, function), is_guess=True)
                yield from contrast.weighed(proposal, not contrast.dropped, "parameter", "signature")
    decorated = theirs + contrast.facts.of_kind("class", "parameter")
    needed = [call.name for each in decorated for call in each.decorators if call.name in contrast.added]
    for proposal in _unwrapped(contrast.mistake, needed) if contrast.is_close or not contrast.dropped else ():
        yield from contrast.weighed(proposal, not contrast.dropped, "decorator", "annotation", *needed)


def async_void(mistake: Mistake) -> Iterator[Proposal]:
    """Event handlers, which take a sender and its arguments, have no choice."""
    if mistake.source.language.family == "csharp" and re.search(r"\basync void\b", mistake.example.code):
        handler = either(Match(has=Match(typed=("*EventArgs",))), Match(function=("On*",)), Match(args="2"))
        find = Match(function=("?*",), is_=("async",), unless=(_TYPED, handler, is_("passed")))
        yield Proposal(Draft("function", "has a function that is `async void`", find), ("Task",), is_guess=True)


def other_classes(contrast: Contrast) -> Iterator[Proposal]:
    """A class without the twin's base, or with the same base and one method under another name."""
    facts = contrast.mistake.facts
    for own, other in product(facts.of_kind("class")[:4], contrast.facts.of_kind("class")[:4]):
        ours, theirs = _methods(own, facts), _methods(other, contrast.facts)
        our_bases, bases = ({base.name for base in bases_of(each)} for each in (own, other))
        shared = {name for name in ours & theirs if not name.startswith("_") and name not in ("constructor", own.name)}
        if bases and not our_bases and shared:
            method, base = max(sorted(shared), key=len), min(bases)
            find = Match(class_=("*",), contains=Match(function=(method,)), unless=(_DERIVED, is_("interface")))
            draft = Draft("class", f"defines `{method}` in a class that does not extend `{base}`", find)
            yield from contrast.weighed(Proposal(draft, (base,), is_guess=True), not contrast.dropped, base, "base")
        elif bases & our_bases and len(ours - theirs) == len(theirs - ours) == 1:
            base, wrong, right = min(bases & our_bases), min(ours - theirs), min(theirs - ours)
            owner = Match(extends=(base,), unless=(Match(contains=Match(function=(right,))),))
            description = f"defines `{wrong}` and not `{right}` in a class that extends `{base}`"
            draft = Draft("class", description, Match(function=(wrong,), receiver=owner))
            yield from contrast.weighed(Proposal(draft, (right,), is_guess=True), not contrast.dropped, wrong, right)


def async_callback(role: str) -> Draft:
    return _flawed(role, _ASYNC)


def _flawed(role: str, flaw: tuple[str, Match]) -> Draft:
    taker = Match(use=(re.sub(r"(?<=[a-z])(?:My|Your)(?=[A-Z])", "*", role),))
    return Draft("function", f"gives `{role}` a function that {flaw[0]}", flaw[1].where(function=("*",), role=taker))


def _parameters(role: str, function: Value) -> Draft:
    """Other callbacks than error handlers may well take that many."""
    count, error = len(function.arguments), Match(arg=("1",), matches="(?i)^e$|err(or)?$")
    is_a_handler = any(last_word(each.value.name) in ("e", "err", "error") for each in function.arguments[:1])
    find = _FUNCTION.where(role=Match(use=(role,)), args=str(count), has=error if is_a_handler else None)
    what = f"{'an error handler' if is_a_handler else 'a function'} with {count} parameter{'' if count == 1 else 's'}"
    return Draft("function", f"gives `{role}` {what}", find.where(unless=(_FLAWS["variadic"][1],)))


def _baseless(suffix: str, base: str) -> Draft:
    find = Match(class_=(f"*{suffix}",), unless=(_DERIVED,))
    return Draft("class", f"declares a `…{suffix}` that does not extend `{base}`", find)


def _roles(function: Value) -> list[str]:
    return sorted({role.name for role in roles_of(function)} - EVERYDAY)


def _ending(name: str) -> str:
    """`MyNodeProps` and `TaskNodeProps` both end in `NodeProps`."""
    return "".join(re.findall(r"[A-Z][a-z]+", name)[-2:])


def _methods(own: Value, facts: Facts) -> set[str]:
    return {function.name for function in facts.of_kind("function") if function.receiver is own}


def _signs(own: Value) -> dict[str, Match]:
    """What a definition is recognised by, plainest first: its roles, its bases, and the ends of its types and name."""
    signs = {role: Match(role=Match(use=(role,))) for role in _roles(own)}
    signs |= {f"extends {base.name}": Match(extends=(base.name,)) for base in bases_of(own)}
    if own.kind == "function":
        endings = filter(None, (_ending(each.value.type) for each in own.arguments))
        signs |= {ending: _FUNCTION.where(has=Match(typed=(f"*{ending}",))) for ending in endings}
        signs |= {word: Match(function=(f"*{own.name[-len(word) :]}",)) for word in [last_word(own.name)] if word}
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
                yield Proposal(Draft("function", description, find.where(unless=excuses)), (needed,))
