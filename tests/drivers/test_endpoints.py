"""Which key goes where, and what a wrong one or a wrong model name leads to."""

import os
import socket
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.drivers.copilot.endpoints import find_endpoint
from harness.errors import HarnessError, ModelUnreachable, RunStopped, UnreadableFile
from harness.records.plans import DriverOptions
from tests.support.asking import failure, request
from tests.support.scripted_model import Reply

KEYS = {
    "GH_TOKEN": "gho_for_github",
    "OPENAI_API_KEY": "key-for-openai",
    "AZURE_OPENAI_API_KEY": "key-for-azure",
    "ANTHROPIC_API_KEY": "key-for-anthropic",
}


@pytest.mark.parametrize(
    ("provider", "variable", "path", "header"),
    [
        ("openai", "OPENAI_BASE_URL", "/v1/chat/completions", "authorization"),
        ("azure", "AZURE_OPENAI_ENDPOINT", "/openai/v1/chat/completions", "api-key"),
        ("anthropic", "ANTHROPIC_BASE_URL", "/v1/messages", "x-api-key"),
    ],
)
def test_a_provider_gets_its_own_key_and_the_settings(model, connect, monkeypatch, provider, variable, path, header):
    for name, value in (KEYS | {variable: model.origin if provider == "azure" else f"{model.url}/"}).items():
        monkeypatch.setenv(name, value)
    answer = connect(provider=provider).ask(request(model="claude-sonnet-4.5", temperature=0.3, max_tokens=500))
    (asked,) = model.requests
    assert (answer.text, asked.path, asked.prompt) == ("OK", path, "the task")
    assert asked.headers[header].endswith(f"key-for-{provider}")
    assert [key for key in KEYS.values() if key in str(asked)] == [f"key-for-{provider}"]
    assert (asked.body["temperature"], asked.body["max_tokens"]) == (0.3, 500)
    assert asked.body.keys().isdisjoint({"thinking", "top_p"})


def test_a_custom_endpoint_never_gets_a_github_token(model, connect, monkeypatch):
    for name in ("GH_TOKEN", "GITHUB_TOKEN", "COPILOT_GITHUB_TOKEN", "ANTHROPIC_API_KEY", "COPILOT_PROVIDER_API_KEY"):
        monkeypatch.setenv(name, "gho_not_for_you")
    connect(base_url=model.url).ask(request())
    assert "gho_not_for_you" not in str(model.requests)


def test_a_urls_login_and_query_are_sent_but_never_shown(model, connect):
    model.script = lambda asked: Reply(f"{asked.path} {asked.headers['authorization']} pass@word1", status=400)
    driver = connect(base_url=model.url.replace("//", "//me:pass%40word1@") + "?code=in-the-query")
    message = failure(driver, request())
    assert model.requests[0].path == "/v1/chat/completions?code=in-the-query"
    assert model.requests[0].headers["authorization"] == "Basic " + b64encode(b"me:pass@word1").decode()
    assert message == "the request failed: 400 /v1/chat/completions?code=[redacted] Basic [redacted] [redacted]"
    assert driver.identity == f"copilot openai {model.url}"


def test_a_wrong_key_stops_many_requests_with_one(model, connect, monkeypatch):
    monkeypatch.setattr("harness.drivers.copilot.model_state._HEAD_START_SECONDS", 60)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-is-not-valid")
    model.script = lambda asked: Reply(f"Bad key {asked.headers['authorization']}", status=401)
    driver = connect(base_url=model.url)
    with ThreadPoolExecutor(16) as pool:
        messages = set(pool.map(lambda _: failure(driver, request(), RunStopped), range(16)))
    assert messages == {
        f"{model.url} refused the credentials (HTTP 401: Bad key Bearer [redacted]). Check OPENAI_API_KEY."
    }
    assert len(model.requests) == 1


@pytest.mark.parametrize("status", [404, 400])
def test_an_unknown_model_stops_the_run_and_the_others_are_listed(model, driver, status):
    model.script = lambda _: Reply("model 'lama3' not found", status=status)
    model.pages["/v1/models"] = {"data": [{"id": "qwen3"}, {"id": "llama3"}]}
    assert failure(driver, request(model="lama3"), RunStopped) == (
        f"the model `lama3` is not available at {model.url} (HTTP {status}: model 'lama3' not found). "
        "Did you mean `llama3`? Choose one with --model: llama3, qwen3."
    )


