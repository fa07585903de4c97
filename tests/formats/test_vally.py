import json
import sys

import pytest

from tests.support.judging import JUDGE, fenced, messages, says, verdicts, with_judge
from tests.support.scripted_model import Reply, calls, in_turns, invokes

SPEC = "scenarios/tea/vally/eval.yaml"
SCENARIO = {"name": "brew", "prompt": "Brew.", "expected_patterns": ["boil"], "mock_response": "```python\nboil()\n```"}
CRITERIA = """
    ## Imports

    ### ✅ The public module
    ```python
    from pot import Pot
    ```

    ### ❌ Wrong module
    ```python
    from pot.internal import Pot
    ```
"""


def grader(kind, **config):
    return {"type": kind, "config": config}


def stimulus(name, *graders, **keys):
    return {"name": name, "graders": graders} | ({} if "turns" in keys else {"prompt": "Brew."}) | keys


def tea(harness, *stimuli, **top):
    harness.skill("tea", [SCENARIO], CRITERIA)
    harness.write(SPEC, json.dumps({"stimuli": stimuli, **top}, indent=1))


def writes(content, path="brew.py"):
    return calls("write_file", path=path, content=content)


SAYS_BOIL = grader("output-contains", substring="BOIL")
SAYS_STEEP = grader("output-matches", pattern="(?i)steep")


def test_the_corpus_loads(harness, corpus):
    suites = harness.json("list", "--root", corpus / "microsoft-skills-vally")["skills"]
    specs = [suite for suite in suites if suite["format"] == "vally"]
    errors = [case["unsupported"] for suite in specs for case in suite["cases"] if case["unsupported"]]
    assert (len(specs), all(suite["has_skill"] for suite in specs)) == (9, True)
    assert [error for error in errors if "was not found" not in error and "rust-cargo" not in error] == []


def test_specs_run_only_when_asked_for(harness):
    tea(harness, stimulus("a", SAYS_BOIL))
    assert [suite["format"] for suite in harness.json("list")["skills"]] == ["scenarios", "vally"]
    for names in (["tea"], ["scenarios/tea"], [".github/skills/tea"]):
        report = harness.json(*names, "--mock")
        assert (report["format"], [each["file"] for each in report["skipped"]]) == ("scenarios", [SPEC])
    assert [skill["format"] for skill in harness.json("--all", "--mock")["skills"]] == ["scenarios"]
    for names in ([SPEC], ["scenarios/tea/vally"], ["tea", "--vally"]):
        assert verdicts(harness.json(*names, "--driver-cmd", says("Boil it."))) == {"a": (True, 100)}


@pytest.mark.parametrize(
    ("scoring", "scores", "status"),
    [
        ({}, {"all": (True, 91.7), "some": (False, 58.3)}, 1),
        ({"threshold": 0.75, "weights": {}}, {"all": (True, 91.7), "some": (False, 58.3)}, 0),
        ({"threshold": 0.76}, {"all": (True, 91.7), "some": (False, 58.3)}, 1),
        (
            {"threshold": 0.5, "weights": {"output-contains": 3, "prompt": 1}},
            {"all": (True, 93.8), "some": (True, 56.2)},
            0,
        ),
    ],
)
def test_scores_follow_weights_by_type_and_the_threshold(harness, scoring, scores, status):
    judged = {"type": "prompt", "prompt": "Is it hot?", "weight": 9}
    missing = grader("output-contains", substring="Boil", case_sensitive=True)
    tea(
        harness,
        stimulus("all", SAYS_BOIL, SAYS_STEEP, judged),
        stimulus("some", SAYS_BOIL, missing, judged),
        scoring=scoring,
    )
    ran = harness(SPEC, "--driver-cmd", says("boil, STEEP"), "--critic-cmd", says({"score": 4}), "--output", "json")
    assert (verdicts(ran.json), ran.status) == (scores, status)


def test_an_agent_is_graded_on_its_files_calls_and_skills(harness, model):
    holding = [
        grader("file-exists", path="**/*.py"),
        grader("file-matches", path="*.py", pattern="^from pot"),
        grader("file-contains", path="menu/tea.txt", value="oolong"),
        grader("file-not-matches", path="none/*", pattern="a"),
        grader("tool-calls", sequence=["^view$", {"name": "^create$", "path": r"\.py$"}], disallowed=["^edit$"]),
        grader("skill-invocation", required=["tea"], disallowed=["jam"]),
        grader("completed"),
        grader("prompt", prompt="Is it hot?", scoring="binary"),
    ]
    failing = [
        grader("file-not-exists", path="brew.py"),
        grader("file-contains", path="brew.py", value="POT"),
        grader("tool-calls", required=[{"name": "view", "min_count": 2}]),
        grader("tool-calls", parallel=["view", "create"]),
        grader("skill-invocation", required=["jam"]),
        grader("tool-call-count", max=2),
    ]
    environment = {"skills": ["../../../.github/skills/tea"], "files": [{"src": "workspace", "dest": "menu"}]}
    tea(harness, stimulus("holds", *holding, rubric=["Boils"]), stimulus("fails", *failing), environment=environment)
    harness.skill("jam")
    harness.write("scenarios/tea/vally/workspace/tea.txt", "oolong")
    agent = in_turns(
        invokes("tea"), calls("read_file", path="menu/tea.txt"), writes("from pot import Pot\nPot()\n"), "Done."
    )
    model.script = with_judge(agent, lambda asked: {"score": int("Pot()" in fenced(asked.user, "files"))})
    holds, fails = harness.json(SPEC, *model.flags, *JUDGE)["results"]
    assert (messages(holds), holds["score"]) == ([], 100)
    assert [outcome["score"] for outcome in fails["outcomes"] if outcome["weight"]] == [0, 0, 0, 0, 0, 0.5]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (in_turns(invokes("tea"), writes("from pot.internal import Pot\nPot()\n"), "Boil."), "pot.internal"),
        (in_turns(invokes("tea"), writes("def (:\n"), "Boil."), "brew.py"),
        (in_turns("Boil."), "`tea` was not invoked"),
    ],
)
def test_criteria_and_constraints_fail_the_suite_and_leave_the_score(harness, model, script, message):
    tea(harness, stimulus("a", SAYS_BOIL, constraints={"expect_skills": ["tea"]}), scoring={"threshold": 0.5})
    model.script = script
    ran = harness(SPEC, *model.flags, "--output", "json")
    assert (ran.status, verdicts(ran.json)) == (1, {"a": (False, 100)})
    (result,) = ran.json["results"]
    assert message in "\n".join(messages(result))
    assert len(set(messages(result))) == len(messages(result))
    assert not all(outcome["passed"] for outcome in result["outcomes"])


