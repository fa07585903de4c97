"""The files that release 0.1.0 wrote, and a way to set up a store from SQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.command_line import Harness

RELEASED = Path(__file__).parents[1] / "released"
STORE_SQL = (RELEASED / "store.sql").read_text(encoding="utf-8")


def execute_in_store(harness: Harness, script: str = "") -> Path:
    """Makes the store's file if there is none, and gives its path."""
    file = harness.root / ".harness/runs.sqlite"
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    return file
