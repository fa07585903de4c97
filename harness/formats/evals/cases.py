"""From an entry of evals.json to a case: a question about triggering, or a task with its checks and files."""

import json
import posixpath
import re
from typing import Any

from msgspec.structs import replace

from harness.errors import HarnessError, nearest
from harness.formats.common.input_files import InputFile, InputFiles
from harness.formats.evals.assertions import read_assertions
from harness.formats.evals.entries import Eval
from harness.formats.evals.files import EvalsFile
from harness.formats.repository import Repository
from harness.io.data import listed
from harness.io.skills import declared, only_users_invoke
from harness.records.cases import Case, SuiteFile, Toolset
from harness.records.checks import (
    Check,
    ExpectationsCheck,
    RoutingCheck,
    TextAssertion,
    TextCheck,
    ToolCallsCheck,
    ToolMatch,
    TriggerReasonsCheck,
)

# ai-skill-eval has none of these keys. It performs no task, so its `expectations` are only about the model's reasons.
_TASK_KEYS = {"assertions", "expected_behavior", "expected_output", "ground_truth", "expected_skill", "files"}
# Where NVIDIA's runner puts the suite's files/ folder.
_STAGED = "/workspace/input/"
_UNREAD_CHECK = "is a check that harness cannot carry out; state it under `assertions`, or move it under `metadata`"


class EvalCases:
    def __init__(self, evals: EvalsFile, file: SuiteFile, repository: Repository) -> None:
        self._evals, self._skill_name, self._skills = evals, file.skill_name, repository.skills
        folder = file.path.parent
        homes = [evals.skill.folder] if evals.skill else []
        self.inputs = InputFiles(file.path, [*homes, folder, folder.parent, repository.root], repository.root)
        self._has_staged_files = (folder / "files").is_dir()
        self._has_tasks = any(each.keys & _TASK_KEYS for each in evals.evals)

    def case(self, each: Eval, pass_mark: float | None) -> Case:
        """With a `pass_mark`, by Mapbox's rule."""
        case = self._evals.case(each)
        try:
            if each.unread_checks:
                raise HarnessError(f"`{each.unread_checks[0]}` {_UNREAD_CHECK}")
            return self._checked(case, each, pass_mark)
        except HarnessError as error:
            return replace(case, unsupported=case.unsupported or f"{self._evals.id}:{each.line}: {error}")

    def _checked(self, case: Case, each: Eval, pass_mark: float | None) -> Case:
        entry, routing = each.entry, self._routing(each)
        read = [assertion for item in each.statements for assertion in read_assertions(item)]
        sentences = tuple(assertion for assertion in read if isinstance(assertion, str))
        exact = tuple(assertion for assertion in read if isinstance(assertion, TextAssertion))
        if routing and sentences and not exact and not self._has_tasks and "expectations" in each.keys:
            case = self._evals.trigger_case(each, routing.should_trigger)
            return replace(case, checks=(*case.checks, TriggerReasonsCheck(expectations=sentences)))
        if not read and (entry.should_trigger is None or "expected_skill" in each.keys):
            sentences = tuple(filter(None, [_as_text(entry.expected_output or entry.ground_truth)]))
        checks = self._task_checks(each, sentences, exact, partial_credit=pass_mark is not None)
        if not checks and routing:
            return self._evals.trigger_case(each, routing.should_trigger)
        if not checks:
            raise HarnessError("this eval has nothing to check; add `expectations`")
        if pass_mark is not None:
            name = case.name if entry.id is None else str(entry.id)
            return replace(case, name=name, checks=checks, threshold=pass_mark)
        case = self._with_files(replace(case, checks=checks), each, any(assertion.path for assertion in exact))
        skill = self._evals.skill
        if not routing or (routing.implied and skill and only_users_invoke(skill)):
            return case
        return replace(case, checks=(routing, *checks), skill_use="installed")

    def _routing(self, each: Eval) -> RoutingCheck | None:
        entry, skill = each.entry, self._evals.skill
        if entry.should_trigger is not None:
            return RoutingCheck(should_trigger=entry.should_trigger)
        if "expected_skill" not in each.keys:
            return None
        own = {self._skill_name.lower(), declared(skill.file, "name").lower() if skill else ""} - {""}
        expected = set(map(_plain_name, listed(entry.expected_skill)))
        # A skill that is republished under a vendor's prefix keeps its old name in its evals.
        if own & expected or any(self._skill_name.endswith(f"-{n}") and n not in self._skills for n in expected):
            return RoutingCheck(should_trigger=True, implied=True)
        # Any other name turns the case into a negative one, so a slip of the pen must not pass for one.
        if slip := next((n for n in expected if n not in self._skills and nearest(n, own, 0.85)), None):
            raise HarnessError(f"`expected_skill` is `{slip}`, which is no skill; did you mean `{self._skill_name}`?")
        is_acceptable = own.intersection(map(_plain_name, entry.acceptable_skills or ()))
        return None if is_acceptable else RoutingCheck(should_trigger=False)

    def _task_checks(
        self, each: Eval, sentences: tuple[str, ...], exact: tuple[TextAssertion, ...], partial_credit: bool
    ) -> tuple[Check, ...]:
        checks: list[Check] = [TextCheck(assertions=exact, with_written_files=True)] if exact else []
        if script := _script_of(each):
            run = ToolMatch(name="^bash$", arguments={"command": re.escape(posixpath.basename(script))})
            checks.append(ToolCallsCheck(label=f"the agent runs {script}", required=(run,), about_the_shell=True))
        if sentences:
            reference = _as_text(each.entry.ground_truth) if each.statements else ""
            checks.append(ExpectationsCheck(expectations=sentences, partial_credit=partial_credit, reference=reference))
        return tuple(checks)

    def _with_files(self, case: Case, each: Eval, checks_files: bool) -> Case:
        named = each.entry.files
        if _STAGED in case.prompt and self._has_staged_files:
            named = named or "evals/files"
            case = replace(case, prompt=case.prompt.replace(_STAGED, "evals/files/"))
        tools = Toolset(file_tools="plain", shell=bool(_script_of(each)))
        tools = self.inputs.added_to(tools, [file for item in listed(named) for file in _input_files(item)])
        if checks_files or tools.shell:
            return replace(case, tools=tools)
        return replace(case, tools=replace(tools, optional=True)) if tools.files or tools.binary_files else case


def _input_files(item: Any) -> list[InputFile]:
    """A path; `{path, content}`; or a mapping from paths to their content."""
    match item:
        case {"path": path, "content": str(content)} | {"name": path, "content": str(content)}:
            return [InputFile(path, content=content)]
        case {"path": path}:
            return [InputFile(path)]
        case dict() if all(isinstance(content, str) for content in item.values()):
            return [InputFile(path, content=content) for path, content in item.items()]
    return [InputFile(item)]


def _plain_name(name: str) -> str:
    """Without a plugin's prefix or a command's slash."""
    return re.split("[:/]", name.strip().lower())[-1]


def _script_of(each: Eval) -> str | None:
    script = (each.entry.expected_script or "").strip()
    return None if script.lower() in ("", "none", "null") else script


def _as_text(described: Any) -> str:
    if not described:
        return ""
    return described.strip() if isinstance(described, str) else json.dumps(described, ensure_ascii=False)
