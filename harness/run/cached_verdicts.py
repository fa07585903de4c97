"""The verdicts on a suite's mock answers, which stay as they were until something that they depend on changes."""

from collections.abc import Callable

from harness.drivers.mock import MockDriver
from harness.errors import HarnessError, NoVerdict
from harness.io.memo import memoized
from harness.mining.cache import criteria_files
from harness.records.cases import Suite
from harness.records.checks import CodeCheck
from harness.records.reports import SkillReport
from harness.run.attempt import attempt
from harness.run.context import RunContext
from harness.run.ralph import RalphSolver

Reported = tuple[list[SkillReport], list[str]]
"""The reports of some suites, and why others have none."""


def cached_verdicts(suite: Suite, context: RunContext, solver: object, run: Callable[[], Reported]) -> Reported:
    solver = RalphSolver() if solver is attempt else solver
    inputs = _inputs(suite, context) if isinstance(solver, RalphSolver) else None
    if inputs is None:
        return run()

    def will_recur(reported: Reported) -> bool:
        """An error may come of a time limit or the network, and a file may have been saved during the run."""
        skills, problems = reported
        has_errors = any(result.errored_runs for skill in skills for result in skill.results)
        return not (problems or has_errors) and _inputs(suite, context) == inputs

    return memoized(suite.root, (solver, inputs), tuple[list[SkillReport], list[str]], run, will_recur)


def _inputs(suite: Suite, context: RunContext) -> object | None:
    """None where a verdict depends on more than we can see, such as a command, a script or a project's files."""
    is_code_alone = all(not case.tools and {*map(type, case.checks)} == {CodeCheck} for case in suite.cases)
    if not (is_code_alone and isinstance(context.driver, MockDriver) and context.options.surfaces == ("skill",)):
        return None
    try:
        criteria = suite.criteria_file and criteria_files(suite.root, suite.criteria_file, suite.skill).digest
        api_check = context.api_of(suite).identity()
    except (HarnessError, NoVerdict, OSError):
        return None
    return api_check and (suite, context.options, criteria, api_check)
