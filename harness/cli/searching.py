"""What the commands `improve` and `optimize` share."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from msgspec.structs import replace

from harness import limits
from harness.cli import options
from harness.cli.output import add_output, emit_data, say
from harness.cli.progress import listening
from harness.errors import HarnessError
from harness.improve.editing import revised_bytes
from harness.improve.goals import Goal
from harness.improve.history import History
from harness.improve.job import Job, prepare, search
from harness.records.improvements import Improvement, SearchOptions
from harness.reporters.improvement import render


def add_search(parser: ArgumentParser, holdout: float, check_repeats: int) -> None:
    parser.add_argument("skills", nargs=1, metavar="SKILL", help="a skill's name, or the path of one of its suites")
    parser.add_argument("--mock", action="store_true", help=SUPPRESS)
    options.add_root(parser)
    add, bounded = parser.add_argument_group("search").add_argument, options.bounded
    add("--write", action="store_true", help="save the new text, if the held-out check finds a gain")
    add("--force", action="store_true", help="with --write, save it even without a reliable gain")
    about = f"the share kept from the proposer (default: {holdout}; 0 disables the check)"
    add("--holdout", type=bounded(limits.Share), default=holdout, metavar="SHARE", help=about)
    about = f"repeats for each text and held-out scenario (default: {check_repeats})"
    add("--check-repeats", type=bounded(limits.CheckRepeats), default=check_repeats, metavar="N", help=about)
    add("--max-iterations", type=bounded(limits.Iterations), metavar="N", help="proposals at most (default: 5)")
    add("--seed", type=int, metavar="N", help="for the split (default: 0)")
    add("--token-budget", type=bounded(limits.Positive), metavar="N", help="the most tokens that SKILL.md may grow to")
    add("--proposer-model", metavar="NAME", help="the model that proposes edits (default: the run's)")
    add("--proposer-cmd", dest="proposer_command", metavar="CMD", help="a command as the proposer")
    add("--dry-run", action="store_true", help="count the requests, and make none")
    options.add_models(parser)
    add_output(parser, formats=("text", "json"))


def run_search(arguments: Namespace, goal: Goal, eval_set: Path | None = None) -> int:
    if arguments.force and not arguments.write:
        raise HarnessError("--force only works with --write")
    job = prepare(options.plan_from(arguments), goal, options.filled(SearchOptions, arguments), eval_set)
    for notice in job.subject.notices:
        say(notice)
    found = None if job.stale_blocks else job.refusal
    if found is None and arguments.dry_run:
        _show_cost(job, arguments)
        return 0
    if found is None:
        with listening(asks_a_model=True) as listener:
            found = search(job, listener)
    try:
        found = _written(found, job, arguments)
    finally:
        # What was paid for is shown even where it cannot be written.
        emit_data(arguments, found, render(found, arguments.verbose))
    return found.exit_status


def _show_cost(job: Job, arguments: Namespace) -> None:
    train, held_out, requests = len(job.parts.train), len(job.parts.held_out), job.most_requests
    text = f"{train} to train on, {held_out} held out: at most {requests:,} requests, and a judge's on top."
    emit_data(arguments, {"train_scenarios": train, "held_out_scenarios": held_out, "requests": requests}, text)


def _written(found: Improvement, job: Job, arguments: Namespace) -> Improvement:
    if (found.text is None and not found.references) or found.verdict == "incomplete":
        return found
    is_trusted = found.verdict in ("gain", "mended", "unchecked")
    if not (arguments.write and (is_trusted or arguments.force)):
        flags = "--write" if is_trusted else "--write --force"
        say(f"nothing was written; to save this text from the stored answers, add --resume {flags}")
        return found
    skill = job.subject.skill
    history = History(Path(job.plan.workspace), skill)
    texts = {None: found.text} | found.references
    for reference, text in texts.items():
        if text is not None:
            saved = job.references[reference] if reference else job.subject.saved
            version = history.write(saved, revised_bytes(saved, text), job.goal.command, reference)
            say(f"wrote {reference or found.file}; `harness history {skill.name} --restore {version}` undoes that")
    return replace(found, written=True)
