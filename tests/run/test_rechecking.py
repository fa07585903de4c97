"""A run with a baseline and one answer to each scenario."""

import json

import pytest

from tests.benchmarks.simulation import PASS_RATES, gate_statuses
from tests.support.samples import CRITERIA, RIGHT
from tests.support.stored_runs import WRONG, Command, parcels

BROKEN = "def broken(:\n"


def breaking(boxes: str, times: int = 99) -> tuple[str, str]:
    """A command that gives broken code for these boxes, so many times each."""
    script = f"""box=$(grep -o 'Send box [0-9]*' "$HARNESS_PROMPT_FILE" | cut -d' ' -f3); echo >> asked.$box
    case $box in {boxes}) [ $(wc -l < asked.$box) -le {times} ] && exec cat broken.py;; esac; cat model.reply"""
    return "--driver-cmd", script


def with_baseline(harness, count: int) -> tuple[str, ...]:
    parcels(harness, count)
    harness.write("broken.py", BROKEN)
    assert harness("parcels", *Command(harness).flags, "--output", "json=a.json").status == 0
    return "parcels", "--baseline", "a.json"


def regressions(report) -> list[str]:
    return [change["scenario"] for change in report["comparison"]["changes"] if change["verdict"] == "regression"]


@pytest.mark.parametrize(("count", "boxes", "answers"), [(4, "0|1|2|3", 5), (12, "0|1|2|3", 5), (12, "3", 10)])
def test_what_keeps_failing_is_a_regression(harness, count, boxes, answers):
    ran = harness(*with_baseline(harness, count), *breaking(boxes), "--output", "json")
    assert (ran.status, regressions(ran.json)) == (1, [f"s{box}" for box in boxes.split("|")])
    further = {result["scenario"]: len(result.get("asked_again", ())) for result in ran.json["results"]}
    assert {name: 1 + n for name, n in further.items() if n} == dict.fromkeys(regressions(ran.json), answers)
    stored = harness("report", "--output", "json")
    assert (stored.status, stored.json["comparison"]) == (1, ran.json["comparison"])
    assert harness("compare", "a.json").status == 1


def test_one_unlucky_answer_is_no_regression_and_still_counts_in_the_score(harness):
    ran = harness(*with_baseline(harness, 4), *breaking("0", times=1), "--output", "json")
    assert (ran.status, regressions(ran.json), ran.json["avg_score"]) == (0, [], 75)
    assert "What newly failed was asked again: 4 of 4 further answers passed." in ran.json["comparison"]["notes"]


def test_a_large_fall_that_cannot_be_asked_again_is_inconclusive(harness):
    ran = harness(*with_baseline(harness, 12), *breaking("0|1|2|3"), "--max-requests", 12, "--output", "text")
    assert (ran.status, "INCONCLUSIVE" in ran.stdout, "PASSED" in ran.stdout) == (3, True, False)
    assert sum(len(file.read_text()) for file in harness.root.glob("asked.*")) == 12
    for earlier in ("a.json", "latest"):
        compared = harness("compare", earlier)
        assert (compared.status, "INCONCLUSIVE" in compared.stdout) == (3, True)


def test_a_small_budget_is_shared(harness):
    report = harness.json(*with_baseline(harness, 4), *breaking("0|1|2|3"), "--max-requests", 12)
    assert [len(result["asked_again"]) for result in report["results"]] == [2, 2, 2, 2]
    assert (report["stopped"], report["comparison"]["fails"]) == (None, True)


def test_the_latest_run_is_not_compared_with_itself(harness):
    with_baseline(harness, 1)
    for earlier, cause in (("latest", "is the only finished run of its skills"), ("a.json", "both are run")):
        ran = harness("compare", earlier)
        assert (ran.status, cause in ran.stderr) == (2, True)


def test_other_scoring_rules_are_named(harness):
    with_baseline(harness, 1)
    older = json.loads((harness.root / "a.json").read_text())
    del older["scoring_version"]
    harness.write("older.json", json.dumps(older))
    (note,) = harness.json("compare", "older.json", "a.json")["comparison"]["notes"]
    assert "scored by different rules" in note
    assert f"`harness grade {older['run_id']}`" in note


def test_a_second_error_of_a_known_rule_is_new(harness):
    harness.skill("parcels", criteria=CRITERIA)
    harness.write("app.py", WRONG)
    assert harness("check", "parcels", "app.py", "--output", "json=a.json").status == 1
    harness.write("app.py", "\n\n# Moved.\n" + WRONG)
    assert harness("check", "parcels", "app.py", "--baseline", "a.json").status == 0
    harness.write("app.py", WRONG + WRONG.removeprefix(RIGHT))
    assert harness("check", "parcels", "app.py", "--baseline", "a.json").status == 1


@pytest.mark.parametrize(("rate", "status"), [((), 1), (("--min-pass-rate", 0.8), 0), (("--min-pass-rate", 0.81), 1)])
def test_min_pass_rate(harness, rate, status):
    with_baseline(harness, 1)
    assert harness("parcels", *breaking("0", times=1), "--repeats", 5, "--jobs", 1, *rate).status == status


@pytest.mark.parametrize("failing", [0, 80])
def test_simulated_nights(failing):
    rates = PASS_RATES["12 scenarios that each pass 90%"]
    assert gate_statuses(rates, 4, failing, 100)[0] == 0
    unchanged = gate_statuses(rates, 0, failing, 200)
    assert (unchanged[1] <= 10, unchanged[3] <= 20) == (True, True)
