"""The score block in a skill's README. No byte outside the block changes."""

import re
from pathlib import Path

from harness.ci.scores import Entry
from harness.errors import UnreadableFile
from harness.io.text import decode, read_bytes
from harness.records.cases import Skill
from harness.syntax.markdown import lines_in_code

_START, _END = "<!-- eval-score:start -->", "<!-- eval-score:end -->"
_MARKER = re.compile(r"(?<!`)<!--\s*eval-score:(start|end)\s*-->", re.IGNORECASE)


def readme_of(skill: Skill) -> Path:
    found = sorted(path for path in skill.folder.iterdir() if path.name.lower() == "readme.md")
    readme = found[0] if found else skill.folder / "README.md"
    if readme.is_symlink() and (readme.resolve().parent != skill.folder or readme.resolve() == skill.file):
        raise UnreadableFile(readme, "links to a file that is not this skill's README; replace the link with a file")
    return readme


def updated_readme(readme: Path, skill: Skill, entry: Entry) -> bytes | None:
    """What the file should hold, or None if it already does."""
    if readme.exists():
        data = read_bytes(readme)
        decode(data, readme)
    else:
        data = f"# {skill.name}\n\nThe skill is in [{skill.file.name}]({skill.file.name}).\n".encode()
    updated = with_badge(data.decode(), badge(entry), readme).encode()
    return None if updated == data else updated


def badge(entry: Entry) -> str:
    if entry.score is None or entry.passed is None or entry.total is None:
        return "_Eval score not yet recorded._"
    status = f", {entry.status}" if entry.status else ""
    date = f" — last run {entry.last_run[:10]}" if entry.last_run else ""
    return f"**Eval score:** {entry.score:g}/100 ({entry.passed}/{entry.total} passing{status}){date}"


def with_badge(text: str, line: str, name: Path | str) -> str:
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    markers = _markers(text, name)
    if not markers:
        gap = "" if not text or text.endswith(newline * 2) else newline * (1 if text.endswith(newline) else 2)
        text += gap + newline.join(("## Eval score", "", _START, _END, ""))
        if not (markers := _markers(text, name)):
            raise UnreadableFile(name, "ends inside a code block, where a badge would not show; close the block")
    for start, end in reversed(list(zip(markers[::2], markers[1::2], strict=True))):
        text = f"{text[: start.end()]}{newline}{line}{newline}{text[end.start() :]}"
    return text


def _markers(text: str, name: Path | str) -> list[re.Match[str]]:
    """Starts and ends in turn. Markers that are only shown, in a code fence, do not count."""
    fenced = lines_in_code(text)
    markers: list[re.Match[str]] = []
    line = position = last_line = 0
    for marker in _MARKER.finditer(text):
        line, position = line + len(re.findall(r"\r\n?|\n", text[position : marker.start()])), marker.start()
        if line + 1 in fenced:
            continue
        expected = _END if len(markers) % 2 else _START
        if marker[1].lower() not in expected:
            raise UnreadableFile(name, f"`{marker[0]}` stands where `{expected}` was expected; pair them", line + 1)
        markers.append(marker)
        last_line = line
    if len(markers) % 2:
        raise UnreadableFile(name, f"`{_START}` has no `{_END}` after it; add one", last_line + 1)
    return markers
