"""Defaults from a repository's harness.toml. A pull request can edit it, so it never says where requests go."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from harness import limits
from harness.errors import UnreadableFile, explain, nearest, snake_case
from harness.io.text import read_text

# A name must not pass for a flag of an agent's CLI.
_Name = Annotated[str, Meta(pattern=r"\A[^\s-][^\x00-\x1f]*\Z")]

_REFUSED = {
    r"cmd|command|shell|driver|critic": "would let a pull request choose what is run; pass it on the command line",
    r"url|endpoint|provider|host|proxy": "would let a pull request redirect your key; pass it on the command line",
    r"key|token|secret|password": "would put a secret in the repository; set it in the environment",
    r"workspace|roots?|output|baseline|file|path|dir": (
        "would let a pull request choose which files are read or written; pass it on the command line"
    ),
}
_NOT_FOR_MOCKS = ("models", "repeats", "surface", "judge_model", "judge_unenforced")


class _Ralph(Struct, rename={"quality_threshold": "threshold"}):
    max_iterations: limits.Iterations | None = None
    quality_threshold: limits.Score | None = None
    improvement_threshold: limits.Score | None = None


class _Config(Struct):
    models: Annotated[list[_Name], Meta(min_length=1, max_length=20)] | None = None
    judge_model: _Name | None = None
    judge_unenforced: bool | None = None
    jobs: limits.Jobs | None = None
    repeats: limits.Repeats | None = None
    min_pass_rate: limits.PassRate | None = None
    surface: Literal["skill", "agents", "both"] | None = None
    max_tokens: limits.Positive | None = None
    temperature: limits.Temperature | None = None
    timeout: limits.Seconds | None = None
    runs_per_query: limits.Repeats | None = None
    trigger_threshold: limits.Share | None = None
    dialect: Literal["mapbox", "skill-creator"] | None = None
    max_requests: limits.Count | None = None
    ralph: _Ralph = msgspec.field(default_factory=_Ralph)


def read_defaults(path: Path, mock: bool) -> dict[str, Any]:
    """Keyed by each flag's `dest`; None where the file has no value. No default makes a mock run ask a model."""
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(path, f"is not valid TOML: {error}") from None
    _check_keys(data, _Config, path, text)
    if isinstance(data.get("ralph"), dict):
        _check_keys(data["ralph"], _Ralph, path, text)
    try:
        config = msgspec.convert(data, _Config)
    except msgspec.ValidationError as error:
        cause, steps = explain(error)
        key = next(step for step in reversed(steps) if isinstance(step, str))
        raise UnreadableFile(path, cause.replace(" | null", ""), _line_of(key, text)) from None
    values = msgspec.structs.asdict(config) | msgspec.structs.asdict(config.ralph)
    return {name: value for name, value in values.items() if name != "ralph" and not (mock and name in _NOT_FOR_MOCKS)}


def _check_keys(table: dict[str, Any], schema: type[Struct], path: Path, text: str) -> None:
    fields = schema.__struct_encode_fields__
    for key in table:
        if key not in fields:
            raise UnreadableFile(path, _why_not(key, fields), _line_of(key, text))


def _why_not(key: str, fields: tuple[str, ...]) -> str:
    spelt = snake_case(key)
    if meant := nearest(spelt, fields):
        return f"unknown key `{key}`; did you mean `{meant}`?"
    for words, reason in _REFUSED.items():
        if any(re.fullmatch(words, word) for word in spelt.split("_")):
            return f"`{key}` is refused: here it {reason}"
    return f"unknown key `{key}`; the keys are {', '.join(fields)}"


def _line_of(key: str, text: str) -> int | None:
    """tomllib keeps no positions."""
    written = re.compile(rf"(^|[\s\[{{,.\"']){re.escape(key)}[\"']?\s*[=\].]")
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if written.search(line.partition("#")[0])), None)
