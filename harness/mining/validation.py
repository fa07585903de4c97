"""A rule must fire on its own example and on no right code, and must earn its error."""

import re

from msgspec.structs import replace

from harness.mining.mistake import Mistake, is_about_speed
from harness.mining.phrases import PATTERNS, WORDS
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast, own_twin
from harness.rules.criteria import Rule, short_hash
from harness.rules.examples import Example
from harness.rules.words import EVERYDAY, is_distinctive

_OFTEN_LEFT_OUT = frozenset({"cleanup", "follow-up", "hardcoded"})
"""Kinds that short ✅ examples break for brevity. Any other rule that most of them break was misread."""
_MOST_BRIEF = 8
_SMALL_FILE = 8
_ABSENCES = frozenset({"missing-argument", "follow-up", "companion"})
_EVIDENT = frozenset({"hardcoded", "empty-handler", "blocking", "await", "mixed-async", "cleanup"})
"""Kinds that are mistakes however the author words them."""


def validated(proposal: Proposal, mistake: Mistake, contrast: Contrast | None = None) -> Rule | None:
    """One that fires on a ✅ example is narrowed, or else only warns. `contrast` is the twin that it comes from."""
    correct, draft, family = mistake.correct, proposal.draft, mistake.source.language.family
    if not mistake.shows(draft):
        return None
    if breakers := correct.breakers(draft.find):
        fitting = (each for each in proposal.narrower if mistake.shows(each) and not correct.breakers(each.find))
        users = max((len(correct.sources_with(clue)) for clue in draft.find.clues()), default=0)
        is_misread = len(breakers) > max(3, users / 2, len(correct.examples) / 20) and not mistake.says("tone.insists")
        is_misread = is_misread and (draft.kind not in _OFTEN_LEFT_OUT or len(breakers) > _MOST_BRIEF)
        if narrowed := next(fitting, None):
            draft, breakers = narrowed, []
        elif contrast and contrast.is_minimal and contrast.is_own and contrast.example not in breakers:
            # A long skill seldom follows its own advice everywhere.
            is_unsure = proposal.is_inferred and (contrast.differences > 0 or draft.kind != "value")
            if len(breakers) > max(2, users / 2) or is_unsure or _is_common(draft, mistake):
                return None
        elif proposal.is_guess or is_misread or (mistake.is_tip and len(breakers) > 1 and draft.kind in _ABSENCES):
            return None
    is_evident = draft.kind in _EVIDENT or proposal.is_evident
    guess = "" if is_evident else _why_a_guess(draft, mistake, contrast)
    doubt = proposal.doubt or guess or ("" if is_evident else _hedge(proposal, mistake))
    # Where the author's words leave no doubt, it is the skill that is out of date, and lint says so.
    is_arguable = proposal.is_inferred or (draft.kind == "name" and not mistake.says("tone.gone"))
    if is_arguable and not doubt and not breakers:
        place = correct.skill_code.first_match(draft.find, family, correct.library)
        doubt = place and f"the skill's own code at {place} does the same"
    rule = rule_of(draft, mistake.example, family, breakers, doubt)
    is_guess = bool(guess) or (bool(rule.why_warning) and (contrast is not None or bool(breakers)))
    is_certain = is_evident or (not doubt and _is_ruled_out(draft, mistake, contrast))
    return replace(rule, right_names=proposal.right_names, is_guess=is_guess, is_certain=is_certain)


def with_few_read(rules: list[Rule], examples: int) -> list[Rule]:
    """Where most examples are about meaning and give no error, those that do are likely to be misread too."""
    read = {rule.example.line for rule in rules if rule.severity == "error"}
    if examples <= _SMALL_FILE or 5 * len(read) >= 2 * examples:
        return rules
    why = "most examples of this file are beyond the miner, so it may have misread this one"
    doubtful = {"severity": "warning", "why_warning": why, "is_guess": True}
    is_sure = (rule.is_certain or rule.by != "miner" or rule.severity != "error" for rule in rules)
    return [rule if sure else replace(rule, **doubtful) for rule, sure in zip(rules, is_sure, strict=True)]


