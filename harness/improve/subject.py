"""The skill under improvement, and the cases that can measure it."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict, UnreadableFile
from harness.improve.goals import DESCRIPTION, Goal
from harness.io.frontmatter import read_front_matter
from harness.io.skills import skill_md
from harness.io.text import decode, read_bytes
from harness.records.cases import Case, Skill, Suite
from harness.records.plans import Plan
from harness.run.prompts import request_for
from harness.run.trials import Trial, check_runnable, variants


class Subject(Struct, frozen=True, kw_only=True):
    skill: Skill
    saved: bytes
    """SKILL.md when the search began."""
    suites: tuple[Suite, ...]
    notices: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return decode(self.saved, self.skill.file)

    @property
    def shown_as(self) -> str:
        file, root = self.skill.file, self.skill.root
        return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()

    @property
    def cases(self) -> dict[str, Case]:
        return {self.label(suite.id, case.name): case for suite in self.suites for case in suite.cases}

    def label(self, suite_id: str, case_name: str) -> str:
        return case_name if len(self.suites) == 1 else f"{suite_id}:{case_name}"

    def drafted(self, text: str, labels: Collection[str]) -> list[Suite]:
        """The suites cut down to these cases, with `text` in place of SKILL.md."""
        skill = replace(self.skill, draft=text)
        parts = ((s, tuple(case for case in s.cases if self.label(s.id, case.name) in labels)) for s in self.suites)
        return [replace(suite, skill=skill, cases=cases) for suite, cases in parts if cases]


def subject_of(suites: Sequence[Suite], goal: Goal, plan: Plan) -> Subject:
    """Leaves out the cases that cannot run, and those that repeat a prompt: a duplicate would leak into training."""
    skill = _only_skill(suites)
    saved = read_bytes(skill.file)
    skill_md(skill)  # Refuses a link to a file that must not reach a model.
    drafted = replace(skill, draft=decode(saved, skill.file))
    if goal is DESCRIPTION:
        _check_has_description(drafted)
    adapted = [replace(s, skill=drafted, cases=tuple(filter(None, map(goal.adapt, s.cases)))) for s in suites]
    grid = variants(adapted, plan.options, plan.drivers.capabilities)
    trials = [Trial(variant=variant, case=case) for variant in grid for case in variant.suite.cases]
    if not trials:
        raise HarnessError(f"`{skill.name}` has no {goal.kind}, which `{goal.command}` needs")
    by_prompt: dict[str, Trial] = {}
    left_out = []
    for trial in sorted(trials, key=lambda each: each.case.split != "test"):
        reason = _why_unusable(trial, plan)
        if not reason and (twin := by_prompt.setdefault(_essence(trial.case), trial)) is not trial:
            reason = f"it has the prompt of `{twin.case.name}`"
        left_out += [f"`{trial.case.name}` is left out: {reason}"] if reason else []
    if not by_prompt:
        raise HarnessError(f"no case of `{skill.name}` can run. {left_out[0]}")
    usable = sorted(by_prompt.values(), key=lambda trial: trial.case.position)
    kept = (replace(s, cases=tuple(t.case for t in usable if t.variant.suite.id == s.id)) for s in adapted)
    notices = (*(notice for suite in adapted if suite.cases for notice in suite.notices), *left_out)
    return Subject(skill=skill, saved=saved, suites=tuple(suite for suite in kept if suite.cases), notices=notices)


def _only_skill(suites: Sequence[Suite]) -> Skill:
    names = sorted({suite.skill_name for suite in suites})
    if len(names) > 1:
        raise HarnessError(f"name one skill; these suites belong to {', '.join(names)}")
    if not (skill := next((suite.skill for suite in suites if suite.skill), None)):
        raise HarnessError(f"no SKILL.md was found for `{names[0]}`, so there is nothing to edit")
    return skill


def _check_has_description(skill: Skill) -> None:
    description = read_front_matter(skill_md(skill), skill.file).data.get("description")
    if not isinstance(description, str) or not description.strip():
        raise UnreadableFile(skill.file, "its front matter needs a `description` to start from", 1)


def _why_unusable(trial: Trial, plan: Plan) -> str | None:
    try:
        check_runnable(trial, plan.drivers.capabilities, plan.judge is not None, plan.drivers.allow_shell)
        request_for(trial, plan.options, plan.drivers.capabilities)
    except NoVerdict as error:
        return str(error)
    return None


def _essence(case: Case) -> str:
    return " ".join(case.prompt.lower().split())
