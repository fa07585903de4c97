"""Small criteria files, written for one test."""

from harness.mining.loader import read_criteria
from harness.records.findings import Grade
from harness.rules.criteria import Criteria
from harness.rules.matching import match
from harness.syntax.languages import language_named
from harness.syntax.source import parse


def criteria_text(tag: str, right: str, heading: str, wrong: str) -> str:
    return f"## ✅ Usage\n```{tag}\n{right}\n```\n## ❌ {heading}\n```{tag}\n{wrong}\n```\n"


def criteria_of(tag: str, right: str, heading: str, wrong: str) -> Criteria:
    return read_criteria(criteria_text(tag, right, heading, wrong), "criteria.md")


def grade(criteria: Criteria, tag: str, code: str, honour_ignores: bool = False) -> Grade:
    language = language_named(tag)
    assert language is not None
    source = parse(code, language)
    assert source.error is None
    return match(criteria, [source], honour_ignores=honour_ignores)
