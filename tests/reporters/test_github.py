from msgspec.structs import replace

from harness.records.reports import Change, Comparison, RunInfo
from harness.reporters import github
from harness.reporters.settings import Settings
from harness.run.totals import summarise_run
from tests.reporters.samples import URL, result, suite

MIB = 1024 * 1024


def test_a_mock_finding_points_to_its_line_from_the_workspace(shop) -> None:
    summary = shop.write("summary.md", "An earlier part")
    variables = {"GITHUB_WORKSPACE": str(shop.root.parent), "GITHUB_STEP_SUMMARY": str(summary)}
    ran = shop("shop", "--mock", "--root", shop.root, "--output", "json", GITHUB_ACTIONS="true", **variables)
    assert ran.json["failed"] == 1
    assert [line.split("::")[1] for line in ran.stderr.splitlines()] == [
        "notice title=Mock run",
        "error file=repo/scenarios/shop/scenarios.yaml,line=12,title=forbidden%3Aeval",
    ]
    assert summary.read_text(encoding="utf-8").startswith("An earlier part\n## Skill evaluation\n\n**MOCK RUN** ")


def test_elsewhere_there_is_neither(shop) -> None:
    summary = shop.write("summary.md", "")
    assert shop("shop", "--mock", GITHUB_STEP_SUMMARY=str(summary)).stderr == ""
    assert summary.read_text() == ""


def test_a_summary_that_cannot_be_written_costs_no_report(shop) -> None:
    ran = shop("shop", "--mock", "--output", "json", GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY="scenarios")
    assert (ran.status, ran.json["failed"]) == (1, 1)
    assert ran.stderr.endswith("harness: the job summary scenarios cannot be written: Is a directory\n")


def _failing(count: int, message: str = "wrong", **info):
    results = [result(f"case{number}", 65, replace(URL, message=message)) for number in range(count)]
    return summarise_run(RunInfo(mode="copilot", **info), [suite("shop", *results)])


def test_the_summary_stops_at_the_size_limit_and_says_so() -> None:
    report = _failing(600, "é" * 1000)
    for used in (0, MIB - 5000):
        summary = github.job_summary(report, Settings(verbose=True), used)
        assert MIB - 2500 < used + len(summary.encode()) <= MIB
        assert "600 scenarios: 0 passed, 600 failed" in summary
        assert summary.endswith("**Cut short at GitHub's size limit.** The other formats hold the whole report.\n")
    assert github.job_summary(report, Settings(), MIB - 10) == ""


def test_errors_that_the_baseline_holds_do_not_crowd_out_a_new_one() -> None:
    new = Change(
        skill_name="shop", scenario="case29", verdict="regression", before=100, after=65, new_errors=(URL.rule,)
    )
    report = _failing(30, comparison=Comparison(baseline="last.json", changes=(new,), fails=True))
    lines = github.annotations(report, Settings()).splitlines()
    assert [line.split()[0] for line in lines] == ["::notice", *["::warning"] * 10, "::error", "::error"]
    assert lines[0].endswith("19 more are in the report.")
    assert "Scenario: shop:case29" in lines[-2]
