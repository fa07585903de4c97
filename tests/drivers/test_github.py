"""GitHub's service, as far as the runtime can be pointed at a stand-in for it."""

import json
import os

import psutil
import pytest

from harness.errors import ModelUnreachable, RunStopped
from tests.support.asking import failure, request
from tests.support.scripted_model import Reply

PATHS = {"chat-model": "/chat/completions", "claude-sonnet-4.5": "/v1/messages", "gpt-5": "/responses"}

NOT_SUPPORTED = Reply("The requested model is not supported.", status=400, error={"code": "model_not_supported"})
GOOD = "```python\nconnect()\n```"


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


@pytest.fixture
def nightly(github, harness):
    """A repository as Microsoft's, whose suite names a model that is no longer listed."""
    harness.skill("demo", [{"name": "one", "prompt": "Connect.", "expected_patterns": ["connect()"]}], model="gpt-4")
    harness.env = os.environ | {"GITHUB_TOKEN": "ghs_from_actions"}
    github.script = lambda _: Reply(GOOD, model="default-1")
    return harness


def test_the_default_stands_in_for_a_suites_model_and_every_report_says_so(github, nightly):
    formats = ("text", "markdown", "html", "junit", "sarif")
    ran = nightly("demo", "--output=json", *(f"--output={name}=report.{name}" for name in formats))
    assert (ran.status, ran.json["passed"], ran.json["model"]) == (0, 1, "default-1")
    assert [(each["model"], each["instead_of"]) for each in ran.json["answered_by"]] == [("default-1", "gpt-4")]
    (asked,) = github.requests
    assert asked.model != "gpt-4"
    for name in formats:
        report = (nightly.root / f"report.{name}").read_text()
        assert "gpt-4 is not offered, so the service's default, default-1, answered" in report, name
        assert ran.json["answered_by"][0]["runtime_version"] in report, name
    assert "::warning title=Default model::" in nightly("report", "latest", GITHUB_ACTIONS="true").stderr
    assert nightly.json("grade", "latest")["answered_by"] == ran.json["answered_by"]


def test_merged_shards_say_so_too(nightly):
    for index in (1, 2):
        nightly("demo", "--shard", f"{index}/2", "--output", f"json={index}.json")
    assert "gpt-4 is not offered" in nightly("merge", "1.json", "2.json").stdout


def test_improve_asks_the_default_for_proposals_too(github, nightly):
    scenarios = [{"name": f"case {n}", "prompt": f"Task {n}.", "expected_patterns": ["close()"]} for n in range(8)]
    nightly.skill("demo", scenarios, model="gpt-4")
    ran = nightly("improve", "demo", "--max-iterations", 1)
    assert any("<skill_md>" in asked.prompt for asked in github.requests), ran
    assert "gpt-4 is not offered" in ran.stdout


def test_a_model_that_the_user_names_has_no_stand_in(github, nightly):
    ran = nightly("demo", "--model", "gpt-4")
    assert (ran.status, github.requests) == (3, [])
    assert "the model `gpt-4` is not available at GitHub Copilot" in ran.stderr


def test_compare_names_a_change_of_the_model_that_answered(github, nightly):
    nightly("demo", "--model", "chat-model", "--output", "json=then.json")
    github.script = lambda _: Reply(GOOD, model="default-2")
    nightly("demo", "--model", "chat-model", "--output", "json=now.json")
    assert "The models differ: default-1 then, default-2 now." in nightly("compare", "then.json", "now.json").stdout


def test_a_listed_model_stands_in_where_the_runtimes_default_is_not_allowed(github, connect, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", "gho_from_the_process")
    github.script = lambda asked: "fine" if asked.model == "chat-model" else NOT_SUPPORTED
    driver = connect()
    for name in ("gpt-4", "gpt-5", None):
        origin = driver.ask(request(model=name, model_from_suite=True)).origin
        assert (origin.model, origin.instead_of) == ("chat-model", name)
    assert len(github.requests) == 5


def test_the_actions_token_goes_through_the_runtimes_environment(github, connect, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "ghs_from_actions")
    del github.pages["/copilot_internal/user"]  # It is no user's token.
    assert connect().ask(request(model="chat-model")).text == "OK"
    assert github.requests[0].headers["authorization"] == "Bearer ghs_from_actions"
    (runtime,) = (child for child in psutil.Process().children() if "copilot" in child.name())
    environment = runtime.environ()
    assert [name for name in environment if environment[name] == "ghs_from_actions"] == ["COPILOT_GITHUB_TOKEN"]


def test_a_refused_actions_token_names_the_permission(github, connect, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "ghs_from_actions")
    github.script = lambda _: Reply("Forbidden", status=403)
    assert "needs `copilot-requests: write`" in failure(connect(), request(model="chat-model"), RunStopped)


def test_the_settings_reach_each_of_githubs_apis(github, connect, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "gho_from_the_process")
    github.script = lambda _: "fine"
    driver = connect()
    assert driver.identity == "copilot github"
    for name in PATHS:
        assert driver.ask(request(model=name, temperature=0.3, max_tokens=500)).text == "fine"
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
