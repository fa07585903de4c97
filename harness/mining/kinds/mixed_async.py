"""Sync and async classes of one library, mixed."""

from collections.abc import Iterator

from harness.mining.kinds.awaiting import awaiting
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.targets import ASYNC_MODULES, is_async, is_async_module, is_used_as_async
from harness.rules.words import EVERYDAY, last_word
from harness.syntax.facts import Value
from harness.syntax.source import Source


class MixedImports(RuleCheck, frozen=True):
    """A class from a sync module beside one from an async module, with neither one's twin in sight."""

    kind = "mixed-async"
    sync_module: str
    sync_noun: str
    async_module: str
    async_noun: str

    def sites(self, source: Source) -> Iterator[int]:
        def uses(module: str, noun: str) -> list[int]:
            values = source.facts.of_kind("import", "call")
            return [v.at for v in values if v.path == f"{module}.{v.name}" and last_word(v.name) == noun]

        twins = [(f"{self.sync_module}.{suffix}", self.sync_noun) for suffix in ASYNC_MODULES]
        twins.append((self.async_module.rpartition(".")[0], self.async_noun))
        sync = uses(self.sync_module, self.sync_noun)
        if sync and (asynchronous := uses(self.async_module, self.async_noun)):
            is_mixed = not any(uses(*twin) for twin in twins) or any(
                _is_given(call, self.sync_module, self.async_module)
                or _is_given(call, self.async_module, self.sync_module)
                for call in source.facts.of_kind("call")
            )
            if is_mixed:
                yield sync[0] if self.sync_noun == "credential" else asynchronous[0]

    def describe(self) -> str:
        sync = f"a {self.sync_noun} from `{self.sync_module}`"
        return f"uses {sync} (sync) with a {self.async_noun} from `{self.async_module}` (async)"

    @property
    def subject(self) -> str:
        return self.async_module


def _is_given(call: Value, module: str, other_module: str) -> bool:
    given = (each.value.origin for each in call.arguments)
    return call.path == f"{module}.{call.name}" and any(v.path == f"{other_module}.{v.name}" for v in given)


class SyncInAsync(RuleCheck, frozen=True):
    kind = "mixed-async"
    module: str
    noun: str

    def sites(self, source: Source) -> Iterator[int]:
        for value in source.facts.of_kind("import", "call"):
            if last_word(value.name) != self.noun:
                continue
            is_imported = value.path == f"{self.module}.{value.name}"
            if "async" in value.marks or (is_imported and (is_used_as_async(value) or _is_given_to_async(value))):
                yield value.at

    def describe(self) -> str:
        return f"uses a {self.noun} from the sync module `{self.module}` in async code"

    @property
    def subject(self) -> str:
        return self.module


def _is_given_to_async(value: Value) -> bool:
    holders = (each.holder for alias in value.flow() for each in alias.passed if "local" not in each.holder.marks)
    return any(holder.kind == "call" and is_async(holder) for holder in holders)


def mixed_async(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("sync |synchronous|async"):
        return
    if mixed := list(mixed_imports(mistake)):
        yield from mixed
        yield from awaiting(mistake)
    elif mistake.says("sync |synchronous|aio"):
        made = [call.name for call in mistake.calls if "async" in call.marks]
        homes = [(module, name) for name in made for module in sorted(mistake.correct.homes.get(name, ()))]
        for module, name in _imported(mistake, is_async=False) or homes:
            if not is_async_module(module):
                yield Proposal(SyncInAsync(module, last_word(name)), (f"{module}.aio",))


def mixed_imports(mistake: Mistake) -> Iterator[Proposal]:
    pairs = zip(_imported(mistake, is_async=False)[:1], _imported(mistake, is_async=True), strict=False)
    for (module, name), (async_module, async_name) in pairs:
        yield Proposal(MixedImports(module, last_word(name), async_module, last_word(async_name)), (f"{module}.aio",))


def _imported(mistake: Mistake, is_async: bool) -> list[tuple[str, str]]:
    imports = [each for each in mistake.facts.imports if each.name and each.module not in EVERYDAY]
    return [(each.module, each.name) for each in imports if is_async_module(each.module) == is_async]
