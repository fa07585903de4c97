"""What a run does for the API check before its trials and after them."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from harness.errors import HarnessError
from harness.graders.api import programs_of_reply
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
    """The suites whose pins can be read, and why the others' cannot."""
    readable, problems = [], []
    for suite in suites:
        try:
            context.api_of(suite)
            readable.append(suite)
        except HarnessError as error:
            problems.append(str(error))
    return readable, problems


@contextmanager
def checking_mocks(suites: Sequence[Suite], context: RunContext) -> Iterator[None]:
    """Meanwhile, each suite's mock answers share one run of the checker."""
    pinned = [] if context.driver.capabilities.asks_model else [s for s in suites if context.api_of(s).is_on]

    def check() -> None:
        for suite in pinned:
            _check_mocks(suite, context.api_of(suite))

    thread = threading.Thread(target=check, daemon=True)
    if pinned:
        thread.start()
    yield
    if pinned:
        thread.join()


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


def _check_mocks(suite: Suite, api: SkillApi) -> None:
    programs = []
    for case in filter(judges_code, suite.cases):
        for mock in case.mock_answers:
            with suppress(Exception):  # Its trial meets the same fault, and reports it.
                programs += programs_of_reply(mock.text, None, api)
    with suppress(Exception):
        api.check_ahead(programs)
