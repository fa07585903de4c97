"""What a search for a better skill found, as text."""

from collections.abc import Iterator, Sequence

from harness.records.improvements import HeldOutCheck, Improvement, Iteration
from harness.reporters import wording

_VERDICTS = {
    "gain": "Real gain",
    "mended": "Stale blocks mended",
    "no_reliable_gain": "No reliable gain",
    "too_few_scenarios": "Too few scenarios to tell",
    "unchecked": "Not checked",
    "incomplete": "Incomplete",
}
_MOST_NAMES = 12
_MOST_ERRORS = 5


def render(found: Improvement, verbose: bool) -> str:
    most = None if verbose else _MOST_NAMES
    sides = (("Training", found.train), ("Held out", found.held_out))
    errors = [f"  {error}" for error in found.errors[: None if verbose else _MOST_ERRORS]]
    sections = [
        [f"{found.skill_name} ({found.file})"]
        + [f"{side} ({len(names)}): {wording.some(names, most)}" for side, names in sides if names],
        list(_iterations(found.iterations, verbose)),
        [found.diff.removesuffix("\n")] if found.diff else [],
        [f"Mended {wording.count(found.mended_blocks, 'stale block')}."] if found.mended_blocks else [],
        ["STILL STALE", *(f"  {each}" for each in found.stale_blocks)] if found.stale_blocks else [],
        _check(found.check) if found.check else [],
        [f"ERRORS ({found.errored}, left out of every score)", *errors] if found.errored else [],
        [notice] if (notice := wording.default_model_notice(found.answered_by)) else [],
        [f"{_VERDICTS[found.verdict]}: {found.reason}."],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _iterations(iterations: Sequence[Iteration], verbose: bool) -> Iterator[str]:
    best = None
    for each in iterations:
        parts = (
            "" if each.score is None else f"training score {wording.score(each.score)}",
            _change(each, best),
            each.reason,
            each.run_id and f"[run {each.run_id}]",
        )
        yield f"{each.iteration:3}  {each.status:10} {' '.join(filter(None, parts))}".rstrip()
        if verbose:
            yield from (f"       {line}" for line in each.diff.split("\n")[2:-1])
        if each.status in ("baseline", "kept"):
            best = each.score


def _change(iteration: Iteration, best: float | None) -> str:
    """The step between the printed scores, and what decided it where that is another figure."""
    if iteration.change is None or iteration.score is None or best is None:
        return ""
    step = wording.step(best, iteration.score)
    if abs(iteration.score - best - iteration.change) < 0.05:
        return f"({wording.signed(step)})"
    reason = "did better" if iteration.change > 0 else "did no better"
    return f"({wording.signed(step)}; {reason} when points below 0 count and errored answers do not)"


def _check(check: HeldOutCheck) -> list[str]:
    runs = f" [runs {check.before_run_id} and {check.after_run_id}]" if check.before_run_id else ""
    gain, on_new = (
        wording.difference(each, check.before, check.after) for each in (check.gain, check.gain_on_new_scenarios)
    )
    lines = [
        f"Held-out score, on fresh answers: {wording.score(check.before)} → {wording.score(check.after)}{runs}",
        f"  Gain on these scenarios: {gain}",
        f"  Of {wording.count(check.scenarios, 'scenario')}, {check.better} did better and {check.worse} worse",
        f"  To expect on new scenarios: {on_new}",
    ]
    if check.untested:
        lines.append("  No held-out scenario makes these mistakes, which the edit addresses. Add one for each:")
    return lines + [f"    {mistake}" for mistake in check.untested]
