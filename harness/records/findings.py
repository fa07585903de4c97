"""What a grader has to say about an answer."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "info"]
FindingKind = Literal["syntax", "criteria", "pattern", "check", "lint", "api"]

NO_WORK_RULES = ("no-work", "no-code", "echo")
"""An answer with such a finding scores 0, whatever else is true of it."""

GATE_RULE = "required:"
"""The start of the id of a check that must hold, whatever a mean says."""


class Location(Struct, frozen=True):
    """A line of a file. The path is relative to the repository's root, with forward slashes."""

    file: str
    line: int


class ApiName(Struct, frozen=True, kw_only=True):
    """The name that an `api` finding is about, and what the SDK has in its place."""

    name: str
    mistake: str = "name"
    """Such as `module`, `member`, `keyword`, `argument` (a required one is left out) or `deprecated`."""
    package: str
    version: str
    nearest: str | None = None
    signature: str | None = None
    """Of the nearest real name; for a keyword or a missing argument, of the function called."""

    @property
    def is_elsewhere(self) -> bool:
        """Whether the SDK has the name, but in another module."""
        return (self.nearest or "").endswith(f".{self.name}")


class Finding(Struct, frozen=True, kw_only=True):
    severity: Severity
    rule: str
    """An id made from content, never from line numbers: baselines and ignore comments depend on it."""
    message: str
    line: int | None = None
    """Counted from 1, in the whole reply (prose and fences included), or in `file`."""
    column: int | None = None
    also_on: tuple[int, ...] = ()
    """The line of each further place that breaks the same rule. It is scored once, but a baseline counts them."""
    suggestion: str | None = None
    """What to write instead: for a criteria rule, the ✅ form."""
    criterion: Location | None = None
    """The ❌ example behind the rule."""
    kind: FindingKind = "check"
    wrong_example: str | None = None
    """The code of that ❌ example."""
    right_names: tuple[str, ...] = ()
    """The names that set the ✅ form apart, by which to tell whether a skill mentions it."""
    taught: bool | None = None
    """Whether the skill's text mentions the ✅ form. None where nobody looked."""
    file: str | None = None
    """The file that `line` counts in, where that is not the reply."""
    source: Location | None = None
    """Where the offending line stands in the repository: in a checked file, or in a suite's mock answer."""
    source_text: str | None = None
    """Under lint, the text of that line, where it is code."""
    model_judged: bool = False
    api: ApiName | None = None


class Outcome(Struct, frozen=True, kw_only=True):
    """The verdict on one assertion or expectation."""

    label: str
    passed: bool
    score: float
    """From 0 to 1."""
    weight: float = 1
    evidence: str = ""
    judged_by: Literal["code", "model", "keywords"] = "code"

    @staticmethod
    def unless(label: str, flaw: str | None, weight: float = 1) -> "Outcome":
        """A pass, unless there is a flaw, which is then the evidence."""
        return Outcome(label=label, passed=not flaw, score=float(not flaw), weight=weight, evidence=flaw or "")


class Triggering(Struct, frozen=True, kw_only=True):
    should_trigger: bool
    runs: int
    triggers: int
    triggered: bool
    """Whether the rate reached the threshold."""


class WorkDone(Struct, frozen=True, kw_only=True):
    """How much of its task an answer does."""

    patterns: frozenset[str] = frozenset()
    """The expected and required patterns that it has."""
    share: float = 1
    """Of all such patterns."""
    steps: int = 0
    """Its calls and computations, apart from those on lines with a finding."""
    all_steps: int = 0


class Grade(Struct, frozen=True, kw_only=True):
    """All that one grader found."""

    findings: tuple[Finding, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    matched_correct: tuple[str, ...] = ()
    """The sections of the ✅ examples that the answer follows, one entry per example."""
    matched_incorrect: tuple[str, ...] = ()
    """The sections of the ❌ examples matched as errors, one entry per example."""
    syntax_checked: bool | None = None
    """None where the answer is not meant to be code."""
    api_checked: bool | None = None
    """Whether the code was checked against the SDK as released. None where the answer is not meant to be code."""
    api_skipped: str | None = None
    """Why it was not."""
    language: str | None = None
    trigger: Triggering | None = None
    notes: tuple[str, ...] = ()
    work: WorkDone | None = None
    """For scoring and the Ralph loop. Reports leave it out."""
