"""Reads phrases.toml."""

import tomllib
from functools import cache
from pathlib import Path

_TABLES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
PATTERNS: dict[str, str] = _TABLES["patterns"]
WORDS = {name: frozenset(words.split()) for name, words in _TABLES["words"].items()}


@cache
def phrases(key: str) -> list[str]:
    """Those of `table.name`, each with the space that starts a word."""
    table, name = key.split(".")
    return [f" {phrase}" for phrase in _TABLES[table][name].split("|")]
