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
    """Those of `table.name`, each with the space that starts a word."""
    table, name = key.split(".")
    return [f" {phrase}" for phrase in _TABLES[table][name].split("|")]
