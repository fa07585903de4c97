"""Carries out `improve` and `optimize`: finds the cases, opens the drivers, and searches."""

from itertools import count
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.discovery import find_suites, read_suite
from harness.formats.selection import choose_files, open_repository
from harness.improve import mending
from harness.improve.editing import diff_of, revised_bytes
from harness.improve.evaluator import CandidateEvaluator
from harness.improve.gain import FEWEST_HELD_OUT
from harness.improve.goals import DESCRIPTION, Goal
from harness.improve.mending import BlockChecker
from harness.improve.proposer import request_for_proposal
from harness.improve.search import Search, to_survey
from harness.improve.splitting import Split, split, why_too_small
from harness.improve.subject import Subject, subject_of
from harness.io.skills import reference_files, skill_md
from harness.io.text import decode, normalise, read_bytes
from harness.records.cases import Suite, SuiteFile
from harness.records.improvements import Improvement, SearchOptions
from harness.records.plans import Plan
from harness.run.context import Listener
from harness.run.execution import check_plan
from harness.run.session import Drivers, Session
from harness.sdk.service import SkillApi


class Job(Struct, frozen=True, kw_only=True):
    """All that is known before any request."""

    plan: Plan
    goal: Goal
    options: SearchOptions
    subject: Subject
    api: SkillApi
    references: dict[str, bytes]
    """As saved, by their paths in the skill's folder."""

    @property
    def stale_blocks(self) -> int:
        text, references = self.subject.text, (decode(saved, name) for name, saved in self.references.items())
        own = len(mending.stale_blocks(text, BlockChecker(self.api)))
        return own + sum(len(mending.stale_blocks(each, BlockChecker(self.api, text))) for each in references)

    @property
    def parts(self) -> Split:
        """Of the right sizes; the survey may still move scenarios from side to side."""
        return split(self.subject.cases, self.options.holdout, self.options.seed)

    @property
    def refusal(self) -> Improvement | None:
        if reason := why_too_small(self.parts, self.options.holdout):
            mode, name, file = self.plan.drivers.capabilities.mode, self.subject.skill.name, self.subject.shown_as
            return Improvement(mode=mode, skill_name=name, file=file, verdict="too_few_scenarios", reason=reason)
        return None

    @property
    def most_requests(self) -> int:
        """Answers and proposals. A judge's requests come on top."""
        return mending.ATTEMPTS_PER_BLOCK * self.stale_blocks + (0 if self.refusal else self._requests_of_search)

    @property
    def _requests_of_search(self) -> int:
        cases, parts, options = self.subject.cases, self.parts, self.options
        surveyed, train, held_out = (
            sum(cases[label].samples for label in labels)
            for labels in (to_survey(self.goal, cases, parts), parts.train, parts.held_out)
        )
        climb = (1 + options.max_iterations) * train * (self.plan.options.repeats or 1) + options.max_iterations
        return surveyed + climb + 2 * held_out * options.check_repeats * (len(parts.held_out) >= FEWEST_HELD_OUT)


def prepare(plan: Plan, goal: Goal, options: SearchOptions, eval_set: Path | None = None) -> Job:
    check_plan(plan)
    if not plan.drivers.capabilities.asks_model:
        raise HarnessError(f"`{goal.command}` needs a model: a mock answer is the same whatever the skill says")
    if len(plan.options.models) > 1:
        raise HarnessError(f"`{goal.command}` works on one model at a time; pass --model once")
    plan = replace(plan, options=replace(plan.options, surfaces=("skill",)))
    if goal is not DESCRIPTION and (job := _without_a_suite(plan, goal, options)) and job.stale_blocks:
        return job
    return _job(plan, goal, options, subject_of(_suites(plan, goal, eval_set), goal, plan))


def _job(plan: Plan, goal: Goal, options: SearchOptions, subject: Subject) -> Job:
    skill, is_off = subject.skill, plan.options.no_api or goal is DESCRIPTION
    api = SkillApi(skill.root, skill.name, skill, "off" if is_off else "current")
    # A reference outside the skill's folder may be another skill's too.
    paths = {file.as_posix(): (skill.folder / file).resolve() for file in (reference_files(skill) if api.is_on else ())}
    references = {name: read_bytes(path) for name, path in paths.items() if path.is_relative_to(skill.folder)}
    return Job(plan=plan, goal=goal, options=options, subject=subject, api=api, references=references)


