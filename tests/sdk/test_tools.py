"""Package managers and checkers are stopped at their limits."""

import sys

import pytest

from harness.errors import NoVerdict
from harness.sdk import tools

SLEEP = [sys.executable, "-c", "import time; time.sleep(60)"]


@pytest.mark.parametrize(
    ("limit", "run", "what"),
    [
        ("FETCH_SECONDS", tools.run_fetcher, "time"),
        ("CHECKER_SECONDS", tools.run_checker, "time"),
        ("CHECKER_BYTES", tools.run_checker, "memory"),
    ],
)
def test_a_tool_is_stopped_at_its_limit(monkeypatch, tmp_path, limit, run, what):
    monkeypatch.setattr(tools, limit, 0.1)
    with pytest.raises(NoVerdict, match=f"ran past its limit of {what}"):
        run(SLEEP, tmp_path)
