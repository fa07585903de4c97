"""Names as words, so that `partitionKey`, `partition_key` and "partition key" are one thing."""

import re
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ion|ed|es|e|s)$")

VOCABULARY = {
    group: frozenset(names.split())
    for group, names in tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8")).items()
}
EVERYDAY = VOCABULARY["everyday"] | {""}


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


def fits(name: str, patterns: tuple[str, ...]) -> bool:
    """In a pattern, `*` stands for any letters."""
    return name in patterns or any("*" in pattern and fnmatchcase(name, pattern) for pattern in patterns)


def listed(names: Iterable[str], joiner: str = "or") -> str:
    quoted = [f"`{name}`" for name in sorted(names)]
    return f" {joiner} ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))
