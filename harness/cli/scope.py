"""The flags by which a run in CI takes only a part of the work, and publishes its scores."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from msgspec.structs import replace

from harness.cli import options
from harness.cli.output import say
from harness.errors import HarnessError
from harness.formats.selection import choose_files, open_repository
from harness.limits import MAX_SHARDS
from harness.records.plans import Plan, Shard
from harness.records.reports import Report


def add_scope(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--changed", action="store_true", help="only the suites that `harness changed` shows")
    options.add_base(parser)
    add("--shard", type=_shard, metavar="I/N", help="run one of N even parts; `harness merge` joins their JSON")
    add("--write-scores", action="store_true", help="record the scores in eval-scores.json")


def scoped(plan: Plan, arguments: Namespace) -> Plan:
    """The plan, narrowed to what has changed where that was asked for."""
    if not arguments.changed:
        if arguments.base is not None:
            raise HarnessError("--base needs --changed")
        return plan

    from harness.ci.changed import find_changes

    repository = open_repository(plan.selection)
    changes = find_changes(plan.selection, repository, arguments.base)
    say(f"suites changed since {changes.base}: {len(changes.skills)}")
    suites = [suite.suite for suite in changes.skills]
    if arguments.write_scores:
        # A skill's score covers all of its suites.
        names = {suite.skill_name for suite in changes.skills}
        suites = [
            repository.relative(f.path) for f in choose_files(plan.selection, repository) if f.skill_name in names
        ]
    return replace(plan, selection=replace(plan.selection, suites=tuple(suites)))


def score_writer(plan: Plan, arguments: Namespace) -> Callable[[Report], None]:
    """Call it before the run: it refuses a plan whose scores must not be published."""
    if not arguments.write_scores:
        return lambda report: None

    from harness.ci.score_writer import ScoreWriter

    return ScoreWriter(plan, say).write


def _shard(text: str) -> Shard:
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MAX_SHARDS:
        raise ArgumentTypeError(f"`{text}` is not I/N with 1 ≤ I ≤ N ≤ {MAX_SHARDS}, such as 2/4")
    return Shard(int(found[1]), int(found[2]))
