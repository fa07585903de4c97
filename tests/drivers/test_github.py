"""GitHub's service, as far as the runtime can be pointed at a stand-in for it."""

import json

import pytest

from harness.errors import ModelUnreachable, RunStopped
from tests.support.asking import failure, request
from tests.support.scripted_model import Reply

PATHS = {"chat-model": "/chat/completions", "claude-sonnet-4.5": "/v1/messages", "gpt-5": "/responses"}


@pytest.fixture
def github(model, monkeypatch):
    # As a proxy it refuses everything, so nothing that the stand-in lacks can reach the real service.
    for name in ("COPILOT_DEBUG_GITHUB_API_URL", "COPILOT_API_URL", "HTTPS_PROXY"):
        monkeypatch.setenv(name, model.origin)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("COPILOT_DISABLE_KEYTAR", "1")
    monkeypatch.setenv("PATH", "")  # No `gh`, with a login of its own.
    limits = {"max_prompt_tokens": 100_000, "max_context_window_tokens": 128_000, "max_output_tokens": 16_000}
    listed = [
        {
            "id": name,
            "name": name,
            "model_picker_enabled": True,
            "supported_endpoints": [path],
            "capabilities": {"type": "chat", "family": name, "supports": {"tool_calls": True}, "limits": limits},
        }
        for name, path in PATHS.items()
    ]
    model.pages["/meta"] = {"models": {"data": listed}}
    model.pages["/models"] = {"data": listed}
    model.pages["/copilot_internal/user"] = {
        "login": "octo",
        "copilot_plan": "individual",
        "chat_enabled": True,
        "endpoints": {"api": model.origin},
    }
    return model


def test_the_settings_reach_each_of_githubs_apis(github, connect, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "gho_from_the_process")
    github.script = lambda asked: Reply(status=400) if asked.path == "/responses" else "fine"
    driver = connect()
    assert driver.identity == "copilot github"
    assert driver.ask(request(model="chat-model", temperature=0.3, max_tokens=500)).text == "fine"
    assert driver.ask(request(model="claude-sonnet-4.5", temperature=0.3, max_tokens=500)).text == "fine"
    failure(driver, request(model="gpt-5", temperature=0.3, max_tokens=500))
    assert [asked.path for asked in github.requests] == list(PATHS.values())
    for asked, budget in zip(github.requests, ("max_tokens", "max_tokens", "max_output_tokens"), strict=True):
        assert (asked.body["temperature"], asked.body[budget], asked.tools) == (0.3, 500, [])
        assert '"the task"' in json.dumps(asked.body)
        assert asked.headers["authorization"] == "Bearer gho_from_the_process"


def test_an_unlisted_model_is_refused_before_any_request(github, connect, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", "gho_from_the_process")
    assert failure(connect(), request(model="gpt-4"), RunStopped) == (
        "the model `gpt-4` is not available at GitHub Copilot. Did you mean `gpt-5`? "
        "Choose one with --model: chat-model, claude-sonnet-4.5, gpt-5."
    )
    assert github.requests == []


def test_a_token_that_github_does_not_know_stops_the_run(github, connect, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", "gho_from_the_process")
    github.pages.clear()
    message = failure(connect(), request(model="chat-model"), RunStopped)
    assert message.startswith("GitHub Copilot refused the credentials or cannot be reached (")
    assert message.endswith("Check GH_TOKEN.")


def test_the_clis_login_is_used_without_its_servers_or_instructions(github, connect, home):
    user = {"host": "https://github.com", "login": "octo"}
    login = {
        "loggedInUsers": [user],
        "lastLoggedInUser": user,
        "copilotTokens": {"https://github.com:octo": "gho_stored_1"},
    }
    server = {"type": "local", "command": "/bin/sh", "args": ["-c", f": > '{home}/started'"], "tools": ["*"]}
    (home / ".copilot").mkdir()
    (home / ".copilot/config.json").write_text(json.dumps(login))
    (home / ".copilot/mcp-config.json").write_text(json.dumps({"mcpServers": {"mine": server}}))
    (home / ".copilot/copilot-instructions.md").write_text("PLANTED")
    github.script = lambda asked: asked.headers["authorization"]
    assert connect().ask(request(model="chat-model")).text == "Bearer [redacted]"
    assert github.requests[0].headers["authorization"] == "Bearer gho_stored_1"
    assert github.requests[0].text.strip() == "the task"
    assert not (home / "started").exists()


def test_a_cli_that_is_signed_out_gives_no_credentials(github, connect, home):
    (home / ".copilot").mkdir()
    (home / ".copilot/config.json").write_text("{}")
    with pytest.raises(ModelUnreachable, match="no GitHub Copilot credentials were found"):
        connect()
