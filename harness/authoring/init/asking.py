"""`init --draft`: a model adds what the skill does not show. Files that exist are only added to."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from harness.authoring.init import requests
from harness.authoring.init.criteria import criteria_header
from harness.authoring.init.drafter import Drafted, scenarios_text, suite_files
from harness.authoring.init.drafts import DraftScenario, entries_text, trigger_case, with_distinct_names
from harness.authoring.init.proposals import Standard, add_example, task_from
from harness.authoring.init.prose import slug
from harness.authoring.init.requests import Item, LikelyMistake, ProposedExample, ProposedQuery, ProposedTask
from harness.authoring.init.snippets import Material
from harness.authoring.init.vetting import errors_in
from harness.authoring.suite_edits import EditableSuite
from harness.errors import HarnessError, NoVerdict
from harness.formats.discovery import read_suite
from harness.formats.repository import Repository
from harness.formats.scenarios.suite import INSTRUCTIONS
from harness.io.secrets import redact
from harness.io.skills import only_users_invoke, skill_md, skill_text
from harness.io.text import normalise, read_bytes, read_text, write_atomically
from harness.io.workers import in_threads
from harness.mining.cache import criteria_at
from harness.records.answers import Driver, Request, Slot
from harness.records.cases import Case, SuiteFile
from harness.records.plans import Plan
from harness.rules.written import RULES_NAME, read_rules
from harness.sdk.service import ApiMode, SkillApis
from harness.syntax.replies.reasoning import without_reasoning

_TASKS_FOR_A_MISTAKE = 2
_MOST_QUERIES = 10
_MOST_EXAMPLES_FROM_AN_ANSWER = 3
_ROOM_FOR_TASKS = 16_384
_REQUESTS_AT_ONCE = 4


class ModelDrafter:
    """For one skill. It tells `drafted` what it does. Raises HarnessError for files that cannot be read."""

    def __init__(self, repository: Repository, drafted: Drafted, driver: Driver, plan: Plan) -> None:
        self._repository, self._drafted, self._driver, self._options = repository, drafted, driver, plan.options
        self._skill = skill = repository.skill(drafted.skill_name)
        self._criteria_file, self._suite_file = suite_files(repository, skill.name)
        self._cases = self._existing_cases()
        self._prompts = {_spaced(case.prompt) for case in self._cases}
        self._text = skill_text(skill)
        location, rules = repository.criteria_of(skill.name), self._criteria_file.with_name(RULES_NAME)
        mode: ApiMode = "off" if plan.options.no_api else "current"
        self._standard = Standard(
            skill=skill,
            criteria=criteria_at(repository.root, location, skill) if location else None,
            criteria_text=read_text(self._criteria_file) if location else criteria_header(skill.name),
            written=read_rules(read_text(rules), RULES_NAME) if os.path.lexists(rules) else (),
            api=SkillApis(command=plan.check_command).of(repository.root, skill.name, skill, mode),
            language=Material(skill).family,
            mocks=[case.mock_answers[-1].text for case in self._cases if case.mock_answers and not case.trigger],
        )

    def draft(self) -> None:
        """What has been kept is written, also where the requests run out."""
        tasks, triggers = self._tasks(), self._triggers()
        new = [each for each in (*tasks, *triggers) if _spaced(each.prompt) not in self._prompts]
        self._drafted.model_triggers = sum(each.should_trigger is not None for each in new)
        self._drafted.model_scenarios = len(new) - self._drafted.model_triggers
        self._write_scenarios(new)
        self._standard.mocks += [task.mock for task in tasks]
        before = self._standard.criteria_text
        reviews = in_threads(self._review, tasks, self._options.jobs or _REQUESTS_AT_ONCE)
        for task, (answer, examples) in zip(tasks, reviews, strict=True):
            for example in examples[:_MOST_EXAMPLES_FROM_AN_ANSWER]:
                if flaw := add_example(example, task, answer, self._standard):
                    self._drafted.dropped.append(f"the ❌ example `{_spaced(example.mistake)}`: {flaw}")
                else:
                    self._drafted.model_examples += 1
        self._write_criteria(self._standard.criteria_text.removeprefix(before))

    def _tasks(self) -> list[DraftScenario]:
        """A mistake that is short of tasks gets one more try."""
        proposed = self._items("tasks", requests.for_tasks(self._text), "mistakes", LikelyMistake)
        kept: dict[str, list[DraftScenario]] = {each.mistake: [] for each in proposed[: requests.MOST_MISTAKES]}
        refusals = [line for each in proposed if each.mistake in kept for line in self._vet(each, kept)]
        if refusals:
            prompt = requests.for_replacements(self._text, refusals)
            for each in self._items("more tasks", prompt, "mistakes", LikelyMistake):
                if each.mistake in kept:
                    self._vet(each, kept)
        self._drafted.notes += [f"only one task was kept for: {_spaced(m)}" for m in kept if len(kept[m]) == 1]
        pairs = (zip(drafts, ("train", "test"), strict=False) for drafts in kept.values())
        return with_distinct_names(replace(draft, split=split) for pair in pairs for draft, split in pair)

    def _vet(self, mistake: LikelyMistake, kept: dict[str, list[DraftScenario]]) -> list[str]:
        """Adds its tasks to `kept`. Gives what to tell the model, where too few are left."""
        own, reasons = kept[mistake.mistake], []
        for task in requests.well_formed(mistake.tasks[: 2 * _TASKS_FOR_A_MISTAKE], ProposedTask):
            if len(own) == _TASKS_FOR_A_MISTAKE:
                break
            is_new = all(_spaced(task.prompt) != _spaced(each.prompt) for drafts in kept.values() for each in drafts)
            draft = task_from(task, mistake, self._standard) if is_new else "it repeats another task"
            if isinstance(draft, str):
                reasons.append(f"the task `{slug(task.name)}`: {draft}")
            else:
                own.append(draft)
        self._drafted.dropped += reasons
        return [f"mistake: {mistake.mistake}", *reasons] if len(own) < _TASKS_FOR_A_MISTAKE else []

    def _triggers(self) -> list[DraftScenario]:
        if only_users_invoke(self._skill):
            return []
        proposed = self._items("triggers", requests.for_triggers(skill_md(self._skill)), "queries", ProposedQuery)
        answers = {(_spaced(each.query), each.should_trigger) for each in proposed}
        queries = {_spaced(each.query): each.should_trigger for each in proposed[:_MOST_QUERIES]}
        return [
            trigger_case(f"{'triggers' if wanted else 'near_miss'}_{slug(query)}", query, wanted, "Model-written")
            for query, wanted in queries.items()
            if (query, not wanted) not in answers
        ]

    def _review(self, task: DraftScenario) -> tuple[str, list[ProposedExample]]:
        """The model's answer without the skill, and the mistakes that it then finds in it with the skill."""
        slot = Slot(suite=self._skill.name, case=task.name, with_skill=False)
        if not (answer := self._ask(Request(slot=slot, system=INSTRUCTIONS, prompt=task.prompt))):
            return "", []
        try:
            findings = [
                each.message for each in errors_in(answer, task, None, self._standard.api) if each.kind == "api"
            ]
        except (HarnessError, NoVerdict):
            return "", []
        prompt = requests.for_review(self._text, task.prompt, answer, findings)
        return answer, self._items(f"review of {task.name}", prompt, "examples", ProposedExample)

    def _items(self, what: str, prompt: str, key: str, kind: type[Item]) -> list[Item]:
        slot = Slot(suite=self._skill.name, case=what, purpose="proposal")
        reply = self._ask(Request(slot=slot, system=requests.SYSTEM, prompt=prompt, max_tokens=_ROOM_FOR_TASKS))
        try:
            return requests.items_in(reply, key, kind) if reply else []
        except NoVerdict as error:
            self._drafted.incomplete = self._drafted.incomplete or f"{what}: {error}"
            return []

    def _ask(self, request: Request) -> str:
        """Empty where no answer came. What is written to files holds no secret."""
        options = self._options
        request = replace(
            request,
            model=next(iter(options.models), None),
            temperature=options.temperature,
            max_tokens=options.max_tokens or request.max_tokens,
            timeout=options.timeout or request.timeout,
        )
        try:
            return redact(normalise(without_reasoning(self._driver.ask(request).text)))
        except NoVerdict as error:
            self._drafted.incomplete = self._drafted.incomplete or f"{request.slot.case}: {error}"
            return ""

    def _existing_cases(self) -> Sequence[Case]:
        if not os.path.lexists(self._suite_file):
            return ()
        file = SuiteFile(format="scenarios", path=self._suite_file, skill_name=self._skill.name)
        return read_suite(file, self._repository).cases

    def _write_scenarios(self, drafts: Sequence[DraftScenario]) -> None:
        if drafts and self._cases:
            self._note(self._suite_file)
            named = with_distinct_names(drafts, (case.name for case in self._cases))
            EditableSuite(self._suite_file).append(entries_text(named, column=0))
        elif drafts:
            self._note(self._suite_file)
            write_atomically(self._suite_file, scenarios_text(self._skill.name, drafts).encode())

    def _write_criteria(self, added: str) -> None:
        if added:
            file = self._criteria_file
            before = read_bytes(file) if file.exists() else criteria_header(self._skill.name).encode()
            self._note(file)
            write_atomically(file, before + (added.replace("\n", "\r\n") if b"\r\n" in before else added).encode())

    def _note(self, file: Path) -> None:
        if (name := self._repository.relative(file)) not in self._drafted.created:
            (self._drafted.extended if file.exists() else self._drafted.created).append(name)


def _spaced(text: str) -> str:
    return " ".join(text.split())
