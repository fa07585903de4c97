"""promptfoo's assertions that are true or false of the output's text."""

import json
import re
from itertools import islice
from typing import Any, NoReturn

from harness.errors import NoVerdict
from harness.limits import MAX_DATA_DEPTH

_MAX_OBJECTS_TRIED = 1000
_OBJECT_START = re.compile(r'\{\s*["}]')


def holds(kind: str, value: Any, text: str) -> bool:
    try:
        match kind:
            case "equals":
                return text == value if isinstance(value, str) else _is_json(text) and _same(_JSON.decode(text), value)
            case "starts-with":
                return text.startswith(value)
            case "is-json":
                return _is_json(text)
            case "contains-json":
                return _contains_json(text)
    except RecursionError:
        raise NoVerdict(f"the answer's JSON is nested deeper than the limit of {MAX_DATA_DEPTH}") from None
    wanted = (value,) if isinstance(value, str) else value
    if kind.startswith("icontains"):
        text, wanted = text.lower(), [part.lower() for part in wanted]
    return (any if kind.endswith("-any") else all)(part in text for part in wanted)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


_JSON = json.JSONDecoder(parse_constant=_refuse, parse_int=float)


def _is_json(text: str, whole: bool = True) -> bool:
    try:
        (_JSON.decode if whole else _JSON.raw_decode)(text)
    except ValueError:
        return False
    return True


def _contains_json(text: str) -> bool:
    starts = _OBJECT_START.finditer(text)
    if any(_is_json(text[start.start() :], whole=False) for start in islice(starts, _MAX_OBJECTS_TRIED)):
        return True
    if next(starts, None):
        raise NoVerdict(f"the answer starts more than {_MAX_OBJECTS_TRIED:,} JSON objects that are not valid")
    return False


def _same(found: Any, wanted: Any) -> bool:
    """Deep equality in which, as in JavaScript, 1 is 1.0 but is not true."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return found.keys() == wanted.keys() and all(_same(found[key], wanted[key]) for key in found)
    if isinstance(found, list) and isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(_same, found, wanted))
    return bool(found == wanted) and isinstance(found, bool) == isinstance(wanted, bool)
