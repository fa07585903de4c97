"""Stands in for LaunchDarkly's provider, a program that gives an agent the skill and mock tools."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.formats.promptfoo.config import Config
from harness.formats.promptfoo.providers import Provider, converted
from harness.formats.promptfoo.schema import Unsupported
from harness.formats.promptfoo.templates import Variables
from harness.formats.promptfoo.values import as_json, as_text
from harness.io.data import listed
from harness.records.cases import Case, MockTool, Placeholder, SkillUse, Toolset

_DEFAULT_TURNS, _MAX_TURNS = 15, 30
_KNOWN_MOCK_VARS = {"mock_files", "mock_ask_question_answers", "mock_overrides", "mock_tool_overrides"}
_PLACEHOLDERS = {
    "flagKey": Placeholder(("flagKey", "key"), "unknown-flag"),
    "flagName": Placeholder(("flagName", "name"), "Unknown Flag"),
    "configKey": Placeholder(("configKey", "key"), "unknown-config"),
    "configName": Placeholder(("configName", "name"), "Unknown Config"),
    "toolKey": Placeholder(("toolKey", "key"), "unknown-tool"),
    "toolDescription": Placeholder(("description",), "A tool"),
    "variationKey": Placeholder(("variationKey", "key", "sourceVariationKey"), "default"),
    "variationName": Placeholder(("variationName", "name"), "Default"),
    "modelConfigKey": Placeholder(("modelConfigKey",), "OpenAI.gpt-4o"),
    "modelName": Placeholder(("modelName",), "gpt-4o"),
    "mode": Placeholder(("mode",), "completion"),
    "projectKey": Placeholder(("projectKey",), "my-project"),
    "environmentKey": Placeholder(("environmentKey", "env"), "production"),
    "archived": Placeholder(("archived",), False),
}
_INSTRUCTIONS = (
    "You are an agent at work in the user's project. If you have a skill that fits the request, follow it. Your tools "
    "need no approval. A <codebase_context> block in the request is a true account of the project. Install no "
    "packages, start no servers and probe no ports: say what you would run, take it to have worked, and go on."
)
_ON_QUESTIONS = (
    " Put any choice that the user must make to the ask-question tool. Whatever else you have to tell them, before or "
    "beside the question, is ordinary text."
)
_TEXT = {"type": "string"}
_OPTION = {"type": "object", "properties": {"id": _TEXT, "label": _TEXT}, "required": ["id", "label"]}
_QUESTION = MockTool(
    name="ask-question",
    description="Have the user choose among options, and wait for the choice. With `multi`, several may be chosen.",
    input_schema={
        "properties": {
            "prompt": _TEXT,
            "options": {"type": "array", "items": _OPTION, "minItems": 2},
            "multi": {"type": "boolean"},
        },
        "required": ["prompt", "options"],
    },
)


class _Options(Struct, forbid_unknown_fields=True):
    skill_slug: str
    allow_builtins: bool = False
    expose_mcp_tools: bool = True
    force_skill_invocation: bool = False
    expose_ask_question: bool = False
    inline_skill: bool = False
    tool_definitions: list[str] | str | None = None
    tool_mocks: list[str] | str | None = None
    exclude_mcp_tools: list[str] = []


class _Vars(Struct):
    user_request: str
    codebase_context: str | None = None
    git_diff: str | None = None
    max_turns: float | None = None
    expose_mcp_tools: bool | None = None
    exclude_mcp_tools: list[str] | str | None = None
    mock_files: dict[str, Any] | None = None
    mock_ask_question_answers: list[Any] | str | None = None
    mock_overrides: dict[str, Any] | None = None
    mock_tool_overrides: dict[str, Any] | None = None


class _Definition(Struct):
    name: str
    description: str = ""
    input_schema: dict[str, Any] = {}


def is_launchdarkly(provider: Provider) -> bool:
    return provider.id.startswith("file://") and provider.id.endswith("claude-skill-agent-sdk.js")


class StandIn:
    def __init__(self, config: Config, skill_name: str) -> None:
        self._files, self._skill_name = config.files, skill_name
        self._homes = [place for folder in config.folders for place in (folder.parent, folder)]
        self._shared_tools = cache(self._read_tools)

    def asked(self, case: Case, provider: Provider, variables: Variables) -> Case:
        """The case with this provider's prompt and tools. The config's own prompts play no part."""
        options = converted(provider.config, _Options, "the provider's config")
        given = converted(variables, _Vars, "the provider's vars")
        if Path(options.skill_slug).name != self._skill_name:
            raise Unsupported(f"a suite tests one skill, here `{self._skill_name}`, and not `{options.skill_slug}` too")
        if unknown := [name for name in variables if name.startswith("mock_") and name not in _KNOWN_MOCK_VARS]:
            raise Unsupported(f"the var `{unknown[0]}` is not supported")
        blocks = {"codebase_context": given.codebase_context, "git_diff": given.git_diff}
        use: SkillUse = "forced" if options.force_skill_invocation else "installed"
        return replace(
            case,
            prompt=given.user_request + "".join(f"\n\n<{tag}>\n{v}\n</{tag}>" for tag, v in blocks.items() if v),
            instructions=_INSTRUCTIONS + _ON_QUESTIONS * options.expose_ask_question,
            skill_use="inline" if options.inline_skill else use,
            tools=self._toolset(options, given),
        )

    def _toolset(self, options: _Options, given: _Vars) -> Toolset:
        tools: list[MockTool] = []
        if options.expose_mcp_tools if given.expose_mcp_tools is None else given.expose_mcp_tools:
            hidden = {*options.exclude_mcp_tools, *listed(given.exclude_mcp_tools)}
            overrides = _by_tool((given.mock_tool_overrides or {}) | (given.mock_overrides or {}))
            shared = self._shared_tools(tuple(listed(options.tool_definitions)), tuple(listed(options.tool_mocks)))
            tools += [_overridden(tool, overrides.get(tool.name)) for tool in shared if tool.name not in hidden]
        if options.expose_ask_question:
            answers = listed(given.mock_ask_question_answers)
            selections = tuple(tuple(map(as_text, ids)) if isinstance(ids, list) else () for ids in answers)
            tools.append(replace(_QUESTION, selections=selections))
        turns = given.max_turns if given.max_turns and given.max_turns > 0 else _DEFAULT_TURNS
        return Toolset(
            files={path: v if isinstance(v, str) else as_json(v, 2) for path, v in (given.mock_files or {}).items()},
            file_tools="claude" if options.allow_builtins else None,
            shell=options.allow_builtins,
            mock_tools=tuple(tools),
            placeholders=_PLACEHOLDERS,
            max_turns=max(1, int(min(turns, _MAX_TURNS))),
        )

    def _read_tools(self, definition_files: tuple[str, ...], mock_files: tuple[str, ...]) -> list[MockTool]:
        definitions: dict[str, _Definition] = {}
        responses: dict[str, Any] = {}
        for name in ("tools/definitions.json", *definition_files):
            tools = converted(self._data(name), list[_Definition], name)
            definitions |= {tool.name: tool for tool in tools}
        for name in ("mocks/tool-responses.json", *mock_files):
            responses |= _by_tool(converted(self._data(name), dict[str, Any], name))
        return [
            MockTool(
                name=name,
                description=tool.description,
                input_schema=tool.input_schema,
                response=responses.get(name, {"error": f"No mock configured for tool: {name}"}),
            )
            for name, tool in definitions.items()
        ]

    def _data(self, name: str) -> Any:
        return self._files.data(self._files.one(name, self._homes)).data


def _by_tool(responses: dict[str, Any]) -> dict[str, Any]:
    if keys := [key for key in responses if "#" in key]:
        raise Unsupported(
            f"the mock `{keys[0]}` is not supported: only the provider's code knows which call it answers"
        )
    return responses


def _overridden(tool: MockTool, override: Any) -> MockTool:
    match override:
        case None | []:
            return tool
        case {"by_arg": str(argument), "cases": dict(cases)}:
            otherwise = (override["default"],) if "default" in override else ()
            return replace(tool, by_argument=argument, cases=cases, responses=otherwise)
    return replace(tool, responses=tuple(listed(override)))
