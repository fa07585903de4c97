import json
import threading
from collections import Counter

import pytest

from harness.errors import UnreadableFile
from harness.formats.discovery import read_suite
from harness.formats.repository import Repository
from harness.graders.triggers.keywords import keyword_outcome
from harness.records.cases import SuiteFile
from tests.support.judging import JUDGE, fenced, listed, marks, messages, says, verdicts, with_judge
from tests.support.scripted_model import Reply, calls, invokes

QUERIES = [{"query": "Brew tea", "should_trigger": True}, {"query": "Fix my bike", "should_trigger": False}]


def tea(harness, content=QUERIES, name="trigger-evals.json"):
    harness.skill("tea")
    harness.write(f".github/skills/tea/evals/{name}", json.dumps(content))


def in_order(tmp_path, *replies):
    """A command that gives these replies, one at each call."""
    for number, reply in enumerate(replies):
        (tmp_path / f"reply{number}").write_text(reply)
    return f'f=$(ls {tmp_path}/reply* | head -n 1); cat "$f"; rm "$f"'


def test_the_sdk_observes_triggers_and_the_report_gives_precision_and_recall(harness, corpus, model):
    root = corpus / "xcode-disk-cleanup"
    queries = json.loads((root / "evals/trigger-evals.json").read_text())
    wanted = [each["query"] for each in queries if each["should_trigger"]]
    unwanted = [each["query"] for each in queries if not each["should_trigger"]]
    invocations = dict.fromkeys(wanted, 3) | {wanted[0]: 1, wanted[1]: 2, unwanted[0]: 2, unwanted[1]: 2}
    seen, lock = Counter(), threading.Lock()

    def agent(asked):
        query = next(each["query"] for each in queries if each["query"] in asked.prompt)
        with lock:
            seen[query] += asked.turn == 1
            invoking = asked.turn == 1 and seen[query] <= invocations.get(query, 0)
        return invokes("xcode-disk-cleanup") if invoking else "TRIGGER: yes"

    model.script = agent
    ran = harness("evals/trigger-evals.json", "--root", root, *model.flags, "--output", "json")
    failed = {r["prompt"]: r["trigger"]["triggers"] for r in ran.json["results"] if not r["passed"]}
    assert (ran.status, failed) == (1, {wanted[0]: 1, unwanted[0]: 2, unwanted[1]: 2})
    assert set(seen.values()) == {3}
    hits = len(wanted) - 1
    assert ran.json["triggers"] == pytest.approx({"precision": hits / (hits + 2), "recall": hits / len(wanted)})


def test_a_late_invocation_counts_and_a_failed_request_is_an_error(harness, model):
    tea(harness)

    def agent(asked):
        if "bike" in asked.prompt:
            return Reply(status=400)
        return calls("look_around") if asked.turn == 1 else invokes("tea") if asked.turn == 2 else "Done."

    model.script = agent
    ran = harness("tea", *model.flags, "--runs-per-query", 1, "--output", "json")
    assert (ran.status, verdicts(ran.json)) == (3, {"Brew tea": (True, 100), "Fix my bike": (False, None)})


@pytest.mark.parametrize(("invoked_for", "status", "score"), [("zoxide", 0, 100), ("LANG", 1, 0)])
def test_in_ai_skill_eval_only_triggers_decide(harness, corpus, model, invoked_for, status, score):
    def agent(asked):
        return invokes("plugin-conventions") if invoked_for in asked.prompt and asked.turn == 1 else "Here is how."

    def judge(asked):
        assert fenced(asked.user, "response") == "Here is how."
        return marks(*(bool(status) for _ in listed(asked, "expectations")))

    model.script = with_judge(agent, judge)
    flags = ("--root", corpus / "ai-skill-eval", *model.flags, *JUDGE, "--output", "json")
    ran = harness("plugin-conventions", *flags)
    assert ran.status == status
    assert verdicts(ran.json) == dict.fromkeys(("positive-1", "negative-1"), (not status, score))
    shown = ran.json["results"][0]["outcomes"][1:]
    assert [(o["passed"], o["weight"], o["judged_by"]) for o in shown] == [(bool(status), 0, "model")] * 3
    assert not [asked for asked in model.requests if asked.model == "scripted" and "The response names" in asked.text]


def test_a_reply_is_read_as_models_write_it_or_is_an_error(harness):
    neither = "the reply says neither `TRIGGER: yes` nor `TRIGGER: no`"
    replies = {
        "TRIGGER: no\nREASON: Bikes.\nNEXT_STEP: None.": True,
        "Sure!\r\n  **Trigger:** No, it should not.\r\n": True,
        "```\nTRIGGER:\nno\n```": True,
        "- TRIGGER: YES": False,
        "TRIGGER: yes or no\nREASON: why\n\nTRIGGER: no": True,
        "TRIGGER: yes or no": neither,
        "TRIGGER: not sure": neither,
        "No.": neither,
        "TRIGGER: yes\nTRIGGER: no": "the reply says both `TRIGGER: yes` and `TRIGGER: no`",
    }
    scenario = {"prompt": "Fix my bike", "should_trigger": False}
    harness.skill("tea", [scenario | {"name": str(n), "mock_response": reply} for n, reply in enumerate(replies)])
    results = harness.json("tea", "--mock")["results"]
    assert [result.get("error", result["passed"]) for result in results] == list(replies.values())


