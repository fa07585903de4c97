"""What a run does for the API check before its trials and after them."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict
from harness.graders.api import programs_of_reply
from harness.mining.cache import criteria_of
from harness.records.cases import Case, Suite
from harness.records.checks import ChangedCodeCheck, CodeCheck
from harness.records.reports import Report, SkillReport
from harness.run.context import RunContext
from harness.sdk.lock import Pins, SkillPins
from harness.sdk.service import SkillApi
from harness.sdk.specs import readings_of
from harness.sdk.table import ECOSYSTEM_OF_FAMILY
from harness.syntax.languages import languages_named


def judges_code(case: Case) -> bool:
    return any(isinstance(check, CodeCheck | ChangedCodeCheck) for check in case.checks)


def with_readable_pins(suites: Sequence[Suite], context: RunContext) -> tuple[list[Suite], list[str]]:
    """The suites whose pins can be read, and why the others' cannot. Mock answers are checked here, all at once."""
    readable, problems = [], []
    for suite in suites:
        try:
            api = context.api_of(suite)
        except HarnessError as error:
            problems.append(str(error))
            continue
        readable.append(suite)
        if not context.driver.capabilities.asks_model and api.is_on:
            _check_mocks_ahead(suite, api)
    return readable, problems


def with_packages(report: SkillReport, api: SkillApi) -> SkillReport:
    return replace(report, packages=api.packages, notes=(*report.notes, *api.notes))


def recorded_pins(report: Report) -> dict[str, SkillPins]:
    """By skill, the releases that a run took. `name@1.2.3` may be of two registries, and code tells which is meant."""
    recorded: dict[str, SkillPins] = {}
    for skill in report.skills:
        languages = languages_named(*(result.language for result in skill.results if result.api_checked))
        ecosystems = {ECOSYSTEM_OF_FAMILY.get(each.family) for each in languages}
        packages = [package for text in skill.packages for package in readings_of(text)]
        for name in {package.ecosystem for package in packages} & ecosystems:
            pins = Pins(tuple(package for package in packages if package.ecosystem == name))
            recorded.setdefault(skill.skill_name, {})[name] = pins
    return recorded


def _check_mocks_ahead(suite: Suite, api: SkillApi) -> None:
    from harness.graders.staleness import correct_code

    criteria = criteria_of(suite)
    programs = list(correct_code(criteria).programs) if criteria else []
    for case in filter(judges_code, suite.cases):
        for mock in case.mock_answers:
            with suppress(HarnessError, NoVerdict):  # Its trial will say so.
                programs += programs_of_reply(mock.text, criteria, api)
    api.check_ahead(programs)
