"""Writing a SKILL.md or its references, and the earlier versions that writing has replaced."""

import hashlib
import os
import re
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.io.text import read_bytes, write_atomically
from harness.records.cases import Skill


class Version(Struct, frozen=True, kw_only=True):
    version: int
    saved_at: str
    replaced_by: str
    """The command that wrote over it."""
    file: str
    reference: str | None = None
    """The file in the skill's folder that it is a version of, unless that is SKILL.md."""


class History:
    """Each version is a plain copy, named like `3-improve.md`, so it can also be had without this program.

    That of a reference is in a folder, like `4-improve/references/api.md`.
    """

    def __init__(self, workspace: Path, skill: Skill) -> None:
        self._file, self._skill_folder = skill.file.resolve(), skill.folder
        # Skills of one name in several repositories may share a workspace.
        place = hashlib.sha256(os.fsencode(os.path.relpath(self._file, workspace.resolve()))).hexdigest()[:8]
        self._folder = workspace / "history" / f"{self._file.parent.name}-{place}"

    def versions(self) -> list[Version]:
        """The oldest first."""
        found = []
        for file in filter(Path.is_file, self._folder.rglob("*")):
            top, _, reference = file.relative_to(self._folder).as_posix().partition("/")
            if named := re.fullmatch(r"(\d+)-(\w+)(\.md)?", top):
                saved_at = datetime.fromtimestamp(file.stat().st_mtime, UTC).isoformat(timespec="seconds")
                version = Version(version=int(named[1]), saved_at=saved_at, replaced_by=named[2], file=str(file))
                found.append(replace(version, reference=reference or None))
        return sorted(found, key=lambda each: each.version)

    def write(self, expected: bytes, revised: bytes, command: str, reference: str | None = None) -> int:
        """Replaces the file if it still holds `expected`, and gives the number under which that is kept."""
        number = max((each.version for each in self.versions()), default=0) + 1
        file = self._path_of(reference)
        copy = self._folder / (f"{number}-{command}/{reference}" if reference else f"{number}-{command}.md")
        write_atomically(copy, expected)
        try:
            if read_bytes(file) != expected:
                raise UnreadableFile(file, f"changed while `{command}` ran, so it was not written; run it again")
            write_atomically(file, revised)
        except HarnessError:
            copy.unlink(missing_ok=True)
            raise
        return number

    def restore(self, version: Version) -> int:
        current, kept = read_bytes(self._path_of(version.reference)), read_bytes(Path(version.file))
        return self.write(current, kept, "restore", version.reference)

    def _path_of(self, reference: str | None) -> Path:
        return (self._skill_folder / reference).resolve() if reference else self._file
