"""`tools` and `trajectory` in scenarios.yaml."""

from itertools import pairwise
from typing import Annotated, Any

from msgspec import Meta, Struct

from harness.errors import unknown
from harness.io.data import DataFile, listed
from harness.records.cases import MockTool, Toolset
from harness.records.checks import TrajectoryCheck

_FILE_TOOLS = ("read_file", "write_file", "list_directory", "search_files", "delete_file")


class _Tool(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    description: str = ""
    input_schema: dict[str, Any] = {}
    response: Any = None
    responses: list[Any] = []


class _Trajectory(Struct, forbid_unknown_fields=True):
    called: list[str] | str = []
    not_called: list[str] | str = []
    arguments: dict[str, dict[str, Any] | list[dict[str, Any]]] = {}
    order: list[str | list[str]] = []


class ToolKeys(Struct):
    tools: list[_Tool] = []
    trajectory: _Trajectory | None = None


def mock_tools(keys: ToolKeys, typed: Any, scenario: DataFile, has_file_tools: bool) -> tuple[MockTool, ...]:
    """`typed` is the list of tools with its numbers and booleans."""
    taken = set(_FILE_TOOLS if has_file_tools else ())
    tools = []
    for index, (tool, values) in enumerate(zip(keys.tools, listed(typed), strict=True)):
        if tool.name in taken:
            raise scenario.error(f"there is already a tool named `{tool.name}`", "tools", index)
        if (tool.response is None) == (not tool.responses):
            raise scenario.error(f"the tool `{tool.name}` needs either `response` or `responses`", "tools", index)
        taken.add(tool.name)
        tools.append(
            MockTool(
                name=tool.name,
                description=tool.description,
                input_schema=values.get("input_schema", {}),
                response=values.get("response"),
                responses=tuple(values.get("responses", ())),
            )
        )
    return tuple(tools)


def trajectory_checks(keys: ToolKeys, toolset: Toolset, scenario: DataFile) -> tuple[TrajectoryCheck, ...]:
    """One check, or none where there is no `trajectory`."""
    if (trajectory := keys.trajectory) is None:
        return ()
    check = TrajectoryCheck(
        called=tuple(listed(trajectory.called)),
        not_called=tuple(listed(trajectory.not_called)),
        arguments=tuple((tool, each) for tool, wanted in trajectory.arguments.items() for each in listed(wanted)),
        order=_pairs(trajectory.order, scenario),
    )
    named = {
        "called": check.called,
        "not_called": check.not_called,
        "arguments": tuple(trajectory.arguments),
        "order": tuple(name for pair in check.order for name in pair),
    }
    if check == TrajectoryCheck():
        raise scenario.error(f"`trajectory` checks nothing; it takes {', '.join(named)}", "trajectory")
    # A tool that the agent does not have is never called, so a check on it could not fail, or could not pass.
    offered = [tool.name for tool in toolset.mock_tools]
    if toolset.file_tools:
        offered += _FILE_TOOLS
    for key, names in named.items():
        if missing := [name for name in names if name not in offered]:
            raise scenario.error(str(unknown("tool", missing[0], offered, "in this scenario")), "trajectory", key)
    return (check,)


def _pairs(order: list[str | list[str]], scenario: DataFile) -> tuple[tuple[str, str], ...]:
    """`order` is one chain of tools, or a list of chains."""
    names = [item for item in order if isinstance(item, str)]
    chains = [names] if names and len(names) == len(order) else [listed(item) for item in order]
    if any(len(chain) < 2 for chain in chains):
        raise scenario.error("`order` is a list of two or more tools, or a list of such lists", "trajectory", "order")
    return tuple(pair for chain in chains for pair in pairwise(chain))
