"""The public classes. Every call blocks and needs no event loop, so each also works inside a running one."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from harness.authoring.check import skill_api, skill_criteria
from harness.drivers.replies import reply_text
from harness.errors import HarnessError
from harness.formats.repository import Repository, owner_of_criteria
from harness.graders.code import grade_reply
from harness.graders.scoring import score_by_points, verdict_of
from harness.graders.work.tasks import Task
from harness.records.answers import Answer
from harness.records.attempts import Attempt, Errored
from harness.records.checks import CodeCheck
from harness.records.flatten import flatten_attempt
from harness.records.plans import DriverOptions, Plan, RalphConfig, RunOptions, Selection
from harness.records.reports import Report, SkillReport, SuiteInfo
from harness.records.results import Result
from harness.rules.criteria import Criteria
from harness.run import ralph
from harness.run.context import Listener
from harness.run.execution import execute
from harness.run.totals import summarise_suite
from harness.syntax.languages import misspelling_in
from harness.syntax.patterns import make_pattern


def create_ralph_config(
    max_iterations: int = 5, quality_threshold: float = 80, improvement_threshold: float = 5
) -> RalphConfig:
    if max_iterations < 1:
        raise HarnessError(f"max_iterations is {max_iterations}; it must be at least 1")
    if not 0 <= quality_threshold <= 100:
        raise HarnessError(f"quality_threshold is {quality_threshold}; it must be between 0 and 100")
    return RalphConfig(
        max_iterations=max_iterations, quality_threshold=quality_threshold, improvement_threshold=improvement_threshold
    )


class AcceptanceCriteriaLoader:
    """`root` is the skill repository; by default, the one around the current folder."""

    def __init__(self, root: Path | str | None = None) -> None:
        self._repository = Repository(root)

    def load(self, skill: str) -> Criteria:
        return replace(skill_criteria(self._repository, skill), root=self._repository.root)

    def list_skills(self) -> list[str]:
        """The skills that have criteria."""
        return self._repository.skills_with_criteria()


class CodeEvaluator:
    """Checks code against the SDK too, where the skill's packages are pinned, unless `no_api`."""

    def __init__(self, criteria: Criteria, *, no_api: bool = False) -> None:
        self.criteria = criteria
        self.skill_name = owner_of_criteria(criteria.file)
        self._api = skill_api(Repository(criteria.root), self.skill_name, no_api) if criteria.root else None

    def evaluate(
        self,
        code: str,
        name: str = "",
        *,
        language: str | None = None,
        expected_patterns: Sequence[str] = (),
        forbidden_patterns: Sequence[str] = (),
        required_patterns: Sequence[str] = (),
        prompt: str = "",
    ) -> Result:
        """Judges bare code or a model's whole reply. An empty one gives an errored result."""
        check = _code_check(language, expected_patterns, forbidden_patterns, required_patterns)
        return flatten_attempt(self.skill_name, name, _attempt(code, self, check, prompt))


class RalphLoopController:
    """The Ralph loop around any model: `generate` takes a prompt and gives the reply."""

    def __init__(
        self, evaluator: CodeEvaluator, generate: Callable[[str], str | None], config: RalphConfig | None = None
    ) -> None:
        self._evaluator, self._generate, self._config = evaluator, generate, config or RalphConfig()

    def run(self, prompt: str, name: str = "", **checks: Any) -> Result:
        """Gives the best round. `checks` are the keywords of `CodeEvaluator.evaluate`."""
        check = _code_check(**checks)

        def play_round(_: int, feedback: str) -> Attempt:
            reply = self._generate(f"{prompt}\n\n{feedback}" if feedback else prompt)
            return _attempt(reply or "", self._evaluator, check, prompt)

        return flatten_attempt(self._evaluator.skill_name, name, ralph.loop(self._config, play_round))


class SkillEvaluationRunner:
    """Runs suites as `harness run` does. `options` are the fields of `RunOptions`, such as `repeats` or `lift`."""

    def __init__(
        self,
        root: Path | str | None = None,
        *,
        use_mock: bool = False,
        model: str | None = None,
        base_url: str | None = None,
        driver_cmd: str | None = None,
        workspace: Path | str = ".harness",
        **options: Any,
    ) -> None:
        if options.get("repeats") is not None and options["repeats"] < 1:
            raise HarnessError(f"repeats is {options['repeats']}; it must be at least 1")
        if model:
            options["models"] = (model,)
        drivers = DriverOptions(driver="mock") if use_mock else DriverOptions(base_url=base_url, command=driver_cmd)
        self._plan = Plan(
            selection=Selection(root=None if root is None else str(root), stand_in=drivers.stand_in),
            options=RunOptions(**options),
            drivers=drivers,
            workspace=str(workspace),
        )

    def run(self, skill: str, scenario_filter: str | None = None) -> SkillReport:
        """The totals of all the skill's suites. With no model to be had it raises, and does not fall back to mocks."""
        return _totalled(self.run_all([skill], scenario_filter))

    def run_with_loop(
        self, skill: str, scenario_filter: str | RalphConfig | None = None, config: RalphConfig | None = None
    ) -> SkillReport:
        """Like `run`, with the Ralph loop. The config may also come second."""
        if isinstance(scenario_filter, RalphConfig):
            scenario_filter, config = None, scenario_filter
        return _totalled(self.run_all([skill], scenario_filter, config or RalphConfig()))

    def run_all(
        self, skills: Sequence[str] = (), scenario_filter: str | None = None, config: RalphConfig | None = None
    ) -> Report:
        """The whole report, with its `mode`, `problems` and `exit_status`. No skills means all."""
        names = (skills,) if isinstance(skills, str) else tuple(skills)
        selection = replace(self._plan.selection, skills=names, filter=scenario_filter)
        return execute(replace(self._plan, selection=selection, ralph=config), Listener())


def _code_check(
    language: str | None = None,
    expected_patterns: Sequence[str] = (),
    forbidden_patterns: Sequence[str] = (),
    required_patterns: Sequence[str] = (),
) -> CodeCheck:
    if problem := misspelling_in(language):
        raise HarnessError(problem)
    expected, forbidden, required = (
        tuple(map(make_pattern, [texts] if isinstance(texts, str) else texts))
        for texts in (expected_patterns, forbidden_patterns, required_patterns)
    )
    return CodeCheck(language=language, expected=expected, forbidden=forbidden, required=required)


def _attempt(code: str, evaluator: CodeEvaluator, check: CodeCheck, prompt: str) -> Attempt:
    if not code.strip():
        return Attempt(Errored("there is no code to judge"))
    criteria, api = evaluator.criteria, evaluator._api
    task = Task(prompt=prompt, is_unknown=not (prompt or check.wanted))
    verdict = verdict_of(lambda: score_by_points([grade_reply(reply_text(code), criteria, check, task, api)]))
    return Attempt(verdict, (Answer(text=code),))


def _totalled(report: Report) -> SkillReport:
    if report.problems or report.fallback:
        raise HarnessError(report.fallback or "\n".join(report.problems))
    if len(report.skills) == 1:
        return report.skills[0]
    results = [result for suite in report.skills for result in suite.results]
    return summarise_suite(SuiteInfo(skill_name=report.skills[0].skill_name), results, report.asks_model)
