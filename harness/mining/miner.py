"""From a ❌ example to its rules: ask the miners, then the ✅ twin, and validate what they find."""

from collections.abc import Callable, Iterable
from itertools import islice

from harness.mining.kinds import (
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
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, Rule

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
)
"""Those that go by the author's words, the plainest first."""
_GUESSERS: tuple[Miner, ...] = (
    follow_ups.named_companions,
    handlers.no_handler,
    names.unknown_names,
    names.disputed_names,
    follow_ups.hinted_companions,
    missing.no_arguments,
    stated.bare_settings,
)
"""Those that make do with a hint. Where the author says little, a close twin comes before them."""

_MOST_RULES = 12
_OFTEN_LEFT_OUT = frozenset({"cleanup", "follow-up", "no-handler", "unchecked", "hardcoded"})
"""Kinds that short ✅ examples break for brevity. Any other rule that most of them break was misread."""
_SLIPS = frozenset({"name", "argument", "import"})
"""Kinds that one example may show several of. Mending any other changes the code around it as well."""
_NEVER_HEDGED = frozenset({"hardcoded", "empty-handler", "blocking", "await", "mixed-async", "cleanup", "order"})


def mine(mistake: Mistake) -> list[Rule]:
    """By the author's plain words; else by hints in them, or by the ✅ twin."""
    rules = _explained(mistake, (miner(mistake) for miner in MINERS), [])
    if mistake.is_terse and all(rule.contradicted_by for rule in rules):
        found = _by_contrast(mistake, [], only_if_close=True)
        if any(rule.severity == "error" for rule in found):
            return _distinct(found)
    rules = _explained(mistake, (miner(mistake) for miner in _GUESSERS), rules)
    return _distinct(_by_contrast(mistake, rules) if not rules or _unexplained(rules, mistake) else rules)


def _by_contrast(mistake: Mistake, earlier: list[Rule], only_if_close: bool = False) -> list[Rule]:
    from harness.mining.contrast.table import differences, further_differences
    from harness.mining.contrast.twins import contrast_with_twin

    contrast = contrast_with_twin(mistake)
    if contrast is None or (only_if_close and not contrast.is_close):
        return earlier
    rules = _explained(mistake, differences(contrast), earlier)
    return _with_further(mistake, further_differences(contrast), rules) if rules and not earlier else rules


def _distinct(rules: list[Rule]) -> list[Rule]:
    return list({rule.id: rule for rule in rules}.values())


def _explained(mistake: Mistake, readings: Iterable[Iterable[Proposal]], earlier: list[Rule]) -> list[Rule]:
    """The first reading that holds. Where remarks point at several lines, later readings may explain the others."""
    rules, unexplained = list(earlier), _unexplained(earlier, mistake)
    if unexplained or not rules:
        for proposals in readings:
            found = _validated_all(proposals, mistake)
            rules += [rule for rule in found if not rules or _lines_of(rule, mistake) <= unexplained]
            if found and not (unexplained := _unexplained(rules, mistake)):
                break
    return rules


def _with_further(mistake: Mistake, readings: Iterable[Iterable[Proposal]], earlier: list[Rule]) -> list[Rule]:
    """Adds the errors on lines that no rule so far is about."""
    rules = list(earlier)
    if all(rule.check.kind in _SLIPS for rule in earlier):
        for proposals in readings:
            explained = {line for rule in rules for line in _lines_of(rule, mistake)}
            errors = (rule for rule in _validated_all(proposals, mistake) if rule.severity == "error")
            rules += [rule for rule in errors if explained.isdisjoint(_lines_of(rule, mistake))]
    return rules


def _unexplained(rules: list[Rule], mistake: Mistake) -> set[int]:
    if len(mistake.remarks) < 2:
        return set()
    return set(mistake.remarks).difference(*(_lines_of(rule, mistake) for rule in rules))


def _validated_all(proposals: Iterable[Proposal], mistake: Mistake) -> list[Rule]:
    return list(islice(filter(None, (validated(proposal, mistake) for proposal in proposals)), _MOST_RULES))


def _lines_of(rule: Rule, mistake: Mistake) -> set[int]:
    return {mistake.source.locate(at)[0] for at in rule.check.sites(mistake.source)}


def validated(proposal: Proposal, mistake: Mistake) -> Rule | None:
    """A rule must fire on its own example. One that fires on a ✅ example is narrowed, or else only warns."""
    correct, check = mistake.correct, proposal.check
    if not check.fires_on(mistake.source):
        return None
    if breakers := correct.breakers(check):
        fitting = (each for each in proposal.narrower if each.fires_on(mistake.source) and not correct.breakers(each))
        is_misread = len(breakers) > max(3, len(correct.sources_with(check.subject)) / 2)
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
