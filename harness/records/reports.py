"""The results of a suite and of a run, with their totals. Field names are the JSON keys."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from harness.records.answers import Origin, Usage
from harness.records.cases import SkippedFile, Surface
from harness.records.findings import Location, Severity
from harness.records.plans import Shard
from harness.records.results import Result

SCHEMA_VERSION = 1
SCORING_VERSION = 2
"""Goes up with each release that gives the same answer another score."""


class Interval(Struct, frozen=True, kw_only=True):
    """A mean in score points, with its 95% interval. What the data cannot tell is None."""

    estimate: float | None
    low: float | None
    high: float | None


class Lift(Interval, frozen=True, kw_only=True):
    verdict: Literal["helps", "hurts", "inconclusive"]
    scenarios: int = 0
    """How many were scored both with the skill and without."""
    token_cost: int | None = None
    """The input tokens that the skill adds to an answer."""
    fixed_rules: tuple[str, ...] = ()
    unfixed_rules: tuple[str, ...] = ()


class TriggerScores(Struct, frozen=True, kw_only=True):
    precision: float | None
    recall: float | None


class Gap(Struct, frozen=True, kw_only=True):
    """A rule that first answers break: something that the skill fails to teach."""

    rule: str
    message: str
    suggestion: str | None
    criterion: Location | None
    broken: int
    answers: int
    mended: int | None
    """In how many of them feedback mended it. None without the Ralph loop."""
    taught: bool | None


class RuleEntry(Struct, frozen=True, kw_only=True):
    """One ❌ example or stated rule, as `rules` and `lint` list it."""

    id: str | None
    severity: Severity | None
    """None where nothing is enforced."""
    description: str
    """The rule in plain words, or why there is none."""
    section: str
    criterion: Location


def count_enforced(rules: Sequence[RuleEntry]) -> tuple[int, int]:
    """How many ❌ examples have a rule, and how many there are. One example may have several rules."""
    return len({rule.criterion for rule in rules if rule.severity}), len({rule.criterion for rule in rules})


class SuiteInfo(Struct, frozen=True, kw_only=True):
    """One suite, on one model and surface."""

    skill_name: str
    suite: str = ""
    format: str = ""
    model: str | None = None
    surface: Surface = "skill"
    pass_mean: float | None = None
    packages: tuple[str, ...] = ()
    """The releases that its code was checked against."""
    scoring_version: int = 1
    notes: tuple[str, ...] = ()


class TrialResult(Struct, frozen=True, kw_only=True):
    """A trial's result, with all that totalling it needs. The store keeps these until a run ends."""

    suite: SuiteInfo
    with_skill: bool = True
    repeat: int = 1
    pass_score: float | None = None
    """The mean of repeats that passes, in a suite that is itself judged by a mean."""
    min_pass_rate: float = 1
    """Elsewhere, the share of repeats that must pass."""
    result: Result


class SkillReport(SuiteInfo, frozen=True, kw_only=True, omit_defaults=True):
    # A plain default is omitted by identity, so equal reports would differ in whether they hold this key.
    surface: Surface = field(default_factory=lambda: "skill")
    total_scenarios: int
    passed: int
    failed: int
    errored: int
    pass_rate: float | None
    """From 0 to 1, among the scored."""
    avg_score: float | None
    duration_ms: float
    status: Literal["passed", "failed", "errored"]
    """By the suite's own pass rule. `errored` where nothing failed but something has no verdict."""
    points_score: float | None = None
    """Points earned over points possible, for suites with a `pass_mean`."""
    interval: Interval | None = None
    """Of `avg_score`, with repeats."""
    lift: Lift | None = None
    triggers: TriggerScores | None = None
    gaps: tuple[Gap, ...] = ()
    rules: tuple[RuleEntry, ...] = ()
    usage: Usage | None = None
    answered_by: tuple[Origin, ...] = ()
    results: tuple[Result, ...]


class Change(Struct, frozen=True, kw_only=True):
    """How a scenario, or with `scenario` None a whole suite, differs from an earlier run."""

    skill_name: str
    scenario: str | None
    suite: str | None = None
    """Set for a whole suite, where its skill has others."""
    model: str | None = None
    surface: Surface = "skill"
    verdict: Literal["regression", "gain", "noise", "inconclusive", "added", "removed", "unscored"]
    before: float | None
    after: float | None
    difference: Interval | None = None
    new_errors: tuple[str, ...] = ()
    fixed_errors: tuple[str, ...] = ()


class Comparison(Struct, frozen=True, kw_only=True):
    baseline: str
    changes: tuple[Change, ...]
    known_errors: int = 0
    """Errors that the baseline already holds, which do not fail the build."""
    fails: bool
    inconclusive: bool = False
    """Nothing fails for certain, but a large fall could not be told from noise."""
    notes: tuple[str, ...] = ()


class SurfaceTotal(Struct, frozen=True, kw_only=True):
    surface: Surface
    total_scenarios: int
    passed: int
    failed: int
    errored: int
    avg_score: float | None


class RunInfo(Struct, frozen=True, kw_only=True):
    mode: str
    """`mock`, `copilot` or `command`; `check` or `lint` for those commands."""
    run_id: str | None = None
    duration_ms: float = 0
    single: bool = False
    """One skill was asked for, so JSON has the flat shape if it has one suite."""
    fallback: str | None = None
    """Why mocks stood in for a model."""
    stopped: str | None = None
    """Why the run ended before it had asked everything."""
    empty: str | None = None
    """Why there was nothing to run."""
    problems: tuple[str, ...] = ()
    """Suites and files that could not be read."""
    skipped: tuple[SkippedFile, ...] = ()
    shard: Shard | None = None
    plan_digest: str | None = None
    """Equal for the shards of one run."""
    comparison: Comparison | None = None

    @property
    def is_mock(self) -> bool:
        return self.mode == "mock"

    @property
    def is_lint(self) -> bool:
        return self.mode == "lint"

    @property
    def is_static(self) -> bool:
        """Whether files were read, as by a linter, and no scenario was run."""
        return self.mode in ("check", "lint")

    @property
    def asks_model(self) -> bool:
        return not (self.is_mock or self.is_static)


class Report(RunInfo, frozen=True, kw_only=True):
    schema_version: int = SCHEMA_VERSION
    total_skills: int
    passed_skills: int
    failed_skills: int
    total_scenarios: int
    passed_scenarios: int
    failed_scenarios: int
    errored: int
    avg_score: float | None
    """The mean of the suites' means."""
    surfaces: tuple[SurfaceTotal, ...] = ()
    """Filled where a run has more than one."""
    usage: Usage | None = None
    answered_by: tuple[Origin, ...] = ()
    skills: tuple[SkillReport, ...]

    @property
    def exit_status(self) -> int:
        if self.problems:
            return 2
        if self.lacks_answers:
            return 3
        if self.comparison:
            return 3 if self.comparison.inconclusive else int(self.comparison.fails)
        return int(self.failed_skills > 0)

    @property
    def is_inconclusive(self) -> bool:
        """Whether that alone is why there is no verdict."""
        return bool(self.comparison and self.comparison.inconclusive) and not (self.problems or self.lacks_answers)

    @property
    def lacks_answers(self) -> bool:
        return bool(self.fallback or self.stopped) or any(r.errored_runs for s in self.skills for r in s.results)


class Baseline(Struct, frozen=True):
    name: str
    report: Report
    asks_again: bool = True
    """Whether a newly failing scenario may be asked again."""
