"""How a run differs from an earlier one, and whether that fails the build."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.errors import HarnessError
from harness.records.reports import Baseline, Change, Comparison, Report, SkillReport
from harness.records.results import Result
from harness.stats.means import is_noisy, mean
from harness.stats.pairs import ScenarioPair, SuitePair, pair_suites
from harness.stats.rechecks import broken, newly_fails

_KINDS = {"mock": "a mock run", "check": "a `harness check` report", "lint": "a `harness lint` report"}
_VERDICTS = {-1: "regression", 0: "noise", 1: "gain"}
_LARGE_FALL = 10


def check_comparable(baseline: Report, name: str, mode: str) -> None:
    """Needs only the mode of the other run, so it can refuse before any request."""
    theirs, ours = (_KINDS.get(each, "a run on a model") for each in (baseline.mode, mode))
    if theirs != ours:
        raise HarnessError(f"{name} is {theirs}, which cannot be compared with {ours}")


def with_baseline(report: Report, baseline: Report, name: str) -> Report:
    """The report as a gate: errors that the baseline holds are excused, and what was not run is not missed."""
    return replace(report, comparison=_compare(baseline, report, name, gate=True))


def compared(report: Report, earlier: Report, name: str) -> Report:
    return replace(report, comparison=_compare(earlier, report, name, gate=False))


def worth_asking_again(report: Report, baseline: Baseline) -> list[Result]:
    """The scenarios whose further answers could still change the verdict."""
    comparison = _compare(baseline.report, report, baseline.name, gate=True)
    if comparison.fails:
        return []
    suites = [_part(suite, report.asks_model, noisy=True) for suite in pair_suites(baseline.report, report)]
    return [
        pair.after
        for suite in suites
        for pair in suite.scenarios
        if pair.after and (newly_fails(pair) or (pair.was_asked_again and _fell_far(suite)))
    ]


def _compare(earlier: Report, report: Report, name: str, gate: bool) -> Comparison:
    check_comparable(earlier, name, report.mode)
    suites = pair_suites(earlier, report)
    pairs = [pair for suite in suites for pair in suite.scenarios]
    notes = list(_caveats(suites, earlier))
    if not any(pair.scores for pair in pairs):
        if not (gate or report.errored):
            raise HarnessError(f"{name} has no scored scenario in common with the other run")
        notes.append("No scenario was scored in both runs.")
    exact, noisy = ([_part(suite, report.asks_model, wanted) for suite in suites] for wanted in (False, True))
    changes = [_exact_change(suite, pair) for suite in exact for pair in suite.scenarios]
    fails = any(change.new_errors for change in changes)
    if any(change.verdict == "regression" and not change.new_errors for change in changes):
        notes.append("A lower score with no new error does not fail the build.")
    if any(suite.scenarios for suite in noisy):
        moves, regressed, remarks = _amid_noise(noisy)
        changes, notes = changes + moves, notes + remarks
        unexcused = gate and any(_fails_with_no_excuse(suite, pair) for suite in noisy for pair in suite.scenarios)
        fails = fails or regressed or unexcused
    inconclusive = not fails and any(change.verdict == "inconclusive" for change in changes)
    if inconclusive:
        notes.append("The fall may be noise, or may not. To find out, run both sides with --repeats 5.")
    return Comparison(
        baseline=name,
        changes=tuple(c for c in changes if _is_a_change(c) and not (gate and c.verdict == "removed")),
        known_errors=sum((_errors(pair.before) & _errors(pair.after)).total() for pair in pairs),
        fails=fails,
        inconclusive=inconclusive,
        notes=tuple(notes),
    )


def _part(suite: SuitePair, asks_model: bool, noisy: bool) -> SuitePair:
    """A mock run with a judge has scenarios of both kinds."""
    kept = [pair for pair in suite.scenarios if is_noisy(asks_model, filter(None, (pair.before, pair.after))) == noisy]
    return replace(suite, scenarios=kept)


def _amid_noise(suites: Sequence[SuitePair]) -> tuple[list[Change], bool, list[str]]:
    from harness.stats.changes import tell_from_noise
    from harness.stats.intervals import paired_estimate

    scored = [(suite, pairs) for suite in suites if (pairs := [pair for pair in suite.scenarios if pair.scores])]
    moved = tell_from_noise([[pair.merits for pair in pairs] for _, pairs in scored])
    judged = [pair for _, pairs in scored for pair in pairs]
    directions = dict(zip(map(id, judged), moved.scenarios, strict=True)) | {id(pair): -1 for pair in broken(judged)}
    changes = [
        _unless_in_doubt(_change(suite, pair, directions.get(id(pair), 0)), _fails_every_recheck(pair))
        for suite in suites
        for pair in suite.scenarios
    ]
    suites_of: dict[str, set[str]] = {}
    for suite in suites:
        suites_of.setdefault(suite.info.skill_name, set()).add(suite.info.suite)
    wholes = []
    for (suite, pairs), direction in zip(scored, moved.suites, strict=True):
        scores = [pair.scores for pair in pairs if pair.scores]
        whole = replace(
            _change(suite, pairs[0], direction),
            scenario=None,
            suite=suite.info.suite if len(suites_of[suite.info.skill_name]) > 1 else None,
            before=mean(before for before, _ in scores),
            after=mean(after for _, after in scores),
            difference=paired_estimate([after - before for before, after in scores]),
            new_errors=(),
            fixed_errors=(),
        )
        explained = any(directions[id(pair)] < 0 for pair in pairs)
        wholes.append(_unless_in_doubt(whole, _fell_far(suite) and not explained))
    notes = list(_recheck_notes(judged))
    if moved.run:
        notes.append(f"Taken together, the scenarios {'rose' if moved.run > 0 else 'fell'} more than chance explains.")
    decided = moved.repeated or any(pair.was_asked_again for pair in judged) or any(map(_fell_far, suites))
    if not decided and any(change.verdict == "noise" and change.new_errors for change in changes):
        notes.append("One scenario's change cannot be told from noise on so few answers: run both with --repeats 5.")
    return [*wholes, *changes], -1 in (moved.run, *moved.suites, *directions.values()), notes


def _fell_far(suite: SuitePair) -> bool:
    falls = [before - after for before, after in filter(None, (pair.scores for pair in suite.scenarios))]
    return round(mean(falls) or 0, 6) > _LARGE_FALL


def _fails_every_recheck(pair: ScenarioPair) -> bool:
    return pair.was_asked_again and newly_fails(pair) and not any(pair.passes[1])


def _unless_in_doubt(change: Change, in_doubt: bool) -> Change:
    return replace(change, verdict="inconclusive") if in_doubt and change.verdict == "noise" else change


def _recheck_notes(pairs: Sequence[ScenarioPair]) -> Iterator[str]:
    if further := [answer for pair in pairs if pair.after for answer in pair.after.asked_again]:
        passed = sum(answer.passed for answer in further)
        yield f"What newly failed was asked again: {passed:,} of {len(further):,} further answers passed."


def _change(suite: SuitePair, pair: ScenarioPair, direction: int, counted: bool = False) -> Change:
    """With `counted`, one more error of a known rule is new. A model's answers vary too much for that."""
    before, after = pair.before, pair.after
    score = after.score if after else None
    then, now = _errors(before, counted), _errors(after, counted)
    if before and after:
        verdict = _VERDICTS[direction] if pair.scores else "unscored"
    else:
        verdict = "added" if after else "removed"
    return Change(
        skill_name=suite.info.skill_name,
        scenario=pair.name,
        model=suite.info.model,
        surface=suite.info.surface,
        verdict=verdict,  # type: ignore[arg-type]
        before=before.score if before else None,
        after=pair.scores[1] if pair.scores else score,
        new_errors=tuple(sorted(now - then)),
        fixed_errors=tuple(sorted(then - now)) if pair.scores else (),
    )


