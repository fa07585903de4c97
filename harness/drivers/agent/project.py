"""The folder that an agent works in: a copy of the fixture, with no way out of it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.errors import NoVerdict, UnreadableFile
from harness.io.strings import diff_lines
from harness.io.text import decode, read_bytes, real_path
from harness.limits import MAX_FILE_BYTES, MAX_PROJECT_BYTES, MAX_PROJECT_FILES
from harness.records.answers import BINARY, Project
from harness.records.cases import Toolset


class Refused(Exception):
    """A tool will not do what it was asked. The agent is told why, and may go on."""


class ProjectFolder:
    def __init__(self, root: Path, toolset: Toolset) -> None:
        root.mkdir()
        self.root = root.resolve()
        self.notes: list[str] = []
        self._build_folders = toolset.build_folders
        self._files_written = self._bytes_written = 0
        try:
            if toolset.fixture:
                self._copy(toolset.fixture.resolve())
            for path, text in toolset.files.items():
                self.write(path, text.encode())
            for path, data in toolset.binary_files.items():
                self.write(path, data)
        except (Refused, OSError, ValueError) as error:
            raise NoVerdict(f"the agent's project cannot be set up: {error}") from None
        self.mark_start()

    def mark_start(self) -> None:
        """What is there now is not the agent's work."""
        self._before = self._snapshot()

    def locate(self, path: str, *also_inside: Path) -> Path:
        """The real file behind a path of the agent's, after `..` and links."""
        real = _real_inside(self.root / path, self.root, *also_inside)
        if real is None:
            raise Refused(f"{path} is outside the project")
        return real

    def write(self, path: str, data: bytes) -> Path:
        file = self.locate(path)
        if file.exists() and not file.is_file():
            raise Refused(f"{path} is not a file")
        check_file_size(path, len(data))
        files, size = self._files_written + (not file.exists()), self._bytes_written + len(data)
        _check_limits(files, size)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        self._files_written, self._bytes_written = files, size
        return file

    def outcome(self) -> Project:
        before, after = self._before, self._snapshot()
        changed = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
        return Project(
            files={path: as_text(data) for path, data in after.items()},
            created=tuple(path for path in changed if path not in before),
            modified=tuple(path for path in changed if path in before and path in after),
            deleted=tuple(path for path in changed if path not in after),
            diff="".join(line for path in changed for line in _diff(path, before, after)),
        )

    def _copy(self, fixture: Path) -> None:
        if not fixture.is_dir():
            raise Refused(f"the fixture {fixture} is not a folder")
        for source in entries_under(fixture):
            path, real = source.relative_to(fixture), _real_inside(source, fixture)
            if real is None:
                self.notes.append(f"the fixture's {path.as_posix()} links out of the fixture, and was not copied")
            elif real.is_file():
                self.write(str(path), read_bytes(real)).chmod(real.stat().st_mode & 0o755 | 0o600)
            elif source.is_symlink():
                (self.root / path).symlink_to(self.root / real.relative_to(fixture), real.is_dir())
            elif real.is_dir():
                (self.root / path).mkdir()

    def _snapshot(self) -> dict[str, bytes]:
        files, size = {}, 0
        try:
            for file in files_under(self.root, self._build_folders):
                files[file.relative_to(self.root).as_posix()] = data = read_bytes(file)
                size += len(data)
                _check_limits(len(files), size)
        except (Refused, UnreadableFile, OSError) as error:
            raise NoVerdict(f"the agent's project cannot be read back: {error}") from None
        return files


def entries_under(folder: Path, left_out: Sequence[str] = ()) -> Iterator[Path]:
    """Parents first, in a fixed order, without entering links or git's own files."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - {".git", *left_out})
        yield from (Path(parent, name) for name in (*sorted(set(files) - {".git"}), *folders))


def files_under(folder: Path, left_out: Sequence[str] = ()) -> Iterator[Path]:
    return (entry for entry in entries_under(folder, left_out) if not entry.is_symlink() and entry.is_file())


def as_text(data: bytes) -> str:
    try:
        return decode(data, "")
    except UnreadableFile:
        return BINARY


def check_file_size(path: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refused(f"{path} would be larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")


def _real_inside(path: Path, *folders: Path) -> Path | None:
    real = real_path(path)
    return real if any(real.is_relative_to(folder) for folder in folders) else None


def _check_limits(files: int, size: int) -> None:
    if files > MAX_PROJECT_FILES or size > MAX_PROJECT_BYTES:
        raise Refused(f"a project is limited to {MAX_PROJECT_FILES:,} files and {MAX_PROJECT_BYTES // 2**20} MiB")


def _diff(path: str, before: Mapping[str, bytes], after: Mapping[str, bytes]) -> Iterator[str]:
    names = (f"a/{path}" if path in before else "/dev/null", f"b/{path}" if path in after else "/dev/null")
    old, new = (as_text(side.get(path, b"")).splitlines() for side in (before, after))
    return (f"{line}\n" for line in diff_lines(old, new, names))
