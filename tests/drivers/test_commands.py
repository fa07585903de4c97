"""`--driver-cmd`, and the presets over it."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.errors import RunStopped
from tests.support.asking import eventually, failure, is_running, request

LEAVES_A_CHILD = "sleep 600 & echo $! > draft; mv draft child"


def test_the_command_gets_the_prompt_the_model_and_the_current_folder(connect, harness):
    command = 'cat "$HARNESS_PROMPT_FILE"; cmp - "$AI_SKILL_EVAL_PROMPT_FILE" && echo " $HARNESS_MODEL $(pwd -P)"'
    answer = connect(command=command).ask(request("café", system="the skill", model="$(touch made)"))
    assert answer.text == f"the skill\n\ncafé $(touch made) {harness.root.resolve()}\n"


def test_a_byte_order_mark_and_crlf_are_taken_off(connect):
    assert connect(command=r"printf '\357\273\277a\r\nb'").ask(request()).text == "a\nb"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("echo half; echo broke >&2; exit 7", "the command ended with exit status 7: broke"),
        ("echo", "the reply is empty"),
        ("yes", "the reply is longer than the limit of 2,097,152 characters"),
        ("yes | head -c 3000000", "the reply is longer than the limit of 2,097,152 characters"),
        (r"printf '\377'", "the command's output is not UTF-8 text"),
    ],
)
def test_a_failed_command_gives_no_answer(connect, command, message):
    assert failure(connect(command=command), request()) == message


def test_a_missing_command_stops_the_run(connect):
    message = failure(connect(command="no-such-command"), request(), RunStopped)
    assert message.startswith("the command cannot be run: ") and "no-such-command" in message


def test_a_timeout_ends_the_commands_children_too(connect):
    driver = connect(command=f"{LEAVES_A_CHILD}; wait")
    assert failure(driver, request(timeout=1)) == "timed out: no whole reply within 1 s; --timeout allows more"
    eventually(lambda: not is_running(int(Path("child").read_text())))


def test_a_child_left_in_the_background_does_not_hold_up_the_answer(connect):
    assert connect(command=f"{LEAVES_A_CHILD}; echo fine").ask(request()).text == "fine\n"
    eventually(lambda: not is_running(int(Path("child").read_text())))


def test_closing_ends_the_commands_under_way(connect):
    driver = connect(command=f"{LEAVES_A_CHILD}; wait")
    with ThreadPoolExecutor() as pool:
        message = pool.submit(failure, driver, request(), RunStopped)
        eventually(Path("child").exists)
        driver.close()
        assert message.result() == "the run was ended while this answer was under way"
    eventually(lambda: not is_running(int(Path("child").read_text())))


def test_secrets_that_a_command_prints_are_redacted(connect, harness, monkeypatch):
    monkeypatch.setenv("MY_SERVICE_TOKEN", "from-the-environment")
    monkeypatch.setenv("OPENAI_API_KEY", "ollama")
    harness.write(".env", "ANTHROPIC_API_KEY=from-the-file")
    command = "echo $MY_SERVICE_TOKEN $OPENAI_API_KEY; cat .env"
    assert connect(command=command).ask(request()).text == "[redacted] ollama\nANTHROPIC_API_KEY=[redacted]"
    long_complaint = connect(command="for n in $(seq 99); do printf $MY_SERVICE_TOKEN; done >&2; false")
    assert "from" not in failure(long_complaint, request())
    assert "spelt-out" not in connect(command="call --key spelt-out").identity


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("claude", "--print|--tools||--safe-mode|--strict-mcp-config|--disable-slash-commands"),
        ("codex", "exec|--ignore-user-config|read-only|shell_tool|skills.include_instructions=false"),
        ("pi", "--print|--no-tools|--no-extensions|--no-skills|--no-context-files"),
    ],
)
def test_a_preset_runs_in_an_empty_folder_with_everything_off(connect, harness, monkeypatch, name, flags):
    report = "print(json.dumps([sys.argv[1:], sys.stdin.read(), os.listdir()]))"
    harness.write(f"bin/{name}", f"#!{sys.executable}\nimport json, os, sys\n{report}\n").chmod(0o755)
    monkeypatch.setenv("PATH", "bin", prepend=os.pathsep)
    driver = connect(driver=name)
    chosen = request(system="the skill", model="big")
    arguments, prompt, files = json.loads(driver.ask(chosen).text)
    assert set(flags.split("|")) <= set(arguments)
    assert (arguments[-2:], prompt, files) == (["--model", "big"], "the skill\n\nthe task", [])
    assert "--model" not in driver.ask(request(model="the-suites-own", model_from_suite=True)).text


def test_a_preset_that_is_not_installed_stops_the_run(connect, harness, monkeypatch):
    monkeypatch.setenv("PATH", str(harness.root))
    assert failure(connect(driver="pi"), request(), RunStopped) == (
        "--driver pi needs the `pi` command, which is not on PATH"
    )
