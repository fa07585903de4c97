import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from harness.drivers.table import open_driver
from harness.records.answers import Driver
from harness.records.plans import DriverOptions
from tests.support.command_line import Harness
from tests.support.scripted_model import ScriptedModel


@pytest.fixture(autouse=True)
def _no_credentials(harness: Harness, monkeypatch: pytest.MonkeyPatch) -> None:
    """Drivers opened in this process get the folder and environment that the command gets."""
    for name in set(os.environ) - {"CI", "PYTEST_CURRENT_TEST"}:
        monkeypatch.delenv(name)
    for name, value in harness.env.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(harness.root)


@pytest.fixture
def home(harness: Harness) -> Path:
    return Path(harness.env["HOME"])


@pytest.fixture
def connect() -> Iterator[Callable[..., Driver]]:
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(open_driver(DriverOptions(**options))))


@pytest.fixture
def driver(model: ScriptedModel, connect: Callable[..., Driver]) -> Driver:
    return connect(base_url=model.url)
