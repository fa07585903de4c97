"""Real runs: nothing paid for is lost, and nothing stale is used."""

import json
import signal
import threading

import pytest

from tests.support.judging import JUDGE, marks, with_judge
from tests.support.samples import RIGHT
from tests.support.scripted_model import Reply
from tests.support.stored_runs import WRONG, Command, box, parcels, timeless


def answer(asked):
    return WRONG if box(asked.prompt) % 2 else RIGHT


def start_and_wait_half_way(harness, model, answered, *flags):
    """Every later request hangs. Once all four workers wait on one, the earlier answers are stored."""
    stuck = threading.Semaphore(0)

    def script(asked):
        if asked.number <= answered:
            return answer(asked)
        stuck.release()
        return Reply(hang=True)

    model.script = script
    process = harness.start(*flags, "--jobs", 4)
    if not all(stuck.acquire(timeout=60) for _ in range(4)):
        process.kill()
        pytest.fail(process.communicate()[1])
    model.script = answer
    return process


def test_killed_half_way_and_resumed_gives_the_uninterrupted_report(harness, model):
    parcels(harness, 4)
    flags = ("parcels", *model.flags, "--repeats", 3)
    with start_and_wait_half_way(harness, model, 6, *flags) as process:
        process.kill()
    assert [run["state"] for run in harness.json("runs")["runs"]] == ["unfinished"]
    assert harness.json("runs", "prune", "--keep", 0) == {"removed": []}
    partial = harness("report", "--output", "json")
    assert (partial.status, partial.json["usage"]["requests"], partial.json["errored"]) == (3, 6, 0)

    model.requests.clear()
    resumed = harness.json(*flags, "--resume")
    assert len(model.requests) == 6
    assert timeless(resumed) == timeless(harness.json(*flags, "--jobs", 1))
    assert len(model.requests) == 6 + 12


def test_ctrl_c_keeps_the_answers_and_says_how_to_go_on(harness, model):
    parcels(harness, 8)
    with start_and_wait_half_way(harness, model, 2, "parcels", *model.flags) as process:
        process.send_signal(signal.SIGINT)
        stdout, stderr = process.communicate(timeout=60)
    [run] = harness.json("runs")["runs"]
    assert (process.returncode, stdout, run["state"]) == (130, "", "interrupted")
    assert f"the answers so far are stored as run {run['id']}; add --resume to continue\n" in stderr
    assert harness.json("report")["total_scenarios"] == 2


def test_only_errors_are_asked_again_and_none_is_scored(harness, model):
    parcels(harness, 6)
    faults = [Reply(), Reply(finish_reason="content_filter"), Reply("x = ", finish_reason="length"), Reply(status=400)]
    model.script = lambda asked: (faults + [RIGHT] * 2)[box(asked.prompt)]
    first = harness("parcels", *model.flags, "--output", "json")
    assert (first.status, first.json["errored"], first.json["avg_score"]) == (3, 4, 100)
    model.requests.clear()
    model.script = lambda asked: RIGHT
    assert harness("parcels", *model.flags, "--resume", "--timeout", 600).status == 0
    assert sorted(box(asked.prompt) for asked in model.requests) == [0, 1, 2, 3]


def test_a_spent_budget_is_said_once_and_stored_answers_cost_none_of_it(harness):
    parcels(harness, 5)
    command = Command(harness)
    harness("parcels", *command.flags)
    flags = ("parcels", *command.flags, "--max-requests", 2)
    command.new_calls()
    ran = harness(*flags)
    reason = "--max-requests 2 was reached; continue with --resume"
    assert (ran.status, ran.stderr, ran.stdout.count(reason)) == (3, f"harness: stopped: {reason}\n", 1)
    # The complete run before it is other work, and lends nothing.
    assert [harness(*flags, "--resume").status for _ in range(2)] == [3, 0]
    assert command.new_calls() == 5


def test_forgetting_resume_once_loses_nothing(harness):
    parcels(harness, 3)
    command = Command(harness)
    for flags in (("--max-requests", 2), ("--max-requests", 0), ("--resume",)):
        harness("parcels", *command.flags, *flags)
    assert command.new_calls() == 3


