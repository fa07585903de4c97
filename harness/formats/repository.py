"""One walk over a repository: its skills, and the files that could be suites."""

import os
import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from harness.errors import HarnessError, unknown
from harness.io.skills import declared
from harness.records.cases import Skill
from harness.records.findings import Location
from harness.records.plans import Selection

CONFIG_NAME = "harness.toml"
CRITERIA_NAME = "acceptance-criteria.md"
SCENARIO_HOMES = ("scenarios", "tests/scenarios")
_SKILL_HOMES = (".github/skills/", ".github/plugins/", "skills/", ".claude/skills/", ".agents/skills/")
_IN_A_SKILLS_TESTS = re.compile(r"(?:tests/)?(?:scenarios|evals?)/([^/]+)/")
_TELLING_NAME = re.compile(r"crit|nario|^(?:task|prompt)\.md$|\.eval\.md$|^promptfooconfig")
NOT_THE_AUTHORS = {".git", ".harness", "node_modules", "__pycache__", "site-packages", ".tox", ".venv"}


def find_root(start: Path) -> Path:
    """The git repository around a folder; outside git, the nearest folder that holds skills or scenarios."""
    folders = (start, *start.parents)
    for markers in ((".git",), (".github/skills", ".github/plugins", "tests/scenarios", "scenarios", "skills")):
        for folder in folders:
            if any((folder / marker).exists() for marker in markers) and folder != Path(folder.anchor):
                return folder
    return start


def owner_of_criteria(file: str) -> str:
    """The name of the skill that a criteria file is for, going by its folder."""
    folder = Path(file).parent
    return (folder.parent if folder.name.lower() == "references" else folder).name


