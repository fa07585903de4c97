"""`harness.lock`: the exact releases that each skill is checked against. It holds names and versions, nothing else."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from harness.errors import UnreadableFile, explain
from harness.io.text import read_text, write_atomically
from harness.records.packages import EcosystemName, Package
from harness.sdk.specs import parse_package

LOCK_NAME = "harness.lock"
_REMEDY = "mend it, or delete it and run `harness install --all`"


class Pins(Struct, frozen=True):
    """A skill's packages of one ecosystem, and the versions to take of their dependencies."""

    packages: tuple[Package, ...]
    dependencies: tuple[Package, ...] = ()


SkillPins = dict[EcosystemName, Pins]


class _LockEntry(Struct, omit_defaults=True):
    packages: list[str]
    dependencies: list[str] = []


class _LockFile(Struct):
    version: Literal[1]
    skills: dict[str, dict[EcosystemName, _LockEntry]]


def locked_pins(root: Path, skill_name: str) -> SkillPins:
    """Empty where there is no lock, or the skill is not in it. Raises UnreadableFile."""
    path = root / LOCK_NAME

    def exact(texts: list[str], ecosystem: EcosystemName) -> tuple[Package, ...]:
        packages = {text: parse_package(text, ecosystem) for text in texts}
        for text, package in packages.items():
            if not (package and package.is_exact):
                raise UnreadableFile(path, f"`{text}` is not an exact release of a package; {_REMEDY}")
        return tuple(filter(None, packages.values()))

    entries = _read(path).skills.get(skill_name, {})
    return {name: Pins(exact(each.packages, name), exact(each.dependencies, name)) for name, each in entries.items()}


def update_lock(root: Path, changes: dict[str, SkillPins], known: set[str] | None) -> None:
    """Other skills stay as they are, unless `known` is given and lacks them."""
    path = root / LOCK_NAME
    skills = _read(path).skills | {
        skill_name: {
            name: _LockEntry(sorted(map(str, each.packages)), sorted(map(str, each.dependencies)))
            for name, each in sorted(pins.items())
        }
        for skill_name, pins in changes.items()
    }
    kept = {name: entries for name, entries in sorted(skills.items()) if entries and name in (known or skills)}
    if kept or path.exists():
        write_atomically(path, msgspec.json.format(msgspec.json.encode(_LockFile(1, kept))) + b"\n")


def _read(path: Path) -> _LockFile:
    return _parsed(path, read_text(path)) if path.exists() else _LockFile(1, {})


@lru_cache(maxsize=1)
def _parsed(path: Path, text: str) -> _LockFile:
    try:
        return msgspec.json.decode(text, type=_LockFile)
    except msgspec.DecodeError as error:
        raise UnreadableFile(path, f"{explain(error)[0]}; {_REMEDY}") from None
