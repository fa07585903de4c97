"""Talks to the small programs that drive `tsc`, `javac` and Roslyn. They all answer in one form."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from harness.errors import NoVerdict
from harness.records.findings import Finding
from harness.records.packages import EcosystemName, Package
from harness.sdk.findings import Mistake, api_finding, nearest_name, outline
from harness.sdk.interfaces import Checked, CodeBlocks, NoToolchain
from harness.sdk.tools import last_words, own_tool, run_checker

_LONGEST_NOTE = 200
_TOOLCHAIN_TOO_OLD = 69


class CompilerProblem(Struct, frozen=True, kw_only=True):
    block: int
    line: int
    """Counted from 1 in the block."""
    column: int
    mistake: Mistake
    name: str
    package: str
    version: str
    owner: str | None = None
    scope: int | None = None
    """Which of the report's scopes holds the real names."""
    signature: str | None = None
    note: str | None = None
    """What the SDK says about a deprecated name."""
    may_run: bool = False
    """The name is missing, but the code may run all the same. That makes it a warning."""


class CompiledProgram(Struct, frozen=True):
    problems: list[CompilerProblem]
    skipped: str | None = None


class CompilerReport(Struct, frozen=True):
    programs: list[CompiledProgram]
    scopes: list[dict[str, str]]
    """The names in a module, type or package, each with its signature."""


def built_once(name: str, command: Sequence[str], sources: Sequence[Path], needs: str) -> Path:
    """The folder in which the command compiled these sources of ours."""

    def build(folder: Path) -> None:
        if (finished := run_checker([*command, *map(str, sources)], folder)).status:
            raise NoToolchain(f"the check needs {needs}: {last_words(finished)}")

    content = b"".join([" ".join(command).encode(), *(source.read_bytes() for source in sources)])
    return own_tool(f"{name}-{sha256(content).hexdigest()[:12]}", build)


def ask_compiler(
    command: Sequence[str], job: str, programs: Sequence[CodeBlocks], ecosystem: EcosystemName
) -> list[Checked]:
    """The command runs in an empty folder, where it reads the file `job` and writes `report.json`."""
    with TemporaryDirectory(prefix="harness-") as scratch:
        Path(scratch, "job").write_bytes(job.encode(errors="replace"))
        finished = run_checker(command, Path(scratch))
        if finished.status == _TOOLCHAIN_TOO_OLD:
            raise NoToolchain(last_words(finished))
        if finished.status:
            raise NoVerdict(f"the API check failed: {Path(command[0]).stem} said: {last_words(finished)}")
        report = msgspec.json.decode(Path(scratch, "report.json").read_bytes(), type=CompilerReport)
    return [
        Checked(_findings(result.problems, blocks, report.scopes, ecosystem), result.skipped)
        for result, blocks in zip(report.programs, programs, strict=True)
    ]


def _findings(
    problems: Sequence[CompilerProblem], blocks: CodeBlocks, scopes: Sequence[dict[str, str]], ecosystem: EcosystemName
) -> tuple[Finding, ...]:
    findings: dict[tuple[int | None, str], Finding] = {}
    lines = [block.text.split("\n") for block in blocks]
    for problem in sorted(problems, key=lambda each: (each.block, each.line, each.column)):
        scope = {} if problem.scope is None else scopes[problem.scope]
        candidates = _candidates(problem, scope, lines[problem.block])
        nearest = nearest_name(problem.name, candidates)
        signature = problem.signature or scope.get(nearest or "")
        if not (nearest or signature) and problem.mistake in ("member", "keyword"):
            signature = outline(problem.owner, candidates, scope.get)
        finding = api_finding(
            problem.mistake,
            problem.name,
            Package(ecosystem, problem.package, problem.version),
            blocks[problem.block].line + problem.line - 1,
            column=problem.column,
            owner=problem.owner,
            nearest=nearest,
            signature=signature,
            may_run=problem.may_run,
        )
        if note := " ".join((problem.note or "").split())[:_LONGEST_NOTE]:
            finding = replace(finding, message=f"{finding.message}: {note}")
        findings.setdefault((finding.line, finding.message), finding)
    return tuple(findings.values())


def _candidates(problem: CompilerProblem, scope: dict[str, str], lines: list[str]) -> list[str]:
    """For a method that is called, the methods."""
    line = "".join(lines[problem.line - 1 : problem.line])
    is_called = problem.mistake == "member" and re.search(rf"\b{re.escape(problem.name)}\s*\(", line)
    return (is_called and [name for name, signature in scope.items() if "(" in signature]) or list(scope)
