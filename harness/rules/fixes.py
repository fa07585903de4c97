"""The ✅ form of a rule: the few lines of a correct example that show what to write."""

import re
from collections.abc import Iterator
from functools import lru_cache
from textwrap import dedent

from harness.rules.criteria import Criteria, Rule
from harness.rules.examples import Example

_MOST_LINES = 10
_IMPORT = r"\s*(?:import |from \S+ import|use |using [\w.]+;)"
_HANDLERS = ("catch", "except")
_SIGNS_OF_A_FIX = {
    "hardcoded": ("environ", "getenv", "env", "GetEnvironmentVariable"),
    "cleanup": ("with", "using", "try"),
    "empty-handler": _HANDLERS,
    "broad-handler": _HANDLERS,
    "no-handler": _HANDLERS,
}
"""By kind of rule, the words of the languages themselves that the ✅ form is likely to have."""


def suggestion(criteria: Criteria, rule: Rule) -> str | None:
    key = (rule.id, rule.example.line)
    if key not in criteria.suggestions:
        criteria.suggestions[key] = _excerpt(criteria, rule) or rule.example.advice.replace("**", "") or None
    return criteria.suggestions[key]


def _excerpt(criteria: Criteria, rule: Rule) -> str:
    wrong, kind = rule.example, rule.kind
    weights = dict.fromkeys(_names("\n".join(_code_lines(wrong))), 1)
    weights |= dict.fromkeys(re.findall(r"`([\w.@/-]+)(?:\(\))?`", rule.description), 4)
    weights |= dict.fromkeys(_SIGNS_OF_A_FIX.get(kind, ()), 12 if kind.endswith("handler") else 6)
    weights |= dict.fromkeys(rule.right_names, 24)
    is_about_imports = "import" in kind or kind == "mixed-async"

    def fit(candidate: tuple[Example, list[str]]) -> tuple[bool, bool, float, int]:
        example, lines = candidate
        names = _names("\n".join(lines))
        shared = sum(map(weights.__getitem__, names & weights.keys()))
        weight = shared + 6 * (example.topic == wrong.topic) - len(lines) / 4
        is_of_its_kind = bool(re.match(_IMPORT, lines[0])) == is_about_imports
        return example.line not in rule.contradicting_lines, is_of_its_kind, weight, -abs(example.line - wrong.line)

    rights = [each for each in criteria.examples if each.correct and wrong.line and each.family == rule.family]
    candidates = [(each, statement) for each in rights for statement in _statements(_code_lines(each))]
    best = max(candidates, key=fit)[1] if candidates else []
    # Lines show something only if they name the mistake or its mending, or are much like the ❌ example.
    shared = [weights.get(name, 0) for name in _names("\n".join(best))]
    is_telling = max(shared, default=0) > 1 or 2 * sum(shared) >= len(shared) > 0
    return _shortened(best, weights) if is_telling else ""


@lru_cache(maxsize=1024)
def _names(code: str) -> set[str]:
    """Its words, its dotted paths and its strings."""
    return {*re.findall(r"\w{3,}", code), *re.findall(r"[\w.@/-]+", code), *re.findall(r'"([^"\n]*)"', code)}


def _code_lines(example: Example) -> list[str]:
    return [line for line in example.code.split("\n") if line.strip() and not line.lstrip().startswith(("# ", "//"))]


def _statements(lines: list[str]) -> Iterator[list[str]]:
    """Each line that starts one, with the lines indented below it and its brackets."""
    indents = [len(line) - len(line.lstrip()) for line in lines]
    for start, line in enumerate(lines):
        is_inside = start > 0 and lines[start - 1].rstrip().endswith(("(", ",", "[", "="))
        if is_inside or (line.lstrip()[0] in "{}()]." and "catch" not in line):
            continue
        end, last = start + 1, min(len(lines), start + 4 * _MOST_LINES)
        while end < last and indents[end] + (lines[end].lstrip()[0] in "{})]") > indents[start]:
            end += 1
        yield lines[start:end]


def _shortened(lines: list[str], weights: dict[str, int]) -> str:
    if len(lines) > _MOST_LINES:
        best = max(range(len(lines)), key=lambda at: sum(weights.get(name, 0) for name in _names(lines[at])))
        start = max(1, min(best - 3, len(lines) - _MOST_LINES + 2))
        end = start + _MOST_LINES - 3
        gap = [re.sub(r"\S.*", "…", lines[start])]
        lines = [lines[0], *gap * (start > 1), *lines[start:end], *gap * (end < len(lines) - 1), lines[-1]]
    return dedent("\n".join(lines)).removeprefix("} ")
