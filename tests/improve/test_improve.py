"""These test the mechanism, on scripted models. They are no evidence about real ones."""

import json
import random
import re
import shlex
import sys
from textwrap import dedent

import pytest

from tests.support import learner
from tests.support.scripted_model import Reply

SKILL = ".github/skills/parcels/SKILL.md"
QUICK = ("--repeats", 1, "--check-repeats", 3)
LEARNER = ("--driver-cmd", shlex.join([sys.executable, "-S", learner.__file__]))
WRITER = 'grep -q "Always sign" "$HARNESS_PROMPT_FILE" && echo Regards || echo Bye'
FILTERED = Reply(finish_reason="content_filter")
ALL_GUIDANCE = learner.appending("Write `from parcels import Courier`, `courier.send(box)` and `courier.track(box)`.")


@pytest.fixture
def skill(harness):
    harness.skill("parcels", learner.scenarios(), learner.CRITERIA, learner.BODY)
    return harness.root / SKILL


def improve(harness, *flags):
    return harness("improve", "parcels", *flags, "--output", "json")


def proposing(*replies):
    """A proposer command that gives these replies in turn, and leaves its prompts in `prompt-N`."""
    cases = "".join(f"{n}) printf %s {shlex.quote(reply)};; " for n, reply in enumerate(replies))
    count = 'n=$(ls "$HOME" | grep -c prompt-); cp "$HARNESS_PROMPT_FILE" "$HOME/prompt-$n"'
    return "--proposer-cmd", f"{count}; case $n in {cases}esac", "--max-iterations", len(replies)


def statuses(found):
    return [iteration["status"] for iteration in found["iterations"]]


def test_removed_guidance_is_restored_and_no_held_out_text_reaches_the_proposer(harness, skill, model):
    saved = b"\xef\xbb\xbf" + skill.read_bytes().replace(b"\n", b"\r\n")
    skill.write_bytes(saved)
    model.script = lambda asked: learner.reply(asked.text)
    ran = improve(harness, *model.flags, *QUICK, "--write")
    found, check = ran.json, ran.json["check"]

    assert (ran.status, found["verdict"], found["written"]) == (0, "gain", True)
    assert (check["before"], check["after"], check["better"], check["worse"]) == (65, 100, 5, 0)
    assert 0 < check["gain"]["low"] < check["gain"]["estimate"] == 35
    assert skill.read_bytes() == b"\xef\xbb\xbf" + found["text"].replace("\n", "\r\n").encode()
    assert skill.read_bytes().startswith(saved)
    assert all(guidance in found["text"] for guidance in learner.GUIDANCE)

    proposals = [json.dumps(asked.body) for asked in model.requests if learner.is_proposal_request(asked.text)]
    seen = {(kind, f"name_{n}_x") for kind, n in re.findall(r"([a-z]+)_(\d+)_x", " ".join(proposals))}
    assert len(found["held_out"]) == 5
    assert {name for _, name in seen} == set(found["train"])
    assert {kind for kind, _ in seen} == {"order", "answer"}
    assert not any("mock_" in asked.text for asked in model.requests)

    stored = harness.json("report", found["iterations"][-1]["run_id"])
    assert (stored["total_scenarios"], stored["avg_score"]) == (5, 100)
    assert harness("compare", check["after_run_id"], check["before_run_id"]).status == 1


def test_a_model_that_ignores_the_skill_yields_no_gain_and_nothing_is_written(harness, skill, model):
    def script(asked):
        if learner.is_proposal_request(asked.text):
            return learner.appending(f"Advice {asked.text.count('Advice')}.")
        chance = random.Random(str(re.findall(r"Advice .*|Request .*|order_.*", asked.text)))
        return learner.code(0, [chance.random() < 0.4 for _ in range(3)])

    saved, model.script = skill.read_bytes(), script
    found = improve(harness, *model.flags, *QUICK, "--max-iterations", 3, "--write").json
    assert "kept" in statuses(found)
    assert (found["verdict"], found["written"], skill.read_bytes()) == ("no_reliable_gain", False, saved)

    asked = len(model.requests)
    forced = improve(harness, *model.flags, *QUICK, "--max-iterations", 3, "--resume", "--write", "--force").json
    assert (forced["verdict"], skill.read_text(), len(model.requests)) == ("no_reliable_gain", found["text"], asked)


