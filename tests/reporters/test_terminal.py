"""Colour and progress, on a real pseudo-terminal and in a log."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty")
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")


def on_a_terminal(harness, *arguments: str, **variables: str) -> str:
    screen, terminal = pty.openpty()
    environment = harness.env | {"TERM": "xterm", "COLUMNS": "70"} | variables
    command = [sys.executable, "-m", "harness", *arguments]
    with subprocess.Popen(command, cwd=harness.root, env=environment, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    return shown.decode().replace("\r\n", "\n")


def test_a_terminal_gets_the_same_words_in_colour(harness) -> None:
    harness.skill("shop", [{"name": "[red]:smile:\x1b[2J", "prompt": "Go.", "mock_response": "```python\nx = (\n```"}])
    shown = on_a_terminal(harness, "shop", "--mock", "--verbose")
    assert "\x1b[1;31mFAIL\x1b[0m \x1b[36m[red]:smile:\\x1b[2J\x1b[0m" in shown
    piped = harness("shop", "--mock", "--verbose").stdout
    words = [re.sub(r"(?m) +$|^[\d.]+ s$", "", text) for text in (ESCAPE.sub("", shown), piped)]
    assert words[0] == words[1]


def test_no_color_is_honoured(shop) -> None:
    assert set(ESCAPE.findall(on_a_terminal(shop, "shop", "--mock", NO_COLOR="1"))) == {"\x1b[0m", "\x1b[1m", "\x1b[2m"}


def test_a_long_run_shows_a_live_bar(shop) -> None:
    shown = on_a_terminal(shop, "shop", "--jobs", "1", "--driver-cmd", "sleep 2")
    assert "1 of 2 done, 1 errored" in shown
    assert shown.rindex("\x1b[?25h") > shown.rindex("\x1b[?25l"), "the cursor is shown again"


def test_a_long_run_logs_a_plain_line(shop) -> None:
    ran = shop("shop", "--jobs", "1", "--repeats", "4", "--driver-cmd", "sleep 0.4; echo 'total = 3'")
    assert re.search(r"^harness: [2-7] of 8 done, 0 errored$", ran.stderr, re.MULTILINE)
    assert "\x1b" not in ran.stderr
