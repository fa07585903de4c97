"""Tells a service's errors apart, above all those after which every further request would fail too."""

import re
from collections.abc import Sequence

import httpx

from harness.drivers.copilot.endpoints import Endpoint
from harness.drivers.replies import excerpt
from harness.errors import NoVerdict, RunStopped, nearest

_NO_SUCH_MODEL = re.compile(
    r"model.{0,80}(not[ _]found|not[ _]supported|not available|does not exist)"
    r"|(unknown|invalid|unsupported|unavailable|no such|not a valid)[ _]model",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(
    r"insufficient_quota|credit balance is too low|reached your specified (workspace )?API usage limits"
    r"|billing_(hard_limit_reached|not_active|error)|spend_limit_reached"
)
_NOT_FOR_CHAT = re.compile(r"v1/responses|Responses API|not a chat model|chatCompletion operation does not work")
_FILTERED = re.compile(
    r"content[ _](filter|policy|management policy)|violating our usage polic|flagged (for|by|as)", re.IGNORECASE
)


class NotOffered(RunStopped):
    """The service has no such model."""


class NeedsResponsesApi(NoVerdict):
    """The model does not take this request as a chat completion, so it is asked again."""


def stop_for(response: httpx.Response, endpoint: Endpoint, model_has_answered: bool) -> RunStopped | None:
    status = response.status_code
    if status == 402 or _NO_CREDIT.search(response.text):
        return RunStopped(f"the quota at {endpoint.name} is used up ({complaint(response)}). Continue with --resume.")
    # Some gateways answer 403 to one prompt that their moderation flags.
    if status == 401 or (status == 403 and not model_has_answered):
        return RunStopped(f"{endpoint.name} refused the credentials ({complaint(response)}). {endpoint.key_advice}.")
    return None


def refused(words: str = "") -> NoVerdict:
    """The one error for a provider's refusal, whether it came as a status, a finish reason or a field."""
    return NoVerdict("the reply was withheld by a content filter" + (f": {excerpt(words)}" if words else ""))


def is_filtered(response: httpx.Response) -> bool:
    return response.status_code in (400, 403) and _FILTERED.search(response.text) is not None


def needs_responses_api(response: httpx.Response) -> bool:
    return response.status_code in (400, 404, 422) and _NOT_FOR_CHAT.search(response.text) is not None


def lacks_model(response: httpx.Response) -> bool:
    status = response.status_code
    return status == 404 or (status in (400, 422) and names_no_such_model(response.text))


def names_no_such_model(words: str) -> bool:
    return _NO_SUCH_MODEL.search(words) is not None


def unknown_model(model: str, endpoint: Endpoint, available: Sequence[str], reason: str = "") -> NotOffered:
    message = f"the model `{model}` is not available at {endpoint.name}" + (f" ({reason})." if reason else ".")
    if not available:
        return NotOffered(f"{message} Check --model{' and the URL' if endpoint.provider else ''}.")
    hint = f" Did you mean `{meant}`?" if (meant := nearest(model, set(available) - {model})) else ""
    return NotOffered(f"{message}{hint} Choose one with --model: {', '.join(sorted(available))}.")


def unreachable(endpoint: Endpoint, error: Exception, proxy_variable: str | None) -> RunStopped:
    reason, route = excerpt(str(error)) or "timed out", f" through {proxy_variable}" if proxy_variable else ""
    advice = "Is the address right?"
    if "certificate" in reason.lower():
        advice = "To trust its certificate authority, name that one's PEM file in NODE_EXTRA_CA_CERTS."
    return RunStopped(f"{endpoint.name} cannot be reached{route} ({reason}). {advice}")


def complaint(response: httpx.Response) -> str:
    try:
        words = str(response.json()["error"]["message"])
    except (ValueError, LookupError, TypeError):
        words = response.text
    return f"HTTP {response.status_code}: {excerpt(words)}".removesuffix(": ")
