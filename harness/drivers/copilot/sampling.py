"""Puts a request's temperature and budget into the body that the runtime wrote, which has no option for them."""

import re
from collections.abc import Collection
from typing import Any

from harness.records.answers import Request

Setting = tuple[str, float]
"""A parameter with its value. A model that rejects one value, such as a large budget, may accept another."""

# The runtime picks these by the model's name. Its temperature of 0 for some would make all repeats alike.
_RUNTIME_CHOICES = ("temperature", "top_p", "frequency_penalty", "presence_penalty")
_NEWER_BUDGET = "max_completion_tokens"


class Sampling:
    """The settings of one request to one model, less those that the model rejects."""

    def __init__(self, request: Request, path: str, body: dict[str, Any], rejected: Collection[Setting]) -> None:
        self.rejected = set(rejected)
        self._request, self._body = request, body
        if path.endswith("/responses"):
            self._budget_names = ["max_output_tokens"]
        elif _NEWER_BUDGET in body:
            self._budget_names = [_NEWER_BUDGET]
        else:
            self._budget_names = ["max_tokens"] if path.endswith("/messages") else ["max_tokens", _NEWER_BUDGET]

    def body(self) -> dict[str, Any]:
        settings = self._settings()
        body = {name: value for name, value in self._body.items() if name not in _RUNTIME_CHOICES} | settings
        # Anthropic's thinking, which the runtime turns on, allows no temperature but 1 and has a budget of its own.
        thinking_budget = (self._body.get("thinking") or {}).get("budget_tokens", 0)
        if settings.get("temperature", 1) != 1 or thinking_budget >= self._request.max_tokens:
            body.pop("thinking", None)
        return body

    def drop_rejected(self, complaint: str) -> bool:
        """Drops the setting that the endpoint's error names. False if it names none."""
        settings = self._settings().items()
        named = next((setting for setting in settings if re.search(rf"\b{setting[0]}\b", complaint, re.I)), None)
        if named is None:
            return False
        self.rejected.add(named)
        if named[0] == "max_tokens" and _NEWER_BUDGET not in complaint:
            self.rejected.add((_NEWER_BUDGET, named[1]))
        return True

    def notes(self) -> list[str]:
        request, settings = self._request, self._settings()
        dropped = []
        if request.temperature is not None and "temperature" not in settings:
            dropped.append(f"temperature {request.temperature:g}")
        if settings.keys().isdisjoint(self._budget_names):
            dropped.append(f"max_tokens {request.max_tokens}")
        return [f"{self._body.get('model')} rejects {setting}, so it was asked without it" for setting in dropped]

    def _settings(self) -> dict[str, float]:
        budget, temperature = self._request.max_tokens, self._request.temperature
        budgets: list[Setting] = [(name, budget) for name in self._budget_names if (name, budget) not in self.rejected]
        settings = dict(budgets[:1])
        if temperature is not None and ("temperature", temperature) not in self.rejected:
            settings["temperature"] = temperature
        return settings
