"""The workspace and its store, as the commands meet them."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.released import STORE_SQL, execute_in_store
from tests.support.samples import RIGHT
from tests.support.stored_runs import WRONG, Command, parcels

REFUSED = {
    "newer": (
        f"PRAGMA application_id = {int.from_bytes(b'hrns')}; PRAGMA user_version = 2; CREATE TABLE later (x)",
        "has format version 2, and this release reads up to 1; upgrade harness",
    ),
    "foreign": ("CREATE TABLE recipes (x)", "is another program's database"),
    "no database": (None, "is damaged (file is not a database); move it away"),
}


@pytest.mark.parametrize(("script", "message"), REFUSED.values(), ids=REFUSED)
def test_a_store_that_cannot_be_used_is_left_alone_before_any_request(harness, script, message):
    parcels(harness, 1)
    command = Command(harness)
    file = execute_in_store(harness, script) if script else harness.write(".harness/runs.sqlite", "no database" * 99)
    before, ran = file.read_bytes(), harness("parcels", *command.flags)
    assert (ran.status, command.new_calls(), file.read_bytes()) == (2, 0, before)
    assert ran.stderr.startswith(f"harness: error: .harness/runs.sqlite: {message}")


def test_a_damaged_row_is_named(harness):
    execute_in_store(harness, STORE_SQL + "UPDATE trials SET played = '{}';")
    ran = harness("report")
    assert (ran.status, "runs.sqlite: is damaged (Object missing required field" in ran.stderr) == (2, True)


def test_a_planted_link_is_not_written_through(harness):
    parcels(harness, 1)
    (harness.root / ".harness").mkdir()
    for name in ("runs.sqlite", ".gitignore"):
        (harness.root / ".harness" / name).symlink_to(harness.root / "elsewhere")
    ran = harness("parcels", *Command(harness).flags)
    assert (ran.status, "is a link" in ran.stderr, (harness.root / "elsewhere").exists()) == (2, True, False)


def test_a_full_disk_stops_the_run_and_keeps_what_was_stored(harness):
    resource = pytest.importorskip("resource")
    parcels(harness, 40)
    command = Command(harness, RIGHT + "# more\n" * 1000)
    ran = subprocess.run(
        [sys.executable, "-m", "harness", "parcels", *command.flags, "--jobs", "1"],
        cwd=harness.root,
        env=harness.env,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)),
    )
    asked = command.new_calls()
    assert (ran.returncode, 1 < asked < 40) == (3, True)
    assert ran.stderr.endswith("full). What was stored stays; once that is mended, continue with --resume\n")
    assert harness("parcels", *command.flags, "--resume").status == 0
    assert command.new_calls() <= 40 - asked + 1


def test_runs_share_a_new_workspace(harness):
    parcels(harness, 10)
    commands = [Command(harness, reply, f"model{n}") for n, reply in enumerate((RIGHT, WRONG, RIGHT))]
    processes = [harness.start("parcels", *command.flags) for command in commands]
    for process in processes:
        process.communicate(timeout=60)
    assert [process.returncode for process in processes] == [0, 1, 0]
    assert sorted(run["avg_score"] for run in harness.json("runs")["runs"]) == [65, 100, 100]


def test_git_ignores_the_workspace_but_not_files_that_were_there(harness):
    parcels(harness, 1)
    harness.write("results/notes.md", "Mine.")
    for flags in ((), ("--workspace", "results")):
        harness("parcels", *Command(harness).flags, *flags)
    subprocess.run(["git", "init", "-q"], cwd=harness.root, check=True)
    untracked = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=harness.root, text=True)
    assert [name for name in untracked.split() if name.startswith((".harness", "results"))] == [
        "results/.gitignore",
        "results/notes.md",
    ]


def test_pruning_keeps_the_answers_that_a_later_run_uses(harness):
    parcels(harness, 2)
    assert (harness("runs").stdout, harness("report").status) == ("No runs are stored.\n", 2)
    command = Command(harness)
    first, second = (harness.json("parcels", *command.flags, "--resume")["run_id"] for _ in range(2))
    assert harness.json("runs", "prune", "--keep", 1) == {"removed": [first]}
    assert harness("runs").stdout == f"{second}  finished     run · parcels · command · 2/2 passed, score 100\n"
    assert (harness("report", first).status, harness("grade").status) == (2, 0)
    assert harness("runs", "prune", second, "latest").stdout == "Removed 2 runs.\n"
    with closing(sqlite3.connect(execute_in_store(harness))) as connection:
        assert connection.execute("SELECT count(*) FROM answers").fetchone() == (0,)
