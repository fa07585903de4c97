"""HTTP clients that take the proxies and certificates which the runtime would take by itself."""

import ipaddress
import os
import ssl
from contextlib import suppress
from functools import cache
from urllib.request import getproxies

import certifi
import httpx
import truststore

from harness.errors import RunStopped

_CONNECT_SECONDS = 30
_LOOPBACK = ("localhost", "127.0.0.0/8", "::1")


class Network:
    """httpx would read the proxy variables itself, but fails on an IPv6 range and ignores an IPv4 one."""

    def __init__(self) -> None:
        self._proxies = getproxies()
        self._clients: dict[str | None, httpx.AsyncClient] = {}
        self._certificates = cache(_certificates)

    async def send(self, request: httpx.Request) -> httpx.Response:
        """The response is a stream, which the caller closes."""
        variable = self.proxy_variable(request.url)
        if variable not in self._clients:
            self._clients[variable] = self._open(variable)
        request.extensions["timeout"] = httpx.Timeout(None, connect=_CONNECT_SECONDS).as_dict()
        return await self._clients[variable].send(request, stream=True)

    def proxy_variable(self, url: httpx.URL) -> str | None:
        """The variable that names this URL's proxy, such as HTTPS_PROXY. A proxy's URL may hold a password."""
        if any(_covers(entry, url) for entry in self._proxies.get("no", "").replace(",", " ").split()):
            return None
        if url.scheme in self._proxies:
            return f"{url.scheme.upper()}_PROXY"
        is_local = any(_covers(entry, url) for entry in _LOOPBACK)
        return "ALL_PROXY" if "all" in self._proxies and not is_local else None

    async def aclose(self) -> None:
        for client in self._clients.values():
            await client.aclose()

    def _open(self, variable: str | None) -> httpx.AsyncClient:
        address = self._proxies[variable.removesuffix("_PROXY").lower()].strip() if variable else None
        if address:  # Desktop settings write `socks://` for SOCKS5.
            address = address.replace("socks://", "socks5://") if "://" in address else f"http://{address}"
        try:
            tls = self._certificates() if address and address.startswith("https:") else None
            proxy = httpx.Proxy(address, ssl_context=tls) if address else None
        except (ValueError, httpx.InvalidURL):
            raise RunStopped(f"{variable} is not an http, https or socks5 URL, such as http://proxy:3128") from None
        limits = httpx.Limits(max_connections=None)
        return httpx.AsyncClient(proxy=proxy, verify=self._certificates(), trust_env=False, limits=limits)


def _covers(entry: str, url: httpx.URL) -> bool:
    """Whether one entry of NO_PROXY names the URL's host: `*`, a domain, an address or a range."""
    port = url.port or (443 if url.scheme == "https" else 80)
    for name in (entry, entry.removesuffix(f":{port}")):
        name = name.lower().removeprefix(f"{url.scheme}://").replace("[", "").replace("]", "")
        with suppress(ValueError):
            if ipaddress.ip_address(url.host) in ipaddress.ip_network(name, strict=False):
                return True
        if name == "*" or f".{url.host}".endswith("." + name.lstrip("*.")):
            return True
    return False


def _certificates() -> ssl.SSLContext:
    """The system's store and the public authorities, which a bare container lacks, and Node's extra ones."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for file in filter(None, (os.getenv("SSL_CERT_FILE") or certifi.where(), os.getenv("NODE_EXTRA_CA_CERTS"))):
        with suppress(OSError):  # Node too carries on without a file that it cannot read.
            context.load_verify_locations(file)
    return context
