"""A rule must fire on its own example and on no right code, and must earn its error."""

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal
from harness.rules.criteria import Rule, short_hash
from harness.rules.examples import Example

_OFTEN_LEFT_OUT = frozenset({"cleanup", "follow-up", "no-handler", "unchecked", "hardcoded"})
"""Kinds that short ✅ examples break for brevity. Any other rule that most of them break was misread."""
_NEVER_HEDGED = frozenset({"hardcoded", "empty-handler", "blocking", "await", "mixed-async", "cleanup", "order"})


def validated(proposal: Proposal, mistake: Mistake) -> Rule | None:
    """One that fires on a ✅ example is narrowed, or else only warns."""
    correct, draft = mistake.correct, proposal.draft
    if not mistake.shows(draft):
        return None
    if breakers := correct.breakers(draft.find):
        fitting = (each for each in proposal.narrower if mistake.shows(each) and not correct.breakers(each.find))
        users = max((len(correct.sources_with(clue)) for clue in draft.find.clues()), default=0)
        is_misread = len(breakers) > max(3, users / 2) and not mistake.says("tone.insists")
        if narrowed := next(fitting, None):
            draft, breakers = narrowed, []
        elif proposal.is_guess or (is_misread and draft.kind not in _OFTEN_LEFT_OUT):
            return None
    family, doubt = mistake.source.language.family, _doubt(proposal, mistake)
    # Where the author's words leave no doubt, it is the skill that is out of date, and lint says so.
    is_arguable = proposal.is_inferred or (draft.kind == "name" and not mistake.says("tone.gone"))
    if is_arguable and not doubt and not breakers:
        place = correct.skill_code.first_match(draft.find, family, correct.library)
        doubt = place and f"the skill's own code at {place} does the same"
    rule = rule_of(draft, mistake.example, family, breakers, doubt)
    return replace(rule, right_names=proposal.right_names, is_guess=proposal.is_inferred)


def rule_of(draft: Draft, example: Example, family: str, breakers: list[Example], doubt: str = "") -> Rule:
    doubt = f"the ✅ example at line {breakers[0].line} does the same" if breakers else doubt
    return Rule(
        id=f"{draft.kind}-{short_hash(draft.description)}",
        severity="warning" if doubt else "error",
        description=draft.description,
        find=draft.find,
        family=family,
        example=example,
        why_warning=doubt,
        contradicted_by=breakers[0] if breakers else None,
        contradicting_lines=frozenset(each.line for each in breakers),
    )


def _doubt(proposal: Proposal, mistake: Mistake) -> str:
    if proposal.doubt or proposal.draft.kind in _NEVER_HEDGED:
        return proposal.doubt
    if mistake.is_hedged:
        return "the author words it as a preference, or as wrong only at times"
    return "it is advice on speed or style, which not all code needs" if mistake.is_advice else ""
