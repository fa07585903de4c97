"""Writes the files that a skill lacks. A file that exists is never changed."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from harness.authoring.init.criteria import breakers_of, chosen_examples, criteria_text
from harness.authoring.init.drafts import DraftScenario, entries_text, with_distinct_names
from harness.authoring.init.packages import imported_packages
from harness.authoring.init.snippets import Material
from harness.authoring.init.tasks import draft_tasks
from harness.authoring.init.triggers import draft_triggers
from harness.authoring.samples import SAMPLES, sample, template
from harness.errors import HarnessError, describe_bug
from harness.formats.discovery import discover
from harness.formats.repository import CRITERIA_NAME, SCENARIO_HOMES, Repository
from harness.io.text import write_atomically
from harness.io.workers import in_processes
from harness.mining.cache import criteria_at
from harness.mining.loader import read_criteria
from harness.rules.criteria import Criteria

SCENARIOS_NAME = "scenarios.yaml"


class Drafted(Struct, kw_only=True):
    """What was written for one skill."""

    skill_name: str
    created: list[str] = []
    placeholders: list[str] = []
    """Those of the files that hold a sample."""
    wrong_examples: int = 0
    enforced: int = 0
    right_examples: int = 0
    scenarios: int = 0
    triggers: int = 0
    model_scenarios: int = 0
    model_triggers: int = 0
    model_examples: int = 0
    """What `--draft` added, besides the above."""
    extended: list[str] = []
    dropped: list[str] = []
    """The model's drafts that were not kept, each with its reason."""
    packages: list[str] = []
    imported: list[str] = []
    """The packages that its code imports."""
    notes: list[str] = []
    error: str | None = None
    incomplete: str | None = None
    """Why the model's drafts are not all there."""


def skills_without_a_suite(repository: Repository) -> list[str]:
    found = discover(repository)
    tested = {each.skill_name for each in found.suites} | {each.skill_name for each in found.skipped}
    return sorted(repository.skills.keys() - tested)


def draft_skills(repository: Repository, names: Sequence[str]) -> list[Drafted]:
    """One that fails stops no other. None gets a placeholder, which would fail lint until someone came to it."""

    def draft(name: str) -> Drafted:
        try:
            return draft_skill(repository, name, with_placeholders=False)
        except HarnessError as error:
            return Drafted(skill_name=name, error=str(error))
        except Exception as error:
            return Drafted(skill_name=name, error=describe_bug(error))

    return in_processes(draft, names)


def draft_skill(
    repository: Repository, name: str, language: str | None = None, with_placeholders: bool = True
) -> Drafted:
    """`language` is that of the placeholders."""
    drafted, skill = Drafted(skill_name=name), repository.skills.get(name)
    texts: dict[Path, str] = {}
    criteria_file, scenarios_file = suite_files(repository, name)
    needs_criteria, needs_scenarios = not os.path.lexists(criteria_file), not os.path.lexists(scenarios_file)
    if skill is None:
        if not re.fullmatch(r"(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*", name):
            cause = "use up to 64 lower-case letters, digits and single hyphens"
            raise HarnessError(f"`{name}` cannot name a skill: {cause}")
        language = language or "python"
        texts[_skills_home(repository) / name / "SKILL.md"] = sample("SKILL.md", name, language)
        drafted.placeholders += map(repository.relative, texts)
    elif not (needs_criteria or needs_scenarios):
        return drafted
    material = Material(skill) if skill else None
    criteria, text = _criteria(repository, material, criteria_file, drafted) if material else (None, "")
    tasks = draft_tasks(material, criteria) if material and needs_scenarios else []
    triggers = draft_triggers(material) if material and needs_scenarios else []
    drafted.scenarios, drafted.triggers = len(tasks), len(triggers)
    drafted.imported = imported_packages(material) if material and tasks else []
    drafted.notes += [f"left out: {problem}" for problem in material.unread] if material else []
    language = language or (material.family if material and material.family in SAMPLES else None) or "python"
    if text:
        texts[criteria_file] = text
    elif needs_criteria and with_placeholders and not tasks:
        texts[criteria_file] = sample(CRITERIA_NAME, name, language)
        drafted.placeholders.append(repository.relative(criteria_file))
    if needs_scenarios and with_placeholders and not tasks:
        texts[scenarios_file] = "\n".join(
            filter(None, (sample(SCENARIOS_NAME, name, language), entries_text(triggers)))
        )
        drafted.placeholders.append(repository.relative(scenarios_file))
    elif tasks or triggers:
        texts[scenarios_file] = scenarios_text(name, [*tasks, *triggers])
    for path, content in texts.items():
        write_atomically(path, content.encode(errors="replace"))
        drafted.created.append(repository.relative(path))
    return drafted


def suite_files(repository: Repository, name: str) -> tuple[Path, Path]:
    """Where the skill's criteria and scenarios are, or belong."""
    root = repository.root
    homes = [home for home in SCENARIO_HOMES if (root / home).is_dir()] or [SCENARIO_HOMES[0]]
    folder = next((root / home / name for home in homes if (root / home / name).is_dir()), root / homes[0] / name)
    criteria = repository.criteria_of(name)
    suites = (path for path in sorted(folder.glob("*")) if re.fullmatch(r"(?i)scenarios\.ya?ml", path.name))
    return root / criteria.file if criteria else folder / CRITERIA_NAME, next(suites, folder / SCENARIOS_NAME)


def scenarios_text(skill_name: str, drafts: Sequence[DraftScenario]) -> str:
    return template("drafted-scenarios.yaml", name=skill_name) + entries_text(with_distinct_names(drafts))


def _criteria(repository: Repository, material: Material, file: Path, drafted: Drafted) -> tuple[Criteria | None, str]:
    """Those that the skill has, or else a draft, with its text."""
    skill = material.skill
    if location := repository.criteria_of(skill.name):
        return criteria_at(repository.root, location, skill), ""
    if not (snippets := chosen_examples(material)):
        return None, ""
    text = criteria_text(skill.name, snippets)
    criteria = read_criteria(text, repository.relative(file), skill_texts=material.texts)
    if breakers := breakers_of(criteria, material):
        text = criteria_text(skill.name, [each for each in material.snippets if each in snippets or each in breakers])
        criteria = read_criteria(text, repository.relative(file), skill_texts=material.texts)
    drafted.right_examples = sum(each.correct for each in criteria.examples)
    drafted.wrong_examples = len(criteria.examples) - drafted.right_examples
    drafted.enforced = drafted.wrong_examples - len(criteria.unenforced)
    return criteria, text


def _skills_home(repository: Repository) -> Path:
    homes = Counter(s.folder.parent for s in repository.skills.values() if s.folder.parent.is_relative_to(s.root))
    return homes.most_common(1)[0][0] if homes else repository.root / ".github" / "skills"