def test_turns_are_one_conversation(harness, model):
    graders = [SAYS_BOIL | {"turn": 0}, SAYS_STEEP | {"turn": 1}, SAYS_STEEP, SAYS_BOIL]
    tea(harness, stimulus("a", *graders, turns=["Brew.", "And then?"]), defaults={"runs": 2})
    model.script = in_turns(writes("hot", "a.txt"), "Boil.", "Steep.")
    (result,) = harness.json(SPEC, *model.flags)["results"]
    assert [outcome["passed"] for outcome in result["outcomes"]] == [True, True, True, False]
    assert (len(result["repeats"]), model.requests[-1].user) == (2, "And then?")


@pytest.mark.parametrize(("flags", "requests"), [([], 3), (["--repeats", "1"], 1), (["--repeats", "2"], 2)])
def test_repeats_win_over_runs(harness, flags, requests):
    tea(harness, stimulus("a", SAYS_BOIL), defaults={"runs": 3})
    assert harness.json(SPEC, "--dry-run", *flags)["requests"] == requests


def test_commands_run_in_the_project_only_with_allow_shell(harness, model):
    printed = """if True:
        import json, os
        found = 'a.txt' in os.listdir(os.environ['EVALUATE_WORKSPACE'])
        print(json.dumps({'passed': found, 'score': 0.5}))"""
    graders = [
        grader("run-command", command="cat made.txt a.txt", stdout_contains="green", stdout_matches="hot$"),
        grader("run-command", command="test", args=["-f", "none"], expected_exit_code=1),
        grader("run-command", command="echo cold; false"),
        grader("program", program=sys.executable, args=["-c", printed]),
    ]
    environment = {"commands": ["echo $KIND > made.txt"], "env": {"KIND": "green"}}
    absent = stimulus("absent", grader("program", program="no-such-program"))
    tea(harness, stimulus("a", *graders), absent, environment=environment)
    refused = harness(SPEC, *model.flags, "--output", "json")
    assert (refused.status, model.requests) == (3, [])
    assert "pass --allow-shell" in refused.json["results"][0]["error"]

    model.script = in_turns(writes("hot", "a.txt"), Reply("Done."))
    for command in ([SPEC, *model.flags, "--allow-shell"], ["grade"]):
        ran, lost = harness.json(*command)["results"]
        assert (ran["score"], messages(ran)) == (62.5, ["not met: echo cold; false (exit status 1: cold)"])
        assert "could not be started" in lost["error"]


@pytest.mark.parametrize(
    ("given", "error"),
    [
        (stimulus("a"), "nothing to check"),
        (stimulus("a", grader("own-plugin")), "the grader type `own-plugin` is not supported"),
        (stimulus("a", grader("output-matches", pattern="(")), "is not a valid regex"),
        (stimulus("a", grader("output-contains", substrng="a")), "unknown field `substrng`"),
        (stimulus("a", grader("tool-calls", disallowed=["^web_fetch$"])), "which the agent does not have"),
        (stimulus("a", grader("tool-calls", disallowed=["^bash$"])), "pass --allow-shell"),
        (stimulus("a", grader("skill-invocation", disallowed=["jam"])), "`jam`, which is not in the repository"),
        (stimulus("a", grader("file-not-exists", path="a")), "needs the Copilot SDK"),
        (stimulus("a", SAYS_BOIL, constraints={"max_duration": 5}), "not a duration with a unit"),
        (stimulus("a", SAYS_BOIL, environment={"mcpServers": {"a": {}}}), "`mcpServers`"),
        (stimulus("a", SAYS_BOIL, environment="shared"), "the environment `shared` is not among"),
        (stimulus("a", SAYS_BOIL, environment={"files": [{"src": "../scenarios.yaml"}]}), "must not reach a model"),
        (stimulus("a", SAYS_BOIL, environment={"files": [{"src": "../../../a", "dest": "../a"}]}), "must stay inside"),
    ],
)
def test_what_cannot_be_carried_out_is_an_error(harness, given, error):
    tea(harness, given)
    harness.write("a", "text")
    ran = harness(SPEC, "--driver-cmd", says("Boil."), "--output", "json")
    assert (ran.status, error in ran.json["results"][0]["error"]) == (3, True)
