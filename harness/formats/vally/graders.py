"""From a stimulus's graders and constraints to checks."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from harness.errors import HarnessError, explain
from harness.formats.common.paths import project_path
from harness.formats.common.regexes import checked_regex
from harness.formats.vally.environments import as_variable
from harness.formats.vally.schema import Constraints, GraderEntry, seconds
from harness.graders.agent.tool_calls import COPILOT_NAMES
from harness.graders.text import search
from harness.io.data import listed
from harness.limits import Share
from harness.records.checks import (
    Check,
    Command,
    CommandCheck,
    MetricCheck,
    RubricCheck,
    SkillsCheck,
    TextAssertion,
    TextCheck,
    ToolCallsCheck,
    ToolMatch,
)

_Config = TypeVar("_Config")
_Needle = Annotated[str, Meta(min_length=1)]
_SCALES = {"binary": (0, 1), "scale_1_5": (1, 5), "scale_1_10": (1, 10)}
_METRICS = {"tool-call-count": "tool calls", "turn-count": "turns", "token-budget": "tokens", "wall-time": "seconds"}
_TEXT_TYPE = re.compile(r"(output|file)-(not-)?(contains|matches|exists)")


# A key that is not listed here would change what its grader asks, so it is refused.
class _TextConfig(Struct, forbid_unknown_fields=True):
    path: _Needle | None = None
    substring: _Needle | int | None = None
    value: _Needle | int | None = None
    pattern: _Needle | None = None
    case_sensitive: bool | None = None
    negate: bool | None = None


class _PromptConfig(Struct, forbid_unknown_fields=True):
    prompt: str | None = None
    scoring: Literal["binary", "scale_1_5", "scale_1_10"] = "scale_1_5"
    threshold: Share = 0.5
    model: Any = None
    reasoning_effort: Any = None
    evidence: Any = None


class _CommandConfig(Struct, forbid_unknown_fields=True):
    command: _Needle | None = None
    program: _Needle | None = None
    args: list[str | int | float] | None = None
    shell: bool = False
    timeout: Any = None
    sub_path: str | None = None
    env: dict[str, str | int | float | bool] = {}
    expected_exit_code: int = 0
    stdout_contains: list[_Needle] | _Needle | None = None
    stderr_contains: list[_Needle] | _Needle | None = None
    stdout_matches: list[_Needle] | _Needle | None = None
    stdout_not_matches: list[_Needle] | _Needle | None = None


class _ToolEntry(Struct, forbid_unknown_fields=True):
    name: _Needle
    command: str | None = None
    path: str | None = None
    args: dict[str, str] = {}
    pattern: str | None = None
    result: str | None = None
    min_count: Annotated[int, Meta(ge=1)] = 1
    description: Any = None


class _ToolsConfig(Struct, forbid_unknown_fields=True):
    required: list[_ToolEntry | _Needle] = []
    disallowed: list[_ToolEntry | _Needle] = []
    sequence: list[_ToolEntry | _Needle] = []
    parallel: list[_ToolEntry | _Needle] = []


class _SkillsConfig(Struct, forbid_unknown_fields=True):
    required: list[_Needle] = []
    disallowed: list[_Needle] = []


class _MetricConfig(Struct, forbid_unknown_fields=True):
    max: Annotated[int, Meta(ge=0)] | str


def check_for(grader: GraderEntry, rubric: tuple[str, ...], weight: float) -> Check:
    """One check with one outcome. Raises HarnessError for a grader that cannot be carried out."""
    kind, label = grader.type, grader.name or grader.type
    if grader.scope not in (None, "parent"):
        raise HarnessError(f"the grader `{label}` has a `scope`, and the agent here has no subagents")
    if text_type := _TEXT_TYPE.fullmatch(kind):
        return TextCheck(assertions=(_text_assertion(grader, text_type, weight),))
    if kind in ("completed", "exit-success"):
        return TextCheck(assertions=(TextAssertion(label=label, patterns=(r"\S",), weight=weight),))
    if kind == "prompt":
        config = _config(grader, _PromptConfig)
        ask, scale = config.prompt or grader.prompt or "", _SCALES[config.scoring]
        return RubricCheck(label=label, ask=ask, rubric=rubric, scale=scale, threshold=config.threshold, weight=weight)
    if kind in ("run-command", "program"):
        return _command_check(grader, weight)
    if kind == "tool-calls":
        return _tools_check(label, _config(grader, _ToolsConfig), weight)
    if kind == "skill-invocation":
        return _skills_check(label, _config(grader, _SkillsConfig), weight)
    if kind in _METRICS:
        most = _config(grader, _MetricConfig).max
        if isinstance(most, str) and kind != "wall-time":
            raise HarnessError(f"the grader `{label}` needs a number as its `max`")
        limit = seconds(most) if kind == "wall-time" else float(most)
        return MetricCheck(metric=_METRICS[kind], most=limit, weight=weight)
    raise HarnessError(f"the grader type `{kind}` is not supported: plugins and a few rare built-ins are not run")


def constraint_checks(constraints: Constraints) -> Iterator[Check]:
    if constraints.expect_skills or constraints.reject_skills:
        skills = _SkillsConfig(constraints.expect_skills or [], constraints.reject_skills or [])
        yield _skills_check("the agent invokes the expected skills", skills, 1)
    if constraints.expect_tools or constraints.reject_tools:
        tools = _ToolsConfig(list(constraints.expect_tools or ()), list(constraints.reject_tools or ()))
        yield _tools_check("the agent calls the expected tools", tools, 1)
    if constraints.max_tokens:
        yield MetricCheck(metric="tokens", most=constraints.max_tokens)


def _config(grader: GraderEntry, schema: type[_Config]) -> _Config:
    try:
        return msgspec.convert(grader.config or {}, schema, strict=False)
    except msgspec.ValidationError as error:
        raise HarnessError(f"the grader `{grader.name or grader.type}` cannot be used: {explain(error)[0]}") from None


def _text_assertion(grader: GraderEntry, kind: re.Match[str], weight: float) -> TextAssertion:
    config, (subject, negation, verb) = _config(grader, _TextConfig), kind.groups()
    literal = config.value if config.substring is None else config.substring
    wanted = config.pattern if verb == "matches" else literal
    if (verb != "exists" and wanted is None) or (subject == "file" or verb == "exists") != bool(config.path):
        raise HarnessError(f"the grader `{grader.name or grader.type}` lacks its `path`, `pattern` or `value`")
    patterns: tuple[str, ...] = ()
    if verb == "matches":
        patterns = (checked_regex(str(wanted)),)
    elif verb == "contains":
        is_exact = subject == "file" if config.case_sensitive is None else config.case_sensitive
        patterns = (("" if is_exact else "(?i)") + re.escape(str(wanted)),)
    stated = " ".join(filter(None, (grader.type, config.path, None if wanted is None else f"`{wanted}`")))
    return TextAssertion(
        label=grader.name or stated,
        patterns=patterns,
        negated=bool(negation) if config.negate is None else config.negate,
        path=config.path and project_path(config.path),
        weight=weight,
    )


def _command_check(grader: GraderEntry, weight: float) -> CommandCheck:
    config, is_program = _config(grader, _CommandConfig), grader.type == "program"
    if not (name := config.program if is_program else config.command):
        raise HarnessError(
            f"the grader `{grader.name or grader.type}` has no `{'program' if is_program else 'command'}`"
        )
    words = (name, *map(str, config.args or ()))
    uses_shell = config.shell if is_program else config.args is None
    command = Command(
        line=" ".join(words) if uses_shell else words,
        timeout=seconds(config.timeout or grader.timeout or ("60s" if is_program else "30s")),
        folder=project_path(config.sub_path) if config.sub_path not in (None, ".", "./") else ".",
        variables={name: as_variable(value) for name, value in config.env.items()},
    )
    return CommandCheck(
        label=grader.name or " ".join(words),
        command=command,
        status=config.expected_exit_code,
        stdout=(*map(re.escape, listed(config.stdout_contains)), *map(checked_regex, listed(config.stdout_matches))),
        not_in_stdout=tuple(map(checked_regex, listed(config.stdout_not_matches))),
        stderr=tuple(map(re.escape, listed(config.stderr_contains))),
        may_print_result=is_program,
        weight=weight,
    )


def _tools_check(label: str, config: _ToolsConfig, weight: float) -> ToolCallsCheck:
    """A tool that the agent does not have is never called, so a check on it could not fail, or could not pass."""
    lists = {key: tuple(map(_tool_match, getattr(config, key))) for key in _ToolsConfig.__struct_fields__}
    matches = [match for each in lists.values() for match in each]
    if not matches:
        raise HarnessError(f"the grader `{label}` names no tool")
    about_the_shell = False
    for match in matches:
        tools = [ours for ours, theirs in COPILOT_NAMES.items() if _names_one(match, (ours, *theirs))]
        if not tools:
            raise HarnessError(f"the grader `{label}` is about the tool `{match.name}`, which the agent does not have")
        about_the_shell |= tools == ["Bash"]
    return ToolCallsCheck(
        label=label,
        required=lists["required"],
        disallowed=lists["disallowed"],
        sequence=lists["sequence"],
        parallel=lists["parallel"],
        weight=weight,
        about_the_shell=about_the_shell,
    )


def _names_one(match: ToolMatch, names: Sequence[str]) -> bool:
    return any(search(match.name, name) is not None for name in names)


def _tool_match(entry: _ToolEntry | str) -> ToolMatch:
    if isinstance(entry, str):
        return ToolMatch(name=checked_regex(entry))
    arguments = {"command": entry.command, "path": entry.path, **entry.args}
    return ToolMatch(
        name=checked_regex(entry.name),
        arguments={name: checked_regex(pattern) for name, pattern in arguments.items() if pattern is not None},
        pattern=entry.pattern and checked_regex(entry.pattern),
        result=entry.result and checked_regex(entry.result),
        min_count=entry.min_count,
    )


def _skills_check(label: str, config: _SkillsConfig, weight: float) -> Check:
    if not (config.required or config.disallowed):
        raise HarnessError(f"the grader `{label}` names no skill")
    return SkillsCheck(label=label, required=tuple(config.required), disallowed=tuple(config.disallowed), weight=weight)
