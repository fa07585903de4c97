import pytest

from harness.records.findings import Finding
from harness.records.reports import RunInfo
from harness.records.results import Round
from harness.reporters import wording
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.totals import summarise_run
from tests.reporters.samples import MISSING, result, suite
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
    assert "repeat 1 rounds: 40 → 90 (first try 40)\n    repeat 2 rounds: 100 (first try 100)\n" in text
    assert "first try 70, after feedback 95\n" in text


def test_many_passing_suites_get_a_line_each() -> None:
    suites = [suite(f"skill{number}", result("a"), result("b", 95, MISSING)) for number in range(135)]
    assert len(text_of(*suites).splitlines()) == 1 + 135 + 2


def test_an_off_task_answer_gets_one_finding_and_a_run_with_no_time_shows_none() -> None:
    off_task = Finding(severity="error", rule="off-task", message="2 patterns are missing")
    missing = [Finding(severity="warning", rule=f"expected:{name}", message="missing") for name in ("Shop", "buy(")]
    assert text_of(suite("shop", result("a", 70, off_task, *missing))).splitlines()[2:] == [
        "    scenarios/shop/scenarios.yaml:4 off-task: 2 patterns are missing: Shop, buy( [error]",
        "",
        "FAILED 1 scenario: 0 passed, 1 failed, 0 errored; score 70",
    ]
