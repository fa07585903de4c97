"""Scripted judges and commands."""

import json
import re
import shlex
from collections.abc import Callable
from typing import Any

from tests.support.scripted_model import Asked, Script

JUDGE = ("--judge-model", "judge")


def says(reply: object) -> str:
    """A shell command that prints a text, or data as JSON."""
    return f"printf %s {shlex.quote(reply if isinstance(reply, str) else json.dumps(reply))}"


def marks(*passed: bool) -> dict[str, Any]:
    return {"expectations": [{"passed": each, "evidence": "seen" if each else "absent"} for each in passed]}


def fenced(prompt: str, name: str) -> str:
    """One part of what a judge was given."""
    found = re.search(rf"<({name}-\w+)>\n(.*)\n</\1>", prompt, re.DOTALL)
    assert found, prompt
    return found[2]


def listed(asked: Asked, name: str) -> list[str]:
    return re.findall(r"(?m)^\d+\. (.*)", fenced(asked.user, name))


def with_judge(agent: Script, judge: Callable[[Asked], object]) -> Script:
    return lambda asked: json.dumps(judge(asked)) if asked.model == "judge" else agent(asked)


def verdicts(suite: dict[str, Any]) -> dict[str, tuple[bool, float | None]]:
    return {r["scenario"]: (r["passed"], r["score"] and round(r["score"], 1)) for r in suite["results"]}


def messages(result: dict[str, Any]) -> list[str]:
    return [finding["message"] for finding in result["findings"]]
