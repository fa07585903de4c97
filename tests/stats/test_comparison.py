import json

import pytest
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.records.reports import RunInfo
from harness.reporters.github import annotations
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.totals import summarise_run
from harness.stats.comparison import compared, with_baseline
from tests.support.judging import JUDGE, listed, with_judge
from tests.support.results import report_of
from tests.support.samples import CRITERIA, RIGHT, scenario
from tests.support.stored_runs import WORSE, WRONG, Command, parcels

GOOD, BAD = [100] * 5, [65] * 5


def named(report):
    return [(c.scenario, c.verdict) for c in report.comparison.changes if c.verdict != "noise"]


CHANGES = {
    "nothing": ([GOOD, BAD], [GOOD, BAD], [], 0),
    "always passing to always failing": ([GOOD, GOOD], [GOOD, [65, 60, 30, 65, 0]], [("case1", "regression")], 1),
    "the reverse": ([GOOD, BAD], [GOOD, GOOD], [("case1", "gain")], 0),
    "two answers in five": ([GOOD], [[100, 65, 100, 65, 100]], [(None, "inconclusive")], 3),
    "one answer in five": ([GOOD], [[100, 65, 100, 100, 100]], [], 0),
    "one flip without repeats": ([[100]] * 22, [[0]] + [[100]] * 21, [], 0),
    "a whole suite without repeats": ([[100]] * 6, [[65]] * 6, [(None, "regression")], 1),
    "errors now": ([GOOD], [[None] * 5], [("case0", "unscored")], 3),
    "errors then": ([[None] * 5, GOOD], [BAD, GOOD], [("case0", "unscored")], 0),
    "some errors are not zeros": ([GOOD], [[100, None, None, None, None]], [], 3),
    "added": ([GOOD], [GOOD, BAD], [("case1", "added")], 0),
    "removed": ([GOOD, GOOD], [GOOD], [("case1", "removed")], 0),
}


@pytest.mark.parametrize(("before", "after", "expected", "status"), CHANGES.values(), ids=CHANGES)
def test_changes_on_a_model(before, after, expected, status):
    report = compared(report_of(after), report_of(before), "A")
    assert (named(report), report.exit_status) == (expected, status)


def test_a_drop_too_thin_for_any_suite_shows_in_the_whole():
    report = compared(report_of(*[[[0], [100]]] * 12), report_of(*[[[100], [100]]] * 12), "A")
    assert (set(named(report)), report.exit_status) == ({(None, "inconclusive")}, 1)
    assert report.comparison.notes[0] == "Taken together, the scenarios fell more than chance explains."


def test_a_baseline_does_not_excuse_a_scenario_that_it_lacks_nor_miss_what_was_not_run():
    assert with_baseline(report_of([BAD, BAD]), report_of([BAD]), "A").exit_status == 1
    assert with_baseline(report_of([BAD]), report_of([[None]]), "A").exit_status == 1
    report = with_baseline(report_of([BAD]), report_of([BAD, GOOD], [GOOD]), "A")
    assert (report.exit_status, report.comparison.changes, report.comparison.known_errors) == (0, (), 1)


def test_one_model_is_compared_with_another_but_a_matrix_model_by_model():
    old, new = report_of([GOOD], model="old"), report_of([BAD], model="new")
    report = compared(new, old, "A")
    assert (report.exit_status, report.comparison.notes) == (1, ("The models differ: old then, new now.",))
    matrix = replace(new, skills=(*new.skills, *old.skills))
    assert named(compared(matrix, old, "A")) == [("case0", "added")]


def test_runs_with_nothing_in_common_are_refused():
    other = report_of([GOOD], [GOOD])
    with pytest.raises(HarnessError, match="A has no scored scenario in common with the other run"):
        compared(replace(other, skills=other.skills[1:]), report_of([GOOD]), "A")


