"""Where keys come from, and how they are kept out of everything that is shown or stored."""

import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from harness.errors import HarnessError, UnreadableFile
from harness.io.strings import map_strings
from harness.io.text import read_text

REDACTED = "[redacted]"
KEY_NAMES = {
    "github": ("COPILOT_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN"),
    "openai": ("OPENAI_API_KEY",),
    "azure": ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_KEY"),
    "anthropic": ("ANTHROPIC_API_KEY",),
}

_SECRET_NAME = re.compile(
    r"(TOKEN|KEY|SECRET|PASSWORD|PASSWD|PASSPHRASE|CONN(ECTION)?_?STR(INGS?)?|_(PAT|PASS|DSN|KEYS)|(SQL|DB)_PWD)"
    r"\d*($|_)",
    re.IGNORECASE,
)
# KEY_VAULT_URL and TOKEN_FILE tell where a secret is, and answers rightly hold their values.
_ABOUT_A_SECRET = re.compile(
    r"_(URL|URI|ENDPOINT|HOST|NAME|ID|PATH|FILE|DIR|TYPE|HEADER|PREFIX|SCOPE|VAULT|VERSION)(_?\d+)?$|^GIT_CONFIG_KEY_",
    re.IGNORECASE,
)
_LOGIN_IN_URL = re.compile(r"://([^\s/:@]*):([^\s/]+)@")
_IN_CONNECTION_STRING = re.compile(
    r"(?:^|[;?&\s])\w{0,30}(?:key|password|pwd|secret|token|sig|signature)=['\"{]?([^;&\s'\"}]+)", re.IGNORECASE
)
# Shorter values are stand-ins such as `ollama` or `postgres`. Blanking those out of an answer would change its verdict.
_SHORTEST_KEY = 8
_SHORTEST_OTHER_SECRET = 12

_remembered: dict[str, str] = {}


def keys_for(service: str) -> dict[str, str]:
    """The service's keys by variable name, the one to prefer first: the environment's, or else those of `.env`."""
    names = KEY_NAMES[service]
    keys = _among(names, os.environ) or _among(names, _dotenv())
    for name, key in keys.items():
        if not (key.isascii() and key.isprintable()):
            raise HarnessError(f"{name} holds a line break or a character that no key has; copy the key again")
    return keys


def remember(*secrets: str) -> None:
    """Adds secrets that stand in no variable, such as a stored login or the password in a URL."""
    for secret in secrets:
        _remembered.setdefault(secret, f"the endpoint's login#{os.urandom(4).hex()}")


def redact(text: str) -> str:
    return _without(text, _secrets())


def redact_all(data: Any) -> Any:
    """Redacts every string in JSON-like data."""
    secrets = _secrets()
    return map_strings(lambda text: _without(text, secrets), data)


def holds_a_secret(data: bytes) -> bool:
    return any(os.fsencode(secret) in data for secret in _secrets())


def environment_without_secrets() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _names_a_secret(name)}


def _without(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, REDACTED)
    return text


def named_secrets() -> dict[str, str]:
    """Each secret, under a name that tells where to find it again and gives nothing of it away."""
    from urllib.parse import quote

    variables = list(os.environ.items())
    with suppress(UnreadableFile):  # No key was taken from such a file.
        variables += [(f"{name} of .env", value) for name, value in _dotenv().items()]
    found = _secrets_among(tuple(variables))
    found = found | {name: secret for secret, name in tuple(_remembered.items()) if len(secret) >= _SHORTEST_KEY}
    return {f"{name}%": quote(secret, safe="", errors="surrogateescape") for name, secret in found.items()} | found


def _secrets() -> list[str]:
    """Longest first, so that a secret which holds another leaves nothing behind."""
    return sorted(set(named_secrets().values()), key=len, reverse=True)


@lru_cache(maxsize=1)
def _secrets_among(variables: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {
        f"{name}#{number}": secret
        for name, value in variables
        for number, secret in enumerate(_secrets_in(name.removesuffix(" of .env"), value.strip()))
    }


def _secrets_in(name: str, value: str) -> Iterator[str]:
    """The value, if its name marks it as secret; and whatever its name, the passwords and keys within it."""
    from urllib.parse import unquote

    is_key = any(name in names for names in KEY_NAMES.values())
    if _names_a_secret(name) and len(value) >= (_SHORTEST_KEY if is_key else _SHORTEST_OTHER_SECRET):
        yield value
    logins = _LOGIN_IN_URL.findall(value)
    yield from (f"{user}:{password}@" for user, password in logins if not _is_distinctive(password))
    for part in (*(password for _, password in logins), *_IN_CONNECTION_STRING.findall(value)):
        if _is_distinctive(part):
            yield from (part, unquote(part))


def _names_a_secret(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _ABOUT_A_SECRET.search(name)


def _is_distinctive(password: str) -> bool:
    """Whether it can be blanked out wherever it stands, as a word such as `postgres` cannot."""
    return len(password) >= (_SHORTEST_OTHER_SECRET if password.isalpha() else _SHORTEST_KEY)


def _among(names: tuple[str, ...], variables: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name in names if (value := variables.get(name, "").strip())}


def _dotenv() -> dict[str, str]:
    file = Path(".env")
    return _parse_dotenv(read_text(file)) if file.is_file() else {}


@lru_cache(maxsize=1)
def _parse_dotenv(text: str) -> dict[str, str]:
    from dotenv import dotenv_values

    # A pull request can edit the file: with interpolation, it could send any variable to an endpoint as its key.
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return {name: value for name, value in values.items() if value}
