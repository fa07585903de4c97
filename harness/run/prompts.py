"""From a trial to the request that a driver gets."""

from msgspec.structs import replace

from harness.errors import NoVerdict
from harness.io.skills import skill_md
from harness.records.answers import Capabilities, Request
from harness.records.cases import Skill, Toolset
from harness.records.plans import RunOptions
from harness.run.trials import Trial

DEFAULT_MAX_TOKENS = 8192
DEFAULT_TIMEOUT = 300
CHARACTERS_PER_TOKEN = 4

_ASK_FOR_TRIGGER = """\
Do not carry out the request below. Decide only whether an agent that has this skill should use it for the request.

<request>
{prompt}
</request>

Answer in exactly three lines:
TRIGGER: yes or no
REASON: why, in a sentence or two
NEXT_STEP: the first concrete thing that the agent would do"""


def request_for(
    trial: Trial, options: RunOptions, capabilities: Capabilities, round: int = 1, feedback: str = ""
) -> Request:
    case = trial.case
    request = Request(
        slot=replace(trial.slot, round=round),
        system=case.instructions,
        prompt=f"{case.prompt.rstrip()}\n\n{feedback}" if feedback else case.prompt,
        model=trial.variant.model or case.model,
        model_from_suite=trial.variant.model is None,
        temperature=case.temperature if options.temperature is None else options.temperature,
        max_tokens=options.max_tokens or case.max_tokens or DEFAULT_MAX_TOKENS,
        timeout=options.timeout or case.timeout or DEFAULT_TIMEOUT,
        tools=case.tools,
        follow_ups=case.follow_ups,
    )
    if not capabilities.asks_model:
        mock = case.mock_for(round)
        return replace(request, mock=mock.text if mock else None)
    if case.tools and not capabilities.runs_agents:
        request = _with_files_in_prompt(request, case.tools)
    return _with_skill(request, trial, capabilities)


def requests_for(trial: Trial, request: Request, capabilities: Capabilities) -> list[Request]:
    """All that one verdict takes. A command cannot show that it chose the skill, so it is asked that too."""
    case, skill = trial.case, trial.variant.suite.skill
    requests = [request] * case.samples
    is_hidden = capabilities.asks_model and not capabilities.runs_agents
    if is_hidden and skill and trial.with_skill and case.routing and not case.routing.implied:
        requests.append(_about_triggering(replace(request, prompt=case.prompt), skill))
    return [replace(each, slot=replace(each.slot, sample=number)) for number, each in enumerate(requests, 1)]


def estimate_tokens(text: str) -> int:
    return -(-len(text) // CHARACTERS_PER_TOKEN)


def _with_skill(request: Request, trial: Trial, capabilities: Capabilities) -> Request:
    case, skill = trial.case, trial.variant.suite.skill
    if case.skill_use == "quoted":
        return _requoted(request, trial)
    if not trial.with_skill or skill is None:
        return request
    if case.trigger and capabilities.runs_agents:
        return replace(request, skill=skill, stop_on_skill=len(case.checks) == 1)
    if case.trigger:
        return _about_triggering(request, skill)
    if case.skill_use != "inline" and capabilities.runs_agents:
        return replace(request, skill=skill, force_skill=case.skill_use == "forced", other_skills=case.other_skills)
    if case.routing and not case.routing.should_trigger:
        return request
    system = f"{request.system}\n\nFollow this skill.\n\n{_fenced(trial.variant.skill_text or '')}"
    return replace(request, system=system.lstrip())


def _about_triggering(request: Request, skill: Skill) -> Request:
    question = _ASK_FOR_TRIGGER.format(prompt=request.prompt.strip())
    return replace(request, system=_fenced(skill_md(skill)), prompt=question)


def _with_files_in_prompt(request: Request, tools: Toolset) -> Request:
    if not tools.optional or tools.binary_files:
        raise NoVerdict("this case gives the agent tools, which needs the Copilot SDK rather than a command")
    files = (f'<file path="{path}">\n{text.rstrip()}\n</file>' for path, text in tools.files.items())
    return replace(request, prompt="\n\n".join((*files, request.prompt)), tools=None)


def _requoted(request: Request, trial: Trial) -> Request:
    """Where the suite pasted SKILL.md in itself, a draft or nothing takes its place."""
    skill = trial.variant.suite.skill
    if trial.with_skill and (skill is None or skill.draft is None):
        return request
    original = skill_md(replace(skill, draft=None)).strip() if skill else ""
    if skill is None or original not in request.system + request.prompt:
        raise NoVerdict("this case's prompt does not hold SKILL.md, so the skill cannot be taken out or changed")
    text = skill_md(skill).strip() if trial.with_skill else ""
    return replace(
        request, system=request.system.replace(original, text), prompt=request.prompt.replace(original, text)
    )


def _fenced(text: str) -> str:
    return f"<skill>\n{text.strip()}\n</skill>"
