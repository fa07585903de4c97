"""The YAML front matter of a SKILL.md, by the Agent Skills specification (agentskills.io/specification)."""

import re
from pathlib import Path

from harness.errors import UnreadableFile
from harness.io.data import DataFile, parse_yaml

_FRONT_MATTER = r"(?s)\A(\s*)---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)"
_LONGEST = {"name": 64, "description": 1024, "compatibility": 500}


def read_front_matter(text: str, path: Path | str) -> DataFile:
    """`data` is a mapping whose scalars are text. Raises UnreadableFile where there is none."""
    found = re.match(_FRONT_MATTER, text)
    if not found:
        raise UnreadableFile(
            path, "has no front matter: it must open with `name` and `description` between `---` lines", 1
        )
    document = parse_yaml(found[2] or "", path, as_text=True, first_line=found[1].count("\n") + 2)
    if not isinstance(document.data, dict):
        raise UnreadableFile(path, "its front matter must be a mapping with `name` and `description`", 1)
    return document


def front_matter_problems(text: str, folder_name: str, path: Path | str) -> list[tuple[int, str]]:
    """The line and cause of everything that breaks the specification."""
    try:
        document = read_front_matter(text, path)
    except UnreadableFile as error:
        return [(error.line or 1, f"SKILL.md {error.cause}")]
    problems = []
    for key, longest in _LONGEST.items():
        value = document.data.get(key)
        if value is None and key == "compatibility":
            continue
        if not isinstance(value, str) or not value.strip():
            problems.append((document.line(key), f"the front matter needs a `{key}`, as text"))
        elif len(value.strip()) > longest:
            problems.append((document.line(key), f"`{key}` has {len(value.strip())} characters; the most is {longest}"))
        elif key == "name" and (value != value.lower() or not re.fullmatch(r"[^\W_]+(?:-[^\W_]+)*", value)):
            problems.append((document.line(key), f"the name `{value}` must be lower-case words joined by hyphens"))
        elif key == "name" and value != folder_name:
            problems.append((document.line(key), f"the name `{value}` must be that of its folder, `{folder_name}`"))
    return problems
