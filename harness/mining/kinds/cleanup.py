"""Objects that are made and used, and never closed."""

from collections.abc import Iterator

from harness.mining.mistake import Mistake
from harness.mining.proposals import Draft, Proposal, Target
from harness.mining.twins import Contrast
from harness.rules.language import is_
from harness.rules.targets import is_used_as_async
from harness.rules.traits import built, is_closed
from harness.rules.words import VOCABULARY


def cleanup(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("cleanup.about") or mistake.written_as_code - VOCABULARY["closers"]:
        return
    call = next((call for call in mistake.calls if built(call).label), None)
    if call is None or not (call.receiver is None or call.name.startswith("from_") or mistake.written_as_code):
        return
    only_async = mistake.source.language.family == "python" and is_used_as_async(call)
    closed = [is_closed(built(peer)) for peer in mistake.peers(built(call))]
    if mistake.is_stand_in(call) and not any(closed):
        return
    doubt = "" if only_async or all(closed) else "a ✅ example makes it and does not close it"
    yield Proposal(_not_closed(mistake.target(built(call)).only_async(only_async)), ("close",), doubt=doubt)


def left_open(contrast: Contrast) -> Iterator[Proposal]:
    for call, right in contrast.calls:
        if is_closed(right) and not is_closed(call) and (call.label or call.members):
            proposal = Proposal(_not_closed(contrast.mistake.target(call)), ("close",))
            yield from contrast.weighed(proposal, contrast.is_close or not contrast.dropped, "leak", "using", "with")


def _not_closed(target: Target) -> Draft:
    return target.draft("cleanup", "never closes what @@ makes", is_=("left-open",), unless=(is_("in-test"),))
