"""What `init` says: what it drafted, what to read first, and what to run next."""

from collections.abc import Iterator, Sequence

from harness.authoring.init.drafter import Drafted
from harness.reporters.wording import count, some

_FLATTERS = "Scenarios taken from the skill's own examples flatter its lift; `--draft` or your own tasks do not."
_MOST_LISTED = 20


def summary(drafts: Sequence[Drafted], workflow: str | None, notes: Sequence[str], many: bool, verbose: bool) -> str:
    lines = list(_of_many(drafts, verbose) if many else (line for each in drafts for line in _files(each)))
    lines += [f"created {workflow}"] if workflow else []
    if not many:
        lines += (line for each in drafts for line in _advice(each, verbose))
    lines += [_FLATTERS] if any(each.scenarios for each in drafts) else []
    lines += notes
    if any(each.created or each.extended for each in drafts):
        target = "--all" if many else drafts[0].skill_name
        lines.append(f"Next: harness {target} --mock, then harness lint {target}")
    return "\n".join(lines)


def _files(drafted: Drafted) -> Iterator[str]:
    for verb, paths in (("created", drafted.created), ("added to", drafted.extended)):
        for path in paths:
            held = "a placeholder" if path in drafted.placeholders else _held_by(path, drafted)
            yield f"{verb} {path}" + (f": {held}" if held else "")


def _held_by(path: str, drafted: Drafted) -> str:
    if path.endswith(".lock"):
        return some(drafted.packages, 4) or "the base library"
    return _examples(drafted) if path.lower().endswith(".md") else _scenarios(drafted)


def _examples(drafted: Drafted) -> str:
    parts = (
        drafted.right_examples and count(drafted.right_examples, "✅ example"),
        drafted.wrong_examples and f"{count(drafted.wrong_examples, '❌ example')} ({drafted.enforced} enforced)",
        drafted.model_examples and f"{count(drafted.model_examples, '❌ example')} from the model's own mistakes",
    )
    return ", ".join(part for part in parts if part)


def _scenarios(drafted: Drafted) -> str:
    triggers = drafted.triggers + drafted.model_triggers
    parts = (
        drafted.scenarios and f"{count(drafted.scenarios, 'scenario')} from the skill's examples",
        drafted.model_scenarios and f"{count(drafted.model_scenarios, 'scenario')} by the model",
        triggers and count(triggers, "trigger case"),
    )
    return ", ".join(part for part in parts if part)


def _advice(drafted: Drafted, verbose: bool) -> Iterator[str]:
    if drafted.dropped:
        yield f"Dropped {count(len(drafted.dropped), 'draft')} of the model's" + (":" if verbose else "; -v says why.")
        yield from (f"  {reason}" for reason in drafted.dropped if verbose)
    if drafted.placeholders:
        yield "There was no worked example to draft from. Edit the placeholders first: lint fails until you do."
    elif drafted.scenarios or drafted.model_scenarios:
        yield "Read first: the prompts in scenarios.yaml. Each must be a task that its words alone explain."
    elif drafted.created:
        yield "Read first: the files above."
    elif not drafted.extended:
        yield "Nothing was added."
    if unenforced := drafted.wrong_examples - drafted.enforced:
        yield f"Then `harness rules {drafted.skill_name}`: it gives no rule for {count(unenforced, '❌ example')}."
    elif drafted.right_examples and not (drafted.wrong_examples or drafted.model_examples):
        yield "The skill has no ❌ example, so the criteria forbid nothing yet. Add the mistakes that you have seen."
    yield from drafted.notes


def _of_many(drafts: Sequence[Drafted], verbose: bool) -> Iterator[str]:
    done = [each for each in drafts if each.created]
    for each in done[: None if verbose else _MOST_LISTED]:
        parts = (_scenarios(each), _examples(each), some(each.packages, 2))
        yield f"{each.skill_name}: {'; '.join(filter(None, parts))}"
        yield from (f"  {note}" for note in each.notes)
    if not verbose and done[_MOST_LISTED:]:
        yield f"… and {len(done) - _MOST_LISTED:,} more; -v lists them."
    yield f"Drafted tests for {len(done):,} of {count(len(drafts), 'skill')} with no suite."
    if bare := [each.skill_name for each in drafts if not (each.scenarios or each.model_scenarios or each.error)]:
        yield f"No worked example gave a task for: {some(bare, None if verbose else 5)}."
    if done:
        yield "Read first: the prompts in each scenarios.yaml. Each must be a task that its words alone explain."
