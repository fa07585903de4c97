"""The child process that checks a batch of programs. It is a process so that its time and memory can be bounded."""

import ast
import gc
import sys
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from harness.limits import MAX_API_ERRORS
from harness.records.findings import Finding
from harness.records.packages import Package
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk
from harness.sdk.python.calls import call_findings
from harness.sdk.python.index import SdkIndex
from harness.sdk.python.inquiry import Inquiry
from harness.sdk.python.members import attribute_finding
from harness.sdk.python.modules import import_findings
from harness.sdk.python.origins import Origins
from harness.sdk.python.programs import PythonProgram
from harness.sdk.python.ty_server import TyServer

Job = tuple[str, tuple[Package, ...], list[CodeBlocks]]


def work() -> None:
    """Reads `job.json` in the current folder, and prints the results."""
    gc.set_threshold(200_000)
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(5000)
    folder, packages, programs = msgspec.json.decode(Path("job.json").read_bytes(), type=Job)
    ty = TyServer(Path(folder).resolve(), Path.cwd())
    index = SdkIndex(Sdk(folder=Path(folder), packages=packages))
    with closing(ty):
        read = list(map(_read, programs))
        numbers = {each: number for number, each in enumerate(p for p in read if isinstance(p, PythonProgram))}
        ty.open([program.text for program in numbers])
        results = [p if isinstance(p, Checked) else _check(Inquiry(p, index, ty, numbers[p])) for p in read]
    sys.stdout.buffer.write(msgspec.json.encode(results))
    gc.freeze()


def _read(blocks: CodeBlocks) -> PythonProgram | Checked:
    try:
        return PythonProgram(blocks)
    except ValueError as error:
        return Checked(skipped=str(error))


def _check(inquiry: Inquiry) -> Checked:
    found: dict[Finding, ast.AST] = {}
    errors = 0
    for node in _nodes_of(inquiry.program):
        for finding in filter(None, _findings(node, inquiry)):
            found[finding] = node
            errors += finding.severity == "error"
        # Each mistake costs the type checker a pass over the whole program.
        if errors >= MAX_API_ERRORS:
            break
    findings = _without_echoes(found, inquiry)
    return Checked(tuple(sorted(findings, key=lambda finding: (finding.line or 0, finding.column or 0))))


def _nodes_of(program: PythonProgram) -> Iterator[ast.AST]:
    """Statement by statement."""
    return (node for statement in program.tree.body for node in ast.walk(statement) if node not in program.guarded)


def _findings(node: ast.AST, inquiry: Inquiry) -> Iterator[Finding | None]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield from import_findings(node, inquiry)
    elif isinstance(node, ast.Attribute):
        yield attribute_finding(node, inquiry)
    elif isinstance(node, ast.Call):
        yield from call_findings(node, inquiry)


def _without_echoes(found: dict[Finding, ast.AST], inquiry: Inquiry) -> list[Finding]:
    """The members of a class that does not exist occur nowhere either, which is no news."""
    lacked = {finding.api.name for finding in found if finding.api and finding.api.mistake in ("name", "member")}
    lacked |= {a.asname or a.name for node in found.values() if isinstance(node, ast.ImportFrom) for a in node.names}
    unseen = {finding: node for finding, node in found.items() if finding.api and finding.api.mistake == "unseen"}
    if not (lacked and unseen):
        return list(found)
    origins = Origins(inquiry.program.tree, inquiry.index, lacked)
    echoes = {finding for finding, node in unseen.items() if isinstance(node, ast.expr) and not origins.of(node)}
    return [finding for finding in found if finding not in echoes]
