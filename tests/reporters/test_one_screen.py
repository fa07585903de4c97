"""What a usual run prints, through the command line."""

import re
import shlex
import sys

import pytest

from harness.records.improvements import HeldOutCheck, Improvement, Iteration
from harness.records.reports import Interval
from harness.reporters import improvement
from tests.support import learner
from tests.support.stored_runs import WRONG, Command, parcels

LEARNER = ("--driver-cmd", shlex.join([sys.executable, "-S", learner.__file__]))
SCREEN = 40


@pytest.fixture
def eight(harness):
    """Of its three mistakes, the skill prevents the import's."""
    harness.skill("parcels", learner.scenarios(8), learner.CRITERIA, "Write `from parcels import Courier`.")
    return harness


@pytest.mark.parametrize("flags", [(), ("--lift",), ("--ralph",), ("--repeats", 3), ("--lift", "--ralph")])
def test_a_run_fits_a_screen_says_each_finding_once_and_ends_with_the_verdict(eight, flags):
    text = eight("parcels", *LEARNER, *flags).stdout
    *_, verdict, step = lines = text.splitlines()
    assert len(lines) <= SCREEN
    assert [text.count(f"{name} does not exist") for name in ("dispatch()", "follow()")] == [1, 1]
    ids = [line for line in lines if re.search(r"\w-[0-9a-f]{6}\]", line)]
    assert len(ids) >= 2
    assert all(re.match(r"  (error: |\d of 8 → ).* \[[\w-]+\]$", line) for line in ids)
    assert re.match("(PASSED|FAILED) 8 scenarios", verdict)
    assert not re.search(r"pass[@^]|_met|_score|\bSD\b", text)
    command = re.match("Next: `harness (.*?)`", step)[1]
    assert eight(*command.split(), "--no-open").status == 0


def test_a_lift_counts_each_mistake_without_the_skill_and_with_it(eight):
    text = eight("parcels", *LEARNER, "--lift").stdout
    assert "without → with the skill: 3 of 8 → 3 of 8" in text
    assert "\n  3 of 8 → 0 of 8: parcels.models does not exist" in text
    assert re.search(r"\n  PASS  name_0_x +100 +65\n", text)


def test_a_mock_run_names_each_place_of_a_finding(harness):
    parcels(harness, 2, mock_response=WRONG)
    lines = harness("parcels", "--mock").stdout.splitlines()
    assert re.fullmatch(r"    s0 \(scenarios/parcels/scenarios.yaml:\d+\), s1 \(line \d+\)", lines[7])
    assert [line.split()[0] for line in lines[-3:]] == ["MOCK", "FAILED", "Next:"]


def test_compare_prints_the_comparison_alone(harness):
    parcels(harness, 2)
    harness("parcels", "--mock", "--output", "json=before.json")
    parcels(harness, 2, mock_response=WRONG)
    harness("parcels", "--mock", "--output", "json=after.json")
    text = harness("compare", "before.json", "after.json").stdout
    assert re.findall(r"^[A-Z]{3}[A-Z ]*[A-Z]\b", text, re.MULTILINE) == [
        "COMPARISON",
        "NEW ERRORS",
        "MOCK RUN",
        "FAILED",
    ]
    assert "regression parcels:s0: 100 → 65; 1 new error [" in text
    assert text.count("new error: ") == 1
    assert "FAIL " not in text


def test_a_verbose_report_shows_an_answer_that_passed(harness):
    parcels(harness, 1)
    harness("parcels", *Command(harness).flags, "--workspace", "my runs")
    assert "from parcels import" not in harness("report", "--workspace", "my runs").stdout
    text = harness("report", "-v", "--workspace", "my runs").stdout
    assert re.search(r"PASS s0 .*answer:\n.*1 \| from parcels import", text, re.DOTALL)
    assert " --workspace 'my runs'`" in text


def test_help_groups_the_commands_by_job(harness):
    groups = re.findall(r"^(\S.*):\n((?:  \w.*\n)+)", harness("--help").stdout, re.MULTILINE)
    jobs = {command: job for job, lines in groups for command in re.findall(r"^  (\w+)", lines, re.MULTILINE)}
    assert (jobs["init"], jobs["lint"], jobs["view"]) == ("Write tests", "Write tests", "Read the results")


@pytest.mark.parametrize("line", ["lnit", "lnit shop", "lnit --no-such-flag", "lnit --mock"])
def test_a_misspelt_command_gets_a_suggestion(shop, line):
    ran = shop(*line.split())
    assert (ran.status, ran.stderr.endswith("Did you mean `harness lint`?\n")) == (2, True)


def test_a_misspelt_command_gets_it_where_there_is_no_suite_yet(harness):
    assert harness("inti", "shop").stderr.endswith("Did you mean `harness init`?\n")


def test_a_skill_that_is_named_like_a_command_still_runs(harness):
    harness.skill("lints", [{"name": "a", "prompt": "Add.", "mock_response": "total = price + tax\n"}])
    assert harness("lints", "--mock").status == 0
    assert "`lints`" in harness("lintz", "--mock").stderr


def test_the_gains_that_improve_prints_add_up():
    iterations = (
        Iteration(iteration=0, status="baseline", score=0),
        Iteration(iteration=1, status="kept", score=100 / 3, change=50),
        Iteration(iteration=2, status="discarded", score=20, change=20 - 100 / 3),
        Iteration(iteration=3, status="kept", score=200 / 3, change=100 / 3),
    )
    gain = Interval(estimate=100 / 6, low=5, high=30)
    check = HeldOutCheck(
        before=200 / 3, after=250 / 3, gain=gain, gain_on_new_scenarios=gain, scenarios=3, better=3, worse=0, broad=True
    )
    found = Improvement(
        mode="command", skill_name="a", file="a", verdict="gain", reason="", iterations=iterations, check=check
    )
    text = improvement.render(found, verbose=False)
    assert re.findall(r"score ([\d.]+) \(([-+\d.]+)", text) == [("33.3", "+33.3"), ("20", "-13.3"), ("66.7", "+33.4")]
    assert "66.7 → 83.3\n  Gain on these scenarios: +16.6 " in text


def test_a_partly_scored_scenario_has_passed_in_no_table(harness):
    parcels(harness, 1)
    harness.write(".github/skills/parcels/AGENTS.md", "Send parcels.")
    once = f"mkdir $HARNESS_MODEL.$(grep -c 'Send parcels') && ({Command(harness).line})"
    text = harness("parcels", "--driver-cmd", once, "--repeats=2", "--model=a", "--model=b", "--surface=both").stdout
    assert "MODELS" in text
    assert "SURFACES" in text
    assert set(re.findall(r"(\d)/\d", text)) == {"0"}
