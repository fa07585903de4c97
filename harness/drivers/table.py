"""Which driver the options ask for."""

from harness.drivers.mock import MockDriver
from harness.records.answers import Driver
from harness.records.plans import DriverOptions


def open_driver(options: DriverOptions) -> Driver:
    """Raises ModelUnreachable where there are no credentials or no runtime."""
    if not options.capabilities.asks_model:
        return MockDriver()

    from harness.drivers.redacted import Redacted

    return Redacted(_open_copilot(options) if options.capabilities.runs_agents else _open_command(options))


def _open_command(options: DriverOptions) -> Driver:
    from harness.drivers.command import CommandDriver, ShellCommand
    from harness.drivers.presets import Preset

    return CommandDriver(ShellCommand(options.command) if options.command else Preset(options.driver))


def _open_copilot(options: DriverOptions) -> Driver:
    from harness.drivers.copilot.compatibility import check_sdk
    from harness.drivers.copilot.endpoints import find_endpoint, find_runtime

    # Both are looked for before the SDK is imported, which takes over a second.
    endpoint, runtime = find_endpoint(options), find_runtime()
    check_sdk()

    from harness.drivers.copilot.driver import CopilotDriver

    return CopilotDriver(endpoint, runtime, options.allow_shell)
