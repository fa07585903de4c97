"""Tools that answer from the suite's own data."""

import json
import re
import threading
from collections import Counter
from functools import partial
from typing import Any

from harness.drivers.agent.mock_tools_memory import Memory, is_error
from harness.drivers.agent.tools import Failure, Tool
from harness.records.cases import MockTool, Toolset

_PLACEHOLDER = re.compile(r"\{\{ ?([\w-]+) ?\}\}")


def mock_tools(toolset: Toolset) -> list[Tool]:
    """The toolset's mock tools. They share one memory, which starts empty: call this once for each answer."""
    service = _Service(toolset)
    return [
        Tool(tool.name, tool.description, {"type": "object", **tool.input_schema}, partial(service.call, tool))
        for tool in toolset.mock_tools
    ]


class _Service:
    def __init__(self, toolset: Toolset) -> None:
        self._placeholders = toolset.placeholders
        self._memory = Memory()
        self._calls: Counter[str] = Counter()
        self._lock = threading.Lock()

    def call(self, tool: MockTool, arguments: dict[str, Any]) -> str:
        # One message may call several tools at once.
        with self._lock:
            self._calls[tool.name] += 1
            response = self._respond(tool, arguments, self._calls[tool.name])
            return Failure(_text(response)) if is_error(response) else _text(response)

    def _respond(self, tool: MockTool, arguments: dict[str, Any], number: int) -> Any:
        if tool.selections is not None:
            chosen = tool.selections[number - 1] if number <= len(tool.selections) else ()
            return {"selected": chosen or _first_option(arguments)}
        case = _text(arguments.get(tool.by_argument or ""))
        if case in tool.cases:
            template = tool.cases[case]
        else:
            template = tool.responses[min(number, len(tool.responses)) - 1] if tool.responses else tool.response
        response = _filled(template, self._values(arguments))
        self._memory.write(tool.name, arguments, response)
        is_scripted = case in tool.cases or tool.responses
        return response if is_scripted else self._memory.read(tool.name, arguments, response)

    def _values(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if self._placeholders is None:
            return arguments
        return {
            name: next(filter(None, map(arguments.get, placeholder.arguments)), placeholder.default)
            for name, placeholder in self._placeholders.items()
        }


def _first_option(arguments: dict[str, Any]) -> list[Any]:
    match arguments:
        case {"options": [{"id": first}, *_]}:
            return [first]
    return []


def _filled(template: Any, values: dict[str, Any]) -> Any:
    """A string that is one placeholder takes the value's type. An unknown placeholder stays as written."""
    if isinstance(template, dict):
        return {key: _filled(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [_filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values.get(whole[1], template)
    return _PLACEHOLDER.sub(lambda match: _text(values.get(match[1], match[0])), template)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
