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

# How OpenAI, vLLM, SGLang, OpenRouter, Anthropic and TGI give the size of the context, and the prompt's share of it.
_CONTEXT_SIZE = re.compile(
    r"(?:context (?:length|window|size)(?: is| of)?|context limit: \d+ \+ \d+ >|max_new_tokens` must be <=)[ (]+(\d+)"
    r"|max_model_len\D{0,20}(\d+)|max_tokens: \d+ > (\d+)"
)
_PROMPT_SIZE = re.compile(
    r"(\d+) (?:in (?:the messages|your prompt|the functions)|of (?:text|tool) input|`?inputs?`? tokens"
    r"|tokens from the input)|context limit: (\d+)"
)
_TOO_MUCH = re.compile(
    r"context[ _](length|window|size|limit)|max_model_len|max_new_tokens|max_tokens: \d+ >", re.IGNORECASE
)
_SMALLEST_BUDGET = 64


class Sampling:
    """The settings of one request to one model, less those that the model rejects."""

    def __init__(self, request: Request, path: str, body: dict[str, Any], rejected: Collection[Setting]) -> None:
        self.rejected = set(rejected)
        self.budget = request.max_tokens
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
        if settings.get("temperature", 1) != 1 or thinking_budget >= self.budget:
            body.pop("thinking", None)
        return body

    def adapt_to(self, complaint: str) -> bool:
        """Changes the setting that the endpoint's error is about. False if no change would help."""
        return self._lower_budget(complaint) if _TOO_MUCH.search(complaint) else self._drop_rejected(complaint)

    def _lower_budget(self, complaint: str) -> bool:
        """To what the context leaves after the prompt, or by half where the error does not tell."""
        if not re.search(rf"\b({self.budget}|max_\w*tokens)\b", complaint):
            return False  # The prompt alone is too long.
        context = next((int("".join(groups)) for groups in _CONTEXT_SIZE.findall(complaint)), None)
        prompt = sum(int("".join(groups)) for groups in _PROMPT_SIZE.findall(complaint))
        budget = self.budget // 2 if context is None else context - prompt
        # A second refusal shows that the server's count was only a lower bound.
        if self.budget < self._request.max_tokens or budget >= self.budget:
            budget = min(budget, self.budget // 2)
        if budget < _SMALLEST_BUDGET:
            return False
        self.budget = budget
        return True

    def _drop_rejected(self, complaint: str) -> bool:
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
        model = self._body.get("model")
        notes = [f"{model} rejects {setting}, so it was asked without it" for setting in dropped]
        if self.budget < request.max_tokens:
            notes.append(f"the budget of {request.max_tokens:,} tokens was lowered to what {model} has room for")
        return notes

    def _settings(self) -> dict[str, float]:
        temperature = self._request.temperature
        names = [name for name in self._budget_names if (name, self.budget) not in self.rejected]
        settings: dict[str, float] = dict.fromkeys(names[:1], self.budget)
        if temperature is not None and ("temperature", temperature) not in self.rejected:
            settings["temperature"] = temperature
        return settings
