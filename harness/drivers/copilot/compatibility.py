"""The experimental parts of the SDK that the driver relies on, which any release may drop."""

from pkgutil import resolve_name

from harness.errors import HarnessError

TESTED_SDK = "1.0.28"
TESTED_RUNTIME = "1.0.112"

_METHOD_NOT_FOUND = -32601
_EXPERIMENTAL = {
    "copilot:CopilotRequestHandler.send_request": "the request handler",
    "copilot.rpc:ServerLlmInferenceApi.set_provider": "the request handler",
    "copilot.rpc:SkillsApi.list": "the skills API",
    "copilot.rpc:SkillsApi.reload": "the skills API",
    "copilot.rpc:ServerAccountApi.get_all_users": "the account API",
}


def check_sdk() -> None:
    for name, part in _EXPERIMENTAL.items():
        try:
            resolve_name(name)
        except (ImportError, AttributeError) as error:
            raise HarnessError(
                f"the installed Copilot SDK lacks {part} ({error}). "
                f"Install the tested one: pip install github-copilot-sdk=={TESTED_SDK}"
            ) from None


def is_missing_method(error: Exception) -> bool:
    return getattr(error, "code", None) == _METHOD_NOT_FOUND


def runtime_lacks(part: str) -> str:
    return (
        f"the Copilot runtime lacks {part}. Unset COPILOT_CLI_PATH to use the SDK's own, "
        f"or point it at a newer one; {TESTED_RUNTIME} is tested."
    )
