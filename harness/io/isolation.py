"""A child process for work that a suite controls, so that it can be stopped and its memory capped.

One child serves a whole run, one job at a time: jobs take about a millisecond, and each has the clock to itself.
"""

import atexit
import faulthandler
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from harness.limits import SANDBOX_PROCESS_BYTES, SANDBOX_SECONDS

_START = "import sys; sys.path[:] = sys.argv[1:]; from harness.io.isolation import serve; serve()"

_lock = threading.Lock()
_children: dict[int, "subprocess.Popen[bytes]"] = {}
"""By the id of the process that started it: a fork must not talk to its parent's child."""


class Stopped(Exception):
    """The job did not finish. The message continues a sentence about it: `ran past its limit of 3 s`."""


def run_isolated(module: str, **arguments: Any) -> Any:
    """What the module's `work(**arguments)` returns. Arguments and result travel as JSON."""
    job = json.dumps([module, arguments]).encode() + b"\n"
    with _lock:
        child = _children.get(os.getpid()) or _start()
        assert child.stdin and child.stdout
        line, started = b"", time.monotonic()
        try:
            with suppress(OSError):
                child.stdin.write(job)
                child.stdin.flush()
                line = child.stdout.readline()
        finally:
            if not (finished := line.endswith(b"\n")):
                _stop()
    if not finished:
        timed_out = time.monotonic() - started >= SANDBOX_SECONDS
        raise Stopped(f"ran past its limit of {SANDBOX_SECONDS:g} s" if timed_out else "crashed the sandbox")
    result, problem = json.loads(line)
    if problem:
        raise Stopped(problem)
    return result


def serve() -> None:
    """The child's loop. It ends with its input, so it cannot outlive the run."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (SANDBOX_PROCESS_BYTES, SANDBOX_PROCESS_BYTES))
    for line in sys.stdin.buffer:
        print(json.dumps(_do(*json.loads(line))), flush=True)


def _do(module: str, arguments: dict[str, Any]) -> tuple[Any, str | None]:
    try:
        work = import_module(module).work
        # This watchdog is a native thread, so it ends the process even inside a regex or a huge multiplication.
        faulthandler.dump_traceback_later(SANDBOX_SECONDS, exit=True)
        return work(**arguments), None
    except MemoryError:
        return None, "ran past its memory limit"
    except Exception as error:
        return None, f"could not be run: {error}"
    finally:
        faulthandler.cancel_dump_traceback_later()


def _start() -> "subprocess.Popen[bytes]":
    """With none of our environment, and in a session of its own so that Ctrl-C is ours alone to handle."""
    child = _children[os.getpid()] = subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _START, str(Path(__file__).parents[2]), *filter(None, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ},
        start_new_session=True,
    )
    return child


@atexit.register
def _stop() -> None:
    if child := _children.pop(os.getpid(), None):
        with suppress(OSError), child:
            child.kill()
