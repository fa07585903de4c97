"""The runtime's process: started apart from the user's own Copilot set-up, and started again after a crash."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from copilot import CopilotClient, RuntimeConnection

from harness.drivers.copilot.compatibility import is_missing_method, runtime_lacks
from harness.drivers.copilot.endpoints import HOW_TO_GET_THE_RUNTIME, NO_CREDENTIALS, Endpoint, copilot_home
from harness.drivers.copilot.refusals import unknown_model
from harness.drivers.copilot.wire import Wire
from harness.drivers.replies import excerpt
from harness.errors import HarnessError, ModelUnreachable, RunStopped
from harness.io.secrets import environment_without_secrets, remember

# The others would bring in the user's instructions, skills, provider or telemetry.
_KEPT_COPILOT_VARIABLES = (
    "COPILOT_GH_HOST",
    "COPILOT_DISABLE_KEYTAR",
    "COPILOT_API_URL",
    "COPILOT_DEBUG_GITHUB_API_URL",
)
_RESTARTS = 1
_START_SECONDS = 60
_LONGEST_TIMEOUT_SECONDS = 86_400
_PING_SECONDS = 10

# With no handler, Python would print a traceback for each failed request. Failures are reported as results.
logging.getLogger("copilot").addHandler(logging.NullHandler())


def connection_to(executable: str | None) -> RuntimeConnection:
    """Without an executable the SDK downloads its own, once. That blocks, so it is kept off the event loop."""
    connection = RuntimeConnection.for_stdio(path=executable)
    try:
        CopilotClient(connection=connection)
    except (RuntimeError, OSError) as error:
        raise _no_runtime("is not installed, and was not downloaded", error) from None
    return connection


def reason_for(error: Exception) -> str:
    """An SDK error's message, less the RPC layer's preamble."""
    return excerpt(str(error).rpartition("GenericFailure, ")[2]) or type(error).__name__


def _no_runtime(what_happened: str, error: Exception) -> ModelUnreachable:
    return ModelUnreachable(f"the Copilot runtime {what_happened} ({reason_for(error)}). {HOW_TO_GET_THE_RUNTIME}")


class Runtime:
    def __init__(self, endpoint: Endpoint, connection: RuntimeConnection, home: Path) -> None:
        self.wire = Wire(endpoint)
        self.version = ""
        self.offered: list[str] = []
        """GitHub's models, once a request has had them listed."""
        self._endpoint, self._home = endpoint, home
        self._connection = connection
        self._token = None if endpoint.provider else endpoint.key
        self._environment = {
            name: value
            for name, value in environment_without_secrets().items()
            if not name.startswith(("COPILOT_", "OTEL_")) or name in _KEPT_COPILOT_VARIABLES
        }
        # Left to itself the runtime gives up on a slow reply and asks again, whatever --timeout allows.
        self._environment["COPILOT_NATIVE_HTTP_TIMEOUT_MS"] = str(_LONGEST_TIMEOUT_SECONDS * 1000)
        if endpoint.provider:
            # Offline, the full `copilot` program exits unless its environment too names a provider and a model.
            offline = {"COPILOT_PROVIDER_BASE_URL": endpoint.url, "COPILOT_MODEL": "named-by-each-session"}
            self._environment |= {"COPILOT_OFFLINE": "true", **offline}
        if endpoint.has_installation_token:
            # GitHub keeps the SDK's `github_token` for a user's token, and takes this kind from the environment.
            self._environment["COPILOT_GITHUB_TOKEN"], self._token = str(endpoint.key), None
        self._client: CopilotClient | None = None
        self._lock = asyncio.Lock()
        self._crashes = 0
        self._github_models: asyncio.Task[list[str]] | None = None

    async def start(self) -> None:
        try:
            if not (self._endpoint.provider or self._endpoint.key):
                await self._take_stored_login()
            self.version = (await (await self.client()).get_status()).version
        except HarnessError:
            raise
        except Exception as error:  # The SDK's types for one failure differ between runtimes.
            if is_missing_method(error):
                raise HarnessError(runtime_lacks(f"a method that is needed ({reason_for(error)})")) from None
            raise _no_runtime("did not start", error) from None

    async def client(self) -> CopilotClient:
        async with self._lock:
            if self._crashes > _RESTARTS:
                raise RunStopped("the Copilot runtime crashed again after a restart; continue with --resume")
            return self._client or await self._launch(
                mode="empty",
                base_directory=str(self._home),
                github_token=self._token,
                use_logged_in_user=self._endpoint.has_installation_token,  # Else the environment is not read.
                log_level="none",
                request_handler=self.wire,
            )

    async def has_crashed(self, client: CopilotClient) -> bool:
        """Whether the runtime has died. The next answer then starts a new process."""
        with suppress(Exception):
            async with asyncio.timeout(_PING_SECONDS):
                await client.ping()
            return False
        async with self._lock:
            if self._client is client:
                self._crashes += 1
                await self._kill()
        return True

    async def check_model(self, model: str | None) -> None:
        if self._endpoint.provider:
            if model is None:
                raise RunStopped(f"{self._endpoint.name} has no default model: name one with --model")
            return
        self._github_models = self._github_models or asyncio.create_task(self._list_github_models())
        self.offered = await asyncio.shield(self._github_models)
        if model and self.offered and model not in self.offered:
            raise unknown_model(model, self._endpoint, self.offered)

    async def stop(self) -> None:
        await self._kill()
        await self.wire.aclose()

    async def _launch(self, **options: Any) -> CopilotClient:
        self._client = client = CopilotClient(
            connection=self._connection, env=self._environment, working_directory=str(self._home), **options
        )
        async with asyncio.timeout(_START_SECONDS):
            await client.start()
        return client

    async def _kill(self) -> None:
        """Nothing of the runtime's is worth saving, and a graceful stop waits for every open session."""
        client, self._client = self._client, None
        if client:
            await client.force_stop()

    async def _take_stored_login(self) -> None:
        """Only a runtime in the user's own home can read the login. It opens no session, so it starts no MCP server."""
        client = await self._launch(base_directory=str(copilot_home()))
        try:
            status = await client.get_auth_status()
            accounts = await client.rpc.account.get_all_users()
        except Exception as error:
            if is_missing_method(error):
                raise
            raise ModelUnreachable(f"the Copilot CLI's login cannot be read ({reason_for(error)})") from None
        finally:
            await self._kill()
        for account in accounts:
            owner = account.get("authInfo", {})
            if account.get("token") and (owner.get("login"), owner.get("host")) == (status.login, status.host):
                self._token = account["token"]
                self._environment["COPILOT_GH_HOST"] = owner["host"]
                remember(account["token"])
                return
        raise ModelUnreachable(NO_CREDENTIALS)

    async def _list_github_models(self) -> list[str]:
        """Empty where GitHub knows the token but gives no list; each request then finds out for itself."""
        client = await self.client()
        try:
            async with asyncio.timeout(_START_SECONDS):
                return [model.id for model in await client.list_models()]
        except Exception as error:
            with suppress(Exception):
                if (await asyncio.wait_for(client.get_auth_status(), _PING_SECONDS)).login:
                    return []
            raise RunStopped(
                f"GitHub Copilot refused the credentials or cannot be reached ({reason_for(error)}). "
                f"{self._endpoint.key_advice}."
            ) from None
