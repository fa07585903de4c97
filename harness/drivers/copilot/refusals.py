"""Tells the replies after which every further request would fail too, and says what to do about them."""

import re
from collections.abc import Sequence

import httpx

from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.replies import excerpt
from harness.errors import RunStopped, nearest

_NO_SUCH_MODEL = re.compile(
    r"model.{0,80}(not[ _]found|not[ _]supported|not available|does not exist)"
    r"|(unknown|invalid|unsupported|unavailable|no such|not a valid)[ _]model",
    re.IGNORECASE,
)


def refusal(response: httpx.Response, endpoint: Endpoint, model_has_answered: bool) -> RunStopped | None:
    status = response.status_code
    # Some gateways answer 403 to one prompt that their moderation flags.
    if status == 401 or (status == 403 and not model_has_answered):
        advice = f"Check {endpoint.key_name}" if endpoint.key else f"It needs a key: set {endpoint.key_name}"
        return RunStopped(f"{endpoint.name} refused the credentials ({complaint(response)}). {advice}.")
    if status == 402 or (status == 429 and "insufficient_quota" in response.text):
        return RunStopped(f"the quota at {endpoint.name} is used up ({complaint(response)}). Continue with --resume.")
    return None


def lacks_model(response: httpx.Response) -> bool:
    status = response.status_code
    return status == 404 or (status in (400, 422) and _NO_SUCH_MODEL.search(response.text) is not None)


def unknown_model(model: str, endpoint: Endpoint, available: Sequence[str], reason: str = "") -> RunStopped:
    message = f"the model `{model}` is not available at {endpoint.name}" + (f" ({reason})." if reason else ".")
    if not available:
        return RunStopped(f"{message} Check --model{' and the URL' if endpoint.provider else ''}.")
    hint = f" Did you mean `{meant}`?" if (meant := nearest(model, set(available) - {model})) else ""
    return RunStopped(f"{message}{hint} Choose one with --model: {', '.join(sorted(available))}.")


def complaint(response: httpx.Response) -> str:
    try:
        words = str(response.json()["error"]["message"])
    except (ValueError, LookupError, TypeError):
        words = response.text
    return f"HTTP {response.status_code}: {excerpt(words)}".removesuffix(": ")
