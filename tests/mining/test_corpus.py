"""What must hold for every real criteria file, and for real programs however they are spelled."""

import ast
import random
from functools import cache
from pathlib import Path

import pytest
import yaml

from harness.io.text import read_text
from harness.mining.loader import example_source, read_criteria
from harness.mining.overrides import fires_on
from harness.rules.criteria import Criteria
from tests.support.criteria import grade


@cache
def all_criteria(corpus: Path) -> dict[str, Criteria]:
    files = sorted((corpus / "microsoft-skills").rglob("acceptance-criteria.md"))
    return {path.parts[-3]: read_criteria(read_text(path), path.parts[-3]) for path in files}


def test_every_rule_fires_on_its_own_example(corpus: Path) -> None:
    rules = [(name, rule) for name, criteria in all_criteria(corpus).items() for rule in criteria.rules]
    assert len(rules) > 900
    assert [
        (name, rule.id)
        for name, rule in rules
        if not fires_on(all_criteria(corpus)[name], rule.find, example_source(rule.example))
    ] == []


def test_no_error_rule_fires_on_a_correct_example_of_its_file(corpus: Path) -> None:
    broken = [
        (name, example.line, rule.id)
        for name, criteria in all_criteria(corpus).items()
        for example in criteria.examples
        if example.correct and (source := example_source(example))
        for rule in criteria.rules
        if rule.severity == "error" and rule.example.language.family == source.language.family
        if fires_on(criteria, rule.find, source)
    ]
    assert broken == []


def respelled(code: str, rng: random.Random) -> str:
    """Python with its variables renamed, its imports shuffled and its layout and comments lost."""
    tree = ast.parse(code)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    variables = sorted({node.id for node in names if isinstance(node.ctx, ast.Store)} - parameters)
    fields = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    new_names = {name: f"v{rng.randrange(10**6)}" for name in variables if name not in fields}
    for node in names:
        node.id = new_names.get(node.id, node.id)
    imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
    rest = [node for node in tree.body if node not in imports]
    tree.body = rng.sample(imports, len(imports)) + rest
    return ast.unparse(tree)


@pytest.mark.parametrize("seed", [1, 2])
def test_renaming_reformatting_and_reordering_change_no_verdict(corpus: Path, seed: int) -> None:
    pairs = yaml.safe_load((corpus.parent / "verdicts" / "pairs.yaml").read_text(encoding="utf-8"))
    rng = random.Random(seed)
    changed = []
    for pair in (pair for pair in pairs if pair["language"] == "python"):
        criteria = all_criteria(corpus)[pair["skill"]]
        for code in (pair["bad"], pair["good"]):
            before, after = (grade(criteria, "python", text).findings for text in (code, respelled(code, rng)))
            if {each.rule for each in before} != {each.rule for each in after}:
                changed.append((pair["skill"], pair["line"]))
    assert changed == []
