"""Asks the type checker `ty`, as a language server. It sees the SDK, our settings, and nothing of the user's."""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

from ty import find_ty_bin

from harness.io.cache import cache_folder
from harness.sdk.python.distributions import PYTHON_VERSION

Position = tuple[int, int]
"""A line from 1 and a column in bytes from 0, as `ast` counts them."""
_PROGRAMS_AHEAD = 20


class TyServer:
    """It ends with its input, and so with this process."""

    def __init__(self, environment: Path, folder: Path) -> None:
        """`folder` is empty, and becomes the project."""
        settings = f'python = {json.dumps(str(environment), ensure_ascii=False)}\npython-version = "{PYTHON_VERSION}"\n'
        (folder / "ty.toml").write_text(f'[environment]\n{settings}python-platform = "all"\n', encoding="utf-8")
        variables = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "APPDATA"), str(folder))
        variables |= {"XDG_CACHE_HOME": str(cache_folder("tools")), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
        self._process = subprocess.Popen(
            [find_ty_bin(), "server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=variables,
        )
        self._folder, self._requests, self._document = folder, 0, {"uri": ""}
        self._documents: list[dict[str, str]] = []
        self._diagnoses: list[int] = []
        self._replies: dict[int, Any] = {}
        capabilities = {"general": {"positionEncodings": ["utf-8"]}, "textDocument": {"diagnostic": {}}}
        workspace = {"uri": folder.as_uri(), "name": "harness"}
        self._request("initialize", processId=None, workspaceFolders=[workspace], capabilities=capabilities)
        self._send(method="initialized", params={})

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def open(self, texts: Sequence[str]) -> None:
        """All at once, and their diagnostics asked for ahead, so that ty works on them while the first is read."""
        self._documents = [{"uri": (self._folder / f"program-{at}.py").as_uri()} for at in range(len(texts))]
        for document, text in zip(self._documents, texts, strict=True):
            opened = document | {"languageId": "python", "version": 1, "text": text}
            self._send(method="textDocument/didOpen", params={"textDocument": opened})
        self._ask_ahead(0)

    def turn_to(self, number: int) -> list[tuple[str, Position, Position]]:
        """Makes that program the one that is asked about, and gives each diagnostic's rule, start and end."""
        self._document = self._documents[number]
        self._ask_ahead(number)
        items = self._result(self._diagnoses[number])["items"]
        return [(it.get("code"), _position(it["range"]["start"]), _position(it["range"]["end"])) for it in items]

    def declarations(self, at: Position) -> list[tuple[Path, int]]:
        """The file and line of all that the name there may stand for."""
        return _places(self._ask("declaration", at))

    def types(self, at: Position) -> list[tuple[Path, int]]:
        """The file and line of each class or module that the value there may be of."""
        return _places(self._ask("typeDefinition", at))

    def describe(self, at: Position) -> str:
        """The type of the value there, in words."""
        hover = self._ask("hover", at)
        return str(hover["contents"]["value"]).partition("\n---")[0] if hover else "Unknown"

    def _ask(self, what: str, at: Position) -> Any:
        position = {"line": at[0] - 1, "character": at[1]}
        return self._request(f"textDocument/{what}", textDocument=self._document, position=position)

    def _ask_ahead(self, number: int) -> None:
        for document in self._documents[len(self._diagnoses) : number + _PROGRAMS_AHEAD]:
            self._diagnoses.append(self._post("textDocument/diagnostic", textDocument=document))

    def _request(self, method: str, **params: object) -> Any:
        return self._result(self._post(method, **params))

    def _post(self, method: str, **params: object) -> int:
        self._requests += 1
        self._send(id=self._requests, method=method, params=params)
        return self._requests

    def _result(self, request: int) -> Any:
        assert self._process.stdout
        while request not in self._replies:
            if not (header := self._process.stdout.readline()):
                raise SystemExit("ty ended before it had answered")
            self._process.stdout.readline()
            message = json.loads(self._process.stdout.read(int(header.partition(b":")[2])))
            if "method" not in message:
                self._replies[message["id"]] = message
        reply = self._replies.pop(request)
        if "error" in reply:
            raise SystemExit(f"ty failed: {reply['error'].get('message')}")
        return reply.get("result")

    def _send(self, **message: object) -> None:
        assert self._process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._process.stdin.flush()


def _position(position: dict[str, int]) -> Position:
    return position["line"] + 1, position["character"]


def _places(locations: Any) -> list[tuple[Path, int]]:
    return [(_path(each["uri"]), each["range"]["start"]["line"] + 1) for each in locations or ()]


def _path(uri: str) -> Path:
    path = unquote(urlparse(uri).path)
    return Path(path.removeprefix("/") if os.name == "nt" else path)
