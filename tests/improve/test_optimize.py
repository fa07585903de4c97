import json
import re

import pytest

from tests.support.scripted_model import invokes

SKILL = "---\nname: maps\ndescription: >-\n  Helps with\n  geography.\nlicense:  MIT\n---\n# Maps\n"
BETTER = "Use for atlases: drawing and styling them."
REVISED = SKILL.replace("Helps with\n  geography.", BETTER)
QUERIES = [{"query": f"Draw an atlas, q_{n}_x", "should_trigger": True} for n in range(5)]
QUERIES += [{"query": f"Bake a cake, q_{n}_x", "should_trigger": False} for n in range(5, 10)]
QUICK = ("--runs-per-query", 1, "--check-repeats", 3)
DECIDE = 'f=$HARNESS_PROMPT_FILE; grep -q atlases "$f" && grep -q Draw "$f" && echo TRIGGER: yes || echo TRIGGER: no'
COMMANDS = ("--driver-cmd", DECIDE, "--proposer-cmd", f"echo '{BETTER}'")


@pytest.fixture
def skill(harness):
    return harness.write("skills/maps/SKILL.md", SKILL)


def write_evals(harness, queries):
    evals = [
        {"id": f"e{n}", "prompt": q["query"], "should_trigger": q["should_trigger"]} for n, q in enumerate(queries)
    ]
    harness.write("skills/maps/evals/evals.json", json.dumps({"skill_name": "maps", "evals": evals}))


def test_a_better_description_is_found_by_watching_the_agent(harness, skill, model):
    def script(asked):
        if asked.model == "writer":
            return f"<new_description>{BETTER}</new_description>"
        is_wanted = "atlases" in json.dumps(asked.body) and "Draw" in asked.prompt
        return invokes("maps") if is_wanted and asked.turn == 1 else "Done."

    model.script = script
    harness.write("skills/maps/evals/trigger-evals.json", json.dumps(QUERIES))
    write_evals(harness, [{"query": "Unused", "should_trigger": True}])
    found = harness.json("optimize", "maps", *model.flags, *QUICK, "--proposer-model", "writer", "--write")

    assert (found["verdict"], found["check"]["before"], found["check"]["after"]) == ("gain", 50, 100)
    assert [each["status"] for each in found["iterations"]] == ["baseline", "kept"]
    assert sorted(name.split()[0] for name in found["held_out"]) == ["Bake", "Bake", "Draw", "Draw"]
    assert skill.read_text() == REVISED
    [proposal] = [asked.text for asked in model.requests if asked.model == "writer"]
    assert re.findall(r"Draw an atlas, q_\d_x", proposal) == [name for name in found["train"] if "Draw" in name]
    assert not any(name in proposal for name in found["held_out"])


def test_it_falls_back_to_evals_and_holdout_0_writes_unchecked(harness, skill):
    write_evals(harness, QUERIES[4:6])
    assert harness.json("optimize", "maps", *COMMANDS)["verdict"] == "too_few_scenarios"
    found = harness.json("optimize", "maps", *COMMANDS, "--holdout", 0, "--write")
    assert (found["verdict"], found["held_out"], found["check"]) == ("unchecked", [], None)
    assert skill.read_text() == REVISED


def test_it_stops_at_once_where_training_has_no_failure_and_the_seed_sets_the_split(harness, skill):
    skill.write_text(REVISED)
    harness.write("my queries.json", json.dumps(QUERIES))
    flags = ("optimize", "maps", *COMMANDS, *QUICK, "--eval-set", "my queries.json", "--seed")
    first, again, other = (harness.json(*flags, seed) for seed in (1, 1, 2))
    assert first["held_out"] == again["held_out"] != other["held_out"]
    assert len(first["iterations"]) == 1
    assert first["reason"] == "no training scenario loses points, so there is nothing to learn from"


def test_a_description_past_the_limit_is_rejected(harness, skill):
    write_evals(harness, QUERIES)
    flags = ("--driver-cmd", DECIDE, "--proposer-cmd", f"echo {'x' * 1025}", "--max-iterations", 1, *QUICK)
    reason = harness.json("optimize", "maps", *flags)["iterations"][1]["reason"]
    assert reason == "it breaks the front matter: `description` has 1025 characters; the most is 1024"


def test_tasks_that_say_whether_to_trigger_serve_as_queries(harness, skill):
    evals = [{"prompt": q["query"], "should_trigger": q["should_trigger"], "assertions": ["Helps"]} for q in QUERIES]
    harness.write("skills/maps/evals/evals.json", json.dumps(evals))
    harness("optimize", "maps", *COMMANDS, *QUICK, "--write")
    assert skill.read_text() == REVISED
