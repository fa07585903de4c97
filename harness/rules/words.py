"""Names as words, so that `partitionKey`, `partition_key` and "partition key" are one thing."""

import re
from collections.abc import Iterable
from fnmatch import translate
from functools import lru_cache
from pathlib import Path

import yaml

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ion|ed|es|e|s)$")

_GROUPS = yaml.load(Path(__file__).with_name("vocabulary.yaml").read_bytes(), yaml.CBaseLoader)
VOCABULARY: dict[str, frozenset[str]] = {group: frozenset(names.split()) for group, names in _GROUPS.items()}
EVERYDAY = VOCABULARY["everyday"] | {""}


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(map(str.lower, _WORD.findall(name)))


@lru_cache(maxsize=8192)
def squashed(name: str) -> str:
    return "".join(words_of(name))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return _ENDING.sub("", word)


@lru_cache(maxsize=8192)
def is_distinctive(name: str) -> bool:
    """Whether a name is unlikely to mean something else in another library."""
    return len([word for word in words_of(name) if word != "async"]) > 1


def both_forms(name: str) -> tuple[str, ...]:
    """`Send` and `SendAsync` are one method. `ToList` and `ToListAsync` are not."""
    if not name[:1].isupper() or name.removesuffix("Async") in VOCABULARY["standard"]:
        return (name,)
    return (name, name.removesuffix("Async") if name.endswith("Async") else f"{name}Async")


def last_word(name: str) -> str:
    return words[-1] if (words := words_of(name)) else ""


def fits(name: str, patterns: tuple[str, ...]) -> bool:
    """In a pattern, `*` stands for any letters."""
    return name in patterns or ((regex := wildcards(patterns)) is not None and regex.match(name) is not None)


@lru_cache(maxsize=4096)
def wildcards(patterns: tuple[str, ...]) -> re.Pattern[str] | None:
    wild = [translate(pattern) for pattern in patterns if "*" in pattern]
    return re.compile("|".join(wild)) if wild else None


def listed(names: Iterable[str], joiner: str = "or") -> str:
    quoted = [f"`{name}`" for name in sorted(names)]
    return f" {joiner} ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))
