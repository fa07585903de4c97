"""Quick looks at a file, to tell whose it is. None of them raises."""

import json
import re
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.io.data import read_data
from harness.io.text import read_bytes, read_text

_KEY = re.compile(rb"""[\r\n]["']?([\w$-]+)["']? *:""")


def peek(path: Path) -> Any:
    """A data file's content, or None where it cannot be read."""
    try:
        return json.loads(read_text(path)) if path.suffix.lower() == ".json" else read_data(path).data
    except (HarnessError, ValueError, RecursionError):
        return None


def top_level_keys(path: Path) -> set[str]:
    """Without parsing YAML, which is slow, and which would hide a suite that has one wrong line."""
    try:
        data = read_bytes(path).removeprefix(b"\xef\xbb\xbf")
    except HarnessError:
        return set()
    if data.lstrip().startswith(b"{") and isinstance(content := peek(path), dict):
        return set(content)
    return {key.decode() for key in _KEY.findall(b"\n" + data)}
