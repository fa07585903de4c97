"""What release 0.1.0 wrote still opens whole.

That release wrote store.sql and the JSON files here, in a copy of repository/. None of them is ever edited or written
again: a later format gets files of its own. Scores and rules may change, so nothing that is judged anew is pinned.
"""

import json
import shutil

import pytest

from tests.support.released import RELEASED, STORE_SQL, execute_in_store
from tests.support.scripted_model import calls, in_turns
from tests.support.stored_runs import WRONG, Command

# A stored answer is found by the command line that gave it, so these are the ones that were used.
MODEL = ("--driver-cmd", "sh model.sh")
JUDGE = ("--critic-cmd", "sh judge.sh")
# The name of each stored run's report → its exit status.
FINISHED = {"repeats-lift": 3, "ralph": 0, "many-skills": 1, "agent": 0}
RUNS = FINISHED | {"interrupted": 3, "killed": 3}


@pytest.fixture(autouse=True)
def _repository(harness):
    shutil.copytree(RELEASED / "repository", harness.root, dirs_exist_ok=True)
    # The suffix keeps these skills out of this project's own `harness --all`.
    for file in list(harness.root.rglob("*.in")):
        file.rename(file.with_suffix(""))
    execute_in_store(harness, STORE_SQL)


def saved(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def values(document, path=""):
    """Each value under its path. A list also gives its length, so that only keys can be added unnoticed."""
    if isinstance(document, dict):
        for key, value in document.items():
            yield from values(value, f"{path}.{key}")
    elif isinstance(document, list):
        yield f"{path} length", len(document)
        for index, value in enumerate(document):
            yield from values(value, f"{path}[{index}]")
    else:
        yield path, document


def assert_holds(new, old):
    found, expected = dict(values(new)), dict(values(old))
    assert {path: found.get(path, "<absent>") for path in expected} == expected


def answers(report):
    """What the model and the judge said, by path."""
    return {path: value for path, value in values(report) if path.endswith((".answer", ".evidence", ".diff"))}


def keep_only(harness, name):
    """--resume continues the latest fitting run, so the others must go."""
    others = [saved(other)["run_id"] for other in RUNS if other != name]
    assert harness("runs", "prune", *others).status == 0


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_runs_are_listed(harness):
    assert_holds(harness.json("runs"), saved("runs"))


@pytest.mark.parametrize(("name", "status"), RUNS.items())
def test_a_stored_run_is_reported_whole(harness, name, status):
    ran = harness("report", saved(name)["run_id"], "--output", "json")
    # That release called a run that never ended `passed`.
    assert_holds(ran.json, saved(name) | ({} if name in FINISHED else {"status": "errored"}))
    assert ran.status == status


@pytest.mark.parametrize(("name", "status"), (RUNS | {"check": 1, "lint": 0}).items())
def test_a_json_report_is_read_whole_and_shown_in_every_format(harness, name, status):
    formats = ("text", "markdown", "junit", "sarif", "html")
    outputs = [f"--output={each}=report.{each}" for each in formats]
    ran = harness("report", RELEASED / f"{name}.json", "--output", "json", *outputs)
    assert_holds(ran.json, saved(name))
    assert ran.status == status
    assert all((harness.root / f"report.{each}").stat().st_size for each in formats)


@pytest.mark.parametrize("name", FINISHED)
def test_stored_answers_and_verdicts_are_graded_again(harness, name):
    old = saved(name)
    new = harness.json("grade", old["run_id"])
    assert answers(new).items() >= answers(old).items() > set()
    assert (new["total_scenarios"], new["errored"]) == (old["total_scenarios"], old["errored"])


@pytest.mark.parametrize(
    ("name", "arguments", "missing"),
    [
        ("many-skills", ("tea", *JUDGE), 0),
        ("repeats-lift", ("--repeats", 2, "--lift"), 1),
        ("interrupted", ("--model", "first"), 1),
        ("killed", ("--model", "second"), 1),
    ],
)
def test_resuming_asks_only_for_what_is_missing(harness, name, arguments, missing):
    keep_only(harness, name)
    model, judge = Command(harness, WRONG), Command(harness, name="judge")
    harness.write("model.sh", model.line)
    harness.write("judge.sh", judge.line)
    report = harness.json("parcels", *arguments, *MODEL, "--resume")
    assert (model.new_calls(), judge.new_calls(), report["errored"]) == (missing, 0, 0)
    assert set(answers(report).values()) >= set(answers(saved(name)).values())


def test_resuming_a_ralph_run_keeps_its_first_rounds(harness):
    """A later round's prompt holds feedback, whose wording may change."""
    keep_only(harness, "ralph")
    harness.write("model.sh", "exit 1")
    new, old = harness.json("parcels", *MODEL, "--ralph", "--resume"), saved("ralph")
    for result, stored in zip(new["results"], old["results"], strict=True):
        assert result["iterations"][0]["answer"] == stored["iterations"][0]["answer"]


def test_resuming_finds_an_agents_work(harness, model):
    """The endpoint's port differs each time, so the stored answer is given the source of one from today's port."""
    keep_only(harness, "agent")
    model.script = in_turns(calls("update-flag", key="other"), "Not what was stored.")
    harness("flags", "--base-url", model.url, "--model", "other")
    execute_in_store(harness, "UPDATE answers SET source = (SELECT source FROM answers ORDER BY number DESC LIMIT 1)")
    asked = len(model.requests)
    report = harness.json("flags", *model.flags, "--resume")
    assert (len(model.requests), report["passed"]) == (asked, 1)
    assert answers(report).items() >= answers(saved("agent")).items()


def test_a_stored_run_and_a_report_are_compared(harness):
    changes = harness.json("compare", saved("ralph")["run_id"], RELEASED / "many-skills.json")["comparison"]["changes"]
    [track] = [change for change in changes if change["scenario"] == "track"]
    assert (track["before"], track["after"], track["new_errors"]) == (100, 65, ["name-fcf00b"])


@pytest.mark.parametrize(
    "baseline", [RELEASED / "many-skills.json", saved("many-skills")["run_id"]], ids=["file", "id"]
)
def test_a_baseline_tells_known_errors_from_new_ones(harness, baseline):
    flags = ("parcels", *Command(harness, WRONG).flags, "--filter")
    assert harness(*flags, "track").status == 1
    assert harness(*flags, "track", "--baseline", baseline).status == 0
    changes = harness.json(*flags, "send", "--baseline", baseline)["comparison"]["changes"]
    [send] = [change for change in changes if change["scenario"] == "send"]
    assert (send["before"], send["new_errors"]) == (100, ["name-fcf00b"])


def test_a_check_baseline_excuses_only_the_errors_that_it_holds(harness):
    check, baseline = ("check", "parcels", "src"), ("--baseline", RELEASED / "check.json")
    assert (harness(*check).status, harness(*check, *baseline).status) == (1, 0)
    edit(harness.root / "src/ship.py", ".send(", ".follow(")
    assert harness(*check, *baseline).status == 1


def test_a_lint_baseline_notices_a_lost_rule(harness):
    lint = ("lint", "parcels", "--baseline", RELEASED / "lint.json")
    assert harness(*lint).status == 0
    edit(harness.root / "scenarios/parcels/acceptance-criteria.md", "courier.follow(parcel_id)", "# Do not follow.")
    ran = harness(*lint)
    assert (ran.status, "Courier.follow()" in ran.stdout) == (1, True)


def test_recorded_scores_give_badges(harness):
    shutil.copy(RELEASED / "eval-scores.json", harness.root)
    assert harness("badges").status == 0
    for skill, score in (("parcels", "83/100 (1/2 passing, failing)"), ("tea", "50/100 (0/1 passing, failing)")):
        readme = (harness.root / "skills" / skill / "README.md").read_text(encoding="utf-8")
        assert f"**Eval score:** {score} — last run 2027-01-02" in readme
