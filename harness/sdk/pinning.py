"""Which releases a skill is checked against: exact pins in `config.packages` win, then the lock, then the newest."""

from collections.abc import Sequence

from msgspec.structs import replace

from harness.records.packages import Package
from harness.sdk.lock import Pins, SkillPins, locked_pins
from harness.sdk.needs import SkillNeeds, Wanted


def pinned(needs: SkillNeeds) -> SkillPins:
    """Empty where neither the lock nor an exact pin turns the check on."""
    locked = locked_pins(needs.root, needs.name)
    if needs.configured is None:
        return locked
    packages = [package for each in needs.configured.values() for package in each]
    is_on = locked or not packages or any(package.is_exact for package in packages)
    return with_locked_versions(needs.configured, locked) if is_on else {}


def with_locked_versions(wanted: Wanted, locked: SkillPins) -> SkillPins:
    return {name: _merged(packages, locked.get(name, Pins(()))) for name, packages in wanted.items()}


def newest(needs: SkillNeeds) -> SkillPins:
    """The packages that are pinned, or else those that the skill names, without their versions."""
    pins = pinned(needs) or with_locked_versions(needs.wanted, {})
    return {name: Pins(tuple(replace(p, version=None) for p in each.packages)) for name, each in pins.items()}


def _merged(wanted: Sequence[Package], locked: Pins) -> Pins:
    versions = {package.key: package.version for package in locked.packages}
    packages = tuple(p if p.is_exact else replace(p, version=versions.get(p.key, p.version)) for p in wanted)
    # Other releases may need other dependencies.
    is_as_locked = all(versions.get(package.key) == package.version for package in packages)
    return Pins(packages, locked.dependencies if is_as_locked else ())
