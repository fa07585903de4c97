"""What an ecosystem and a checker are given, and what they give back. Each is a module; see `table.py`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from harness.errors import NoVerdict
from harness.records.findings import Finding
from harness.records.packages import Package


class FetchFailed(NoVerdict):
    """A package could not be had. The message gives the registry's reason."""


class NoToolchain(Exception):
    """A program such as `javac` is not installed. The message names it. Results then say that they were not checked."""


class Ecosystem(Protocol):
    def fetch(self, packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> list[Package]:
        """Puts the packages and their dependencies into the empty folder, and returns them all, with exact versions.

        `constraints` are the versions to take of any dependencies that they name. `packages` is empty where only the
        language's base library is wanted. The folder is renamed afterwards, so nothing in it may hold its path.
        Nothing that is fetched may run. Raises FetchFailed or NoToolchain.
        """


class Sdk(Struct, frozen=True, kw_only=True):
    """A skill's packages of one ecosystem, fetched."""

    folder: Path
    """What `Ecosystem.fetch` filled. Other runs read it at the same time."""
    packages: tuple[Package, ...]
    """Those that the skill names, with exact versions. Findings are about these alone."""
    dependencies: tuple[Package, ...] = ()


class CodeBlock(Struct, frozen=True):
    """A whole file or a snippet, with no syntax error."""

    text: str
    language: str
    """The name of a `Language`, such as `tsx`."""
    line: int = 1
    """The number that findings give to its first line."""


CodeBlocks = tuple[CodeBlock, ...]
"""One program, in the order of its lines. Each block may use the names of earlier ones, or declare them again."""


class Checked(Struct, frozen=True):
    findings: tuple[Finding, ...] = ()
    """Made by `findings.api_finding`."""
    skipped: str | None = None
    """Why the program was not checked."""


class Checker(Protocol):
    def check(self, programs: Sequence[CodeBlocks], sdk: Sdk) -> list[Checked]:
        """One result for each program, none of which may change another's. Several threads may call it at once.

        Raises NoToolchain, or NoVerdict where the checker crashed or ran past a limit.
        """
