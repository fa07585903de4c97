"""Our own format: scenarios/<skill>/scenarios.yaml."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from harness.datafiles import DataFile, Steps, read_yaml
from harness.errors import HarnessError
from harness.patterns import make_pattern
from harness.records.cases import Case, MockAnswer, Suite, SuiteFile
from harness.records.checks import CodeCheck, Pattern
from harness.records.findings import Location
from harness.suites.repository import Repository

_INSTRUCTIONS = (
    "You are an expert programmer. Answer the task with complete, working code in a fenced code block, "
    "or with the document that the task asks for."
)

Text = Annotated[str, Meta(pattern=r"\S")]


class _Config(Struct):
    model: str | None = None
    max_tokens: Annotated[int, Meta(gt=0)] | None = None
    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    language: str | None = None


class _Scenario(Struct):
    name: Text
    prompt: Text
    description: str | None = None
    language: str | None = None
    expected_patterns: Any = None
    forbidden_patterns: Any = None
    tags: list[str] | str | None = None
    mock_response: list[str | None] | str | None = None


class _File(Struct):
    scenarios: Annotated[list[_Scenario], Meta(min_length=1)]
    config: _Config | None = None
    language: str | None = None
    name: str | None = None
    description: str | None = None


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for path in paths:
        yield SuiteFile(format="scenarios", path=repository.root / path, skill_name=path.split("/")[-2])


def read(file: SuiteFile, repository: Repository) -> Suite:
    document = read_yaml(file.path, as_text=True)
    content = document.convert(_File, vital=("expected_patterns", "forbidden_patterns"))
    suite_id = repository.relative(file.path)
    criteria = repository.criteria_of(file.skill_name)
    return Suite(
        id=suite_id,
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(_case(document, content, index, suite_id) for index in range(len(content.scenarios))),
        skill=repository.skills.get(file.skill_name),
        criteria_file=criteria,
        root=repository.root,
        notes=() if criteria else ("No acceptance criteria were found: judged on syntax and patterns only.",),
        notices=tuple(document.notices),
    )


def _case(document: DataFile, content: _File, index: int, suite_id: str) -> Case:
    scenario, config, at = content.scenarios[index], content.config or _Config(), ("scenarios", index)
    code = CodeCheck(
        language=scenario.language or config.language or content.language,
        expected=_patterns(document, scenario.expected_patterns, (*at, "expected_patterns")),
        forbidden=_patterns(document, scenario.forbidden_patterns, (*at, "forbidden_patterns")),
    )
    return Case(
        name=scenario.name.strip(),
        prompt=scenario.prompt,
        checks=(code,),
        tags=tuple(_listed(scenario.tags)),
        source=Location(suite_id, document.line(*at)),
        instructions=_INSTRUCTIONS,
        model=config.model,
        temperature=config.temperature,
        max_tokens=config.max_tokens,
        mock_answers=tuple(
            _mock_answer(document, text or "", (*at, "mock_response", number), suite_id)
            for number, text in enumerate(_listed(scenario.mock_response))
        ),
    )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _patterns(document: DataFile, value: Any, at: Steps) -> tuple[Pattern, ...]:
    patterns = []
    for index, item in enumerate(_listed(value)):
        try:
            patterns.append(_pattern(item, getattr(document.node(*at, index), "value", "") if item is None else ""))
        except HarnessError as error:
            raise document.error(str(error), *at, index) from None
    return tuple(dict.fromkeys(patterns))


def _pattern(item: Any, typed_null: str) -> Pattern:
    match item:
        case str():
            return make_pattern(item)
        case None:
            return make_pattern(typed_null)
        case {"literal": str(text), **rest} if not rest:
            return make_pattern(text, "literal")
        case {"regex": str(text), **rest} if not rest:
            return make_pattern(text, "regex")
    raise HarnessError(f"a pattern is text, {{literal: …}} or {{regex: …}}, but YAML read {item!r}; put it in quotes")


def _mock_answer(document: DataFile, text: str, at: Steps, suite_id: str) -> MockAnswer:
    is_block = getattr(document.node(*at), "style", None) == "|"
    return MockAnswer(text=text, source=Location(suite_id, document.line(*at) + is_block), keeps_lines=is_block)
