import json

from tests.support.stored_runs import Command, parcels


def test_the_count_is_what_the_run_then_asks(harness):
    parcels(harness, 3)
    command = Command(harness)
    flags = ("parcels", "--lift", "--repeats", 2, "--driver-cmd", f"cat >> prompts; {command.line}", "-j", 1)
    counted = harness.json(*flags, "--dry-run")
    assert (command.new_calls(), (harness.root / ".harness").exists()) == (0, False)
    harness(*flags)
    assert counted["requests"] == counted["max_requests"] == command.new_calls() == 12
    assert abs(counted["prompt_tokens"] - len((harness.root / "prompts").read_text()) / 4) <= 12


def test_judges_and_ralph_give_a_range_and_no_credentials_are_needed(harness):
    harness.skill("notes")
    evals = [{"id": 1, "prompt": "Write a note.", "expectations": ["It is short."]}]
    harness.write(".github/skills/notes/evals/evals.json", json.dumps({"skill_name": "notes", "evals": evals}))
    ran = harness("notes", "--dry-run", "--ralph", "--judge-model", "judge")
    assert (ran.status, ran.stderr) == (0, "")
    assert ran.stdout.startswith("1 scenario in 1 suite: 2 to 15 requests (at least 1 to the judge), about ")
    assert harness("notes", "--dry-run").stdout.splitlines()[:2] == [
        "1 scenario cannot run: this case needs a judge: pass --judge-model or --critic-cmd",
        "1 scenario in 1 suite: 0 requests, about 0 prompt tokens",
    ]
