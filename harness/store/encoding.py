"""Records as JSON text. Unknown keys are ignored and missing ones take their defaults, so old rows stay readable."""

import json
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from harness.io.secrets import redact_all
from harness.store.database import Database

T = TypeVar("T")


def encode(record: object) -> str:
    """With no secret in it. Unlike msgspec's, the standard encoder takes the half surrogates that a model may send."""
    return json.dumps(redact_all(msgspec.to_builtins(record, str_keys=True)), separators=(",", ":"))


def decode(text: str, kind: type[T], database: Database) -> T:
    try:
        return msgspec.convert(json.loads(text), kind, str_keys=True)
    except (ValueError, TypeError, RecursionError, msgspec.ValidationError) as error:
        raise database.damaged(error) from None


def without_secrets(record: T) -> T:
    """A suite's own text can hold one, as well as an answer."""
    return msgspec.convert(redact_all(msgspec.to_builtins(record, str_keys=True)), type(record), str_keys=True)


def without_unused(record: Struct, *newer: str) -> dict[str, Any]:
    """The record's fields, but for empty ones that older releases lacked, so that their digests still match."""
    fields: dict[str, Any] = msgspec.to_builtins(record, str_keys=True)
    return {name: value for name, value in fields.items() if value or name not in newer}


def digest(*parts: object) -> str:
    return sha256(json.dumps(msgspec.to_builtins(parts, str_keys=True)).encode()).hexdigest()[:32]
