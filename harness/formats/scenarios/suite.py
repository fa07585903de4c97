"""Our own format: scenarios/<skill>/scenarios.yaml."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace
from yaml import ScalarNode

from harness import limits
from harness.errors import HarnessError
from harness.formats.repository import Repository
from harness.io.data import DataFile, Steps, Text, listed, parse_yaml
from harness.io.memo import memoized
from harness.io.text import read_text
from harness.records.cases import Case, MockAnswer, Suite, SuiteFile
from harness.records.checks import CodeCheck, Pattern
from harness.records.findings import Location
from harness.syntax.languages import misspelling_in
from harness.syntax.patterns import make_pattern

INSTRUCTIONS = (
    "You are an expert programmer. Answer the task with complete, working code in a fenced code block, "
    "or with the document that the task asks for."
)
_PATTERN_KEYS = ("expected_patterns", "required_patterns", "forbidden_patterns")
_VITAL_KEYS = (*_PATTERN_KEYS, "rubric", "trajectory", "should_trigger", "should_not_exist")


class _SuiteConfig(Struct):
    model: str | None = None
    max_tokens: Annotated[int, Meta(gt=0)] | None = None
    temperature: limits.Temperature | None = None
    language: str | None = None
    packages: Any = None
    """Read by sdk/needs.py, for all the skill's suites."""


class _AgentKeys(Struct, kw_only=True):
    """Read by agent_keys.py, which a plain suite never loads."""

    should_trigger: Any = None
    runs_per_query: Any = None
    rubric: Any = None
    fixture: Any = None
    files: Any = None
    should_not_exist: Any = None
    tools: Any = None
    trajectory: Any = None
    max_turns: Any = None


class _Scenario(_AgentKeys):
    name: Text
    prompt: Text
    description: str | None = None
    language: str | None = None
    expected_patterns: Any = None
    required_patterns: Any = None
    forbidden_patterns: Any = None
    tags: list[str] | str | None = None
    split: Literal["train", "test"] | None = None
    mock_response: list[str | None] | str | None = None


class _ScenariosFile(Struct):
    scenarios: Annotated[list[_Scenario], Meta(min_length=1)]
    config: _SuiteConfig | None = None
    language: str | None = None
    name: str | None = None
    description: str | None = None


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for path in paths:
        yield SuiteFile(format="scenarios", path=repository.root / path, skill_name=path.split("/")[-2])


class _Reading(Struct):
    """All that comes of the file's text alone. Each case has its check beside it, as the cache needs exact types."""

    cases: list[tuple[Case, CodeCheck]]
    notices: list[str]
    has_agent_keys: bool


def read(file: SuiteFile, repository: Repository) -> Suite:
    text, suite_id = read_text(file.path), repository.relative(file.path)
    parsed = cache(lambda: _parsed(text, file.path))
    reading = memoized(repository.root, (file.path, suite_id, text), _Reading, lambda: _read(*parsed(), suite_id))
    criteria = repository.criteria_of(file.skill_name, beside=file.path.parent)
    suite = Suite(
        id=suite_id,
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(replace(case, checks=(check,)) for case, check in reading.cases),
        skill=repository.skills.get(file.skill_name),
        criteria_file=criteria,
        root=repository.root,
        notes=() if criteria else ("No acceptance criteria were found: judged on syntax and patterns only.",),
        notices=tuple(reading.notices),
    )
    if not reading.has_agent_keys:
        return suite
    from harness.formats.scenarios.agent_keys import with_agent_keys

    document, _ = parsed()
    return with_agent_keys(suite, document, _agent_keys(document))


def _parsed(text: str, path: Path) -> tuple[DataFile, _ScenariosFile]:
    document = parse_yaml(text, path, as_text=True)
    if not isinstance(document.data, dict):
        raise document.error("must hold `scenarios:` with a list under it, each item with a `name` and a `prompt`")
    return document, document.convert(_ScenariosFile, vital=_VITAL_KEYS)


def _read(document: DataFile, content: _ScenariosFile, suite_id: str) -> _Reading:
    cases = [_case(document, content, index, suite_id) for index in range(len(content.scenarios))]
    return _Reading(cases, document.notices, any(_agent_keys(document)))


def _agent_keys(document: DataFile) -> list[dict[str, Any]]:
    return [{key: raw[key] for key in _AgentKeys.__struct_fields__ if key in raw} for raw in document.data["scenarios"]]


def _case(document: DataFile, content: _ScenariosFile, index: int, suite_id: str) -> tuple[Case, CodeCheck]:
    scenario, config, at = content.scenarios[index], content.config or _SuiteConfig(), ("scenarios", index)
    code = CodeCheck(
        language=_language(document, (at, scenario.language), (("config",), config.language), ((), content.language)),
        expected=_patterns(document, scenario.expected_patterns, (*at, "expected_patterns")),
        required=_patterns(document, scenario.required_patterns, (*at, "required_patterns")),
        forbidden=_patterns(document, scenario.forbidden_patterns, (*at, "forbidden_patterns")),
    )
    case = Case(
        name=scenario.name.strip(),
        prompt=scenario.prompt,
        tags=tuple(listed(scenario.tags)),
        source=Location(suite_id, document.line(*at)),
        instructions=INSTRUCTIONS,
        split=scenario.split,
        model=config.model,
        temperature=config.temperature,
        max_tokens=config.max_tokens,
        mock_answers=tuple(
            _mock_answer(document, text or "", (*at, "mock_response", number), suite_id)
            for number, text in enumerate(listed(scenario.mock_response))
        ),
    )
    return case, code


def _language(document: DataFile, *stated: tuple[Steps, str | None]) -> str | None:
    at, name = next((pair for pair in stated if pair[1]), ((), None))
    if problem := misspelling_in(name):
        raise document.error(problem, *at, "language")
    return name


def _patterns(document: DataFile, value: Any, at: Steps) -> tuple[Pattern, ...]:
    patterns = []
    for index, item in enumerate(listed(value)):
        node = document.node(*at, index)
        plain = node if isinstance(node, ScalarNode) and not node.style else None
        try:
            if plain:
                _refuse_unused_anchor(plain, document)
            patterns.append(_pattern(item, plain.value if plain else ""))
        except HarnessError as error:
            raise document.error(str(error), *at, index) from None
    return tuple(dict.fromkeys(patterns))


def _refuse_unused_anchor(plain: ScalarNode, document: DataFile) -> None:
    """Unquoted, `&mut self` is the pattern `self`."""
    start, end = plain.start_mark, plain.end_mark
    if start.line == end.line and end.column - start.column > len(plain.value):
        text = read_text(Path(document.path))
        word = text.split("\n")[start.line][start.column : end.column].split()[0]
        if word.startswith("&") and f"*{word[1:]}" not in text:
            raise HarnessError(f"YAML reads `{word}` as an anchor, not as part of the pattern; put it in quotes")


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