def test_among_mocks_only_a_new_error_fails(harness):
    harness.skill("parcels", [scenario(WRONG)], CRITERIA)
    assert harness("parcels", "--mock", "--output", "json=base.json").status == 1

    def outcome(*scenarios):
        harness.skill("parcels", list(scenarios))
        ran = harness("--all", "--mock", "--baseline", "base.json", "--output", "json")
        comparison = ran.json["comparison"]
        changes = [(c["scenario"], c["verdict"], len(c["new_errors"])) for c in comparison["changes"]]
        return ran.status, comparison["known_errors"], changes

    assert outcome(scenario("\n\n" + WRONG, name="renamed")) == (0, 1, [])
    assert outcome(scenario(WORSE)) == (1, 1, [("send", "regression", 1)])
    assert outcome(scenario(RIGHT), scenario(WRONG, "new")) == (1, 0, [("send", "gain", 0), ("new", "added", 1)])
    assert not (harness.root / ".harness").exists()


def test_check_takes_a_baseline(harness):
    harness.skill("parcels", criteria=CRITERIA)
    harness.write("old.py", WRONG)
    harness.write("new.py", WRONG)
    assert harness("check", "parcels", "old.py", "--output", "json=base.json").status == 1
    assert harness("check", "parcels", "old.py", "--baseline", "base.json").status == 0
    assert harness("check", "parcels", "old.py", "new.py", "--baseline", "base.json").status == 1


def test_stored_runs_are_compared_and_never_with_a_mock(harness):
    parcels(harness, 1)
    command = Command(harness)
    harness("parcels", "--mock", "--output", "json=mock.json")
    refused = harness("parcels", *command.flags, "--baseline", "mock.json")
    message = "harness: error: mock.json is a mock run, which cannot be compared with a run on a model\n"
    assert (refused.status, refused.stderr, command.new_calls()) == (2, message, 0)

    good = harness.json("parcels", *command.flags, "--repeats", 5)["run_id"]
    command.says(WRONG)
    assert harness("parcels", *command.flags, "--repeats", 5, "--baseline", "latest").status == 1
    ran = harness("compare", good, "latest")
    assert (ran.status, "regression parcels:s0: 100 → 65" in ran.stdout) == (1, True)
    assert [harness("compare", "latest", other).status for other in (good, "mock.json")] == [0, 2]


def test_mapboxs_baseline(harness, corpus, model):
    file = corpus / "mapbox-agent-skills-moved/evals/baseline.json"
    [old] = json.loads(file.read_text())["results"]

    def judge(asked):
        return {"expectations": [{"index": n, "score": 3} for n, _ in enumerate(listed(asked, "expectations"), 1)]}

    model.script = with_judge(lambda asked: "Rotate it.", judge)
    root = corpus / "mapbox-agent-skills"
    ran = harness(old["skillName"], "--root", root, *model.flags, *JUDGE, "--baseline", file, "--output", "json")
    [change] = [c for c in ran.json["comparison"]["changes"] if c["scenario"] == str(old["evalId"])]
    assert (ran.status, change["verdict"], change["before"], change["after"]) == (0, "noise", 100 * old["score"], 100)


def test_the_report_names_the_suite_that_fell_and_folds_its_single_scenarios():
    def run(score):
        [suite] = report_of([[score]] * 8).skills
        suites = [replace(suite, suite=name) for name in ("evals.json", "scenarios.yaml")]
        return summarise_run(RunInfo(mode="copilot"), suites)

    text = render("text", compared(run(0), run(100), "old.json"), Settings())
    assert "regression skill0 (evals.json): 100 → 0" in text
    assert "each by itself, may be chance: skill0:case0, skill0:case1" in text
    assert "score 0; worse against old.json\n" in text


def test_an_errored_run_is_not_said_to_have_no_regression():
    text = render("text", compared(report_of([[None]]), report_of([[100]]), "old.json"), Settings())
    assert "1 errored; score n/a\n" in text


def test_ci_formats_lead_with_a_suites_fall_and_fail_only_where_the_build_does():
    fallen = compared(report_of([[0]] * 12), report_of([[100]] * 12), "old.json")
    assert annotations(fallen, Settings()).splitlines()[1].startswith("::error title=skill0::regression: 100 → 0")
    lower = compared(report_of([[95]], mode="mock"), report_of([[100]], mode="mock"), "old.json")
    assert (lower.exit_status, lower.comparison.changes[0].verdict) == (0, "regression")
    assert "::error" not in annotations(lower, Settings())
    assert "<failure" not in render("junit", lower, Settings())
