"""`harness grade` and `harness rerun`."""

import json

from tests.support.judging import marks
from tests.support.samples import CRITERIA, RIGHT
from tests.support.stored_runs import WORSE, WRONG, Command, parcels, timeless

CRITERIA_FILE = "scenarios/parcels/acceptance-criteria.md"


def test_stored_answers_are_judged_by_todays_criteria(harness):
    parcels(harness, 2)
    command = Command(harness, WRONG)
    first = harness.json("parcels", *command.flags, "--repeats", 2, "--lift")
    again = harness.json("grade")
    assert timeless(again, "usage") == timeless(first, "usage")
    assert (first["usage"]["requests"], again["usage"]["requests"]) == (8, 0)
    assert " · 0 requests · " in harness("grade").stdout
    harness.write(CRITERIA_FILE, CRITERIA.partition("## Creating")[0])
    graded = harness("grade", first["run_id"], "--output", "json")
    assert (first["avg_score"], graded.json["avg_score"], graded.status, command.new_calls()) == (65, 100, 0, 8)
    assert harness.json("report", first["run_id"]) == first


def test_an_answer_is_not_judged_against_another_prompt(harness):
    parcels(harness, 2)
    harness("parcels", *Command(harness).flags)
    prompts = {"s0": "Send box 0.", "s1": "Track a box.", "new": "Send more."}
    harness.skill("parcels", [{"name": name, "prompt": prompt} for name, prompt in prompts.items()], body="Edited.")
    ran = harness("grade", "--output", "json")
    kept, changed = ran.json["results"]
    assert kept["notes"] == ["This answer was stored before the skill, the settings or the feedback changed."]
    assert changed["error"] == "the prompt has changed since its answer was stored; `harness rerun` asks it again"
    assert (ran.status, kept["score"], ran.stderr.endswith("are left out: 1\n")) == (3, 100, True)


def test_a_ralph_run_is_graded_on_the_rounds_that_it_has(harness):
    parcels(harness, 1)
    harness.write("first", WORSE)
    harness.write("second", RIGHT)
    line = "if grep -q previous.answer; then cat second; else cat first; fi"
    first = harness.json("parcels", "--ralph", "--driver-cmd", line)
    assert timeless(harness.json("grade"), "usage") == timeless(first, "usage")
    parcels(harness, 1, forbidden_patterns=["box"])
    [result] = harness.json("grade")["results"]
    assert ([each["score"] for each in result["iterations"]], result["passed"]) == ([10, 80], False)
    assert result["notes"][-1] == "The stored rounds ran out before the Ralph loop would have stopped."


def test_only_verdicts_whose_request_changed_need_the_judge(harness):
    def expect(*statements):
        evals = [{"id": n, "prompt": f"Note {n}.", "expectations": [text]} for n, text in enumerate(statements)]
        harness.write(".github/skills/notes/evals/evals.json", json.dumps({"skill_name": "notes", "evals": evals}))

    harness.skill("notes")
    expect("It is short.", "It is kind.")
    command, judge = Command(harness, "A note."), Command(harness, json.dumps(marks(True)), "judge")
    run = harness.json("notes", *command.flags, "--critic-cmd", judge.line)["run_id"]
    expect("It is short.", "It rhymes.")
    judge.says(json.dumps(marks(False)))
    assert [result["score"] for result in harness.json("grade", run)["results"]] == [100, None]
    assert (command.new_calls(), judge.new_calls()) == (2, 2)
    assert [r["score"] for r in harness.json("grade", run, "--critic-cmd", judge.line)["results"]] == [100, 0]
    assert (command.new_calls(), judge.new_calls()) == (0, 1)


def test_rerun_takes_the_stored_settings_but_never_the_command(harness):
    parcels(harness, 3)
    command = Command(harness, WRONG)
    first = harness.json("parcels", *command.flags, "--repeats", 2, "--model", "small")
    refused = harness("rerun", "parcels:s1")
    assert (refused.status, command.new_calls()) == (2, 6)
    assert f"run {first['run_id']} used --driver-cmd, which is never taken from the store" in refused.stderr
    command.says(RIGHT)
    again = harness.json("rerun", "parcels:s1", *command.flags)
    assert [(result["scenario"], result["score"]) for result in again["results"]] == [("s1", 100)]
    assert (again["model"], command.new_calls()) == ("small", 2)
    assert harness("rerun", "parcels").stderr == "harness: error: `parcels` is not SKILL:SCENARIO\n"
