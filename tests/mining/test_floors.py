"""The model-labelled pairs that are judged wrongly are just those listed in misjudged/. The miners were tuned on these.

After a gain, run with UPDATE_SNAPSHOTS=1 and review the difference.
"""

import os
from pathlib import Path

import pytest

from tests.benchmarks.verdicts import Verdicts, judge_pairs

PAIRS = Path(__file__).parents[1] / "benchmarks" / "pairs"
MISJUDGED = Path(__file__).with_name("misjudged")


def faults(verdicts: Verdicts) -> list[str]:
    applies = {
        "missed": not verdicts["caught"],
        "not failed": not verdicts["failed"],
        "good program flagged": verdicts["good_flagged"],
    }
    return [fault for fault in applies if applies[fault]]


def assert_as_listed(root: Path, pairs: Path, listing: Path) -> None:
    judged = judge_pairs(root, pairs)
    false_alarms = [name for name, verdicts in judged.items() if verdicts["false_alarm"]]
    assert not false_alarms, f"a good program fails in {', '.join(false_alarms)}"
    found = {f"{name} {fault}" for name, verdicts in judged.items() for fault in faults(verdicts)}
    if os.environ.get("UPDATE_SNAPSHOTS"):
        listing.write_text("".join(f"{line}\n" for line in sorted(found)), encoding="utf-8")
    listed = set(listing.read_text(encoding="utf-8").splitlines())
    changes = [f"worse: {line}" for line in sorted(found - listed)]
    changes += [f"mended, so take it off the list: {line}" for line in sorted(listed - found)]
    assert not changes, "\n".join([f"{pairs} against {listing.name}:", *changes])


@pytest.mark.parametrize("name", ["first", "second", "third", "fourth"])
def test_other_libraries(name: str) -> None:
    root = PAIRS / "other-libraries" / name
    assert_as_listed(root, root / "pairs.yaml", MISJUDGED / f"other-libraries-{name}.txt")


@pytest.mark.parametrize("name", ["first", "second", "third"])
def test_the_corpus(corpus: Path, name: str) -> None:
    assert_as_listed(corpus / "microsoft-skills", PAIRS / f"{name}.yaml", MISJUDGED / f"corpus-{name}.txt")
