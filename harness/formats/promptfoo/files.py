"""A suite's `file://` references, which reach nothing outside the repository and nothing secret inside it."""

import os
import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, takewhile
from pathlib import Path

from harness.formats.common.paths import SECRET_NAME
from harness.formats.promptfoo.schema import Unsupported
from harness.formats.repository import Repository
from harness.io.data import DataFile, read_json, read_yaml
from harness.io.text import read_text, real_path
from harness.limits import MAX_SUITE_CASES

FILE = "file://"
DATA_SUFFIXES = (".yaml", ".yml", ".json")
ENV_VALUE = re.compile(
    r"""\{\{\s*env\.(\w+)\s*(?:(?:\|\s*default\(|or\s)\s*(?P<q>["'])(?P<default>[^"']*)(?P=q)[^{}]{0,20})?\}\}"""
)
_PROGRAM = re.compile(r"(.*\.(?:[cm]?[jt]s|py|rb|go|sh))(?::([\w$.]+))?", re.IGNORECASE)


def program(reference: str) -> tuple[str, str | None] | None:
    """The file and function, where a reference names a program."""
    match = _PROGRAM.fullmatch(reference)
    return (match[1], match[2]) if match else None


class Files:
    def __init__(self, config: Path, repository: Repository) -> None:
        self.repository = repository
        self.env: dict[str, str] = {}
        """The suite's own `env` block."""
        self.used: dict[Path, None] = {}
        self._config = config
        # Read once, so that a thousand cases share one string.
        self.text = cache(read_text)
        self.trimmed = cache(lambda path: self.text(path).strip())

    def name(self, path: Path) -> str:
        return self.repository.relative(path)

    def data(self, path: Path) -> DataFile:
        return read_json(path) if path.suffix.lower() == ".json" else read_yaml(path)

    def one(self, reference: str, folders: Sequence[Path]) -> Path:
        first, *others = self.matching(reference, folders)
        if others:
            raise Unsupported(f"`{reference}` matches several files where one is needed")
        return first

    def matching(self, reference: str, folders: Sequence[Path]) -> list[Path]:
        """The files of a path or glob, from the first folder that has any. Messages never show an environment value."""
        if "[" in reference and ENV_VALUE.search(reference):
            # The files that `[{{env.KEY}}]` matches would tell the characters of a secret.
            raise Unsupported(f"`{reference}` may not combine an environment variable with `[…]`")
        pattern = ENV_VALUE.sub(self._env_value, reference.removeprefix(FILE)).replace("\\", "/")
        if unset := ENV_VALUE.search(pattern):
            return [self.admit(self._by_ending(pattern, unset, reference), reference)]
        places = [Path(os.path.normpath(folder / pattern)) for folder in folders if "\0" not in pattern]
        for place in places:
            if not ENV_VALUE.search(reference):
                self.look_in(place)
            if found := self._expand(place):
                return [self.admit(path, reference) for path in found]
        if places and not any(place.is_relative_to(self.repository.root) for place in places):
            raise Unsupported(f"`{reference}` is outside the repository")
        raise Unsupported(f"`{reference}` matches no file")

    def look_in(self, place: Path) -> None:
        """The suite depends on a place whether or not a file is there today; for a glob, on its fixed folder."""
        if place.is_relative_to(root := self.repository.root):
            fixed = takewhile(lambda part: not re.search(r"[*?\[]", part), place.relative_to(root).parts)
            self.used[root.joinpath(*fixed)] = None

    def admit(self, path: Path, reference: str) -> Path:
        """The real path, after links. Raises Unsupported if it is outside the repository or may hold secrets."""
        real = real_path(path)
        if not real.is_relative_to(self.repository.root):
            raise Unsupported(f"`{reference}` is outside the repository")
        if real != self._config and self._may_be_secret(real):
            raise Unsupported(f"`{reference}` is a hidden file or may hold secrets, so a suite may not read it")
        self.used[real] = None
        return real

    def _may_be_secret(self, path: Path) -> bool:
        """Hidden folders hold skills and suites as well as settings, so their Markdown and the suite's own is read."""
        root = self.repository.root
        folders = [folder for folder in path.parents if folder.is_relative_to(root) and folder != root]
        hidden = [folder for folder in folders if folder.name.startswith(".") or folder.name.lower() == "secrets"]
        if path.name.startswith(".") or SECRET_NAME.fullmatch(path.name):
            return True
        if any(folder.name.lower() in (".git", ".harness", ".ssh") for folder in hidden):
            return True
        is_own = bool(hidden) and self._config.is_relative_to(hidden[0]) and path.parent != hidden[0]
        return bool(hidden) and path.suffix.lower() != ".md" and not is_own

    def _expand(self, place: Path) -> list[Path]:
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            return [place] if real_path(place.parent).is_relative_to(self.repository.root) else []
        if not place.is_relative_to(self.repository.root) or not re.search(r"[*?\[]", self.name(place)):
            return []
        try:
            found = list(islice(self.repository.root.glob(self.name(place)), MAX_SUITE_CASES + 1))
        except (ValueError, OSError):
            return []
        if len(found) > MAX_SUITE_CASES:
            raise Unsupported(f"a glob matches more than the limit of {MAX_SUITE_CASES:,} files")
        return sorted(path for path in found if path.is_file() and not path.name.startswith("."))

    def _env_value(self, match: re.Match[str]) -> str:
        return self.env.get(match[1]) or os.environ.get(match[1]) or match["default"] or match[0]

    def _by_ending(self, pattern: str, unset: re.Match[str], reference: str) -> Path:
        """Finds a file by the path after an unset variable, which usually stands for the skills folder."""
        ending = pattern[unset.end() :] if unset.start() == 0 else ""
        skills = [skill.file for skill in self.repository.skills.values()]
        found = [file for file in skills if ending.count("/") > 1 and file.as_posix().endswith(ending)]
        if len(found) != 1:
            raise Unsupported(f"`{reference}` needs the environment variable {unset[1]}")
        return found[0]
