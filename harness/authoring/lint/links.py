"""Links and paths in a skill that lead nowhere. An agent that follows one goes without the reference."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from harness.authoring.lint.notes import note
from harness.errors import nearest
from harness.io.skills import relative_links
from harness.records.cases import Skill
from harness.records.findings import Finding, Location, Severity
from harness.syntax.markdown import lines_in_code

_FILE = r"[\w .@+/-]*\w\.[A-Za-z]\w{0,5}|[\w./-]+/"
"""Not `url`, `<name>.md` or `{base}/x.md`, which stand for what the reader fills in."""
_NAMED = r"`((?:\./)?references?/[\w./-]+\.md)`"


def dead_links(skill: Skill, file: Path, text: str, shown_as: str) -> Iterator[Finding]:
    """An error where SKILL.md links to Markdown of its own. Elsewhere a link may have been copied with some docs."""
    is_main = file == skill.file
    links = [(at, target, True) for at, target in relative_links(text) if re.fullmatch(_FILE, target)]
    links += [(found.start(), found[1], False) for found in re.finditer(_NAMED, text) if is_main]
    # A path in a reference is often written from the skill's folder, and one in SKILL.md from the repository's.
    bases = {file.parent, skill.folder, skill.root}
    dead = [link for link in links if not any(os.path.exists(base / link[1]) for base in bases)]  # noqa: PTH110
    if not dead:
        return
    in_code = lines_in_code(text)
    told: set[str] = set()
    for at, target, is_a_link in dead:
        line, before = text.count("\n", 0, at) + 1, text[text.rfind("\n", 0, at) + 1 : at]
        is_quoted = before.count("`") % 2 or before.rfind("<!--") > before.rfind("-->")
        if line in in_code or is_quoted or os.path.normpath(target) in told:
            continue
        told.add(os.path.normpath(target))
        is_own = target.lower().endswith(".md") and not os.path.normpath(target).startswith("..")
        severity: Severity = "error" if is_main and is_a_link and is_own else "warning"
        message = f"`{target}` does not exist"
        yield note(severity, "dead-link", Location(shown_as, line), message, _meant(file.parent / target))


def _meant(path: Path) -> str | None:
    names = {each.name.lower(): each.name for each in path.parent.iterdir()} if os.path.isdir(path.parent) else {}  # noqa: PTH112
    name = nearest(path.name.lower(), names)
    return name and f"Did you mean `{names[name]}`?"
