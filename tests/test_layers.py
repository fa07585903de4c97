"""Imports point one way, as docs/contributing.md says."""

import ast
from collections import Counter
from graphlib import TopologicalSorter

from tests.support.command_line import PROJECT

# Each part may import those on the lines below its own.
LAYERS = [
    "cli",
    "api ci improve reporters",
    "authoring",
    "run",
    "formats store stats config",
    "drivers graders",
    "mining sdk",
    "rules",
    "syntax",
    "io",
    "records",
    "errors limits",
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split()}
MODULES = {
    ".".join(path.relative_to(PROJECT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (PROJECT / "harness").rglob("*.py")
    if not path.name.startswith("__")
}


def imported_by(module: str) -> set[str]:
    names = set()
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.ImportFrom):
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names & MODULES.keys()


def imports_between_parts() -> set[tuple[str, str]]:
    pairs = {(module.split(".")[1], other.split(".")[1]) for module in MODULES for other in imported_by(module)}
    return {(part, other) for part, other in pairs if part != other}


def test_no_part_imports_one_beside_or_above_it():
    assert {(part, other) for part, other in imports_between_parts() if DEPTH[other] <= DEPTH[part]} == set()


def test_modules_have_no_import_cycle():
    order = TopologicalSorter({module: imported_by(module) for module in MODULES}).static_order()
    assert set(order) == MODULES.keys()


def test_only_the_command_line_uses_reporters_and_they_see_only_records():
    assert {part for part, other in imports_between_parts() if other == "reporters"} == {"cli"}
    assert {other for part, other in imports_between_parts() if part == "reporters"} == {"records", "io"}


def test_no_two_classes_share_a_name():
    names = Counter(node.name for tree in MODULES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
