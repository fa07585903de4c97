"""Which packages a skill names: in `config.packages`, or else in its front matter and install lines."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import product
from pathlib import Path

from harness.errors import UnreadableFile
from harness.io.data import DataFile, listed, read_yaml
from harness.io.frontmatter import read_front_matter
from harness.io.skills import reference_files, skill_md
from harness.io.text import read_bytes, read_text
from harness.records.cases import Skill
from harness.records.packages import EcosystemName, Package
from harness.sdk.specs import SPEC_FORMS, readings_of
from harness.sdk.table import ECOSYSTEM_OF_FAMILY
from harness.syntax.languages import language_named

Wanted = dict[EcosystemName, list[Package]]
"""An empty list asks for the language's base library alone."""

_HAVE_A_BASE_LIBRARY = ("maven", "nuget")


class SkillNeeds:
    """Files are read only as they are needed. Raises UnreadableFile."""

    def __init__(self, root: Path, name: str, skill: Skill | None) -> None:
        self.root, self.name, self.skill = root, name, skill

    @cached_property
    def configured(self) -> Wanted | None:
        """None where `scenarios.yaml` has no `config.packages`."""
        if not self._suite_file or b"packages" not in read_bytes(self._suite_file):
            return None
        document = read_yaml(self._suite_file, as_text=True)
        config = document.data.get("config") if isinstance(document.data, dict) else None
        if not isinstance(config, dict) or config.get("packages") is None:
            return None
        return self._grouped(self._entry(document, *each) for each in enumerate(listed(config["packages"])))

    @cached_property
    def wanted(self) -> Wanted:
        if self.configured is not None:
            return self.configured
        stated = (self._likeliest(readings_of(text)) for text in self._stated_in_front_matter())
        return self._grouped([*filter(None, stated), *self._installed])

    @cached_property
    def texts(self) -> list[str]:
        """SKILL.md, then its references."""
        if not (skill := self.skill):
            return []
        return [skill_md(skill), *(read_text(skill.folder / file) for file in reference_files(skill))]

    @cached_property
    def _suite_file(self) -> Path | None:
        places = product(("scenarios", "tests/scenarios"), ("scenarios.yaml", "scenarios.yml"))
        return next((path for top, name in places if (path := self.root / top / self.name / name).is_file()), None)

    @cached_property
    def _installed(self) -> list[Package]:
        from harness.sdk.install_lines import packages_in

        return [package for text in self.texts for package in packages_in(text)]

    @cached_property
    def family(self) -> str | None:
        """Of the commonest language in the skill's code blocks and its suite."""
        files = sorted(self._suite_file.parent.iterdir()) if self._suite_file else []
        texts = [*self.texts, *(read_text(file) for file in files if file.suffix in (".md", ".yaml", ".yml"))]
        tags = (tag for text in texts for tag in re.findall(r"""(?:```|\blanguage"?: *["']?)([\w#]+)""", text))
        families = Counter(language.family for tag in tags if (language := language_named(tag)))
        return families.most_common(1)[0][0] if families else None

    def _entry(self, document: DataFile, index: int, text: object) -> Package:
        readings = readings_of(text) if isinstance(text, str) else []
        if not readings:
            raise document.error(f"`{text}` is not a package; write {SPEC_FORMS}", "config", "packages", index)
        return self._likeliest(readings) or readings[0]

    def _likeliest(self, readings: list[Package]) -> Package | None:
        """A bare name, and `name@1.2.3`, fit several registries, where they belong to different owners."""
        if len(readings) < 2:
            return next(iter(readings), None)
        installed = {(package.ecosystem, package.key) for package in self._installed}
        likely = [each for each in readings if (each.ecosystem, each.key) in installed]
        likely += [each for each in readings if each.ecosystem == ECOSYSTEM_OF_FAMILY.get(self.family or "")]
        if likely or self.family:
            return next(iter(likely), None)
        return readings[-1] if re.fullmatch(r"[A-Z]\w*(\.[A-Z]\w*)+", readings[0].name) else readings[0]

    def _stated_in_front_matter(self) -> list[str]:
        with suppress(UnreadableFile):
            data = read_front_matter(self.texts[0] if self.texts else "", "SKILL.md").data
            tables = [table for table in (data, data.get("metadata")) if isinstance(table, dict)]
            values = [each for table in tables for key in ("package", "packages") for each in listed(table.get(key))]
            return [text for value in values if isinstance(value, str) for text in re.split(r",(?! *[<>=!~])", value)]
        return []

    def _grouped(self, packages: Iterable[Package]) -> Wanted:
        """Of the mentions of one package, the first with a version counts."""
        chosen: dict[tuple[str, str], Package] = {}
        for package in packages:
            earlier = chosen.setdefault((package.ecosystem, package.key), package)
            if package.version and not earlier.version:
                chosen[package.ecosystem, package.key] = package
        wanted: Wanted = {}
        for package in chosen.values():
            wanted.setdefault(package.ecosystem, []).append(package)
        if not wanted and (ecosystem := ECOSYSTEM_OF_FAMILY.get(self.family or "")) in _HAVE_A_BASE_LIBRARY:
            wanted[ecosystem] = []
        return wanted
