"""The ready rules for well-known mistakes, on the cases in stock.yaml."""

import re
from pathlib import Path

import pytest
import yaml

from harness.mining.loader import read_criteria
from harness.rules.criteria import Criteria
from tests.support.criteria import grade

CASES = yaml.safe_load(Path(__file__).with_name("stock.yaml").read_text(encoding="utf-8"))


def criteria_for(language: str, heading: str, wrong: str, right: str) -> Criteria:
    blocks = f"**Incorrect:**\n```{language}\n{wrong}\n```\n**Correct:**\n```{language}\n{right}\n```\n"
    return read_criteria(f"# Guide\n## {heading}\n{blocks}", "criteria.md")


@pytest.mark.parametrize(("message", "language", "heading", "code"), CASES, ids=[case[0] for case in CASES])
def test_the_mistake_is_caught_under_other_names(message: str, language: str, heading: str, code: str) -> None:
    wrong, right = (re.sub(r"(?s)«(.*?)‖(.*?)»", side, code) for side in (r"\1", r"\2"))
    criteria = criteria_for(language, heading, wrong, right)
    rules = {rule.description: rule.id for rule in criteria.rules}
    assert message in rules
    bad, good = (re.sub(r'\b(?:xs|x|f)\b(?!")', r"\g<0>2", each) for each in (wrong, right))
    assert grade(criteria, language, bad).findings
    assert grade(criteria, language, good).findings == ()


def test_a_mistake_that_the_author_does_not_bring_up_makes_no_rule() -> None:
    assert criteria_for("js", "Totals are wrong on leap days", "var x = 365 * y", "let x = days(y)").rules == ()


def test_a_mistake_that_the_twin_makes_too_makes_no_rule() -> None:
    assert criteria_for("js", "Scope of totals", "var x = 1 + y", "var x = y + 1").rules == ()
