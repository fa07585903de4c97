"""Whole runs on a model that misbehaves, and runs that are ended from outside."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.asking import eventually, is_running, request, runtimes_of
from tests.support.scripted_model import Reply, calls, in_turns

GOOD = "```python\nconnect()\n```"
RATE_LIMIT = Reply(status=429, headers={"Retry-After": "1"})


def write_suite(harness, prompts):
    scenarios = [{"name": prompt, "prompt": prompt, "expected_patterns": ["connect()"]} for prompt in prompts]
    harness.skill("demo", scenarios, max_tokens=2000)


def test_under_a_mix_of_faults_no_error_is_scored_and_no_good_answer_lost(harness, model):
    cut_off = Reply(GOOD, finish_reason="length")
    saved = {"good": [], "limited": [RATE_LIMIT], "flaky": [Reply(status=500)], "long": [cut_off]}
    lost = {
        "hang": [Reply(hang=True)],
        "empty": [Reply()],
        "filtered": [Reply(GOOD, finish_reason="content_filter")],
        "endless": [cut_off, cut_off],
    }
    faults = {f"{kind} {n}": replies for n in range(3) for kind, replies in (saved | lost).items()}
    left = {prompt: iter(replies) for prompt, replies in faults.items()}
    model.script = lambda asked: next(left[asked.prompt.strip()], GOOD)
    write_suite(harness, faults)
    ran = harness("demo", *model.flags, "--timeout", 8, "--output", "json")
    report = ran.json
    assert (ran.status, report["passed"], report["failed"], report["errored"]) == (3, 12, 0, 12)
    assert report["avg_score"] == 100
    assert [(result["scenario"], result["score"]) for result in report["results"]] == [
        (prompt, 100 if prompt.split()[0] in saved else None) for prompt in faults
    ]
    assert Counter(asked.prompt.strip() for asked in model.requests) == {
        prompt: len(replies) + (prompt.split()[0] in saved) for prompt, replies in faults.items()
    }


def test_a_model_that_takes_two_requests_at_once_loses_no_answer_and_concurrency_regrows(model, driver):
    seats, limited, active, crowds = threading.Semaphore(2), True, [], []

    def script(asked):
        if limited and not seats.acquire(blocking=False):
            return RATE_LIMIT
        active.append(asked)
        crowds.append(len(active))
        time.sleep(0.15)
        active.remove(asked)
        seats.release()
        return "fine"

    model.script = script
    with ThreadPoolExecutor(16) as pool:
        assert {answer.text for answer in pool.map(driver.ask, [request()] * 32)} == {"fine"}
        assert len(model.requests) < 2 * 32
        limited = False
        list(pool.map(driver.ask, [request()] * 32))
    assert max(crowds) > 3


def test_no_key_reaches_a_report_the_store_or_a_message(harness, model):
    def echo(asked):
        said = f"{asked.headers['authorization']} {asked.path}"
        return Reply(said, status=400) if "error" in asked.prompt else f"```python\nconnect()  # {said}\n```"

    model.script = echo
    write_suite(harness, ["answer", "error"])
    harness.write(".env", "OPENAI_API_KEY=sk-SECRET-in-file")
    flags = ("--base-url", f"{model.url}?code=SECRET-in-url", "--model", "scripted", "--output", "json")
    ran = harness("demo", *flags, "--verbose", GH_TOKEN="gho_SECRET_token")
    assert model.requests[0].headers["authorization"] == "Bearer sk-SECRET-in-file"
    assert (ran.json["passed"], ran.json["errored"]) == (1, 1)
    stored = b"".join(file.read_bytes() for file in harness.root.glob(".harness/**/*") if file.is_file())
    assert b"Bearer [redacted]" in stored
    assert "SECRET" not in ran.stdout + ran.stderr + stored.decode(errors="replace")


def test_without_credentials_the_sdk_is_not_even_imported(harness):
    harness.skill("demo", [{"name": "one", "prompt": "Connect.", "mock_response": "connect()"}])
    ran = harness("demo", PYTHONPROFILEIMPORTTIME="1")
    assert ran.status == 3
    assert "no GitHub Copilot credentials were found. Set GH_TOKEN" in ran.stderr
    assert "| harness.drivers.copilot.endpoints" in " ".join(ran.stderr.split())
    assert "copilot.client" not in ran.stderr


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL], ids=["ctrl-c", "hang-up", "kill"])
def test_the_runtime_ends_with_the_run(harness, model, tmp_path, ending):
    model.script = lambda _: Reply(hang=True)
    write_suite(harness, ["one", "two"])
    (temporary := tmp_path / "tmp").mkdir()
    with harness.start("demo", *model.flags, TMPDIR=str(temporary)) as process:
        try:
            eventually(lambda: len(model.requests) == 2)
            (runtime,) = runtimes_of(process.pid)
            process.send_signal(ending)
            _, stderr = process.communicate(timeout=60)
        finally:
            process.kill()
    eventually(lambda: not is_running(runtime))
    assert "Traceback" not in stderr
    if ending != signal.SIGKILL:
        assert (process.returncode, list(temporary.iterdir())) == (130, [])


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "hang-up"])
def test_a_command_answers_and_ends_with_the_run(harness, ending):
    write_suite(harness, ["one", "two"])
    assert harness.json("demo", "--driver-cmd", "grep -q '# demo' && echo 'connect()'")["passed"] == 2
    pids = harness.write("pids", "")
    with harness.start("demo", "--driver-cmd", "sleep 600 & echo $! >> pids; wait") as process:
        eventually(lambda: len(pids.read_text().split()) == 2)
        process.send_signal(ending)
        process.communicate(timeout=60)
    assert process.returncode == 130
    eventually(lambda: not any(is_running(int(pid)) for pid in pids.read_text().split()))


def test_an_agent_that_times_out_keeps_its_calls_and_failed_ones_are_marked(harness, model):
    write = calls("write_file", path="a.py", content="print(1)  # madeup-token-1\n")
    model.script = in_turns(calls("read_file", path="missing.py"), write, Reply(hang=True))
    harness.skill("demo", [{"name": "slow", "prompt": "Write it.", "files": [{"path": "a.py"}]}])
    first = harness.json("demo", *model.flags, "--timeout", 5, MY_TOKEN="madeup-token-1")
    for report in (first, harness.json("grade", "latest")):
        assert "madeup" not in str(report)
        (result,) = report["results"]
        assert result["score"] is None
        assert result["error"].startswith("timed out")
        marks = [(call["tool"], call["failed"]) for call in result["tool_calls"]]
        assert marks == [("read_file", True), ("write_file", False)]
        assert "+print(1)" in result["diff"]


def test_a_command_ends_when_its_terminal_is_closed(harness):
    write_suite(harness, ["one"])
    pids = harness.write("pids", "")
    screen, terminal = os.openpty()
    take_terminal = "import os; os.login_tty(0); from harness.cli.main import main; main()"
    command = [sys.executable, "-c", take_terminal, "demo", "--driver-cmd", "echo $$ > pids; exec sleep 600"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        pid = int(eventually(pids.read_text))
        os.close(screen)
        assert process.wait(60) == 130
    eventually(lambda: not is_running(pid))