def test_when_every_generation_errors_nothing_is_written(harness, skill, model):
    saved, model.script = skill.read_bytes(), lambda asked: FILTERED
    ran = improve(harness, *model.flags, "--write", "--force")
    assert (ran.status, ran.json["verdict"], ran.json["reason"]) == (3, "incomplete", "every answer errored")
    assert (ran.json["errored"], ran.json["text"], skill.read_bytes()) == (10, None, saved)
    assert not any(learner.is_proposal_request(asked.text) for asked in model.requests)


def test_a_candidate_gains_nothing_by_erroring_on_the_hard_scenarios(harness, skill, model):
    def script(asked):
        if learner.is_proposal_request(asked.text):
            return learner.appending("Give up when unsure.")
        is_hard = learner.scenario_number(asked.text) % 3 == 1
        return FILTERED if is_hard and "Give up" in asked.text else learner.code(0, [is_hard, False, False])

    model.script = script
    ran = improve(harness, *model.flags, *QUICK, "--max-iterations", 1, "--write", "--force")
    baseline, candidate = ran.json["iterations"]
    assert baseline["score"] < candidate["score"] == 100
    assert (candidate["status"], candidate["change"], ran.json["written"], ran.status) == ("discarded", 0, False, 3)


def test_a_spent_budget_resumes_to_the_same_result(harness, skill):
    saved = skill.read_bytes()
    whole = improve(harness, *LEARNER, *QUICK, "--workspace", "other").json
    parts = [improve(harness, *LEARNER, *QUICK, "--max-requests", 40, "--write", *more) for more in ([], ["--resume"])]
    assert (parts[0].status, parts[0].json["written"]) == (3, False)
    assert parts[0].json["reason"] == "--max-requests 40 was reached; continue with --resume"
    assert not whole["written"]
    assert (parts[1].status, parts[1].json["check"]["gain"]) == (0, whole["check"]["gain"])
    assert skill.read_text() == whole["text"]

    assert [v["replaced_by"] for v in harness.json("history", "parcels")["versions"]] == ["improve"]
    assert (
        harness("history", "parcels", "--restore").stdout == "Restored version 1. The text it replaced is version 2.\n"
    )
    assert skill.read_bytes() == saved
    harness("history", "parcels", "--restore", 2)
    assert skill.read_text() == whole["text"]
    assert harness("history", "parcels", "--restore", 9).stderr.endswith("there is no version 9; there are 1, 2, 3\n")


def test_the_text_report(harness, skill):
    ran = harness("improve", "parcels", *LEARNER, *QUICK, *proposing(ALL_GUIDANCE))
    assert re.sub(r"\d{8}-\d{6}-\w+", "ID", ran.stdout).replace("\n \n", "\n\n") == dedent("""\
        parcels (.github/skills/parcels/SKILL.md)
        Training (5): name_1_x, name_2_x, name_3_x, name_6_x, name_8_x
        Held out (5): name_0_x, name_4_x, name_5_x, name_7_x, name_9_x

          0  baseline   training score 65 [run ID]
          1  kept       training score 100 (+35) [run ID]

        --- a/.github/skills/parcels/SKILL.md
        +++ b/.github/skills/parcels/SKILL.md
        @@ -5,3 +5,5 @@
         # Parcels

         Use the SDK to send boxes.
        +
        +Write `from parcels import Courier`, `courier.send(box)` and `courier.track(box)`.

        Held-out score, on fresh answers: 65 → 100 [runs ID and ID]
          Gain on these scenarios: +35 (95% interval +22.3 to +35)
          Of 5 scenarios, 5 did better and 0 worse
          To expect on new scenarios: +35 (95% interval +3.4 to +35)

        Real gain: the new text does better on scenarios that the proposer never saw.
        """)
    assert "nothing was written; to save this text from the stored answers, add --resume --write\n" in ran.stderr


