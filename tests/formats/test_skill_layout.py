"""What the model gets of a skill, however its author laid it out."""

import json

import pytest

from harness.limits import MAX_LINKED_BYTES

EVALS = json.dumps({"evals": [{"prompt": "Make tea", "expectations": ["boils water"]}]})
JUDGE = """echo '{"expectations": [{"passed": true}]}'"""


def prompt_of(harness, name: str = "tea") -> str:
    ran = harness(name, "--driver-cmd", "tee ../prompt", "--critic-cmd", JUDGE)
    assert ran.status == 0, ran.stdout + ran.stderr
    return (harness.root.parent / "prompt").read_text()


@pytest.mark.parametrize(
    ("body", "file", "sent"),
    [
        ("See [heat](rules/heat.md#water).", "rules/heat.md", True),
        ("See [more](./reference.md).", "reference.md", True),
        ("See [more][1].\n\n[1]: my%20notes.md", "my notes.md", True),
        ("Read `rules/heat.md`.", "rules/heat.md", True),
        ("Read {baseDir}/FORMS.md first.", "FORMS.md", True),
        ("The rules are in `rules/`.", "rules/deep/heat.md", True),
        ("Open rules/<name>.md.", "rules/heat.md", True),
        ("Rules: `heat`. For example rules/first.md", "rules/heat.md", True),
        ("See [first](rules/first.md).", "rules/next.md", True),
        ("See [shared](../shared/style.md).", "../shared/style.md", True),
        ("Nothing is linked.", "references/unlinked.md", True),
        ("Nothing is linked.", "notes.md", False),
        ("Update the README.md of the project.", "README.md", False),
        ("See [it](evals/answers.md).", "evals/answers.md", False),
        ("See [it](tests/expected.md).", "tests/expected.md", False),
        ("See [it](acceptance-criteria.md).", "acceptance-criteria.md", False),
        ("See [it](../../../tests/tea/expected.md).", "../../../tests/tea/expected.md", False),
        ("See [it](.private/notes.md).", ".private/notes.md", False),
        ("See [it](../../../../outside.md).", "../../../../outside.md", False),
    ],
)
def test_the_model_gets_the_markdown_that_the_skill_links_to(harness, body, file, sent):
    harness.skill("tea", body=body)
    harness.write("evals/tea/evals.json", EVALS)
    harness.write(".github/skills/tea/rules/first.md", "Then [next](next.md), and [back](../SKILL.md).")
    harness.write(f".github/skills/tea/{file}", "MARKER")
    assert ("MARKER" in prompt_of(harness)) == sent


def test_a_skill_at_the_root_goes_by_its_own_name(harness):
    harness.write("SKILL.md", "---\nname: tea\ndescription: Brewing.\n---\nMARKER")
    harness.write("evals/evals.json", EVALS)
    assert "MARKER" in prompt_of(harness)
    assert harness("lint", "tea").status == 0


@pytest.mark.parametrize("should_trigger", [True, False])
def test_a_skill_that_only_users_invoke_has_no_trigger_cases(harness, should_trigger):
    harness.write("skills/tea/SKILL.md", "---\nname: tea\ndescription: Brewing.\ndisable-model-invocation: true\n---\n")
    harness.write("evals/tea/trigger-evals.json", json.dumps([{"query": "Brew.", "should_trigger": should_trigger}]))
    ran = harness("tea", "--driver-cmd", "echo TRIGGER: no", "--output", "json")
    assert (ran.status, "sets `disable-model-invocation`" in ran.json["results"][0]["error"]) == (3, True)


def test_linked_markdown_past_the_limit_is_left_out_and_named(harness):
    harness.skill("tea", body="See [near](z.md) and [the book](book.md).")
    harness.write("evals/tea/evals.json", EVALS)
    harness.write(".github/skills/tea/z.md", "MARKER")
    harness.write(".github/skills/tea/book.md", "x" * (MAX_LINKED_BYTES + 1))
    report = harness.json("tea", "--driver-cmd", "cat", "--critic-cmd", JUDGE)
    assert ("MARKER" in prompt_of(harness), "xxx" in prompt_of(harness)) == (True, False)
    assert report["notes"][-1].endswith("lacks 1 of the files, from book.md on.")
