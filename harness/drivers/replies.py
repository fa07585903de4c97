"""What every real driver does with the text that comes back."""

from harness.errors import NoVerdict
from harness.io.secrets import redact
from harness.io.text import normalise
from harness.limits import MAX_REPLY_CHARACTERS

EMPTY = "the reply is empty"
TOO_LONG = f"the reply is longer than the limit of {MAX_REPLY_CHARACTERS:,} characters"
_EXCERPT_CHARACTERS = 400


def reply_text(text: str) -> str:
    if len(text) > MAX_REPLY_CHARACTERS:
        raise NoVerdict(TOO_LONG)
    return normalise(text)


def timed_out(seconds: float) -> NoVerdict:
    return NoVerdict(f"timed out: no whole reply within {seconds:g} s; --timeout allows more")


def excerpt(complaint: str) -> str:
    """A server's or a command's words, on one short line. Redacted before the cut, which could split a secret."""
    line = " ".join(redact(complaint).split())
    half = _EXCERPT_CHARACTERS // 2
    return line if len(line) <= _EXCERPT_CHARACTERS else f"{line[:half]} … {line[-half:]}"
