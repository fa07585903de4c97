"""What lint says of a skill's own files, and `lint --changed`."""

import json

import pytest

from tests.support.git import commit, git
from tests.support.samples import CRITERIA, scenario

GOOD = scenario(expected_patterns=["Courier"])
TEACHES = "Name the `endpoint` of a `Courier`, and `track` by id.\n"


def findings(harness, rule):
    found = harness.json("lint", "parcels")["results"][0]["findings"]
    return [(each["severity"], each["line"], each["message"]) for each in found if each["rule"] == rule]


def test_a_skill_with_no_suite_is_named_and_passes(harness):
    harness.skill("parcels")
    ran = harness("lint")
    assert ran.status == 0
    assert "`parcels` has no suite" in ran.stdout
    assert "harness init parcels" in ran.stdout


def test_dead_links(harness):
    body = """\
        See [the API](references/api.md#top), [errors](references/Errors.md) and [the site](https://example.com/a.md).
        Run [the script](scripts/send.py), and read `references/gone.md`. A link is `[text](any.md)` or [this](url).
        ```python
        handlers[name](payload.md)
        ```
        """
    harness.skill("parcels", [GOOD], body=body)
    harness.write(".github/skills/parcels/references/api.md", "[Back](../SKILL.md), [on](more.md)")
    harness.write(".github/skills/parcels/references/error.md", "[From the top](references/api.md)")
    assert findings(harness, "dead-link") == [
        ("error", 5, "`references/Errors.md` does not exist"),
        ("warning", 1, "`more.md` does not exist"),
        ("warning", 6, "`scripts/send.py` does not exist"),
        ("warning", 6, "`references/gone.md` does not exist"),
    ]
    assert "Did you mean `error.md`?" in harness("lint").stdout


def test_a_rule_whose_right_form_the_skill_never_shows(harness):
    harness.skill("parcels", [GOOD], CRITERIA, TEACHES)
    assert findings(harness, "untaught-rule") == []
    harness.skill("parcels", [GOOD], CRITERIA, TEACHES.replace("`track`", "look up"))
    [(severity, _, message)] = findings(harness, "untaught-rule")
    assert (severity, message.partition(",")[0]) == ("warning", "the skill never shows `track`")


def test_a_skill_that_shows_none_of_many_right_forms_fails(harness):
    pair = "## {0}\n### ✅\n```python\ncourier.get_{0}(box)\n```\n### ❌ fetch_{0}() does not exist\n"
    pair += "```python\ncourier.fetch_{0}(box)\n```\n"
    harness.skill("parcels", [GOOD], "".join(map(pair.format, ("label", "price", "route", "size", "state"))), "Guess.")
    assert [severity for severity, _, _ in findings(harness, "untaught-rule")] == ["error"] + ["warning"] * 5


def test_a_trigger_case_with_no_mock(harness):
    cases = [{"name": name, "prompt": "Send it.", "should_trigger": False} for name in ("bare", "mocked")]
    harness.skill("parcels", [cases[0], cases[1] | {"mock_response": "TRIGGER: no"}])
    assert [message for _, _, message in findings(harness, "no-mock")] == [
        "`bare` has no mock answer, so --mock cannot run it"
    ]


REFUSED = [
    "argument-hint: [x]",
    "argument-hint: 12",
    "allowed-tools: {a: b}",
    "allowed-tools: [1]",
    "user-invocable: yes",
    'disable-model-invocation: "true"',
]
ACCEPTED = 'argument-hint: "[x]"\nallowed-tools: [Read]\nuser-invocable: True\nmetadata: {a: b}\nlicense: MIT\nown: [1]'


def with_front_matter(harness, lines):
    harness.write("skills/parcels/SKILL.md", f"---\nname: parcels\ndescription: Sends.\n{lines}\n---\nSend.\n")


@pytest.mark.parametrize("line", [*REFUSED, "metadata: [a, b]", "license: [MIT]"])
def test_front_matter_of_the_wrong_type(harness, line):
    with_front_matter(harness, line)
    [(severity, number, message)] = findings(harness, "front-matter")
    assert (severity, number) == ("error", 4)
    assert message.startswith(f"`{line.partition(':')[0]}` must be ")


@pytest.mark.parametrize("lines", [REFUSED[0], REFUSED[-1], ACCEPTED])
def test_lint_and_the_runtime_agree_on_front_matter(harness, model, lines):
    with_front_matter(harness, lines)
    case = {"name": "a", "prompt": "Hello", "should_trigger": False, "runs_per_query": 1}
    harness.write("scenarios/parcels/scenarios.yaml", json.dumps({"scenarios": [case]}))
    model.script = lambda asked: "Hello."
    is_loaded = harness("parcels", *model.flags).status == 0
    assert is_loaded == (lines == ACCEPTED) == (not findings(harness, "front-matter"))


def linted(harness, *flags, **environment):
    return [skill["skill_name"] for skill in harness.json("lint", "--changed", *flags, **environment)["skills"]]


def test_changed_skills_with_a_suite_or_without(harness):
    for name in ("bare", "idle"):
        harness.skill(name)
    for name in ("parcels", "losing"):
        harness.skill(name, [GOOD])
    commit(harness.root)
    git(harness.root, "switch", "--create", "edit")
    ran = harness("lint", "--changed")
    assert ran.status == 0
    assert "no skill has changed since main" in ran.stdout
    harness.write(".github/skills/bare/references/new.md", "New.")
    harness.skill("parcels", body="Edited.")
    (harness.root / "scenarios/losing/scenarios.yaml").unlink()
    assert linted(harness) == ["bare", "losing", "parcels"]
    assert harness.json("lint", "--changed", "bare", "idle")["skill_name"] == "bare"
    git(harness.root, "update-ref", "refs/remotes/origin/next", commit(harness.root))
    assert linted(harness, "--base", "HEAD") == linted(harness, GITHUB_BASE_REF="next") == []
    assert harness("lint", "--base", "main").status == harness("lint", "--changed", "nope").status == 2


def test_a_new_pin_changes_only_its_own_skill(harness):
    def lock(**versions):
        skills = {name: {"pypi": {"packages": [f"parcels=={version}"]}} for name, version in versions.items()}
        harness.write("harness.lock", json.dumps({"version": 1, "skills": skills}))

    for name in ("ship", "track"):
        harness.skill(name, [GOOD])
    lock(ship="1.0", track="1.0")
    commit(harness.root)
    lock(ship="1.0", track="2.0")
    assert [(each["skill_name"], each["files"]) for each in harness.json("changed")["skills"]] == [
        ("track", ["harness.lock"])
    ]
