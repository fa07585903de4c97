"""Times a run on a model that takes a second for each reply, and finds its peak memory, runtime included.

    COPILOT_CLI_PATH=... python -m tests.benchmarks.concurrency [--scenarios 200] [--runs 3] [harness flags]

Memory is the sum of the resident sets of `harness` and its children, read from /proc, so this needs Linux.
"""

import argparse
import json
import os
import statistics
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.command_line import Harness
from tests.support.scripted_model import Reply, ScriptedModel

SKILL_BODY = "Open the client in a `with` block, and pass it a credential.\n" * 250
ANSWER = "```python\n" + "with Client(credential=credential) as client:\n    client.connect()\n" * 20 + "```"


def resident_bytes(pid: int) -> int:
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = (
            child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
        )
        return own + sum(resident_bytes(int(child)) for child in children)
    return 0


def measure(count: int, flags: list[str]) -> tuple[float, float]:
    """Seconds and megabytes."""
    with TemporaryDirectory() as folder, ScriptedModel(lambda _: Reply(ANSWER, delay=1)) as model:
        harness, report = Harness(Path(folder)), Path(folder, "report.json")
        scenarios = [{"name": f"s{n}", "prompt": f"Task {n}", "expected_patterns": ["connect()"]} for n in range(count)]
        harness.skill("demo", scenarios, body=SKILL_BODY)
        started, peak = time.perf_counter(), 0
        with harness.start("demo", *model.flags, "--output", "json", "--output-file", report, *flags) as process:
            while process.poll() is None:
                peak = max(peak, resident_bytes(process.pid))
                time.sleep(0.05)
            seconds = time.perf_counter() - started
            assert process.returncode == 0, process.communicate()
        assert json.loads(report.read_text())["passed"] == len(model.requests) == count
        return seconds, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, default=200)
    parser.add_argument("--runs", type=int, default=3)
    arguments, flags = parser.parse_known_args()
    seconds, megabytes = zip(*(measure(arguments.scenarios, flags) for _ in range(arguments.runs)), strict=True)
    print(
        f"{arguments.scenarios} scenarios at 1 s a reply: median {statistics.median(seconds):.1f} s "
        f"({min(seconds):.1f} to {max(seconds):.1f}), peak {max(megabytes):.0f} MB, load {os.getloadavg()[0]:.1f}"
    )


if __name__ == "__main__":
    main()
