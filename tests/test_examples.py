"""The project's own skills and suites."""

import pytest

from tests.support.command_line import PROJECT

RALPH = PROJECT / "examples/ralph"


def test_every_mock_passes_without_a_warning(harness):
    ran = harness("--all", "--mock", "--root", PROJECT, "--output", "json")
    assert (ran.status, ran.stderr) == (0, "")
    sizes = {skill["skill_name"]: skill["total_scenarios"] for skill in ran.json["skills"]}
    assert sizes == {"azure-ai-projects-py": 12, "system-text-json-dotnet": 3, "zod-ts": 3}
    results = [result for skill in ran.json["skills"] for result in skill["results"]]
    assert [(r["scenario"], r["findings"]) for r in results if r["findings"] or not r["syntax_checked"]] == []


@pytest.mark.parametrize("skill", ["azure-ai-projects-py", "system-text-json-dotnet", "zod-ts"])
def test_every_wrong_example_is_enforced_and_lint_finds_nothing(harness, skill):
    report = harness.json("lint", skill, "--root", PROJECT)
    (suite,) = report.get("skills", [report])
    assert [finding for result in suite["results"] for finding in result["findings"]] == []
    assert {rule["severity"] for rule in suite["rules"]} == {"error"}


def test_the_ralph_example_fails_plainly_and_is_repaired_in_three_rounds(harness):
    assert harness("subprocess-py", "--mock", "--root", RALPH).status == 1
    ran = harness("subprocess-py", "--mock", "--root", RALPH, "--ralph", "--output", "json")
    (result,) = ran.json["results"]
    assert (ran.status, result["stop_reason"]) == (0, "perfect_score")
    assert [each["score"] for each in result["iterations"]] == [30, 65, 100]
