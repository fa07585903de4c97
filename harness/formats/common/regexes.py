"""A suite's regexes, refused while it is read rather than after a request."""

from harness.errors import HarnessError
from harness.syntax.patterns import compile_regex


def checked_regex(text: str) -> str:
    """Many were written for JavaScript, where `[^]` is any character."""
    text = text.replace("[^]*", r"[\s\S]*").replace("[^]+", r"[\s\S]+").replace("[^]{", r"[\s\S]{")
    if isinstance(flaw := compile_regex(text, multiline=False), str):
        raise HarnessError(f"{text!r:.160} is not a valid regex: {flaw}")
    return text
