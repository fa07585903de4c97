"""The stored runs: starting, ending, finding and removing them."""

import os
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, unknown
from harness.records.plans import RalphConfig, RunOptions, Selection
from harness.records.reports import Report, TrialResult
from harness.store.database import Database
from harness.store.encoding import decode, encode
from harness.store.workspace import store_path

_MAY_BE_RUNNING_SECONDS = 3600


class RunEntry(Struct, frozen=True, kw_only=True):
    """What is known of a run without reading its report. It holds no command and no endpoint."""

    id: str = ""
    started: str = ""
    state: Literal["unfinished", "interrupted", "stopped", "finished"] = "unfinished"
    """`unfinished` is under way, or was killed."""
    label: str = "run"
    mode: str
    driver_flag: str | None = None
    """The flag that chose who answered, where that was not GitHub's service."""
    skills: tuple[str, ...] = ()
    selection: Selection = Selection()
    options: RunOptions = RunOptions()
    ralph: RalphConfig | None = None
    total_scenarios: int | None = None
    passed: int | None = None
    errored: int | None = None
    avg_score: float | None = None


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self) -> list[RunEntry]:
        """The latest first."""
        rows = self._database.rows("SELECT entry FROM runs ORDER BY number DESC")
        return [decode(entry, RunEntry, self._database) for (entry,) in rows]

    def find(self, name: str) -> RunEntry:
        """By its id, or `latest`."""
        entries = self.entries()
        if not entries:
            raise HarnessError(f"no runs are stored in {self._database.path.parent}")
        if found := entries[0] if name == "latest" else next((entry for entry in entries if entry.id == name), None):
            return found
        raise unknown("file or stored run", name, (entry.id for entry in entries[:10]))

    def report(self, entry: RunEntry) -> Report | None:
        """None for a run that did not end."""
        for (report,) in self._database.rows("SELECT report FROM runs WHERE id = ? AND report NOT NULL", entry.id):
            return decode(report, Report, self._database)
        return None

    def trials(self, entry: RunEntry) -> list[TrialResult]:
        """What a run that did not end had reached, in the order of its cases."""
        rows = self._database.rows("SELECT played FROM trials WHERE run = ?", entry.id)
        return sorted((decode(trial, TrialResult, self._database) for (trial,) in rows), key=_place_in_run)

    def horizon(self, lineage: str, resume: bool) -> int:
        """The number of the last answer from before this piece of work began; older ones belong to other work.

        A run started afresh after one that did not finish keeps that one's horizon, so --resume finds both's answers.
        """
        database = self._database
        query = "SELECT horizon, entry FROM runs WHERE lineage = ? ORDER BY number DESC LIMIT 1"
        for horizon, entry in database.rows(query, lineage):
            if resume or decode(entry, RunEntry, database).state != "finished":
                return int(horizon)
        return 0 if resume else int(database.rows("SELECT ifnull(max(number), 0) FROM answers")[0][0])

    def begin(self, entry: RunEntry, lineage: str, horizon: int) -> RunEntry:
        now = time.gmtime()
        name = f"{time.strftime('%Y%m%d-%H%M%S', now)}-{os.urandom(3).hex()}"
        entry = replace(entry, id=name, started=time.strftime("%Y-%m-%dT%H:%M:%SZ", now))
        statement = "INSERT INTO runs (id, lineage, horizon, touched, entry) VALUES (?, ?, ?, ?, ?)"
        self._database.rows(statement, name, lineage, horizon, time.time(), encode(entry))
        return entry

    def add_trial(self, entry: RunEntry, trial: TrialResult) -> None:
        text = encode(trial)
        with self._database.transaction():
            self._database.rows("INSERT INTO trials VALUES (?, ?)", entry.id, text)
            self._database.rows("UPDATE runs SET touched = ? WHERE id = ?", time.time(), entry.id)

    def interrupt(self, entry: RunEntry) -> None:
        ended = encode(replace(entry, state="interrupted"))
        self._database.rows("UPDATE runs SET entry = ? WHERE id = ?", ended, entry.id)

    def finish(self, entry: RunEntry, report: Report) -> None:
        ended = replace(
            entry,
            state="stopped" if report.stopped else "finished",
            total_scenarios=report.total_scenarios,
            passed=report.passed_scenarios,
            errored=report.errored,
            avg_score=report.avg_score,
        )
        texts = encode(ended), encode(report)
        with self._database.transaction():
            self._database.rows("DELETE FROM trials WHERE run = ?", entry.id)
            self._database.rows("UPDATE runs SET entry = ?, report = ? WHERE id = ?", *texts, entry.id)

    def older(self, keep: int) -> list[RunEntry]:
        """All but the latest `keep`, and but those that may still be running."""
        since = time.time() - _MAY_BE_RUNNING_SECONDS
        active = {name for (name,) in self._database.rows("SELECT id FROM runs WHERE touched > ?", since)}
        return [entry for entry in self.entries()[keep:] if entry.state != "unfinished" or entry.id not in active]

    def remove(self, entries: Sequence[RunEntry]) -> None:
        """An answer goes with the last run that uses it."""
        database = self._database
        with database.transaction():
            for entry in entries:
                database.rows("DELETE FROM runs WHERE id = ?", entry.id)
            for table in ("trials", "uses"):
                database.rows(f"DELETE FROM {table} WHERE run NOT IN (SELECT id FROM runs)")
            database.rows("DELETE FROM answers WHERE number NOT IN (SELECT answer FROM uses)")


def stored_runs(workspace: str | None) -> list[RunEntry]:
    """The latest first; none where there is no store."""
    if not store_path(workspace).exists():
        return []
    with closing(Database(workspace)) as database:
        return Runs(database).entries()


def _place_in_run(trial: TrialResult) -> tuple[str, str, bool, str, int, int]:
    suite = trial.suite
    return (
        suite.skill_name,
        suite.suite,
        suite.surface != "skill",
        suite.model or "",
        trial.result.position,
        trial.repeat,
    )
