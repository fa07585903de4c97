"""Keeps untrusted text from acting on a terminal or a CI log, and from hiding what it says."""

import re

UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f"  # Controls, but for tab and line feed.
    "\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"  # Marks that reorder text or break its lines.
    "\ud800-\udfff\ufffe\uffff]"  # What UTF-8 or XML cannot hold.
)
# GitHub's runner obeys `::name::` at the start of a line and `##[name]` anywhere in one; Azure's obeys `##vso[`.
_LOG_COMMAND = re.compile(r"^[^\S\n]*::|##(?:vso)?\[", re.MULTILINE)


def visible(text: str) -> str:
    """Spells out each unsafe character as Python would: `\\x1b`, `\\u202e`."""
    return UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return visible(text).replace("\n", " ").replace("\t", " ")


def without_log_commands(text: str, spelling: str = "\\{char}") -> str:
    """Respells the last character of each command's opening. `spelling` may use `char` and `code`."""
    if "::" not in text and "##" not in text:
        return text

    def respell(match: re.Match[str]) -> str:
        char = match[0][-1]
        return match[0][:-1] + spelling.format(char=char, code=ord(char))

    return _LOG_COMMAND.sub(respell, text)


def inert(text: str) -> str:
    """Safe to print anywhere."""
    return without_log_commands(visible(text))
