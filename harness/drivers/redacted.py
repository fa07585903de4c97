"""Keeps secrets out of whatever a driver gives back, even where a server or a command echoes them."""

import msgspec

from harness.errors import NoVerdict, RunStopped
from harness.io.secrets import redact, redact_all
from harness.records.answers import Answer, Driver, Request, Unfinished


class Redacted:
    def __init__(self, driver: Driver) -> None:
        self.capabilities, self.identity, self.close = driver.capabilities, redact(driver.identity), driver.close
        self._driver = driver

    def ask(self, request: Request) -> Answer:
        try:
            answer = self._driver.ask(request)
        except Unfinished as error:
            raise Unfinished(redact(str(error)), error.answer) from None
        except NoVerdict as error:
            kind = RunStopped if isinstance(error, RunStopped) else NoVerdict
            raise kind(redact(str(error))) from None
        return msgspec.convert(redact_all(msgspec.to_builtins(answer)), Answer)
