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
from harness.rules.words import both_forms, is_distinctive, last_word, stem, words_of
from harness.syntax.facts import Argument, Facts, Value
from harness.syntax.patterns import Haystack
from harness.syntax.source import Source

_FEW = 12
_SELDOM_CHANCE = frozenset({"name", "import", "argument", "cleanup", "hardcoded"})


class Place(Struct, frozen=True):
    """An argument that both examples give to the same call."""

    slot: ArgSlot
    wrong: Value
    right: Value


class Contrast:
    def __init__(self, mistake: Mistake, example: Example, source: Source, is_beside: bool) -> None:
        self.mistake, self.example, self.source, self.facts = mistake, example, source, source.facts
        self.is_beside = is_beside
        """Whether it comes just before or after, in the same chapter."""
        ours, theirs = _names_in(mistake.facts), _names_in(source.facts)
        calls = (call for call in mistake.facts.of_kind("call") if "element" not in call.marks)
        self.added = theirs - ours
        self.dropped = ours - theirs - {call.name for call in calls if mistake.is_stand_in(call)}
        self.needs_words = False
        """While set, only the differences that the author names count."""
        self.is_terse = mistake.is_terse
        is_cut_short = not self.dropped and len(_words(mistake.source) - _words(source)) <= 1
        is_added_to = bool(theirs) and _words(source) < _words(mistake.source)
        is_a_pair = is_beside and (is_cut_short or is_added_to or mistake.correct.chapters[example.topic] == 1)
        self.is_plain = self.is_terse or is_a_pair or (self.is_own and len(mistake.calls) <= 1)
        """Whether the code can be left to show the mistake: the author says little, or the two are plainly a pair."""
        self.overlap = _overlap(mistake.source, source)
        # An author who explains may mean something that no difference shows, so there it takes much the same text.
        is_near = is_beside and self.is_plain and len(ours ^ theirs) <= 4
        self.is_close = is_near or self.overlap >= (0.5 if is_beside or len(ours ^ theirs) <= 3 else 0.7)
        """Whether it is the same code, mended."""

    @cached_property
    def calls(self) -> list[tuple[Value, Value]]:
        """Each call with the same call in the twin. For a library's call, another ✅ example will do."""
        pairs = []
        for call in self.mistake.calls[: 2 * _FEW]:
            same = [each for name in both_forms(call.name) for each in self.facts.calls(name)][:_FEW]
            is_enough = not self.mistake.is_tip and not self.mistake.is_standard(call)
            if others := same or (self.mistake.peers(call)[:_FEW] if is_enough else []):
                pairs.append((call, max(others, key=lambda other: _likeness(call, other))))
        return pairs

    @cached_property
    def pairs(self) -> list[tuple[Value, Value]]:
        """Those of `calls` that the twin itself has."""
        return [(call, right) for call, right in self.calls if right in self.facts.named.get(right.name, ())]

    @cached_property
    def holders(self) -> list[tuple[Value, Value, Value]]:
        """Calls and the objects given to them: the ❌ call, then the holder in each example."""
        counts = {call.name: len(self.mistake.facts.calls(call.name)) for call, _ in self.calls}
        # Where the twin makes fewer such calls, there is no telling which of them it has mended.
        fewer = {name for name in counts if self.mistake.is_tip and len(self.facts.calls(name)) < counts[name]}
        kept = [(call, other) for call, other in self.calls if call.name not in fewer]
        return [(call, *pair) for call, other in kept for pair in _aligned(call, other, depth=3)]

    @cached_property
    def places(self) -> list[Place]:
        places = []
        for call, wrong, right in self.holders:
            target, rights = self.mistake.target(call), {each.key: each.value.origin for each in right.arguments}
            in_step = wrong is call and len(positional(wrong)) == len(positional(right))
            for each in wrong.arguments[: 2 * _FEW]:
                if each.key in rights and each.key not in ("?", "children") and (isinstance(each.key, str) or in_step):
                    direct, selector = isinstance(each.key, str) and is_direct(each), selector_of(call, each.key)
                    slot = ArgSlot(target, each.key, None, direct, selector)
                    places.append(Place(slot, each.value.origin, rights[each.key]))
        # A field of an object from elsewhere takes a telling name to be known again.
        for key in sorted(self.mistake.facts.keyed.keys() & self.facts.keyed.keys()):
            ours, theirs = self.mistake.facts.keyed[key][0], self.facts.keyed[key][0]
            if key == "==" and ours.holder in self.mistake.members and ours.holder.name == theirs.holder.name:
                target = self.mistake.target(ours.holder)
                is_a_result = any(link.kind == "call" for link in ours.holder.chain())
                slot = ArgSlot(target if is_a_result else target.on_anything(), key)
                places.append(Place(slot, ours.value.origin, theirs.value.origin))
            elif ours.holder.kind in ("name", "member", "parameter", "import") and is_distinctive(key):
                places.append(Place(ArgSlot(key=key), ours.value.origin, theirs.value.origin))
        return places

    def plainly(self, proposal: Proposal, *names: str) -> Iterator[Proposal]:
        """A difference that is seldom chance. It still takes a twin that is the same code, or the author's word."""
        is_named = any(map(self.names, names))
        if is_named or self.is_close or self.is_plain:
            yield replace(proposal, is_guess=True, is_inferred=not is_named)

    def weighed(self, proposal: Proposal, is_sole: bool, *names: str) -> Iterator[Proposal]:
        """A difference that may be chance counts with a close twin, or if the author names it or says little."""
        is_named = any(map(self.names, names))
        is_telling = proposal.draft.kind in _SELDOM_CHANCE and not self.mistake.is_tip
        noise = 0 if is_telling or self.is_terse else self.differences
        if is_named or (not self.needs_words and (self.is_close or self.is_plain) and noise <= 2):
            is_clear = self.is_terse or self.overlap >= 0.6 or (self.is_plain and len(self.mistake.calls) <= 2)
            is_sure = is_sole + is_named + (is_clear and noise <= 1) > 1
            doubt = "" if is_sure else f"it differs from the ✅ example at line {self.example.line} in several ways"
            is_guess = proposal.is_guess or not (is_named or (self.is_close and self.is_terse))
            yield replace(proposal, doubt=proposal.doubt or doubt, is_guess=is_guess, is_inferred=not is_named)

    def names(self, name: str) -> bool:
        """Whether the author's words hold the name or its last word, or the text around spells it out."""
        word = last_word(name.removesuffix("Async"))
        is_hinted = (self.is_close or self.is_plain) and word not in WORDS["vague"] and stem(word) in self.mistake.stems
        return is_hinted or self.mistake.mentions(name) or self.mistake.is_spelled_around(name)

    @property
    def is_minimal(self) -> bool:
        """Whether the two differ in one thing: a name, a value, or one name for another."""
        is_small = len(_words(self.mistake.source) ^ _words(self.source)) <= 4 or len(self.mistake.calls) == 1
        return self.is_close and len(self.dropped) <= 1 and self.differences <= (2 if is_small else 1)

    @property
    def swaps_imports(self) -> bool:
        """Whether the twin imports something like it in its place, or has the same code without it."""
        ours, theirs = ({f"{each.module} {each.name}" for each in f.imports} for f in (self.mistake.facts, self.facts))
        gone, new = ({word for each in some for word in words_of(each)} for some in (ours - theirs, theirs - ours))
        return len(gone & new) > 1 or (self.is_close and not self.dropped) or (self.is_terse and not self.is_own)

    @property
    def is_own(self) -> bool:
        """Whether the author put it under the same heading."""
        return self.is_beside and self.example.marked and self.example.section == self.mistake.example.section

    @cached_property
    def differences(self) -> int:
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
    own, correct, wrong = _names_in(mistake.facts), mistake.correct, mistake.example
    beside = correct.beside(wrong)
    clues = sorted(own) + [each.module for each in mistake.facts.imports] + sorted(mistake.facts.named.keys() - own)
    sharing = {id(entry): entry for name in clues[:_FEW] for entry in correct.users.get(name, ())[:_FEW]}

    def similarity(entry: tuple[Example, Source]) -> float:
        """One under the same heading, or the only one of the chapter, outweighs any other."""
        example, names = entry[0], _names_in(entry[1].facts)
        shared = len(own & names) / max(len(own | names), 1) + len(own & names) / max(len(own), 1)
        if entry not in beside:
            return shared
        is_alone = correct.chapters[example.topic] == 1 and not re.search(PATTERNS["many_mistakes"], example.topic)
        is_its_own = example.section == wrong.section != wrong.topic
        return shared + (2.1 if is_alone or is_its_own else min(1.2, 0.3 + 3 * _overlap(mistake.source, entry[1])))

    best = max([*beside, *sharing.values()] or correct.examples[:1], key=similarity, default=None)
    return Contrast(mistake, *best, is_beside=best in beside) if best else None