def test_it_says_when_no_held_out_scenario_makes_the_mistake_that_an_edit_addresses(harness, skill):
    # The learner's mistake goes by a scenario's number: only 0, 3 and 6 import from the wrong module.
    splits = {0: "train", 3: "train", 6: "train", 1: "test", 2: "test", 4: "test"}
    harness.skill("parcels", [learner.scenarios()[n] | {"split": side} for n, side in splits.items()], learner.CRITERIA)
    edit = learner.appending("Write `from parcels import Courier`.")
    said = harness("improve", "parcels", *LEARNER, *QUICK, *proposing(edit)).stdout
    assert re.search(r"No held-out scenario makes these mistakes.*\n +parcels.models does not exist", said)
    assert said.endswith("no held-out scenario makes the mistake that the edit addresses, so no gain could show.\n")


def test_bad_candidates_are_rejected_unmeasured_and_the_proposer_is_told_why(harness, skill):
    replies = {
        skill.read_text().replace("name: parcels", "name: [parcels"): "it breaks the front matter, which must stay",
        skill.read_text().replace("name: parcels", "name: other"): "it changes the front matter, which must stay",
        learner.appending("```python\ncourier.follow(box)\n```"): "the skill's own code breaks its criteria: ",
        learner.appending("With the Parcels SDK today, please, and then smile."): "it pastes in the text of a scenario",
        learner.appending("Ship order_0_x with the parcels SDK today, please"): "it pastes in the text of a scenario;",
        learner.appending("word " * 200): "SKILL.md would have about 275 tokens, over its budget of 100",
        skill.read_text(): "it changes nothing",
        "No idea.": "the reply holds neither SEARCH/REPLACE blocks nor",
    }
    found = improve(harness, *LEARNER, *QUICK, *proposing(*replies, "End."), "--token-budget", 100).json
    assert statuses(found) == ["baseline", *["rejected"] * 9]
    for number, reason in enumerate(replies.values(), 1):
        assert found["iterations"][number]["reason"].startswith(reason)
        prompt = (harness.root.parent / f"home/prompt-{number}").read_text()
        assert f"Attempt {number} was rejected: {reason}" in prompt
        assert "order_0_x" not in prompt
    assert (found["verdict"], found["check"], found["diff"]) == ("no_reliable_gain", None, "")


def test_a_shortened_copy_is_rejected(harness, skill):
    short = skill.read_text()
    skill.write_text(short + "Guidance that no scenario covers.\n" * 20)
    found = improve(harness, *LEARNER, *QUICK, *proposing(short)).json
    assert found["iterations"][1]["reason"] == "it removes or rewrites over a quarter of SKILL.md; make a small edit"


def test_a_file_that_changed_meanwhile_is_left_alone(harness, skill):
    edited = skill.read_text() + "Mine.\n"
    command = f"echo Mine. >> {shlex.quote(str(skill))}; printf %s {shlex.quote(ALL_GUIDANCE)}"
    ran = improve(harness, *LEARNER, *QUICK, "--proposer-cmd", command, "--write")
    assert (ran.status, ran.json["verdict"], ran.json["written"], skill.read_text()) == (2, "gain", False, edited)
    assert ran.stderr.endswith("SKILL.md: changed while `improve` ran, so it was not written; run it again\n")
    assert "Mine." not in ran.json["text"]
    assert harness.json("history", "parcels")["versions"] == []


def test_marked_scenarios_are_the_held_out_ones_and_a_linked_file_is_written_through(harness, skill):
    marked = [each | {"split": "test"} if n < 3 else each for n, each in enumerate(learner.scenarios())]
    twin = marked[0] | {"name": "twin", "split": "train"}
    harness.skill("parcels", [twin, *marked], learner.CRITERIA, learner.BODY)
    real = skill.rename(harness.root / "parcels.md")
    skill.symlink_to(real)
    ran = improve(harness, *LEARNER, *QUICK, *proposing(ALL_GUIDANCE), "--write")
    assert (ran.json["held_out"], len(ran.json["train"])) == (["name_0_x", "name_1_x", "name_2_x"], 7)
    assert "`twin` is left out: it has the prompt of `name_0_x`" in ran.stderr
    assert (skill.is_symlink(), real.read_text()) == (True, ran.json["text"])


