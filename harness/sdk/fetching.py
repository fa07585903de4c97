"""Fetches packages into the user's cache. What has been fetched once needs no network."""

import shutil
import sysconfig
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

import msgspec
from msgspec.structs import replace

from harness.io.cache import cache_folder, locked
from harness.io.text import write_atomically
from harness.records.packages import EcosystemName, Package
from harness.sdk.interfaces import FetchFailed, Sdk
from harness.sdk.lock import Pins
from harness.sdk.table import ecosystem_named

_LAYOUT = "1"
"""Raise it when an ecosystem fills its folder differently."""
_PLATFORM = sysconfig.get_platform() + sysconfig.get_config_var("EXE")
"""Read at import: before Python 3.12, the first use of `sysconfig` is not safe in threads."""
_FAILURES_OF_A_DEAD_REGISTRY = 2


def fetch(ecosystem: EcosystemName, pins: Pins, fresh: bool = False) -> Sdk:
    """With `fresh`, the registry is asked again for what has no exact version. Raises FetchFailed or NoToolchain."""
    fresh = fresh and not all(package.is_exact for package in pins.packages)
    if not fresh and (sdk := already_fetched(ecosystem, pins)):
        return sdk
    try:
        with locked(_folder(ecosystem, pins)):
            return (None if fresh else already_fetched(ecosystem, pins)) or _download(ecosystem, pins)
    except OSError as error:
        raise FetchFailed(f"the cache cannot be written: {error}; set HARNESS_CACHE_DIR") from None
    except FetchFailed as error:
        raise FetchFailed(f"{', '.join(map(str, pins.packages))} could not be fetched: {error}") from None


def fetch_what_can_be(ecosystem: EcosystemName, pins: Pins, fresh: bool = False) -> tuple[Sdk, list[str]]:
    """Leaves out the packages that cannot be had beside earlier ones, and says why. Raises where none can."""
    try:
        return fetch(ecosystem, pins, fresh), []
    except FetchFailed:
        if len(pins.packages) < 2:
            raise
    sdk, failures = None, []
    for package in pins.packages:
        try:
            sdk = fetch(ecosystem, replace(pins, packages=(*(sdk.packages if sdk else ()), package)), fresh)
        except FetchFailed as error:
            failures.append(f"{package} could not be fetched: {str(error).partition('could not be fetched: ')[2]}")
            if not sdk and len(failures) == _FAILURES_OF_A_DEAD_REGISTRY:
                break
    if not sdk:
        raise FetchFailed(failures[0])
    return sdk, failures


def already_fetched(ecosystem: EcosystemName, pins: Pins) -> Sdk | None:
    try:
        held = msgspec.json.decode(_record(ecosystem, pins).read_bytes(), type=Pins)
    except (OSError, msgspec.DecodeError):
        return None
    sdk = _sdk(ecosystem, held)
    return sdk if sdk.folder.is_dir() else None


def _download(ecosystem: EcosystemName, pins: Pins) -> Sdk:
    draft = Path(mkdtemp(prefix="draft-", dir=cache_folder("sdk", ecosystem)))
    try:
        named = {package.key for package in pins.packages}
        constraints = [package for package in pins.dependencies if package.key not in named]
        held = _split(pins.packages, ecosystem_named(ecosystem).fetch(pins.packages, constraints, draft))
        sdk = _sdk(ecosystem, held)
        try:
            draft.chmod(0o755)
            draft.rename(sdk.folder)
        except OSError:
            if not sdk.folder.is_dir():
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    # The same folder answers the lock that `install` is about to write, and the same pins in `config.packages`.
    for request in {pins, held, Pins(held.packages)}:
        write_atomically(_record(ecosystem, request), msgspec.json.encode(held))
    return sdk


def _split(wanted: Sequence[Package], fetched: Sequence[Package]) -> Pins:
    versions = {package.key: package.version for package in reversed(fetched)}
    if lacking := next((package for package in wanted if package.key not in versions), None):
        raise FetchFailed(f"the registry gave no `{lacking.name}`")
    named = {package.key for package in wanted}
    return Pins(
        tuple(replace(package, version=versions[package.key]) for package in wanted),
        tuple(package for package in fetched if package.key not in named and package.is_exact),
    )


def _sdk(ecosystem: EcosystemName, held: Pins) -> Sdk:
    return Sdk(folder=_folder(ecosystem, held), packages=held.packages, dependencies=held.dependencies)


def _record(ecosystem: EcosystemName, pins: Pins) -> Path:
    """The file that says which exact releases this request came to."""
    return _folder(ecosystem, pins).with_suffix(".json")


def _folder(ecosystem: EcosystemName, pins: Pins) -> Path:
    parts = [_LAYOUT, _PLATFORM, sorted(map(str, pins.packages)), sorted(map(str, pins.dependencies))]
    return cache_folder("sdk", ecosystem, sha256(msgspec.json.encode(parts)).hexdigest()[:20])
