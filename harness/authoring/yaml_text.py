"""Values as YAML text, for files that people read and that keep their own layout."""

import re

import yaml

_NEEDS_ESCAPE = r"[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]"


def quoted(text: str) -> str:
    """On one line."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=2**31).strip()


def block(text: str, key_column: int) -> str:
    """The value of a key that starts at this column. It reads back as the text with one line end."""
    text = text.strip("\n") + "\n"
    if re.search(_NEEDS_ESCAPE, text):
        return quoted(text)
    lines = (" " * (key_column + 2) + line if line else "" for line in text[:-1].split("\n"))
    return "\n".join(("|2" if text[0] in " \t" else "|", *lines))
