"""The YAML front matter of a SKILL.md, by the Agent Skills specification (agentskills.io/specification)."""

import re
from collections.abc import Iterator
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from harness.errors import UnreadableFile
from harness.io.data import DataFile, parse_yaml

_FRONT_MATTER = r"(?s)\A(\s*)---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)"
_LONGEST = {"name": 64, "description": 1024, "compatibility": 500}
_BOOLEAN = r"true|True|TRUE|false|False|FALSE"
_NOT_TEXT = rf"{_BOOLEAN}|null|Null|NULL|~|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|0x[\da-fA-F]+|"
"""What YAML 1.2 reads as something else, without quotes."""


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
    """The line and cause of everything that breaks the specification, or that the Copilot runtime refuses."""
    try:
        document = read_front_matter(text, path)
    except UnreadableFile as error:
        return [(error.line or 1, f"SKILL.md {error.cause}")]
    problems = list(_wrong_types(document))
    if not text.startswith("---"):
        problems.append((1, "the front matter must start on the first line, or the Copilot runtime skips the skill"))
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
    return sorted(problems)


def _wrong_types(document: DataFile) -> Iterator[tuple[int, str]]:
    skips = "or the Copilot runtime skips the skill"
    for key, value in document.data.items():
        node, line = document.node(key), document.line(key)
        if key == "metadata" and not isinstance(node, MappingNode) and value is not None:
            yield line, "`metadata` must be a mapping of keys to text"
        elif key == "license" and not isinstance(node, ScalarNode):
            yield line, "`license` must be text"
        elif key == "argument-hint" and value is not None and not _is_text(node):
            yield line, f"`argument-hint` must be text, {skips}; put it in quotes"
        elif key in ("name", "description") and isinstance(value, str) and value and not _is_text(node):
            yield line, f"`{key}` must be text, {skips}; put it in quotes"
        elif key == "allowed-tools" and not all(
            map(_is_text, node.value if isinstance(node, SequenceNode) else [node])
        ):
            yield line, f"`allowed-tools` must be text or a list of it, {skips}"
        elif key in ("user-invocable", "disable-model-invocation") and not _is_plainly(node, _BOOLEAN):
            yield line, f"`{key}` must be true or false, without quotes, {skips}"


def _is_text(node: Node | None) -> bool:
    return isinstance(node, ScalarNode) and not _is_plainly(node, _NOT_TEXT)


def _is_plainly(node: Node | None, pattern: str) -> bool:
    return isinstance(node, ScalarNode) and not node.style and re.fullmatch(pattern, node.value) is not None
