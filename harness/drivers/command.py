"""Answers from a command that reads the prompt from a file and prints the reply."""

import os
import time
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from harness.drivers.replies import EMPTY, TOO_LONG, excerpt, reply_text, timed_out
from harness.errors import NoVerdict, RunStopped, UnreadableFile
from harness.io.processes import Finished, Launch, Processes
from harness.io.text import decode
from harness.records.answers import COMMAND, Answer, Request, Usage

# How a shell says that a command cannot be executed or found; the last is cmd.exe's.
_CANNOT_RUN = (126, 127, 9009)


class Program(Protocol):
    @property
    def identity(self) -> str: ...

    def launch(self, request: Request, prompt_file: Path) -> Launch: ...


class ShellCommand:
    """The user's own command line, run in the current folder."""

    def __init__(self, command: str) -> None:
        self._command = command
        # A digest, since a command line may spell out a key.
        self.identity = f"command {sha256(os.fsencode(command)).hexdigest()[:16]}"

    def launch(self, request: Request, prompt_file: Path) -> Launch:
        environment = os.environ | {
            "HARNESS_PROMPT_FILE": str(prompt_file),
            "AI_SKILL_EVAL_PROMPT_FILE": str(prompt_file),
            "HARNESS_MODEL": request.model or "",
        }
        return Launch(command=self._command, environment=environment, stdin=prompt_file)


class CommandDriver:
    capabilities = COMMAND

    def __init__(self, program: Program) -> None:
        self.identity = program.identity
        self._program = program
        self._processes = Processes()

    def ask(self, request: Request) -> Answer:
        with TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as folder:
            prompt_file = Path(folder, "prompt.md")
            started = time.monotonic()
            try:
                prompt_file.write_bytes("\n\n".join(filter(None, (request.system, request.prompt))).encode())
                finished = self._processes.run(self._program.launch(request, prompt_file), request.timeout)
            except (OSError, ValueError) as error:
                raise NoVerdict(f"the command could not be started: {error}") from None
            latency_ms = round(1000 * (time.monotonic() - started), 1)
        text = _reply(finished, request.timeout)
        return Answer(text=text, turns=(text,), usage=Usage(requests=1), latency_ms=latency_ms)

    def close(self) -> None:
        self._processes.close()


def _reply(finished: Finished, timeout: float) -> str:
    if finished.overrun:
        raise timed_out(timeout) if finished.overrun == "time" else NoVerdict(TOO_LONG)
    if finished.status:
        said = excerpt((finished.stderr.strip() or finished.stdout).decode(errors="replace"))
        if finished.status in _CANNOT_RUN:
            raise RunStopped(f"the command cannot be run: {said or f'exit status {finished.status}'}")
        raise NoVerdict(f"the command ended with exit status {finished.status}" + (f": {said}" if said else ""))
    try:
        text = reply_text(decode(finished.stdout, "stdout"))
    except UnreadableFile:
        raise NoVerdict("the command's output is not UTF-8 text") from None
    if not text.strip():
        raise NoVerdict(EMPTY)
    return text
