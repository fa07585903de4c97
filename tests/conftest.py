import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.command_line import Harness
from tests.support.outside import required
from tests.support.scripted_model import ScriptedModel

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory: pytest.TempPathFactory) -> None:
    """For tests of the Python API, and for commands that inherit the environment."""
    os.environ["HARNESS_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def harness(tmp_path: Path) -> Harness:
    """The real command, run in an empty folder with no credentials."""
    return Harness(tmp_path)


@pytest.fixture(scope="session")
def corpus() -> Path:
    if not (SHARED / "corpus").is_dir():
        pytest.skip("needs the corpus of real skills in ../shared")
    return SHARED / "corpus"


@pytest.fixture
def model() -> Iterator[ScriptedModel]:
    """A loopback endpoint for the real SDK and runtime. Set its `script`, and pass its `flags`."""
    required(os.environ.get("COPILOT_CLI_PATH"), "the Copilot runtime: set COPILOT_CLI_PATH (see docs/running.md)")
    with ScriptedModel() as server:
        yield server
