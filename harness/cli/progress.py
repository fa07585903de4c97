"""Shows how far a long run has come, on standard error. A short run shows nothing, and never imports rich."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from harness.cli.output import say
from harness.records.results import Result
from harness.run.context import Listener

_QUIET_SECONDS = 1
_LONGEST_SILENCE = 30


@contextmanager
def listening(asks_a_model: bool = False) -> Iterator[Listener]:
    """Without `asks_a_model`, no thread starts before the first result: a process with threads cannot fork."""
    with closing(_Bar(asks_a_model) if sys.stderr.isatty() else _Lines()) as display:
        yield Listener(notice=say, progress=display.count)


class _Tally:
    def __init__(self) -> None:
        self.done = self.total = self.errors = self.tokens = 0

    def count(self, done: int, total: int, result: Result) -> None:
        self.done, self.total = done, total
        self.errors += result.error is not None
        self.tokens += result.usage.input_tokens + result.usage.output_tokens if result.usage else 0

    def words(self) -> str:
        if not self.total:
            return "waiting for the first answer"
        tokens = f", {self.tokens:,} tokens" if self.tokens else ""
        return f"{self.done:,} of {self.total:,} done{tokens}, {self.errors:,} errored"

    def close(self) -> None:
        pass


class _Lines(_Tally):
    """Progress for a log: single lines, at growing intervals."""

    _silence = 2 * _QUIET_SECONDS
    _last_spoke: float | None = None

    def count(self, done: int, total: int, result: Result) -> None:
        super().count(done, total, result)
        now = time.monotonic()
        if self._last_spoke is None:
            self._last_spoke = now
        elif now - self._last_spoke >= self._silence and done < total:
            self._last_spoke, self._silence = now, min(2 * self._silence, _LONGEST_SILENCE)
            say(self.words())


class _Bar(_Tally):
    """For a terminal: one live line, gone when the run ends."""

    def __init__(self, at_once: bool) -> None:
        super().__init__()
        self._closed = threading.Event()
        self._painter = threading.Thread(target=self._paint, daemon=True)
        if at_once:
            self._painter.start()

    def count(self, done: int, total: int, result: Result) -> None:
        super().count(done, total, result)
        if self._painter.ident is None:
            self._painter.start()

    def close(self) -> None:
        self._closed.set()
        if self._painter.is_alive():
            self._painter.join()

    def _paint(self) -> None:
        if self._closed.wait(_QUIET_SECONDS):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

        columns = (BarColumn(24), TextColumn("{task.description}"), TimeRemainingColumn())
        console = Console(stderr=True, soft_wrap=True)
        with Progress(*columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(self.words(), total=None)
            while not self._closed.wait(0.1):
                bar.update(task, description=self.words(), completed=self.done, total=self.total or None, refresh=True)
