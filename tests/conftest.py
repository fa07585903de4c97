from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.command_line import Harness

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture
def harness(tmp_path: Path) -> Harness:
    """The real command, run in an empty folder with no credentials."""
    return Harness(tmp_path)


@pytest.fixture(scope="session")
def corpus() -> Path:
    if not (SHARED / "corpus").is_dir():
        pytest.skip("needs the corpus of real skills in ../shared")
    return SHARED / "corpus"
