"""The committed sets of model-labelled pairs score no worse than they did. The miners were tuned on these."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from harness.authoring.check import skill_criteria
from harness.formats.repository import Repository
from harness.graders.code import grade_file
from harness.syntax.languages import language_named

PAIRS = Path(__file__).parents[1] / "benchmarks" / "pairs"


def assert_floors(root: Path, file: Path, caught: int, failed: int, flagged: int) -> None:
    repository = Repository(root)
    criteria = cache(lambda skill: skill_criteria(repository, skill))
    counts: Counter[str] = Counter()
    for pair in yaml.load(file.read_bytes(), yaml.CSafeLoader):
        language = language_named(pair["language"])
        bad, good = (grade_file(criteria(pair["skill"]), "", pair[side], language).findings for side in ("bad", "good"))
        counts["caught"] += bool({each.criterion for each in bad} - {each.criterion for each in good})
        counts["failed"] += any(each.severity == "error" for each in bad)
        counts["false alarms"] += any(each.severity == "error" for each in good)
        counts["flagged"] += bool(good)
    assert counts["false alarms"] == 0
    assert counts["caught"] >= caught
    assert counts["failed"] >= failed
    assert counts["flagged"] <= flagged


@pytest.mark.parametrize(
    ("name", "caught", "failed", "flagged"),
    [("first", 58, 55, 0), ("second", 120, 115, 0), ("third", 56, 53, 0), ("fourth", 99, 92, 7)],
)
def test_other_libraries(name: str, caught: int, failed: int, flagged: int) -> None:
    root = PAIRS / "other-libraries" / name
    assert_floors(root, root / "pairs.yaml", caught, failed, flagged)


@pytest.mark.parametrize(
    ("name", "caught", "failed", "flagged"), [("first", 117, 98, 6), ("second", 89, 75, 2), ("third", 81, 70, 5)]
)
def test_the_corpus(corpus: Path, name: str, caught: int, failed: int, flagged: int) -> None:
    assert_floors(corpus / "microsoft-skills", PAIRS / f"{name}.yaml", caught, failed, flagged)
