"""Reads from a successful response what the runtime's events leave out or blur."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx


def with_stated_status(response: httpx.Response) -> httpx.Response:
    """A gateway that has already sent 200 puts a failure in the body, which the runtime takes for an empty reply."""
    if not (response.is_success and response.text.lstrip().startswith("{")):
        return response
    for part in _parts(response, '"error"'):
        match part:
            case {"error": {"message": str(), **rest}} if not (part.get("choices") or part.get("output")):
                code = rest.get("code")
                return httpx.Response(code if isinstance(code, int) and 400 <= code < 600 else 400, json=part)
    return response


def answering_model(response: httpx.Response) -> str | None:
    """An alias such as `gpt-5` is answered by a dated model, and a deployment by whatever was deployed."""
    for part in _parts(response, '"model"'):
        match part:
            case {"model": str(name)} | {"message": {"model": str(name)}} | {"response": {"model": str(name)}} if name:
                return name
    return None


def stated_refusal(response: httpx.Response) -> str | None:
    """OpenAI's refusals have a field of their own, and the runtime takes them for an answer or for nothing."""
    for part in _parts(response, '"refusal"'):
        match part:
            case {"choices": [{"message": {"refusal": str(words)}} | {"delta": {"refusal": str(words)}}, *_]} if words:
                return words
            case {"output": list(items)} | {"response": {"output": list(items)}}:
                blocks = (block for item in items if isinstance(item, dict) for block in item.get("content") or ())
                for block in blocks:
                    if isinstance(block, dict) and block.get("type") == "refusal":
                        return str(block.get("refusal") or "")
    return None


def _parts(response: httpx.Response, word: str) -> Iterator[Any]:
    """The JSON body, or the events of a stream, that hold the word."""
    text = response.text
    for source in [text] if text.lstrip().startswith("{") else text.split("\n"):
        if word in source:
            with suppress(ValueError, RecursionError):
                yield json.loads(source.removeprefix("data:"))
