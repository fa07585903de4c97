"""What differs between `improve` and `optimize`: the cases, what the proposer is told, and what it may change."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.formats.common.agents import as_trigger
from harness.improve.editing import with_description
from harness.improve.replies import Rejected, proposed_description, revised_skill
from harness.improve.vetting import check_is_small
from harness.io.frontmatter import read_front_matter
from harness.io.strings import fenced
from harness.records.cases import Case
from harness.records.reports import Gap
from harness.records.results import Result
from harness.run.feedback import FeedbackBuilder
from harness.stats.gaps import find_gaps

_MOST_GAPS = 12
_MOST_TASKS = 6
_MOST_QUERIES = 40
_LONGEST_TASK = 1500

_EDIT_THE_BODY = """\
You improve SKILL.md, a document that an AI agent reads before it works. You are shown the file, and the mistakes \
that the agent still made. Propose a small edit that prevents them on other tasks too.

- State the general rule, with a short example of the right form. Put it where a reader would look for it.
- Do not copy the tasks' wording, and do not write answers to them.
- Show no wrong code. Leave the front matter, and all that works, as it is.

Reply with one or more blocks like this one. The SEARCH lines must occur exactly once in the file. Leave SEARCH empty \
to add to the end of the file.

<<<<<<< SEARCH
lines copied from the file
=======
the lines that take their place
>>>>>>> REPLACE

Or reply with the whole revised SKILL.md, from its front matter to its last line."""

_EDIT_THE_DESCRIPTION = """\
You improve the `description` in the front matter of a SKILL.md. An AI agent reads that description to decide whether \
to use the skill for a request. You are shown the file, and the requests on which the agent decided wrongly.

- Say what the skill does and when to use it, and, if needed, when not to.
- Name kinds of request. Do not copy or list the requests themselves.
- Use at most 1024 characters.

Reply with the new description alone, between <new_description> and </new_description>."""


class Goal(Struct, frozen=True, kw_only=True):
    command: str
    kind: str
    """What its cases are called."""
    adapt: Callable[[Case], Case | None]
    """The case as the search runs it, or None for one of the other goal's."""
    splits_by_mistakes: bool
    instructions: str
    evidence: Callable[[Sequence[Result]], str]
    """From the training results, what the proposer is told."""
    revise: Callable[[str, str], str]
    """From the reply and the current SKILL.md, the candidate. Raises Rejected."""


def failures(results: Sequence[Result]) -> list[Result]:
    """The worst scored answer of each scenario that lost points, the worst first."""
    scored = ((result.prompt, [run for run in result.runs if run.score is not None]) for result in results)
    worst = (replace(min(runs, key=_points), prompt=prompt) for prompt, runs in scored if runs)
    return sorted((run for run in worst if _points(run) < 100), key=_points)


def _points(run: Result) -> float:
    return round(run.unclamped_score, 6)


def _mistakes(results: Sequence[Result]) -> str:
    gaps = find_gaps(results)[:_MOST_GAPS]
    parts = ["The mistakes, the most frequent first:", *(_gap(n, gap) for n, gap in enumerate(gaps, 1))]
    for run in failures(results)[:_MOST_TASKS]:
        without_fixes = replace(run, findings=tuple(replace(finding, suggestion=None) for finding in run.findings))
        parts.append(
            f"<task>\n{run.prompt.strip()[:_LONGEST_TASK]}\n</task>\n"
            f"An answer to it scored {run.score:.0f} of 100:\n{FeedbackBuilder().build_feedback(without_fixes)}"
        )
    return "\n\n".join(parts)


def _gap(number: int, gap: Gap) -> str:
    lines = [f"{number}. In {gap.broken} of {gap.answers} answers: {gap.message}"]
    if gap.suggestion:
        lines.append(f"The right form:\n{fenced(gap.suggestion)}" if gap.criterion else f"Fix: {gap.suggestion}")
    if gap.taught is not None:
        lines.append(
            "The skill mentions this, but it was missed." if gap.taught else "The skill does not mention this."
        )
    return "\n".join(lines)


def _with_edited_body(reply: str, current: str) -> str:
    candidate = revised_skill(reply, current)
    before, after = _front_matter(current), _front_matter(candidate)
    if before is not None and before != after:
        raise Rejected(f"it {'breaks' if after is None else 'changes'} the front matter, which must stay as it is")
    check_is_small(current, candidate)
    return candidate


def _front_matter(text: str) -> object:
    try:
        return read_front_matter(text, "SKILL.md").data
    except UnreadableFile:
        return None


def _wrong_decisions(results: Sequence[Result]) -> str:
    wrong = [(run.prompt, run.trigger) for run in failures(results)[:_MOST_QUERIES] if run.trigger]
    parts = []
    for wanted, heading in (True, "should have been used, but was not"), (False, "was used, but should not have been"):
        requests = [
            f"- {' '.join(prompt.split())[:_LONGEST_TASK]} (used in {trigger.triggers} of {trigger.runs} runs)"
            for prompt, trigger in wrong
            if trigger.should_trigger == wanted
        ]
        parts += ["\n".join([f"Requests for which the skill {heading}:", *requests])] if requests else []
    return "\n\n".join(parts)


def _with_new_description(reply: str, current: str) -> str:
    description = proposed_description(reply)
    if description.split() == read_front_matter(current, "SKILL.md").data["description"].split():
        return current
    if not description or (candidate := with_description(current, description)) is None:
        raise Rejected("the reply holds no description that fits in the front matter")
    return candidate


def _as_a_query(case: Case) -> Case | None:
    """A task that also says whether the skill should be chosen serves too, without its other checks."""
    if case.routing:
        return as_trigger(replace(case, tools=None), case.routing.should_trigger, None)
    return replace(case, checks=(case.trigger,)) if case.trigger else None


BODY = Goal(
    command="improve",
    kind="scenarios other than trigger cases",
    adapt=lambda case: None if case.trigger else case,
    splits_by_mistakes=True,
    instructions=_EDIT_THE_BODY,
    evidence=_mistakes,
    revise=_with_edited_body,
)
DESCRIPTION = Goal(
    command="optimize",
    kind="trigger cases",
    adapt=_as_a_query,
    splits_by_mistakes=False,
    instructions=_EDIT_THE_DESCRIPTION,
    evidence=_wrong_decisions,
    revise=_with_new_description,
)
