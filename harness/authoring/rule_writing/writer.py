"""Asks for each missing rule, has it repaired from its failures, and saves it as soon as it holds."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.authoring.check import skill_criteria
from harness.authoring.rule_writing.prompts import CriteriaText, first_prompt, instructions, repair_prompt
from harness.authoring.rule_writing.replies import Declined, UnusableReply, read_reply
from harness.authoring.rule_writing.right_code import RightProgram, right_code_of_project, right_code_of_skill
from harness.authoring.rule_writing.rules_file import RulesFile
from harness.authoring.rule_writing.vetting import Vetter, own_right_programs
from harness.authoring.rule_writing.wanted import examples_without_a_rule
from harness.errors import NoVerdict
from harness.formats.repository import Repository
from harness.io.secrets import redact
from harness.io.text import read_text
from harness.io.workers import in_threads
from harness.records.answers import Driver, Request, Slot
from harness.records.findings import Severity
from harness.records.plans import Plan
from harness.rules.criteria import Rule
from harness.rules.examples import Example
from harness.rules.written import RULES_NAME
from harness.run.session import Drivers

MOST_REQUESTS_PER_EXAMPLE = 4
Status = Literal["written", "declined", "rejected", "errored"]


class ExampleOutcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    line: int
    section: str
    status: Status
    detail: str
    """The rule's message, or why there is no rule."""
    id: str | None = None
    severity: Severity | None = None


class RuleWriting(Struct, frozen=True, kw_only=True):
    skill_name: str
    criteria_file: str
    file: str
    examples: list[ExampleOutcome] = []
    requests: int = 0
    stopped: str | None = None


def write_rules(
    repository: Repository, skill_name: str, plan: Plan, against: Sequence[str], notice: Callable[[str], None]
) -> RuleWriting:
    criteria = skill_criteria(repository, skill_name)
    shown_as = str(PurePosixPath(criteria.file).with_name(RULES_NAME))
    file = RulesFile(repository.root / shown_as, shown_as)
    report = RuleWriting(skill_name=skill_name, criteria_file=criteria.file, file=shown_as)
    if not (examples := examples_without_a_rule(criteria, file)):
        return report
    file.check_extensible()
    text = CriteriaText(read_text(repository.root / criteria.file), criteria)
    right = right_code_of_skill(repository, skill_name, criteria)
    right += right_code_of_project(against, {each.family for each in examples}, notice)

    def progress(done: int, total: int, outcome: ExampleOutcome) -> None:
        notice(f"{done} of {total}: line {outcome.line} {outcome.status}")

    with Drivers(plan) as drivers:
        driver = drivers.open(plan.drivers)
        writer = _Writer(driver, _request(skill_name, plan), text, Vetter(criteria, right), file)
        try:
            outcomes = in_threads(
                writer.write, examples, plan.options.jobs or driver.capabilities.default_jobs, progress
            )
        except KeyboardInterrupt:
            drivers.guard.stop("interrupted")
            notice(f"the rules accepted so far are in {shown_as}; the same command asks for the rest")
            raise
    stopped = drivers.guard.stopped and drivers.guard.stopped.partition("; continue with")[0]
    return replace(report, examples=outcomes, requests=drivers.guard.asked, stopped=stopped)


def _request(skill_name: str, plan: Plan) -> Request:
    options = plan.options
    request = Request(
        slot=Slot(suite=skill_name, case="", purpose="rule"),
        system=instructions(),
        prompt="",
        model=next(iter(options.models), None),
        temperature=options.temperature,
    )
    return replace(
        request, max_tokens=options.max_tokens or request.max_tokens, timeout=options.timeout or request.timeout
    )


class _Writer:
    def __init__(self, driver: Driver, request: Request, text: CriteriaText, vetter: Vetter, file: RulesFile) -> None:
        self._driver, self._request, self._text, self._vetter, self._file = driver, request, text, vetter, file

    def write(self, example: Example) -> ExampleOutcome:
        section = self._text.section_of(example)
        prompt = first = first_prompt(self._request.slot.suite, example, section)
        earlier: list[RightProgram] = []
        as_warning: Rule | None = None
        for number in range(1, MOST_REQUESTS_PER_EXAMPLE + 1):
            try:
                reply = self._ask(example, prompt, number)
                proposed = read_reply(reply, example)
            except NoVerdict as error:
                return self._saved(as_warning) if as_warning else _outcome(example, "errored", str(error))
            except UnusableReply as error:
                failures = [str(error)]
            else:
                if isinstance(proposed, Declined):
                    self._file.add_refusal(example, proposed.reason)
                    return _outcome(example, "declined", proposed.reason)
                vetted = self._vetter.vet(proposed, section, earlier)
                # A rule that only lacks a near miss gets one more chance to earn its error.
                if vetted.rule and (as_warning or not vetted.failures):
                    return self._saved(vetted.rule)
                earlier += own_right_programs(proposed.rule)
                # A new right program may have refuted the earlier rule, so that is not kept.
                as_warning, failures = vetted.rule, vetted.failures
            prompt = repair_prompt(first, reply, failures)
        return self._saved(as_warning) if as_warning else _outcome(example, "rejected", failures[0].partition("\n")[0])

    def _ask(self, example: Example, prompt: str, number: int) -> str:
        slot = replace(self._request.slot, case=str(example.line), round=number)
        return self._driver.ask(replace(self._request, slot=slot, prompt=redact(prompt))).text

    def _saved(self, rule: Rule) -> ExampleOutcome:
        self._file.add_rule(rule)
        detail = rule.sentence + (f" (a warning: {rule.why_warning})" if rule.why_warning else "")
        return replace(_outcome(rule.example, "written", detail), id=rule.id, severity=rule.severity)


def _outcome(example: Example, status: Status, detail: str) -> ExampleOutcome:
    return ExampleOutcome(line=example.line, section=example.section, status=status, detail=redact(detail))
