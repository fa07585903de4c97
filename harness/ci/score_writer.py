"""Puts a run's scores into eval-scores.json, but only where they are a model's whole first-try score."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from math import floor

from harness.ci.scores import SCORES_NAME, Entry, Scoreboard
from harness.errors import HarnessError
from harness.formats.discovery import find_suites
from harness.formats.selection import choose_files, open_repository
from harness.io.git import Git
from harness.records.plans import Plan
from harness.records.reports import Report, SkillReport
from harness.stats.means import mean


class ScoreWriter:
    """Made before the run, so that a refusal costs no request and the commit is the one that was measured."""

    def __init__(self, plan: Plan, notice: Callable[[str], None]) -> None:
        if why := _why_no_score(plan):
            raise HarnessError(f"--write-scores: {why}")
        self._notice = notice
        self._repository = repository = open_repository(plan.selection)
        self._suites = Counter(file.skill_name for file in choose_files(plan.selection, repository))
        for name, count in Counter(file.skill_name for file in find_suites(repository)).items():
            if 0 < self._suites[name] < count:
                raise HarnessError(f"--write-scores: the score of `{name}` covers all of its suites; name the skill")
        Scoreboard(repository)
        try:
            self._commit = Git(repository.root).commit("HEAD")
        except HarnessError:
            self._commit = None

    def write(self, report: Report) -> None:
        if report.is_mock:
            self._notice(f"{SCORES_NAME} was left as it is: mock answers stood in for the model")
            return
        now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        entries = {}
        for name, count in self._suites.items():
            suites = [skill for skill in report.skills if skill.skill_name == name]
            if len(suites) < count or any(result.errored_runs for suite in suites for result in suite.results):
                self._notice(f"no score was recorded for `{name}`: not all of its scenarios got a verdict")
            elif entry := _entry(suites, self._commit, now):
                entries[name] = entry
            else:
                self._notice(f"no score was recorded for `{name}`: its suites supply every answer themselves")
        if entries:
            # Read anew, since another run may have written it in the meantime.
            scoreboard = Scoreboard(self._repository)
            scoreboard.save(entries, now)
            self._notice(f"wrote {scoreboard.path}")


def _why_no_score(plan: Plan) -> str | None:
    selection, options = plan.selection, plan.options
    reasons = {
        "a mock score is not a model's; leave out --mock": plan.drivers.driver == "mock",
        "a skill has one score, not one for each model; pass one --model": len(options.models) > 1,
        "a score covers every scenario; leave out --filter and --only": selection.filter is not None or selection.only,
        "a score covers every scenario; leave out --shard": selection.shard,
        "a score is of first answers; leave out --ralph": plan.ralph,
        "a score is of SKILL.md; leave out --surface": options.surfaces != ("skill",),
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def _entry(suites: Sequence[SkillReport], commit: str | None, now: str) -> Entry | None:
    results = [result for suite in suites for result in suite.results if not result.supplied]
    if not results:
        return None
    is_failing = any(s.status != "passed" and not all(r.passed or r.supplied for r in s.results) for s in suites)
    return Entry(
        score=floor((mean(result.score for result in results) or 0) + 0.5),
        passed=sum(result.passed for result in results),
        total=len(results),
        status="failing" if is_failing else "passing",
        last_commit=commit,
        last_run=now,
        per_test=[
            {"description": result.scenario, "pass": result.passed, "score": round((result.score or 0) / 100, 3)}
            for result in results
        ],
    )
