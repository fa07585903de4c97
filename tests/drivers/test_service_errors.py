"""The services' published errors and refusals, replayed word for word."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.errors import RunStopped
from harness.records.cases import Toolset
from tests.support.asking import failure, request
from tests.support.scripted_model import Reply, calls, in_turns, invokes

NO_TOOLS = Reply(
    "Function tools with reasoning_effort are not supported for gpt-5.6-terra in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
    status=400,
    error={"type": "invalid_request_error", "param": "reasoning_effort"},
)
NOT_FOR_CHAT = {
    "tools": NO_TOOLS,
    "codex": Reply("This model is only supported in v1/responses and not in v1/chat/completions.", status=404),
    "newer codex": Reply(
        "This is not a chat model and thus not supported in the v1/chat/completions endpoint. "
        "Did you mean to use v1/completions?",
        status=404,
    ),
    "azure": Reply(
        "The chatCompletion operation does not work with the specified model, gpt-5-codex. "
        "Please choose different model and try again.",
        status=400,
        error={"code": "OperationNotSupported"},
    ),
}
OVERFLOWS = {
    "openai": "This model's maximum context length is {context} tokens. However, you requested {total} tokens "
    "({prompt} in the messages, {budget} in the completion). Please reduce the length of the messages or completion.",
    "vllm": "'max_tokens' or 'max_completion_tokens' is too large: {budget}. This model's maximum context length is "
    "{context} tokens and your request has {prompt} input tokens ({budget} > {context} - {prompt}).",
    "anthropic": "input length and `max_tokens` exceed context limit: {prompt} + {budget} > {context}",
    "tgi": "Input validation error: `inputs` tokens + `max_new_tokens` must be <= {context}. "
    "Given: {prompt} `inputs` tokens and {budget} `max_new_tokens`",
}
AZURE_FILTER = "The response was filtered due to the prompt triggering Azure OpenAI's content management policy."


@pytest.fixture
def reach(model, connect, monkeypatch):
    """Opens a driver for one provider's API. `responses` is OpenAI's, with a model that refuses chat completions."""
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "key-for-azure")

    def open_api(api, script, refusal=NOT_FOR_CHAT["codex"]):
        model.script = lambda asked: refusal if api == "responses" and "/chat/" in asked.path else script(asked)
        return connect(provider=api.replace("responses", "openai"), base_url=model.url)

    return open_api


def small_context(words, prompt, reply="fine"):
    def script(asked):
        budget = asked.body["max_tokens"]
        sizes = {"context": 4096, "prompt": prompt, "budget": budget, "total": prompt + budget}
        return Reply(words.format(**sizes), status=400) if prompt + budget > 4096 else reply

    return script


@pytest.mark.parametrize("refusal", NOT_FOR_CHAT.values(), ids=NOT_FOR_CHAT)
def test_a_model_that_refuses_chat_completions_is_asked_through_the_responses_api(model, reach, refusal):
    driver = reach("responses", in_turns(calls("write_file", path="a.py", content="x = 1"), "Done."), refusal)
    for _ in range(2):
        answer = driver.ask(request(tools=Toolset(file_tools="plain"), max_tokens=500))
        assert (answer.text, answer.project.files, answer.usage.requests) == ("Done.", {"a.py": "x = 1"}, 2)
    assert [asked.path for asked in model.requests] == ["/v1/chat/completions", *["/v1/responses"] * 4]
    last = model.requests[-1]
    assert (last.prompt, last.tool_results, last.body["max_output_tokens"]) == ("the task", ["Wrote a.py"], 500)


@pytest.mark.parametrize("provider", ["openai", "azure"])
def test_trigger_cases_work_on_a_model_that_refuses_tools_in_chat_completions(harness, model, provider):
    def script(asked):
        if "/chat/" in asked.path:
            return NO_TOOLS
        return invokes("demo") if "demo" in asked.prompt else "Paris."

    model.script = script
    cases = {"Do a demo task.": True, "Name a capital.": False}
    harness.skill("demo", [{"name": text, "prompt": text, "should_trigger": wanted} for text, wanted in cases.items()])
    report = harness.json("demo", *model.flags, "--provider", provider, AZURE_OPENAI_API_KEY="key-for-azure")
    assert (report["passed"], report["errored"]) == (2, 0)


def test_a_reply_that_the_responses_api_cuts_off_is_asked_again(reach):
    cut_off = Reply("ha", finish_reason="length")
    driver = reach("responses", lambda asked: cut_off if asked.body["max_output_tokens"] < 3000 else "whole")
    assert driver.ask(request(max_tokens=2000)).text == "whole"


@pytest.mark.parametrize("api", ["openai", "responses", "anthropic"])
def test_the_model_that_answered_and_the_versions_are_recorded(reach, api):
    origin = reach(api, lambda _: Reply("fine", model="dated-2026-01-01")).ask(request(model="alias")).origin
    assert (origin.model, origin.instead_of) == ("dated-2026-01-01", None)
    assert re.fullmatch(r"(\d+\.\d+\.\d+ ?){2}", f"{origin.sdk_version} {origin.runtime_version}")


@pytest.mark.parametrize(
    "words",
    [
        "Your credit balance is too low to access the Anthropic API. "
        "Please go to Plans & Billing to upgrade or purchase credits.",
        "You have reached your specified API usage limits. You will regain access on 2026-11-01 at 00:00 UTC.",
    ],
    ids=["credit", "limit"],
)
def test_an_anthropic_account_with_nothing_to_spend_stops_the_run(model, reach, words):
    driver = reach("anthropic", lambda _: Reply(words, status=400, error={"type": "invalid_request_error"}))
    for _ in range(2):
        assert f"is used up (HTTP 400: {words})" in failure(driver, request(), RunStopped)
    assert len(model.requests) == 1


def test_an_error_in_the_body_of_a_200_counts_as_its_code(reach):
    failures = {"long": Reply("Too long", error={"code": "x"}), "dear": Reply("No credits", error={"code": 402})}
    driver = reach("openai", lambda asked: failures[asked.prompt])
    assert "Too long" in failure(driver, request("long"))
    assert "is used up (HTTP 402: No credits)" in failure(driver, request("dear"), RunStopped)


def test_a_server_that_never_answers_stops_the_run(harness, model):
    model.script = lambda _: Reply(hang=True)
    harness.skill("demo", [{"name": f"case {n}", "prompt": "Connect."} for n in range(30)])
    ran = harness("demo", *model.flags, "--timeout", 1, "--jobs", 2, "--output", "json")
    assert (ran.status, ran.json["errored"]) == (3, 30)
    assert ran.json["stopped"].startswith(f"{model.url} does not answer: 3 requests in a row timed out")
    assert len(model.requests) <= 4


def test_slow_scenarios_do_not_stop_a_server_that_answers_others(model, driver):
    model.script = lambda asked: Reply(hang=True) if asked.prompt == "slow" else "fine"
    driver.ask(request())
    with ThreadPoolExecutor(4) as pool:
        messages = set(pool.map(lambda _: failure(driver, request("slow", timeout=1)), range(4)))
    assert messages == {"timed out: no whole reply within 1 s; --timeout allows more"}
    assert driver.ask(request()).text == "fine"


@pytest.mark.parametrize("server", OVERFLOWS)
def test_a_budget_that_overflows_the_context_is_lowered(model, reach, server):
    driver = reach("anthropic" if server == "anthropic" else "openai", small_context(OVERFLOWS[server], 1000))
    assert driver.ask(request()).notes == ("the budget of 8,192 tokens was lowered to what scripted has room for",)
    assert [asked.body["max_tokens"] for asked in model.requests] == [8192, 3096]


def test_a_budget_above_anthropics_limit_for_a_model_is_lowered(model, reach):
    words = "max_tokens: {budget} > {context}, which is the maximum allowed number of output tokens for this model"
    assert reach("anthropic", small_context(words, 0)).ask(request()).text == "fine"
    assert [asked.body["max_tokens"] for asked in model.requests] == [8192, 4096]


def test_a_budget_is_halved_where_the_error_does_not_say_what_fits(model, reach):
    assert reach("openai", small_context("max_tokens exceeds the context window", 1000)).ask(request()).text == "fine"
    assert [asked.body["max_tokens"] for asked in model.requests] == [8192, 4096, 2048]


def test_a_prompt_that_fills_the_context_is_an_error_at_once(model, reach):
    assert "maximum context length" in failure(reach("openai", small_context(OVERFLOWS["openai"], 5000)), request())
    assert len(model.requests) == 1


def test_a_reply_that_fills_the_context_is_not_asked_again(model, reach):
    driver = reach("openai", small_context(OVERFLOWS["openai"], 1000, Reply("half", finish_reason="length")))
    assert failure(driver, request()) == "the reply was cut off at 3,096 tokens, all that the model's context allowed"
    assert len(model.requests) == 2


@pytest.mark.parametrize(
    ("api", "reply"),
    [
        ("openai", Reply(refusal="I'm sorry, I cannot assist with that request.")),
        ("openai", Reply("half", finish_reason="content_filter")),
        ("openai", Reply("Your prompt was flagged as potentially violating our usage policy.", status=400)),
        ("responses", Reply(refusal="I'm sorry, I cannot assist with that request.")),
        ("responses", Reply("half", finish_reason="content_filter")),
        ("azure", Reply(AZURE_FILTER, status=400, error={"code": "content_filter", "param": "prompt"})),
        ("anthropic", Reply("half", finish_reason="refusal")),
        ("anthropic", Reply(finish_reason="refusal")),
        ("anthropic", Reply("Output blocked by content filtering policy", status=400)),
    ],
)
def test_a_refusal_is_the_same_error_from_each_provider(reach, api, reply):
    driver = reach(api, lambda asked: reply if asked.prompt == "rude" else "fine")
    assert failure(driver, request("rude")).startswith("the reply was withheld by a content filter")
    assert driver.ask(request()).text == "fine"
