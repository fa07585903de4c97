"""The differences to look for, from those that can only be the mistake to those that may be chance."""

from collections.abc import Callable, Iterable, Iterator

from harness.mining.contrast import arguments, control_flow, definitions, names, steps, values, wording
from harness.mining.contrast.twins import Contrast
from harness.rules.criteria import Proposal

Difference = Callable[[Contrast], Iterable[Proposal]]

_SELF_EVIDENT: tuple[Difference, ...] = (
    values.written_in,
    values.spliced,
    control_flow.mixed_modules,
    control_flow.blocking_call,
    control_flow.asynchrony,
    control_flow.construction,
    control_flow.unwrapping,
    control_flow.handling,
    names.other_imports,
    control_flow.access,
    control_flow.called,
    names.replaced,
    arguments.renamed,
    values.swapped,
    values.other_kind,
    values.telling_value,
)
"""One example may well show several of these at once."""
_OTHERS: tuple[Difference, ...] = (
    control_flow.order,
    control_flow.looped,
    arguments.by_position,
    definitions.functions,
    control_flow.left_open,
    names.unknown,
    arguments.surplus,
    arguments.left_out,
    control_flow.unguarded,
    definitions.subclasses,
    control_flow.untested,
    steps.omitted,
    control_flow.made_each_time,
    names.other_owner,
    values.only_value,
    control_flow.ignored,
    wording.one_word,
)


def differences(contrast: Contrast) -> Iterator[Iterable[Proposal]]:
    """Those that the author names come first."""
    for needs_words in (True, False):
        contrast.needs_words = needs_words
        yield from (difference(contrast) for difference in _SELF_EVIDENT + _OTHERS)


def further_differences(contrast: Contrast) -> Iterator[Iterable[Proposal]]:
    contrast.needs_words = not contrast.is_plain
    return (difference(contrast) for difference in _SELF_EVIDENT)
