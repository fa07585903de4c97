"""Draft acceptance criteria and scenarios from a skill's own examples. They run at once with --mock."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import ExitStack

from msgspec import to_builtins
from msgspec.structs import replace

from harness.authoring.init.drafter import Drafted, draft_skill, draft_skills, skills_without_a_suite
from harness.authoring.init.pins import pin
from harness.authoring.init.workflow import workflow_file, write_workflow
from harness.authoring.samples import SAMPLES
from harness.cli import options
from harness.cli.init_summary import summary
from harness.cli.output import add_output, emit_data, say
from harness.errors import HarnessError
from harness.formats.repository import Repository
from harness.formats.selection import open_repository
from harness.records.plans import Plan
from harness.run.context import Listener
from harness.run.session import Drivers, Session

_FOR_RUNS_ONLY = (
    "--judge-model", "--critic-cmd", "--judge-unenforced", "--allow-shell", "--repeats", "--min-pass-rate",
    "--runs-per-query", "--trigger-threshold",
)  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("skill", nargs="?", metavar="SKILL", help="an existing skill, or the name of a new one")
    add("--all", action="store_true", help="every skill that has no suite")
    add("--workflow", action="store_true", help="add a GitHub workflow that checks pull requests")
    add("--draft", action="store_true", help="a model adds tasks, near-miss triggers and ❌ examples")
    add("--language", choices=list(SAMPLES), help="of a placeholder (default: that of the skill's code, else python)")
    options.add_root(parser)
    options.add_models(parser, without=_FOR_RUNS_ONLY)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    if bool(arguments.skill) == arguments.all and (arguments.all or not arguments.workflow or arguments.draft):
        raise HarnessError("name one skill, or pass --all")
    if not arguments.draft and any((arguments.models, arguments.command, arguments.driver, arguments.base_url)):
        raise HarnessError("a model is asked only with --draft")
    repository = open_repository(options.selection_from(arguments))
    with ExitStack() as stack:
        plan = _plan(arguments, repository) if arguments.draft else None
        # A model that cannot be reached is told before any file is written.
        session = plan and Session(plan, stack.enter_context(Drivers(plan)), Listener(notice=say), "init")
        drafts = _drafts(arguments, repository)
        fresh = [each for each in drafts if each.created and each.skill_name in repository.skills]
        notes = [] if arguments.no_api else pin(repository, fresh, say)
        if plan and session:
            _ask_a_model(drafts, session, plan)
    workflow = repository.relative(workflow_file(repository.root)) if arguments.workflow else None
    if workflow and not write_workflow(repository.root):
        notes.append(f"{workflow} exists, and was left as it is.")
        workflow = None
    if arguments.skill and not (drafts[0].created or workflow or arguments.draft):
        raise HarnessError(f"`{arguments.skill}` already has criteria and scenarios; nothing was changed")
    return _report(arguments, drafts, workflow, notes)


def _plan(arguments: Namespace, repository: Repository) -> Plan:
    if arguments.skill:
        repository.skill(arguments.skill)
    plan = options.plan_from(Namespace(**vars(arguments), skills=[arguments.skill] if arguments.skill else []))
    if len(arguments.models or ()) > 1:
        raise HarnessError("--draft takes one --model")
    return replace(plan, critic_command=None, options=replace(plan.options, judge_model=None))


def _drafts(arguments: Namespace, repository: Repository) -> list[Drafted]:
    if arguments.skill:
        return [draft_skill(repository, arguments.skill, arguments.language, with_placeholders=not arguments.draft)]
    if arguments.all and not repository.skills:
        raise HarnessError(f"no skills were found under {repository.root}; pass --root")
    return draft_skills(repository, skills_without_a_suite(repository)) if arguments.all else []


def _ask_a_model(drafts: Sequence[Drafted], session: Session, plan: Plan) -> None:
    from harness.authoring.init.asking import ModelDrafter

    repository = open_repository(plan.selection)  # It now holds the drafted files.
    for drafted in (each for each in drafts if not each.error):
        if not session.stopped:
            say(f"asking the model about {drafted.skill_name}")
            try:
                ModelDrafter(repository, drafted, session.driver(), plan).draft()
            except HarnessError as error:
                drafted.error = str(error)
        drafted.incomplete = session.stopped or drafted.incomplete


def _report(arguments: Namespace, drafts: Sequence[Drafted], workflow: str | None, notes: Sequence[str]) -> int:
    created = [*dict.fromkeys(path for each in drafts for path in each.created), *filter(None, [workflow])]
    document = to_builtins(drafts[0]) if arguments.skill else {"skills": drafts}
    document |= {"created": created, "notes": [*document.get("notes", ()), *notes]}
    emit_data(arguments, document, summary(drafts, workflow, notes, arguments.all, arguments.verbose))
    for each in drafts:
        if problem := each.error or each.incomplete:
            say(f"error: {each.skill_name}: {problem}")
    return 2 if any(each.error for each in drafts) else 3 if any(each.incomplete for each in drafts) else 0
