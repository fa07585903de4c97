"""Pins the SDKs of freshly drafted skills. Whatever goes wrong, the drafts stand, and a note says what to do."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from harness.authoring.init.drafter import Drafted
from harness.authoring.install import install
from harness.authoring.yaml_text import quoted
from harness.errors import HarnessError
from harness.formats.repository import Repository
from harness.sdk.lock import LOCK_NAME, locked_pins
from harness.sdk.needs import SkillNeeds

MOST_FETCHED = 20
"""Skills. For more, fetching would take far longer than drafting."""
_MOST_SUGGESTED = 3


def pin(repository: Repository, drafts: Sequence[Drafted], notice: Callable[[str], None]) -> list[str]:
    """Gives the notes that are about them all."""
    wanting: dict[str, Drafted] = {}
    for drafted in drafts:
        name = drafted.skill_name
        with suppress(HarnessError):  # Lint names an unreadable lock.
            needs = SkillNeeds(repository.root, name, repository.skills.get(name))
            if locked_pins(repository.root, name):
                continue
            if needs.wanted:
                wanting[name] = drafted
            if drafted.scenarios and not any(needs.wanted.values()):
                drafted.notes.append(_no_install_line(drafted))
        if len(wanting) > MOST_FETCHED:
            return ["No SDK is pinned, since there are many to fetch: run `harness install --all`."]
    if not wanting:
        return []
    notice("fetching the SDK, to pin it; --no-api skips this")
    had_a_lock = (repository.root / LOCK_NAME).exists()
    for each in install(repository, list(wanting)):
        drafted = wanting[each.skill_name]
        drafted.packages = [str(package) for pins in each.pins.values() for package in pins.packages]
        if each.pins:
            (drafted.extended if had_a_lock else drafted.created).append(LOCK_NAME)
        if failure := each.problem or next(iter(each.failures), None):
            state = "Not every package is pinned" if each.pins else "No SDK is pinned"
            drafted.notes.append(f"{state}: {failure.rstrip('.')}. To pin later: `harness install {each.skill_name}`.")
    return []


def _no_install_line(drafted: Drafted) -> str:
    packages = ", ".join(map(quoted, drafted.imported[:_MOST_SUGGESTED])) or "…"
    return (
        "The skill has no install line, so a wrong import will pass. Name its SDK in scenarios.yaml, as in "
        f"`config: {{packages: [{packages}]}}`, then run `harness install {drafted.skill_name}`."
    )
