"""The user's pip settings, as the variables that uv reads. uv itself does not look at them."""

import os
import sys
from configparser import Error, RawConfigParser
from pathlib import Path

from platformdirs import site_config_dir, user_config_dir

from harness.sdk.interfaces import FetchFailed

_VARIABLES = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "trusted-host": "UV_INSECURE_HOST",
    "timeout": "UV_HTTP_TIMEOUT",
    "default-timeout": "UV_HTTP_TIMEOUT",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "keyring-provider": "UV_KEYRING_PROVIDER",
}


def uv_settings() -> tuple[dict[str, str], list[str]]:
    """Variables and options. What the user has set for uv itself wins."""
    pip = _pip_settings()
    if pip.get("keyring-provider") != "subprocess":
        pip.pop("keyring-provider", None)
    if "UV_INDEX_URL" in os.environ:
        pip.pop("index-url", None)
    variables = {
        _VARIABLES[key]: " ".join(value.split("\n")).strip() for key, value in pip.items() if key in _VARIABLES
    }
    if timeout := variables.get("UV_HTTP_TIMEOUT"):
        variables["UV_HTTP_TIMEOUT"] = timeout.partition(".")[0]
    if links := pip.get("find-links"):
        variables["UV_FIND_LINKS"] = ",".join(filter(None, map(_link, links.split())))
    if "extra-index-url" in pip:
        variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # As pip chooses among indexes.
    variables = {name: value for name, value in variables.items() if value and name not in os.environ}
    if proxy := pip.get("proxy"):
        variables |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), proxy)
    return variables, ["--no-index"] if pip.get("no-index", "").lower() in ("1", "true", "yes", "on") else []


def _link(link: str) -> str | None:
    """pip passes over a folder that does not exist; uv would fail."""
    if "://" in link:
        return link
    path = Path(link).expanduser().absolute()
    return str(path) if path.exists() else None


def _pip_settings() -> dict[str, str]:
    """From files and then variables, in pip's order: pip.pypa.io/en/stable/topics/configuration."""
    parser = RawConfigParser()
    try:
        parser.read(_files(), encoding="utf-8-sig")
    except (Error, UnicodeDecodeError) as error:
        raise FetchFailed(f"pip's configuration cannot be read: {type(error).__name__}") from None
    pairs = [pair for section in ("global", "install") if parser.has_section(section) for pair in parser.items(section)]
    pairs += [(name[4:], value) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {key.lower().replace("_", "-").removeprefix("--"): value for key, value in pairs if value}


def _files() -> list[Path]:
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    name, legacy = ("pip.ini", "~/pip") if sys.platform == "win32" else ("pip.conf", "~/.pip")
    system = [*site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep), "/etc"]
    user = [legacy, "~/.config/pip", user_config_dir("pip", appauthor=False, roaming=True)]
    folders = [*system, *([] if chosen and Path(chosen).exists() else user), sys.prefix]
    return [Path(folder, name).expanduser() for folder in folders] + ([Path(chosen)] if chosen else [])
