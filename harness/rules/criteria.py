"""What a criteria file comes to: its examples, and the rules made from them or written beside it."""

import re
from pathlib import Path
from typing import Literal
from zlib import crc32

from msgspec import Struct

from harness.records.findings import Location, Severity
from harness.rules.examples import Example
from harness.rules.language import Match
from harness.rules.library import Library
from harness.rules.words import EVERYDAY
from harness.syntax.facts import Facts

Author = Literal["miner", "model", "person"]


class RuleTest(Struct, frozen=True):
    """A test of a written rule."""

    code: str
    is_wrong: bool
    line: int = 0
    """In rules.yaml."""


class Rule(Struct, frozen=True, kw_only=True):
    id: str
    severity: Severity
    description: str
    """What offending code does, in plain words."""
    find: Match
    family: str
    """Of the languages that it judges."""
    example: Example
    """For a written rule that is tied to none, an empty one at line 0."""
    right_names: tuple[str, ...] = ()
    why_warning: str = ""
    contradicted_by: Example | None = None
    """The first ✅ example that breaks it."""
    contradicting_lines: frozenset[int] = frozenset()
    """Where all those that break it start."""
    by: Author = "miner"
    is_guess: bool = False
    """It was inferred from the ✅ twin, and the author's words do not confirm it."""
    is_certain: bool = False
    """It is a mistake in any code, or the author plainly rules it out."""
    written_at: Location | None = None
    """Its entry in rules.yaml."""
    programs: tuple[RuleTest, ...] = ()

    @property
    def kind(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def sentence(self) -> str:
        """A person may have worded the description as a sentence of its own."""
        return f"the code {self.description}" if re.match(r"[a-z]+s\b|never ", self.description) else self.description


class Unenforced(Struct, frozen=True):
    example: Example
    reason: str
    switched_off: bool = False
    contradicted_by: Example | None = None
    has_twin: bool = False
    """Whether a ✅ example stands beside it."""


class RuleProblem(Struct, frozen=True):
    """Something wrong with an entry of rules.yaml that leaves the file readable."""

    severity: Severity
    name: str
    place: Location
    message: str


class Signature(Struct, frozen=True):
    """The facts that set a ✅ example apart from the others."""

    example: Example
    names: frozenset[str]


class Criteria(Struct, frozen=True, kw_only=True):
    file: str
    root: Path | None = None
    """The repository, where the public API loaded it."""
    languages: tuple[str, ...] = ()
    """Those that its examples are written in, commonest first."""
    examples: tuple[Example, ...] = ()
    rules: tuple[Rule, ...] = ()
    unenforced: tuple[Unenforced, ...] = ()
    problems: tuple[RuleProblem, ...] = ()
    signatures: tuple[Signature, ...] = ()
    libraries: dict[str, Library] = {}
    """By family of languages."""
    suggestions: dict[tuple[str, int], str | None] = {}
    """Filled by `fixes.suggestion` as rules are broken."""

    def place_of(self, rule: Rule) -> Location:
        return Location(self.file, rule.example.line) if rule.example.line or not rule.written_at else rule.written_at

    def judges(self, family: str) -> bool:
        return any(rule.family == family for rule in self.rules)


def short_hash(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')) >> 8:06x}"


def footprint(facts: Facts) -> set[str]:
    """The imports, calls and argument names by which to tell one piece of code from another."""
    found = {f"{each.module}:{each.name}" for each in facts.imports if each.module not in EVERYDAY}
    for call in facts.of_kind("call"):
        if call.name not in EVERYDAY and "local" not in call.marks:
            found.add(call.name)
            found.update([f"{call.name}({each.key})" for each in call.arguments if isinstance(each.key, str)])
    return found
