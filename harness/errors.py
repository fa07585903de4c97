"""The ways in which a run can go wrong. Each maps to an exit status."""

import re
from collections.abc import Iterable
from pathlib import Path

CLOSED = "the run was ended while this answer was under way"


class HarnessError(Exception):
    """A mistake that the user can fix. The message names the value seen and the way out. Exit status 2."""


class UnreadableFile(HarnessError):
    """A file that cannot be used as it stands."""

    def __init__(self, path: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class ModelUnreachable(HarnessError):
    """There are no credentials, or no runtime. A plain run then falls back to mocks and says so."""


class NoVerdict(Exception):
    """One answer could not be had or judged. It becomes an errored result, never a score. Exit status 3."""


class RunStopped(NoVerdict):
    """Further requests would be wasted (wrong credentials, unknown model, budget spent), so none is made."""


def describe_bug(error: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"internal error, please report it: {error!r} at {Path(frame.filename).name}:{frame.lineno}"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.8) -> str | None:
    """The choice that `word` is probably a misspelling of."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in choices}
    close = get_close_matches(word.lower(), by_lower, 5, cutoff)
    # Swapped letters are the commonest slip: `lnit` is `lint`, though `list` and `init` are as near.
    close.sort(key=lambda match: sorted(match) != sorted(word.lower()))
    return by_lower[close[0]] if close else None


def explain(error: Exception) -> tuple[str, list[str | int]]:
    """From a msgspec error: a message such as "`jobs`: expected `int` >= 1", and the path to the value."""
    cause, _, where = str(error).partition(" - at `$")
    steps = [int(step) if step.isdigit() else step for step in re.findall(r"[\w-]+", where)]
    key = next((f"`{step}`: " for step in reversed(steps) if isinstance(step, str)), "")
    return key + (cause if cause[:2].isupper() else cause[0].lower() + cause[1:]), steps


def snake_case(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[- ]", "_", key).lower()


class UnknownName(HarnessError):
    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


def unknown(what: str, name: str, choices: Iterable[str], where: str = "") -> UnknownName:
    """The error for a name that matches nothing. It shows what exists."""
    names = sorted(set(choices))
    hint = f" Did you mean `{meant}`?" if (meant := nearest(name, names, 0.7)) else ""
    listing = f"Found: {', '.join(names)}" if names else "There are none"
    return UnknownName(f"no {what} matches `{name}` {where}".rstrip() + f".{hint} {listing}.", name)
