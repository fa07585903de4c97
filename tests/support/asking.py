"""Helpers for tests that talk to a driver, or watch its processes."""

import subprocess
import time
from collections.abc import Callable
from typing import Any

import pytest

from harness.errors import NoVerdict
from harness.records.answers import Driver, Request, Slot


def request(prompt: str = "the task", **fields: Any) -> Request:
    defaults = {"slot": Slot(suite="suite", case="case"), "system": "", "model": "scripted", "timeout": 60}
    return Request(prompt=prompt, **(defaults | fields))


def failure(driver: Driver, asked: Request, kind: type[NoVerdict] = NoVerdict) -> str:
    """The message of an error of exactly this kind."""
    with pytest.raises(kind) as raised:
        driver.ask(asked)
    assert type(raised.value) is kind, raised.value
    return str(raised.value)


def eventually(condition: Callable[[], Any], seconds: float = 60) -> Any:
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition was never met"
        time.sleep(0.02)
    return outcome


def runtimes_of(parent: int) -> list[int]:
    listing = subprocess.run(["pgrep", "-P", str(parent), "copilot"], capture_output=True, text=True)
    return [int(pid) for pid in listing.stdout.split()]


def is_running(pid: int) -> bool:
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")
