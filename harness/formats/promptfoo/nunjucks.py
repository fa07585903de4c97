"""Renders a Nunjucks template with Jinja's sandbox. Imported only in the isolated process."""

import json
import re
from functools import lru_cache
from typing import Any

from jinja2 import ChainableUndefined, Template, TemplateError
from jinja2.runtime import LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment

from harness.formats.promptfoo.values import as_json, as_text
from harness.limits import MAX_FILE_BYTES

_RAW = re.compile(r"\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}", re.DOTALL)
_UNCLOSED_TAG = re.compile(r"\{%[^%]*$|\{\{[^}]*$|\{#[^#]*$", re.MULTILINE)
_PRINTED_NAME = re.compile(r"\{\{\s*([A-Za-z_]\w*)")


class _Withheld(ChainableUndefined):
    """An environment variable. A template may test it and give it a default, but not print it."""

    def __str__(self) -> str:
        raise TemplateError(f"`env.{self._undefined_name}` is withheld: environment values never reach a prompt")


class _Env(dict[str, Any]):
    def __missing__(self, name: str) -> _Withheld:
        return _Withheld(name=name)


class _Nunjucks(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data has no Python methods here, so `order.items` is a field."""
        if isinstance(obj, LoopContext):
            return super().getattr(obj, attribute)
        if attribute == "length" and isinstance(obj, str | list):
            return len(obj)
        if isinstance(obj, _Env) or (isinstance(obj, dict) and attribute in obj):
            return obj[attribute]
        return self.undefined(obj=obj, name=attribute)


def _printed(value: Any) -> str:
    if isinstance(value, ChainableUndefined):
        return str(value)
    return "" if value is None else as_text(value)


_ENGINE = _Nunjucks(undefined=ChainableUndefined, keep_trailing_newline=True, finalize=_printed)
_ENGINE.filters |= {"dump": as_json, "load": json.loads}
_ENGINE.globals |= {"null": None}


def work(template: str, variables: dict[str, Any], env: dict[str, str], role: str) -> str:
    """As in promptfoo, a prompt or var with an unclosed tag stays as it is, and so does a var that names no var."""
    outside_raw = _RAW.sub("", template)
    if role != "assertion" and outside_raw == template and _UNCLOSED_TAG.search(template):
        return template
    if role == "var" and set(_PRINTED_NAME.findall(outside_raw)) - {*variables, "env"}:
        return template
    text = _compiled(template).render({"env": _Env(env)} | variables)
    if len(text) > MAX_FILE_BYTES:
        raise TemplateError(f"it expands past the limit of {MAX_FILE_BYTES // 2**20} MiB")
    return text


@lru_cache(maxsize=32)
def _compiled(template: str) -> Template:
    return _ENGINE.from_string(re.sub(r"(?<=\{%)(-?\s*)elseif\b", r"\1elif", template))
