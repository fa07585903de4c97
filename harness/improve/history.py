"""Writing a SKILL.md, and the earlier versions that writing has replaced."""

import hashlib
import os
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from harness.errors import HarnessError, UnreadableFile
from harness.io.text import read_bytes, write_atomically
from harness.records.cases import Skill


class Version(Struct, frozen=True, kw_only=True):
    version: int
    saved_at: str
    replaced_by: str
    """The command that wrote over it."""
    file: str


class History:
    """Each version is a plain copy, named like `3-improve.md`, so it can also be had without this program."""

    def __init__(self, workspace: Path, skill: Skill) -> None:
        self._file = skill.file.resolve()
        # Skills of one name in several repositories may share a workspace.
        place = hashlib.sha256(os.fsencode(os.path.relpath(self._file, workspace.resolve()))).hexdigest()[:8]
        self._folder = workspace / "history" / f"{self._file.parent.name}-{place}"

    def versions(self) -> list[Version]:
        """The oldest first."""
        found = []
        for file in self._folder.glob("*-*.md"):
            number, _, command = file.stem.partition("-")
            if number.isdecimal():
                saved_at = datetime.fromtimestamp(file.stat().st_mtime, UTC).isoformat(timespec="seconds")
                found.append(Version(version=int(number), saved_at=saved_at, replaced_by=command, file=str(file)))
        return sorted(found, key=lambda each: each.version)

    def write(self, expected: bytes, revised: bytes, command: str) -> int:
        """Replaces the file if it still holds `expected`, and gives the number under which that is kept."""
        number = max((each.version for each in self.versions()), default=0) + 1
        copy = self._folder / f"{number}-{command}.md"
        write_atomically(copy, expected)
        try:
            if read_bytes(self._file) != expected:
                raise UnreadableFile(self._file, f"changed while `{command}` ran, so it was not written; run it again")
            write_atomically(self._file, revised)
        except HarnessError:
            copy.unlink(missing_ok=True)
            raise
        return number

    def restore(self, version: Version) -> int:
        return self.write(read_bytes(self._file), read_bytes(Path(version.file)), "restore")
