"""Joins the reports of a run's shards into the report that one machine would have given."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.records.plans import Shard
from harness.records.reports import Report, RunInfo, SkillReport
from harness.run.totals import summarise_run, summarise_suite


class _Piece(Struct, frozen=True):
    name: str
    report: Report
    shard: Shard


def merge(named_reports: Sequence[tuple[str, Report]]) -> Report:
    """Each report comes with the name by which to speak of it."""
    pieces = sorted((_piece(name, report) for name, report in named_reports), key=lambda piece: piece.shard.index)
    _check_same_run(pieces)
    _check_each_once(pieces)
    reports = [piece.report for piece in pieces]
    skills = list(_joined(reports, pieces[0].shard))
    info = RunInfo(
        mode=reports[0].mode,
        duration_ms=max(report.duration_ms for report in reports),
        single=reports[0].single,
        fallback=next((report.fallback for report in reports if report.fallback), None),
        stopped=next((report.stopped for report in reports if report.stopped), None),
        problems=tuple(dict.fromkeys(problem for report in reports for problem in report.problems)),
        skipped=reports[0].skipped,
        empty=None if skills else reports[0].empty,
    )
    return summarise_run(info, skills)


def _piece(name: str, report: Report) -> _Piece:
    if report.shard is None or report.plan_digest is None:
        raise HarnessError(f"{name} is not the report of a shard; merge takes the JSON of runs with --shard I/N")
    return _Piece(name, report, report.shard)


def _check_same_run(pieces: Sequence[_Piece]) -> None:
    first = pieces[0]
    for piece in pieces:
        if piece.shard.count != first.shard.count:
            cause = f"one of {piece.shard.count} shards, not of {first.shard.count}"
        elif piece.report.plan_digest != first.report.plan_digest:
            cause = "from a run with other suites, skills or options"
        elif piece.report.mode != first.report.mode and piece.report.skills:
            cause = f"a {piece.report.mode} run, not a {first.report.mode} run"
        else:
            continue
        raise HarnessError(
            f"{piece.name} does not match {first.name}: it is {cause}; "
            "run every shard on the same commit with the same command"
        )


def _check_each_once(pieces: Sequence[_Piece]) -> None:
    count = pieces[0].shard.count
    seen: dict[int, str] = {}
    for piece in pieces:
        if piece.shard.index in seen:
            both = f"{seen[piece.shard.index]} and {piece.name}"
            raise HarnessError(f"shard {piece.shard.index}/{count} is repeated, in {both}; pass each shard once")
        seen[piece.shard.index] = piece.name
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in seen]:
        raise HarnessError(f"missing shard: {', '.join(missing)}; pass the report of every shard")


def _joined(reports: Sequence[Report], shard: Shard) -> Iterator[SkillReport]:
    is_matrix = len(shard.models) > 1 and not reports[0].fallback
    parts: dict[tuple[str, str, str | None], list[SkillReport]] = defaultdict(list)
    for report in reports:
        for skill in report.skills:
            parts[skill.suite, skill.surface, skill.model if is_matrix else None].append(skill)
    models = shard.models if is_matrix else (None,)
    for variant in shard.lanes:
        for model in models:
            found = [
                p for p in parts[variant.suite, variant.surface, model] if variant.skill_name in (None, p.skill_name)
            ]
            if not found and any(report.problems for report in reports):
                continue  # Its criteria could not be read, and the shards say so.
            results = sorted((result for part in found for result in part.results), key=lambda r: r.position)
            if not found or {len(results), len({result.scenario for result in results})} != {variant.cases}:
                raise HarnessError(
                    f"the shards hold {len(results)} results for the {variant.cases} scenarios of {variant.suite}; "
                    "pass the reports as they were written"
                )
            # A suite whose cases name several models has none of its own, though one shard's cases may agree.
            agree = len({part.model for part in found}) == 1
            yield summarise_suite(found[0] if agree else replace(found[0], model=None), results, reports[0].asks_model)
