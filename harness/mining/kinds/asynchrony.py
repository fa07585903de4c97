"""Async calls that are not awaited or are blocked on, and sync code mixed with async code."""

from collections.abc import Iterator

from msgspec.structs import replace

from harness.mining.kinds.usage import used
from harness.mining.mistake import Mistake
from harness.mining.phrases import WORDS
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast
from harness.rules.language import Match, either, is_
from harness.rules.targets import is_async, is_async_module
from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive, last_word, listed
from harness.syntax.facts import Value


def awaiting(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("async.blocks"):
        yield from _blocking_waits(mistake)
    if mistake.says("async.iterates") and not mistake.says("async.not_iterable"):
        yield from _plainly_iterated(mistake)
    if mistake.says("async.not_awaited") and not mistake.written_as_code:
        calls = [call for call in mistake.calls if call.receiver and not call.is_ever("async managed", "iterated")]
        yield from _not_awaited(mistake, {call.name for call in calls})


def blocks_the_loop(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("async.blocks", "async.code"):
        for call in (call for call in mistake.calls if call.receiver and not call.is_ever("awaited")):
            if mistake.mentions(call.path.partition(".")[0]):
                yield Proposal(used(mistake.target(call), "in an async function"))


def mixed_async(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("async.any") or mistake.source.language.family == "typescript":
        return
    if mixed := list(_mixed_imports(mistake)):
        yield from mixed
        yield from awaiting(mistake)
    elif mistake.says("async.sync"):
        made = [call.name for call in mistake.calls if "async" in call.marks]
        homes = [(module, name) for name in made for module in sorted(mistake.correct.homes.get(name, ()))]
        for module, name in _imported(mistake, is_async=False) or homes:
            if not is_async_module(module):
                yield Proposal(sync_in_async(module, name), (f"{module}.aio",))


def other_waiting(contrast: Contrast) -> Iterator[Proposal]:
    mistake = contrast.mistake
    yield from (replace(each, is_guess=True) for each in _mixed_imports(mistake))
    if any(call.is_ever("awaited") for call in contrast.facts.of_kind("call")):
        yield from _blocking_waits(mistake)
    for call, right in contrast.calls:
        # The twin may await the same call, or else an async counterpart from elsewhere.
        is_kept = len({each.receiver and each.receiver.name for each in (call, right)}) == 1
        is_kept = is_kept and not mistake.is_standard(call)
        is_awaited_later = right.passed or any(x.is_ever("awaited", "returned") for x in (right, *right.used_members()))
        is_one_api = is_async(call) == is_async(right) and (call, right) in contrast.pairs
        if call.is_ever("iterated") and right.is_ever("async iterated"):
            yield from _plainly_iterated(mistake)
            target = mistake.target(call).only_async(is_async(call))
            yield Proposal(used(target, "in a plain `for` loop"), ("async",), is_guess=True)
        elif is_one_api and right.is_ever("awaited") and not call.is_ever("awaited") and is_kept:
            yield from _not_awaited(mistake, {call.name}) if contrast.is_minimal or contrast.is_terse else ()
        elif is_one_api and contrast.is_close and call.is_ever("awaited") and not is_awaited_later:
            proposal = Proposal(used(mistake.target(call), "with `await`"), is_guess=True)
            yield from contrast.weighed(proposal, not contrast.added, "await") if not mistake.is_tip else ()


def blocking_call(contrast: Contrast) -> Iterator[Proposal]:
    """In async code, a call for which the twin has an async counterpart from elsewhere."""
    theirs = contrast.facts.of_kind("call")[:24]
    for call in contrast.mistake.facts.of_kind("call"):
        others = [other for other in theirs if _is_async_form(other, call)] if not call.is_ever("awaited") else []
        if call.path and others:
            target = contrast.mistake.target(call, strict=True)
            yield Proposal(used(target, "in an async function"), (others[0].path,), is_guess=True, is_evident=True)


def sync_in_async(module: str, name: str) -> Draft:
    imported = _like(module, name)
    find = either(imported.where(is_=("used-as-async",)), Match(call=imported.names, is_=("async",)))
    return Draft("mixed-async", f"uses a {last_word(name)} from the sync module `{module}` in async code", find)


def _like(module: str, name: str) -> Match:
    """The names of that module which end in the same word, whatever number follows it."""
    bare = name.rstrip("0123456789")
    return Match(import_=(module,), names=(f"*{bare[-len(last_word(bare)) :]}{'' if bare == name else '*'}",))


def _mixed_imports(mistake: Mistake) -> Iterator[Proposal]:
    """A class from a sync module beside one from an async module: given to it, or with neither's twin in sight."""
    pairs = zip(_imported(mistake, is_async=False)[:1], _imported(mistake, is_async=True), strict=False)
    for (module, name), (async_module, async_name) in pairs:
        sync, other = _like(module, name), _like(async_module, async_name)
        twins = (
            sync.where(import_=tuple(f"{module}.{suffix}" for suffix in sorted(VOCABULARY["async_modules"]))),
            other.where(import_=(async_module.rpartition(".")[0],)),
        )
        first, second = (sync, other) if last_word(name) == "credential" else (other, sync)
        alone = first.where(file=second, unless=tuple(Match(file=twin) for twin in twins))
        find = either(alone, sync.where(given_to=other), other.where(given_to=sync))
        description = f"uses a {last_word(name)} from `{module}` (sync) with a {last_word(async_name)} from"
        yield Proposal(Draft("mixed-async", f"{description} `{async_module}` (async)", find), (f"{module}.aio",))


def _imported(mistake: Mistake, is_async: bool) -> list[tuple[str, str]]:
    imports = [each for each in mistake.facts.imports if last_word(each.name) and each.module not in EVERYDAY]
    return [(each.module, each.name) for each in imports if is_async_module(each.module) == is_async]


def _blocking_waits(mistake: Mistake) -> Iterator[Proposal]:
    for value in (value for value in mistake.facts.of_kind("call", "member") if value.name in WORDS["blockers"]):
        is_dotnet = value.name[0].isupper()
        alike = tuple(name for name in sorted(WORDS["blockers"]) if name[0].isupper() == is_dotnet)
        task = Match(call=("*",), matches="Async$" if is_dotnet else "", unless=(is_("awaited"), is_("passed")))
        find = Match(use=alike, text=alike, receiver=task, unless=(Match(call=("GetAwaiter",), is_=("returned",)),))
        yield Proposal(Draft("blocking", f"blocks on an async call with {listed(alike)}", find), ("await",))


def _plainly_iterated(mistake: Mistake) -> Iterator[Proposal]:
    if shown := {value.name for value in mistake.calls + mistake.facts.of_kind("name") if "iterated" in value.marks}:
        known = Match(use=tuple(sorted(shown | mistake.correct.async_calls[1])))
        listing = Match(call=("list*", "query*", "receive*"), unless=(Match(from_=is_("awaited")),))
        keys = {"owner": "library", "is_": ("iterated", "on-async"), "unless": (is_("awaited"),)}
        description = "iterates an async result with a plain `for`"
        items = (Match(is_=("item",), receiver=each.where(**keys)) for each in (either(known, listing), known))
        wide, narrow = (Draft("await", description, find) for find in items)
        yield Proposal(wide, ("async for",), (narrow,))


def _not_awaited(mistake: Mistake, shown: set[str]) -> Iterator[Proposal]:
    """The rule covers the example's methods, and all that the ✅ examples await."""
    # In Python the same methods also exist on a sync client.
    traits: tuple[str, ...] = ("pending", "on-async") if mistake.source.language.family == "python" else ("pending",)
    # Elsewhere a call runs without `await`, which may be all that is wanted unless its result is used.
    is_kept = all(call.label or call.members for call in mistake.calls if call.name in shown)
    traits += ("used",) if is_kept and len(traits) == 1 else ()
    # Without that trait, a plain word such as `find` or `where` may be anyone's method.
    awaited = {x for x in mistake.correct.async_calls[0] if x in shown or is_distinctive(x) or "on-async" in traits}
    awaited = awaited if any(call.receiver for call in mistake.calls if call.name in shown) else set()
    if mistake.is_tip:  # A guide shows many libraries, whose methods share names.
        calls = [call for call in mistake.calls if call.name in shown & awaited]
        on_a_name = [x for x in calls if x.receiver and not x.receiver.receiver and is_distinctive(x.receiver.name)]
        shown, awaited = {call.path if call in on_a_name else call.name for call in calls}, set()
    drafts = []
    for names in (tuple(sorted(each)) for each in (shown | awaited, shown, shown & awaited) if each):
        exact = tuple(name.rpartition(".")[2] for name in names) if any(name[:1].isupper() for name in names) else ()
        find = Match(call=names, text=exact, owner="library", is_=traits)
        drafts.append(Draft("await", "calls an async method without `await`", find))
    if mistake.calls and all(map(mistake.is_stand_in, mistake.calls)):
        own = either(Match(call=tuple(sorted(shown))), Match(call=("*",), is_=("own-async",)))
        drafts = [replace(draft, find=own.where(is_=tuple(x for x in traits if x != "on-async"))) for draft in drafts]
    if drafts:
        yield Proposal(drafts[0], ("await",), tuple(drafts[1:]))


def _is_async_form(other: Value, call: Value) -> bool:
    is_a_pause = {call.name.lower(), other.name.lower()} <= {"sleep", "delay"} and call.path != other.path
    ours, theirs = (list(each.chain())[-1] for each in (call, other))
    is_elsewhere = call.name == other.name
    is_elsewhere = is_elsewhere and ours.path != theirs.path and (ours.kind == "import" or ours.path == "std")
    return other.name == f"Async{call.name}" or (other.is_ever("awaited") and (is_a_pause or is_elsewhere))