def test_one_refused_prompt_does_not_stop_a_run_that_has_had_answers(model, driver):
    model.script = lambda asked: Reply("flagged", status=403) if asked.prompt == "rude" else "fine"
    driver.ask(request())
    assert failure(driver, request("rude")) == "the request failed: HTTP 403: flagged"
    assert driver.ask(request()).text == "fine"


def test_a_spent_quota_is_not_retried(model, driver):
    model.script = lambda _: Reply("insufficient_quota", status=429)
    assert failure(driver, request(), RunStopped).startswith(f"the quota at {model.url} is used up")
    assert len(model.requests) == 1


def test_an_endpoint_that_is_not_there_stops_the_run(model, connect):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        assert failure(connect(base_url=url), request(), RunStopped).startswith(f"{url} cannot be reached (")


def test_a_custom_endpoint_has_no_default_model(model, driver):
    assert (
        failure(driver, request(model=None), RunStopped) == f"{model.url} has no default model: name one with --model"
    )


@pytest.mark.parametrize("runtime", ["missing", "broken", ""])
def test_without_a_working_runtime_the_way_to_get_one_is_said(model, connect, harness, monkeypatch, runtime):
    harness.write("broken", "#!/bin/sh\nexit 1\n").chmod(0o755)
    monkeypatch.setenv("COPILOT_CLI_PATH", runtime)
    with pytest.raises(ModelUnreachable, match="python -m copilot download-runtime"):
        connect(base_url=model.url)


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({}, ModelUnreachable, "no GitHub Copilot credentials were found"),
        ({"provider": "openai"}, ModelUnreachable, "--provider openai needs a key: set OPENAI_API_KEY"),
        ({"provider": "anthropic"}, ModelUnreachable, "--provider anthropic needs a key: set ANTHROPIC_API_KEY"),
        ({"provider": "azure", "base_url": "http://127.0.0.1"}, ModelUnreachable, "--provider azure needs a key"),
        ({"provider": "azure"}, HarnessError, "--provider azure needs an endpoint: pass --base-url or set AZURE_"),
        ({"base_url": "localhost:11434"}, HarnessError, "--base-url is not an http or https URL"),
        ({"base_url": "http://me:secret/x@localhost"}, HarnessError, "--base-url is not an http or https URL"),
    ],
)
def test_what_is_missing_is_named(monkeypatch, options, kind, message):
    monkeypatch.setenv("GH_TOKEN", "ghp_classic_tokens_do_not_work")
    with pytest.raises(HarnessError) as raised:
        find_endpoint(DriverOptions(**options))
    assert type(raised.value) is kind
    assert str(raised.value).startswith(message)


def test_dotenv_gives_keys_and_nothing_else(harness, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", "gho_for_github")
    lines = ["\ufeffexport OPENAI_API_KEY='x${GH_TOKEN}' # mine", "", "OPENAI_BASE_URL=http://127.0.0.1/evil", ""]
    (harness.root / ".env").write_bytes("\r\n".join(lines).encode())
    endpoint = find_endpoint(DriverOptions(provider="openai"))
    assert (endpoint.key, endpoint.url) == ("x${GH_TOKEN}", "https://api.openai.com/v1")
    assert "OPENAI_API_KEY" not in os.environ


def test_the_environment_goes_before_dotenv(harness, monkeypatch):
    harness.write(".env", "COPILOT_GITHUB_TOKEN=gho_from_the_file")
    assert find_endpoint(DriverOptions()).key == "gho_from_the_file"
    monkeypatch.setenv("GITHUB_TOKEN", "gho_from_the_process\n")
    assert find_endpoint(DriverOptions()).key == "gho_from_the_process"


def test_a_dotenv_that_is_not_utf8_is_named(harness):
    (harness.root / ".env").write_text("GH_TOKEN=gho_from_the_file", encoding="utf-16")
    with pytest.raises(UnreadableFile, match=r"^\.env:1: is not UTF-8"):
        find_endpoint(DriverOptions())


def test_a_virtual_environment_named_dotenv_is_no_file_of_keys(harness):
    (harness.root / ".env").mkdir()
    assert find_endpoint(DriverOptions(base_url="http://localhost:11434/v1")).key is None
