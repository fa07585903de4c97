"""Defaults from a repository's harness.toml. A pull request can edit it, so it never says where requests go."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from harness.errors import UnreadableFile, nearest
from harness.io.text import read_text

# A name must not pass for a flag of an agent's CLI.
_Name = Annotated[str, Meta(pattern=r"\A[^\s-][^\x00-\x1f]*\Z")]
_Count = Annotated[int, Meta(ge=1, le=1000)]
_Score = Annotated[float, Meta(ge=0, le=100)]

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
    max_iterations: Annotated[int, Meta(ge=1, le=100)] | None = None
    quality_threshold: _Score | None = None
    improvement_threshold: _Score | None = None


class _Config(Struct):
    models: Annotated[list[_Name], Meta(min_length=1, max_length=20)] | None = None
    judge_model: _Name | None = None
    judge_unenforced: bool | None = None
    jobs: Annotated[int, Meta(ge=1, le=512)] | None = None
    repeats: _Count | None = None
    surface: Literal["skill", "agents", "both"] | None = None
    max_tokens: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    timeout: Annotated[float, Meta(ge=0.01, le=86_400)] | None = None
    runs_per_query: _Count | None = None
    trigger_threshold: Annotated[float, Meta(ge=0, le=1)] | None = None
    max_requests: Annotated[int, Meta(ge=0)] | None = None
    ralph: _Ralph = msgspec.field(default_factory=_Ralph)


def read_defaults(path: Path, mock: bool) -> dict[str, Any]:
    """By the name of the flag's destination; None where the file is silent. No default makes a mock run ask a model."""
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
        cause, _, where = str(error).replace(" | null", "").partition(" - at `$")
        key = re.findall(r"[a-z_]+", where)[-1]
        raise UnreadableFile(path, f"`{key}`: {cause[0].lower()}{cause[1:]}", _line_of(key, text)) from None
    values = msgspec.structs.asdict(config) | msgspec.structs.asdict(config.ralph)
    return {name: value for name, value in values.items() if name != "ralph" and not (mock and name in _NOT_FOR_MOCKS)}


def _check_keys(table: dict[str, Any], schema: type[Struct], path: Path, text: str) -> None:
    known = schema.__struct_encode_fields__
    for key in table:
        if key not in known:
            raise UnreadableFile(path, _why_not(key, known), _line_of(key, text))


def _why_not(key: str, known: tuple[str, ...]) -> str:
    spelt = re.sub(r"(?<=[a-z])(?=[A-Z])|[- ]", "_", key).lower()
    if meant := nearest(spelt, known):
        return f"unknown key `{key}`; did you mean `{meant}`?"
    for words, reason in _REFUSED.items():
        if any(re.fullmatch(words, word) for word in spelt.split("_")):
            return f"`{key}` is refused: here it {reason}"
    return f"unknown key `{key}`; the keys are {', '.join(known)}"


def _line_of(key: str, text: str) -> int | None:
    """tomllib keeps no positions."""
    written = re.compile(rf"(^|[\s\[{{,.\"']){re.escape(key)}[\"']?\s*[=\].]")
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if written.search(line.partition("#")[0])), None)
