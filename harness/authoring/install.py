"""Fetches each skill's packages and pins them."""

from collections.abc import Sequence

from msgspec import Struct

from harness.errors import HarnessError
from harness.formats.discovery import find_suites
from harness.formats.repository import Repository
from harness.formats.selection import check_skill_names
from harness.io.workers import in_threads
from harness.sdk.fetching import fetch_what_can_be
from harness.sdk.interfaces import FetchFailed, NoToolchain
from harness.sdk.lock import Pins, SkillPins, locked_pins, update_lock
from harness.sdk.needs import SkillNeeds
from harness.sdk.pinning import with_locked_versions

_FETCHES_AT_ONCE = 4


class Installed(Struct, frozen=True):
    skill_name: str
    pins: SkillPins
    failures: tuple[str, ...] = ()
    """What could not be fetched, and why."""
    problem: str | None = None
    """Why the skill's packages could not be read."""


def install(repository: Repository, names: Sequence[str] = (), upgrade: bool = False) -> list[Installed]:
    """No names means every skill. Versions in the lock are kept, unless `upgrade`. A failure never removes a pin."""
    known = {*repository.skills, *repository.skills_with_criteria(), *(s.skill_name for s in find_suites(repository))}
    check_skill_names(names, known, repository)
    locked = {name: locked_pins(repository.root, name) for name in names or sorted(known)}

    def of_skill(name: str) -> Installed:
        try:
            return _install(SkillNeeds(repository.root, name, repository.skills.get(name)), locked[name], upgrade)
        except HarnessError as error:
            return Installed(name, {}, problem=str(error))

    installed = in_threads(of_skill, list(locked), _FETCHES_AT_ONCE)
    changes = {each.skill_name: each.pins for each in installed}
    changes |= {each.skill_name: locked[each.skill_name] | each.pins for each in installed if _is_partial(each)}
    update_lock(repository.root, changes, None if names else known)
    return installed


def _is_partial(installed: Installed) -> bool:
    return bool(installed.failures or installed.problem)


def _install(needs: SkillNeeds, locked: SkillPins, upgrade: bool) -> Installed:
    pins: SkillPins = {}
    failures: list[str] = []
    for ecosystem, wanted in with_locked_versions(needs.wanted, {} if upgrade else locked).items():
        try:
            sdk, left_out = fetch_what_can_be(ecosystem, wanted, fresh=True)
        except (FetchFailed, NoToolchain) as error:
            failures.append(str(error))
            continue
        failures += left_out
        lost = {package.key for package in wanted.packages} - {package.key for package in sdk.packages}
        if not any(package.key in lost for package in locked.get(ecosystem, Pins(())).packages):
            pins[ecosystem] = Pins(sdk.packages, sdk.dependencies)
    return Installed(needs.name, pins, tuple(failures))
