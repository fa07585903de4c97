"""Keeps secrets out of whatever a driver gives back, even where a server or a command echoes them."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from harness.errors import NoVerdict, RunStopped
from harness.io.secrets import REDACTED, named_secrets, redact
from harness.io.strings import map_strings
from harness.records.answers import Answer, Driver, Request, Unfinished

T = TypeVar("T")
_SHORTEST_PART = 8


class Redacted:
    def __init__(self, driver: Driver) -> None:
        self.capabilities, self.identity, self.close = driver.capabilities, redact(driver.identity), driver.close
        self._driver = driver

    def ask(self, request: Request) -> Answer:
        try:
            answer = self._driver.ask(request)
        except Unfinished as error:
            raise Unfinished(redact(str(error)), _masked(error.answer)) from None
        except NoVerdict as error:
            kind = RunStopped if isinstance(error, RunStopped) else NoVerdict
            raise kind(redact(str(error))) from None
        return _masked(answer)


def as_given(answer: Answer) -> Answer:
    """With its secrets put back, for graders alone: a value in `.env` must not change a verdict."""
    if not answer.secrets:
        return answer
    values = named_secrets() | {"": REDACTED}
    if lost := next((name for name in answer.secrets if name not in values), None):
        where = lost.partition("#")[0]
        raise NoVerdict(f"the stored answer held the value of {where}, which is not set now; set it, or ask again")
    names = iter(answer.secrets)
    return _rewritten(answer, lambda text: re.sub(re.escape(REDACTED), lambda _: values[next(names, "")], text))


def without_secrets_of(answers: Sequence[Answer], record: T) -> T:
    """For what quotes these answers as they were given. A quotation that is cut short may hold part of a secret."""
    names = {name for answer in answers for name in answer.secrets if name}
    if not names:
        return record
    secrets = [secret for name, secret in named_secrets().items() if name in names]
    ends = {end for s in secrets for size in range(_SHORTEST_PART, len(s)) for end in (s[:size], s[-size:])}
    parts = sorted({*secrets, *ends}, key=len, reverse=True)
    return _rewritten(record, lambda text: reduce(lambda rest, part: rest.replace(part, REDACTED), parts, text))


def _masked(answer: Answer) -> Answer:
    name_of = {secret: name for name, secret in named_secrets().items()} | {REDACTED: ""}
    any_secret = re.compile("|".join(map(re.escape, sorted(name_of, key=len, reverse=True))))
    names: list[str] = []

    def mask(found: re.Match[str]) -> str:
        names.append(name_of[found[0]])
        return REDACTED

    masked = _rewritten(answer, lambda text: any_secret.sub(mask, text))
    return replace(masked, secrets=tuple(names)) if any(names) else masked


def _rewritten(record: T, change: Callable[[str], str]) -> T:
    return msgspec.convert(map_strings(change, msgspec.to_builtins(record)), type(record))
