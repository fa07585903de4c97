"""What a search for a better skill is asked to do, and what it found. Field names are the JSON keys."""

from typing import Literal

from msgspec import Struct

from harness.records.answers import Origin
from harness.records.reports import SCHEMA_VERSION, Interval

Verdict = Literal["gain", "mended", "no_reliable_gain", "too_few_scenarios", "unchecked", "incomplete"]


class SearchOptions(Struct, frozen=True, kw_only=True):
    holdout: float
    check_repeats: int
    max_iterations: int = 5
    seed: int = 0
    token_budget: int | None = None
    """The most tokens that SKILL.md may have. None allows a modest growth."""
    proposer_model: str | None = None
    proposer_command: str | None = None


class Iteration(Struct, frozen=True, kw_only=True):
    """One text on the training scenarios. Iteration 0 is the skill as it stands."""

    iteration: int
    status: Literal["baseline", "kept", "discarded", "rejected", "errored"]
    """`discarded` scored no better; `rejected` broke a rule, and was not measured."""
    score: float | None = None
    change: float | None = None
    """Against the best text until then, on what both have scored."""
    reason: str | None = None
    diff: str = ""
    run_id: str | None = None


class HeldOutCheck(Struct, frozen=True, kw_only=True):
    """The old text against the best one, on fresh answers to the held-out scenarios."""

    before: float | None
    after: float | None
    gain: Interval
    """On these very scenarios. Only the answers count as chance."""
    gain_on_new_scenarios: Interval
    """With the scenarios as a sample of all such tasks."""
    scenarios: int
    """How many were scored with both texts."""
    better: int
    worse: int
    broad: bool
    """Whether the scenarios agree enough for the gain not to be one scenario's."""
    untested: tuple[str, ...] = ()
    """The mistakes that the new text lessens in training, and that no held-out answer makes with the old one."""
    before_run_id: str | None = None
    after_run_id: str | None = None


class Improvement(Struct, frozen=True, kw_only=True):
    schema_version: int = SCHEMA_VERSION
    mode: str
    skill_name: str
    file: str
    verdict: Verdict
    reason: str
    train: tuple[str, ...] = ()
    held_out: tuple[str, ...] = ()
    iterations: tuple[Iteration, ...] = ()
    best_iteration: int = 0
    check: HeldOutCheck | None = None
    errored: int = 0
    """Answers and proposals that could not be had."""
    errors: tuple[str, ...] = ()
    """Their causes, each once."""
    diff: str = ""
    text: str | None = None
    """The whole of the best SKILL.md. None where no candidate was kept."""
    mended_blocks: int = 0
    """Stale code blocks that were rewritten, each verified against the SDK."""
    stale_blocks: tuple[str, ...] = ()
    """Those that are still stale, and why."""
    references: dict[str, str] = {}
    """The whole of each reference that was mended, by its path in the skill's folder."""
    written: bool = False
    answered_by: tuple[Origin, ...] = ()
    """Of the first measurement."""

    @property
    def exit_status(self) -> int:
        return 3 if self.errored or self.verdict == "incomplete" else 0
