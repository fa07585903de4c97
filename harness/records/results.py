"""One row of a report. Field names are the JSON keys; records/flatten.py fills them from the typed records."""

from math import fsum
from typing import Literal

from msgspec import Struct

from harness.records.answers import Origin, ToolCall, Usage
from harness.records.findings import GATE_RULE, Finding, Location, Outcome, Triggering

StopReason = Literal[
    "perfect_score", "quality_threshold_met", "score_regression", "no_improvement", "max_iterations_reached"
]
Points = int | float
"""Decoded as `float`, a score of 100 would be written again as 100.0."""


class Round(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One answer of a Ralph loop."""

    iteration: int
    score: Points
    passed: bool
    findings: tuple[Finding, ...]
    answer: str
    tool_calls: tuple[ToolCall, ...] = ()
    diff: str = ""


class Spread(Struct, frozen=True, kw_only=True):
    """How the scored repeats of a case vary. What one repeat cannot tell is None."""

    n: int
    mean: float
    sd: float | None
    low: float | None
    high: float | None
    pass_at_k: dict[int, float]
    """For k from 1 to n, the chance that at least one of k answers passes."""
    pass_hat_k: dict[int, float]
    """The chance that all k pass."""
    unstable: bool


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    skill_name: str
    scenario: str
    passed: bool
    score: Points | None
    """From 0 to 100; None where the result is an error."""
    error_count: int
    warning_count: int
    matched_correct: tuple[str, ...]
    matched_incorrect: tuple[str, ...]
    findings: tuple[Finding, ...]
    error: str | None = None
    file: str | None = None
    """Under `harness check`, the file judged."""
    source: Location | None = None
    position: int = 0
    """The case's place in its suite."""
    split: Literal["train", "test"] | None = None
    prompt: str = ""
    answer: str = ""
    language: str | None = None
    syntax_checked: bool | None = None
    api_checked: bool | None = None
    api_skipped: str | None = None
    points_below_zero: Points = 0
    """What the clamp at 0 hides, by which to order failing answers."""
    outcomes: tuple[Outcome, ...] = ()
    trigger: Triggering | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    diff: str = ""
    files: dict[str, str] = {}
    """The text of each file that an agent edited and that has a finding. A new file is whole in the diff."""
    usage: Usage | None = None
    """The judge's share included."""
    prompt_tokens: int | None = None
    """The input tokens of the answer alone."""
    answered_by: tuple[Origin, ...] = ()
    supplied: bool = False
    """The suite gave the answer itself, so the score is no model's."""
    duration_ms: float = 0
    notes: tuple[str, ...] = ()
    stop_reason: StopReason | None = None
    iterations: tuple[Round, ...] = ()
    best_iteration: int | None = None
    first_score: Points | None = None
    repeats: "tuple[Result, ...]" = ()
    """Every repeat, errored ones too. The result itself then has their mean score and the worst one's details."""
    spread: Spread | None = None
    without_skill: "Result | None" = None
    asked_again: "tuple[Result, ...]" = ()
    """Further answers to a scenario that newly failed against a baseline. They count only in that comparison."""

    @property
    def unclamped_score(self) -> float:
        return (self.score or 0) - self.points_below_zero

    @property
    def runs(self) -> "tuple[Result, ...]":
        return self.repeats or (self,)

    @property
    def fails_a_gate(self) -> bool:
        return any(finding.rule.startswith(GATE_RULE) for run in self.runs for finding in run.findings)

    @property
    def errored_runs(self) -> "tuple[Result, ...]":
        """Every repeat that has no verdict, with the skill or without."""
        baseline = self.without_skill.runs if self.without_skill else ()
        return tuple(run for run in (*self.runs, *self.asked_again, *baseline) if run.error is not None)

    @property
    def first_try(self) -> float | None:
        """The score before any feedback, as a mean over the scored repeats."""
        scored = (run for run in self.runs if run.score is not None)
        scores = [run.iterations[0].score if run.iterations else run.score or 0 for run in scored]
        return fsum(scores) / len(scores) if scores else None

    @property
    def first_findings(self) -> tuple[Finding, ...]:
        """The findings before any feedback."""
        return self.iterations[0].findings if self.iterations else self.findings
