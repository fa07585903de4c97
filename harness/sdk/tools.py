"""Runs package managers and checkers, within the limits of time and memory."""

import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from tempfile import gettempdir

from harness.errors import NoVerdict
from harness.io.cache import cache_folder, locked
from harness.io.processes import Finished, Launch, Processes
from harness.io.secrets import environment_without_secrets, redact
from harness.limits import CHECKER_BYTES, CHECKER_SECONDS, FETCH_SECONDS
from harness.sdk.interfaces import FetchFailed, NoToolchain

_LONGEST_REASON = 600


def find_tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NoToolchain(f"`{name}` is not installed")


@cache
def version_of(command: tuple[str, ...]) -> bytes:
    """What a command such as `node --version` prints. Empty where there is no such program."""
    try:
        finished = run_checker([find_tool(command[0]), *command[1:]], Path(gettempdir())) if command else None
    except NoToolchain:
        return b""
    return finished.stdout + finished.stderr if finished else b""


def own_tool(name: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder for a tool that a checker needs. `fill` makes it, the first time."""
    folder = cache_folder("tools", name)
    if not folder.is_dir():
        with locked(folder):
            if not folder.is_dir():
                partial = folder.with_name(f"{name}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                fill(partial)
                partial.rename(folder)
    return folder


def run_fetcher(command: Sequence[str], folder: Path, environment: Mapping[str, str] | None = None) -> str:
    """Its output. It sees the user's whole environment, where index and proxy settings are. Raises FetchFailed."""
    launch = Launch(command=command, environment={**os.environ, **(environment or {})}, folder=folder)
    finished, name = _run(launch, FETCH_SECONDS), Path(command[0]).stem
    if finished.overrun:
        raise FetchFailed(f"{name} ran past its limit of {finished.overrun}")
    if finished.status:
        raise FetchFailed(last_words(finished) or f"{name} ended with exit status {finished.status}")
    return finished.stdout.decode(errors="replace")


def run_checker(command: Sequence[str], folder: Path, environment: Mapping[str, str] | None = None) -> Finished:
    """The exit status is the caller's to read. Without `environment`, it sees the user's, less the secrets."""
    environment = environment_without_secrets() if environment is None else environment
    launch = Launch(command=command, environment=environment, folder=folder, most_memory=CHECKER_BYTES)
    finished = _run(launch, CHECKER_SECONDS)
    if finished.overrun:
        raise NoVerdict(f"the API check failed: {Path(command[0]).stem} ran past its limit of {finished.overrun}")
    return finished


def last_words(finished: Finished) -> str:
    """The end of what a failed tool said, on one line."""
    said = (finished.stderr.strip() or finished.stdout).decode(errors="replace")
    return " ".join(redact(said).split())[-_LONGEST_REASON:]


def _run(launch: Launch, seconds: float) -> Finished:
    try:
        return Processes().run(launch, seconds)
    except OSError as error:
        raise NoToolchain(f"`{Path(launch.command[0]).name}` cannot be started: {error.strerror}") from None
