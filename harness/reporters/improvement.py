"""What a search for a better skill found, as text."""

from harness.records.improvements import HeldOutCheck, Improvement, Iteration
from harness.reporters import wording

_VERDICTS = {
    "gain": "Real gain",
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
        [line for iteration in found.iterations for line in _iteration(iteration, verbose)],
        [found.diff.removesuffix("\n")] if found.diff else [],
        _check(found.check) if found.check else [],
        [f"ERRORS ({found.errored}, left out of every score)", *errors] if found.errored else [],
        [f"{_VERDICTS[found.verdict]}: {found.reason}."],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _iteration(iteration: Iteration, verbose: bool) -> list[str]:
    parts = (
        "" if iteration.score is None else f"training score {wording.score(iteration.score)}",
        "" if iteration.change is None else f"({wording.signed(iteration.change)})",
        iteration.reason,
        iteration.run_id and f"[run {iteration.run_id}]",
    )
    line = f"{iteration.iteration:3}  {iteration.status:10} {' '.join(filter(None, parts))}".rstrip()
    return [line, *(f"       {each}" for each in iteration.diff.split("\n")[2:-1] if verbose)]


def _check(check: HeldOutCheck) -> list[str]:
    runs = f" [runs {check.before_run_id} and {check.after_run_id}]" if check.before_run_id else ""
    return [
        f"Held-out score, on fresh answers: {wording.score(check.before)} → {wording.score(check.after)}{runs}",
        f"  Gain on these scenarios: {wording.difference(check.gain)}",
        f"  Of {wording.count(check.scenarios, 'scenario')}, {check.better} did better and {check.worse} worse",
        f"  To expect on new scenarios: {wording.difference(check.gain_on_new_scenarios)}",
    ]
