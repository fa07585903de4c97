"""The differences to look for, from those that can only be the mistake to those that may be chance."""

from collections.abc import Callable, Iterable, Iterator

from harness.criteria.contrast import arguments, definitions, manner, names, steps, values, wording
from harness.criteria.contrast.twins import Contrast
from harness.criteria.rules import Proposal

Difference = Callable[[Contrast], Iterable[Proposal]]

_SELF_EVIDENT: tuple[Difference, ...] = (
    values.written_in,
    values.spliced,
    manner.mixed_modules,
    manner.blocking_call,
    manner.asynchrony,
    manner.construction,
    manner.unwrapping,
    manner.handling,
    names.other_imports,
    manner.access,
    manner.called,
    names.replaced,
    arguments.renamed,
    values.swapped,
    values.other_kind,
    values.telling_value,
)
"""One example may well show several of these at once."""
_OTHERS: tuple[Difference, ...] = (
    manner.order,
    manner.looped,
    arguments.by_position,
    definitions.functions,
    manner.left_open,
    names.unknown,
    arguments.surplus,
    arguments.left_out,
    manner.unguarded,
    definitions.subclasses,
    manner.untested,
    steps.omitted,
    manner.made_each_time,
    names.other_owner,
    values.only_value,
    manner.ignored,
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
