"""The files that a suite's results depend on."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.ci.scores import SCORES_NAME
from harness.formats.repository import CONFIG_NAME, CRITERIA_NAME
from harness.io.skills import reference_files
from harness.records.cases import Suite, SuiteFile
from harness.rules.written import RULES_NAME

# Path.is_symlink raises for a name that is too long, and a suite may give any name.
_is_link = os.path.islink


class ChangedPaths:
    """Indexed, so that a thousand suites need not each look at a thousand paths."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.files = set(paths)
        self.under: dict[Path, list[Path]] = {}
        self.unusual: list[Path] = []
        """Those that are gone, or are links or submodules."""
        for path in self.files:
            if _is_link(path) or not os.path.isfile(path):  # noqa: PTH113
                self.unusual.append(path)
            for place in (path, *path.parents):
                self.under.setdefault(place, []).append(path)


class Footprint:
    def __init__(self, file: SuiteFile, suite: Suite) -> None:
        self._suite = suite
        self.sources = [file.path, *([suite.skill.file] if suite.skill else [])]
        """The files without which there is no suite to run."""
        places = [*self.sources, *suite.inputs, suite.root / CONFIG_NAME]
        if skill := suite.skill:
            places += [skill.folder, *(skill.folder / file for file in reference_files(skill) if ".." in file.parts)]
        places += [suite.root / suite.criteria_file.file] if suite.criteria_file else []
        places += [places[-1].with_name(RULES_NAME)] if suite.criteria_file else []
        self._places = _with_link_targets(places)
        # A link or a submodule is one path to git, and stands for all that lies under it.
        self._ancestors = {parent for place in self._places for parent in place.parents}

    def among(self, changed: ChangedPaths) -> list[Path]:
        near = {path for place in self._places for path in changed.under.get(place, ())}
        return list(filter(self._holds, near.union(changed.unusual, self._ancestors & changed.files)))

    def _holds(self, path: Path) -> bool:
        if self._is_published(path):
            return False
        is_inside = path in self._places or not self._places.isdisjoint(path.parents)
        return is_inside or path in self._ancestors or self._led_to_the_skill(path) or self._is_missed(path)

    def _is_published(self, path: Path) -> bool:
        """Writing down a run's scores must not call for another run."""
        skill = self._suite.skill
        is_readme = skill is not None and path.name.lower() == "readme.md" and path.parent == skill.folder
        return is_readme or path == self._suite.root / SCORES_NAME

    def _led_to_the_skill(self, path: Path) -> bool:
        """A deleted skill or criteria file, or a link to the skill: the suite as read today names none of them."""
        name = self._suite.skill_name
        is_named = path.name == name or (path.name.lower() in ("skill.md", CRITERIA_NAME) and name in path.parts[-3:])
        return is_named and path.is_relative_to(self._suite.root) and (path.is_symlink() or not path.exists())

    def _is_missed(self, path: Path) -> bool:
        """A case that cannot run may lack a fixture that was deleted nearby."""
        is_nearby = path.is_relative_to(self.sources[0].parent.parent)
        return is_nearby and any(case.unsupported for case in self._suite.cases) and not path.exists()


def _with_link_targets(places: Iterable[Path]) -> set[Path]:
    """The places, and each step of every link that leads to one of them or out of one."""
    found: set[Path] = set()
    followed: set[Path] = set()
    waiting = list(places)
    while waiting:
        place = waiting.pop()
        plain = Path(os.path.normpath(place))
        if plain in found:
            continue
        found.add(plain)
        link = next((step for step in (*reversed(place.parents), place) if _is_link(step)), None)
        if link is None:
            waiting += _links_under(plain)
        elif place.exists() or link not in followed:
            # A link that leads into itself makes ever longer paths, none of which exists.
            followed.add(link)
            waiting.append(link.parent / link.readlink() / place.relative_to(link))
    return found


def _links_under(place: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(place):
        yield from (path for name in (*folders, *files) if (path := Path(folder, name)).is_symlink())
        folders[:] = [name for name in folders if name not in (".git", ".venv", "node_modules")]
