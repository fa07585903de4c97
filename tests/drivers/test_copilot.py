"""Single answers through the real SDK and runtime."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.errors import RunStopped
from harness.limits import MAX_REPLY_CHARACTERS
from harness.records.answers import Usage
from tests.support.asking import eventually, failure, is_running, request, runtimes_of
from tests.support.scripted_model import Reply, calls


def test_the_wire_holds_the_request_and_nothing_else(model, driver):
    model.script = lambda _: Reply("café\r\nline\r", delay=0.05)
    answer = driver.ask(request(system="the skill", model="gpt-4.1", temperature=0.3, max_tokens=2000))
    assert [asked.body for asked in model.requests] == [
        {
            "model": "gpt-4.1",
            "messages": [{"role": "system", "content": "the skill"}, {"role": "user", "content": "the task"}],
            "temperature": 0.3,
            "max_tokens": 2000,
        }
    ]
    assert "authorization" not in model.requests[0].headers
    assert (answer.text, answer.turns) == ("café\nline\n", ("café\nline\n",))
    assert (answer.usage, answer.notes, answer.skill_invoked, answer.project) == (Usage(1, 5, 3), (), None, None)
    assert answer.latency_ms >= 50


def test_without_a_temperature_the_runtime_does_not_choose_one(model, driver):
    driver.ask(request(model="gpt-4.1"))
    assert set(model.requests[0].body) == {"model", "messages", "max_tokens"}


def test_the_users_own_set_up_stays_out(model, connect, harness, home, monkeypatch):
    server = {"type": "local", "command": "touch", "args": [str(home / "started")], "tools": ["*"]}
    (home / ".copilot").mkdir()
    (home / ".copilot/mcp-config.json").write_text(json.dumps({"mcpServers": {"mine": server}}))
    (home / ".copilot/copilot-instructions.md").write_text("PLANTED")
    harness.write("AGENTS.md", "PLANTED")
    monkeypatch.setenv("COPILOT_CUSTOM_INSTRUCTIONS_DIRS", str(harness.root))
    connect(base_url=model.url).ask(request())
    assert (model.requests[0].text.strip(), model.requests[0].tools) == ("the task", [])
    assert not (home / "started").exists()


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(), "the reply is empty"),
        (Reply(" \n"), "the reply is empty"),
        (Reply("half", finish_reason="content_filter"), "the reply was withheld by a content filter"),
        (Reply("half", finish_reason="error"), "the endpoint broke off the reply (finish reason `error`)"),
        (Reply("prompt too long", status=400), "the request failed: 400 prompt too long"),
        (Reply(hang=True), "timed out: no whole reply within 1.5 s; --timeout allows more"),
    ],
    ids=["empty", "blank", "filtered", "broken off", "bad request", "hang"],
)
def test_a_missing_reply_is_no_answer_and_spoils_no_other(model, driver, reply, message):
    model.script = lambda asked: reply if asked.prompt == "bad" else "fine"
    assert failure(driver, request("bad", timeout=1.5 if reply.hang else 60)) == message
    assert driver.ask(request()).text == "fine"
    assert len(model.requests) == 2


def test_an_oversize_reply_is_no_answer(model, driver):
    model.script = lambda _: "word " * (MAX_REPLY_CHARACTERS // 5 + 1)
    assert failure(driver, request()) == "the reply is longer than the limit of 2,097,152 characters"


def test_a_model_that_only_calls_tools_which_it_lacks_is_stopped(model, driver):
    model.script = lambda _: calls("bash", command="ls")
    assert failure(driver, request()) == "the model was still calling tools after 5 turns, and gave no answer"
    assert len(model.requests) == 5


def test_a_cut_off_reply_is_asked_once_more_with_a_larger_budget(model, driver):
    model.script = lambda asked: Reply("ha", finish_reason="length") if asked.body["max_tokens"] < 3000 else "whole"
    answer = driver.ask(request(max_tokens=2000))
    assert [(asked.user, asked.body["max_tokens"]) for asked in model.requests] == [
        ("the task", 2000),
        ("the task", 8192),
    ]
    assert (answer.text, answer.usage.requests) == ("whole", 2)
    assert answer.notes == ("a reply was cut off at 2,000 tokens, and asked for again with 8,192",)


@pytest.mark.parametrize("text", ["half", ""])
def test_a_reply_cut_off_twice_is_no_answer(model, driver, text):
    model.script = lambda _: Reply(text, finish_reason="length")
    assert (
        failure(driver, request()) == "the reply was cut off at its budget of 32,768 tokens; --max-tokens allows more"
    )
    assert len(model.requests) == 2


def test_a_rejected_temperature_is_dropped_for_that_model_alone(model, driver):
    rejection = Reply("Unsupported value: 'temperature' is not supported with this model.", status=400)
    model.script = lambda asked: rejection if asked.model == "picky" and "temperature" in asked.body else "fine"
    answers = [driver.ask(request(model=name, temperature=0.3)) for name in ("picky", "picky", "easy")]
    assert [asked.body.get("temperature") for asked in model.requests] == [0.3, None, None, 0.3]
    note = "picky rejects temperature 0.3, so it was asked without it"
    assert [answer.notes for answer in answers] == [(note,), (note,), ()]


def test_the_budget_goes_by_its_newer_name_where_a_model_asks_for_that(model, driver):
    rejection = Reply("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", status=400)
    model.script = lambda asked: rejection if "max_tokens" in asked.body else "fine"
    assert driver.ask(request(max_tokens=500)).notes == ()
    assert [asked.body.get("max_completion_tokens") for asked in model.requests] == [None, 500]


def test_a_budget_that_is_too_large_does_not_cost_smaller_ones_theirs(model, driver):
    rejection = Reply("max_tokens is too large: this model supports at most 4096", status=400)
    model.script = lambda asked: rejection if asked.body.get("max_tokens", 0) > 4096 else "fine"
    assert driver.ask(request()).notes == ("scripted rejects max_tokens 8192, so it was asked without it",)
    assert driver.ask(request(max_tokens=100)).notes == ()
    assert [asked.body.get("max_tokens") for asked in model.requests] == [8192, None, 100]


def test_the_runtimes_retries_are_not_multiplied(model, driver):
    model.script = lambda _: Reply("slow down", status=429, headers={"Retry-After": "0"})
    assert "slow down" in failure(driver, request())
    assert len(model.requests) == 6


def test_after_a_crash_the_runtime_is_restarted_once(model, driver):
    def crash(asked):
        if asked.prompt != "crash":
            return "fine"
        (runtime,) = runtimes_of(os.getpid())
        os.kill(runtime, signal.SIGKILL)
        return Reply(hang=True)

    model.script = crash
    assert failure(driver, request("crash")) == "the Copilot runtime crashed"
    assert driver.ask(request()).text == "fine"
    assert failure(driver, request("crash")) == "the Copilot runtime crashed"
    assert failure(driver, request(), RunStopped) == (
        "the Copilot runtime crashed again after a restart; continue with --resume"
    )


def test_closing_ends_what_is_under_way(model, driver):
    model.script = lambda _: Reply(hang=True)
    (runtime,) = runtimes_of(os.getpid())
    with ThreadPoolExecutor() as pool:
        messages = [pool.submit(failure, driver, request(), RunStopped) for _ in range(3)]
        eventually(lambda: len(model.requests) == 3)
        driver.close()
        assert {message.result() for message in messages} == {"the run was ended while this answer was under way"}
    assert not is_running(runtime)
    failure(driver, request(), RunStopped)
