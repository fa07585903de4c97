"""From a ❌ example to its rules: ask the miners that go by the author's words, then those that go by the ✅ twin."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

# isort: off
from harness.mining.kinds import arguments, asynchrony, cleanup, definitions, follow_ups, handlers, hardcoded, imports
from harness.mining.kinds import missing, names, placement, usage, values, wording
from harness.mining.mistake import Mistake
from harness.mining.proposals import Proposal
from harness.mining.twins import Contrast, contrast_with_twin
from harness.mining.validation import validated
from harness.rules.criteria import Rule

Miner = Callable[[Mistake], Iterable[Proposal]]
Difference = Callable[[Contrast], Iterable[Proposal]]

BY_WORDS: list[Miner] = [
    hardcoded.hardcoded, handlers.handlers, asynchrony.mixed_async, asynchrony.awaiting, usage.wrong_new,
    placement.wrong_place, asynchrony.blocks_the_loop, imports.wrong_imports, cleanup.cleanup, values.spliced_query,
    values.old_version, definitions.flawed_functions, definitions.unwrapped, arguments.together,
    arguments.by_position, usage.wrong_use,
    placement.wrong_order, names.named_as_wrong, arguments.wrong_keys, missing.missing_keys, follow_ups.result_lacks,
    follow_ups.untested,
    values.incomplete_text, values.wrong_values, missing.too_few, wording.stock, names.replaced_names,
]  # fmt: skip
"""The plainest first."""
BY_HINTS: list[Miner] = [follow_ups.named_companions, names.unknown_names, wording.bare_settings]
"""Where the author says little, a close twin comes before these."""
SELF_EVIDENT: list[Difference] = [
    hardcoded.written_in, values.spliced, asynchrony.blocking_call, asynchrony.other_waiting, usage.other_use,
    imports.other_imports, arguments.type_arguments, usage.item_assigned, usage.other_access, names.replaced,
    arguments.renamed, values.other_value,
]  # fmt: skip
"""One example may well show several of these at once."""
MAYBE_CHANCE: list[Difference] = [
    placement.other_order, placement.other_place, definitions.other_functions, cleanup.left_open, names.unknown,
    arguments.surplus, missing.left_out, handlers.unguarded,
    usage.result_unused, follow_ups.omitted, values.only_value, wording.one_word,
]  # fmt: skip
LAST_RESORT: list[Difference] = [names.in_a_situation]

_MOST_RULES = 12
_ABOUT_ONE_CALL = ("value", "use", "missing-argument", "follow-up")


def mine(mistake: Mistake) -> list[Rule]:
    """By the author's plain words; else by hints in them, or by the ✅ twin."""
    rules = _explained(mistake, (miner(mistake) for miner in BY_WORDS), [])
    has_an_error = any(rule.severity == "error" for rule in rules)
    if not has_an_error and (known := _explained(mistake, [wording.well_known(mistake)], [])):
        # The twin may show the one call of which a well-known mistake is surely wrong.
        found = [] if rules else _by_contrast(mistake, [], only_if_close=True)
        sure = [rule for rule in found if rule.severity == "error" and rule.kind in _ABOUT_ONE_CALL]
        return _distinct(sure + [rule for rule in rules if not rule.is_guess] + known)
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
    rules = _explained(mistake, _differences(contrast), earlier, contrast)
    # Mending a name or a key changes nothing else, so there may be more such slips, on other lines.
    contrast.needs_words = not contrast.is_plain
    has_slips = rules and not earlier and all(rule.kind in ("name", "argument", "import") for rule in rules)
    for difference in SELF_EVIDENT if has_slips else ():
        explained = {line for rule in rules for line in mistake.lines_of(rule.find)}
        found = _explained(mistake, [difference(contrast)], [], contrast)
        rules += [each for each in found if each.severity == "error" and not explained & mistake.lines_of(each.find)]
    return rules


def _differences(contrast: Contrast) -> Iterator[Iterable[Proposal]]:
    """Those that the author names come first."""
    for needs_words in (True, False):
        contrast.needs_words = needs_words
        yield from (difference(contrast) for difference in SELF_EVIDENT + MAYBE_CHANCE)
    yield from (difference(contrast) for difference in LAST_RESORT)


def _distinct(rules: list[Rule]) -> list[Rule]:
    return list({rule.id: rule for rule in rules}.values())


def _explained(
    mistake: Mistake, readings: Iterable[Iterable[Proposal]], earlier: list[Rule], contrast: Contrast | None = None
) -> list[Rule]:
    """The first reading that holds. Where remarks point at several lines, later readings may explain the others."""
    rules, unexplained = list(earlier), _unexplained(earlier, mistake)
    validate = partial(validated, mistake=mistake, contrast=contrast)
    if unexplained or not rules:
        for proposals in readings:
            found = list(islice(filter(None, map(validate, proposals)), _MOST_RULES))
            rules += found and [rule for rule in found if not rules or mistake.lines_of(rule.find) <= unexplained]
            if found and not (unexplained := _unexplained(rules, mistake)):
                break
    return rules


def _unexplained(rules: list[Rule], mistake: Mistake) -> set[int]:
    remarks = mistake.remarks if len(mistake.remarks) > 1 else set()
    return remarks.difference(*(mistake.lines_of(rule.find) for rule in rules if remarks))
