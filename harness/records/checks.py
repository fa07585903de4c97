"""What a case asks of its answer. Each kind of check has one grader; see graders/table.py."""

from msgspec import Struct


class Pattern(Struct, frozen=True):
    """Text to look for. Where both flags are set, either reading counts."""

    text: str
    literal: bool = True
    regex: bool = False


class Check(Struct, frozen=True, kw_only=True):
    @property
    def needs_judge(self) -> bool:
        """Whether a run with no judge must give up on the case before any request."""
        return False


class CodeCheck(Check, frozen=True, kw_only=True):
    """The reply's code parses, obeys the suite's criteria, and holds the right patterns."""

    language: str | None = None
    expected: tuple[Pattern, ...] = ()
    forbidden: tuple[Pattern, ...] = ()


class TriggerCheck(Check, frozen=True, kw_only=True):
    """The skill is chosen, or left alone, in enough of the case's samples."""

    should_trigger: bool
    threshold: float = 0.5
