"""Reads phrases.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_TABLES = yaml.load(Path(__file__).with_name("phrases.yaml").read_bytes(), yaml.CBaseLoader)
PATTERNS: dict[str, str] = _TABLES["patterns"]
WORDS = {name: frozenset(words.split()) for name, words in _TABLES["words"].items()}
STOCK: dict[str, dict[str, dict[str, Any]]] = _TABLES["stock"]


@cache
def phrases(key: str) -> list[str]:
    """Those of `table.name`."""
    table, name = key.split(".")
    return _split(_TABLES[table][name])


@cache
def ready_rules(family: str, only_sure: bool) -> list[tuple[str, str, list[str]]]:
    """The group, message and phrases of each that holds in the family."""
    rows = [(group, message, row) for group in ("every", family) for message, row in STOCK[group].items()]
    rows = [(group, message, row) for group, message, row in rows if not only_sure or row.keys() & {"evident", "doubt"}]
    return [(group, message, _split(row["says"])) for group, message, row in rows]


def _split(row: str) -> list[str]:
    """Each phrase with the space that starts a word."""
    return [f" {phrase}" for phrase in row.split("|")]
