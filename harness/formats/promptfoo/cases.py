"""From a config to cases: one for each test, provider, prompt and choice of vars."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.formats.promptfoo.assertions import AssertionReader
from harness.formats.promptfoo.config import Config, PlacedTest
from harness.formats.promptfoo.launchdarkly import StandIn, is_launchdarkly
from harness.formats.promptfoo.prompts import Prompt, messages, read_prompts
from harness.formats.promptfoo.providers import Provider, on_hosted_model, read_providers
from harness.formats.promptfoo.schema import TestEntry, Unsupported
from harness.formats.promptfoo.scripts import transform_script
from harness.formats.promptfoo.subject import named_skills, skills_in, skills_in_metadata
from harness.formats.promptfoo.templates import OverBudget, Templates, Variables
from harness.formats.promptfoo.values import as_json, as_text
from harness.formats.repository import Repository
from harness.io.skills import skill_md
from harness.limits import MAX_SUITE_CASES
from harness.records.assertions import AssertionsCheck
from harness.records.cases import Case, MockAnswer, Suite, SuiteFile

_UNSUPPORTED_OPTIONS = ("transformVars", "rubricPrompt", "storeOutputAs", "response_format", "tools")
_ANY_MODEL = "openai:"


class _Cell(Struct, frozen=True):
    provider: Provider
    prompt: Prompt
    chosen: Variables


def read_suite(file: SuiteFile, repository: Repository) -> Suite:
    config = Config(file.path, repository)
    reader = _Reader(config, file)
    everything = (case for number, placed in enumerate(config.tests, 1) for case in reader.cases(placed, number))
    try:
        cases = tuple(islice(everything, MAX_SUITE_CASES + 1))
    except OverBudget as error:
        raise UnreadableFile(file.path, str(error)) from None
    if len(cases) > MAX_SUITE_CASES:
        raise UnreadableFile(file.path, f"expands past the limit of {MAX_SUITE_CASES:,} cases")
    return Suite(
        id=config.id,
        format="promptfoo",
        skill_name=file.skill_name,
        cases=cases,
        skill=repository.skills.get(file.skill_name),
        root=repository.root,
        inputs=tuple(path for path in config.files.used if path != file.path),
        notes=tuple(dict.fromkeys(config.notes)),
        notices=tuple(dict.fromkeys(config.notices)),
    )


class _Reader:
    def __init__(self, config: Config, file: SuiteFile) -> None:
        self._config = config
        self._templates = Templates(config.files)
        self._stand_in = StandIn(config, file.skill_name)
        self._prompts = read_prompts(config)
        self._repository = repository = config.files.repository
        self._skill = repository.skills.get(file.skill_name)
        self._covered = named_skills(config)

    def cases(self, placed: PlacedTest, number: int) -> Iterator[Case]:
        test = self._config.with_defaults(placed.test)
        name = " ".join(as_text(test.description or "").split()) or f"test {number}"
        tags = tuple(f"{key}={as_text(value)}" for key, value in (test.metadata or {}).items())
        case = Case(name=name, prompt="", tags=tags, source=placed.source, scoring="weighted", skill_use="quoted")
        try:
            if placed.problem:
                raise Unsupported(placed.problem)
            cells = list(islice(self._cells(test, placed.folders), MAX_SUITE_CASES + 1))
        except (Unsupported, UnreadableFile) as error:
            yield _unsupported(replace(case, skill_names=self._skills_of(test, test.vars)), error)
            return
        for cell, suffix in zip(cells, _suffixes(cells), strict=True):
            skills = self._skills_of(test, [cell.prompt.file, cell.chosen])
            named = replace(case, name=name + suffix, threshold=test.threshold, skill_names=skills)
            try:
                yield self._case(named, test, cell, placed.folders)
            except (Unsupported, UnreadableFile) as error:
                yield _unsupported(named, error)

    def _skills_of(self, test: TestEntry, pointers: Any) -> tuple[str, ...]:
        """Where the config covers several skills, a test that points to none of them belongs to all."""
        if len(self._covered) < 2:
            return ()
        named = skills_in_metadata(test, self._repository) or list(skills_in(pointers, self._repository))
        return tuple(name for name in self._covered if name in named) or tuple(self._covered)

    def _cells(self, test: TestEntry, folders: Sequence[Path]) -> Iterator[_Cell]:
        providers = read_providers(test.provider or self._config.providers or _ANY_MODEL, self._config)
        pairs = [
            (provider, prompt)
            for provider in providers
            if test.provider or _is_among(provider.names, test.providers)
            for prompt in self._prompts
            if _is_among(prompt.names, test.prompts) and _is_among(prompt.names, provider.prompts)
        ]
        if not pairs:
            raise Unsupported("the test's `providers` and `prompts` match none of the config's")
        variables = test.vars if isinstance(test.vars, dict) else {}
        expand = not (test.options or {}).get("disableVarExpansion")
        for chosen in self._templates.combinations(variables, folders, expand):
            yield from (_Cell(provider, prompt, chosen) for provider, prompt in pairs)

    def _case(self, case: Case, test: TestEntry, cell: _Cell, folders: tuple[Path, ...]) -> Case:
        options, provider = test.options or {}, cell.provider
        if keys := [key for key in _UNSUPPORTED_OPTIONS if options.get(key)]:
            raise Unsupported(f"the option `{keys[0]}` is not supported")
        if test.assert_scoring_function:
            raise Unsupported("`assertScoringFunction` is not supported")
        variables = self._templates.resolved(cell.chosen)
        is_agent = is_launchdarkly(provider) and not test.provider_output
        case = self._stand_in.asked(case, provider, variables) if is_agent else self._asked(case, test, cell, variables)
        reader = AssertionReader(self._config, self._templates, folders, variables)
        transforms = (provider.transform, options.get("transform") or options.get("postprocess"))
        check = AssertionsCheck(
            assertions=tuple(map(reader.read, test.assertions or ())),
            transforms=tuple(transform_script(source, self._config.files, folders) for source in transforms if source),
            as_agent_output=is_agent,
            context={
                "vars": variables,
                "test": {"description": test.description, "vars": variables, "metadata": test.metadata},
                "provider": {"label": provider.label},
            },
        )
        return replace(case, checks=(check,), supplies_answer=bool(case.mock_answers))

    def _asked(self, case: Case, test: TestEntry, cell: _Cell, variables: Variables) -> Case:
        """The case with its rendered prompt, and either its model or the output that the suite supplies."""
        options, provider, output = test.options or {}, cell.provider, test.provider_output
        is_given = output or provider.id == "echo"
        if cell.prompt.problem and not output:
            raise Unsupported(cell.prompt.problem)
        template = f"{options.get('prefix') or ''}{cell.prompt.template}{options.get('suffix') or ''}"
        if "_conversation" in template:
            raise Unsupported("`_conversation` is not supported")
        system, prompt = messages(template, variables, self._templates)
        case = replace(case, prompt=prompt, instructions=system)
        if is_given:
            text = as_json(output) if output and not isinstance(output, str) else output
            echo = f"{system}\n\n{prompt}" if system else prompt
            case = replace(case, mock_answers=(MockAnswer(text=text or echo),))
        else:
            settings = cell.prompt.config if isinstance(cell.prompt.config, dict) else {}
            is_override = bool(test.provider and self._config.providers)
            case = on_hosted_model(
                case, replace(provider, config=provider.config | settings), self._config, is_override
            )
            if case.skill_use == "inline" and (not self._skill or skill_md(self._skill).strip() in system + prompt):
                case = replace(case, skill_use="quoted")
        if not (case.prompt.strip() or output):
            raise Unsupported("the prompt is empty; check the names of its vars")
        return case


def _unsupported(case: Case, error: Exception) -> Case:
    assert case.source
    return replace(case, unsupported=f"{case.source.file}:{case.source.line}: {error}")


def _is_among(names: tuple[str, ...], references: list[str] | None) -> bool:
    """A reference is a whole name, the part before a colon, or a prefix with `*`."""
    prefixes = tuple(ref[:-1] if ref.endswith("*") else f"{ref}:" for ref in references or ())
    return references is None or any(name in references or name.startswith(prefixes) for name in names)


def _suffixes(cells: list[_Cell]) -> list[str]:
    """What tells a test's cases apart, such as ` [fast, language=French]`."""
    rows = [
        [cell.provider.names[0], cell.prompt.names[0], *(f"{name}={_shown(v)}" for name, v in cell.chosen.items())]
        for cell in cells
    ]
    differing = [index for index, column in enumerate(zip(*rows, strict=True)) if len(set(column)) > 1]
    return [f" [{', '.join(row[index] for index in differing)}]" if differing else "" for row in rows]


def _shown(value: object) -> str:
    if isinstance(value, Path):
        return value.parent.name if value.name.lower() == "skill.md" else value.name
    return " ".join(value[:60].split()) if isinstance(value, str) else ""
