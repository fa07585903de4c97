"""Proxies and certificates. Every server here is the test's own, on the loopback interface."""

import socket
import ssl
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

import httpx
import pytest
import trustme

from harness.drivers.copilot.network import Network
from harness.errors import RunStopped
from tests.support.asking import failure, request
from tests.support.scripted_model import ScriptedModel

# A reserved name, which only the test's proxies are asked for.
BEHIND_A_PROXY = "http://model.invalid/v1"


@pytest.fixture
def socks(model):
    """A SOCKS5 proxy that takes every connection to the scripted model."""

    def relay(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Handler(StreamRequestHandler):
        def handle(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            self.rfile.read(self.rfile.read(5)[4] + 2)
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            with socket.create_connection(model.server_address) as target:
                threading.Thread(target=relay, args=(self.request, target), daemon=True).start()
                relay(target, self.request)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"
        server.shutdown()


@pytest.fixture
def dead_port():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        yield not_listening.getsockname()[1]


@pytest.fixture
def secure(model, tmp_path):
    """The URL of a model with a certificate from a private authority, whose own is in `authority.pem`."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert("127.0.0.1").configure_cert(context)
    server = ScriptedModel()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with server:
        yield server.url.replace("http:", "https:")


@pytest.mark.parametrize(
    ("no_proxy", "url", "is_direct"),
    [
        ("localhost,[::1]", "http://[::1]:8080", True),
        ("::1", "http://[::1]:8080", True),
        ("[::1]:8080", "http://[::1]:8080", True),
        ("fd00::/8", "http://[fd12::1]", True),
        ("fd00::/8, 10.0.0.0/8", "http://10.1.2.3", True),
        ("fd00::/8,10.0.0.0/8,,", "http://11.1.2.3", False),
        (".corp.invalid", "http://llm.corp.invalid", True),
        ("*.CORP.invalid", "http://llm.corp.invalid", True),
        ("corp.invalid", "http://notcorp.invalid", False),
        ("corp.invalid:81", "http://corp.invalid", False),
        ("*", "http://corp.invalid", True),
    ],
)
def test_what_no_proxy_covers(monkeypatch, no_proxy, url, is_direct):
    monkeypatch.setenv("http_proxy", "127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert Network().proxy_variable(httpx.URL(url)) == (None if is_direct else "HTTP_PROXY")


def test_ipv6_in_no_proxy_and_a_socks_proxy_leave_a_local_model_in_reach(harness, model, dead_port):
    harness.skill("demo", [{"name": "one", "prompt": "Connect.", "expected_patterns": ["connect()"]}])
    model.script = lambda _: "```python\nconnect()\n```"
    proxies = {"NO_PROXY": "localhost,[::1],fd00::/8", "ALL_PROXY": f"socks5://127.0.0.1:{dead_port}"}
    assert harness("demo", *model.flags, **proxies).status == 0


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used(model, connect, socks, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{socks}")
    assert connect(base_url=BEHIND_A_PROXY).ask(request()).text == "OK"
    assert model.requests[0].headers["host"] == "model.invalid"


def test_an_http_proxy_is_used(model, connect, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", model.origin.removeprefix("http://"))
    assert connect(base_url=BEHIND_A_PROXY).ask(request()).text == "OK"
    assert model.requests[0].path == f"{BEHIND_A_PROXY}/chat/completions"


@pytest.mark.parametrize(
    ("scheme", "words"),
    [("socks5", "cannot be reached through ALL_PROXY"), ("socks4", "ALL_PROXY is not an http, https or socks5 URL")],
)
def test_a_proxy_that_cannot_be_used_is_named(model, connect, monkeypatch, dead_port, scheme, words):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{dead_port}")
    assert words in failure(connect(base_url=BEHIND_A_PROXY), request(), RunStopped)


def test_an_unknown_authority_is_refused_with_the_way_to_trust_it(secure, connect, monkeypatch):
    monkeypatch.setenv("NODE_EXTRA_CA_CERTS", "no-such-file.pem")
    assert "PEM file in NODE_EXTRA_CA_CERTS" in failure(connect(base_url=secure), request(), RunStopped)


@pytest.mark.parametrize("variable", ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"])
def test_a_named_authority_is_trusted(secure, connect, monkeypatch, tmp_path, variable):
    monkeypatch.setenv(variable, str(tmp_path / "authority.pem"))
    assert connect(base_url=secure).ask(request()).text == "OK"


def test_the_systems_store_is_trusted(secure, connect, monkeypatch, tmp_path):
    """A test must not change the machine's store, so OpenSSL's way to load that is pointed at another file."""
    file = tmp_path / "authority.pem"
    monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda self: self.load_verify_locations(file))
    assert connect(base_url=secure).ask(request()).text == "OK"
