import json
import re

import pytest

from tests.support.git import commit
from tests.support.promptfoo import write_config
from tests.support.samples import CRITERIA, RIGHT, scenario

WRONG = RIGHT.replace(".send(", ".follow(")

# Prints the file that the task names, and fails where there is none.
MODEL = 'cat "$ANSWERS/$(grep -o "answer-[a-z]*" "$HARNESS_PROMPT_FILE")"'
EARLIER = {"score": 10, "passed": 0, "total": 1, "status": "failing", "lastCommit": "abc1234", "owner": "Zoë"}


@pytest.fixture
def repo(harness, tmp_path):
    (tmp_path / "answer-right").write_text(RIGHT)
    (tmp_path / "answer-wrong").write_text(WRONG)
    harness.env["ANSWERS"] = str(tmp_path)
    for name, answers in {"ship": ("right", "wrong"), "track": ("right",), "lose": ("right", "absent")}.items():
        harness.skill(name, [scenario(name=each, prompt=f"Send answer-{each}.") for each in answers], CRITERIA)
    (harness.root / "skills/post").mkdir(parents=True)
    (harness.root / ".github/skills/ship").rename(harness.root / "skills/post/ship")
    return harness


def scores(harness):
    return json.loads((harness.root / "eval-scores.json").read_text(encoding="utf-8"))


def test_scores_are_written_and_all_else_is_kept(repo):
    repo.write("eval-scores.json", json.dumps({"team": "x", "skills": {"post/ship": EARLIER, "track": EARLIER}}))
    head = commit(repo.root)
    assert repo("ship", "--driver-cmd", MODEL, "--write-scores").status == 1
    written = scores(repo)
    now = written["updatedAt"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", now)
    per_test = [
        {"description": "right", "pass": True, "score": 1},
        {"description": "wrong", "pass": False, "score": 0.65},
    ]
    ship = {"score": 83, "passed": 1, "total": 2, "lastCommit": head, "lastRun": now, "perTest": per_test}
    skills = {"post/ship": EARLIER | ship, "track": EARLIER}
    assert written == {"schemaVersion": 1, "updatedAt": now, "team": "x", "skills": skills}


def test_a_skill_with_an_errored_scenario_keeps_its_earlier_score(repo):
    repo.write("eval-scores.json", json.dumps({"skills": {"lose": EARLIER}}))
    ran = repo("lose", "track", "--driver-cmd", MODEL, "--write-scores")
    assert ran.status == 3
    assert "no score was recorded for `lose`: not all of its scenarios got a verdict" in ran.stderr
    skills = scores(repo)["skills"]
    assert (skills["lose"], skills["track"]["status"], skills["track"]["lastCommit"]) == (EARLIER, "passing", None)


def test_publishing_scores_and_badges_leaves_nothing_changed(repo):
    commit(repo.root)
    repo("ship", "track", "--driver-cmd", MODEL, "--write-scores")
    assert repo.json("badges")["updated"] == ["skills/post/ship/README.md", ".github/skills/track/README.md"]
    commit(repo.root)
    assert [suite["skill_name"] for suite in repo.json("changed")["skills"]] == ["lose"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mock", "a mock score is not a model's"),
        ("--model a --model b", "a skill has one score"),
        ("--filter right", "a score covers every scenario"),
        ("--only right", "a score covers every scenario"),
        ("--shard 1/2", "a score covers every scenario"),
        ("--ralph", "a score is of first answers"),
        ("--surface both", "a score is of SKILL.md"),
    ],
)
def test_other_runs_are_refused_before_any_request(repo, tmp_path, flags, cause):
    ran = repo("ship", "--write-scores", "--driver-cmd", 'touch "$ANSWERS/asked"', *flags.split())
    assert ran.status == 2
    assert ran.stderr.startswith(f"harness: error: --write-scores: {cause}")
    assert not (tmp_path / "asked").exists()
    assert not (repo.root / "eval-scores.json").exists()


def test_a_skills_score_covers_all_of_its_suites(repo):
    repo.write("tests/scenarios/track/scenarios.yaml", (repo.root / "scenarios/ship/scenarios.yaml").read_text())
    ran = repo("scenarios/track", "--write-scores", "--driver-cmd", MODEL)
    assert (
        ran.stderr == "harness: error: --write-scores: the score of `track` covers all of its suites; name the skill\n"
    )
    commit(repo.root)
    repo.write("scenarios/track/scenarios.yaml", (repo.root / "scenarios/track/scenarios.yaml").read_text() + "\n")
    repo("--changed", "--write-scores", "--driver-cmd", MODEL)
    assert {key: (entry["passed"], entry["total"]) for key, entry in scores(repo)["skills"].items()} == {
        "track": (2, 3)
    }


def test_mocks_that_stand_in_for_a_model_are_not_published(repo):
    ran = repo("track", "--write-scores", COPILOT_CLI_PATH="")
    assert ran.status == 3
    assert "eval-scores.json was left as it is: mock answers stood in for the model" in ran.stderr
    assert not (repo.root / "eval-scores.json").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{\n<<<<<<< HEAD", "2: is not valid JSON"),
        ('{"schemaVersion": 2}', "1: schemaVersion is 2, and only 1 is known"),
        ('{"skills": {\n"track": {"score": "high"}}}', "2: is not a file of scores: Expected `float | null`"),
    ],
)
def test_a_damaged_file_is_refused_and_never_overwritten(repo, text, cause):
    file = repo.write("eval-scores.json", text)
    ran = repo("track", "--write-scores", "--driver-cmd", MODEL)
    assert (ran.status, ran.stdout, file.read_text()) == (2, "", text)
    assert f"eval-scores.json:{cause}" in ran.stderr


def test_an_answer_that_the_suite_supplies_is_not_a_models_score(repo):
    canned = {"vars": {"out": "hello"}, "assert": [{"type": "contains", "value": "goodbye"}]}
    write_config(repo, [canned], "evals/track/promptfooconfig.yaml")
    write_config(repo, [canned], "evals/canned/promptfooconfig.yaml")
    ran = repo("track", "canned", "--driver-cmd", MODEL, "--write-scores")
    assert "no score was recorded for `canned`: its suites supply every answer themselves" in ran.stderr
    (entry,) = scores(repo)["skills"].values()
    assert (entry["score"], entry["total"], entry["status"]) == (100, 1, "passing")
