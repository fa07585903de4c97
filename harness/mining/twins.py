"""A ❌ example laid beside its twin: the ✅ example that is most like it."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.phrases import PATTERNS, WORDS
from harness.mining.proposals import ArgSlot, Proposal
from harness.rules.examples import Example
from harness.rules.literals import kind_of
from harness.rules.slots import NOT_KEYS, is_direct, positional, settings
from harness.rules.targets import is_async
from harness.rules.traits import is_everyday
from harness.rules.words import both_forms, is_distinctive, last_word, stem
from harness.syntax.facts import Argument, Facts, Value
from harness.syntax.patterns import Haystack
from harness.syntax.source import Source

_FEW = 12
_SELDOM_CHANCE = frozenset({"name", "import", "argument", "cleanup", "hardcoded"})
_CLOSE = 4
"""In how many names a twin may differ, and still be the same code mended."""


class Place(Struct, frozen=True):
    """An argument that both examples give to the same call."""

    slot: ArgSlot
    wrong: Value
    right: Value
    is_twins: bool = True
    """False where the right value comes from another ✅ example."""


class Contrast:
    def __init__(self, mistake: Mistake, example: Example, source: Source, is_beside: bool) -> None:
        self.mistake, self.example, self.source, self.facts = mistake, example, source, source.facts
        self.is_beside = is_beside
        """Whether it comes just before or after, in the same chapter."""
        ours, theirs = names_in(mistake.facts), names_in(source.facts)
        calls = mistake.facts.of_kind("call")
        stand_ins = {call.name for call in calls if mistake.is_stand_in(call) and "element" not in call.marks}
        self.added, self.dropped = theirs - ours, ours - theirs - stand_ins
        self.needs_words = False
        """While set, only the differences that the author names count."""
        self.is_terse = mistake.is_terse
        is_cut_short = not self.dropped and len(_words(mistake.source) - _words(source)) <= 1
        is_added_to = bool(theirs) and _words(source) < _words(mistake.source)
        is_a_pair = is_beside and (is_cut_short or is_added_to or mistake.correct.chapters[example.topic] == 1)
        self.is_plain = self.is_terse or is_a_pair
        """Whether the code can be left to show the mistake: the author says little, or the two are plainly a pair."""
        # An author who explains may mean something that no difference shows, so there it takes much the same text.
        is_near = self.is_plain and len(ours ^ theirs) <= _CLOSE
        self._overlap = _overlap(mistake.source, source)
        enough = 0.5 if is_beside or len(ours ^ theirs) <= 3 else 0.7
        self.is_close = (is_beside and is_near) or self._overlap >= enough
        """Whether it is the same code, mended."""

    @cached_property
    def calls(self) -> list[tuple[Value, Value]]:
        """Each call of the ❌ example with the same call in the twin, or failing that in another ✅ example."""
        pairs = []
        for call in self.mistake.calls[: 2 * _FEW]:
            same = [each for name in both_forms(call.name) for each in self.facts.calls(name)]
            if others := same[:_FEW] or self.mistake.peers(call)[:_FEW]:
                pairs.append((call, max(others, key=lambda other: _likeness(call, other))))
        return pairs

    @cached_property
    def pairs(self) -> list[tuple[Value, Value]]:
        """Those of `calls` that the twin itself has."""
        return [(call, right) for call, right in self.calls if right in self.facts.named.get(right.name, ())]

    @cached_property
    def holders(self) -> list[tuple[Value, Value, Value]]:
        """Calls and the objects given to them: the ❌ call, then the holder in each example."""
        return [(call, *pair) for call, other in self.calls for pair in _aligned(call, other, depth=3)]

    @cached_property
    def places(self) -> list[Place]:
        places = []
        for call, wrong, right in self.holders:
            target, rights = self.mistake.target(call), {each.key: each.value.origin for each in right.arguments}
            in_step = wrong is call and len(positional(wrong)) == len(positional(right))
            for each in wrong.arguments[: 2 * _FEW]:
                if each.key in rights and each.key not in ("?", "children") and (isinstance(each.key, str) or in_step):
                    slot = ArgSlot(target, each.key, direct=isinstance(each.key, str) and is_direct(each))
                    slot = replace(slot, selector=selector_of(call)) if each.key == 1 else slot
                    is_twins = bool(self.facts.calls(call.name))
                    places.append(Place(slot, *_entries(each.value.origin, rights[each.key]), is_twins))
        return places + self._comparisons() + self._fields()

    def _fields(self) -> list[Place]:
        """Those that are assigned on an object from elsewhere. It takes a telling name to know them again."""
        keyed = self.mistake.facts.keyed
        pairs = ((keyed[key][0], self.facts.keyed[key][0]) for key in sorted(keyed.keys() & self.facts.keyed.keys()))
        return [
            Place(ArgSlot(key=ours.key), ours.value.origin, theirs.value.origin)
            for ours, theirs in pairs
            if ours.holder.kind in ("name", "member", "parameter", "import") and is_distinctive(str(ours.key))
        ]

    def _comparisons(self) -> list[Place]:
        places = []
        for member in self.mistake.members[: 2 * _FEW]:
            tests = (each for other in self.facts.named.get(member.name, ()) for each in other.arguments)
            target = self.mistake.target(member)
            is_a_result = member.receiver is not None and member.receiver.kind == "call"
            slot = ArgSlot(
                target.where(owner=target.find.owner and "unknown") if is_a_result else target.on_anything(), "=="
            )
            for ours, theirs in zip(member.arguments, tests, strict=False):
                if ours.key == theirs.key == "==":
                    places.append(Place(slot, ours.value.origin, theirs.value.origin))
        return places

    def plainly(self, proposal: Proposal, *names: str) -> Iterator[Proposal]:
        """A difference that is seldom chance. It still takes a twin that is the same code, or the author's word."""
        is_named = any(map(self.names, names))
        is_a_pair = self.is_close or self.is_plain
        doubt = "" if is_named or is_a_pair else f"the ✅ example at line {self.example.line} is not the same code"
        yield replace(proposal, doubt=proposal.doubt or doubt, is_guess=True, is_inferred=not is_named)

    def added_calls(self) -> list[Value]:
        return [call for call in self.facts.of_kind("call") if call.name in self.added and _is_telling(call)]

    def weighed(self, proposal: Proposal, is_sole: bool, *names: str) -> Iterator[Proposal]:
        """A difference that may be chance counts with a close twin, or if the author names it or says little."""
        is_named = any(map(self.names, names))
        noise = 0 if proposal.draft.kind in _SELDOM_CHANCE or self.is_terse else self._differences
        if is_named or (not self.needs_words and (self.is_close or self.is_plain) and noise <= 2):
            is_clear = self.is_terse or self._overlap >= 0.6 or (self.is_plain and len(self.mistake.calls) <= 2)
            is_sure = is_sole + is_named + (is_clear and noise <= 1) > 1
            doubt = f"it differs from the ✅ example at line {self.example.line} in several ways"
            is_guess = proposal.is_guess or not (self.is_close or is_named)
            doubt = proposal.doubt or ("" if is_sure else doubt)
            yield replace(proposal, doubt=doubt, is_guess=is_guess, is_inferred=not is_named)

    def names(self, name: str) -> bool:
        """Whether the author's words hold the name or its last word, or the text around spells it out."""
        word = last_word(name.removesuffix("Async"))
        is_hinted = (self.is_close or self.is_plain) and word not in WORDS["vague"] and stem(word) in self.mistake.stems
        if is_hinted or self.mistake.mentions(name):
            return True
        background = self.mistake.example.background
        is_code = is_distinctive(name) or f"`{name}" in background or f"{name}(" in background
        return is_code and re.search(rf"\b{re.escape(name)}\b", background) is not None

    @cached_property
    def _differences(self) -> int:
        """The more there are, the less any one of them says."""
        values = sum(bool(kind_of(each.wrong)) and each.wrong.name != each.right.name for each in self.places)
        used = self.facts.of_kind("call", "member")
        parts = {each.name for each in used if each.passed or each.context.handler or "new" in each.marks}
        parts |= {name for name in self.added if last_word(name) in ("error", "exception")}
        parts |= {str(each.key) for value in used if value.name in self.added for each in value.arguments}
        return len((self.added - parts) | self.dropped) + values


