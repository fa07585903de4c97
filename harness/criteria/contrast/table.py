"""The differences to look for, from those that can only be the mistake to those that may be chance."""

from collections.abc import Callable, Iterable, Iterator

from harness.criteria.contrast import arguments, manner, names, values
from harness.criteria.contrast.twins import Contrast, contrast_with_twin
from harness.criteria.mistake import Mistake
from harness.criteria.rules import Proposal

_DIFFERENCES: tuple[Callable[[Contrast], Iterable[Proposal]], ...] = (
    values.written_in,
    values.spliced,
    manner.mixed_modules,
    manner.blocking_call,
    manner.asynchrony,
    manner.construction,
    manner.handling,
    names.other_imports,
    manner.access,
    names.replaced,
    arguments.renamed,
    values.other_kind,
    values.telling_value,
    manner.order,
    manner.looped,
    arguments.by_position,
    names.functions,
    manner.left_open,
    names.unknown,
    arguments.surplus,
    arguments.left_out,
    manner.unguarded,
    names.omitted,
    values.only_value,
)


def differences(mistake: Mistake) -> Iterator[Iterable[Proposal]]:
    """Those that the author names come first."""
    if contrast := contrast_with_twin(mistake):
        for needs_words in (True, False):
            contrast.needs_words = needs_words
            yield from (difference(contrast) for difference in _DIFFERENCES)
