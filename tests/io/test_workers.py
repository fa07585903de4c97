"""However a run with forked workers is disturbed, it ends cleanly and leaves no process."""

import os
import signal
import sys
import time
from pathlib import Path

import pytest

from harness.errors import HarnessError
from harness.io.workers import in_processes
from tests.support.samples import CRITERIA, RIGHT

pytestmark = pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs workers")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def is_running(pid: str) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.fixture
def checking(harness):
    """`harness check` under way, and its workers."""
    harness.skill("parcels", criteria=CRITERIA)
    for number in range(200):
        harness.write(f"src/{number}.py", RIGHT * 40)
    with harness.start("check", "parcels", "src") as process:
        yield process, wait_for(lambda: Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split())
        process.kill()


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_ends_every_process(checking, sent):
    process, workers = checking
    for pid in (*map(int, workers), process.pid):
        os.kill(pid, sent)
    assert (process.communicate(timeout=60), process.returncode) == (("", "harness: interrupted\n"), 130)
    assert not any(map(is_running, workers))


def test_the_share_of_a_killed_worker_is_still_done(checking):
    process, workers = checking
    os.kill(int(workers[0]), signal.SIGKILL)
    stdout, stderr = process.communicate(timeout=60)
    assert ("0 errors, 0 warnings in 200 files" in stdout, stderr, process.returncode) == (True, "", 0)


def test_workers_end_when_the_command_is_killed(checking):
    process, workers = checking
    process.kill()
    wait_for(lambda: not any(map(is_running, workers)))
    assert process.communicate(timeout=60) == ("", "")


def test_results_keep_their_order_and_an_error_is_raised():
    def work(number: int) -> int:
        if number < 0:
            raise HarnessError("negative")
        return -number

    assert in_processes(work, range(1000)) == list(range(0, -1000, -1))
    with pytest.raises(HarnessError, match="negative"):
        in_processes(work, [*range(500), -1, *range(500)])
