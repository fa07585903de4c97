"""harness run: its JSON, its exit statuses, and a whole run on a model."""

import shlex
import signal
import subprocess
import sys

import pytest

from tests.support.samples import CRITERIA, ONE_MISTAKE, RIGHT, TWO_MISTAKES, scenario

TOP_KEYS = {"schema_version", "mode", "errored", "avg_score", "duration_ms", "total_scenarios"}
RESULT_KEYS = {"skill_name", "scenario", "passed", "score", "error_count", "warning_count", "findings"}


def test_json_keeps_its_keys_in_both_shapes(harness):
    harness.skill("parcels", [scenario(), scenario(TWO_MISTAKES, "wrong"), scenario(None, "absent")], CRITERIA)
    one, several = harness.json("parcels", "--mock"), harness.json("--all", "--mock")
    assert one.keys() >= TOP_KEYS | {"skill_name", "passed", "failed", "pass_rate", "results"}
    assert several.keys() >= TOP_KEYS | {"total_skills", "passed_skills", "failed_skills", "passed_scenarios", "skills"}
    assert [one[key] for key in ("mode", "passed", "failed", "errored", "avg_score")] == ["mock", 1, 1, 1, 65]
    _, wrong, absent = one["results"]
    assert wrong.keys() >= RESULT_KEYS | {"matched_correct", "matched_incorrect"}
    assert wrong["findings"][0].keys() >= {"severity", "rule", "message", "line", "column", "suggestion", "criterion"}
    assert (wrong["score"], len(wrong["matched_incorrect"])) == (30, 2)
    assert (absent["passed"], absent["score"]) == (False, None)


@pytest.mark.parametrize(("mocks", "status"), [([RIGHT], 0), ([RIGHT, ONE_MISTAKE], 1), ([ONE_MISTAKE, " "], 3)])
def test_exit_status(harness, mocks, status):
    harness.skill("parcels", [scenario(mock, f"case {number}") for number, mock in enumerate(mocks)], CRITERIA)
    assert harness("parcels", "--mock").status == status
    assert {path.name for path in harness.root.iterdir()} == {".git", ".github", "scenarios"}


def test_a_mistake_costs_the_same_however_often_it_recurs(harness):
    harness.skill("parcels", [scenario(ONE_MISTAKE * 3)], CRITERIA)
    assert harness.json("parcels", "--mock")["avg_score"] == 65


def test_a_mock_run_imports_nothing_heavy(harness):
    harness.skill("parcels", [scenario()], CRITERIA)
    lines = harness("parcels", "--mock", PYTHONPROFILEIMPORTTIME="1").stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "tree_sitter" in imported
    assert not imported & {"asyncio", "copilot", "jinja2", "rich", "sqlite3"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes")
def test_a_closed_pipe_ends_quietly(harness):
    harness.skill("parcels", [scenario(name=f"case {number}") for number in range(500)], CRITERIA)
    with harness.start("parcels", "--mock", "--output", "json") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 128 + signal.SIGPIPE)


def test_the_corpus_is_judged_whole(harness, corpus):
    report = harness.json("--all", "--mock", "--root", corpus / "microsoft-skills")
    assert (report["total_skills"], report["total_scenarios"], report["errored"]) == (135, 1220, 0)
    assert report["failed_scenarios"] <= 0.02 * 1220


def test_unreadable_criteria_cost_no_request(harness):
    harness.skill(
        "parcels", [scenario()], CRITERIA.replace("does not exist\n", "does not exist\n<!-- harness: of -->\n")
    )
    ran = harness("parcels", "--driver-cmd", "touch asked; echo x")
    assert (ran.status, (harness.root / "asked").exists()) == (2, False)
    assert "acceptance-criteria.md:38: `harness: of` is not understood" in ran.stdout


def test_a_suite_that_supplies_its_answer_asks_no_model(harness):
    test = "{vars: {out: hello}, assert: [{type: equals, value: hello}]}"
    harness.write("evals/echo/promptfooconfig.yaml", f"prompts: ['{{{{out}}}}']\nproviders: [echo]\ntests: [{test}]")
    report = harness.json("--all", "--driver-cmd", "touch asked; echo x")
    assert (report["passed_scenarios"], (harness.root / "asked").exists()) == (1, False)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "stderr"),
    [
        ("list >/dev/full", 3, "harness: error: [Errno 28] No space left on device\n"),
        ("list >&-", 0, ""),
        ("check parcels <&-", 2, "harness: error: standard input is empty; name the files to check\n"),
    ],
)
def test_a_full_disk_or_a_closed_stream_gives_no_traceback(harness, command, status, stderr):
    harness.skill("parcels", [scenario()], CRITERIA)
    line = f"{shlex.quote(sys.executable)} -m harness {command}"
    ran = subprocess.run(
        line, shell=True, cwd=harness.root, env=harness.env, capture_output=True, text=True, check=False
    )
    assert (ran.returncode, ran.stderr) == (status, stderr)


def test_junit_skips_what_the_baseline_excuses(harness):
    harness.skill("parcels", [scenario(ONE_MISTAKE)], CRITERIA)
    assert "<failure " in harness("parcels", "--mock", "--output", "junit", "--output", "json=before.json").stdout
    ran = harness("parcels", "--mock", "--baseline", "before.json", "--output", "junit")
    assert (ran.status, "<failure " in ran.stdout, "<skipped " in ran.stdout) == (0, False, True)
