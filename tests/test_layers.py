"""Imports point one way, as docs/architecture.md says."""

import ast

from tests.support.command_line import PROJECT

# Each part may import those on the lines below its own.
LAYERS = [
    "cli",
    "api changes",
    "runs scoreboard",
    "loops baselines",
    "lint store checking scaffold shards",
    "runner",
    "prompts summary",
    "trials stats",
    "suites drivers graders reporters",
    "criteria scoring skills secrets frontmatter config isolation git workers",
    "syntax patterns datafiles",
    "textfiles",
    "records errors limits",
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split()}


def imports() -> set[tuple[str, str]]:
    found = set()
    for path in (PROJECT / "harness").rglob("*.py"):
        part = path.relative_to(PROJECT / "harness").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())) if not part.startswith("__") else ():
            if isinstance(node, ast.ImportFrom) and (module := (node.module or "").split("."))[0] == "harness":
                found |= {(part, other) for other in module[1:2] or [name.name for name in node.names] if other != part}
    return found


def test_no_part_imports_one_beside_or_above_it():
    assert {(part, other) for part, other in imports() if DEPTH[other] <= DEPTH[part]} == set()


def test_only_the_command_line_uses_reporters_and_they_use_only_records():
    assert {part for part, other in imports() if other == "reporters"} == {"cli"}
    assert {other for part, other in imports() if part == "reporters"} == {"records"}
