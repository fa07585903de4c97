"""The files and folders that a suite hands to an agent. A suite is untrusted, so each is confined."""

import os
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from harness.errors import HarnessError, UnreadableFile
from harness.io.skills import holds_answers
from harness.io.text import read_text, real_path
from harness.records.cases import Skill

_DOTENV = re.compile(r"\.env(?!\.(?:example|sample|template)$)(?:\..*)?")


def input_files(names: Sequence[Any], suite: Path, skill: Skill | None) -> dict[str, str]:
    """An eval's `files` by their paths as given, from the skill's folder or the suite's."""
    if skill is None:
        return {}
    homes = (skill.folder, suite.parent)
    files = {}
    for name in map(project_path, names):
        places = (base / name for base in (*homes, suite.parent.parent, skill.root))
        if (path := next(filter(os.path.exists, places), None)) is None:
            raise HarnessError(f"the input file `{name}` was not found in the skill's folder")
        _check_input(path, name, homes, suite)
        entries = sorted(path.rglob("*")) if path.is_dir() else [path]
        for file in entries:
            inside = file.relative_to(path)
            if file.is_file() and not _is_hidden(inside):
                shown = Path(name, inside).as_posix()
                _check_input(file, shown, homes, suite)
                files[shown] = _text_of(file, shown)
    return files


def fixture_folder(name: str, base: Path, suite: Path, root: Path) -> Path:
    folder = real_path(base / project_path(name, may_climb=True))
    if not folder.is_relative_to(root):
        raise HarnessError(f"the fixture `{name}` lies outside the repository")
    if not os.path.isdir(folder):  # noqa: PTH112
        raise HarnessError(f"the fixture `{name}` was not found: {folder.relative_to(root).as_posix()} is no folder")
    if suite.is_relative_to(folder) or _is_hidden(folder.relative_to(os.path.commonpath([folder, suite]))):
        raise HarnessError(f"the fixture `{name}` is a hidden folder or holds the suite; give it a folder of its own")
    # A folder that is borrowed from elsewhere in the repository was not put together for a model to read.
    borrowed = () if folder.is_relative_to(base) else folder.rglob("*")
    if private := next((p for p in borrowed if _DOTENV.fullmatch(p.name) or holds_answers(Path(p.name))), None):
        raise HarnessError(f"the fixture `{name}` holds {private.name}, which must not reach a model")
    return folder


def project_path(name: Any, may_climb: bool = False) -> str:
    """A relative path in its plainest spelling."""
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise HarnessError(f"{name!r:.120} is not a path")
    path = posixpath.normpath(name.strip().replace("\\", "/"))
    if not may_climb and (path.startswith("/") or path.split("/")[0] in (".", "..")):
        raise HarnessError(f"the path `{name}` must be relative, and must stay inside its folder")
    return path


def _check_input(path: Path, name: str, homes: Sequence[Path], suite: Path) -> None:
    real = path.resolve()
    inside = [real.relative_to(home) for home in homes if real.is_relative_to(home)]
    if not inside:
        raise HarnessError(f"the input file `{name}` lies outside the skill's folder")
    if _is_hidden(inside[0]) or suite.resolve().is_relative_to(real) or holds_answers(Path(real.name)):
        raise HarnessError(f"the input file `{name}` is hidden or holds a suite, so it must not reach a model")


def _text_of(path: Path, name: str) -> str:
    try:
        return read_text(path)
    except UnreadableFile as error:
        raise HarnessError(f"only text can be an input file, and `{name}` {error.cause}") from None


def _is_hidden(relative: Path) -> bool:
    return any(part.startswith(".") for part in relative.parts)
