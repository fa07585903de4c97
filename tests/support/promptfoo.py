"""Small promptfoo configs, and what `harness` makes of them."""

import json
from pathlib import Path
from typing import Any

from harness.formats.selection import select
from harness.records.cases import Suite
from harness.records.plans import Selection
from tests.support.command_line import Harness

CONFIG = "evals/promptfooconfig.yaml"


def write_config(harness: Harness, tests: Any, path: str = CONFIG, **rest: Any) -> None:
    """By default the output is the var `out`, so the suite runs with --mock. Each key is on a line of its own."""
    config = {"prompts": ["{{out}}"], "providers": ["echo"], **rest, "tests": tests}
    harness.write(path, "".join(f"{key}: {json.dumps(value)}\n" for key, value in config.items()))


def results(harness: Harness, *arguments: object, **environment: str) -> list[dict[str, Any]]:
    report = harness.json(*arguments or ("--all", "--mock"), **environment)
    return [result for suite in report.get("skills", [report]) for result in suite["results"]]


def read_suite(root: Path) -> Suite:
    selected = select(Selection(root=str(root)))
    assert selected.problems == ()
    (suite,) = selected.suites
    return suite


def reasons(suite: Suite) -> list[str | None]:
    """Why each case is unsupported, without its file and line."""
    return [case.unsupported and case.unsupported.split(": ", 1)[1] for case in suite.cases]
