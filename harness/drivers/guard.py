"""Stops a run's requests once its budget is spent, or once one of them shows that the rest would be wasted."""

import threading

from harness.errors import RunStopped
from harness.records.answers import Answer, Driver, Request


class Guard:
    def __init__(self, max_requests: int | None = None) -> None:
        self.stopped: str | None = None
        self._max_requests = max_requests
        self._asked = 0
        self._lock = threading.Lock()

    def around(self, driver: Driver) -> Driver:
        return _Guarded(driver, self)

    def ask(self, driver: Driver, request: Request) -> Answer:
        with self._lock:
            if self.stopped is None and self._asked == self._max_requests:
                self.stopped = f"--max-requests {self._max_requests} was reached; continue with --resume"
            if self.stopped is not None:
                raise RunStopped(self.stopped)
            self._asked += 1
        try:
            return driver.ask(request)
        except RunStopped as error:
            self.stopped = self.stopped or str(error)
            raise


class _Guarded:
    def __init__(self, driver: Driver, guard: Guard) -> None:
        self.mode, self.identity, self.close = driver.mode, driver.identity, driver.close
        self._driver, self._guard = driver, guard

    def ask(self, request: Request) -> Answer:
        return self._guard.ask(self._driver, request)
