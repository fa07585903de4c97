"""The JSON in a model's reply, read despite comments, trailing commas and lone backslashes.

Nothing is guessed: a value that is cut short, or that has a word in place of a verdict, is not read.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

_MAX_VALUES_TRIED = 100
# JSON5 is read in pure Python, hundreds of times slower than JSON. No verdict is nearly so long.
_LONGEST_LOOSE_TEXT = 100_000
_GAP = r"(?:\s|//.{0,500}\n|/\*[^*]{0,500}\*/){0,200}+"
_VALUE_START = re.compile(rf'(?:\[{_GAP})?\{{{_GAP}"')
_BACKSLASH = re.compile(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})?')
_STRICT = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def escape_backslashes(text: str) -> str:
    """Doubles those that start no escape, as in a regex or a Windows path. JSON5 would drop or refuse them."""
    return _BACKSLASH.sub(lambda found: found[0] if found[1] else "\\\\", text)


def values_in(text: str) -> Iterator[tuple[str, Any]]:
    """The outermost objects and lists of them, with their source. The parts of one cut short do not count."""
    position = 0
    for _ in range(_MAX_VALUES_TRIED):
        if not (start := _VALUE_START.search(text, position)):
            return
        try:
            value, end = _read(text, start.start())
        except (RecursionError, ValueError):
            return
        position = max(end, start.end())
        if value is not None:
            yield text[start.start() : end], value


def _read(text: str, start: int) -> tuple[Any, int]:
    """The value and its end; or None, and how far it could be read."""
    try:
        return _STRICT.raw_decode(text, start)
    except json.JSONDecodeError as error:
        if len(text) - start > _LONGEST_LOOSE_TEXT:
            return None, error.pos
    import json5

    value, _, end = json5.parse(text, start=start, consume_trailing=False, strict=False, parse_constant=lambda _: None)
    return value, end
