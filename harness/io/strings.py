"""Diffs, Markdown fences, globs, and changing every string of some data."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from harness.limits import REGEX_SECONDS

_GLOB_PARTS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "{": "(?:", ",": "|", "}": ")"}


def diff_lines(
    old: Sequence[str], new: Sequence[str], names: tuple[str, str] = ("", ""), context: int = 3, end: str = ""
) -> list[str]:
    """A unified diff. Its first two lines hold the names. `end` ends the lines that come from neither side."""
    from difflib import unified_diff

    return list(unified_diff(old, new, *names, n=context, lineterm=end))


def fence_for(text: str, shortest: int = 3) -> str:
    """Longer than any run of backticks in the text."""
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])


def fenced(code: str) -> str:
    fence = fence_for(code)
    return f"{fence}\n{code.strip()}\n{fence}"


def matches_glob(glob: str, path: str) -> bool:
    """Raises TimeoutError and `regex.error`."""
    import regex

    parts = re.findall(r"\*\*/?|.", glob.removeprefix("./"))
    expression = "".join(_GLOB_PARTS.get(part) or regex.escape(part) for part in parts)
    return regex.fullmatch(expression, path, timeout=REGEX_SECONDS) is not None


def map_strings(change: Callable[[str], str], data: Any) -> Any:
    if isinstance(data, dict):
        return {map_strings(change, key): map_strings(change, value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [map_strings(change, value) for value in data]
    return change(data) if isinstance(data, str) else data
