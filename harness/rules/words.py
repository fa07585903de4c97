"""Names as words, so that `partitionKey`, `partition_key` and "partition key" are one thing."""

import re
from functools import lru_cache

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ion|ed|es|e|s)$")

EVERYDAY = frozenset(
    """print println printf log warn error info debug Console WriteLine Write System out err console logger
    len str int float bool dict list set tuple range enumerate isinstance open format super self
    String string Object Exception Error Task Promise List ArrayList Arrays asList of Map HashMap Optional
    ToString toString equals Equals getMessage Message environ getenv env process GetEnvironmentVariable
    Uri URL JSON Math os json asyncio None Some Ok Default LogInformation Delay sleep exit ___ ()""".split()  # noqa: SIM905
) | {"", "_", "__"}
"""Names from the languages themselves, which are never the mistake in an example."""
ALSO_CLASSES = frozenset({"Message", "Task"})
"""Everyday names that are a library's own class wherever they are called."""

OF_ANY_OBJECT = frozenset(
    """get set put add pop push append insert extend remove delete clear update copy count index keys values items find
    filter map sort reverse join split replace slice has size length name id type value data text status
    read write open close flush send start stop run wait on""".split()  # noqa: SIM905
)
"""Members so common that they say nothing about the object that has them."""


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(name))


@lru_cache(maxsize=8192)
def squashed(name: str) -> str:
    return "".join(words_of(name))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return _ENDING.sub("", word)


def is_distinctive(name: str) -> bool:
    """Whether a name is unlikely to mean something else in another library."""
    return len([word for word in words_of(name) if word != "async"]) > 1


def both_forms(name: str) -> tuple[str, ...]:
    """`Send` and `SendAsync` are one method."""
    if not name[:1].isupper():
        return (name,)
    return (name, name.removesuffix("Async") if name.endswith("Async") else f"{name}Async")


def last_word(name: str) -> str:
    return words[-1] if (words := words_of(name)) else ""


def ending(name: str) -> str:
    """`MyNodeProps` and `TaskNodeProps` both end in `NodeProps`."""
    return "".join(re.findall(r"[A-Z][a-z]+", name)[-2:])


@lru_cache(maxsize=1024)
def around_placeholder(name: str) -> tuple[str, str] | None:
    """In `useMyStore`, "My" stands for any name that the reader chooses."""
    found = re.fullmatch(r"([a-z]+)(?:My|Your)([A-Z]\w+)", name)
    return (found[1], found[2]) if found else None


def is_like(name: str, model: str) -> bool:
    ends = around_placeholder(model)
    return name == model or (ends is not None and name.startswith(ends[0]) and name.endswith(ends[1]))


def listed(names: "tuple[str, ...] | frozenset[str]", joiner: str = "or") -> str:
    quoted = [f"`{name}`" for name in sorted(names)]
    return f" {joiner} ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))
