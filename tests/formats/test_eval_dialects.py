import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.formats.evals.assertions import read_assertions
from tests.support.judging import JUDGE, fenced, marks, messages, says, verdicts, with_judge
from tests.support.scripted_model import calls, in_turns, invokes

ASKED = {"id": "a", "question": "Brew.", "ground_truth": "A pot.", "expected_behavior": ["Boils", "Steeps"]}
ANSWER = "Boil water in a kettle (95 C).\nSteep it."


def tea(harness, content, name="evals.json"):
    harness.skill("tea")
    harness.write(f".github/skills/tea/evals/{name}", content if isinstance(content, str) else json.dumps(content))


def run(harness, answer=ANSWER, *judged):
    judge = ["--critic-cmd", says(marks(*judged))] if judged else []
    return harness("tea", "--driver-cmd", says(answer), *judge, "--output", "json")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("evals.json", [ASKED]),
        ("evals.json", ASKED),
        ("evals.json", {"skill": "tea", "cases": [ASKED | {"expected_skill": "tea", "expected_script": None}]}),
        ("evals.jsonl", f"{json.dumps(ASKED)}\n\n"),
        ("evals.yaml", "- id: a\n  question: Brew.\n  expected_behavior: [Boils, Steeps]"),
        (
            "evals.json",
            {"evals": [{"id": "a", "input": "Brew.", "pass_criteria": {"a": "It boils", "b": "It steeps"}}]},
        ),
        ("extended-evals.json", [ASKED]),
    ],
)
def test_each_dialect_is_judged(harness, name, content):
    tea(harness, content, name)
    assert verdicts(run(harness, ANSWER, True, False).json) == {"a": (False, 50)}


def test_typed_assertions_need_no_judge(harness):
    holding = [
        {"type": "contains", "value": "kettle", "description": "Uses a microwave"},
        {"type": "not_contains", "text": "microwave"},
        {"type": "contains_pattern", "text": "Is hot", "pattern": r"\b95 ?C\b"},
        {"type": "not_contains_pattern", "pattern": "micro.?wave"},
        {"type": "output-matches", "pattern": "^Steep"},
        {"type": "contains_phrase", "phrase": "(95 C)"},
        {"type": "icontains", "value": "KETTLE"},
        {"type": "contains_any", "values": ["urn", "kettle"]},
        {"type": "must_not", "pattern": "(?i)MICRO"},
        {"type": "startsWith", "value": "Boil"},
        {"regex": "k.ttle"},
        {"type": "regex", "pattern": "/KETTLE/i", "target": "output"},
        {"type": "contains_one_of", "values": ["urn", "kettle"]},
        "response_not_contains:microwave",
    ]
    failing = [
        {"type": "content_contains", "value": "KETTLE"},
        {"type": "not_contains", "text": "kettle"},
        {"type": "not_contains", "values": ["urn", "kettle"]},
        {"type": "contains_all", "values": ["urn", "kettle"]},
        {"type": "contains", "value": "k.ttle"},
        {"type": "regex", "pattern": "kettle", "negate": True},
        {"type": "equals", "value": "Boil"},
        {"check": "not_contains", "value": "kettle"},
        {"pattern": "kettle", "must_match": False},
        {"type": "regex", "pattern": "kettle", "expect": False},
    ]
    evals = [{"id": json.dumps(each), "prompt": "Brew.", "assertions": [each]} for each in (*holding, *failing)]
    tea(harness, [*evals, {"id": "keys", "prompt": "Brew.", "must_contain": ["Boil"], "must_not_contain": ["Steep"]}])
    assert verdicts(run(harness).json) == (
        {json.dumps(each): (True, 100) for each in holding}
        | {json.dumps(each): (False, 0) for each in failing}
        | {"keys": (False, 50)}
    )


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"assertions": [{"type": "word_count", "text": "Is short", "value": 9}]}, "its type is not known"),
        ({"assertions": [{"type": "command", "text": "Builds"}]}, "its type is not known"),
        ({"assertions": [{"type": "regex", "pattern": "("}]}, "is not a valid regex"),
        ({"assertions": [{"type": "contains", "value": ""}]}, "has no text to look for"),
        ({"assertions": [{"type": "file_exists", "path": "pot.txt"}]}, "needs the Copilot SDK"),
        ({"assertions": [{"type": "contains", "value": "Boil", "min_count": 2}]}, "`min_count` cannot be carried out"),
        ({"assertions": [{"type": "contains", "value": "Boil", "target": "stderr"}]}, "`target` cannot be carried out"),
        ({"assertions": [{"type": "style", "text": "Is hot", "contains": "95"}]}, "`contains` cannot be carried out"),
        ({"assertions": [{"type": "regex", "pattern": "Boil", "expect": "absent"}]}, "`expect` cannot be carried out"),
        ({"expected_tools": ["kettle"]}, "`expected_tools` is a check that harness cannot carry out"),
        ({"expected_skill": "teas"}, "did you mean `tea`?"),
        ({"expected_script": "scripts/brew.py"}, "pass --allow-shell"),
    ],
)
def test_a_check_that_cannot_be_carried_out_is_an_error(harness, keys, error):
    tea(harness, [{"prompt": "Brew.", "must_contain": "Boil"} | keys])
    ran = run(harness)
    assert (ran.status, error in ran.json["results"][0]["error"]) == (3, True)


