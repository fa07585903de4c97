"""Which driver the options ask for."""

from harness.drivers.mock import MockDriver
from harness.errors import ModelUnreachable
from harness.records.answers import Driver
from harness.records.plans import DriverOptions


def open_driver(options: DriverOptions) -> Driver:
    """Raises ModelUnreachable where there are no credentials or no runtime."""
    if options.driver == "mock":
        return MockDriver()
    raise ModelUnreachable("no driver for real models is installed")
