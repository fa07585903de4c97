"""Carries out `improve` and `optimize`: finds the cases, opens the drivers, and searches."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.discovery import read_suite
from harness.formats.selection import choose_files, open_repository
from harness.improve.evaluator import CandidateEvaluator
from harness.improve.gain import FEWEST_HELD_OUT
from harness.improve.goals import DESCRIPTION, Goal
from harness.improve.search import Search, to_survey
from harness.improve.splitting import Split, split, why_too_small
from harness.improve.subject import Subject, subject_of
from harness.records.cases import Suite, SuiteFile
from harness.records.improvements import Improvement, SearchOptions
from harness.records.plans import Plan
from harness.run.context import Listener
from harness.run.execution import check_plan
from harness.run.session import Drivers, Session


class Job(Struct, frozen=True, kw_only=True):
    """All that is known before any request."""

    plan: Plan
    goal: Goal
    options: SearchOptions
    subject: Subject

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
        cases, parts, options = self.subject.cases, self.parts, self.options
        surveyed, train, held_out = (
            sum(cases[label].samples for label in labels)
            for labels in (to_survey(self.goal, cases, parts), parts.train, parts.held_out)
        )
        climb = (1 + options.max_iterations) * train * self.plan.options.repeats + options.max_iterations
        return surveyed + climb + 2 * held_out * options.check_repeats * (len(parts.held_out) >= FEWEST_HELD_OUT)


def prepare(plan: Plan, goal: Goal, options: SearchOptions, eval_set: Path | None = None) -> Job:
    check_plan(plan)
    if not plan.drivers.capabilities.asks_model:
        raise HarnessError(f"`{goal.command}` needs a model: a mock answer is the same whatever the skill says")
    if len(plan.options.models) > 1:
        raise HarnessError(f"`{goal.command}` works on one model at a time; pass --model once")
    plan = replace(plan, options=replace(plan.options, surfaces=("skill",)))
    subject = subject_of(_suites(plan, goal, eval_set), goal, plan)
    return Job(plan=plan, goal=goal, options=options, subject=subject)


def search(job: Job, listener: Listener) -> Improvement:
    plan, options = job.plan, job.options
    with Drivers(plan) as drivers:
        session = Session(plan, drivers, listener, job.goal.command)
        proposer = session.driver(plan.drivers.for_role(options.proposer_command, options.proposer_model))
        evaluator = CandidateEvaluator(
            subject=job.subject, options=plan.options, session=session, proposer=proposer, notice=listener.notice
        )
        return Search(evaluator, job.goal, options).run()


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