@lru_cache(maxsize=1)
def own_twin(mistake: Mistake) -> Contrast | None:
    """The twin that the author put under the same heading. Its callers share it, so none may change it."""
    same = [entry for entry in mistake.correct.beside(mistake.example) if entry[0].section == mistake.example.section]
    best = max(same, key=lambda entry: _overlap(mistake.source, entry[1]), default=None)
    return Contrast(mistake, *best, is_beside=True) if best and best[0].marked else None


def own_keys(holder: Value) -> dict[str, Argument]:
    return {each.key: each for each in holder.arguments if isinstance(each.key, str) and each.key not in NOT_KEYS}


def selector_of(call: Value, key: str | int) -> str:
    """The constant by which a call with two arguments says what its second one sets."""
    values = positional(call) if key == 1 else []
    is_constant = len(values) == 2 and values[0].kind in ("member", "import", "name") and values[0].name.isupper()
    return values[0].name if is_constant and len(values[0].name) > 1 else ""


@lru_cache(maxsize=8)
def _words(source: Source) -> set[str]:
    return set(re.findall(r"\w+", Haystack(source.text, source.comments).code))


def _overlap(first: Source, second: Source) -> float:
    """The share of their words that both have, comments aside."""
    return len(_words(first) & _words(second)) / max(len(_words(first) | _words(second)), 1)