def _exact_change(suite: SuitePair, pair: ScenarioPair) -> Change:
    # Reports of the first scoring version hold only the first place that breaks each rule.
    counted = suite.earlier is not None and suite.earlier.scoring_version > 1
    before, after = _errors(pair.before, counted), _errors(pair.after, counted)
    rise = round(pair.scores[1] - pair.scores[0], 6) if pair.scores else 0
    direction = -1 if after - before else (rise > 0) - (rise < 0) or int(after < before)
    return _change(suite, pair, direction, counted)


def _fails_with_no_excuse(suite: SuitePair, pair: ScenarioPair) -> bool:
    """A scenario that the baseline did not score has nothing to be compared with. It fails if every answer does."""
    if pair.scores or not pair.after or suite.info.status != "failed":
        return False
    return pair.after.score is not None and not any(run.passed for run in pair.after.runs)


def _errors(result: Result | None, counted: bool = False) -> Counter[str]:
    """The rules that are broken. With `counted`, each as often as in the answer that breaks it most."""
    errors: Counter[str] = Counter()
    for run in result.runs if result else ():
        errors |= Counter(f.rule for f in run.findings if f.severity == "error" for _ in (f.line, *f.also_on))
    return errors if counted else Counter(errors.keys())


def _is_a_change(change: Change) -> bool:
    same_score = round((change.after or 0) - (change.before or 0), 6) == 0
    return change.verdict != "noise" or not same_score or bool(change.new_errors or change.fixed_errors)


def _models(earlier: SkillReport, later: SkillReport) -> tuple[str | None, str | None]:
    """Those that answered, where both runs recorded them; else those that were asked."""
    then, now = (", ".join(sorted({origin.model for origin in suite.answered_by})) for suite in (earlier, later))
    return (then, now) if then and now else (earlier.model or then, later.model or now)


def _caveats(suites: Sequence[SuitePair], earlier: Report) -> Iterator[str]:
    versions = {(suite.earlier.scoring_version, suite.info.scoring_version) for suite in suites if suite.earlier}
    if earlier.mode != "mapbox" and any(then != now for then, now in versions):
        yield f"The runs were scored by different rules, so the same answer may differ. {_remedy(earlier, versions)}"
    evals = [(suite.earlier, suite.info) for suite in suites if suite.earlier and suite.info.format == "evals"]
    if any((then.pass_mean is None) != (now.pass_mean is None) for then, now in evals):
        yield "One run gave Mapbox's 0 to 3 points, and the other passes and fails. Run both with the same --dialect."
    for then, now in dict.fromkeys(_models(suite.earlier, suite.info) for suite in suites if suite.earlier):
        if then and now and then != now:
            yield f"The models differ: {then} then, {now} now."
    scored = ((pair.before, pair.after) for suite in suites for pair in suite.scenarios if pair.scores)
    if any(before and after and bool(before.iterations) != bool(after.iterations) for before, after in scored):
        yield "Only one of the runs had the Ralph loop's feedback."


def _remedy(earlier: Report, versions: set[tuple[int, int]]) -> str:
    if not earlier.asks_model:
        return "Write the older report again with this release; `harness grade` does that for a run on a model."
    is_older = any(then < now for then, now in versions)
    run = earlier.run_id if is_older and earlier.run_id else "RUN"
    return f"`harness grade {run}` scores the older run's answers by today's."
