"""Tests a model's rule: it must fire on the wrong programs, and on no right code."""

import threading
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from harness.authoring.rule_writing.near_misses import has_near_miss, is_banned_by_the_author
from harness.authoring.rule_writing.rehearsal import why_it_cannot_run
from harness.authoring.rule_writing.replies import ProposedRule
from harness.authoring.rule_writing.right_code import RightProgram
from harness.errors import HarnessError, NoVerdict
from harness.io.strings import fenced
from harness.mining.overrides import fires_on, program_source
from harness.rules.criteria import Criteria, Rule
from harness.rules.matching import matcher_for
from harness.rules.written import parts_of
from harness.syntax.shapes import Code
from harness.syntax.source import Source

_MOST_FALSE_ALARMS_SHOWN = 4
_LINES_AROUND = 12
_LONGEST_LINE, _LONGEST_TREE = 200, 2500
_NO_NEAR_MISS = (
    "no right program is a near miss, so nothing shows that the rule is narrow enough for an error. Add one that has "
    "what `find` names and is right all the same, or choose `severity: warning`"
)


class Vetted(Struct, frozen=True):
    rule: Rule | None
    """With failures, it is only good enough for a warning."""
    failures: list[str]
    """The first line of each stands alone; the rest is code."""


class Vetter:
    def __init__(self, criteria: Criteria, right: Sequence[RightProgram]) -> None:
        self._criteria, self._right = criteria, right
        self._lock = threading.Lock()

    def vet(self, proposed: ProposedRule, section: str, earlier: Sequence[RightProgram]) -> Vetted:
        """`earlier` are the right programs of its former replies, so that dropping one gains nothing."""
        with self._lock:  # Syntax trees are shared.
            if fault := why_it_cannot_run(proposed.rule):
                return Vetted(None, [fault])
            try:
                return self._tested(proposed, section, earlier)
            except (HarnessError, NoVerdict) as error:
                return Vetted(None, [str(error)])

    def _tested(self, proposed: ProposedRule, section: str, earlier: Sequence[RightProgram]) -> Vetted:
        rule = proposed.rule
        wrong = [program_source(each.code, rule.family) for each in rule.programs if each.is_wrong]
        right = [program_source(each.code, rule.family) for each in rule.programs if not each.is_wrong]
        failures = [*_syntax_errors("wrong", wrong), *_syntax_errors("right", right), *self._misses(rule, wrong)]
        example = program_source(rule.example.code, rule.family)
        shows_on_example = fires_on(self._criteria, rule.find, example)
        if not shows_on_example and not proposed.example_lacks:
            failures.append(f"the rule does not fire on the ❌ example{_tree_for(rule, example)}")
        own = {each.text: each for each in (*earlier, *own_right_programs(rule))}
        failures += islice(self._false_alarms(rule, [*own.values(), *self._right]), _MOST_FALSE_ALARMS_SHOWN)
        if failures:
            return Vetted(None, failures)
        if not shows_on_example:
            doubt = f"it misses the example, which lacks {proposed.example_lacks}"
            return Vetted(replace(rule, severity="warning", why_warning=doubt), [])
        is_earned = is_banned_by_the_author(rule, section) or has_near_miss(rule, self._criteria, wrong, right)
        if is_earned or rule.severity == "warning":
            return Vetted(rule, [])
        return Vetted(replace(rule, severity="warning", why_warning="no near miss tests it"), [_NO_NEAR_MISS])

    def _misses(self, rule: Rule, wrong: list[Code]) -> Iterator[str]:
        for number, code in enumerate(wrong, 1):
            if code.text.split() == rule.example.code.split():
                yield f"wrong program {number} is a copy of the ❌ example; write a fresh one"
            elif not fires_on(self._criteria, rule.find, code):
                yield f"the rule does not fire on wrong program {number}{_tree_for(rule, code)}"

    def _false_alarms(self, rule: Rule, programs: Sequence[RightProgram]) -> Iterator[str]:
        for each in (each for each in programs if each.family == rule.family):
            if each.code and (sites := matcher_for(self._criteria, each.code, each.path).find(rule.find)):
                line, _ = each.code.locate(min(at for _, at in sites))
                lines = [text[:_LONGEST_LINE] for text in each.text.split("\n")]
                around = "\n".join(lines[max(line - 1 - _LINES_AROUND, 0) : line + _LINES_AROUND])
                yield f"the rule fires on right code: {each.name}, at `{lines[line - 1].strip()}`\n{fenced(around)}"


def own_right_programs(rule: Rule) -> list[RightProgram]:
    codes = (each.code for each in rule.programs if not each.is_wrong)
    return [RightProgram("a right program of the model's", code, rule.family) for code in codes]


def _tree_for(rule: Rule, code: Code) -> str:
    """A shape most often misses because a node has another kind than the model thinks."""
    if isinstance(code, Source) and any(part.syntax for part in parts_of(rule.find)):
        return f"\nIts syntax tree:\n{fenced(str(code.tree.root_node)[:_LONGEST_TREE])}"
    return ""


def _syntax_errors(kind: str, programs: list[Code]) -> Iterator[str]:
    for number, code in enumerate(programs, 1):
        if isinstance(code, Source) and code.error:
            yield f"{kind} program {number} is not valid, at line {code.error.line}: {code.error.message}"
