"""promptfoo's assertions, with their templates rendered and their files read."""

from typing import Any

from msgspec import Struct

from harness.records.checks import Check


class Script(Struct, frozen=True, kw_only=True):
    """JavaScript that takes `(output, context)`."""

    code: str
    """The body of a function, or where `file` is set, a module."""
    file: str | None = None
    export: str | None = None


class Assertion(Struct, frozen=True, kw_only=True):
    type: str
    """Without its `not-`."""
    label: str
    negated: bool = False
    value: Any = None
    """Text or a tuple of texts; a Script for `javascript`; any data for `equals`."""
    weight: float = 1
    threshold: float | None = None
    transform: Script | None = None
    config: dict[str, Any] | None = None
    members: "tuple[Assertion, ...]" = ()
    """Those of an `assert-set`."""

    @property
    def needs_judge(self) -> bool:
        return self.type in ("llm-rubric", "g-eval") or any(member.needs_judge for member in self.members)


class AssertionsCheck(Check, frozen=True, kw_only=True):
    """All of a test's assertions, since they share one transformed output."""

    assertions: tuple[Assertion, ...]
    transforms: tuple[Script, ...] = ()
    as_agent_output: bool = False
    """The output is the JSON account of an agent's work that LaunchDarkly's provider gives, not the reply."""
    context: dict[str, Any]
    """What scripts see in `context` that is known before the answer."""

    @property
    def needs_judge(self) -> bool:
        return any(assertion.needs_judge for assertion in self.assertions)
