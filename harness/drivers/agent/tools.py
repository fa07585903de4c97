"""A tool that an agent may call."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Failure(str):
    """The text of a call that failed. The model reads it like any other."""


class Tool(Struct, frozen=True):
    name: str
    description: str
    input_schema: dict[str, Any]
    call: Callable[[dict[str, Any]], str]
    """From the model's arguments, which nothing has checked, to the text that it gets back."""
