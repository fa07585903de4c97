"""From a Vally spec to cases: one for each stimulus."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.errors import HarnessError, NoVerdict
from harness.formats.repository import Repository
from harness.formats.vally.environments import EMPTY, Environments, Staging
from harness.formats.vally.graders import check_for, constraint_checks
from harness.formats.vally.schema import (
    Constraints,
    GraderEntry,
    Stimulus,
    VallyDefaults,
    VallyScoring,
    VallySpec,
    seconds,
)
from harness.io.data import listed, read_yaml
from harness.io.skills import only_users_invoke
from harness.records.cases import Case, Skill, Suite, SuiteFile
from harness.records.checks import (
    ChangedCodeCheck,
    Check,
    CommandCheck,
    RubricCheck,
    SkillsCheck,
    TextCheck,
    ToolCallsCheck,
)
from harness.records.findings import Location

_INSTRUCTIONS = (
    "You are a coding agent at work in the user's project, which may be empty. Use your tools to look at it and to "
    "write files, and use a skill where one fits the request."
)
_DEFAULT_TIMEOUT = "2m"
_MOST_TURNS = 200
_RULE = "Vally's rule: a stimulus scores the mean of its graders, and {}. Criteria and constraints must hold too."


def read_spec(file: SuiteFile, repository: Repository) -> Suite:
    document, suite_id = read_yaml(file.path), repository.relative(file.path)
    spec = document.convert(VallySpec)
    reader = _SpecReader(spec, file, repository)
    cases = [
        reader.case(stimulus, number, Location(suite_id, document.line("stimuli", number - 1)))
        for number, stimulus in enumerate(spec.stimuli, 1)
    ]
    threshold = reader.scoring.threshold
    passing = "every grader must pass" if threshold is None else f"the suite passes at a mean of {100 * threshold:g}"
    unread = [case.name for case, each in zip(cases, spec.stimuli, strict=True) if _lacks_its_rubric(case, each)]
    return Suite(
        id=suite_id,
        format=file.format,
        skill_name=file.skill_name,
        cases=tuple(cases),
        skill=repository.skills.get(file.skill_name),
        criteria_file=repository.criteria_of(file.skill_name),
        root=repository.root,
        inputs=tuple(reader.environments.used),
        pass_mean=None if threshold is None else round(100 * threshold, 9),
        notes=(
            _RULE.format(passing),
            *(f"`{name}` has a rubric, but no `prompt` grader to read it." for name in unread),
        ),
        notices=tuple(document.notices),
    )


class _SpecReader:
    def __init__(self, spec: VallySpec, file: SuiteFile, repository: Repository) -> None:
        self._spec, self._repository, self._skill_name = spec, repository, file.skill_name
        self._defaults = spec.defaults or spec.config or VallyDefaults()
        self.scoring = spec.scoring or VallyScoring()
        self.environments = Environments(file.path, repository)
        self._shared: Staging | None = None

    def case(self, stimulus: Stimulus, number: int, source: Location) -> Case:
        prompts = stimulus.turns or [stimulus.prompt or ""]
        own, tags = stimulus.config or VallyDefaults(), (self._spec.tags or {}) | (stimulus.tags or {})
        case = Case(
            name=str(stimulus.name or "").strip() or f"stimulus {number}",
            prompt=prompts[0],
            follow_ups=tuple(prompts[1:]),
            tags=tuple(f"{key}={value}" for key, values in tags.items() for value in listed(values)),
            source=source,
            instructions=_INSTRUCTIONS,
            skill_use="installed",
            repeats=stimulus.runs or own.runs or self._defaults.runs or 1,
            model=own.model or self._defaults.model,
            scoring="weighted",
            threshold=self.scoring.threshold,
        )
        try:
            return self._runnable(case, stimulus, own)
        except (HarnessError, NoVerdict) as error:
            return replace(case, unsupported=f"{source.file}:{source.line}: {error}")

    def _runnable(self, case: Case, stimulus: Stimulus, own: VallyDefaults) -> Case:
        if (stimulus.prompt and stimulus.turns) or not all(text.strip() for text in (case.prompt, *case.follow_ups)):
            raise HarnessError("a stimulus needs either a `prompt` or `turns`, and none may be empty")
        for key in ("attachments", "simulation", "grading_environment"):
            if getattr(stimulus, key) or getattr(self._spec, key, None):
                raise HarnessError(f"`{key}` is not supported")
        constraints, staging = stimulus.constraints or Constraints(), self._staging(stimulus)
        checks = self._checks(stimulus, constraints, turns=1 + len(case.follow_ups))
        tools = replace(
            staging.tools,
            closing=tuple(check.command for check in checks if isinstance(check, CommandCheck)),
            max_turns=min(constraints.max_turns or staging.tools.max_turns, _MOST_TURNS),
            optional=not (case.follow_ups or staging.tools.set_up) and all(map(_reads_only_the_reply, checks)),
        )
        durations = (constraints.max_agent_duration, constraints.max_duration, own.timeout, self._defaults.timeout)
        return replace(
            case,
            checks=(*checks, ChangedCodeCheck(is_gate=True)),
            tools=tools,
            other_skills=self._other_skills(staging.skills, checks),
            timeout=seconds(next(filter(None, durations), _DEFAULT_TIMEOUT)),
        )

    def _staging(self, stimulus: Stimulus) -> Staging:
        spec = self._spec
        self._shared = self._shared or self.environments.added(EMPTY, spec.agent_environment or spec.environment)
        return self.environments.added(self._shared, stimulus.agent_environment or stimulus.environment)

    def _checks(self, stimulus: Stimulus, constraints: Constraints, turns: int) -> list[Check]:
        """Constraints must hold, but stay out of the mean, which the spec's threshold was set for."""
        rubric = tuple(item if isinstance(item, str) else json.dumps(item) for item in listed(stimulus.rubric))
        graders = stimulus.graders or ([GraderEntry("prompt")] if rubric else [])
        checks = list(self._grader_checks(graders, rubric, turns))
        checks += [replace(check, is_gate=bool(graders)) for check in constraint_checks(constraints)]
        if not checks:
            raise HarnessError("this stimulus has nothing to check; add `graders`")
        return checks

    def _grader_checks(self, graders: Sequence[GraderEntry], rubric: tuple[str, ...], turns: int) -> Iterator[Check]:
        """`weights` go by type, and the graders of one type share its weight."""
        weights, counts = self.scoring.weights, Counter(grader.type for grader in graders)
        for grader in graders:
            weight = weights.get(grader.type, 0) / counts[grader.type] if weights else 1
            check = check_for(grader, rubric, weight)
            if grader.turn is not None and (grader.turn >= turns or not _can_take_one_turn(check)):
                raise HarnessError(f"the grader `{grader.name or grader.type}` cannot look at turn {grader.turn} alone")
            yield replace(check, turn=grader.turn, is_gate=not weight and self.scoring.threshold is None)

    def _other_skills(self, listed_skills: Sequence[Skill], checks: Sequence[Check]) -> tuple[Skill, ...]:
        """A skill that a grader names is installed too, or the grader could not fail, or could not pass."""
        skills = {skill.name: skill for skill in listed_skills}
        about_skills = [check for check in checks if isinstance(check, SkillsCheck)]
        for name in (name for check in about_skills for name in (*check.required, *check.disallowed)):
            skill = skills.get(name) or self._repository.skills.get(name)
            if skill is None:
                raise HarnessError(f"a grader names the skill `{name}`, which is not in the repository")
            if only_users_invoke(skill):
                raise HarnessError(f"the skill `{name}` sets `disable-model-invocation`, so no request can trigger it")
            skills[name] = skill
        return tuple(skill for name, skill in skills.items() if name != self._skill_name)


def _reads_only_the_reply(check: Check) -> bool:
    if isinstance(check, TextCheck):
        return not any(assertion.path for assertion in check.assertions)
    return isinstance(check, RubricCheck)


def _can_take_one_turn(check: Check) -> bool:
    """Files, tokens and skills are known only for the whole conversation."""
    return _reads_only_the_reply(check) or isinstance(check, ToolCallsCheck)


def _lacks_its_rubric(case: Case, stimulus: Stimulus) -> bool:
    return bool(stimulus.rubric and case.checks) and not any(isinstance(check, RubricCheck) for check in case.checks)
