"""Runs commands so that neither they nor their children outlive their time, or the run."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Literal

from msgspec import Struct

from harness.errors import CLOSED, RunStopped
from harness.limits import MAX_FILE_BYTES

Overrun = Literal["time", "output", "memory"]
_POLL_SECONDS = 0.02
_POLLS_PER_MEMORY_CHECK = 20


class Launch(Struct, frozen=True, kw_only=True):
    command: str | Sequence[str]
    """A string goes to the system's shell."""
    environment: Mapping[str, str]
    folder: Path | None = None
    stdin: Path = Path(os.devnull)
    most_memory: int | None = None
    """In bytes, for the command and its children together."""


class Finished(Struct, frozen=True, kw_only=True):
    status: int
    stdout: bytes
    stderr: bytes
    overrun: Overrun | None


class Processes:
    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()
        self._lock = threading.Lock()
        self._closed = False

    def run(self, launch: Launch, timeout: float) -> Finished:
        # Files, not pipes: a child left in the background would hold a pipe open.
        with TemporaryFile() as stdout, TemporaryFile() as stderr:
            process = self._start(launch, stdout, stderr)
            try:
                overrun = _watch(process, timeout, (stdout, stderr), launch.most_memory)
            finally:
                with self._lock:
                    self._running.discard(process)
                _kill_group(process)
            if self._closed:
                raise RunStopped(CLOSED)
            return Finished(status=process.returncode, stdout=_head(stdout), stderr=_head(stderr), overrun=overrun)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._running:
                _kill_group(process)

    def _start(self, launch: Launch, stdout: IO[bytes], stderr: IO[bytes]) -> "subprocess.Popen[bytes]":
        with self._lock, launch.stdin.open("rb") as stdin:
            if self._closed:
                raise RunStopped(CLOSED)
            process = subprocess.Popen(
                launch.command,
                shell=isinstance(launch.command, str),
                cwd=launch.folder,
                env=launch.environment,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
            self._running.add(process)
            return process


def _watch(
    process: "subprocess.Popen[bytes]", timeout: float, outputs: Sequence[IO[bytes]], most_memory: int | None
) -> Overrun | None:
    deadline, polls = time.monotonic() + timeout, 0
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if any(os.fstat(output.fileno()).st_size > MAX_FILE_BYTES for output in outputs):
            return "output"
        if process.returncode is not None:
            return None
        if time.monotonic() > deadline:
            return "time"
        polls += 1
        if most_memory and polls % _POLLS_PER_MEMORY_CHECK == 0 and _memory_of(process.pid) > most_memory:
            return "memory"


def _memory_of(pid: int) -> int:
    """Resident memory. A cap on address space would stop the JVM and .NET, which reserve far more than they use."""
    import psutil

    try:
        process = psutil.Process(pid)
        return sum(int(each.memory_info().rss) for each in (process, *process.children(recursive=True)))
    except psutil.Error:
        return 0


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # macOS answers with the latter for a group of zombies.
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    process.wait()


def _head(output: IO[bytes]) -> bytes:
    output.seek(0)
    return output.read(MAX_FILE_BYTES)
