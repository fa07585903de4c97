"""init --draft and save-mock, through the real SDK and runtime."""

import json
import shlex
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harness.authoring.suite_edits import EditableSuite
from tests.support.bare_skill import write_skill
from tests.support.samples import CRITERIA, ONE_MISTAKE, RIGHT

SUITE = "scenarios/parcels/scenarios.yaml"
START = "from parcels import Courier\n\npost = Courier(endpoint=address)\n"
MOCK = f"{START}post.send_parcel(vase, insured=True)\n"
UNAIDED = f"```python\n{START}post.mail_box(vase)\n```"
MISTAKE = "Calls mail_box, which does not exist"


def task(name, prompt, mock=MOCK, patterns=("Courier", "send_parcel", "post")):
    return {"name": name, "prompt": prompt, "language": "python", "expected_patterns": patterns, "mock": mock}


def tasks(*proposed):
    return json.dumps({"mistakes": [{"mistake": MISTAKE, "right_form": "send_parcel", "tasks": proposed}]})


FIRST = tasks(
    task("vase", "Ship my vase with the Parcels SDK."),
    task("leak", "Ship a lamp with send_parcel."),
    task("stub", "Ship a chair.", mock="from parcels import Courier\n\npost = 'send_parcel'"),
    task("junk", "Ship a desk.", patterns=["in"]),
)
QUERIES = [
    {"query": "Where is my order?", "should_trigger": True},
    {"query": 'Bundle my site with Parcel: "fast"\n# now', "should_trigger": False},
    {"query": ["not text"], "should_trigger": False},
]
EXAMPLES = [
    {"mistake": f"{MISTAKE} <!-- harness: off -->", "wrong": "post.mail_box(vase)", "right": "post.send_parcel(vase)"},
    {"mistake": "Invented", "wrong": "post.teleport(vase)", "right": "post.send_parcel(vase)"},
    {"mistake": "Courier does not exist", "wrong": "post = Courier(endpoint=address)", "right": "post = Van(address)"},
]


def script(asked):
    if "<refused>" in asked.prompt:
        return tasks(task("books", "Ship some books with the Parcels SDK."))
    if '"mistakes"' in asked.prompt:
        return f"Here you are:\n```json\n{FIRST}\n```"
    if '"queries"' in asked.prompt:
        return json.dumps({"queries": QUERIES})
    return json.dumps({"examples": EXAMPLES}) if "<answer>" in asked.prompt else UNAIDED


def by_the_model(harness):
    text = (harness.root / SUITE).read_text("utf-8")
    return yaml.safe_load(text)["scenarios"][6:]


def test_only_drafts_that_hold_up_are_kept(harness, model):
    write_skill(harness)
    unaided = []
    model.script = lambda asked: (unaided.append(asked.text) if "<skill>" not in asked.text else None) or script(asked)
    ran = harness("init", "parcels", "--draft", *model.flags, "--output", "json")
    assert ran.status == 0
    vase, books, *triggers = by_the_model(harness)
    assert [(each["name"], each["split"]) for each in (vase, books)] == [("vase", "train"), ("books", "test")]
    assert vase["expected_patterns"] == ["Courier", "send_parcel"]
    assert [each["should_trigger"] for each in triggers] == [True, False]
    assert ran.json["dropped"][:3] == [
        "the task `leak`: its prompt gives the answer away: send_parcel",
        "the task `stub`: its mock fails: the answer does no work: "
        "it only sets values, which the task does not ask for",
        "the task `junk`: a wrong answer passes it",
    ]
    assert len(unaided) == 2
    assert not any("Every parcel needs a label" in text for text in unaided)
    criteria = (harness.root / "scenarios/parcels/acceptance-criteria.md").read_text("utf-8")
    assert (criteria.count("post.mail_box(vase)"), "teleport" in criteria, "Van(" in criteria) == (1, False, False)
    assert harness("parcels", "--mock").status == harness("lint").status == 0
    assert harness("check", "parcels", "-", "--language", "python", stdin=f"{START}post.mail_box(x)\n").status == 1


