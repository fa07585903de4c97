"""harness lint and rules."""

import pytest

from tests.support.samples import CRITERIA, ONE_MISTAKE, RIGHT, scenario

GOOD = scenario(expected_patterns=["Courier"])
UNENFORCEABLE = "\n### ❌ INCORRECT: Too vague\n```yaml\nvague: true\n```\n"


@pytest.fixture(autouse=True)
def taught(harness):
    harness.write(".github/skills/parcels/references/api.md", "Name the `endpoint`, and `track` by id.")


def lint(harness, *flags) -> tuple[int, list[tuple[str, str, str]]]:
    ran = harness("lint", "parcels", "--output", "json", *flags)
    findings = ran.json["results"][0]["findings"]
    return ran.status, [
        (f["severity"], f["kind"] if f["kind"] != "lint" else f["rule"], f["source"]["file"].rpartition("/")[2])
        for f in findings
    ]


def test_a_sound_suite_is_clean_and_ends_with_the_share_enforced(harness):
    harness.skill("parcels", [GOOD], CRITERIA)
    assert lint(harness) == (0, [])
    harness.skill("parcels", [GOOD], CRITERIA + UNENFORCEABLE)
    assert lint(harness) == (0, [("warning", "unenforced-example", "acceptance-criteria.md")])
    assert "\n3 of 4 ❌ examples enforced (75%)\nPASSED " in harness("lint").stdout


FAULTS = {
    "failing mock": ([scenario(ONE_MISTAKE, expected_patterns=["Courier"])], 1, [("error", "mock-fails")]),
    "a mock for Ralph": ([scenario([ONE_MISTAKE, RIGHT], expected_patterns=["Courier"])], 0, []),
    "missed pattern": ([scenario(expected_patterns=["Courier", "track"])], 0, [("warning", "mock-warning")]),
    "no mock": ([scenario(None, expected_patterns=["Courier"])], 0, [("warning", "no-mock")]),
    "expects nothing": ([scenario()], 0, [("warning", "cannot-fail")]),
    "duplicate name": ([GOOD, GOOD], 1, [("error", "duplicate-name")]),
}


@pytest.mark.parametrize(("scenarios", "status", "expected"), FAULTS.values(), ids=FAULTS)
def test_faults_in_scenarios(harness, scenarios, status, expected):
    harness.skill("parcels", scenarios, CRITERIA)
    assert lint(harness) == (status, [(*each, "scenarios.yaml") for each in expected])


def test_a_scenario_with_no_rule_and_no_pattern_is_an_error(harness):
    harness.skill("parcels", [scenario()])
    assert lint(harness) == (1, [("error", "cannot-fail", "scenarios.yaml")])


def test_a_right_example_that_breaks_a_rule(harness):
    harness.skill(
        "parcels", [GOOD], CRITERIA + "\n### ✅ CORRECT: Older style\n```python\ncourier.follow(other)\n```\n"
    )
    assert lint(harness) == (0, [("warning", "contradicted-rule", "acceptance-criteria.md")])


def test_a_right_example_that_repeats_the_whole_mistake(harness):
    repeat = "\n### ✅ CORRECT: Older style\n```python\nfrom parcels.models import Courier\nCourier(url=x)\n```\n"
    harness.skill("parcels", [GOOD], CRITERIA + repeat)
    assert lint(harness) == (
        0,
        [("warning", rule, "acceptance-criteria.md") for rule in ["unenforced-example"] * 2 + ["contradicted-rule"]],
    )


def test_no_twin_is_asked_for_above_one(harness):
    pair = "## ❌ Slow\n```python\ntotal = size\n```\n## ✅ Quick\n```python\nship(crate)\n```\n"
    harness.skill("parcels", [GOOD], pair)
    assert "Write its rule in rules.yaml" in harness("lint", "parcels").stdout


def test_the_skills_own_code(harness):
    body = f"## Wrong\n```python\n{ONE_MISTAKE}```\n## Usage\n```python\n{ONE_MISTAKE}```\n"
    harness.skill("parcels", [GOOD], CRITERIA, body)
    assert lint(harness) == (1, [("error", "criteria", "SKILL.md")])
    assert harness.json("lint", "parcels")["results"][0]["findings"][0]["line"] == 16


FRONT_MATTER = {
    "none": (
        "# Parcels\n",
        "SKILL.md has no front matter: it must open with `name` and `description` between `---` lines",
    ),
    "no description": ("---\nname: parcels\n---\n", "the front matter needs a `description`, as text"),
    "other name": ("---\nname: post\ndescription: x\n---\n", "the name `post` must be that of its folder, `parcels`"),
    "upper case": (
        "---\nname: Parcels\ndescription: x\n---\n",
        "the name `Parcels` must be lower-case words joined by hyphens",
    ),
    "too long": (
        f"---\nname: parcels\ndescription: {'x' * 1025}\n---\n",
        "`description` has 1025 characters; the most is 1024",
    ),
    "not YAML": (
        "---\nname: parcels\ndescription: Use: always\n---\n",
        "SKILL.md is not valid YAML: mapping values are not allowed in this context",
    ),
}


@pytest.mark.parametrize(("text", "message"), FRONT_MATTER.values(), ids=FRONT_MATTER)
def test_front_matter(harness, text, message):
    harness.write("skills/parcels/SKILL.md", text)
    findings = harness.json("lint", "parcels")["results"][0]["findings"]
    assert [f["message"] for f in findings if f["rule"] != "no-suite"] == [message]


def test_answers_inside_the_skill_are_a_notice(harness):
    harness.skill("parcels", [GOOD])
    harness.write(".github/skills/parcels/references/acceptance-criteria.md", CRITERIA)
    assert lint(harness) == (0, [("info", "answers-in-skill", "acceptance-criteria.md")])


EDITS = {
    "moved": ("\n\n" + CRITERIA, 0, []),
    "lost": (CRITERIA.partition("## Tracking")[0], 1, ["lost-rule"]),
    "demoted": (
        CRITERIA.replace("does not exist\n", "does not exist\n<!-- harness: warning -->\n"),
        1,
        ["demoted-rule"],
    ),
}


@pytest.mark.parametrize(("criteria", "status", "expected"), EDITS.values(), ids=EDITS)
def test_against_an_earlier_report(harness, criteria, status, expected):
    harness.skill("parcels", [GOOD], CRITERIA)
    harness("lint", "--output", "json", "--output-file", "before.json")
    (harness.root / "scenarios/parcels/acceptance-criteria.md").write_text(criteria, encoding="utf-8")
    seen, findings = lint(harness, "--baseline", "before.json")
    assert (seen, [rule for _, rule, _ in findings]) == (status, expected)


def test_rules_accounts_for_every_wrong_example(harness):
    harness.skill("parcels", criteria=CRITERIA + UNENFORCEABLE)
    listed = harness.json("rules", "parcels")
    assert (listed["enforced"], listed["examples"]) == (3, 4)
    assert [rule["severity"] for rule in listed["rules"]] == ["error", "error", "error", None]
    assert f"Too vague\n    not enforced: {listed['rules'][3]['description']}\n" in harness("rules", "parcels").stdout


def test_an_untagged_example_is_in_the_files_usual_language(harness):
    harness.skill("parcels", criteria=CRITERIA.replace("```python\ncourier.follow", "```\ncourier.follow"))
    assert harness.json("rules", "parcels")["enforced"] == 3
