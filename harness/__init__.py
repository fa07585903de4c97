"""The test runner for AI agent skills. Names are imported on first use, which keeps the command's start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.api import (
        AcceptanceCriteriaLoader,
        CodeEvaluator,
        RalphLoopController,
        SkillEvaluationRunner,
        create_ralph_config,
    )
    from harness.errors import HarnessError
    from harness.records.findings import Finding
    from harness.records.plans import RalphConfig
    from harness.records.reports import Report, SkillReport
    from harness.records.results import Result
    from harness.rules.criteria import Criteria
    from harness.run.feedback import FeedbackBuilder

__version__ = "0.1.0"

__all__ = [
    "AcceptanceCriteriaLoader",
    "CodeEvaluator",
    "Criteria",
    "FeedbackBuilder",
    "Finding",
    "HarnessError",
    "RalphConfig",
    "RalphLoopController",
    "Report",
    "Result",
    "SkillEvaluationRunner",
    "SkillReport",
    "create_ralph_config",
]
_HOMES = ("errors", "records.findings", "records.reports", "run.feedback", "api")


def __getattr__(name: str) -> object:
    for home in _HOMES:
        if name in __all__ and hasattr(module := import_module(f"harness.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'harness' has no attribute {name!r}")
