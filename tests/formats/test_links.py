"""A link never hides a suite, its criteria or a skill's references, and never doubles them."""

import pytest

from tests.support.samples import CRITERIA, ONE_MISTAKE, rules, scenario


def link(harness, name: str, target: str) -> None:
    """Moves a folder, and leaves a link in its place."""
    (harness.root / target).parent.mkdir(parents=True, exist_ok=True)
    (harness.root / name).rename(harness.root / target)
    (harness.root / name).symlink_to(harness.root / target)


def verdicts(harness) -> list:
    return [rules(result) for suite in harness.json("--all", "--mock")["skills"] for result in suite["results"]]


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("scenarios/parcels", "elsewhere/suite"),
        ("scenarios/parcels", "tests/scenarios/parcels"),
        ("scenarios", "qa"),
        ("scenarios", "tests/scenarios"),
    ],
)
def test_a_linked_suite_runs_once(harness, name, target):
    harness.skill("parcels", [scenario(ONE_MISTAKE)], CRITERIA)
    link(harness, name, target)
    assert verdicts(harness) == [[("error", "criteria")]]


def test_linked_references_hold_criteria_and_reach_the_model_without_them(harness):
    harness.skill("parcels", [scenario(ONE_MISTAKE)])
    harness.write(".github/skills/parcels/references/acceptance-criteria.md", CRITERIA)
    harness.write(".github/skills/parcels/references/vans.md", "Vans are blue.")
    link(harness, ".github/skills/parcels/references", "docs/shared")
    (harness.root / ".github/skills/parcels/loop").symlink_to(harness.root)
    assert verdicts(harness) == [[("error", "criteria")]]
    harness("parcels", "--driver-cmd", 'cp "$HARNESS_PROMPT_FILE" "$COPY"; echo x', COPY=str(harness.root / "asked"))
    asked = (harness.root / "asked").read_text(encoding="utf-8")
    assert ("Vans are blue." in asked, "INCORRECT" in asked) == (True, False)


def test_a_dot_is_the_current_folder(harness):
    harness.skill("parcels", [scenario()])
    harness.skill("vans", [scenario()])
    harness.root /= ".github/skills/vans"
    assert harness.json(".", "--mock")["skill_name"] == "vans"
