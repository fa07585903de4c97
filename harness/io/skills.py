"""What a model may see of a skill."""

import re
from pathlib import Path

from harness.errors import UnreadableFile
from harness.io.text import read_text
from harness.records.cases import Skill, Surface

_ANSWER_FOLDERS = {"evals", "eval", "scenarios", "vally"}
_ANSWER_FILES = re.compile(
    r"acceptance[-_ ]criteria.*|scenarios\.(ya?ml|json)|(trigger[-_])?evals?\.json|promptfooconfig.*|.*\.eval\.ya?ml",
    re.IGNORECASE,
)


def holds_answers(relative: Path) -> bool:
    """Whether a path inside a skill's folder is part of the skill's tests."""
    in_test_folder = any(part.lower() in _ANSWER_FOLDERS for part in relative.parts[:-1])
    return in_test_folder or _ANSWER_FILES.fullmatch(relative.name) is not None


def shareable_files(skill: Skill) -> list[Path]:
    """The skill's files, relative to its folder: no tests, no hidden files, no links to either or out of the repo."""
    links = [path for path in skill.folder.iterdir() if path.is_symlink() and path.is_dir()]
    tops = [skill.folder, *(link for link in links if _is_a_shared_folder(link.resolve(), skill))]
    files = {path.relative_to(skill.folder) for top in tops for path in top.rglob("*") if path.is_file()}
    return sorted(file for file in files if _may_share(skill, file))


def reference_files(skill: Skill) -> list[Path]:
    files = shareable_files(skill)
    return [f for f in files if f.parts[0].lower() in ("references", "reference") and f.suffix.lower() == ".md"]


def skill_md(skill: Skill) -> str:
    return _read(skill, Path(skill.file.name)) if skill.draft is None else skill.draft


def has_surface(skill: Skill | None, surface: Surface) -> bool:
    return surface == "skill" or (skill is not None and (skill.folder / "AGENTS.md").is_file())


def skill_text(skill: Skill, surface: Surface = "skill") -> str:
    """SKILL.md followed by its Markdown references, or AGENTS.md alone."""
    if surface == "agents":
        return _read(skill, Path("AGENTS.md"))
    references = (
        f'<reference path="{file.as_posix()}">\n{_read(skill, file).strip()}\n</reference>'
        for file in reference_files(skill)
    )
    return "\n\n".join((skill_md(skill).strip(), *references))


def _is_a_shared_folder(real: Path, skill: Skill) -> bool:
    hidden_or_tests = real.name.startswith(".") or holds_answers(Path(real.parent.name, real.name, "_"))
    return real.is_relative_to(skill.root) and not skill.folder.is_relative_to(real) and not hidden_or_tests


def _read(skill: Skill, file: Path) -> str:
    if not _may_share(skill, file):
        raise UnreadableFile(skill.folder / file, "links to a file that must not reach a model")
    return read_text(skill.folder / file)


def _may_share(skill: Skill, file: Path) -> bool:
    real = (skill.folder / file).resolve()
    if real.is_relative_to(skill.folder):
        target = real.relative_to(skill.folder)
    elif real.is_relative_to(skill.root) and real.suffix.lower() == ".md":
        target = Path(real.parent.name, real.name)
    else:
        return False
    return not any(holds_answers(path) or any(part.startswith(".") for part in path.parts) for path in (file, target))
