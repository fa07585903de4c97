"""What a run makes of a case, step by step. records/flatten.py turns each into the `Result` of a report."""

from msgspec import Struct

from harness.records.answers import Answer, Usage
from harness.records.findings import NO_WORK_RULES, Grade, Severity
from harness.records.reports import RuleEntry
from harness.records.results import Result, Spread, StopReason


class Scored(Struct, frozen=True):
    grade: Grade
    """With its findings worst first, failed outcomes included."""
    points: float
    """The score before the clamp at 0."""

    @property
    def score(self) -> float:
        return max(self.points, 0)

    @property
    def passed(self) -> bool:
        return not self.count("error")

    @property
    def does_work(self) -> bool:
        return not any(finding.rule in NO_WORK_RULES for finding in self.grade.findings)

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.grade.findings)


class Errored(Struct, frozen=True):
    """No answer could be had or judged. It is never a score."""

    cause: str


class Attempt(Struct, frozen=True):
    """One answer, or a trigger case's samples, and the verdict."""

    verdict: Scored | Errored
    answers: tuple[Answer, ...] = ()
    usage: Usage | None = None
    """The judge's share included."""
    duration_ms: float = 0


class RalphHistory(Struct, frozen=True, kw_only=True):
    rounds: tuple[Attempt, ...]
    """Only the last may have errored."""
    final: Attempt
    """The best round, failed if the loop did not converge; or the round that errored."""
    stop_reason: StopReason | None = None
    best_round: int | None = None
    notes: tuple[str, ...] = ()


class Repeats(Struct, frozen=True):
    """One case, asked several times. Each repeat is a `Result` already, since it is stored as soon as it ends."""

    results: tuple[Result, ...]
    typical: Result
    """The repeat whose details stand for all."""
    spread: Spread | None
    """None where no repeat was scored."""


class LiftPair(Struct, frozen=True):
    with_skill: Result
    without_skill: Result


class LintReport(Struct, frozen=True):
    """What lint found in one skill, the rules that it enforces, and the files that could not be read."""

    skill_name: str
    verdict: Scored | Errored
    rules: tuple[RuleEntry, ...]
    problems: tuple[str, ...]
    packages: tuple[str, ...] = ()


class CheckedFile(Struct, frozen=True):
    name: str
    attempt: Attempt
