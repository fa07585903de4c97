"""Every miner and every row of phrases.yaml is needed."""

import re

import pytest
import yaml

from harness.mining import miner
from harness.mining.phrases import STOCK
from tests.mining import test_contrast, test_kinds, test_stock
from tests.support.command_line import PROJECT

TABLES = (miner.BY_WORDS, miner.BY_HINTS, miner.SELF_EVIDENT, miner.MAYBE_CHANCE, miner.LAST_RESORT)
MINERS = [(table, each) for table in TABLES for each in table]


def changes_a_case() -> bool:
    kinds = ((test_kinds.criteria_for(case), case) for case in test_kinds.CASES)
    pairs = ((test_contrast.pair(case), case) for case in test_contrast.CASES)
    return any(test_contrast.rules_of(criteria) != case["rules"] for each in (kinds, pairs) for criteria, case in each)


def test_no_case_changes_with_all_miners_in_place() -> None:
    assert not changes_a_case()


@pytest.mark.parametrize(("table", "dropped"), MINERS, ids=[each.__name__ for _, each in MINERS])
def test_a_case_fails_without_the_miner(table: list, dropped: object) -> None:
    whole = list(table)
    table.remove(dropped)
    try:
        assert changes_a_case()
    finally:
        table[:] = whole


def test_each_ready_rule_has_a_case() -> None:
    expected = {rule.partition(": ")[2] for case in test_kinds.CASES for rule in case["rules"]}
    expected |= {case[0] for case in test_stock.CASES}
    assert [message for rows in STOCK.values() for message in rows if message not in expected] == []


def test_the_code_asks_for_each_row_of_phrases_and_for_no_other() -> None:
    folder = PROJECT / "harness" / "mining"
    code = "".join(file.read_text("utf-8") for file in folder.rglob("*.py"))
    tables = yaml.safe_load((folder / "phrases.yaml").read_text("utf-8"))
    rows = {f"{name}.{row}" for name in tables.keys() - {"stock", "patterns", "words"} for row in tables[name]}
    asked = {key for key in re.findall(r'"(\w+\.\w+)"', code) if key.partition(".")[0] in tables}
    assert asked | {f"definitions.{flaw}" for flaw in re.findall(r'(?m)^    "(\w+)": \("', code)} == rows
