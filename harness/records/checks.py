"""What a case asks of its answer. Each kind of check has one grader; see run/grading.py."""

from msgspec import Struct

NEEDS_JUDGE = "this case needs a judge: pass --judge-model or --critic-cmd"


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
    required: tuple[Pattern, ...] = ()

    @property
    def wanted(self) -> tuple[Pattern, ...]:
        return tuple(dict.fromkeys((*self.required, *self.expected)))


class TriggerCheck(Check, frozen=True, kw_only=True):
    """The skill is chosen, or left alone, in enough of the case's samples."""

    should_trigger: bool
    threshold: float = 0.5


class TriggerReasonsCheck(Check, frozen=True, kw_only=True):
    """What a trigger case expects the model to say. It is shown, but only the trigger decides the verdict."""

    expectations: tuple[str, ...]


class ExpectationsCheck(Check, frozen=True, kw_only=True):
    """A judge finds each statement true of the answer."""

    expectations: tuple[str, ...]
    partial_credit: bool = False
    """Each earns 0 to 3 points, rather than a pass or a fail."""

    @property
    def needs_judge(self) -> bool:
        return True


class SoftAssertion(Struct, frozen=True):
    criterion: str
    required: bool = True


class SoftAssertionsCheck(Check, frozen=True, kw_only=True):
    """A judge looks at the agent's project and says what it did."""

    given: str = ""
    """The situation at the start. Only the judge sees it."""
    assertions: tuple[SoftAssertion, ...] = ()
    forbidden: tuple[str, ...] = ()

    @property
    def needs_judge(self) -> bool:
        return bool(self.forbidden) or any(assertion.required for assertion in self.assertions)


class ExpectedFile(Struct, frozen=True):
    path: str
    contains: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()


class FilesCheck(Check, frozen=True, kw_only=True):
    """What the agent's project holds at the end."""

    files: tuple[ExpectedFile, ...] = ()
    absent: tuple[str, ...] = ()


class ChangedCodeCheck(Check, frozen=True, kw_only=True):
    """The source files that the agent wrote parse and obey the suite's criteria."""


class TrajectoryCheck(Check, frozen=True, kw_only=True):
    """Which tools the agent calls, with what, and in which order."""

    called: tuple[str, ...] = ()
    not_called: tuple[str, ...] = ()
    arguments: tuple[tuple[str, dict[str, object]], ...] = ()
    """A tool, and arguments that one of its calls has. Scalars are text, as they were typed."""
    order: tuple[tuple[str, str], ...] = ()
    """A prerequisite, whose first call comes before the last call of its verifier."""
