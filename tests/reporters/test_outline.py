import re

import pytest
from msgspec.structs import replace

from harness.records.findings import Finding, Location
from harness.records.reports import RunInfo
from harness.records.results import Round
from harness.reporters import wording
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.totals import summarise_run
from tests.reporters.samples import MISSING, URL, result, suite
from tests.support.results import errored


def text_of(*suites) -> str:
    return render("text", summarise_run(RunInfo(mode="command"), suites), Settings())


@pytest.mark.parametrize(
    ("value", "shown"), [(None, "n/a"), (0, "0"), (91.25, "91.3"), (99.97, "99.9"), (100.0, "100")]
)
def test_a_score_is_never_rounded_up_to_full_marks(value: float | None, shown: str) -> None:
    assert wording.score(value) == shown


def test_a_run_with_nothing_scored_has_no_score() -> None:
    assert "0 passed, 0 failed, 1 errored; score n/a\n" in text_of(suite("shop", errored("shop", "a", "timed out")))


def test_the_first_try_is_the_mean_of_all_repeats_and_not_of_the_worst() -> None:
    def looped(*scores: float):
        rounds = [Round(iteration=n, score=s, passed=True, findings=(), answer="") for n, s in enumerate(scores, 1)]
        return result("a", scores[-1], iterations=tuple(rounds), first_score=scores[0])

    text = text_of(suite("shop", result("a", 95, first_score=40, repeats=(looped(40, 90), looped(100)))))
    assert "first try 70, after feedback 95\n" in text


def test_of_many_suites_those_that_pass_best_are_left_out_of_the_text_but_not_of_markdown() -> None:
    suites = [suite(f"skill{number}", result("a")) for number in range(133)]
    suites += [suite("warned", result("a", 95, MISSING)), suite("failing", result("a", 65, URL))]
    text = text_of(*suites)
    assert len(text.splitlines()) <= 40
    assert re.search(r"PASS  warned .*\nFAIL  failing .*\n… and 1\d\d more that passed", text)
    markdown = render("markdown", summarise_run(RunInfo(mode="command"), suites), Settings())
    assert markdown.count("**PASS**") == 134


def test_an_off_task_answer_gets_one_finding_and_a_run_with_no_time_shows_none() -> None:
    off_task = Finding(severity="error", rule="off-task", message="2 patterns are missing")
    missing = [Finding(severity="warning", rule=f"expected:{name}", message="missing") for name in ("Shop", "buy(")]
    assert text_of(suite("shop", result("a", 70, off_task, *missing))).splitlines()[5:-1] == [
        "  error: 2 patterns are missing: Shop, buy( [off-task]",
        "    a",
        "",
        "FAILED 1 scenario: 0 passed, 1 failed, 0 errored; score 70",
    ]


def test_a_long_right_example_is_cut_to_where_it_differs() -> None:
    right = "import shop\n\nlog()\nclient = Client(\n    endpoint=address,\n)\nclient.buy()\nclient.close()"
    found = replace(URL, suggestion=right, wrong_example="import shop\nclient = Client(\n    url=address,\n)")
    text = text_of(suite("shop", result("a", 65, replace(found, right_names=("endpoint",)))))
    assert re.findall(r"\| (.*)", text) == ["    endpoint=address,", ")", "client.buy() …"]


def test_a_checked_file_names_each_line_and_gives_a_rules_advice_once() -> None:
    files = [
        result(name, 65, replace(URL, source=Location(name, 3), also_on=(7, 9)), file=name) for name in ("a.py", "b.py")
    ]
    text = render("text", summarise_run(RunInfo(mode="check"), [suite("shop", *files)]), Settings())
    assert "b.py:3:17: error: `Client` takes `endpoint`, not `url` (also on lines 7, 9) [argument-1a2b3c]\n" in text
    assert text.count("write instead") == 1
