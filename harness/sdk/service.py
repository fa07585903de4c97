"""The API check of one skill: whether it is on, against which releases, and what it finds."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from harness.errors import NoVerdict, UnreadableFile
from harness.records.cases import Skill
from harness.records.packages import EcosystemName
from harness.sdk.batching import Batcher
from harness.sdk.interfaces import Checked, CodeBlocks, FetchFailed, NoToolchain, Sdk
from harness.sdk.lock import LOCK_NAME, Pins, SkillPins
from harness.sdk.needs import SkillNeeds
from harness.sdk.pinning import newest, pinned, with_locked_versions
from harness.sdk.table import ECOSYSTEM_OF_FAMILY, TOOLCHAINS, checker_for
from harness.syntax.languages import LANGUAGES

if TYPE_CHECKING:
    from harness.sdk.command import CheckCommand

ApiMode = Literal["off", "pinned", "current", "latest"]
"""`pinned` needs pins. `current` takes today's releases where there are none, and `latest` does so in spite of them."""

_FAMILIES = {language.name: language.family for language in LANGUAGES}


class SkillApi:
    """Packages are fetched when code in their language first comes. Safe for several threads.

    Raises UnreadableFile where the lock or `config.packages` is unreadable.
    """

    def __init__(
        self,
        root: Path,
        skill_name: str,
        skill: Skill | None,
        mode: ApiMode,
        pins: SkillPins | None = None,
        command: "CheckCommand | None" = None,
    ):
        """`pins` stand in where the repository has none. `command` is the user's own checker, in any mode."""
        self.command = command
        self.needs, self._mode = SkillNeeds(root, skill_name, skill), mode
        self._pinned = (pinned(self.needs) or pins or {}) if mode in ("pinned", "current") else {}
        self._sdks: dict[EcosystemName, Sdk | str | FetchFailed] = {}
        self._batchers = {name: Batcher(partial(self._run_checker, name)) for name in TOOLCHAINS}
        self._fetching = threading.Lock()
        self.notes: list[str] = []
        """About packages that were left out."""

    @property
    def is_on(self) -> bool:
        return bool(self._pins)

    @property
    def families(self) -> list[str]:
        return [TOOLCHAINS[name].family for name in self._pins]

    @property
    def packages(self) -> tuple[str, ...]:
        """The exact releases that are pinned, or have been fetched."""
        fetched = {name: sdk.packages for name, sdk in self._sdks.items() if isinstance(sdk, Sdk)}
        known = {name: pins.packages for name, pins in self._pinned.items()} | fetched
        return tuple(sorted(str(package) for each in known.values() for package in each if package.is_exact))

    def prepare(self) -> None:
        """Raises FetchFailed for pins that cannot be had, before any answer is paid for."""
        for name in self._pinned:
            if isinstance(failure := self._sdk(name), FetchFailed):
                raise FetchFailed(str(failure))

    def check(self, program: CodeBlocks) -> Checked:
        """Its blocks are of one family of languages. Raises NoVerdict."""
        family = _FAMILIES[program[0].language]
        name = ECOSYSTEM_OF_FAMILY.get(family)
        if name is None or name not in self._pins:
            return Checked(skipped=self.why_not(family))
        if not self._pinned and _imports_nothing(program, name):
            return Checked()
        if isinstance(sdk := self._sdk(name), str):
            return Checked(skipped=sdk)
        result = sdk if isinstance(sdk, FetchFailed) else self._batchers[name].check([program])[0]
        if isinstance(result, NoVerdict):
            raise NoVerdict(str(result))
        return result

    def check_ahead(self, programs: Sequence[CodeBlocks]) -> None:
        """Checks many programs in few runs of the checker. `check` then has their results at once."""
        for name in self._pins:
            own = [each for each in programs if each and _FAMILIES[each[0].language] == TOOLCHAINS[name].family]
            if own and isinstance(self._sdk(name), Sdk):
                self._batchers[name].check(own)

    def fetched(self) -> list[Sdk]:
        return [sdk for sdk in list(self._sdks.values()) if isinstance(sdk, Sdk)]

    def identity(self) -> object | None:
        """All that findings depend on besides the code. None where that cannot be told. Raises NoVerdict."""
        if self.command or self._mode not in ("off", "pinned"):
            return None
        known: list[object] = [self.why_not(family) for family in dict.fromkeys(_FAMILIES.values())]
        for name, pins in self._pinned.items():
            from harness.sdk.fetching import already_fetched
            from harness.sdk.tools import version_of

            if not (sdk := already_fetched(name, pins)):
                return None
            known.append((name, sdk, sdk.folder.stat().st_mtime_ns, version_of(TOOLCHAINS[name].version_command)))
        return known

    @cached_property
    def _pins(self) -> SkillPins:
        if self._mode == "latest":
            return newest(self.needs)
        if self._mode == "current" and not self._pinned:
            with suppress(UnreadableFile):
                return with_locked_versions(self.needs.wanted, {})
        return self._pinned

    @cached_property
    def _has_nothing_to_pin(self) -> bool:
        try:
            return (self.needs.root / LOCK_NAME).exists() and not self.needs.wanted
        except UnreadableFile:
            return False

    def _sdk(self, name: EcosystemName) -> Sdk | str | FetchFailed:
        """Or why code goes unchecked, or why it has no verdict."""
        with self._fetching:
            if name not in self._sdks:
                self._sdks[name] = self._fetch(name, self._pins[name])
            return self._sdks[name]

    def _fetch(self, name: EcosystemName, pins: Pins) -> Sdk | str | FetchFailed:
        from harness.sdk.fetching import fetch, fetch_what_can_be

        try:
            if self._pinned or (self._mode == "latest" and pinned(self.needs)):
                return fetch(name, pins, fresh=self._mode == "latest")
            sdk, failures = fetch_what_can_be(name, pins, fresh=True)
        except NoToolchain as error:
            return str(error)
        except FetchFailed as error:
            return error if self._pinned or self._mode == "latest" else str(error)
        self.notes += [f"Left out of the API check: {failure}" for failure in failures]
        return sdk

    def _run_checker(self, name: EcosystemName, programs: Sequence[CodeBlocks]) -> list[Checked]:
        sdk = self._sdks[name]
        assert isinstance(sdk, Sdk)
        if all(_imports_nothing(program, name) for program in programs):
            return [Checked()] * len(programs)
        try:
            return checker_for(name).check(programs, sdk)
        except NoToolchain as error:
            return [Checked(skipped=str(error))] * len(programs)

    def why_not(self, family: str) -> str:
        if self._mode == "off":
            return "--no-api turned it off"
        if family not in ECOSYSTEM_OF_FAMILY:
            return f"{family} has no checker; pass --check-cmd"
        if self._mode == "pinned" and not self._pinned and not self._has_nothing_to_pin:
            return "run `harness install` to pin the SDK"
        return f"the skill names no {family} package; list them in `config.packages`"


def _imports_nothing(program: CodeBlocks, name: EcosystemName) -> bool:
    """Then it has no fault that a checker could find."""
    text = "".join(block.text for block in program)
    return TOOLCHAINS[name].needs_imports and not any(word in text for word in ("import", "require", "export"))


class SkillApis:
    """One for each skill, kept for all the runs of a command."""

    def __init__(
        self, recorded: dict[str, SkillPins] | None = None, mode: ApiMode | None = None, command: str | None = None
    ) -> None:
        """`recorded` holds, by skill, the releases that an earlier run took. `mode` wins over the one asked for."""
        self._recorded, self._mode = recorded or {}, mode
        self._command = None
        if command is not None:
            from harness.sdk.command import CheckCommand

            self._command = CheckCommand(command)
        self._open: dict[tuple[Path, str, ApiMode], SkillApi] = {}

    def of(self, root: Path, skill_name: str, skill: Skill | None, mode: ApiMode) -> SkillApi:
        mode = self._mode or mode
        if (key := (root, skill_name, mode)) not in self._open:
            self._open.setdefault(
                key, SkillApi(root, skill_name, skill, mode, self._recorded.get(skill_name), self._command)
            )
        return self._open[key]