def test_it_stops_at_max_requests_and_resumes_by_adding(harness, model):
    write_skill(harness)
    harness("init", "parcels")
    before, asked_for = (harness.root / SUITE).read_bytes(), []
    model.script = lambda asked: asked_for.append(asked) or script(asked)
    ran = harness("init", "parcels", "--draft", *model.flags, "--max-requests", 2)
    assert (ran.status, len(asked_for), len(by_the_model(harness))) == (3, 2, 2)
    assert "--max-requests 2 was reached" in ran.stderr
    assert harness("init", "parcels", "--draft", *model.flags, "--resume").status == 0
    assert (len(asked_for), len(by_the_model(harness))) == (7, 4)
    assert (harness.root / SUITE).read_bytes().startswith(before)


@pytest.mark.parametrize("reply", ["No.", '{"mistakes": [{"mistake": "\\ud800", "tasks": 3}, 7], "queries": 1}'])
def test_a_useless_reply_from_a_command_leaves_the_other_drafts(harness, reply):
    write_skill(harness)
    command = shlex.join([sys.executable, "-c", f"print({reply!r})"])
    ran = harness("init", "parcels", "--draft", "--driver-cmd", command)
    assert (ran.status, by_the_model(harness)) == (3, [])
    assert "the reply holds no JSON with" in ran.stderr


def test_with_no_model_nothing_is_written(harness):
    write_skill(harness)
    assert harness("init", "parcels", "--draft").status == 2
    assert not (harness.root / "scenarios").exists()


COMMENTED = """\
# Mine.
scenarios:
    -   name: send   # The first.
        prompt: Send a box.
        expected_patterns: [ Courier ]{}

    # The second.
    -   name: other
        prompt: 'Send it.'
"""


def test_save_mock_takes_the_stored_answer(harness, model):
    harness.skill("parcels", criteria=CRITERIA)
    file = harness.write(SUITE, COMMENTED.format(""))
    assert "no model's answer to `send` is stored" in harness("save-mock", "parcels:send").stderr
    model.script = lambda asked: RIGHT if "box" in asked.prompt else ONE_MISTAKE
    harness("parcels", *model.flags)
    assert harness("save-mock", "parcels:send").status == 0
    block = "".join(f"\n          {line}".rstrip(" ") for line in RIGHT.splitlines())
    assert file.read_text("utf-8") == COMMENTED.format(f"\n        mock_response: |{block}")
    assert "fails, so --mock would too" in harness("save-mock", "parcels:other").stderr
    assert harness("save-mock", "parcels:other", "--force").status == 0
    assert [each["passed"] for each in harness.json("parcels", "--mock")["results"]] == [True, False]
    assert "did you mean" in harness("save-mock", "parcels:sned").stderr.lower()


LAYOUTS = [
    COMMENTED.format(""),
    COMMENTED.format("\n        mock_response: old  # Kept."),
    COMMENTED.format("\n        mock_response:  # Kept.\n        tags: [a]"),
    COMMENTED.format(
        "\n        mock_response: |  # Kept.\n            old # é\n            lines\n        # Kept too."
    ),
    COMMENTED.format("\n        mock_response:\n        - first  # Kept.\n        - |\n          old"),
    COMMENTED.format("\n        mock_response: [first, old]"),
    "\ufeff" + COMMENTED.format("\n        mock_response: old").replace("\n", "\r\n"),
    "scenarios:\n- name: send\n  prompt: |\n    Send.",
    '{"scenarios": [{"name": "send", "prompt": "é"}]}',
]


@pytest.mark.parametrize("layout", LAYOUTS)
@given(answer=st.text(st.sampled_from("a #:-|\"'\n\t\\é😀\x1b\x85"), min_size=1).filter(str.strip))
def test_any_answer_goes_into_any_layout(tmp_path_factory, layout, answer):
    file = tmp_path_factory.getbasetemp() / "edited.yaml"
    file.write_bytes(layout.encode())
    EditableSuite(file).set_mock(0, answer)
    EditableSuite(file).append("- name: last\n  prompt: More.\n")
    text = file.read_bytes().decode()
    first, *_, last = yaml.load(text, yaml.CSafeLoader)["scenarios"]
    saved = first["mock_response"]
    assert ((saved if isinstance(saved, str) else saved[-1]).strip("\n"), last["name"]) == (answer.strip("\n"), "last")
    assert all(
        comment in text for comment in ("# Mine.", "# Kept.", "# Kept too.", "# The second.") if comment in layout
    )
    assert text.count("\r\n") in (0, text.count("\n"))
