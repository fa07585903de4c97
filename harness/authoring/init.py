"""Starts the criteria and scenarios of a skill, in the language that the skill is written for."""

import re
from collections import Counter
from pathlib import Path
from string import Template
from textwrap import indent

from harness.errors import HarnessError
from harness.formats.repository import CRITERIA_NAME, SCENARIO_HOMES, Repository
from harness.io.skills import skill_md
from harness.io.text import read_text, write_atomically
from harness.records.cases import Skill
from harness.syntax.languages import language_named
from harness.syntax.markdown import code_blocks

SAMPLES = {
    "python": 'from example import Client\n\nclient = Client(endpoint=endpoint)\nclient.send("hello")',
    "typescript": 'import { Client } from "example";\n\nconst client = new Client(endpoint);\nclient.send("hello");',
    "csharp": 'using Example;\n\nvar client = new Client(endpoint);\nclient.Send("hello");',
    "java": 'import com.example.Client;\n\nClient client = new Client(endpoint);\nclient.send("hello");',
    "rust": 'use example::Client;\n\nlet client = Client::new(endpoint);\nclient.send("hello");',
}


def scaffold(repository: Repository, name: str, language: str | None = None) -> list[Path]:
    """Writes whichever of SKILL.md, criteria and scenarios the skill lacks, and never changes a file."""
    skill = repository.skills.get(name)
    if skill is None and not re.fullmatch(r"(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*", name):
        raise HarnessError(f"`{name}` cannot name a skill: use up to 64 lower-case letters, digits and single hyphens")
    root = repository.root
    homes = [home for home in SCENARIO_HOMES if (root / home).is_dir()] or [SCENARIO_HOMES[0]]
    folder = next((root / home / name for home in homes if (root / home / name).is_dir()), root / homes[0] / name)
    missing = [
        *([] if skill else [_skills_home(repository) / name / "SKILL.md"]),
        *([] if repository.criteria_of(name) else [folder / CRITERIA_NAME]),
        *([] if any(folder.glob("scenarios.y*ml")) else [folder / "scenarios.yaml"]),
    ]
    if not missing:
        raise HarnessError(f"`{name}` already has criteria and scenarios; nothing was changed")
    language = language or _language_of(skill)
    right = SAMPLES[language]
    wrong = right.replace(".send", ".post").replace(".Send", ".Post")
    values = {"name": name, "language": language, "right": right, "wrong": wrong, "mock": indent(right, " " * 6)}
    for path in missing:
        template = Template(read_text(Path(__file__).with_name("templates") / f"{path.name}.in"))
        write_atomically(path, template.substitute(values).encode())
    return missing


def _skills_home(repository: Repository) -> Path:
    homes = Counter(s.folder.parent for s in repository.skills.values() if s.folder.parent.is_relative_to(s.root))
    return homes.most_common(1)[0][0] if homes else repository.root / ".github" / "skills"


def _language_of(skill: Skill | None) -> str:
    blocks = code_blocks(skill_md(skill)) if skill else []
    families = Counter(language.family for block in blocks if (language := language_named(block.tag)))
    return next((family for family, _ in families.most_common() if family in SAMPLES), "python")
