"""What must go with a call: something done with its result, a companion elsewhere, or a check."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.mistake import Mistake, is_everyday
from harness.rules.criteria import Proposal, RuleCheck, TargetCheck
from harness.rules.slots import all_within
from harness.rules.targets import Target, escapes
from harness.rules.words import both_forms, is_distinctive, last_word, listed, words_of
from harness.syntax.facts import Facts, Value
from harness.syntax.source import Source

_WAITERS = frozenset(
    {"wait", "done", "cancel", "add_done_callback", "continuation_token", "HasCompleted", "UpdateStatus"}
)
"""Other ways to see a long-running operation through."""
COLLECTORS = frozenset({"append", "push", "add", "Add", "gather", "submit"})
_ABSENT = "missing|not |no |never|without|must |should |forget|skipping|ignor|always|doesnt|assuming|require|need"
_FEW = 12


class ResultLacks(RuleCheck, frozen=True):
    kind = "follow-up"
    targets: tuple[Target, ...]
    needed: str
    even_if_unused: bool
    given: str = ""
    """It is needed only where the call gets this constant."""

    def sites(self, source: Source) -> Iterator[int]:
        enough = _WAITERS.union(both_forms(self.needed))
        for call in (call for target in self.targets for call in target.find(source.facts)):
            uses = uses_of(call)
            is_meant = (self.even_if_unused or uses or call.label) and (
                not self.given or self.given in all_within(call)
            )
            if call.receiver is not None and call.receiver.kind == "call":
                uses |= {member.name for member in call.receiver.members[:_FEW]} & enough - _WAITERS
            is_seen_to = escapes(call) or _is_collected(call) or call.is_ever("async iterated")
            if is_meant and enough.isdisjoint(uses | {step.name for step in call.chain()}) and not is_seen_to:
                yield call.at

    def describe(self) -> str:
        call = f"{self.targets[0]}{f' with `{self.given}`' if self.given else ''}"
        has_siblings = len({target.name for target in self.targets}) > 1
        return f"does not use `{self.needed}` on the result of {call}{', or of one like it' if has_siblings else ''}"

    def parts(self) -> Iterator[RuleCheck]:
        return (replace(self, targets=(target,)) for target in self.targets)

    @property
    def subject(self) -> str:
        return self.targets[0].name if len(self.targets) == 1 else ""


def _is_collected(call: Value) -> bool:
    holders = (each.holder for value in call.flow() for each in value.passed)
    return any(holder.kind in ("list", "object") or holder.name in COLLECTORS for holder in holders)


def uses_of(call: Value) -> set[str]:
    """The members used on its result, one step further too, and the functions that it is given to."""
    members = {each.name for member in call.used_members() for each in (member, *member.used_members()[:_FEW])}
    holders = (each.holder for value in call.flow() for each in value.passed)
    return members | {holder.name for holder in holders if holder.kind == "call" and "local" not in holder.marks}


class Unaccompanied(TargetCheck, frozen=True):
    kind = "companion"
    needed: str

    def sites(self, source: Source) -> Iterator[int]:
        if not _occurs(self.needed, source.facts):
            yield from (value.at for value in self.target.find(source.facts))

    def describe(self) -> str:
        return f"uses {self.target} but nowhere {listed((self.needed,))}"


def _occurs(name: str, facts: Facts) -> bool:
    return any(
        form in facts.keyed
        or any(value.kind != "import" or value.passed or value.members for value in facts.named.get(form, ()))
        for form in both_forms(name)
    )


class Untested(TargetCheck, frozen=True):
    kind = "unchecked"

    def sites(self, source: Source) -> Iterator[int]:
        reads = self.target.find(source.facts)
        is_probed = any(value.name == self.target.name for value in source.facts.of_kind("string"))
        if not is_probed and not any(read.context.in_test or read.is_ever("tested") for read in reads):
            yield from (read.at for read in reads if read.context.guard is None)

    def describe(self) -> str:
        return f"reads {self.target} without checking that it is there"


def unfinished(mistake: Mistake) -> Iterator[Proposal]:
    """An operation that is started and not waited for."""
    if mistake.says("without waiting|not waiting|immediately|not ready") and not mistake.written_as_code:
        for call in mistake.calls[:_FEW]:
            names = (name for peer in mistake.peers(call) for name in sorted(uses_of(peer)))
            if needed := next((name for name in names if words_of(name)[:1] in (("wait",), ("poll",))), None):
                yield result_needs(mistake, call, needed)
                return


def result_lacks(mistake: Mistake) -> Iterator[Proposal]:
    """The ✅ examples do something with this call's result that the author's words call for."""
    if not mistake.says(_ABSENT):
        return
    for call in (call for call in mistake.calls[:_FEW] if not any(map(is_everyday, call.chain()))):
        peers = mistake.peers(call)
        options = sorted({name for peer in peers for name in uses_of(peer)} - mistake.facts.named.keys() - {""})
        named = [name for name in options if name in mistake.written_as_code or _is_called_for(name, mistake)]
        if mistake.says("error check|check for error|error handling"):
            named = [name for name in options if any(_is_tested_by(peer, name) for peer in peers)] or named
        if not peers and call.receiver is not None:
            named = [name for name in sorted(mistake.written_as_code) if _siblings(mistake, call, name)]
        if named and not (mistake.recommends(named[0]) and _has_a_strange_method(mistake, call)):
            yield result_needs(mistake, call, named[0])
            return


def _has_a_strange_method(mistake: Mistake, call: Value) -> bool:
    """Then the name that the author recommends takes its place, and is not simply lacking."""
    return any(each in mistake.calls and not mistake.correct.has(each.name) for each in call.members)


def result_needs(mistake: Mistake, call: Value, needed: str) -> Proposal:
    targets = (mistake.target(call), *_siblings(mistake, call, needed))
    check = ResultLacks(targets, needed, even_if_unused="awaited" not in call.marks or not call.label)
    constants = [each.value.name for each in call.arguments if each.value.kind == "member"]
    narrower = [replace(check, targets=targets[:1]), *(replace(check, given=name) for name in constants)]
    is_a_read = all(value.kind == "member" for value in mistake.correct.values(needed))
    return Proposal(check, (needed,), tuple(narrower), doubt="the code may have no need to look" if is_a_read else "")


def _is_called_for(name: str, mistake: Mistake) -> bool:
    if is_distinctive(name):
        return mistake.mentions(name)
    return f".{name}" in mistake.text or (name.lower() == "status" and mistake.says("status") and mistake.says("check"))


def _is_tested_by(call: Value, name: str) -> bool:
    return any(each.holder.name == name and each.holder.context.in_test for each in call.passed)


def _siblings(mistake: Mistake, call: Value, needed: str) -> list[Target]:
    """Other calls whose results get the same treatment, and whose names start alike."""
    receivers = (value.receiver for value in mistake.correct.values(needed) if value.kind == "call")
    names = {receiver.name for receiver in receivers if receiver is not None and receiver.kind == "call"}
    alike = [name for name in sorted(names) if words_of(name)[:1] == words_of(call.name)[:1] and is_distinctive(name)]
    return [Target(name, mistake.correct.library) for name in alike]


def named_companions(mistake: Mistake) -> Iterator[Proposal]:
    """The author names something that the example lacks, and that ✅ examples have beside one of its calls."""
    correct = mistake.correct
    names = [name for name in mistake.spelled if name in mistake.text and not _occurs(name, mistake.facts)]
    shown = [name for name in names if is_distinctive(name) and correct.has(name)]
    shown = [
        name for name in shown if name.islower() or all(v.kind not in ("type", "name") for v in correct.values(name))
    ]
    if not shown and mistake.says("not checking|without checking"):
        sources = (source for value in _anchors(mistake) for source in correct.sources_with(value.name)[:_FEW])
        tested = {each.name for source in sources for each in source.facts.of_kind("member") if each.context.in_test}
        shown = [name for name in sorted(tested - mistake.facts.named.keys()) if mistake.says(" ".join(words_of(name)))]
        shown = [name for name in shown if is_distinctive(name)] or shown
    return _companions(mistake, [name for name in names if name in mistake.written_as_code] or shown)


def hinted_companions(mistake: Mistake) -> Iterator[Proposal]:
    """The same without a name: "never checkpointing" calls for `updateCheckpoint`, "no cleanup" for a `delete`."""
    correct, anchors = mistake.correct, _anchors(mistake)
    sources = (source for value in anchors for source in correct.sources_with(value.name)[:_FEW])
    calls = [call for source in sources for call in source.facts.of_kind("call") if call.receiver]
    methods = sorted({call.name for call in calls if is_distinctive(call.name)} - mistake.facts.named.keys())
    if mistake.says("poll"):
        polls = {call.name for call in calls if call.context.in_loop and words_of(call.name)[:1] == ("get",)}
        nouns = {word for value in anchors for word in words_of(value.name)[1:2]}
        return _companions(mistake, [name for name in methods if name in polls and words_of(name)[1] in nouns][:1])
    if mistake.says("cleanup|clean up"):
        undoing = {("delete", *words_of(value.name)[1:]) for value in anchors}
        return _companions(mistake, [name for name in methods if words_of(name) in undoing])
    present = {word for name in mistake.facts.named for word in words_of(name)}
    endings = [(name, last_word(name.removesuffix("Async"))) for name in methods]
    return _companions(
        mistake, [name for name, noun in endings if noun not in present and mistake.lacks_by_its_words(noun)]
    )


def _anchors(mistake: Mistake) -> list[Value]:
    values = [value for value in mistake.calls + mistake.members if "decorator" not in value.marks]
    values = [value for value in values if value.kind == "call" or value.name in mistake.correct.named]
    # `client.files` in `client.files.upload()` is only the way to the call.
    values = [each for each in values if each.kind == "call" or all(use.kind != "call" for use in each.members)]
    return ([value for value in values if not any(map(is_everyday, value.chain()))] or values)[:_FEW]


def _companions(mistake: Mistake, names: list[str]) -> Iterator[Proposal]:
    anchors = _anchors(mistake)
    if anchors and mistake.says(_ABSENT):
        for needed in names[:2]:
            ranked = sorted(anchors, key=lambda value: _bond(mistake, value, needed), reverse=True)[:3]
            first, *others = [Unaccompanied(_anchor_target(mistake, value), needed) for value in ranked]
            is_demanded = needed in mistake.spelled and mistake.says("missing|always|must |should ")
            if _bond(mistake, ranked[0], needed)[0] > 0 or (needed in mistake.written_as_code and is_demanded):
                doubt = "" if is_demanded else "the author does not name it as always needed"
                yield Proposal(first, (needed,), tuple(others), doubt)


def _anchor_target(mistake: Mistake, value: Value) -> Target:
    is_field_of_item = value.kind == "member" and value.receiver is not None and value.receiver.kind == "item"
    return replace(mistake.target(value), owners=frozenset()) if is_field_of_item else mistake.target(value)


def _bond(mistake: Mistake, value: Value, needed: str) -> tuple[float, float, int]:
    """How surely the ✅ examples that use this value also use the needed name."""
    sources = mistake.correct.sources_with(value.name)
    share = sum(_occurs(needed, source.facts) for source in sources) / len(sources) if sources else 0
    shares_a_word = bool(set(words_of(value.name)) & set(words_of(needed)) - {"async"})
    usual_weight = 1 if is_distinctive(value.name) or value.kind == "call" else 0.5
    weight = 2 if shares_a_word else usual_weight
    return share * weight, weight, len(value.name)


def untested(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("none |null |undefined|getattr|optional|exist") and mistake.says("check|assum|getattr|may |might"):
        members = [member for member in mistake.members if "assigned" not in member.marks]
        flagged = [member for member in members if mistake.flags(member.at) and not member.members]
        for member in [member for member in members if mistake.mentions(member.name)][:1] or flagged[:1]:
            target = Target(member.name, mistake.correct.library, is_call=False)
            yield Proposal(Untested(target), doubt="the code may know by other means that it is there")
