"""Error handling that swallows, catches too much, or is not there."""

from collections import Counter
from collections.abc import Iterator

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast
from harness.rules.language import Match, either, is_
from harness.rules.traits import catches_all
from harness.rules.words import VOCABULARY
from harness.syntax.facts import Value

_ANY_HANDLER = Match(catch=("*",))
_SPECIFIC = _ANY_HANDLER.where(unless=(is_("catch-all"), Match(catch=("Interrupted*", "Keyboard*", "IO*"))))


def handlers(mistake: Mistake) -> Iterator[Proposal]:
    for handler in mistake.facts.of_kind("catch"):
        if "empty" in handler.marks:
            caught = "" if catches_all(handler) else handler.arguments[0].value.name
            is_meant = mistake.is_terse or mistake.says("handlers.swallowed")
            doubt = "" if is_meant else "the author's words do not point at it"
            yield Proposal(_swallowed(mistake, handler, caught), doubt=doubt)
            for usual in _specific_types(mistake)[:1] if not caught else ():
                doubt = "the example swallows every exception, not this one"
                yield Proposal(_swallowed(mistake, handler, usual), doubt=doubt)
        elif mistake.says("handlers.broad") and not mistake.says("handlers.message"):
            yield from _too_broad(mistake, handler)
    for function in mistake.facts.of_kind("function") if mistake.says("handlers.empty") else ():
        for each in function.passed if "empty" in function.marks else ():
            name = each.key if isinstance(each.key, str) else each.holder.name
            given = either(Match(arg=(name,)), Match(arg=("*",), of=Match(call=(name,))))
            find = given.where(is_=("function", "empty"))
            yield Proposal(Draft("empty-handler", f"gives `{name}` a function that does nothing", find))


def unguarded(contrast: Contrast) -> Iterator[Proposal]:
    guarded = [call for call, right in contrast.pairs if right.context.guard and "new" not in call.marks]
    for call in guarded[-1:]:
        checks = (Match(file=_ANY_HANDLER), Match(then=Match(use=("catch", "*status*", "*Status*"))), is_("tested"))
        draft = contrast.mistake.target(call).draft("no-handler", "calls @@ with no error handling", unless=checks)
        yield from contrast.weighed(Proposal(draft, is_guess=True), contrast.is_close, "error", "exception")


def _swallowed(mistake: Mistake, handler: Value, caught: str) -> Draft:
    """To ignore one specific exception is a choice, unless the author says otherwise."""
    which = either(is_("catch-all"), Match(catch=(caught,))) if caught else is_("catch-all")
    description = f"catches {f'`{caught}` or ' if caught else ''}every exception and does nothing"
    return Draft("empty-handler", description, _like(mistake, handler, "empty").where(if_=(which,)))


def _like(mistake: Mistake, handler: Value, *traits: str) -> Match:
    """Handlers around the library's calls; or any, where the example guards a standard call or stand-ins."""
    calls = [call for call in mistake.facts.of_kind("call") if call.context.guard is handler.receiver]
    is_general = calls and (mistake.is_standard(calls[0]) or all(map(mistake.is_stand_in, calls)))
    is_meant = mistake.says("handlers.empty") or mistake.says("handlers.broad")
    return _ANY_HANDLER.where(is_=traits if is_general and is_meant else (*traits, "around-library"))


def _too_broad(mistake: Mistake, handler: Value) -> Iterator[Proposal]:
    find = _like(mistake, handler, "catch-all", "blind").where(unless=(Match(file=_SPECIFIC),))
    alike, specific = "catches every exception alike", _specific_types(mistake)
    dropped = find.where(unless=(is_("passes-error"),))
    yield Proposal(Draft("broad-handler", f"{alike}, and drops its details", dropped), specific, is_evident=True)
    yield Proposal(Draft("broad-handler", alike, find), specific, doubt="the error is passed on whole")


def _specific_types(mistake: Mistake) -> tuple[str, ...]:
    """What the ✅ examples catch, commonest first."""
    handlers = reversed(mistake.correct.of_kind("catch")[:100])
    counts = Counter(each.value.name for handler in handlers for each in handler.arguments)
    return tuple(name for name, _ in counts.most_common() if name not in VOCABULARY["catch_all"])
