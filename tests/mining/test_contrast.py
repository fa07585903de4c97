"""Rules that come from the difference between a ❌ example and its ✅ twin."""

import re
from pathlib import Path

import pytest
import yaml

from harness.mining.loader import read_criteria
from harness.rules.criteria import Criteria
from tests.support.criteria import grade

CASES = yaml.load(Path(__file__).with_name("contrast.yaml").read_bytes(), yaml.CSafeLoader)
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


def pair(case: dict, wrong_first: bool = False) -> Criteria:
    right = f"### ✅ Correct\n```{case['language']}\n{case['right']}\n```\n"
    wrong = f"### ❌ {case.get('heading', 'Incorrect')}\n```{case['language']}\n{case['wrong']}\n```\n"
    return read_criteria(
        f"# {case['title']}\n## Usage\n{wrong + right if wrong_first else right + wrong}", "criteria.md"
    )


def rules_of(criteria: Criteria) -> list[str]:
    return [f"{rule.severity}: {rule.description}" for rule in criteria.rules]


def python_rules(right: str, wrong: str, heading: str = "Incorrect") -> list[str]:
    return rules_of(pair({"title": "Acme", "language": "python", "right": right, "wrong": wrong, "heading": heading}))


@each_case
def test_the_rules_are_the_same_whichever_example_comes_first(case: dict) -> None:
    assert rules_of(pair(case)) == rules_of(pair(case, wrong_first=True)) == case["rules"]


@each_case
def test_other_code_fails_until_it_is_mended(case: dict) -> None:
    criteria = pair(case)
    bad, good = (re.sub(r"(?s)«(.*?)‖(.*?)»", side, case["program"]) for side in (r"\1", r"\2"))
    findings = grade(criteria, case["language"], bad).findings
    assert [(finding.severity, finding.line) for finding in findings] == [("error", case["line"])]
    assert grade(criteria, case["language"], good).findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "Instead of:\n```python\n{wrong}\n```\nDo:\n```python\n{right}\n```",
        "Incorrect, because it is lost:\n```python\n{wrong}\n```\nCorrect:\n```python\n{right}\n```",
        "### 👎\n```python\n{wrong}\n```\n### 👍\n```python\n{right}\n```",
        "```python\n# Don't do this\n{wrong}\n\n# Do this\n{right}\n```",
        "```python\n{wrong}  # ❌\n{right}  # ✅\n```",
    ],
    ids=["instead of", "a sentence", "thumbs", "comments", "line ends"],
)
def test_ways_to_mark_a_pair(text: str) -> None:
    text = text.format(wrong="acme.send(rcpt=a)", right="acme.send(to=a)")
    assert rules_of(read_criteria(f"## Sending\n{text}\n", "criteria.md")) == ["error: sets `rcpt` of `acme.send()`"]


def test_an_import_that_the_twin_merely_leaves_out_is_not_the_mistake() -> None:
    rules = python_rules("acme.send_mail(a)", "import acme\nacme.post_mail(a)", "Deprecated call")
    assert rules == ["error: uses `post_mail()`"]


def test_differences_that_have_nothing_to_do_with_the_explanation_make_no_rule() -> None:
    right = 'row = Row("eu", "a", ttl=5)\nrow.stamp(now)\ntable.save(row)'
    wrong = 'row = Row("all", "b")\ntable.save(row)'
    assert python_rules(right, wrong, "Everything lands on one server, which then falls over") == []


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("def f(books):\n    return books.get_balance()", [2]),
        ("from acme import Bank\ndef f(bank: Bank, books):\n    return bank.balance() - books.get_balance()", []),
        ("from acme import Bank\nclass Mine(Bank): pass\nMine().get_balance()", [3]),
        ("class Mine: pass\nMine().get_balance()", []),
    ],
    ids=["untyped parameter", "beside the library's object", "inherited", "own class"],
)
def test_whose_method_it_is(code: str, lines: list[int]) -> None:
    right = "from acme import Bank\nbank = Bank()\nbank.balance()"
    criteria = pair({"title": "Acme", "language": "python", "right": right, "wrong": "bank.get_balance()"})
    assert [finding.line for finding in grade(criteria, "python", code).findings] == lines
