"""The keys of scenarios.yaml that go beyond one reply of code: triggers, rubrics, fixtures, tools and trajectories."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from harness.errors import HarnessError
from harness.formats.common.agents import AGENT_INSTRUCTIONS, PROJECT_INSTRUCTIONS, as_trigger
from harness.formats.common.file_checks import FileKeys, files_checks
from harness.formats.common.paths import fixture_folder
from harness.formats.scenarios.tool_keys import ToolKeys, mock_tools, trajectory_checks
from harness.io.data import DataFile, Text, listed, read_yaml
from harness.limits import Repeats
from harness.records.cases import Case, Suite, Toolset
from harness.records.checks import ChangedCodeCheck, Check, CodeCheck, ExpectationsCheck

_PATTERN_KEYS = ("expected_patterns", "required_patterns", "forbidden_patterns")
_CHECK_KEYS = (*_PATTERN_KEYS, "rubric", "files", "should_not_exist", "trajectory")


class _Keys(FileKeys, kw_only=True):
    should_trigger: bool | None = None
    runs_per_query: Repeats | None = None
    rubric: list[Text] | Text | None = None
    fixture: Text | None = None
    max_turns: Annotated[int, Meta(ge=1, le=200)] = Toolset().max_turns


def with_agent_keys(suite: Suite, document: DataFile, agent_keys: Sequence[dict[str, Any]]) -> Suite:
    """Adds tools and agent checks to the suite's cases. `agent_keys` has one mapping for each scenario."""
    # A tool's schema and response need their numbers and booleans, which `document` holds as text.
    typed = read_yaml(Path(document.path)).data if any("tools" in keys for keys in agent_keys) else document.data
    cases = []
    for index, (case, keys) in enumerate(zip(suite.cases, agent_keys, strict=True)):
        part = document.part("scenarios", index, data=document.data["scenarios"][index])
        cases.append(_case(case, suite, part, keys, typed["scenarios"][index].get("tools")) if keys else case)
    fixtures = (case.tools.fixture for case in cases if case.tools and case.tools.fixture)
    judges_code = any(isinstance(check, CodeCheck) for case in cases for check in case.checks)
    return replace(
        suite,
        cases=tuple(cases),
        inputs=tuple(dict.fromkeys(fixtures)),
        notes=suite.notes if judges_code else (),
        notices=tuple(document.notices),
    )


def _case(case: Case, suite: Suite, scenario: DataFile, raw: dict[str, Any], typed_tools: Any) -> Case:
    _check_combination(scenario, raw)
    tool_keys = {key: raw[key] for key in ToolKeys.__struct_fields__ if key in raw}
    keys = scenario.part(data={key: raw[key] for key in raw if key not in tool_keys}).convert(_Keys)
    tools = scenario.part(data=tool_keys).convert(ToolKeys)
    has_project = bool(raw.keys() & {"fixture", "files", "should_not_exist"})
    toolset = Toolset(
        fixture=_fixture(keys.fixture, scenario, suite.root),
        file_tools="plain" if has_project else None,
        mock_tools=mock_tools(tools, typed_tools, scenario, has_project),
        max_turns=keys.max_turns,
    )
    case = replace(case, tools=toolset if has_project or toolset.mock_tools else None)
    if keys.should_trigger is not None:
        return as_trigger(replace(case, instructions=AGENT_INSTRUCTIONS), keys.should_trigger, keys.runs_per_query)
    reply = _reply_checks(case, suite, scenario)
    checks = [*reply, *files_checks(keys, scenario), *trajectory_checks(tools, toolset, scenario)]
    if has_project and suite.criteria_file:
        checks.append(ChangedCodeCheck())
    if keys.rubric:
        checks.append(ExpectationsCheck(expectations=tuple(line.strip() for line in listed(keys.rubric))))
    if not checks:
        raise scenario.error("this scenario has nothing to check; add `files`, `trajectory`, `rubric` or patterns")
    if has_project and not suite.criteria_file:
        checks.append(ChangedCodeCheck(only_with_sdk=True))
    if case.tools or not reply:
        case = replace(case, instructions=PROJECT_INSTRUCTIONS if has_project else AGENT_INSTRUCTIONS)
    return replace(case, checks=tuple(checks), scoring="points" if reply else "weighted")


def _check_combination(scenario: DataFile, raw: dict[str, Any]) -> None:
    if empty := next((key for key, value in raw.items() if value is None), None):
        raise scenario.error(f"`{empty}` is empty; give it a value or remove it", empty)
    if "should_trigger" in raw and (other := next((key for key in _CHECK_KEYS if scenario.data.get(key)), None)):
        cause = f"a scenario with `should_trigger` does not carry out its task; move `{other}` to a scenario of its own"
        raise scenario.error(cause, other)
    if "runs_per_query" in raw and "should_trigger" not in raw:
        raise scenario.error("`runs_per_query` needs `should_trigger`; for others, pass --repeats", "runs_per_query")


def _fixture(name: str | None, scenario: DataFile, root: Path) -> Path | None:
    path = Path(scenario.path)
    try:
        return fixture_folder(name, path.parent, path, root) if name else None
    except HarnessError as error:
        raise scenario.error(str(error), "fixture") from None


def _reply_checks(case: Case, suite: Suite, scenario: DataFile) -> list[Check]:
    """A rubric keeps the code checks on. An agent's last message counts as prose unless `language` is set."""
    code = next(check for check in case.checks if isinstance(check, CodeCheck))
    has_patterns = code.wanted or code.forbidden
    if case.tools is None:
        return [code] if has_patterns or code.language or suite.criteria_file else []
    language = scenario.data.get("language")
    return [replace(code, language=language or "markdown")] if has_patterns or language else []
