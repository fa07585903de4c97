"""The request for a candidate. It is made of the skill, training results and earlier attempts, and of nothing else."""

from collections.abc import Sequence

from msgspec.structs import replace

from harness.improve.evaluator import CandidateEvaluator
from harness.improve.goals import Goal
from harness.io.strings import fenced
from harness.records.answers import Request, Slot
from harness.records.improvements import Iteration, SearchOptions
from harness.records.results import Result
from harness.run.prompts import DEFAULT_MAX_TOKENS, estimate_tokens

_MOST_ATTEMPTS_SHOWN = 4
_LONGEST_DIFF = 2000


def prompt_for(goal: Goal, text: str, training: Sequence[Result], earlier: Sequence[Iteration], budget: int) -> str:
    failed = [each for each in earlier if each.status in ("rejected", "discarded")][-_MOST_ATTEMPTS_SHOWN:]
    return "\n\n".join(
        [
            f"<skill_md>\n{text.strip()}\n</skill_md>",
            goal.evidence(training),
            *map(_lesson, failed),
            f"SKILL.md has about {estimate_tokens(text)} tokens, and may have {budget}. Reply as instructed.",
        ]
    )


def request_for_proposal(
    evaluator: CandidateEvaluator, goal: Goal, options: SearchOptions, number: int, prompt: str
) -> Request:
    run_options, cases = evaluator.options, evaluator.subject.cases.values()
    run_model = next(filter(None, (*run_options.models, *(case.model for case in cases))), None)
    request = Request(
        slot=Slot(suite=evaluator.subject.shown_as, case=goal.command, round=number, purpose="proposal"),
        system=goal.instructions,
        prompt=prompt,
        model=options.proposer_model or (None if options.proposer_command else run_model),
        model_from_suite=not (options.proposer_model or run_options.models),
        # Room for the whole file, should the proposer repeat it.
        max_tokens=max(DEFAULT_MAX_TOKENS, 2 * estimate_tokens(evaluator.subject.text)),
    )
    return replace(request, timeout=run_options.timeout or request.timeout)


def _lesson(attempt: Iteration) -> str:
    if attempt.status == "rejected":
        return f"Attempt {attempt.iteration} was rejected: {attempt.reason}"
    changes = attempt.diff.split("\n", 2)[2][:_LONGEST_DIFF]
    return f"Attempt {attempt.iteration} scored no better, and was undone. Try something else.\n{fenced(changes)}"