class Repository:
    def __init__(self, root: Path | str | None = None, selection: Selection | None = None) -> None:
        self.root = find_root(Path.cwd()) if root is None else Path(root).resolve()
        self.selection = selection or Selection()
        """The user's settings for reading suites."""
        self.data_files: list[str] = []
        """Every YAML and JSON file, relative to the root, in order."""
        self.other_files: list[str] = []
        """Further files whose names suggest a suite, or a part of one."""
        self.skills: dict[str, Skill] = {}
        self._every_skill: list[Skill] = []
        self._prefix = str(self.root).rstrip(os.sep) + os.sep
        self._criteria_files: dict[str, str] = {}
        self._visited: set[str] = set()
        for name in (*self.selection.skill_roots, str(self.root)):
            folder = Path(name) if Path(name).is_dir() else self.root / name
            if not folder.is_dir():
                raise HarnessError(f"{name} is not a folder")
            for skill in self._walk(str(folder.resolve())):
                self.skills.setdefault(skill.name, skill)
                self._every_skill.append(skill)
        self.data_files.sort()

    def relative(self, path: Path | str) -> str:
        text = str(path)
        inside = text.removeprefix(self._prefix) if text.startswith(self._prefix) else os.path.relpath(text, self.root)
        return inside.replace(os.sep, "/")

    def skill(self, name: str) -> Skill:
        if name not in self.skills:
            raise unknown("skill", name, self.skills, f"under {self.root}")
        return self.skills[name]

    def skill_around(self, path: str) -> Skill | None:
        """The innermost skill whose folder holds a path. It may share its name with another, or stand at the root."""
        while path:
            path = path.rpartition("/")[0]
            if skill := self._by_folder.get(path or "."):
                return skill
        return None

    def skill_name_near(self, path: str) -> str | None:
        """The skill that holds a path, or that one of its folders is named after."""
        around = self.skill_around(path)
        if around and around.folder != self.root:
            return around.name
        named = (folder for folder in reversed(path.split("/")[:-1]) if folder in self.skills)
        return next(named, around.name if around else None)

    @cached_property
    def named_paths(self) -> set[str]:
        """The user's names, read as paths from the root or from the current folder."""
        return {path for name in self.selection.skills for path in (name, self.relative(os.path.realpath(name)))}

    def may_belong_to(self, skill_names: Collection[str], path: str) -> bool:
        """False only where some skills are named, and the path's place says that it is another's."""
        if not skill_names:
            return True
        if (place := _IN_A_SKILLS_TESTS.match(path)) and place[1] in self.skills:
            return place[1] in skill_names
        around = self.skill_around(path)
        return not around or around.folder == self.root or around.name in skill_names

    def criteria_of(self, skill_name: str, beside: Path | None = None) -> Location | None:
        """Beside the skill's scenarios, else in its references."""
        folders = [self.relative(beside)] if beside else []
        folders += [f"{home}/{skill_name}" for home in SCENARIO_HOMES]
        if skill := self.skills.get(skill_name):
            folders += [self.relative(skill.folder / "references"), self.relative(skill.folder)]
        folders += [f"{home}{skill_name}/references" for home in _SKILL_HOMES]
        file = next(filter(None, (self._criteria_files.get(folder.lower()) for folder in folders)), None)
        if not file and skill and os.path.lexists(behind_a_link := skill.folder / "references" / CRITERIA_NAME):
            file = self.relative(behind_a_link)
        return Location(file, 1) if file else None

    def required_criteria(self, skill_name: str) -> Location:
        if location := self.criteria_of(skill_name):
            return location
        if skill_name in self.skills:
            raise HarnessError(f"`{skill_name}` has no {CRITERIA_NAME}; `harness init {skill_name}` starts one")
        raise unknown("skill with criteria", skill_name, self.skills_with_criteria(), f"under {self.root}")

    def skills_with_criteria(self) -> list[str]:
        names = set(map(owner_of_criteria, self._criteria_files.values()))
        return sorted(name for name in names if self.criteria_of(name))

    @cached_property
    def _by_folder(self) -> dict[str, Skill]:
        return {self.relative(str(skill.file).rpartition(os.sep)[0]): skill for skill in self._every_skill}

    def _walk(self, top: str) -> list[Skill]:
        """Real folders are walked before links, so that a folder that is also linked is seen once, by its real path."""
        found: list[tuple[str, str]] = []
        folders, links = [(top, top)], list[str]()
        while folders or links:
            path, real = folders.pop() if folders else (link := links.pop(), os.path.realpath(link))
            if path != real and self._suite_place(path) not in (None, self._suite_place(real)):
                # The link's place says whose suite this is, so it is read by that path.
                folders.append((path, path))
                continue
            if path != real and os.path.isfile(file := f"{real}{os.sep}SKILL.md"):  # noqa: PTH113
                found.append((path, file))
            elif not real.startswith((self._prefix, top)) and Path(real).name != "skills":
                continue
            if real in self._visited:
                continue
            self._visited.add(real)
            for entry in _entries(real):
                name = entry.name.lower()
                if name.endswith((".yaml", ".yml", ".json", ".jsonl")):
                    self.data_files.append(self.relative(entry.path))
                elif name == "skill.md":
                    found.append((path, entry.path))
                elif name == CRITERIA_NAME:
                    self._criteria_files[self.relative(real).lower()] = self.relative(entry.path)
                elif name not in NOT_THE_AUTHORS and not name.endswith(".md") and os.path.isdir(entry):  # noqa: PTH112
                    if entry.is_symlink():
                        links.append(entry.path)
                    else:
                        folders.append((entry.path, entry.path))
                elif _TELLING_NAME.search(name):
                    self.other_files.append(self.relative(entry.path))
        found.sort(key=lambda pair: self._rank(pair[0]))
        return [Skill(name=self._name_of(path, file), file=Path(file), root=self.root) for path, file in found]

    def _name_of(self, folder: str, file: str) -> str:
        """The root's name is whatever the clone was called, so a skill there goes by its front matter."""
        own = declared(Path(file), "name") if folder + os.sep == self._prefix else ""
        return own if re.fullmatch(r"\w[\w.-]{0,63}", own) else os.path.basename(folder)  # noqa: PTH119

    def _suite_place(self, folder: str) -> str | None:
        """`/<skill>` for a suite's folder, and nothing for the folder that holds them all."""
        found = re.fullmatch(r"(?i)(?:tests/)?scenarios((?:/[^/]+)?)", self.relative(folder))
        return found and found[1]

    def _rank(self, folder: str) -> tuple[int, str]:
        """Of two skills with one name, the one in a usual place wins."""
        path = self.relative(folder)
        return next((i for i, home in enumerate(_SKILL_HOMES) if path.startswith(home)), len(_SKILL_HOMES)), path


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError:
        return []
