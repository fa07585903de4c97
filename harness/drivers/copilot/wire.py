"""Carries the runtime's HTTP requests to the model, to add what the SDK has no option for.

Retrying stays with the runtime. The one request sent again here is one whose sampling parameter was rejected.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import aclosing, contextmanager, suppress

import httpx
from copilot import CopilotRequestContext, CopilotRequestHandler
from socksio import SOCKSError

from harness.drivers.copilot.conversation import Conversation
from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.copilot.model_state import ModelState
from harness.drivers.copilot.network import Network
from harness.drivers.copilot.refusals import (
    NeedsResponsesApi,
    complaint,
    is_filtered,
    lacks_model,
    needs_responses_api,
    refused,
    stop_for,
    unknown_model,
    unreachable,
)
from harness.drivers.copilot.responses import answering_model, stated_refusal, with_stated_status
from harness.drivers.copilot.sampling import Sampling
from harness.drivers.replies import TOO_LONG
from harness.errors import NoVerdict, RunStopped
from harness.limits import MAX_RESPONSE_BYTES

_INFERENCE_PATH = re.compile(r"/(chat/completions|messages|responses)$")
# The runtime opens each prompt with the time, so that no two requests would be alike. The SDK's hook for undoing
# that would cost a quarter of an answer's processor time.
_DATE_STAMP = re.compile(rb'(?<=[^\\]")<current_datetime>[^<]*</current_datetime>(\\n){0,2}')
_LISTING_SECONDS = 5


class Wire(CopilotRequestHandler):
    def __init__(self, endpoint: Endpoint) -> None:
        self.models: defaultdict[str | None, ModelState] = defaultdict(ModelState)
        self._conversations: dict[str, Conversation] = {}
        self._endpoint = endpoint
        self._was_reached = False
        self._network = Network()

    async def aclose(self) -> None:
        await self._network.aclose()

    @contextmanager
    def carrying(self, session_id: str, conversation: Conversation) -> Iterator[None]:
        self._conversations[session_id] = conversation
        try:
            yield
        finally:
            del self._conversations[session_id]
            if sent_at := conversation.unanswered_since:
                self.models[conversation.request.model].went_unanswered(sent_at, self._endpoint.name)

    async def send_request(self, request: httpx.Request, ctx: CopilotRequestContext) -> httpx.Response:
        if not _INFERENCE_PATH.search(request.url.path):
            return await self._fetch(request.method, request.url, request.headers, request.content)
        conversation = self._conversations.get(ctx.session_id or "")
        if conversation and await conversation.wants_another_reply():
            try:
                return await self._ask_in_turn(request, conversation)
            except NoVerdict as failure:
                conversation.failure = failure
        # The runtime does not retry a 400: it ends the turn, and delivers the events that are still due.
        return httpx.Response(400, json={"error": {"message": "ended by the harness"}})

    async def _ask_in_turn(self, request: httpx.Request, conversation: Conversation) -> httpx.Response:
        model = self.models[conversation.request.model]
        with conversation.queueing():
            await model.let_one_go_first()
            await model.throttle.enter()
        try:
            if model.stopped:
                raise model.stopped
            return await self._ask(request, conversation, model)
        except RunStopped as stopped:
            model.stopped = stopped
            raise
        finally:
            model.throttle.leave()
            if model.first_request:
                model.first_request.set()

    async def _ask(self, request: httpx.Request, conversation: Conversation, model: ModelState) -> httpx.Response:
        body, sent_at = json.loads(_DATE_STAMP.sub(b"", request.content)), time.monotonic()
        sampling = Sampling(conversation.request, request.url.path, body, model.rejected)
        may_switch = self._endpoint.provider is not None and request.url.path.endswith("/chat/completions")
        if may_switch and model.needs_responses_api:  # Found out while this request was queueing.
            raise NeedsResponsesApi
        while True:
            conversation.unanswered_since = conversation.unanswered_since or time.monotonic()
            response = await self._fetch("POST", request.url, request.headers, json.dumps(sampling.body()).encode())
            response = with_stated_status(response)
            conversation.unanswered_since = None
            model.responded()
            if may_switch and needs_responses_api(response):
                model.needs_responses_api = True
                raise NeedsResponsesApi
            if response.status_code not in (400, 422) or not sampling.adapt_to(response.text):
                break
        if response.is_success:
            model.has_answered = True
            model.rejected |= sampling.rejected
            model.throttle.succeeded()
            if (words := stated_refusal(response)) is not None:
                raise refused(words)
            conversation.replied(answering_model(response) or body.get("model"), sampling.budget, sampling.notes())
        elif is_filtered(response):
            raise refused(complaint(response))
        elif stopped := stop_for(response, self._endpoint, model.has_answered):
            raise stopped
        elif lacks_model(response) and not model.has_answered:
            raise unknown_model(body.get("model"), self._endpoint, await self._listing(request), complaint(response))
        elif response.status_code in (403, 404):  # The runtime would put its own advice in place of the server's words.
            raise NoVerdict(f"the request failed: {complaint(response)}")
        elif response.status_code == 429:
            conversation.rate_limited()
            retry_after = response.headers.get("retry-after", "")
            model.throttle.rate_limited(sent_at, int(retry_after) if retry_after.isdecimal() else 1)
        return response

    async def _fetch(self, method: str, url: httpx.URL, headers: httpx.Headers, content: bytes) -> httpx.Response:
        """The whole response, decoded."""
        endpoint = self._endpoint
        url = url.copy_merge_params(endpoint.query) if endpoint.query else url
        request = httpx.Request(method, url, headers=_without_framing(headers), content=content)
        if endpoint.basic_login:
            request.headers["authorization"] = f"Basic {endpoint.basic_login}"
        try:
            response = await self._network.send(request)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, SOCKSError) as error:
            if self._was_reached:
                raise
            raise unreachable(endpoint, error, self._network.proxy_variable(url)) from None
        self._was_reached = True
        data = bytearray()
        async with aclosing(response):
            async for chunk in response.aiter_bytes():
                data += chunk
                if len(data) > MAX_RESPONSE_BYTES:
                    raise NoVerdict(TOO_LONG)
        return httpx.Response(response.status_code, headers=_without_framing(response.headers), content=bytes(data))

    async def _listing(self, request: httpx.Request) -> list[str]:
        """The endpoint's models, if it lists them. Azure's list holds no deployments, which is what `--model` names."""
        if self._endpoint.provider != "azure":
            url = request.url.copy_with(path=_INFERENCE_PATH.sub("/models", request.url.path))
            with suppress(httpx.HTTPError, TimeoutError, NoVerdict, ValueError, LookupError, TypeError):
                async with asyncio.timeout(_LISTING_SECONDS):
                    listing = await self._fetch("GET", url, request.headers, b"")
                return [str(model["id"]) for model in listing.json()["data"]]
        return []


def _without_framing(headers: httpx.Headers) -> list[tuple[bytes, bytes]]:
    framing = (b"content-length", b"content-encoding", b"transfer-encoding", b"accept-encoding")
    return [(name, value) for name, value in headers.raw if name.lower() not in framing]