def test_a_failing_proposer_leaves_the_search_incomplete(harness, skill):
    ran = improve(harness, *LEARNER, *QUICK, "--proposer-cmd", "exit 1", "--max-iterations", 2)
    assert (ran.status, ran.json["reason"], ran.json["errored"]) == (3, "every attempt errored", 2)


def test_rubric_suites_are_improved_through_their_judge(harness):
    harness.skill("notes")
    evals = [{"id": n, "prompt": f"Write note {n}.", "expectations": ["Signs the note"]} for n in range(8)]
    harness.write(".github/skills/notes/evals/evals.json", json.dumps({"skill_name": "notes", "evals": evals}))
    verdict = '{"expectations": [{"index": 1, "passed": %s, "evidence": "The end."}]}'
    judge = f"""grep -q Regards "$HARNESS_PROMPT_FILE" && m=true || m=false; printf '{verdict}' $m"""
    flags = ("--driver-cmd", WRITER, "--critic-cmd", judge, *QUICK, *proposing(learner.appending("Always sign.")))
    found = harness.json("improve", "notes", *flags)
    assert (found["verdict"], found["check"]["gain"]["estimate"]) == ("gain", 100)
    assert "not met: Signs the note" in (harness.root.parent / "home/prompt-0").read_text()


def test_a_skill_that_the_suite_pastes_into_its_prompts_is_improved_there(harness):
    harness.skill("notes")
    pasted = {"skill": "file://../.github/skills/notes/SKILL.md"}
    signed = [{"type": "contains", "value": "Regards"}]
    tests = [{"vars": pasted | {"task": f"Write note {n}."}, "assert": signed} for n in range(6)]
    suite = {"prompts": ["{{skill}}{{task}}"], "providers": ["openai:gpt-4o"], "tests": tests}
    harness.write("evals/promptfooconfig.yaml", json.dumps(suite))
    flags = ("--driver-cmd", WRITER, *QUICK, *proposing(learner.appending("Always sign.")))
    assert harness.json("improve", "notes", *flags)["verdict"] == "gain"
    assert re.search(r"<task>\nSKILL.md\s*Write note", (harness.root.parent / "home/prompt-0").read_text())


def test_a_small_suite_is_told_so_before_any_request(harness):
    harness.skill("parcels", learner.scenarios(5), learner.CRITERIA)
    ran = harness("improve", "parcels", "--write")
    assert (ran.status, ran.stdout.splitlines()[-1]) == (
        0,
        "Too few scenarios to tell: 2 to train on and 3 to hold out, where 3 and 3 are the least; "
        "add scenarios, or pass --holdout 0 to search without a check.",
    )
    assert not (harness.root / ".harness").exists()


def test_a_dry_run_counts_the_requests_whatever_the_config_says_of_surfaces_and_ralph(harness, skill):
    harness.write("harness.toml", 'surface = "agents"\n[ralph]\nmax_iterations = 9\n')
    assert harness.json("improve", "parcels", "--dry-run") == {
        "train_scenarios": 5,
        "held_out_scenarios": 5,
        "requests": 10 + 6 * 5 * 3 + 5 + 2 * 5 * 8,
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["improve", "--mock"], "`improve` needs a model: a mock answer is the same whatever the skill says"),
        (["improve", "--model", "a", "--model", "b"], "`improve` works on one model at a time; pass --model once"),
        (["improve", "--force"], "--force only works with --write"),
        (["optimize"], "`parcels` has no trigger cases, which `optimize` needs"),
        (["history", "--restore"], ".harness holds no earlier version of `parcels`"),
    ],
)
def test_misuse_is_refused(harness, skill, arguments, message):
    ran = harness(arguments[0], "parcels", *arguments[1:])
    assert (ran.status, ran.stderr) == (2, f"harness: error: {message}\n")


def test_mocks_never_stand_in_for_a_missing_model(harness, skill):
    ran = harness("improve", "parcels", COPILOT_CLI_PATH="")
    assert (ran.status, ran.stdout) == (2, "")
