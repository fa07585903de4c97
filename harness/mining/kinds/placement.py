"""Calls in the wrong place: in a loop, on each call of a function, twice, or in the wrong order."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from harness.mining.kinds.usage import used
from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal, Target
from harness.mining.twins import Contrast
from harness.rules.language import Match, is_
from harness.rules.matcher import objects_behind
from harness.rules.traits import is_made_per_call
from harness.rules.words import VOCABULARY, last_word, words_of

_ONCE = "the function may well be called only once"


def wrong_place(mistake: Mistake) -> Iterator[Proposal]:
    calls = [call for call in mistake.calls if not call.is_ever("decorator", "element")]
    made = [call for call in calls if call.name[:1].isupper() and not call.passed and (call.path or not call.receiver)]
    made = [call for call in made if call.name not in VOCABULARY["standard"] or "new" in call.marks]
    if mistake.says("placement.each_time", "placement.made"):
        for call in filter(is_made_per_call, made):
            yield Proposal(used(mistake.target(call), "anew on each call of a function"), doubt=_ONCE)
    for call in calls if mistake.says("placement.once") else ():
        if mistake.mentions(last_word(call.name)) and call.name not in VOCABULARY["standard"]:
            yield _twice(mistake.target(call))
    if mistake.says("placement.loop") and not mistake.says("placement.other_matter"):
        looped = [call for call in calls if call.context.in_loop and (call.receiver or call in made)]
        looped = [call for call in looped if not mistake.is_standard(call)]
        looped = [call for call in looped if not any(peer.context.in_loop for peer in mistake.peers(call))] or looped
        for call in ([call for call in looped if mistake.flags(call.at)] or [c for c in looped if not c.passed])[:1]:
            doubt = "a loop may have a good reason to"
            yield Proposal(used(mistake.target(call), "in a loop"), mistake.right_names(), doubt=doubt)


def wrong_order(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("placement.order") and not mistake.says("placement.missing"):
        for first, then in pairwise(call for call in mistake.calls if call.receiver is not None and not call.passed):
            rights = (source.facts for source in mistake.correct.sources_with(then.name))
            is_usual = any(a.at < b.at for x in rights for a in x.calls(first.name)[:1] for b in x.calls(then.name))
            if first.receiver is then.receiver and first.name != then.name and not is_usual:
                yield Proposal(_after(mistake.target(first), then.name))


def other_order(contrast: Contrast) -> Iterator[Proposal]:
    steps = [(call, right) for call, right in contrast.pairs if not call.passed]
    for (first, its_right), (then, right) in combinations(sorted(steps, key=lambda step: step[0].at), 2):
        is_one_object = then.receiver in objects_behind(first) and right.receiver in objects_behind(its_right)
        if then.receiver and is_one_object and first.name != then.name and its_right.at > right.at:
            proposal = Proposal(_after(contrast.mistake.target(first), then.name), (then.name,))
            yield from contrast.weighed(proposal, not contrast.dropped, first.name, then.name)


def other_place(contrast: Contrast) -> Iterator[Proposal]:
    """Made in a loop, in a function or several times, where the twin makes it once."""
    for call, right in contrast.pairs if contrast.is_close else ():
        target, is_made = contrast.mistake.target(call), call.name[:1].isupper() and "element" not in call.marks
        if call.context.in_loop and not right.context.in_loop and call.name not in VOCABULARY["collectors"]:
            yield from contrast.weighed(Proposal(used(target, "in a loop"), is_guess=True), True, "loop", "per", "each")
        elif is_made and call.context.function and not right.context.function and contrast.facts.of_kind("function"):
            yield Proposal(used(target, "anew on each call of a function"), doubt=_ONCE, is_guess=True)
        elif words_of(call.name)[:1] in (("create",), ("init",)) and len(contrast.facts.calls(call.name)) == 1:
            yield from contrast.weighed(_twice(target, "each may have its own purpose"), True)


def _twice(target: Target, doubt: str = "") -> Proposal:
    draft = target.draft("repeated", "calls @@ more than once in one function", times="2")
    return Proposal(draft, doubt=doubt, is_guess=True)


def _after(first: Target, then: str) -> Draft:
    find = Match(use=(then,), after=first.find.where(unless=(is_("in-catch"),)))
    return Draft("order", f"uses `{then}` after {first}", find)
