"""Carries the runtime's HTTP requests to the model, to add what the SDK has no option for.

Retrying stays with the runtime. The one request sent twice here is one whose sampling parameter was rejected.
"""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import aclosing, suppress

import httpx
from copilot import CopilotRequestContext, CopilotRequestHandler

from harness.drivers.copilot.conversation import Conversation
from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.copilot.refusals import complaint, lacks_model, refusal, unknown_model
from harness.drivers.copilot.sampling import Sampling, Setting
from harness.drivers.copilot.throttle import Throttle
from harness.drivers.replies import TOO_LONG, excerpt
from harness.errors import NoVerdict, RunStopped
from harness.limits import MAX_RESPONSE_BYTES

_INFERENCE_PATH = re.compile(r"/(chat/completions|messages|responses)$")
# The runtime opens each prompt with the time, so that no two requests would be alike. The SDK's hook for undoing
# that would cost a quarter of an answer's processor time.
_DATE_STAMP = re.compile(rb'(?<=[^\\]")<current_datetime>[^<]*</current_datetime>(\\n){0,2}')
_HEAD_START_SECONDS = 0.4
_LISTING_SECONDS = 5
_CONNECT_SECONDS = 30


class _Model:
    """What the run has learnt about one model."""

    def __init__(self) -> None:
        self.throttle = Throttle()
        self.rejected: set[Setting] = set()
        self.has_answered = False
        self.stopped: RunStopped | None = None
        self.first_request: asyncio.Event | None = None

    async def let_one_go_first(self) -> None:
        """A wrong key or name is refused at once, so one request can find that out for all."""
        if self.first_request is None:
            self.first_request = asyncio.Event()
            asyncio.get_running_loop().call_later(_HEAD_START_SECONDS, self.first_request.set)
        else:
            await self.first_request.wait()


class Wire(CopilotRequestHandler):
    def __init__(self, endpoint: Endpoint) -> None:
        self.conversations: dict[str, Conversation] = {}
        """By session id."""
        self._endpoint = endpoint
        self._models: defaultdict[str | None, _Model] = defaultdict(_Model)
        self._was_reached = False
        self._http = httpx.AsyncClient(
            timeout=httpx.Timeout(None, connect=_CONNECT_SECONDS), limits=httpx.Limits(max_connections=None)
        )

    async def aclose(self) -> None:
        await self._http.aclose()

    async def send_request(self, request: httpx.Request, ctx: CopilotRequestContext) -> httpx.Response:
        if not _INFERENCE_PATH.search(request.url.path):
            return await self._fetch(request.method, request.url, request.headers, request.content)
        conversation = self.conversations.get(ctx.session_id or "")
        if conversation and await conversation.wants_another_reply():
            try:
                return await self._ask_in_turn(request, conversation)
            except NoVerdict as failure:
                conversation.failure = failure
        # The runtime does not retry a 400: it ends the turn, and delivers the events that are still due.
        return httpx.Response(400, json={"error": {"message": "ended by the harness"}})

    async def _ask_in_turn(self, request: httpx.Request, conversation: Conversation) -> httpx.Response:
        model = self._models[conversation.request.model]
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

    async def _ask(self, request: httpx.Request, conversation: Conversation, model: _Model) -> httpx.Response:
        body, sent_at = json.loads(_DATE_STAMP.sub(b"", request.content)), time.monotonic()
        sampling = Sampling(conversation.request, request.url.path, body, model.rejected)
        while True:
            response = await self._fetch("POST", request.url, request.headers, json.dumps(sampling.body()).encode())
            if response.status_code not in (400, 422) or not sampling.drop_rejected(response.text):
                break
        if response.is_success:
            model.has_answered = True
            model.rejected |= sampling.rejected
            model.throttle.succeeded()
            conversation.replied(sampling.notes())
        elif stopped := refusal(response, self._endpoint, model.has_answered):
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
            response = await self._http.send(request, stream=True)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            if self._was_reached:
                raise
            reason = excerpt(str(error)) or "timed out"
            raise RunStopped(f"{endpoint.name} cannot be reached ({reason}). Is the address right?") from None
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
