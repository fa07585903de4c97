"""Arguments that must not be left out."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.proposals import ArgSlot, Draft, Proposal, Target
from harness.mining.situations import as_shown
from harness.mining.twins import Contrast
from harness.rules.language import Match, either
from harness.rules.slots import NOT_KEYS, all_within, count_of, is_open, nested, owner_of, positional, settings, steps
from harness.rules.words import listed, squashed
from harness.syntax.facts import Value


class Need(Struct, frozen=True):
    """What must have a key, and when."""

    holder: str
    """In words."""
    find: Match
    position: int | None = None
    """Where the key may be given without its name."""
    given: str = ""
    """It is needed only beside this name."""
    after: str = ""
    """It is needed only in a function that makes this call, as a transaction is once one is begun."""
    is_repeated: bool = False

    def draft(self, keys: Iterable[str]) -> Draft:
        find = self.find.where(
            lacks=tuple(sorted(keys)),
            positional="" if self.position is None else f"0-{self.position}",
            with_=(self.given,) if self.given else (),
            near=Match(call=(self.after,)) if self.after else None,
            times="2" if self.is_repeated else "",
        )
        beside = f"`{self.given}` but " if self.given else ""
        when = ", more than once" if self.is_repeated else f", after `{self.after}()`" if self.after else ""
        return Draft("missing-argument", f"gives {self.holder} {beside}no {listed(keys)}{when}", find)


def missing(target: Target, keys: list[str]) -> Draft:
    return Need(str(target), target.find).draft(keys)


def missing_keys(mistake: Mistake) -> Iterator[Proposal]:
    """Named arguments that the author calls for, and that ✅ examples give to the same call."""
    if not mistake.says("missing.key") and (mistake.remarks or not mistake.says("missing.should_be")):
        return
    for holder in mistake.calls + mistake.facts.of_kind("object"):
        need, peers = _peers_of(mistake, holder)
        rights = {key: value for peer in reversed(peers) for key, value in settings(peer).items()}
        inside = all_within(holder) | {squashed(key) for key in settings(holder)} if rights else set()
        lacking = [key for key in rights if key not in inside | NOT_KEYS and not key.startswith("build")]
        wanted = [key for key in lacking if mistake.mentions(key)]
        wanted = wanted or [key for key in lacking if _holds_what_is_named(mistake, rights[key], inside)]
        for key in wanted:
            yield _proposal(mistake, need, key, holder, peers, wanted)


def too_few(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("missing.argument") or mistake.says("missing.other_matter"):
        return
    calls = [call for call in mistake.calls if not is_open(call) and not call.is_ever("decorator", "element")]
    for call in sorted(calls, key=lambda call: not mistake.mentions(call.name)):
        peers = [peer for peer in mistake.peers(call) if "open" not in peer.marks]
        more = sum(count_of(peer) > count_of(call) for peer in peers)
        is_meant = (len(calls) == 1 or mistake.flags(call.at)) and mistake.says("missing.plainly")
        if more and len(positional(call)) == count_of(call) and (more == len(peers) or is_meant):
            yield Proposal(_at_most(mistake.target(call), count_of(call)), mistake.right_names())
            return


def left_out(contrast: Contrast) -> Iterator[Proposal]:
    """Arguments that the twin adds. Of several, those that the author names, or that every ✅ example gives."""
    mistake = contrast.mistake
    for call, right in contrast.calls:
        if is_open(call) or len({count_of(each) for each in mistake.facts.calls(call.name)}) > 1:
            continue  # With both forms in the example, neither is the mistake.
        if "decorator" in call.marks and not contrast.is_close:
            continue
        peers, target = mistake.peers(call), mistake.target(call)
        need = Need(str(target), target.find)
        is_a_builder = right.name.lower().endswith("builder")
        given = settings(right).keys() - (set() if is_a_builder else {step.name for step in steps(right)})
        lacking = sorted(key for key in given - all_within(call) - NOT_KEYS if not key.startswith("build"))
        always = [key for key in lacking if all(key in settings(peer) for peer in peers)]
        wanted = [key for key in lacking if mistake.mentions(key)] or always or lacking
        # Each call of the twin may make its own choice, as between `async` and `defer`.
        added = [settings(each).keys() - all_within(call) for each in contrast.facts.calls(call.name)]
        choices = sorted({key for keys in added if len(keys) == 1 for key in keys if mistake.mentions(key)})
        if len(choices) > 1:
            yield from contrast.weighed(Proposal(need.draft(choices), tuple(choices)), True, *choices)
            continue
        drafts = [_fitted(need, key, mistake, peers).draft([key]) for key in wanted[:3]]
        if drafts and len(positional(call)) <= len(positional(right)) and mistake.shows(drafts[0]):
            for key, draft in zip(wanted, drafts, strict=False):
                proposal = Proposal(draft, (key,), tuple(as_shown(mistake, call, draft)))
                yield from contrast.weighed(proposal, len(wanted) == 1 and not contrast.dropped, key)
        elif count_of(call) < count_of(right) and "element" not in call.marks:
            names = [*wanted, *(value.name for value in positional(right)[count_of(call) :])]
            yield from contrast.weighed(Proposal(_at_most(target, count_of(call))), not contrast.dropped, *names)


def _at_most(target: Target, count: int) -> Draft:
    description = f"gives @@ {f'fewer than {count + 1}' if count else 'no'} arguments"
    return target.draft("missing-argument", description, args=f"0-{count}" if count else "0")


def _peers_of(mistake: Mistake, holder: Value) -> tuple[Need, list[Value]]:
    """What the rule would be about, and the same thing in the ✅ examples."""
    if holder.kind == "call":
        last_steps = [name for name in settings(holder) if name.startswith("build")]
        peers = [peer for peer in mistake.peers(holder) if all(name in settings(peer) for name in last_steps)]
        given = "".join(name for name in last_steps[:1] if squashed(name).removesuffix("client") != "build")
        return Need(str(mistake.target(holder)), mistake.target(holder).find, given=given), peers
    place = holder.passed[0] if holder.passed else None
    owner = owner_of(place) if place else None
    if place is None or owner is None or owner.kind != "call" or isinstance(place.key, int):
        return Need("", Match()), []
    slots = [ArgSlot(mistake.target(owner), place.key)]
    slots += [ArgSlot(mistake.target(owner), owner.arguments.index(place))] if place.holder is owner else []
    find = either(*(slot.find for slot in slots)).where(is_=("object",))
    return Need(str(slots[0]), find), [each.value.origin for each in mistake.correct.arguments(place.key)]


def _holds_what_is_named(mistake: Mistake, value: Value, inside: set[str]) -> bool:
    """As in "Missing SKU", where the ✅ form is `Properties = new P { Sku = … }`."""
    keys = (str(each.key) for each in nested(value, 1) if value.kind in ("call", "object"))
    if value.kind == "member" and value.receiver is not None and value.receiver.name in mistake.spelled:
        return value.receiver.name not in inside
    return any(mistake.mentions(key) and key not in inside and key not in ("name", "type") for key in keys)


def _proposal(mistake: Mistake, need: Need, key: str, holder: Value, peers: list[Value], wanted: list[str]) -> Proposal:
    if holder.kind == "call":
        is_repeated = len(mistake.facts.calls(holder.name)) > 1 and mistake.says("missing.several")
        need = replace(_fitted(need, key, mistake, peers), is_repeated=is_repeated)
        texts = {name: each.name for name, each in settings(holder).items() if each.kind == "string"}
        sorts = [Match(arg=(name,), text=(text,)) for name, text in texts.items()]
        need = replace(need, find=need.find.where(has=sorts[0])) if is_repeated and sorts else need
    is_a_choice = mistake.says("missing.choice", "missing.or") and not mistake.says("missing.both")
    keys = wanted if is_a_choice else [key]
    inside = sorted(all_within(holder) - {""}, key=lambda name: (not mistake.mentions(name), name))
    own = settings(holder)
    conditions = [name for name in inside if (mistake.mentions(name) or name in own) and not name.isdigit()][:4]
    narrower = [need.draft(wanted)] if mistake.says("missing.or") or mistake.says("missing.and") else []
    narrower += [replace(need, given=name).draft(keys) for name in conditions]
    return Proposal(need.draft(keys), tuple(sorted(keys)), tuple(narrower))


def _fitted(need: Need, key: str, mistake: Mistake, peers: list[Value]) -> Need:
    """With the place that the ✅ examples give the argument, and the call of the example that would supply it."""
    given = filter(None, (settings(peer).get(key) for peer in peers))
    makers = [value.name for value in given if value.kind == "call" and value.receiver is not None]
    unused = (call.name for name in makers for call in mistake.facts.calls(name) if not call.passed)
    # The ✅ examples are taken to give named arguments in the order in which they are declared.
    calls = (peer for peer in peers if "element" not in peer.marks)
    places = (at for peer in calls for at, each in enumerate(peer.arguments[: count_of(peer)]) if each.key == key)
    return replace(need, position=min(places, default=None), after=next(unused, ""))
