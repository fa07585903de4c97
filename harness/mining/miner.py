"""From a ❌ example to its rules: ask the miners that go by the author's words, then those that go by the ✅ twin."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from harness.mining.kinds import (
    arguments,
    asynchrony,
    cleanup,
    definitions,
    follow_ups,
    handlers,
    hardcoded,
    imports,
    literals,
    missing,
    names,
    placement,
    replacements,
    usage,
    values,
    wording,
)
from harness.mining.mistake import Mistake
from harness.mining.proposals import Proposal
from harness.mining.twins import Contrast, contrast_with_twin
from harness.mining.validation import validated
from harness.rules.criteria import Rule

Miner = Callable[[Mistake], Iterable[Proposal]]
Difference = Callable[[Contrast], Iterable[Proposal]]

BY_WORDS: list[Miner] = [
    hardcoded.hardcoded,
    handlers.handlers,
    asynchrony.mixed_async,
    asynchrony.awaiting,
    usage.wrong_new,
    placement.wrong_place,
    asynchrony.blocks_the_loop,
    hardcoded.logged_secret,
    imports.missing_import,
    imports.wrong_imports,
    cleanup.cleanup,
    literals.spliced_query,
    literals.old_version,
    definitions.async_void,
    definitions.flawed_functions,
    definitions.unwrapped,
    definitions.flawed_classes,
    arguments.together,
    arguments.by_position,
    usage.wrong_use,
    placement.wrong_order,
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
]
"""The plainest first."""
BY_HINTS: list[Miner] = [
    follow_ups.named_companions,
    handlers.no_handler,
    names.unknown_names,
    names.disputed_names,
    follow_ups.hinted_companions,
    missing.no_arguments,
    wording.bare_settings,
]
"""Where the author says little, a close twin comes before these."""
SELF_EVIDENT: list[Difference] = [
    hardcoded.written_in,
    values.spliced,
    asynchrony.blocking_call,
    asynchrony.other_waiting,
    usage.other_use,
    handlers.other_handler,
    imports.other_imports,
    arguments.type_arguments,
    usage.item_assigned,
    usage.other_access,
    replacements.replaced,
    arguments.renamed,
    values.swapped,
    values.other_kind,
    values.telling_value,
]
"""One example may well show several of these at once."""
MAYBE_CHANCE: list[Difference] = [
    placement.other_order,
    placement.looped,
    arguments.more_by_position,
    definitions.other_functions,
    cleanup.left_open,
    replacements.unknown,
    arguments.surplus,
    missing.left_out,
    handlers.unguarded,
    definitions.other_classes,
    usage.result_unused,
    follow_ups.omitted,
    placement.made_each_time,
    replacements.other_owner,
    values.only_value,
    wording.one_word,
    wording.missing_modifier,
]

_MOST_RULES = 12
_SLIPS = frozenset({"name", "argument", "import"})
"""Kinds that one example may show several of. Mending any other changes the code around it as well."""


def mine(mistake: Mistake) -> list[Rule]:
    """By the author's plain words; else by hints in them, or by the ✅ twin."""
    rules = _explained(mistake, (miner(mistake) for miner in BY_WORDS), [])
    if mistake.is_terse and all(rule.contradicted_by for rule in rules):
        found = _by_contrast(mistake, [], only_if_close=True)
        if any(rule.severity == "error" for rule in found):
            return _distinct(found)
    rules = _explained(mistake, (miner(mistake) for miner in BY_HINTS), rules)
    return _distinct(_by_contrast(mistake, rules) if not rules or _unexplained(rules, mistake) else rules)


def _by_contrast(mistake: Mistake, earlier: list[Rule], only_if_close: bool = False) -> list[Rule]:
    contrast = contrast_with_twin(mistake)
    if contrast is None or (only_if_close and not contrast.is_close):
        return earlier
    rules = _explained(mistake, _differences(contrast), earlier)
    if rules and not earlier and all(rule.kind in _SLIPS for rule in rules):
        # Adds the errors on lines that no rule so far is about.
        contrast.needs_words = not contrast.is_plain
        for difference in SELF_EVIDENT:
            explained = {line for rule in rules for line in mistake.lines_of(rule.find)}
            errors = (rule for rule in _validated_all(difference(contrast), mistake) if rule.severity == "error")
            rules += [rule for rule in errors if explained.isdisjoint(mistake.lines_of(rule.find))]
    return rules


def _differences(contrast: Contrast) -> Iterator[Iterable[Proposal]]:
    """Those that the author names come first."""
    for needs_words in (True, False):
        contrast.needs_words = needs_words
        yield from (difference(contrast) for difference in SELF_EVIDENT + MAYBE_CHANCE)


def _distinct(rules: list[Rule]) -> list[Rule]:
    return list({rule.id: rule for rule in rules}.values())


def _explained(mistake: Mistake, readings: Iterable[Iterable[Proposal]], earlier: list[Rule]) -> list[Rule]:
    """The first reading that holds. Where remarks point at several lines, later readings may explain the others."""
    rules, unexplained = list(earlier), _unexplained(earlier, mistake)
    if unexplained or not rules:
        for proposals in readings:
            found = _validated_all(proposals, mistake)
            rules += [rule for rule in found if not rules or mistake.lines_of(rule.find) <= unexplained]
            if found and not (unexplained := _unexplained(rules, mistake)):
                break
    return rules


def _unexplained(rules: list[Rule], mistake: Mistake) -> set[int]:
    if len(mistake.remarks) < 2:
        return set()
    return set(mistake.remarks).difference(*(mistake.lines_of(rule.find) for rule in rules))


def _validated_all(proposals: Iterable[Proposal], mistake: Mistake) -> list[Rule]:
    return list(islice(filter(None, (validated(proposal, mistake) for proposal in proposals)), _MOST_RULES))
