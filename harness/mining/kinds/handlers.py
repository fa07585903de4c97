"""Error handling that swallows, catches too much, or is not there."""

from collections import Counter
from collections.abc import Iterable, Iterator

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal, Target
from harness.mining.twins import Contrast
from harness.rules.language import Match, either, is_
from harness.rules.traits import catches_all
from harness.rules.words import VOCABULARY, listed
from harness.syntax.facts import Value

_ANY_HANDLER = Match(catch=("*",))
_SPECIFIC = _ANY_HANDLER.where(unless=(is_("catch-all"), Match(catch=("Interrupted*", "Keyboard*", "IO*"))))
_CALLER = "the caller, which is out of sight, may handle the error"


def handlers(mistake: Mistake) -> Iterator[Proposal]:
    for handler in mistake.facts.of_kind("catch"):
        if "empty" in handler.marks:
            caught = "" if catches_all(handler) else handler.arguments[0].value.name
            yield Proposal(_swallowed(caught))
            for usual in _specific_types(mistake)[:1] if not caught else ():
                yield Proposal(_swallowed(usual), doubt="the example swallows every exception, not this one")
        elif mistake.says("handlers.broad") and not mistake.says("handlers.message"):
            yield from _too_broad(mistake)
    for function in mistake.facts.of_kind("function") if mistake.says("handlers.empty") else ():
        for each in function.passed if "empty" in function.marks else ():
            name = each.key if isinstance(each.key, str) else each.holder.name
            find = either(Match(arg=(name,)), Match(arg=("*",), of=Match(call=(name,)))).where(
                is_=("function", "empty")
            )
            yield Proposal(Draft("empty-handler", f"gives `{name}` a function that does nothing", find))


def no_handler(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("handlers.none"):
        for call in [call for call in mistake.calls if call.receiver and mistake.peers(call)][:1]:
            yield Proposal(_unguarded(mistake.target(call)), doubt=_CALLER)


def other_handler(contrast: Contrast) -> Iterator[Proposal]:
    mistake = contrast.mistake
    theirs, ours = contrast.facts.of_kind("catch"), mistake.facts.of_kind("catch")
    if ours and theirs and all(map(catches_all, ours)) and not all(map(catches_all, theirs)) and contrast.is_beside:
        yield from _too_broad(mistake)
    rights = tuple(sorted(_caught_by(theirs) - _caught_by(ours)))
    wrongs = _caught_by(handler for handler in ours if not catches_all(handler)) - _caught_by(theirs)
    guarded = [call for call, right in contrast.calls if call.context.guard and right.context.guard]
    for caught in sorted(wrongs) if rights and guarded else ():
        target = mistake.target(guarded[-1])
        guard = Match(contains=target.find, unless=(Match(then=Match(catch=rights)),))
        description = f"catches `{caught}` from {target}, and not {listed(rights)}"
        draft = Draft("no-handler", description, Match(catch=(caught,), receiver=guard))
        yield from contrast.weighed(Proposal(draft, rights, is_guess=True), True, caught, *rights, "exception")


def unguarded(contrast: Contrast) -> Iterator[Proposal]:
    guarded = [call for call, right in contrast.pairs if right.context.guard and "new" not in call.marks]
    if guarded and not contrast.mistake.facts.of_kind("catch"):
        proposal = Proposal(_unguarded(contrast.mistake.target(guarded[-1])))
        yield from contrast.weighed(proposal, contrast.is_close and not contrast.dropped, "error", "exception")


def _swallowed(caught: str) -> Draft:
    """To ignore one specific exception is a choice, unless the author says otherwise."""
    which = either(is_("catch-all"), Match(catch=(caught,))) if caught else is_("catch-all")
    description = f"catches {f'`{caught}` or ' if caught else ''}every exception and does nothing"
    return Draft("empty-handler", description, _ANY_HANDLER.where(is_=("empty", "around-library"), if_=(which,)))


def _too_broad(mistake: Mistake) -> Iterator[Proposal]:
    find = _ANY_HANDLER.where(is_=("catch-all", "blind", "around-library"), unless=(Match(file=_SPECIFIC),))
    alike, specific = "catches every exception alike", _specific_types(mistake)
    dropped = find.where(unless=(is_("passes-error"),))
    yield Proposal(Draft("broad-handler", f"{alike}, and drops its details", dropped), specific)
    yield Proposal(Draft("broad-handler", alike, find), specific, doubt="the error is passed on whole")


def _unguarded(target: Target) -> Draft:
    checks = (Match(file=_ANY_HANDLER), Match(then=Match(use=("catch", "*status*", "*Status*"))), is_("tested"))
    return target.draft("no-handler", "calls @@ with no error handling", unless=checks)


def _caught_by(handlers: Iterable[Value]) -> set[str]:
    return {each.value.name for handler in handlers for each in handler.arguments}


def _specific_types(mistake: Mistake) -> tuple[str, ...]:
    """What the ✅ examples catch, commonest first."""
    handlers = reversed(mistake.correct.of_kind("catch")[:100])
    counts = Counter(each.value.name for handler in handlers for each in handler.arguments)
    return tuple(name for name, _ in counts.most_common() if name not in VOCABULARY["catch_all"])
