"""What a format needs to know besides the report."""

from pathlib import Path

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    verbose: bool = False
    answers: bool = False
    """With `verbose`, whether whole answers are shown."""
    only_comparison: bool = False
    source: str | None = None
    """The id or file that the report was read from."""
    workspace: str | None = None
    """As the command line gave it."""
    root: str = "."
    """The folder that a report's paths start from."""
    checkout: str = "."
    """The folder that a CI service wants them to start from."""

    def in_checkout(self, file: str) -> str:
        """Links are followed, as a pull request shows only the real file. Absolute where that lies outside."""
        try:
            path, checkout = Path(self.root, file).resolve(), Path(self.checkout).resolve()
        except (ValueError, RuntimeError):
            return file
        return (path.relative_to(checkout) if path.is_relative_to(checkout) else path).as_posix()
