"""Package managers and checkers are stopped at their limits."""

import sys

import pytest

from harness.errors import NoVerdict
from harness.sdk import tools
from harness.sdk.batching import Batcher
from harness.sdk.interfaces import Checked, CodeBlock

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


def test_large_programs_share_a_run_of_the_checker_with_few_others():
    sizes = []
    batcher = Batcher(lambda batch: sizes.append(len(batch)) or [Checked()] * len(batch))
    batcher.check([(CodeBlock(f"{number}" * 256 * 1024, "python"),) for number in range(10)])
    assert sizes == [4, 4, 2]
