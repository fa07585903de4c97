"""From a ❌ example to its rules: ask each miner in turn, and validate what the first one finds."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from harness.criteria.kinds import (
    arguments,
    awaiting,
    classes,
    cleanup,
    declarations,
    follow_ups,
    handlers,
    hardcoded,
    imports,
    literals,
    missing,
    mixed_async,
    names,
    stated,
    usage,
)
from harness.criteria.mistake import Mistake
from harness.criteria.rules import Proposal, Rule

Miner = Callable[[Mistake], Iterable[Proposal]]

MINERS: tuple[Miner, ...] = (
    hardcoded.hardcoded,
    handlers.handlers,
    mixed_async.mixed_async,
    awaiting.awaiting,
    usage.wrong_new,
    usage.wrong_place,
    usage.logged_secret,
    imports.missing_import,
    imports.wrong_imports,
    cleanup.cleanup,
    literals.spliced_query,
    literals.old_version,
    declarations.flawed_functions,
    declarations.unwrapped,
    classes.flawed_fields,
    classes.wrong_bases,
    arguments.together,
    arguments.by_position,
    usage.wrong_use,
    usage.wrong_order,
    follow_ups.unfinished,
    names.named_as_wrong,
    arguments.wrong_keys,
    missing.missing_keys,
    follow_ups.result_lacks,
    follow_ups.untested,
    literals.incomplete_text,
    literals.wrong_values,
    missing.too_few,
    names.replaced_names,
    follow_ups.named_companions,
    handlers.no_handler,
    names.unknown_names,
    follow_ups.hinted_companions,
    missing.no_arguments,
    stated.bare_settings,
)
"""From those that need the plainest words to those that guess."""

_MOST_RULES = 12
_OFTEN_LEFT_OUT = frozenset({"cleanup", "follow-up", "no-handler", "unchecked", "hardcoded"})
"""Kinds that short ✅ examples break for brevity. Any other rule that most of them break was misread."""
_NEVER_HEDGED = frozenset({"hardcoded", "empty-handler", "blocking", "await", "mixed-async", "cleanup"})


def mine(mistake: Mistake) -> list[Rule]:
    """The first reading that holds. Where remarks point at several lines, later readings may explain the others."""
    rules: list[Rule] = []
    unexplained = set(mistake.remarks) if len(mistake.remarks) > 1 else set()
    for proposals in _readings(mistake):
        found = _validated_all(proposals, mistake)
        for rule in [rule for rule in found if not rules or _lines_of(rule, mistake) <= unexplained]:
            rules.append(rule)
            unexplained -= _lines_of(rule, mistake) if unexplained else set()
        if rules and not unexplained:
            break
    return list({rule.id: rule for rule in rules}.values())


def _readings(mistake: Mistake) -> Iterator[Iterable[Proposal]]:
    """By the author's words, and then by the difference from the ✅ twin."""
    yield from (miner(mistake) for miner in MINERS)
    from harness.criteria.contrast.table import differences

    yield from differences(mistake)


def _validated_all(proposals: Iterable[Proposal], mistake: Mistake) -> list[Rule]:
    return list(islice(filter(None, (validated(proposal, mistake) for proposal in proposals)), _MOST_RULES))


def _lines_of(rule: Rule, mistake: Mistake) -> set[int]:
    return {mistake.source.locate(at)[0] for at in rule.check.sites(mistake.source)}


def validated(proposal: Proposal, mistake: Mistake) -> Rule | None:
    """A rule must fire on its own example. One that fires on a ✅ example is narrowed, or else only warns."""
    known, check = mistake.known, proposal.check
    if not check.fires_on(mistake.source):
        return None
    if breakers := known.breakers(check):
        fitting = (each for each in proposal.narrower if each.fires_on(mistake.source) and not known.breakers(each))
        is_misread = len(breakers) > max(3, len(known.sources_with(check.subject)) / 2)
        is_misread = is_misread and not mistake.says("always|not checking")
        if narrowed := next(fitting, None):
            check, breakers = narrowed, []
        elif proposal.is_guess or (is_misread and check.kind not in _OFTEN_LEFT_OUT and not proposal.is_stated):
            return None
    doubt = f"the ✅ example at line {breakers[0].line} does the same" if breakers else proposal.doubt
    if not doubt and mistake.is_hedged and check.kind not in _NEVER_HEDGED and not proposal.is_stated:
        doubt = "the author words it as a preference, or as wrong only at times"
    return Rule(
        id=check.id,
        severity="warning" if doubt else "error",
        description=check.describe(),
        example=mistake.example,
        check=check,
        right_names=proposal.right_names,
        why_warning=doubt,
        contradicted_by=breakers[0] if breakers else None,
        contradicting_lines=frozenset(example.line for example in breakers),
        stated=proposal.is_stated,
    )