def _names_in(facts: Facts) -> set[str]:
    """What it calls, reads and sets. Variables and sample values say nothing about the mistake."""
    return ({value.name for value in facts.of_kind("call", "member") if _is_telling(value)} | {*facts.keyed}) - NOT_KEYS


def _is_telling(value: Value) -> bool:
    return "local" not in value.marks and not is_everyday(value)


def _likeness(call: Value, other: Value) -> tuple[int, ...]:
    keys, others = settings(call).keys(), settings(other).keys()
    receivers = {each.receiver.name for each in (call, other) if each.receiver}
    is_one_class = sum(name[:1].isupper() for name in receivers) < 2
    shared_keys = 2 * len(keys & others) - len(keys ^ others)
    is_one_overload = len(positional(call)) == len(positional(other))
    return is_one_class, is_async(call) == is_async(other), shared_keys, is_one_overload, len(receivers) < 2


def _aligned(wrong: Value, right: Value, depth: int) -> Iterator[tuple[Value, Value]]:
    """An options object that the twin does without is laid beside an empty one."""
    yield wrong, right
    rights = {each.key: each.value.origin for each in right.arguments}
    for each in wrong.arguments[:_FEW] if depth else ():
        inner, other = each.value.origin, rights.get(each.key)
        if other is None and inner.kind == "object" and wrong.kind == "call" and isinstance(each.key, int):
            yield inner, Value("object", "", 0, right.context)
        elif other is not None and inner.kind == other.kind and inner.kind in ("object", "list"):
            yield from _aligned(inner, other, depth - 1)
