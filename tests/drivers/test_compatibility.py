"""Other SDKs and runtimes than the usual ones."""

import os
import sys
import tomllib
from importlib.metadata import version

import pytest

from harness.drivers.copilot.compatibility import TESTED_RUNTIME, TESTED_SDK
from harness.errors import HarnessError, RunStopped
from harness.records.cases import Skill
from tests.support.asking import failure, request
from tests.support.command_line import PROJECT
from tests.support.outside import required

FULL_CLI = os.environ.get("COPILOT_FULL_CLI")
# The real runtime, behind a filter that turns one method's name into one that it does not know.
WITHOUT_METHOD = """\
#!{python}
import os, subprocess, sys
runtime = subprocess.Popen([{runtime!r}, *sys.argv[1:]], stdin=subprocess.PIPE, bufsize=0)
while data := os.read(0, 1 << 20):
    runtime.stdin.write(data.replace({method!r}, {method!r}.upper()))
"""


@pytest.fixture
def remove_method(model, harness, monkeypatch):
    def remove(method):
        script = WITHOUT_METHOD.format(python=sys.executable, runtime=os.environ["COPILOT_CLI_PATH"], method=method)
        harness.write("runtime", script).chmod(0o755)
        monkeypatch.setenv("COPILOT_CLI_PATH", "runtime")

    return remove


def test_the_declared_versions_are_the_tested_ones(driver):
    dependencies = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert f"github-copilot-sdk=={TESTED_SDK}" in dependencies
    assert version("github-copilot-sdk") == TESTED_SDK
    origin = driver.ask(request()).origin
    assert (origin.sdk_version, origin.runtime_version) == (TESTED_SDK, TESTED_RUNTIME)


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("copilot.CopilotRequestHandler", "the request handler"),
        ("copilot.rpc.SkillsApi.list", "the skills API"),
        ("copilot.rpc.ServerAccountApi.get_all_users", "the account API"),
    ],
)
def test_an_sdk_without_an_experimental_part_is_refused(model, connect, monkeypatch, name, part):
    monkeypatch.delattr(name)
    with pytest.raises(HarnessError, match=f"SDK lacks {part} .* pip install github-copilot-sdk=={TESTED_SDK}"):
        connect(base_url=model.url)


def test_a_runtime_without_the_request_handler_is_refused(model, connect, remove_method):
    remove_method(b"llmInference.setProvider")
    with pytest.raises(HarnessError, match=r"(?i)runtime lacks a method .*setProvider"):
        connect(base_url=model.url)


def test_a_runtime_without_the_account_api_is_refused(model, connect, home, remove_method, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", model.origin)  # It refuses everything, so GitHub is never reached.
    monkeypatch.setenv("COPILOT_DISABLE_KEYTAR", "1")
    monkeypatch.setenv("PATH", "")
    remove_method(b"account.getAllUsers")
    (home / ".copilot").mkdir()
    (home / ".copilot/config.json").write_text("{}")
    with pytest.raises(HarnessError, match=r"(?i)runtime lacks a method .*getAllUsers"):
        connect()


def test_a_runtime_without_the_skills_api_stops_the_run(model, connect, harness, remove_method):
    remove_method(b"skills.list")
    file = harness.write("maps/SKILL.md", "---\nname: maps\ndescription: Draws maps.\n---\n")
    asked = request(skill=Skill(name="maps", file=file, root=harness.root))
    assert "runtime lacks a method" in failure(connect(base_url=model.url), asked, RunStopped)


def test_the_full_copilot_program_serves_a_custom_endpoint(model, connect, monkeypatch):
    required(FULL_CLI, "the `copilot` program of npm's @github/copilot-linux-x64: set COPILOT_FULL_CLI")
    monkeypatch.setenv("COPILOT_CLI_PATH", FULL_CLI)
    assert connect(base_url=model.url).ask(request(temperature=0.3)).text == "OK"
    assert [(asked.prompt, asked.body["temperature"]) for asked in model.requests] == [("the task", 0.3)]
