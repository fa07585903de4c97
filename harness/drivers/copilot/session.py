"""One isolated session: the request's messages, tools and skill, and nothing else."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any

from copilot import CopilotClient, CopilotSession
from copilot.tools import Tool as SdkTool
from copilot.tools import ToolInvocation, ToolResult

from harness.drivers.agent.tools import Failure, Tool
from harness.drivers.copilot.conversation import Conversation
from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.replies import excerpt
from harness.errors import NoVerdict, UnreadableFile
from harness.io.frontmatter import read_front_matter
from harness.io.secrets import redact
from harness.io.text import read_text

# The runtime assumes 128,000 tokens for a model that it does not know. The endpoint knows better.
_NO_PROMPT_LIMIT = 100_000_000
_NOT_LOADED = "the agent could not load the skill"
_SET_UP_SECONDS = 60
_CLEAN_UP_SECONDS = 5


async def run_session(
    client: CopilotClient, session_id: str, conversation: Conversation, endpoint: Endpoint, responses_api: bool
) -> None:
    """Returns when the agent has finished. Raises TimeoutError, or whatever the SDK raises."""
    request = conversation.request
    session, finished = None, False
    try:
        async with asyncio.timeout(_SET_UP_SECONDS):
            session = await client.create_session(
                session_id=session_id, **_options(conversation, endpoint, responses_api)
            )
            for folder in conversation.workspace.skill_names:
                await _check_loaded(session, folder)
        async with conversation.time_limit():
            await session.send_and_wait(request.prompt, timeout=float("inf"))
            for message in request.follow_ups:
                if not conversation.takes_a_follow_up():
                    break
                await session.send_and_wait(message, timeout=float("inf"))
        finished = True
    finally:
        if session and not _is_cancelled():
            with suppress(Exception):
                async with asyncio.timeout(_CLEAN_UP_SECONDS):
                    if not finished:
                        await session.abort()
                    await session.disconnect()


def _options(conversation: Conversation, endpoint: Endpoint, responses_api: bool) -> dict[str, Any]:
    request, workspace = conversation.request, conversation.workspace
    one_at_a_time = asyncio.Lock()
    tools = [_for_sdk(tool, one_at_a_time, conversation) for tool in (*workspace.tools, *workspace.skill_tools)]
    options: dict[str, Any] = {
        "model": request.model,
        "system_message": {"mode": "replace", "content": request.system},
        "name": "harness",  # Spares the runtime making one up.
        "on_event": conversation.observe,
        "tools": tools,
        "available_tools": ["custom:*"] if tools else [],
        "tool_search": {"enabled": False},
        "large_output": {"enabled": False},
        "infinite_sessions": {"enabled": False},
        "disabled_mcp_servers": ["github-mcp-server"],
    }
    if endpoint.provider:
        key = {"api_key": endpoint.key} if endpoint.key else {}
        options["provider"] = {"type": endpoint.provider, "base_url": endpoint.url, **key}
        options["provider"]["max_prompt_tokens"] = _NO_PROMPT_LIMIT
        if responses_api:
            options["provider"]["wire_api"] = "responses"
    else:
        options["capi"] = {"enable_web_socket_responses": False}  # A WebSocket would go around the wire.
    if workspace.skill:
        options |= {"enable_skills": True, "skill_directories": list(map(str, workspace.skill_names))}
        options["available_tools"].append("builtin:skill")
        if request.force_skill:
            agent = {"name": "forced", "prompt": "Follow the skill.", "skills": [_declared_name(workspace.skill)]}
            options |= {"custom_agents": [agent], "agent": "forced"}
    return options


def _declared_name(folder: Path) -> str:
    try:
        return str(read_front_matter(read_text(folder / "SKILL.md"), "SKILL.md").data.get("name") or folder.name)
    except UnreadableFile as error:
        raise NoVerdict(f"{_NOT_LOADED}: {error}") from None


async def _check_loaded(session: CopilotSession, folder: Path) -> None:
    """The runtime silently skips a skill that it cannot read."""
    skills = (await session.rpc.skills.list()).skills
    if not any(skill.path and Path(skill.path).parent == folder for skill in skills):
        errors = "; ".join((await session.rpc.skills.reload()).errors).replace(f"{folder}/", "")
        raise NoVerdict(f"{_NOT_LOADED}: {excerpt(errors) or 'check the front matter of SKILL.md'}")


def _for_sdk(tool: Tool, one_at_a_time: asyncio.Lock, conversation: Conversation) -> SdkTool:
    async def handle(invocation: ToolInvocation) -> ToolResult:
        arguments = invocation.arguments if isinstance(invocation.arguments, dict) else {}
        async with one_at_a_time:
            result = await asyncio.to_thread(tool.call, arguments)
        if isinstance(result, Failure):
            conversation.failed_calls.add(invocation.tool_call_id)
        return ToolResult(redact(result))

    return SdkTool(
        tool.name,
        tool.description,
        handle,
        tool.input_schema or {"type": "object"},
        overrides_built_in_tool=True,
        skip_permission=True,
    )


def _is_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
