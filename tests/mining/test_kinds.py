"""Each kind of rule, on the cases in kinds.yaml."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.mining.loader import read_criteria
from harness.rules.criteria import Criteria
from tests.support.criteria import criteria_text, grade

CASES = yaml.safe_load(Path(__file__).with_name("kinds.yaml").read_text(encoding="utf-8"))
PROGRAMS = [(case, code) for case in CASES for code in case["bad"] + case["good"]]
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


def criteria_for(case: dict) -> Criteria:
    text = criteria_text(case["language"], case["right"], case["heading"], case["wrong"])
    if case.get("shared"):
        text = f"## {case['heading']}\n" + re.sub(r"(?m)^## (.).*", r"**\1**", text)
    return read_criteria(text, "criteria.md")


def lines_found(case: dict, code: str) -> list[int | None]:
    return [finding.line for finding in grade(criteria_for(case), case["language"], code.replace(" <<", "")).findings]


@each_case
def test_the_rules_that_are_mined(case: dict) -> None:
    criteria = criteria_for(case)
    assert [f"{rule.severity}: {rule.description}" for rule in criteria.rules] == case["rules"]
    assert len(criteria.unenforced) == (0 if case["rules"] else 1)


@each_case
def test_new_code_with_the_mistake_is_caught_at_its_line(case: dict) -> None:
    expected = [[code[: code.index("<<")].count("\n") + 1] for code in case["bad"]]
    assert [lines_found(case, code) for code in case["bad"]] == expected


@each_case
def test_code_without_it_is_left_alone(case: dict) -> None:
    assert [lines_found(case, code) for code in case["good"]] == [[]] * len(case["good"])


@settings(max_examples=200)
@given(st.sampled_from(PROGRAMS), st.randoms(use_true_random=False))
def test_spacing_and_comments_that_quote_wrong_code_change_nothing(program, random) -> None:
    case, code = program
    sign = "#" if case["language"] == "python" else "//"
    quoted = [f"{sign} {line}" for line in case["wrong"].split("\n")]
    changed = []
    for line in code.replace(" <<", "").split("\n"):
        changed += random.choice([[], [""], quoted])
        spaced = re.sub(r"(?<=\w)\((?=\w)", lambda _: random.choice(["(", "( ", "(\n        "]), line)
        changed.append(line if sign in line else spaced)
    assert len(lines_found(case, "\n".join(changed))) == len(lines_found(case, code))
