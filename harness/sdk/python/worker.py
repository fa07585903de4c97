"""The child process that checks a batch of programs. It is a process so that its time and memory can be bounded."""

import ast
import gc
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

import msgspec

from harness.records.findings import Finding
from harness.records.packages import Package
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk
from harness.sdk.python.calls import call_findings
from harness.sdk.python.index import SdkIndex
from harness.sdk.python.inquiry import Inquiry
from harness.sdk.python.names import attribute_finding, import_findings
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
    sys.stdout.buffer.write(msgspec.json.encode([_check(blocks, index, ty) for blocks in programs]))
    gc.freeze()


def _check(blocks: CodeBlocks, index: SdkIndex, ty: TyServer) -> Checked:
    try:
        program = PythonProgram(blocks)
    except ValueError as error:
        return Checked(skipped=str(error))
    findings = dict.fromkeys(filter(None, _findings(Inquiry(program, index, ty))))
    return Checked(tuple(sorted(findings, key=lambda finding: (finding.line or 0, finding.column or 0))))


def _findings(inquiry: Inquiry) -> Iterator[Finding | None]:
    for node in ast.walk(inquiry.program.tree):
        if node in inquiry.program.guarded:
            continue
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from import_findings(node, inquiry)
        elif isinstance(node, ast.Attribute):
            yield attribute_finding(node, inquiry)
        elif isinstance(node, ast.Call):
            yield from call_findings(node, inquiry)
