"""The rule language. A rule is one `Match`: plain data that `matcher.py` runs, and docs/reference.md explains."""

import re
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple, replace

from harness.rules.words import both_forms
from harness.syntax.facts import Facts

Names = tuple[str, ...]


class Match(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """Every key that is set must hold of one value in the code. Of several names, one is enough."""

    arg: Names = ()
    of: "Match | None" = None
    nested: bool = False
    hardcoded: Literal["", "secret", "url", "connection-string", "resource-id", "string"] = ""
    import_: Names = ()
    names: Names = ()
    style: Literal["", "named", "default", "module", "require"] = ""
    call: Names = ()
    member: Names = ()
    type: Names = ()
    use: Names = ()
    function: Names = ()
    class_: Names = ()
    catch: Names = ()
    syntax: str = ""
    """An ast-grep rule, as JSON."""
    query: str = ""
    pattern: str = ""
    pattern_is: Literal["", "literal", "regex"] = ""
    words: str = ""

    on: Names = ()
    owner: Literal["", "library", "likely", "unknown"] = ""
    language: Names = ()
    is_: Names = ()
    text: Names = ()
    matches: str = ""
    at_least: str = ""
    args: str = ""
    positional: str = ""
    type_args: Names = ()
    typed: Names = ()
    extends: Names = ()
    with_: Names = ()
    lacks: Names = ()

    has: "Match | None" = None
    receiver: "Match | None" = None
    from_: "Match | None" = None
    then: "Match | None" = None
    given_to: "Match | None" = None
    role: "Match | None" = None
    inside: "Match | None" = None
    contains: "Match | None" = None
    after: "Match | None" = None
    near: "Match | None" = None
    file: "Match | None" = None
    any: "tuple[Match, ...]" = ()
    if_: "tuple[Match, ...]" = ()
    unless: "tuple[Match, ...]" = ()
    times: str = ""

    def items(self) -> list[tuple[str, Any]]:
        """The keys that are set."""
        return [pair for pair in zip(self.__struct_fields__, astuple(self), strict=True) if pair[1]]

    def where(self, **keys: Any) -> "Match":
        """With further keys. Traits and conditions add to those that it has."""
        for key in keys.keys() & {"is_", "if_", "unless"}:
            keys[key] = (*getattr(self, key), *keys[key])
        return replace(self, **keys)

    @lru_cache(maxsize=4096)  # noqa: B019
    def clues(self) -> Names:
        """Names of which matching code must have one, if there are such."""
        if self.arg:
            keys = () if any(key == "*" or key.isdigit() for key in self.arg) else self.arg
            return (self.of.clues() if self.of else ()) or keys
        names = self.call or self.member or self.type or self.use or self.names
        if names and not any("*" in name for name in names):
            return tuple(form for name in names for form in both_forms(name.rpartition(".")[2]))
        if self.import_:
            modules = tuple(module.removesuffix(".*").removesuffix("/*") for module in self.import_)
            return () if any("*" in module or not module for module in modules) else modules
        branches = [branch.clues() for branch in self.any]
        if branches and all(branches):
            return tuple(clue for clues in branches for clue in clues)
        return next((each.clues() for each in (self.role, self.receiver) if each), ())


def clues_in(facts: Facts) -> set[str]:
    """Its names, keys and variables, and the modules that it imports or spells out, with their parents."""
    clues = {*facts.named, *facts.keyed, *[value.label for value in facts.values]}
    clues.update(each.value.origin.name for call in facts.calls("get") for each in call.arguments[:1])
    paths = {f"{each.module}.{each.name}" for each in facts.imports}
    for path in paths.union([value.path for value in facts.of_kind("call", "type") if "." in value.path]):
        clues.update(_prefixes(path))
    return clues


@lru_cache(maxsize=4096)
def _prefixes(path: str) -> list[str]:
    return [*re.split("[./]", path)[-1:], *(path[: found.start()] for found in re.finditer("[./]|$", path))]


def is_(*traits: str) -> Match:
    return Match(is_=traits)


def either(*branches: Match) -> Match:
    return branches[0] if len(branches) == 1 else Match(any=branches)
