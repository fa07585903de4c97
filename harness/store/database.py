"""The SQLite file: its tables, its format version, and what its failures mean to the user."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from harness.errors import HarnessError, UnreadableFile
from harness.store.workspace import make_workspace, store_path

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"hrns")
_WAIT_SECONDS = 30
_TABLES = (
    """CREATE TABLE runs (
        number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, lineage TEXT NOT NULL,
        horizon INTEGER NOT NULL, touched REAL NOT NULL, entry TEXT NOT NULL, report TEXT)""",
    """CREATE TABLE answers (
        number INTEGER PRIMARY KEY AUTOINCREMENT, request TEXT NOT NULL, source TEXT NOT NULL, slot TEXT NOT NULL,
        prompt TEXT NOT NULL, reusable INTEGER NOT NULL, answer TEXT, error TEXT)""",
    "CREATE INDEX answers_by_request ON answers (request)",
    "CREATE TABLE uses (run TEXT NOT NULL, answer INTEGER NOT NULL, PRIMARY KEY (run, answer)) WITHOUT ROWID",
    "CREATE TABLE trials (run TEXT NOT NULL, played TEXT NOT NULL)",
)


class Database:
    """Shared by threads, and through WAL by processes. Every failure is an UnreadableFile."""

    def __init__(self, workspace: Path | str | None, create: bool = False) -> None:
        self.path = store_path(workspace)
        self._lock = threading.RLock()
        if create:
            make_workspace(self.path.parent)
        elif not self.path.exists():
            raise HarnessError(f"no runs are stored in {self.path.parent} (mock runs never are); see --workspace")
        if self.path.is_symlink():
            raise UnreadableFile(self.path, "is a link; pass --workspace with the folder that holds the store")
        with self._explained():
            self._connection = sqlite3.connect(self.path, _WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock, self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._connection.close()

    def damaged(self, cause: object) -> UnreadableFile:
        return UnreadableFile(self.path, f"is damaged ({cause}); move it away, or pass another --workspace")

    def _prepare(self) -> None:
        self.rows("PRAGMA trusted_schema = OFF")
        # A commit survives a kill without waiting for the disk. A power cut may cost the last ones, never the file.
        self.rows("PRAGMA synchronous = NORMAL")
        if self._is_blank():
            self._start_write_ahead_log()
            with self.transaction():
                if self._is_blank():
                    for statement in _TABLES:
                        self.rows(statement)
                    self.rows(f"PRAGMA application_id = {_APPLICATION_ID}")
                    self.rows(f"PRAGMA user_version = {FORMAT_VERSION}")
        [(application, version)] = self.rows("SELECT * FROM pragma_application_id, pragma_user_version")
        if application != _APPLICATION_ID:
            raise UnreadableFile(self.path, "is another program's database; pass another --workspace")
        if version > FORMAT_VERSION:
            cause = f"has format version {version}, and this release reads up to {FORMAT_VERSION}"
            raise UnreadableFile(self.path, f"{cause}; upgrade harness, or pass another --workspace")

    def _is_blank(self) -> bool:
        return not self.rows("SELECT 1 FROM sqlite_master LIMIT 1")

    def _start_write_ahead_log(self) -> None:
        """SQLite does not wait for another process that is doing the same, so this does."""
        deadline = time.monotonic() + _WAIT_SECONDS
        with self._explained():
            while True:
                try:
                    self._connection.executescript("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL")
                    return
                except sqlite3.OperationalError as error:
                    if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                    time.sleep(0.01)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self.damaged(error) from None
            hint = " (the disk may be full)" if _code(error) == sqlite3.SQLITE_IOERR else ""
            raise UnreadableFile(self.path, f"cannot be used: {error}{hint}") from None


def _code(error: sqlite3.Error) -> int:
    """The primary result code. Errors raised by Python's own module have none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
