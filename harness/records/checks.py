"""What a case asks of its answer. Each kind of check has one grader; see run/grading.py."""

import zlib

from msgspec import Struct

NEEDS_JUDGE = "this case needs a judge: pass --judge-model or --critic-cmd"
NEEDS_SHELL = "this case runs commands, or checks those that the agent runs: pass --allow-shell"


class Pattern(Struct, frozen=True):
    """Text to look for. Where both flags are set, either reading counts."""

    text: str
    literal: bool = True
    regex: bool = False


class Command(Struct, frozen=True, kw_only=True):
    """A suite's own, to be run in the agent's project."""

    line: str | tuple[str, ...]
    """Text for the system's shell, or a program and its arguments."""
    timeout: float
    folder: str = "."
    variables: dict[str, str] = {}

    @property
    def key(self) -> str:
        """By which a stored answer's result is found again."""
        return f"{zlib.crc32(ascii((self.line, self.folder, self.variables)).encode()):08x}"


class Check(Struct, frozen=True, kw_only=True):
    is_gate: bool = False
    """It must hold, whatever the score and the suite's mean, and it is no part of either."""
    turn: int | None = None
    """It sees only the reply to this one of the user's messages, counted from 0."""

    @property
    def needs_judge(self) -> bool:
        """Whether a run with no judge must give up on the case before any request."""
        return False

    @property
    def needs_shell(self) -> bool:
        """Likewise for a run without --allow-shell."""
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


class RoutingCheck(Check, frozen=True, kw_only=True):
    """The agent chooses the skill, or leaves it alone, while it carries out a task that has checks of its own."""

    should_trigger: bool
    implied: bool = False
    """The case only says whose it is. A driver that cannot see the choice is given the skill, and is not asked."""


class TextAssertion(Struct, frozen=True, kw_only=True):
    label: str
    patterns: tuple[str, ...]
    """Regexes. None at all asks only that a file exists."""
    needs_all: bool = True
    negated: bool = False
    path: str | None = None
    """A glob: any one of the project's files that it matches will do. None looks at the answer."""
    weight: float = 1


class TextCheck(Check, frozen=True, kw_only=True):
    """Exact assertions on the answer and the project's files."""

    assertions: tuple[TextAssertion, ...]
    with_written_files: bool = False
    """The files that the agent wrote count as part of its answer."""


class ToolMatch(Struct, frozen=True, kw_only=True):
    """Regexes, each of which must be found in its part of one call."""

    name: str
    arguments: dict[str, str] = {}
    pattern: str | None = None
    """For all the arguments, as JSON."""
    result: str | None = None
    min_count: int = 1


class ToolCallsCheck(Check, frozen=True, kw_only=True):
    """One verdict on the agent's calls. A tool may go by our name for it, or by the Copilot CLI's."""

    label: str
    required: tuple[ToolMatch, ...] = ()
    disallowed: tuple[ToolMatch, ...] = ()
    sequence: tuple[ToolMatch, ...] = ()
    parallel: tuple[ToolMatch, ...] = ()
    weight: float = 1
    about_the_shell: bool = False

    @property
    def needs_shell(self) -> bool:
        return self.about_the_shell


class SkillsCheck(Check, frozen=True, kw_only=True):
    label: str
    required: tuple[str, ...]
    disallowed: tuple[str, ...]
    weight: float = 1


class MetricCheck(Check, frozen=True, kw_only=True):
    metric: str
    """`tool calls`, `turns`, `tokens` or `seconds`."""
    most: float
    weight: float = 1


class CommandCheck(Check, frozen=True, kw_only=True):
    """A command ends with this status, and its output matches these regexes."""

    label: str
    command: Command
    status: int = 0
    stdout: tuple[str, ...] = ()
    not_in_stdout: tuple[str, ...] = ()
    stderr: tuple[str, ...] = ()
    may_print_result: bool = False
    """Where it prints JSON with `passed` and `score`, that is the verdict."""
    weight: float = 1

    @property
    def needs_shell(self) -> bool:
        return True


class RubricCheck(Check, frozen=True, kw_only=True):
    """A judge gives one overall score."""

    label: str
    ask: str
    rubric: tuple[str, ...]
    scale: tuple[int, int]
    threshold: float
    """The share of the scale that passes."""
    weight: float = 1

    @property
    def needs_judge(self) -> bool:
        return True


class TriggerReasonsCheck(Check, frozen=True, kw_only=True):
    """What a trigger case expects the model to say. It is shown, but only the trigger decides the verdict."""

    expectations: tuple[str, ...]


class ExpectationsCheck(Check, frozen=True, kw_only=True):
    """A judge finds each statement true of the answer."""

    expectations: tuple[str, ...]
    partial_credit: bool = False
    """Each earns 0 to 3 points, rather than a pass or a fail."""
    reference: str = ""
    """A right answer, which only the judge sees."""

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
    """The source files that the agent wrote parse, obey the suite's criteria and pass the SDK check."""

    only_with_sdk: bool = False
    """It asks nothing of a skill that has no SDK to check against."""


class TrajectoryCheck(Check, frozen=True, kw_only=True):
    """Which tools the agent calls, with what, and in which order."""

    called: tuple[str, ...] = ()
    not_called: tuple[str, ...] = ()
    arguments: tuple[tuple[str, dict[str, object]], ...] = ()
    """A tool, and arguments that one of its calls has. Scalars are text, as they were typed."""
    order: tuple[tuple[str, str], ...] = ()
    """A prerequisite, whose first call comes before the last call of its verifier."""