def contrast_with_twin(mistake: Mistake) -> Contrast | None:
    if mistake.source.tree.root_node.has_error:
        return None  # What could not be read would pass for a difference.
    own, correct = names_in(mistake.facts), mistake.correct
    beside = correct.beside(mistake.example)
    clues = sorted(own) + [each.module for each in mistake.facts.imports] + sorted(mistake.facts.named.keys() - own)
    sharing = {id(entry): entry for name in clues[:_FEW] for entry in correct.users.get(name, ())[:_FEW]}

    def similarity(entry: tuple[Example, Source]) -> float:
        names = names_in(entry[1].facts)
        shared = len(own & names)
        return shared / max(len(own | names), 1) + shared / max(len(own), 1) + nearness(entry)

    def nearness(entry: tuple[Example, Source]) -> float:
        """The only ✅ example of the chapter outweighs any other."""
        if entry not in beside:
            return 0
        is_alone = correct.chapters[entry[0].topic] == 1 and not re.search(PATTERNS["many_mistakes"], entry[0].topic)
        return 2.1 if is_alone else min(1.2, 0.3 + 3 * _overlap(mistake.source, entry[1]))

    best = max([*beside, *sharing.values()] or correct.examples[:1], key=similarity, default=None)
    return Contrast(mistake, *best, is_beside=best in beside) if best else None


