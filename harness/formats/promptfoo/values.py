"""Values as JavaScript would print them."""

import json
from typing import Any


def as_text(value: Any) -> str:
    """A mapping comes out as JSON, not as `[object Object]`."""
    if isinstance(value, list):
        return ",".join(map(as_text, value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value if isinstance(value, str) else as_json(value)


def as_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, separators=(",", ": " if indent else ":"))