def _is_ruled_out(draft: Draft, mistake: Mistake, contrast: Contrast | None) -> bool:
    """By an import, or by a telling name that the author spells out and calls gone, or that alone is mended."""
    named = [name for name in _names_in(draft) if is_distinctive(name) and name in mistake.spelled]
    twin = contrast or own_twin(mistake)
    is_mended = twin is not None and twin.is_minimal and twin.is_own
    return draft.kind.startswith("import") or (bool(named) and (mistake.says("tone.gone") or is_mended))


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


def _why_a_guess(draft: Draft, mistake: Mistake, contrast: Contrast | None) -> str:
    """An error takes the author's plain word, or a twin that differs in nothing else."""
    names, twin = _names_in(draft), contrast or own_twin(mistake)
    is_named = any(map(mistake.mentions, names))
    is_spelled = bool(names) and names[0 if draft.kind == "import" else -1] in mistake.spelled
    if is_spelled and (mistake.says("tone.gone") or (draft.kind == "import" and mistake.says("tone.refused"))):
        return ""
    if draft.kind == "import" and mistake.has_code and not mistake.says("tone.gone"):
        # The example may need the import only in order to misuse it.
        is_misplaced = mistake.says("imports.about") or not mistake.correct.homes.keys().isdisjoint(names)
        is_meant = twin.swaps_imports and (twin.is_close or is_spelled or not twin.is_own) if twin else is_misplaced
        return "" if is_meant and not _is_common(draft, mistake) else "the mistake may lie in how it is used"
    if _is_common(draft, mistake):
        return "right code does the same for other reasons"
    if twin and twin.is_own and draft.kind in _ABSENCES and not (mistake.is_terse or mistake.says("tone.demand")):
        return "it may be needed only in the case that the heading names"
    if twin and twin.is_minimal:
        return ""
    is_plain = mistake.says("tone.gone") or (is_named and mistake.says("tone.flat") and not contrast)
    is_shown = twin and mistake.is_terse and (twin.is_close or (twin.is_beside and len(twin.dropped) == 1))
    if twin and not (is_plain or is_shown or draft.kind == "import"):
        return f"it differs from the ✅ example at line {twin.example.line} in several ways"
    is_plain = is_plain or is_named or mistake.says("tone.flat") or draft.kind.startswith("import")
    return "" if twin or is_plain else "the author's words do not point at it"


def _names_in(draft: Draft) -> list[str]:
    return [name for quoted in re.findall("`(.*?)`", draft.description) for name in re.findall(r"[\w@/-]+", quoted)]


def _is_common(draft: Draft, mistake: Mistake) -> bool:
    """Whether it is about something of the language or the platform, which all code uses."""
    find, names = draft.find, _names_in(draft)
    if find.import_:
        return find.import_[0].partition(".")[0] in WORDS["platform"] | ({""} if not find.names else set())
    subject = find.of.call if find.of else names[: 2 if draft.kind == "name" else bool(find.call or find.role)]
    is_builtin = any(name in WORDS["platform"] or re.match(PATTERNS["platform"], name) for name in subject)
    is_builtin = is_builtin or (draft.kind == "name" and EVERYDAY.issuperset(names[:1]))
    is_any_key = any(key in ("className", "style") or not (find.of or is_distinctive(key)) for key in find.arg)
    is_standard = any(mistake.is_standard(value) for value, _ in mistake.matcher.find(find))
    return is_builtin or is_standard or (is_any_key and own_twin(mistake) is not None)


def _hedge(proposal: Proposal, mistake: Mistake) -> str:
    if mistake.is_hedged and proposal.draft.kind != "order":
        return "the author words it as a preference, or as wrong only at times"
    # A library's name that the author rules out by name is no mere tip.
    is_ruled_out = proposal.draft.kind == "import" and not proposal.is_inferred and not is_about_speed(mistake.example)
    return "it is advice on speed or style, which not all code needs" if mistake.is_advice and not is_ruled_out else ""
