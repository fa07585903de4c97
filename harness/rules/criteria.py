"""What a criteria file comes to: its examples, and the rules made from them."""

from collections.abc import Iterable
from typing import ClassVar
from zlib import crc32

from msgspec import Struct

from harness.records.findings import Severity
from harness.rules.examples import Example
from harness.rules.targets import Target
from harness.rules.words import both_forms
from harness.syntax.source import Source


class RuleCheck(Struct, frozen=True):
    """A test of code. Each kind of rule is a subclass."""

    kind: ClassVar[str]

    def sites(self, source: Source) -> Iterable[int]:
        """Where the code breaks the rule, as offsets for `Source.locate`."""
        raise NotImplementedError

    def describe(self) -> str:
        """What offending code does, in plain words."""
        raise NotImplementedError

    @property
    def subject(self) -> str:
        """A name without which the check cannot fire, if there is one."""
        return ""

    def parts(self) -> "Iterable[RuleCheck]":
        """Simpler checks, one of which fires wherever this one does. They are quicker to validate."""
        return (self,)

    def clues(self) -> Iterable[str]:
        """Names of which offending code has one. The rarer they are, the fewer ✅ examples must be tried."""
        return both_forms(self.subject)

    @property
    def id(self) -> str:
        return f"{self.kind}-{crc32(self.describe().encode()) >> 8:06x}"

    def fires_on(self, source: Source) -> bool:
        return any(True for _ in self.sites(source))


class TargetCheck(RuleCheck, frozen=True):
    """One that is about a certain call or member."""

    target: Target

    @property
    def subject(self) -> str:
        return self.target.name


class Proposal(Struct, frozen=True):
    """A miner's reading of a ❌ example, yet to be validated."""

    check: RuleCheck
    right_names: tuple[str, ...] = ()
    narrower: tuple[RuleCheck, ...] = ()
    """What to try, in order, if a ✅ example breaks `check`."""
    doubt: str = ""
    """Why it may be no more than a warning."""
    is_guess: bool = False
    """The author's words do not point at it, so it is dropped if a ✅ example breaks it."""
    is_stated: bool = False


class Rule(Struct, frozen=True, kw_only=True):
    id: str
    severity: Severity
    description: str
    example: Example
    check: RuleCheck
    right_names: tuple[str, ...] = ()
    why_warning: str = ""
    contradicted_by: Example | None = None
    """The first ✅ example that breaks it."""
    contradicting_lines: frozenset[int] = frozenset()
    """Where all those that break it start."""
    stated: bool = False
    """Written out by the author, not mined."""


class Unenforced(Struct, frozen=True):
    example: Example
    reason: str
    switched_off: bool = False
    contradicted_by: Example | None = None


class Signature(Struct, frozen=True):
    """The facts that set a ✅ example apart from the others."""

    example: Example
    names: frozenset[str]


class Criteria(Struct, frozen=True, kw_only=True):
    file: str
    languages: tuple[str, ...] = ()
    """Those that its examples are written in, commonest first."""
    examples: tuple[Example, ...] = ()
    rules: tuple[Rule, ...] = ()
    unenforced: tuple[Unenforced, ...] = ()
    signatures: tuple[Signature, ...] = ()
    suggestions: dict[tuple[str, int], str | None] = {}
    """Filled by `fixes.suggestion` as rules are broken."""
