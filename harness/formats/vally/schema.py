"""The shape of a Vally spec, in any of its versions: most specs in use are older than the current one."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from harness.errors import HarnessError
from harness.limits import Repeats, Share

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86_400}


class StagedFile(Struct):
    src: str
    dest: str | None = None


class VallyEnvironment(Struct):
    skills: list[str] | None = None
    files: list[StagedFile] | None = None
    commands: list[str] | None = None
    env: dict[str, str | int | float | bool] | None = None
    git: Any = None
    mcp_servers: Any = field(name="mcpServers", default=None)


class GraderEntry(Struct):
    type: str
    name: str | None = None
    config: dict[str, Any] | None = None
    turn: Annotated[int, Meta(ge=0)] | None = None
    scope: Any = None
    # Older specs have these on the grader itself. Vally's scoring does not read `weight`.
    weight: Any = None
    prompt: str | None = None
    model: Any = None
    timeout: Any = None


class Constraints(Struct):
    max_turns: Annotated[int, Meta(ge=1)] | None = None
    max_tokens: Annotated[int, Meta(ge=1)] | None = None
    max_duration: Any = None
    max_agent_duration: Any = None
    expect_skills: list[str] | None = None
    reject_skills: list[str] | None = None
    expect_tools: list[str] | None = None
    reject_tools: list[str] | None = None


class VallyDefaults(Struct):
    runs: Repeats | None = None
    timeout: Any = None
    model: str | None = None
    judge_model: Any = None
    executor: Any = None


class _Shared(Struct, kw_only=True):
    """What a spec and each of its stimuli may have."""

    description: Any = None
    tags: dict[str, Any] | None = None
    environment: VallyEnvironment | str | None = None
    agent_environment: VallyEnvironment | str | None = None
    grading_environment: Any = None
    artifacts: Any = None
    config: VallyDefaults | None = None
    """The older name of `defaults`."""


class Stimulus(_Shared, kw_only=True):
    name: str | int | None = None
    prompt: str | None = None
    turns: list[str] | None = None
    rubric: list[Any] | str | None = None
    graders: list[GraderEntry] | None = None
    constraints: Constraints | None = None
    runs: Repeats | None = None
    attachments: Any = None
    simulation: Any = None


class VallyScoring(Struct):
    threshold: Share | None = None
    weights: dict[str, Annotated[float, Meta(ge=0, le=1e12)]] | None = None


class VallySpec(_Shared, kw_only=True):
    stimuli: Annotated[list[Stimulus], Meta(min_length=1)]
    name: Any = None
    version: Any = None
    type: Any = None
    defaults: VallyDefaults | None = None
    scoring: VallyScoring | None = None


def seconds(duration: Any) -> float:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) *(ms|[smhd])", str(duration).strip())
    if not found or not float(found[1]):
        raise HarnessError(f"`{duration}` is not a duration with a unit, such as 90s or 5m")
    return min(float(found[1]) * _SECONDS[found[2]], _SECONDS["d"])
