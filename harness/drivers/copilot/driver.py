"""The blocking driver over the SDK's event loop, which runs in a thread of its own."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import copilot
from msgspec.structs import replace

from harness.drivers.agent.commands import run_closing
from harness.drivers.agent.workspace import agent_workspace
from harness.drivers.copilot.compatibility import is_missing_method, runtime_lacks
from harness.drivers.copilot.conversation import Conversation, CutOff
from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.copilot.refusals import NeedsResponsesApi, NotOffered, names_no_such_model, unknown_model
from harness.drivers.copilot.runtime import Runtime, connection_to, reason_for
from harness.drivers.copilot.session import run_session
from harness.drivers.replies import timed_out
from harness.errors import CLOSED, NoVerdict, RunStopped
from harness.records.answers import COPILOT, Answer, Origin, Request, Usage

_SECOND_BUDGET_FACTOR = 4
_SMALLEST_SECOND_BUDGET = 8192
_MOST_TOOLS_AT_ONCE = 512


class CopilotDriver:
    capabilities = COPILOT

    def __init__(self, endpoint: Endpoint, executable: str | None, allow_shell: bool) -> None:
        service = f"{endpoint.provider} {endpoint.url}" if endpoint.provider else "github"
        self.identity = f"copilot {service} with a shell" if allow_shell else f"copilot {service}"
        self._endpoint, self._allow_shell = endpoint, allow_shell
        connection = connection_to(executable)
        self._folder = TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True)
        self._runtime = Runtime(endpoint, connection, Path(self._folder.name))
        self._lock = threading.Lock()
        self._closed = False
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(_MOST_TOOLS_AT_ONCE))
        self._thread = threading.Thread(target=self._loop.run_forever, name="copilot", daemon=True)
        self._thread.start()
        try:
            self._wait_for(self._runtime.start())
        except BaseException:
            self.close()
            raise

    def ask(self, request: Request) -> Answer:
        try:
            return self._ask_whole(request)
        except NotOffered:
            if self._endpoint.provider or not (request.model_from_suite or request.model is None):
                raise
        if request.model is not None:
            with suppress(NotOffered):
                return self._ask_whole(replace(request, model=None), instead_of=request.model)
        # The runtime picks its default without a look at what the plan or the organization allows.
        first = next(iter(self._runtime.offered), None)
        return self._ask_whole(replace(request, model=first), instead_of=request.model)

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
        try:
            asyncio.run_coroutine_threadsafe(self._shut_down(), self._loop).result()
        finally:
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            self._folder.cleanup()

    def _ask_whole(self, request: Request, instead_of: str | None = None) -> Answer:
        try:
            return self._ask_once(request, instead_of)
        except CutOff as first:
            budget = max(_SECOND_BUDGET_FACTOR * request.max_tokens, _SMALLEST_SECOND_BUDGET)
            answer = self._ask_once(replace(request, max_tokens=budget), instead_of)
            note = f"a reply was cut off at {request.max_tokens:,} tokens, and asked for again with {budget:,}"
            return replace(answer, usage=Usage.total([first.usage, answer.usage]), notes=(note, *answer.notes))

    def _ask_once(self, request: Request, instead_of: str | None) -> Answer:
        try:
            return self._ask_in_workspace(request, instead_of)
        except NeedsResponsesApi:
            return self._ask_in_workspace(request, instead_of)

    def _ask_in_workspace(self, request: Request, instead_of: str | None) -> Answer:
        with agent_workspace(request, self._allow_shell) as workspace:
            conversation = Conversation(request, workspace)
            self._wait_for(self._converse(conversation))
            model = conversation.answered_by
            versions = {"sdk_version": copilot.__version__, "runtime_version": self._runtime.version}
            answer = conversation.answer(
                None if model is None else Origin(model=model, instead_of=instead_of, **versions)
            )
            if workspace.view and request.tools and request.tools.closing:
                return replace(answer, commands=run_closing(request, answer, workspace.view))
            return answer

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        with self._lock:
            if self._closed:
                work.close()
                raise RunStopped(CLOSED)
            future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            future.result()
        except CancelledError:
            raise RunStopped(CLOSED) from None

    async def _converse(self, conversation: Conversation) -> None:
        runtime, model, session_id = self._runtime, conversation.request.model, str(uuid4())
        await runtime.check_model(model)
        client = await runtime.client()
        responses_api = runtime.wire.models[model].needs_responses_api
        try:
            with runtime.wire.carrying(session_id, conversation):
                await run_session(client, session_id, conversation, self._endpoint, responses_api)
        except NoVerdict:
            raise
        except Exception as error:  # The SDK's types for one failure differ between runtimes.
            if is_missing_method(error):
                raise RunStopped(runtime_lacks(f"a method that is needed ({reason_for(error)})")) from None
            if model and not runtime.wire.models[model].first_request and names_no_such_model(str(error)):
                raise unknown_model(model, self._endpoint, (), reason_for(error)) from None  # The runtime's own check.
            if conversation.error is None and await runtime.has_crashed(client):
                conversation.failure = NoVerdict("the Copilot runtime crashed")
            elif isinstance(error, TimeoutError):
                conversation.failure = conversation.failure or timed_out(conversation.request.timeout)
            conversation.error = conversation.error or reason_for(error)

    async def _shut_down(self) -> None:
        await _cancel_other_tasks()
        await self._runtime.stop()
        await _cancel_other_tasks()


async def _cancel_other_tasks() -> None:
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
