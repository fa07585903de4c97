"""The files that a suite puts into an agent's project: anything in the repository but secrets and answer keys."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.formats.common.paths import DOTENV, SECRET_NAME, project_path
from harness.formats.common.peeking import top_level_keys
from harness.formats.repository import NOT_THE_AUTHORS
from harness.io.skills import holds_answers
from harness.io.text import decode, read_bytes, real_path
from harness.limits import MAX_PROJECT_BYTES, MAX_PROJECT_FILES
from harness.records.cases import Toolset

_FIXTURE_FOLDER = re.compile(r"(?i)files|fixtures?|inputs?|workspaces?")
_SOURCE_CODE = re.compile(r"(?i).*\.(py|[cm]?[jt]sx?|cs|java|go|rs|rb|php)")
# Hidden files are settings, and many settings hold a token. These are known not to.
_HARMLESS_HIDDEN = re.compile(
    r"(?i)\.(github|gitlab.*|claude|agents|cursor|vscode|devcontainer|git(ignore|attributes|keep)|editorconfig"
    r"|.*ignore|(eslint|prettier|babel|stylelint|markdownlint).*|pre-commit.*|.*-version|env\.(example|sample|template))"
)
_NEVER = {".git", ".harness", ".ssh"}
_ANSWER_NAME = re.compile(r"(?i)(.*[-_.])?(answers?([-_]key)?|solutions?|grading|rubric|ground[-_]truth)(\..*)?")


class InputFile(Struct, frozen=True):
    source: Any
    """A file or folder, as the suite wrote it."""
    destination: str | None = None
    """By default its own path, without any `../`."""
    content: str | None = None
    """Given where the suite holds the text itself."""


class InputFiles:
    """Paths are looked for in `folders`, in order. Each refusal is a HarnessError."""

    def __init__(self, suite: Path, folders: Sequence[Path], root: Path) -> None:
        self._suite, self._folders, self._root = real_path(suite), folders, root
        self.used: dict[Path, None] = {}

    def added_to(self, tools: Toolset, inputs: Sequence[InputFile]) -> Toolset:
        texts, binaries, size = dict(tools.files), dict(tools.binary_files), 0
        for path, data in (pair for each in inputs for pair in self._read(each)):
            size += len(data)
            if size > MAX_PROJECT_BYTES or len(texts) + len(binaries) >= MAX_PROJECT_FILES:
                limit = f"{MAX_PROJECT_FILES:,} files and {MAX_PROJECT_BYTES // 2**20} MiB"
                raise HarnessError(f"the input files pass a project's limit of {limit}")
            try:
                texts[path] = decode(data, path)
            except UnreadableFile:
                binaries[path] = data
        return replace(tools, files=texts, binary_files=binaries)

    def _read(self, given: InputFile) -> Iterator[tuple[str, bytes]]:
        name = project_path(given.source, may_climb=given.content is None)
        if given.content is not None:
            yield name, given.content.encode(errors="replace")
            return
        place = next(filter(os.path.exists, (folder / name for folder in self._folders)), None)
        if place is None:
            raise HarnessError(f"the input file `{name}` was not found")
        self._admit(place, name)
        self.used[Path(os.path.normpath(place))] = None
        destination = Path(given.destination or re.sub(r"^(\.\.(/|$))+", "", name))
        for file in _files_of(place):
            inside = file.relative_to(place)
            if inside.name and self._is_secret(real_path(file)):
                continue
            self._admit(file, Path(name, inside).as_posix())
            yield project_path((destination / inside).as_posix()), read_bytes(file)

    def _admit(self, path: Path, name: str) -> None:
        real = real_path(path)
        if not any(real.is_relative_to(home) for home in (self._root, *self._folders[:1])):
            raise HarnessError(f"the input file `{name}` lies outside the repository")
        if self._is_secret(real):
            raise HarnessError(f"the input file `{name}` may hold secrets, so it must not reach a model")
        if self._is_answer_key(real):
            raise HarnessError(f"the input file `{name}` holds a suite or its answers, so it must not reach a model")

    def _parts(self, real: Path) -> tuple[str, ...]:
        """The path from where it parts with the suite's."""
        return real.relative_to(os.path.commonpath([real, self._suite])).parts

    def _is_fixture(self, real: Path) -> bool:
        """Whether it was put together for a model to read."""
        is_with_tests = real.is_relative_to(self._suite.parent) or holds_answers(Path(*self._parts(real), "_"))
        return is_with_tests and any(map(_FIXTURE_FOLDER.fullmatch, self._parts(real)))

    def _is_secret(self, real: Path) -> bool:
        parts = self._parts(real)
        if _NEVER.intersection(parts) or DOTENV.fullmatch(real.name):
            return True
        is_hidden = any(part.startswith(".") and not _HARMLESS_HIDDEN.fullmatch(part) for part in parts)
        is_named = SECRET_NAME.fullmatch(real.name) and not _SOURCE_CODE.fullmatch(real.name)
        is_local = "secrets" in parts[:-1] or re.search(r"\.local\.|^mcp\.json$", real.name)
        return bool(is_hidden or is_named or is_local) and not self._is_fixture(real)

    def _is_answer_key(self, real: Path) -> bool:
        if self._suite.is_relative_to(real) or holds_answers(Path(real.name)):
            return True
        if self._is_fixture(real) or not holds_answers(Path(self._suite.parent.name, *self._parts(real))):
            return False
        is_data = real.suffix.lower() in (".json", ".yaml", ".yml")
        is_suite = is_data and ("trigger" in real.name or top_level_keys(real) & {"evals", "cases", "stimuli"})
        return bool(is_suite or _ANSWER_NAME.fullmatch(real.name) or real.name.lower().startswith("expected"))


def _files_of(place: Path) -> Iterator[Path]:
    if not place.is_dir():
        yield place
    for parent, folders, names in os.walk(place):
        folders[:] = sorted(set(folders) - NOT_THE_AUTHORS)
        yield from (file for name in sorted(names) if (file := Path(parent, name)).is_file())
