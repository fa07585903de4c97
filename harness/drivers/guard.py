"""Stops a run's requests once its budget is spent, or once one of them shows that the rest would be wasted."""

import threading
from collections.abc import Callable
from functools import partial

from harness.errors import RunStopped
from harness.records.answers import Answer, Driver, Request

_NO_ANSWER = "no answer, since the run was stopped"


class Guard:
    """`stopped` holds the reason, so that it is said once and not by every result."""

    def __init__(self, max_requests: int | None = None) -> None:
        self.stopped: str | None = None
        self._max_requests = max_requests
        self.asked = 0
        self._lock = threading.RLock()

    @property
    def requests_left(self) -> int | None:
        """None where there is no limit."""
        if self.stopped is not None:
            return 0
        return None if self._max_requests is None else self._max_requests - self.asked

    def around(self, driver: Driver) -> Driver:
        return Wrapped(driver, partial(self._ask, driver))

    def stop(self, reason: str) -> None:
        """The first reason stands."""
        with self._lock:
            self.stopped = self.stopped or reason

    def _ask(self, driver: Driver, request: Request) -> Answer:
        with self._lock:
            if self.asked == self._max_requests:
                self.stop(f"--max-requests {self._max_requests} was reached; continue with --resume")
            if self.stopped is not None:
                raise RunStopped(_NO_ANSWER)
            self.asked += 1
        try:
            return driver.ask(request)
        except RunStopped as error:
            self.stop(str(error))
            raise RunStopped(_NO_ANSWER) from None


class Wrapped:
    """A driver with another way of asking."""

    def __init__(self, driver: Driver, ask: Callable[[Request], Answer]) -> None:
        self.capabilities, self.identity, self.close = driver.capabilities, driver.identity, driver.close
        self._ask = ask

    def ask(self, request: Request) -> Answer:
        return self._ask(request)
