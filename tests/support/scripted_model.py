"""A model on the loopback interface that says what a test tells it to.

    model.script = lambda asked: "some text"
    model.script = lambda asked: Reply(status=429) if asked.number == 1 else "some text"
    model.script = in_turns(calls("read_file", path="a.py"), "Done.")
    harness("run", "my-skill", *model.flags)

It speaks OpenAI's chat completions and Responses API (Azure's too), and Anthropic's messages.
"""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self


@dataclass(frozen=True)
class Asked:
    """One request, as it came over the wire."""

    number: int
    """Counted from 1, in order of arrival."""
    path: str
    headers: dict[str, str]
    """With names in lower case."""
    body: dict[str, Any]

    @property
    def model(self) -> str:
        return self.body["model"]

    @property
    def system(self) -> str:
        apart = _text(self.body.get("system") or self.body.get("instructions"))
        return "\n".join(filter(None, [apart, *self._texts("system", "developer")]))

    @property
    def prompt(self) -> str:
        """The first user message: the task. A skill's body arrives as a later one."""
        return self._texts("user")[0]

    @property
    def user(self) -> str:
        """The last user message."""
        return self._texts("user")[-1]

    @property
    def text(self) -> str:
        """Everything that the model can read."""
        return "\n".join([self.system, *self._texts("user", "assistant", "tool")])

    @property
    def tools(self) -> list[str]:
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools") or []]

    @property
    def tool_results(self) -> list[str]:
        return self._texts("tool")

    @property
    def turn(self) -> int:
        """Which assistant message of the conversation is asked for, counted from 1."""
        return len(self._texts("assistant")) + 1

    def _texts(self, *roles: str) -> list[str]:
        messages = self.body.get("messages") or map(_as_message, self.body["input"])
        return [_text(message.get("content")) for message in messages if message.get("role") in roles]


@dataclass(frozen=True)
class Reply:
    """`Reply()` is an empty one."""

    text: str = ""
    """With an error status, the error's message."""
    tool_calls: Sequence[tuple[str, dict[str, Any]]] = ()
    finish_reason: str | None = None
    """Such as `length` or `content_filter`."""
    refusal: str | None = None
    """In OpenAI's field for that."""
    model: str | None = None
    """The model that answers, if it is not the one asked for."""
    status: int = 200
    error: dict[str, Any] = field(default_factory=dict)
    """The error's other keys, such as `code`."""
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0
    hang: bool = False


Script = Callable[[Asked], Reply | str]


def calls(tool: str, /, **arguments: Any) -> Reply:
    return Reply(tool_calls=[(tool, arguments)])


def invokes(skill: str) -> Reply:
    return calls("skill", skill=skill)


def in_turns(*replies: Reply | str) -> Script:
    """Each conversation gets these replies in order. The last one repeats."""
    return lambda asked: replies[min(asked.turn, len(replies)) - 1]


class ScriptedModel(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, script: Script = lambda _: "OK") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests: list[Asked] = []
        self.pages: dict[str, Any] = {}
        """JSON to answer a GET with, by path."""
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        self.flags = ("--base-url", self.url, "--model", "scripted")
        self.closing = threading.Event()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def record(self, path: str, headers: dict[str, str], body: dict[str, Any]) -> Asked:
        with self._lock:
            self.requests.append(Asked(len(self.requests) + 1, path, headers, body))
            return self.requests[-1]


class _Handler(BaseHTTPRequestHandler):
    server: ScriptedModel

    def do_GET(self) -> None:
        page = self.server.pages.get(self.path.partition("?")[0])
        self._send(404 if page is None else 200, page or {}, {})

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        asked = self.server.record(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        reply = self.server.script(asked)
        reply = Reply(reply) if isinstance(reply, str) else reply
        if self.server.closing.wait(None if reply.hang else reply.delay):
            return
        if reply.status != 200 or reply.error:
            self._send(
                reply.status, {"error": {"message": reply.text or "scripted failure", **reply.error}}, reply.headers
            )
        elif "/messages" in self.path:
            stream = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in _anthropic_events(asked, reply))
            self._send(200, stream, {"Content-Type": "text/event-stream", **reply.headers})
        elif "/responses" in self.path:
            self._send(200, _response(asked, reply), reply.headers)
        else:
            self._send(200, _chat_completion(asked, reply), reply.headers)

    def log_message(self, *_: object) -> None:
        pass

    def _send(self, status: int, body: Any, headers: dict[str, str]) -> None:
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        try:
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # The client gave up, as it should after a timeout.