@pytest.mark.parametrize("command", ["exit 1", 'cat "$HARNESS_PROMPT_FILE"'])
def test_a_crash_or_an_echo_never_passes_a_negative_query(harness, command):
    tea(harness, QUERIES[1:])
    ran = harness("tea", "--driver-cmd", command, "--output", "json")
    assert (ran.status, verdicts(ran.json)) == (3, {"Fix my bike": (False, None)})


@pytest.mark.parametrize(("threshold", "passed"), [(0.67, True), (0.68, False)])
def test_the_rate_is_rounded_and_held_against_the_threshold(harness, tmp_path, threshold, passed):
    tea(harness, QUERIES[:1])
    command = in_order(tmp_path, "TRIGGER: yes", "TRIGGER: no", "TRIGGER: yes")
    (result,) = harness.json("tea", "--driver-cmd", command, "--trigger-threshold", threshold, "--jobs", 1)["results"]
    assert result["trigger"] == {"should_trigger": True, "runs": 3, "triggers": 2, "triggered": passed}
    assert messages(result) == ([] if passed else ["not met: the skill triggers (triggered in 2 of 3 runs)"])


@pytest.mark.parametrize(("flags", "runs"), [([], [4, 2]), (["--runs-per-query", 1], [1, 1])])
def test_runs_come_from_the_command_line_then_the_eval_then_the_file(harness, flags, runs):
    tea(harness, {"runs_per_query": 2, "evals": [QUERIES[0] | {"runs_per_query": 4}, QUERIES[1]]}, "evals.json")
    results = harness.json("tea", "--driver-cmd", says("TRIGGER: no"), *flags)["results"]
    assert [result["trigger"]["runs"] for result in results] == runs


def test_without_a_judge_keywords_grade_the_first_run_of_the_majority(harness, tmp_path):
    expectations = ["Runs `steep --hot`", "Reads pot.yaml", "Is polite"]
    tea(harness, {"evals": [QUERIES[0] | {"expectations": expectations}]}, "evals.json")
    replies = ("TRIGGER: no\nREASON: pot.yaml", "TRIGGER: yes\nNEXT_STEP: run\nSteep --hot", "TRIGGER: yes")
    (result,) = harness.json("tea", "--driver-cmd", in_order(tmp_path, *replies), "--jobs", 1)["results"]
    assert (result["passed"], result["score"]) == (True, 100)
    assert [(o["passed"], o["judged_by"], o["evidence"]) for o in result["outcomes"][1:]] == [
        (True, "keywords", "found 1 of the keywords steep --hot"),
        (False, "keywords", "found 0 of the keywords pot.yaml"),
        (False, "keywords", "not checked: it holds no keyword"),
    ]
    assert "lower bound" in result["notes"][0]


@pytest.mark.parametrize(
    ("expectation", "reply", "passed"),
    [
        ("Runs `a` and `b`", "b", True),
        ("Runs `x1`, `x2` and `x3`", "x1", False),
        ("Runs `x1`, `x2` and `x3`", "x1 x3", True),
        ("Runs `x1`, `x2`, `x3`, `x4` and `x5`", "x1 x2 x5", False),
        ("Edits lib/core.", "In lib/core, I would", True),
        ("Lints with ShellCheck", "shellcheck it", True),
        ("Uses `a1` (not a new tier)", "a1", True),
        ("Does not run `rm -rf`", "rm -rf", False),
        ("a-" * 100_000, "a", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_keywords(expectation, reply, passed):
    assert keyword_outcome(expectation, reply).passed is passed


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("trigger_eval.json", {"skill_name": "tea", "queries": QUERIES}),
        ("eval_queries.json", QUERIES),
        ("triggers.json", {"should_trigger": ["Brew tea"], "should_not_trigger": ["Fix my bike"]}),
    ],
)
def test_other_spellings_of_a_trigger_set(harness, name, content):
    tea(harness, content, name)
    report = harness.json("tea", "--driver-cmd", says("TRIGGER: yes"), "--runs-per-query", 1)
    assert verdicts(report) == {"Brew tea": (True, 100), "Fix my bike": (False, 0)}


def test_any_file_can_be_read_as_a_trigger_set(harness, tmp_path):
    harness.skill("tea")
    file = SuiteFile(format="triggers", path=tmp_path / "my set.txt", skill_name="tea")
    file.path.write_text('{"evals": [{"prompt": "Brew", "should_trigger": true, "expectations": ["Boils"]}]}')
    suite = read_suite(file, Repository(harness.root))
    assert (suite.skill.name, [(case.prompt, len(case.checks)) for case in suite.cases]) == ("tea", [("Brew", 1)])

    file.path.write_text('[{"query": "Brew"}]')
    with pytest.raises(UnreadableFile, match=r"my set\.txt:1: is no trigger set: none of its entries has"):
        read_suite(file, Repository(harness.root))
