"""One trial's answer, and the verdict on it."""

import time

from msgspec.structs import replace

from harness.drivers.guard import Wrapped
from harness.drivers.mock import MockDriver
from harness.drivers.redacted import as_given, without_secrets_of
from harness.graders.evidence import Evidence
from harness.graders.scoring import score_by_points, score_by_weight, verdict_of
from harness.records.answers import Answer, Driver, Request, Unfinished, Usage
from harness.records.attempts import Attempt, Scored
from harness.records.findings import Finding
from harness.run.api_checks import judges_code
from harness.run.context import RunContext
from harness.run.grading import grade
from harness.run.prompts import request_for, requests_for
from harness.run.totals import milliseconds_since
from harness.run.trials import Trial, check_runnable
from harness.syntax.replies.reasoning import require_an_answer


def attempt(trial: Trial, context: RunContext, round: int = 1, feedback: str = "") -> Attempt:
    started = time.perf_counter()
    suite, case, options = trial.variant.suite, trial.case, context.options
    answers: list[Answer] = []
    rulings: list[Answer] = []
    driver = _keeping(answers, MockDriver() if case.supplies_answer else context.driver)
    judge = context.judge and _keeping(rulings, _discreet(context.judge, answers))

    def ask_and_grade() -> Scored:
        check_runnable(trial, driver.capabilities, has_judge=judge is not None, allow_shell=context.allow_shell)
        api = context.api_of(suite)
        if driver.capabilities.asks_model and judges_code(case):
            api.prepare()
        request = request_for(trial, options, driver.capabilities, round, feedback)
        for each in requests_for(trial, request, driver.capabilities):
            answer = driver.ask(each)
            if not (case.trigger or case.supplies_answer or answer.tool_calls or answer.project):
                require_an_answer(answer.text)
        evidence = Evidence(
            suite=suite,
            case=case,
            request=request,
            answers=tuple(map(as_given, answers)),
            options=options,
            judge=judge,
            api=api,
        )
        grades = [grade(check, evidence) for check in case.checks]
        scored = score_by_weight(grades, case.threshold) if case.scoring == "weighted" else score_by_points(grades)
        findings = tuple(_annotated(finding, trial, request) for finding in scored.grade.findings)
        return replace(scored, grade=replace(scored.grade, findings=findings))

    verdict = without_secrets_of(answers, verdict_of(ask_and_grade))
    usage = Usage.total(Usage() if reply.prepaid else reply.usage for reply in (*answers, *rulings))
    return Attempt(verdict, tuple(answers), usage, milliseconds_since(started))


def _keeping(replies: list[Answer], driver: Driver) -> Driver:
    def ask(request: Request) -> Answer:
        try:
            replies.append(driver.ask(request))
        except Unfinished as error:
            replies.append(error.answer)
            raise
        return replies[-1]

    return Wrapped(driver, ask)


def _discreet(judge: Driver, answers: list[Answer]) -> Driver:
    """A judge is another service, so it sees an answer only as it is stored."""
    return Wrapped(judge, lambda asked: judge.ask(replace(asked, prompt=without_secrets_of(answers, asked.prompt))))


def _annotated(finding: Finding, trial: Trial, request: Request) -> Finding:
    """Adds where a mock's mistake stands in its suite, or whether the skill mentions what a model got wrong."""
    mock, skill_text = trial.case.mock_for(request.slot.round), trial.variant.skill_text
    if mock and request.mock is not None and not finding.file:
        return replace(finding, source=mock.location_of(finding.line))
    if skill_text is not None and finding.right_names and finding.taught is None:
        return replace(finding, taught=all(name in skill_text for name in finding.right_names))
    return finding
