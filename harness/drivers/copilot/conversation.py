"""What happened in one session, gathered from its events, and the answer that this amounts to."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from copilot.session_events import (
    AssistantMessageData,
    AssistantMessageToolRequest,
    AssistantTurnStartData,
    AssistantUsageData,
    SessionErrorData,
    SessionEvent,
    SkillInvokedData,
    ToolExecutionCompleteData,
)
from msgspec import Struct

from harness.drivers.agent.workspace import AgentWorkspace
from harness.drivers.copilot.compatibility import runtime_lacks
from harness.drivers.copilot.refusals import refused
from harness.drivers.replies import EMPTY, excerpt, reply_text
from harness.errors import NoVerdict, RunStopped
from harness.records.answers import Answer, Origin, Request, ToolCall, Unfinished, Usage
from harness.records.cases import Toolset

# Enough to reach the skill after a few false starts, where there is nothing else to do.
_TURNS_WITHOUT_TOOLS = 5
_CATCH_UP_SECONDS = 2
_BROKEN_OFF = ("error", "abort", "model_length", "insufficient_system_resource")


class CutOff(NoVerdict):
    def __init__(self, budget: int, usage: Usage | None) -> None:
        super().__init__(f"the reply was cut off at its budget of {budget:,} tokens; --max-tokens allows more")
        self.usage = usage


class _Turn(Struct):
    text: str = ""
    calls: list[AssistantMessageToolRequest] = []
    results: dict[str, str] = {}
    succeeded: set[str] = set()


class Conversation:
    def __init__(self, request: Request, workspace: AgentWorkspace) -> None:
        self.request, self.workspace = request, workspace
        self._notes = list(workspace.notes)
        self._replies = self._turns_started = 0
        self._turn_started = asyncio.Event()
        self.failure: NoVerdict | None = None
        """Set by whoever knows better than the runtime why there is no answer."""
        self.error: str | None = None
        """The runtime's own account of a failure."""
        self.answered_by: str | None = None
        """The model, as the latest reply names it."""
        self.unanswered_since: float | None = None
        """When the request was sent to which no response has come."""
        self._budget = request.max_tokens
        self.failed_calls: set[str] = set()
        """The ids of this turn's calls that a tool answered with a failure."""
        self._turns: dict[tuple[int, str], _Turn] = {}
        self._follow_ups_at: list[int] = []
        self._skills_invoked: list[str] = []
        self._usages: list[Usage] = []
        self._skill_invoked = self._cut_off = self._out_of_turns = self._awaits_reply = False
        self._refused_at: float | None = None
        self._deadline: asyncio.Timeout | None = None
        self._seconds = 0.0

    def observe(self, event: SessionEvent) -> None:
        match event.data:
            case AssistantTurnStartData():
                self._turns_started += 1
                self._turn_started.set()
            case AssistantMessageData() as message:
                # Turn ids start again with each of the user's messages.
                key = len(self._follow_ups_at), message.turn_id or message.message_id
                turn = self._turns.setdefault(key, _Turn())
                turn.text = "\n\n".join(filter(None, (turn.text, message.content)))
                turn.calls += message.tool_requests or []
                self._awaits_reply = False
            case ToolExecutionCompleteData() as call if self._turns:
                error = call.error.message if call.error else ""
                outcome = call.result.content if call.result else error
                turn = next(reversed(self._turns.values()))
                turn.results[call.tool_call_id] = outcome
                if call.success and call.tool_call_id not in self.failed_calls:
                    turn.succeeded.add(call.tool_call_id)
                self.failed_calls.discard(call.tool_call_id)
            case AssistantUsageData() as usage:
                self._account_for(usage)
            case SkillInvokedData() as skill:
                self._skill_invoked |= Path(skill.path).parent == self.workspace.skill
                if name := self.workspace.skill_names.get(Path(skill.path).parent):
                    self._skills_invoked.append(name)
            case SessionErrorData() as error:
                self.error = error.message

    def replied(self, model: str, budget: int, notes: list[str]) -> None:
        self.answered_by, self._budget = model, budget
        self._replies += 1
        self._notes += notes

    def takes_a_follow_up(self) -> bool:
        """Where it does not, `answer` says why."""
        self._out_of_turns |= len(self._turns) >= self._max_turns
        if self.failure or self.error or self._cut_off or self._out_of_turns:
            return False
        self._follow_ups_at.append(len(self._turns))
        return True

    async def wants_another_reply(self) -> bool:
        """The runtime has no turn limit, and would ask for the rest of a reply that was cut off."""
        await self._catch_up()
        if self.failure or self._cut_off or self._has_seen_enough:
            return False
        self._out_of_turns = len(self._turns) >= self._max_turns
        self._awaits_reply = not self._out_of_turns
        return self._awaits_reply

    @asynccontextmanager
    async def time_limit(self) -> AsyncIterator[None]:
        self._seconds -= time.monotonic()
        try:
            async with asyncio.timeout(self.request.timeout) as self._deadline:
                yield
        finally:
            self._deadline = None
            self._seconds += time.monotonic()

    @contextmanager
    def queueing(self) -> Iterator[None]:
        """Time spent behind other requests counts towards neither the timeout nor the latency."""
        started, due = time.monotonic(), self._deadline and self._deadline.when()
        self._move_deadline(None)
        try:
            yield
        finally:
            waited = time.monotonic() - started
            self._seconds -= time.monotonic() - (self._refused_at or started)
            self._refused_at = None
            self._move_deadline(due and due + waited)

    def rate_limited(self) -> None:
        """The wait until the runtime tries again is no latency either, though the timeout still bounds it."""
        self._refused_at = time.monotonic()

    def answer(self, origin: Origin | None) -> Answer:
        if self._usages and self.answered_by is None:  # Then no setting reached the model, and no limit held.
            raise RunStopped(runtime_lacks("a working request handler"))
        turns = tuple(reply_text(turn.text) for turn in self._turns.values())
        calls = tuple(self._tool_calls())
        project = self.workspace.project
        answer = Answer(
            text=next((text for text in reversed(turns) if text.strip()), ""),
            turns=turns,
            tool_calls=calls,
            project=project.outcome() if project else None,
            skill_invoked=self._skill_invoked if self.request.skill else None,
            skills_invoked=tuple(self._skills_invoked),
            follow_ups_at=tuple(self._follow_ups_at),
            terminated="max_turns" if self._out_of_turns else None,
            usage=Usage.total(self._usages),
            latency_ms=round(1000 * self._seconds, 1),
            notes=tuple(dict.fromkeys(self._notes)),
            origin=origin,
        )
        try:
            if not self._has_seen_enough:
                self._check_whole(turns, bool(calls))
        except NoVerdict as error:
            if calls and type(error) is NoVerdict:  # Its subclasses stop the run, or have it asked again.
                raise Unfinished(str(error), answer) from None
            raise
        return answer

    @property
    def _has_seen_enough(self) -> bool:
        return self.request.stop_on_skill and self._skill_invoked

    @property
    def _max_turns(self) -> int:
        request = self.request
        if request.tools or (request.skill and not request.stop_on_skill):
            return (request.tools or Toolset()).max_turns
        return _TURNS_WITHOUT_TOOLS

    def _account_for(self, usage: AssistantUsageData) -> None:
        """The runtime reports every reply as complete, even one that was cut off."""
        self._usages.append(Usage(1, int(usage.input_tokens or 0), int(usage.output_tokens or 0)))
        self._cut_off |= usage.finish_reason == "length"
        if usage.content_filter_triggered or usage.finish_reason == "content_filter":
            self.failure = refused()
        elif usage.finish_reason in _BROKEN_OFF:
            self.failure = NoVerdict(f"the endpoint broke off the reply (finish reason `{usage.finish_reason}`)")

    async def _catch_up(self) -> None:
        """A request can overtake the events of the turn before it, which decide whether it is wanted."""
        try:
            async with asyncio.timeout(_CATCH_UP_SECONDS):
                while self._turns_started <= self._replies:
                    self._turn_started.clear()
                    await self._turn_started.wait()
        except TimeoutError:
            self._replies -= 1  # The runtime could not read the last reply, and is retrying within the same turn.

    def _check_whole(self, turns: tuple[str, ...], used_tools: bool) -> None:
        if self.failure:
            raise self.failure
        if self.request.force_skill and self.error is None and not self._skill_invoked:
            raise NoVerdict("the runtime did not put the skill into the agent's context")
        if self._cut_off and self._budget < self.request.max_tokens:
            raise NoVerdict(f"the reply was cut off at {self._budget:,} tokens, all that the model's context allowed")
        if self._cut_off:
            raise CutOff(self.request.max_tokens, Usage.total(self._usages))
        if self._out_of_turns:
            if not (self.request.tools or self.request.stop_on_skill):
                raise NoVerdict(f"the model was still calling tools after {self._max_turns} turns, and gave no answer")
            return
        last = next(reversed(self._turns.values()), None)
        # The runtime calls a blank last message an error, but an agent may finish its work without a word.
        ended_blank = last is not None and not last.calls and not last.text.strip()
        is_short = len(self._follow_ups_at) < len(self.request.follow_ups)
        if self.error and (self._awaits_reply or not ended_blank or is_short):
            raise NoVerdict(f"the request failed: {excerpt(self.error)}")
        if not turns or (ended_blank and not used_tools):
            raise NoVerdict(EMPTY)

    def _tool_calls(self) -> Iterator[ToolCall]:
        names = {tool.name for tool in self.workspace.tools}
        for number, turn in enumerate(self._turns.values(), 1):
            for call in turn.calls:
                if call.name in names:
                    arguments = call.arguments if isinstance(call.arguments, dict) else {}
                    result = turn.results.get(call.tool_call_id, "")
                    failed = call.tool_call_id not in turn.succeeded
                    yield ToolCall(tool=call.name, arguments=arguments, turn=number, result=result, failed=failed)

    def _move_deadline(self, when: float | None) -> None:
        if self._deadline and not self._deadline.expired():
            self._deadline.reschedule(when)