@given(
    st.dictionaries(
        st.sampled_from(["type", "text", "value", "pattern", "path", "flags", "regex", "check", "expected"]),
        st.sampled_from(["contains", "not_regex", "file_exists", "llm", "(", "", 1, None, False, [], [{}], {}]),
    )
)
def test_any_object_is_read_or_refused(item):
    try:
        assert list(read_assertions(item))
    except HarnessError as error:
        assert "assertion" in str(error) or "expectation" in str(error) or "regex" in str(error) or "path" in str(error)


@pytest.mark.parametrize(
    ("reply", "judged", "verdict"),
    [("TRIGGER: yes", False, (False, 0)), ("TRIGGER: yes", True, (True, 100)), ("TRIGGER: no", True, (False, 50))],
)
def test_should_trigger_does_not_discard_assertions(harness, reply, judged, verdict):
    tea(harness, [{"id": "a", "prompt": "Brew.", "should_trigger": True, "assertions": ["Boils"]}])
    assert verdicts(run(harness, reply, judged).json) == {"a": verdict}


def test_a_skill_under_a_vendors_prefix_is_known_by_its_old_name(harness):
    harness.skill("acme-tea")
    harness.write("evals/acme-tea/evals.json", '[{"prompt": "Brew.", "expected_skill": "tea", "must_contain": "Boil"}]')
    assert harness("acme-tea", "--driver-cmd", says(ANSWER)).status == 0


def test_routing_is_observed_on_the_task(harness, model):
    wanted = {"own": "kitchen:Tea ", "none": None, "other": "jam"}
    tea(harness, [ASKED | {"id": name, "expected_skill": skill} for name, skill in wanted.items()])
    model.script = with_judge(in_turns(invokes("tea"), "Brewed."), lambda _: marks(True, True))
    report = harness.json("tea", *model.flags, *JUDGE)
    assert [result["passed"] for result in report["results"]] == [True, False, False]
    assert messages(report["results"][1]) == ["not met: the skill does not trigger (triggered in 1 of 1 runs)"]
    assert fenced(model.requests[-1].user, "a_right_outcome") == "A pot."


def test_files_come_from_anywhere_in_the_repository(harness, model):
    assertions = [{"type": "file_exists", "path": "**/pot.txt"}, {"type": "contains", "value": "oolong"}]
    files = ["../jam/SKILL.md", ".github/workflows/ci.yml", "logo.png", {"path": "menu.txt", "content": "sencha"}]
    tea(harness, [{"id": "a", "prompt": "Brew.", "files": files, "assertions": assertions}])
    harness.skill("jam")
    harness.write(".github/workflows/ci.yml", "on: push")
    (harness.root / "logo.png").write_bytes(b"\x89PNG\0")
    model.script = in_turns(calls("list_directory"), calls("write_file", path="a/pot.txt", content="oolong"), "Done.")
    assert verdicts(harness.json("tea", *model.flags)) == {"a": (True, 100)}
    assert model.requests[1].tool_results[0].split() == [".github/", "jam/", "logo.png", "menu.txt"]


def test_a_command_gets_input_files_in_its_prompt(harness):
    tea(harness, [{"id": "a", "prompt": "Read.", "files": ["files/menu.txt"], "must_contain": "oolong"}])
    harness.write(".github/skills/tea/evals/files/menu.txt", "oolong")
    assert verdicts(harness.json("tea", "--driver-cmd", "cat")) == {"a": (True, 100)}


def test_half_of_a_surrogate_pair_is_refused_by_name(harness):
    tea(harness, [{"query": "Brew.", "should_trigger": "\ud800"}])
    ran = run(harness)
    assert ran.status == 2 and "half of a surrogate pair" in ran.stdout + ran.stderr
