"""Every file that looks like a suite is run, or named with the reason."""

import json

import pytest

from tests.support.judging import says

SCENARIO = {"name": "brew", "prompt": "Brew.", "expected_patterns": ["boil"], "mock_response": "```python\nboil()\n```"}
SCENARIOS = json.dumps({"scenarios": [SCENARIO]})
EVALS = {"evals": [{"prompt": "Brew.", "assertions": [{"type": "contains", "value": "boil"}]}]}


@pytest.fixture
def kitchen(harness):
    harness.skill("tea", [SCENARIO])
    harness.skill("jam")
    return harness


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"evals/a/task.md": "Brew.", "evals/a/criteria.json": "{}"}, "a Tessl scenario"),
        ({"evals/a/prompt.md": "Brew.", "evals/a/graders/hot.md": ""}, "a `claude plugin eval` case"),
        ({"evals/a/case.yaml": "prompt: Brew.\nexpected_output: Tea"}, "a `claude plugin eval` case"),
        ({"evals/a/eval.yaml": "name: a\ntasks: [tasks/*.yaml]"}, "a waza suite"),
        ({"tests/a/eval.yaml": "scenarios:\n- prompt: Brew."}, "a dotnet/skills suite"),
        ({"promptfooconfig.js": "module.exports = {}"}, "a promptfoo config written as a program"),
        ({"promptfooconfig.yaml": "description: To be generated"}, "a promptfoo config with no `tests`"),
        ({"bots/evals.json": json.dumps(EVALS)}, "its skill is unclear"),
        ({"evals/tea/evals.json": "[]"}, "it holds no evals"),
        ({"evals/tea/smoke.json": '[{"prompt": "Brew."}]'}, "it holds prompts, but no `expectations`"),
        ({"evals/tea/gpu.json": '[{"prompt": "Brew.", "checks": ["Boils"]}]'}, "its checks stand under an unusual key"),
        ({"testing/tea/routing.json": json.dumps(EVALS)}, "it looks like evals"),
        ({"scenarios/tea/more.yaml": SCENARIOS}, "scenarios are found only as"),
    ],
)
def test_what_is_not_run_is_named_everywhere(kitchen, files, reason):
    for path, text in files.items():
        kitchen.write(path, text)
    path = next(iter(files))
    for command in (["list"], ["lint"], ["--all", "--mock"], ["tea", "--mock"], ["--all", "--mock", "--dry-run"]):
        (skipped,) = kitchen.json(*command)["skipped"]
        assert (skipped["file"], skipped["reason"][: len(reason)]) == (path, reason)
    ran = kitchen("--all", "--mock")
    assert (ran.status, path in ran.stdout, "; 1 file not run" in ran.stdout) == (0, True, True)


def test_reports_for_ci_name_it_too(kitchen):
    kitchen.write("evals/a/eval.yaml", "tasks: [tasks/*.yaml]")
    for output in ("junit", "sarif", "markdown"):
        ran = kitchen("--all", "--mock", "--output", output, GITHUB_ACTIONS="true")
        assert (ran.status, "evals/a/eval.yaml" in ran.stdout, "a waza suite" in ran.stdout) == (0, True, True)
        assert "::notice title=1 file not run::evals/a/eval.yaml: a waza suite" in ran.stderr


@pytest.mark.parametrize(("name", "key"), [("gpu", "checks"), ("template", "assertions")])
def test_a_file_that_is_left_out_on_a_guess_runs_by_its_path(kitchen, name, key):
    kitchen.write(f"evals/tea/{name}.json", json.dumps([{"prompt": "Brew.", key: [{"contains": "boil"}]}]))
    assert kitchen.json(f"./evals/tea/{name}.json", "--driver-cmd", says("boil"))["passed"] == 1


def test_a_skill_whose_only_suite_is_not_run_is_not_told_to_start_one(kitchen):
    kitchen.write("evals/jam/eval.yaml", "stimuli: [{prompt: Boil.}]")
    ran = kitchen("jam", "--mock")
    assert (ran.status, "pass --vally" in ran.stderr, "harness init" in ran.stderr) == (2, True, False)


def test_a_path_that_cannot_be_run_says_why(kitchen):
    kitchen.write("evals/a/eval.yaml", "tasks: [tasks/*.yaml]")
    ran = kitchen("evals/a/eval.yaml", "--mock")
    assert (ran.status, "evals/a/eval.yaml: a waza suite" in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    ("path", "text", "advice"),
    [
        ("scenarios/jam/scenario.yaml", SCENARIOS, "rename it to scenarios.yaml"),
        ("scenarios/jam/scenarios.json", SCENARIOS, "rename it to scenarios.yaml"),
        ("scenarios/jam/scenarios.yaml.txt", SCENARIOS, "rename it to scenarios.yaml"),
        ("tests/scenarios/jam/cases.yml", SCENARIOS, "rename it to scenarios.yaml"),
        ("scenarios/tea/acceptance_criteria.md", "# Rules", "save it as acceptance-criteria.md"),
        (".github/skills/tea/references/Acceptance Criteria.md", "# Rules", "save it as acceptance-criteria.md"),
    ],
)
def test_a_misnamed_file_keeps_the_run_from_passing(kitchen, path, text, advice):
    kitchen.write(path, text)
    for command in (["list"], ["lint"], ["--all", "--mock"]):
        ran = kitchen(*command, "--output", "json")
        (problem,) = ran.json["problems"]
        assert (ran.status, problem.startswith(path), advice in problem) == (2, True, True)


def test_another_skills_mistake_does_not_stop_a_run(kitchen):
    kitchen.write("scenarios/jam/scenario.yaml", SCENARIOS)
    assert kitchen("tea", "--mock").status == 0
    assert "scenarios/jam/scenario.yaml" in kitchen("jam", "--mock").stderr


@pytest.mark.parametrize(
    ("path", "text", "flags"),
    [
        ("scenarios/jam/scenario.yaml", SCENARIOS, ["--mock"]),
        ("qa/smoke.json", json.dumps(EVALS | {"skill_name": "jam"}), ["--driver-cmd", says("boil")]),
        ("bots/evals.json", json.dumps(EVALS), ["--driver-cmd", says("boil"), "--skill", "jam"]),
    ],
)
def test_a_suites_path_works_as_its_name(kitchen, path, text, flags):
    kitchen.write(path, text)
    report = kitchen.json(path, *flags)
    assert (report["skill_name"], report["suite"], report["passed"]) == ("jam", path, 1)


def test_files_side_by_side_find_their_skills(kitchen):
    kitchen.write("evals/evals.json", json.dumps(EVALS | {"skill_name": "tea"}))
    kitchen.write("evals/jam-evals.json", json.dumps(EVALS))
    kitchen.write("evals/trigger_eval.json", '[{"query": "Brew.", "should_trigger": true}]')
    found = {suite["suite"]: suite["skill_name"] for suite in kitchen.json("list")["skills"]}
    assert (
        found.items()
        >= {"evals/evals.json": "tea", "evals/jam-evals.json": "jam", "evals/trigger_eval.json": "tea"}.items()
    )