def test_nothing_stale_is_reused(harness):
    parcels(harness, 1)
    command = Command(harness)

    def asked(*flags):
        assert harness("parcels", *command.flags, "--resume", *flags).status == 0
        return command.new_calls()

    assert [asked(), asked(), asked("--repeats", 5)] == [1, 0, 4]
    changes = [("--model", "m"), ("--temperature", 1), ("--max-tokens", 9), ("--driver-cmd", f"{command.line} ")]
    assert [asked(*flags) for flags in changes] == [1, 1, 1, 1]
    harness.write(".github/skills/parcels/references/more.md", "More.")
    assert asked() == 1
    parcels(harness, 1, prompt="Send another.")
    assert asked() == 1
    parcels(harness, 1, prompt="Send another.", expected_patterns=["Courier"])
    assert asked() == 0


def test_a_garbled_verdict_is_asked_again_but_not_its_answer(harness):
    harness.skill("notes")
    evals = [{"id": 1, "prompt": "Write a note.", "expectations": ["It is short."]}]
    harness.write(".github/skills/notes/evals/evals.json", json.dumps({"skill_name": "notes", "evals": evals}))
    command, judge = Command(harness, "A note."), Command(harness, "Hmm.", "judge")
    flags = ("notes", *command.flags, "--critic-cmd", judge.line, "--resume")
    assert (harness(*flags).status, command.new_calls(), judge.new_calls()) == (3, 1, 2)
    judge.says(json.dumps(marks(True)))
    assert (harness(*flags).status, command.new_calls(), judge.new_calls()) == (0, 0, 1)
    assert (harness(*flags).status, command.new_calls(), judge.new_calls()) == (0, 0, 0)


def test_a_command_answers_while_the_endpoint_judges_and_no_key_is_kept(harness, model):
    key, in_command = "sk-test-0123456789abcdef", "spelt-out-0123456789"
    harness.skill("notes")
    evals = [{"id": n, "prompt": f"Note {n} on {key}.", "expectations": ["It is short."]} for n in range(2)]
    harness.write(".github/skills/notes/evals/evals.json", json.dumps({"skill_name": "notes", "evals": evals}))
    verdict = with_judge(None, lambda asked: {"expectations": [{"passed": True, "evidence": key}]})
    model.script = lambda asked: Reply(f"bad key {key}", status=400) if "Note 1" in asked.text else verdict(asked)
    command = ("--driver-cmd", f"echo $OPENAI_API_KEY # {in_command}")
    ran = harness("notes", *command, "--base-url", model.url, *JUDGE, "--output", "json", OPENAI_API_KEY=key)
    assert (ran.json["mode"], ran.json["passed"], ran.json["errored"]) == ("command", 1, 1)
    assert {asked.headers["authorization"] for asked in model.requests} == {f"Bearer {key}"}
    stored = b"".join(file.read_bytes() for file in (harness.root / ".harness").iterdir()).decode("latin-1")
    assert "[redacted]" in stored
    assert [secret for secret in (key, in_command, model.origin) if secret in stored] == []
    assert key not in ran.stdout + ran.stderr


def test_mocks_are_never_stored_and_load_neither_the_store_nor_mpmath(harness):
    parcels(harness, 1)
    ran = harness("parcels", "--mock", "--repeats", 2, "--resume", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert (ran.status, "harness.run.totals" in imported) == (0, True)
    assert imported & {"sqlite3", "mpmath", "harness.config"} == set()
    fallen_back = harness("parcels", "--output", "json")
    assert (fallen_back.status, fallen_back.json["mode"], fallen_back.json["run_id"]) == (3, "mock", None)
    assert not (harness.root / ".harness").exists()


def test_a_judge_out_of_reach_is_no_reason_to_fall_back_to_mocks(harness):
    parcels(harness, 1)
    ran = harness("parcels", *Command(harness).flags, *JUDGE, "--provider", "anthropic")
    assert (ran.status, ran.stdout) == (2, "")
