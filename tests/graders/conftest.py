import pytest

from harness import AcceptanceCriteriaLoader, CodeEvaluator
from tests.support.samples import CRITERIA


@pytest.fixture(scope="module")
def evaluator(tmp_path_factory) -> CodeEvaluator:
    root = tmp_path_factory.mktemp("parcels")
    (root / "scenarios/parcels").mkdir(parents=True)
    (root / "scenarios/parcels/acceptance-criteria.md").write_text(CRITERIA, encoding="utf-8")
    return CodeEvaluator(AcceptanceCriteriaLoader(root).load("parcels"))