def _chat_completion(asked: Asked, reply: Reply) -> dict[str, Any]:
    message: dict[str, Any] = {"role": "assistant", "content": reply.text, "refusal": reply.refusal}
    if reply.tool_calls:
        message["tool_calls"] = [
            {
                "id": f"call_{asked.number}_{n}",
                "type": "function",
                "function": {"name": name, "arguments": json.dumps(a)},
            }
            for n, (name, a) in enumerate(reply.tool_calls)
        ]
    finish_reason = reply.finish_reason or ("tool_calls" if reply.tool_calls else "stop")
    read, written = _tokens(asked.text), _tokens(reply.text)
    return {
        "id": f"reply-{asked.number}",
        "object": "chat.completion",
        "created": 0,
        "model": reply.model or asked.model,
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
    }


def _response(asked: Asked, reply: Reply) -> dict[str, Any]:
    content = [{"type": "output_text", "text": reply.text, "annotations": []}] if reply.text else []
    content += [{"type": "refusal", "refusal": reply.refusal}] if reply.refusal else []
    message = {"type": "message", "id": f"msg_{asked.number}", "role": "assistant", "status": "completed"}
    output = [message | {"content": content}] if content else []
    for n, (name, arguments) in enumerate(reply.tool_calls):
        ids = {"id": f"fc_{asked.number}_{n}", "call_id": f"call_{asked.number}_{n}"}
        output.append({"type": "function_call", **ids, "name": name, "arguments": json.dumps(arguments)})
    reason = "max_output_tokens" if reply.finish_reason == "length" else reply.finish_reason
    read, written = _tokens(asked.text), _tokens(reply.text)
    return {
        "id": f"resp_{asked.number}",
        "object": "response",
        "created_at": 0,
        "model": reply.model or asked.model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "output": output,
        "usage": {"input_tokens": read, "output_tokens": written, "total_tokens": read + written},
    }


def _as_message(item: dict[str, Any]) -> dict[str, Any]:
    """An input item of the Responses API."""
    if item.get("type") == "function_call_output":
        return {"role": "tool", "content": item["output"]}
    return {"role": "assistant"} if item.get("type") == "function_call" else item


def _anthropic_events(asked: Asked, reply: Reply) -> Iterator[dict[str, Any]]:
    """The runtime always asks Anthropic for a stream."""
    blocks = [({"type": "text", "text": ""}, {"type": "text_delta", "text": reply.text})] if reply.text else []
    for n, (name, arguments) in enumerate(reply.tool_calls):
        use = {"type": "tool_use", "id": f"call_{asked.number}_{n}", "name": name, "input": {}}
        blocks.append((use, {"type": "input_json_delta", "partial_json": json.dumps(arguments)}))
    usage = {"input_tokens": _tokens(asked.text), "output_tokens": _tokens(reply.text)}
    message = {
        "id": f"reply-{asked.number}",
        "type": "message",
        "role": "assistant",
        "model": reply.model or asked.model,
    }
    yield {"type": "message_start", "message": message | {"content": [], "usage": usage}}
    for index, (block, delta) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reasons = {
        "length": "max_tokens",
        "content_filter": "refusal",
        None: "tool_use" if reply.tool_calls else "end_turn",
    }
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": reasons.get(reply.finish_reason, reply.finish_reason)},
        "usage": usage,
    }
    yield {"type": "message_stop"}


def _text(content: str | list[dict[str, Any]] | None) -> str:
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content or [])


def _tokens(text: str) -> int:
    return len(text) // 4 + 1
