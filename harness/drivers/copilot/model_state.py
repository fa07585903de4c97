"""What a run has learnt about one model."""

import asyncio
import math
import time

from harness.drivers.copilot.sampling import Setting
from harness.drivers.copilot.throttle import Throttle
from harness.errors import RunStopped

_HEAD_START_SECONDS = 0.4
_MOST_UNANSWERED_AT_FIRST = 3
# Once a model has answered, a few silences are more likely slow scenarios than a dead server.
_MOST_UNANSWERED_LATER = 10


class ModelState:
    def __init__(self) -> None:
        self.throttle = Throttle()
        self.rejected: set[Setting] = set()
        self.has_answered = False
        self.needs_responses_api = False
        self.stopped: RunStopped | None = None
        self.first_request: asyncio.Event | None = None
        self._responded_at = -math.inf
        self._unanswered = 0

    async def let_one_go_first(self) -> None:
        """A wrong key or name is refused at once, so one request can find that out for all."""
        if self.first_request is None:
            self.first_request = asyncio.Event()
            asyncio.get_running_loop().call_later(_HEAD_START_SECONDS, self.first_request.set)
        else:
            await self.first_request.wait()

    def responded(self) -> None:
        self._responded_at, self._unanswered = time.monotonic(), 0

    def went_unanswered(self, sent_at: float, server: str) -> None:
        """It counts only if no other request got a response meanwhile."""
        if sent_at < self._responded_at:
            return
        self._unanswered += 1
        if self._unanswered == (_MOST_UNANSWERED_LATER if self.has_answered else _MOST_UNANSWERED_AT_FIRST):
            self.stopped = self.stopped or RunStopped(
                f"{server} does not answer: {self._unanswered} requests in a row timed out or lost their connection. "
                "Check the server, or allow more with --timeout; then continue with --resume."
            )
