"""How many requests one model gets at once: halved under a rate limit, and regrown as replies come."""

import asyncio
import math
import time

_FIRST_PATIENCE = 1.0
_LONGEST_HOLD = 60.0


class Throttle:
    def __init__(self) -> None:
        self._limit = math.inf
        self._active = 0
        self._shrunk_at = self._held_until = -math.inf
        self._patience = _FIRST_PATIENCE
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    async def enter(self) -> None:
        async with self._queue:
            while self._active + 1 > self._limit:
                self._freed.clear()
                try:
                    async with asyncio.timeout(self._patience):
                        await self._freed.wait()
                except TimeoutError:
                    self._limit += 1  # Requests that hang must not hold up the rest until they time out.
            await asyncio.sleep(max(0, self._held_until - time.monotonic()))
            self._active += 1

    def leave(self) -> None:
        self._active -= 1
        self._freed.set()

    def succeeded(self) -> None:
        self._limit += 1 / self._limit
        self._patience = _FIRST_PATIENCE

    def rate_limited(self, sent_at: float, retry_after: float) -> None:
        """Called before `leave`. Requests that were already under way at the last cut do not cut again."""
        if sent_at < self._shrunk_at:
            self._limit = min(self._limit, max(1, self._active - 1))
            return
        self._shrunk_at = time.monotonic()
        if self._limit < 2 and retry_after <= _LONGEST_HOLD:
            self._held_until = self._shrunk_at + retry_after
        self._limit = max(1, min(self._limit, max(self._active, 2)) / 2)
        self._patience = min(2 * self._patience, _LONGEST_HOLD)
