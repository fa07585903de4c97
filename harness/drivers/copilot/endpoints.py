"""Which service the Copilot SDK talks to, and with which key. Endpoints never come from a file."""

import os
import shutil
from base64 import b64encode
from pathlib import Path
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import Struct

from harness.errors import HarnessError, ModelUnreachable
from harness.io.secrets import KEY_NAMES, keys_for, remember
from harness.records.plans import DriverOptions

Provider = Literal["openai", "azure", "anthropic"]

NO_CREDENTIALS = (
    "no GitHub Copilot credentials were found. Set GH_TOKEN or GITHUB_TOKEN to a fine-grained token with the "
    '"Copilot Requests" permission (a classic `ghp_` token does not work), or sign in with `copilot login`. '
    "In GitHub Actions, pass the job's own token and give it `copilot-requests: write`. "
    "For another model, pass --base-url and --model, --provider, or --driver-cmd."
)
HOW_TO_GET_THE_RUNTIME = (
    "Fetch it with `python -m copilot download-runtime`, or set COPILOT_CLI_PATH to an installed `copilot`."
)

# Provider → the variable that names its endpoint, and its public one.
_ADDRESSES = {
    "openai": ("OPENAI_BASE_URL", "https://api.openai.com/v1"),
    "azure": ("AZURE_OPENAI_ENDPOINT", None),
    "anthropic": ("ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
}


class Endpoint(Struct, frozen=True, kw_only=True):
    provider: Provider | None = None
    """None for GitHub's service."""
    url: str = ""
    """Without user, password and query, so that it can be shown."""
    query: tuple[tuple[str, str], ...] = ()
    basic_login: str | None = None
    key: str | None = None
    """For GitHub's service, None stands for the Copilot CLI's login."""
    key_name: str
    """Where the key is, or would be, taken from."""

    @property
    def name(self) -> str:
        return self.url or "GitHub Copilot"

    @property
    def has_installation_token(self) -> bool:
        """Whether the key is that of a GitHub App, as the built-in token of GitHub Actions is."""
        return not self.provider and (self.key or "").startswith("ghs_")

    @property
    def key_advice(self) -> str:
        if self.has_installation_token:
            return (
                f"Check {self.key_name}: the Actions token needs `copilot-requests: write` under the workflow's "
                "`permissions`, and an organization whose policy allows Copilot CLI to be billed to it"
            )
        return f"Check {self.key_name}" if self.key or not self.provider else f"It needs a key: set {self.key_name}"


def find_endpoint(options: DriverOptions) -> Endpoint:
    if options.provider or options.base_url:
        return _custom(options.provider or "openai", options.base_url)
    for name, token in keys_for("github").items():
        if not token.startswith("ghp_"):
            return Endpoint(key=token, key_name=name)
    if not (copilot_home() / "config.json").is_file():
        raise ModelUnreachable(NO_CREDENTIALS)
    return Endpoint(key_name="the Copilot CLI's login")


def copilot_home() -> Path:
    return Path(os.environ.get("COPILOT_HOME") or Path.home() / ".copilot").absolute()


def find_runtime() -> str | None:
    """None leaves it to the SDK, which downloads its own once."""
    named = os.environ.get("COPILOT_CLI_PATH")
    if not named:
        return None
    found = named if Path(named).is_file() else shutil.which(named)
    if not found:
        raise ModelUnreachable(f"there is no Copilot runtime at COPILOT_CLI_PATH={named}. {HOW_TO_GET_THE_RUNTIME}")
    return str(Path(found).absolute())


def _custom(provider: Provider, base_url: str | None) -> Endpoint:
    variable, public = _ADDRESSES[provider]
    address = base_url or os.environ.get(variable) or public
    if not address:
        raise HarnessError(f"--provider {provider} needs an endpoint: pass --base-url or set {variable}")
    key_name, key = next(iter(keys_for(provider).items()), (KEY_NAMES[provider][0], None))
    # Given no Azure key, the runtime would take the machine's managed identity and send its token to the endpoint.
    if key is None and (address == public or provider == "azure"):
        raise ModelUnreachable(f"--provider {provider} needs a key: set {key_name}, in the environment or in `.env`.")
    url, query, basic_login = _split(address.strip(), "--base-url" if base_url else variable)
    if provider == "anthropic":
        url = url.removesuffix("/v1")  # The runtime adds it.
    return Endpoint(provider=provider, url=url, query=query, basic_login=basic_login, key=key, key_name=key_name)


def _split(address: str, origin: str) -> tuple[str, tuple[tuple[str, str], ...], str | None]:
    try:
        parts = urlsplit(address)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable:
        # The value is not shown: where it cannot be parsed, a password in it cannot be told from the rest.
        raise HarnessError(f"{origin} is not an http or https URL, such as http://localhost:11434/v1")
    query = tuple(parse_qsl(parts.query, keep_blank_values=True))
    remember(*(value for name, value in query if name != "api-version"))
    basic_login = None
    if parts.username or parts.password:
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        basic_login = b64encode(f"{user}:{password}".encode()).decode()
        remember(password or user, basic_login)
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}", query, basic_login