def names_in(facts: Facts) -> set[str]:
    """What it calls, reads and sets. Variables and sample values say nothing about the mistake."""
    named = {value.name for value in facts.of_kind("call", "member") if _is_telling(value)}
    return (named | facts.keyed.keys()) - NOT_KEYS


def own_keys(holder: Value) -> dict[str, Argument]:
    return {each.key: each for each in holder.arguments if isinstance(each.key, str) and each.key not in NOT_KEYS}


@lru_cache(maxsize=8)
def _words(source: Source) -> set[str]:
    return set(re.findall(r"\w+", Haystack(source.text, source.comments).code))


def _overlap(first: Source, second: Source) -> float:
    """The share of their words that both have, comments aside."""
    ours, theirs = _words(first), _words(second)
    return len(ours & theirs) / max(len(ours | theirs), 1)


def selector_of(call: Value) -> str:
    """The constant by which a call with two arguments says what its second one sets."""
    values = positional(call)
    is_constant = len(values) == 2 and values[0].kind in ("member", "import", "name") and values[0].name.isupper()
    return values[0].name if is_constant and len(values[0].name) > 1 else ""


def _is_telling(value: Value) -> bool:
    return "local" not in value.marks and not is_everyday(value)


def _likeness(call: Value, other: Value) -> tuple[bool, bool, int, bool, bool]:
    keys, others = settings(call).keys(), settings(other).keys()
    classes = {each.receiver.name for each in (call, other) if each.receiver and each.receiver.name[:1].isupper()}
    return (
        len(classes) < 2,
        is_async(call) == is_async(other),
        2 * len(keys & others) - len(keys ^ others),
        len(positional(call)) == len(positional(other)),
        len({each.receiver.name for each in (call, other) if each.receiver}) < 2,
    )


def _entries(wrong: Value, right: Value) -> tuple[Value, Value]:
    """Of two lists of strings, the one entry that is new. Any other values stand for themselves."""
    ours, theirs = (positional(each) if each.kind == "list" else [] for each in (wrong, right))
    new = [each for each in ours if all(each.name != other.name for other in theirs)]
    are_texts = bool(theirs) and all(each.kind == "string" for each in ours + theirs)
    return (new[0], theirs[0]) if are_texts and len(new) == 1 else (wrong, right)


def _aligned(wrong: Value, right: Value, depth: int) -> Iterator[tuple[Value, Value]]:
    """An options object that the twin does without is laid beside an empty one."""
    yield wrong, right
    rights = {each.key: each.value.origin for each in right.arguments}
    if depth:
        for each in wrong.arguments[:_FEW]:
            inner, other = each.value.origin, rights.get(each.key)
            if other is None and inner.kind == "object" and wrong.kind == "call" and isinstance(each.key, int):
                yield inner, Value("object", "", 0, right.context)
            elif other is not None and inner.kind == other.kind and inner.kind in ("object", "list"):
                yield from _aligned(inner, other, depth - 1)
