"""Runs the script of action.yml as GitHub's runner would: in bash, with its inputs in the environment."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

import pytest
import yaml

from tests.support.command_line import PROJECT
from tests.support.git import commit, git
from tests.support.samples import CRITERIA, RIGHT, TWO_MISTAKES, scenario

ACTION = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))
SCRIPTS = {step["id"]: step for step in ACTION["runs"]["steps"] if "run" in step}
WORKFLOWS = [yaml.safe_load(file.read_text(encoding="utf-8")) for file in (PROJECT / ".github/workflows").iterdir()]
PULL_REQUEST = {"github.event.pull_request.number": "7", "github.event.pull_request.head.repo.full_name": "us/skills"}


@dataclass
class Step:
    status: int
    log: str
    summary: str
    outputs: dict[str, str]

    @property
    def report(self):
        return json.loads(Path(self.outputs["reports"], "report.json").read_text(encoding="utf-8"))


@pytest.fixture
def action(harness, tmp_path):
    def run(context=None, **inputs):
        folder = Path(mkdtemp(dir=tmp_path))
        values = {"steps.install.outputs.command": str(Path(sys.executable).with_name("harness")), **(context or {})}
        for name, declared in ACTION["inputs"].items():
            values[f"inputs.{name}"] = str(inputs.pop(name.replace("-", "_"), declared.get("default", "")))
        assert not inputs
        step = SCRIPTS["run"]
        environment = {name: values.get(value.strip("${} "), "") for name, value in step["env"].items()}
        files = {name: folder / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
        for file in files.values():
            file.touch()
        environment |= {"GITHUB_ACTIONS": "true", "GITHUB_REPOSITORY": "us/skills", "GITHUB_BASE_REF": "main"}
        environment |= {"GITHUB_WORKSPACE": harness.root, "RUNNER_TEMP": folder, **files}
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=harness.root,
            env=harness.env | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        output, summary = (file.read_text(encoding="utf-8") for file in files.values())
        return Step(done.returncode, done.stdout, summary, dict(line.split("=", 1) for line in output.splitlines()))

    harness.skill("ship", [scenario(RIGHT), scenario(RIGHT, "again")], CRITERIA)
    harness.skill("track", [scenario(RIGHT)], CRITERIA)
    return run


def test_a_pull_request_gets_an_annotation_on_the_broken_line(action, harness):
    git(harness.root, "update-ref", "refs/remotes/origin/main", commit(harness.root))
    mock = "".join(f"      {line}\n" for line in TWO_MISTAKES.splitlines())
    harness.write(
        "scenarios/track/scenarios.yaml", f"scenarios:\n  - name: a\n    prompt: b\n    mock_response: |\n{mock}"
    )
    commit(harness.root)
    step = action(PULL_REQUEST, changed="true")
    assert (step.status, step.outputs["status"]) == (1, "1")
    assert re.search(r"^::error file=scenarios/track/scenarios.yaml,line=5,", step.log, re.MULTILINE)
    assert [skill["skill_name"] for skill in step.report["skills"]] == ["track"]
    assert "FAILED" in step.summary
    assert {file.name for file in Path(step.outputs["reports"]).iterdir()} == {
        "report.json",
        "report.html",
        "junit.xml",
    }


def test_the_skills_that_a_pull_request_changes_are_linted(action, harness):
    harness.write("skills/old/SKILL.md", "No front matter, but not this pull request's fault.")
    git(harness.root, "update-ref", "refs/remotes/origin/main", commit(harness.root))
    git(harness.root, "switch", "--create", "edit")
    assert action(PULL_REQUEST).status == 0
    harness.skill("ship", body=f"```python\n{TWO_MISTAKES}```\n")
    commit(harness.root)
    step = action(PULL_REQUEST, arguments="--repeats=2\n--skill-root\nskills")
    assert (step.status, step.outputs["status"]) == (1, "1")
    assert re.search(r"^::error file=.github/skills/ship/SKILL.md,line=6,", step.log, re.MULTILINE)
    assert "skills/old" not in step.log
    assert action(PULL_REQUEST, lint="false").status == 0


def test_with_no_history_every_skill_is_linted(action, harness):
    harness.write("skills/bare/SKILL.md", "No front matter.")
    assert action(PULL_REQUEST).status == 1
    assert action(PULL_REQUEST, shard="1/2").status == 0


def test_it_runs_on_the_corpus(action, corpus):
    step = action(root=corpus / "microsoft-skills", skills="azure-ai-projects-py\n", lint="false")
    assert (step.report["total_scenarios"], step.report["mode"], step.report["errored"]) == (18, "mock", 0)
    assert step.status == int(step.report["failed"] > 0)


def test_shards_are_quiet_and_their_merge_speaks(action, tmp_path):
    for index in (1, 2):
        step = action(shard=f"{index}/2")
        assert (step.status, step.summary) == (0, "")
        shutil.copytree(step.outputs["reports"], tmp_path / f"the shards/shard-{index}")
    step = action(merge=tmp_path / "the shards", baseline=Path(action().outputs["reports"], "report.json"))
    assert (step.status, step.report["passed_scenarios"], step.report["comparison"]["fails"]) == (0, 3, False)
    assert "PASSED" in step.summary
    assert action(merge=tmp_path / "the shards/shard-1").status == 2
    assert action(merge=tmp_path / "nowhere").status == 2


@pytest.mark.parametrize("name", ["skills", "root", "base", "shard", "baseline", "arguments", "mock", "max_requests"])
def test_an_input_is_only_ever_data(action, harness, name):
    commit(harness.root)
    step = action(**{"changed": "true", "base": "main", name: "$(touch ran) `touch ran` \"'; touch ran; * #"})
    assert (step.status, step.outputs["status"]) == (2, "2")
    assert not (harness.root / "ran").exists()


def test_a_skill_name_cannot_be_an_option(action):
    step = action(skills="ship --driver-cmd=true")
    assert (step.status, step.log) == (2, "::error::The input 'skills' takes names; options go in 'arguments'.\n")


@pytest.mark.parametrize(
    ("context", "trusted"),
    [
        ({}, True),
        (PULL_REQUEST, True),
        (PULL_REQUEST | {"github.event.pull_request.head.repo.full_name": "them/skills"}, False),
        (PULL_REQUEST | {"github.event.pull_request.head.repo.full_name": ""}, False),
        ({"github.event.workflow_run.head_repository.full_name": "them/skills"}, False),
    ],
    ids=["nightly", "own branch", "fork", "deleted fork", "run after a fork's"],
)
def test_a_fork_gets_no_token(action, tmp_path, context, trusted):
    witness = tmp_path / "witness"
    witness.write_text('#!/bin/sh\nenv\nprintf "%s\\n" "$@"\n')
    witness.chmod(0o755)
    context = context | {"steps.install.outputs.command": str(witness)}
    seen = action(context, token="the-token", model="one two", arguments="--filter=a b\n\n--lift").log.splitlines()
    assert [line for line in seen if "the-token" in line] == ["GH_TOKEN=the-token"] * trusted
    models = ["--model=one", "--model=two"] if trusted else ["--mock"]
    assert seen[seen.index("run") :][: len(models) + 4] == ["run", "--all", *models, "--filter=a b", "--lift"]


def test_no_script_holds_an_expression_and_no_workflow_may_write():
    steps = [step for workflow in WORKFLOWS for job in workflow["jobs"].values() for step in job["steps"]]
    assert [step for step in (*steps, *SCRIPTS.values()) if "${{" in step.get("run", "")] == []
    assert [workflow["permissions"] for workflow in WORKFLOWS] == [{"contents": "read"}] * 2


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="needs shellcheck")
@pytest.mark.parametrize("name", SCRIPTS)
def test_shellcheck_passes_the_scripts_that_actionlint_does_not_read(name):
    command = ["shellcheck", "--shell=bash", "--exclude=SC2153", "-"]
    assert subprocess.run(command, input=SCRIPTS[name]["run"], capture_output=True, text=True).stdout == ""