def _without_a_suite(plan: Plan, goal: Goal, options: SearchOptions) -> Job | None:
    """Stale blocks can be mended in a skill that has no tests."""
    repository = open_repository(plan.selection)
    skill = repository.skills.get(plan.selection.skills[0])
    if skill is None or any(file.skill_name == skill.name for file in find_suites(repository)):
        return None
    skill_md(skill)  # Refuses a link to a file that must not reach a model.
    return _job(plan, goal, options, Subject(skill=skill, saved=read_bytes(skill.file), suites=()))


def search(job: Job, listener: Listener) -> Improvement:
    plan, options = job.plan, job.options
    with Drivers(plan) as drivers:
        session = Session(plan, drivers, listener, job.goal.command)
        proposer = session.driver(plan.drivers.for_role(options.proposer_command, options.proposer_model))
        evaluator = CandidateEvaluator(
            subject=job.subject, options=plan.options, session=session, proposer=proposer, notice=listener.notice
        )
        mended = _mend(job, evaluator)
        base = replace(job.subject, saved=revised_bytes(job.subject.saved, mended[job.subject.skill.file.name].text))
        found = job.refusal or Search(replace(evaluator, subject=base), job.goal, options, job.api).run()
        return _with_mended(found, mended, job)


def _mend(job: Job, evaluator: CandidateEvaluator) -> dict[str, mending.Mended]:
    """By file: SKILL.md, then its references."""
    numbers = count(1)

    def ask(prompt: str) -> str:
        evaluator.notice("asking to mend a stale block")
        request = request_for_proposal(evaluator, job.goal, job.options, next(numbers), prompt)
        request = replace(request, slot=replace(request.slot, case="mend"), system=mending.INSTRUCTIONS)
        return normalise(evaluator.proposer.ask(request).text)

    main = mending.mend(job.subject.text, BlockChecker(job.api), ask)
    checker = BlockChecker(job.api, main.text)
    others = {name: mending.mend(decode(saved, name), checker, ask) for name, saved in job.references.items()}
    return {job.subject.skill.file.name: main} | others


def _with_mended(found: Improvement, mended: dict[str, mending.Mended], job: Job) -> Improvement:
    """Mended blocks need no gain in score, so they are kept where the search's own edit is not."""
    subject, errors = job.subject, [error for each in mended.values() for error in each.errors]
    before = {name: decode(saved, name) for name, saved in job.references.items()}
    found = replace(
        found,
        mended_blocks=sum(each.blocks for each in mended.values()),
        stale_blocks=tuple(f"{name}, {left}" for name, each in mended.items() for left in each.left),
        references={name: mended[name].text for name, text in before.items() if mended[name].text != text},
        errored=found.errored + len(errors),
        errors=tuple(dict.fromkeys((*errors, *found.errors))),
    )
    main = mended[subject.skill.file.name].text
    if main == subject.text and not found.references:
        return found
    if found.verdict in ("no_reliable_gain", "too_few_scenarios"):
        reason = f"each was verified against the SDK; beyond that, {found.reason}"
        found = replace(found, verdict="mended", reason=reason, text=None, best_iteration=0)
    text, shown = found.text or main, PurePosixPath(subject.shown_as)
    diffs = (diff_of(before[name], new, str(shown.parent / name)) for name, new in found.references.items())
    diff = diff_of(subject.text, text, str(shown)) + "".join(diffs)
    return replace(found, text=None if text == subject.text else text, diff=diff)


def _suites(plan: Plan, goal: Goal, eval_set: Path | None) -> list[Suite]:
    """For the description, a trigger set if there is one, else the trigger cases of any other suite."""
    repository = open_repository(plan.selection)
    if eval_set:
        skill = repository.skill(plan.selection.skills[0])
        file = SuiteFile(format="triggers", path=eval_set.resolve(), skill_name=skill.name)
        return [replace(read_suite(file, repository), skill=skill)]
    files = choose_files(plan.selection, repository)
    fitting = [file for file in files if (file.format == "triggers") == (goal is DESCRIPTION)]
    return [read_suite(file, repository) for file in fitting or files]
