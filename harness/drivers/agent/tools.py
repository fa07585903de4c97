"""A tool that an agent may call."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct


class Tool(Struct, frozen=True):
    name: str
    description: str
    input_schema: dict[str, Any]
    call: Callable[[dict[str, Any]], str]
    """From the model's arguments, which nothing has checked, to the text that it gets back."""
