"""`--check-cmd`: the user's own command checks code, and what it prints becomes findings."""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.errors import HarnessError, NoVerdict
from harness.io.processes import Finished, Launch, Processes
from harness.io.secrets import environment_without_secrets, redact
from harness.limits import CHECKER_BYTES, CHECKER_SECONDS, MAX_COMMAND_FINDINGS
from harness.records.findings import Finding, Severity
from harness.sdk.interfaces import CodeBlocks
from harness.sdk.tools import last_words
from harness.syntax.languages import language_named

_PLACEHOLDER = "{file}"
_CANNOT_START = (126, 127, 9009)
_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_LEVEL = re.compile(r"(?:fatal )?(error|warning|note|help|info)\b\s*:?\s*", re.IGNORECASE)
_LONGEST_MESSAGE = 500
_SUFFIXES = {
    "golang": "go", "ruby": "rb", "kotlin": "kt", "c++": "cpp", "elixir": "ex", "haskell": "hs", "perl": "pl",
    "powershell": "ps1", "shell": "sh", "bash": "sh", "terraform": "tf", "hcl": "tf", "fsharp": "fs", "julia": "jl",
    "solidity": "sol", "clojure": "clj", "erlang": "erl", "ocaml": "ml", "objc": "m", "protobuf": "proto",
}  # fmt: skip
_FORMS = (
    # gcc, go, javac, mypy: `a.c:3:7: error: text`; tsc: `a.ts:3:7 - error text`
    r"{file}:(?P<line>\d{{1,9}})(?::(?P<column>\d{{1,9}}))?(?::| -)? *(?P<text>\S.*)",
    # MSBuild, csc, tsc: `a.cs(3,7): error CS1061: text`
    r"{file}\((?P<line>\d{{1,9}})(?:,(?P<column>\d{{1,9}}))?[\d,]*\) ?: *(?P<text>\S.*)",
    # rustc, ruff: the text, then `--> a.rs:3:7`
    r"^(?P<text>\S.*)\n *--> .*{file}:(?P<line>\d{{1,9}}):(?P<column>\d{{1,9}})",
    # Python: `File "a.py", line 3`, some indented lines, then the text
    r'{file}", line (?P<line>\d{{1,9}})(?P<column>).*\n(?:    .*\n)*(?P<text>\w.*)',
)


class CheckCommand:
    """The shell gets the user's command and the name of a file of ours. The code itself is only ever in that file."""

    def __init__(self, template: str) -> None:
        if _PLACEHOLDER not in template:
            raise HarnessError(f"--check-cmd needs {_PLACEHOLDER} where the file goes, as in 'rustc {_PLACEHOLDER}'")
        self._template = template

    def check(self, program: CodeBlocks) -> tuple[Finding, ...]:
        """The blocks go into one file. A block's language may be any tag of a fence. Raises NoVerdict."""
        texts = [block.text.removesuffix("\n") for block in program]
        starts = (block.line for block in program)
        lines = [
            start + index for start, text in zip(starts, texts, strict=True) for index in range(text.count("\n") + 1)
        ]
        with TemporaryDirectory(prefix="harness-") as scratch:
            file = Path(scratch, f"answer{_suffix_of(program[0].language)}")
            file.write_text("\n".join(texts) + "\n", encoding="utf-8", errors="replace")
            finished = self._run(file)
        return _findings(finished, file, lines)

    def _run(self, file: Path) -> Finished:
        quoted = subprocess.list2cmdline([file]) if sys.platform == "win32" else shlex.quote(str(file))
        command = self._template.replace(_PLACEHOLDER, quoted)
        launch = Launch(command=command, environment=environment_without_secrets(), most_memory=CHECKER_BYTES)
        finished = Processes().run(launch, CHECKER_SECONDS)
        if finished.overrun:
            raise NoVerdict(f"--check-cmd ran past its limit of {finished.overrun}")
        if finished.status in _CANNOT_START:
            raise NoVerdict(f"--check-cmd could not be started: {last_words(finished)}")
        if finished.status < 0:
            raise NoVerdict(f"--check-cmd was ended by signal {-finished.status}")
        return finished


def _suffix_of(tag: str) -> str:
    if language := language_named(tag):
        return language.suffixes[0]
    return f".{_SUFFIXES.get(tag) or (tag if re.fullmatch('[a-z0-9]{1,12}', tag) else 'txt')}"


def _findings(finished: Finished, file: Path, lines: list[int]) -> tuple[Finding, ...]:
    printed = b"\n".join((finished.stdout, finished.stderr)).decode(errors="replace").replace("\r", "")
    said = _COLOUR.sub("", redact(printed)).replace(str(file), file.name)
    findings = []
    for line, column, text in _remarks(said, file.name):
        level = _LEVEL.match(text)
        word = level[1].lower() if level else "error" if finished.status else "warning"
        if word in ("error", "warning"):
            place = lines[min(max(line, 1), len(lines)) - 1]
            message = text[level.end() :] if level else text
            findings.append(_finding("error" if word == "error" else "warning", message or text, place, column))
    if finished.status and not any(finding.severity == "error" for finding in findings):
        words = " ".join(said.split())[-_LONGEST_MESSAGE:]
        message = f"the check command ended with exit status {finished.status}"
        findings.append(_finding("error", f"{message}: {words}" if words else message))
    return tuple(sorted(dict.fromkeys(findings), key=lambda each: each.severity)[:MAX_COMMAND_FINDINGS])


def _remarks(said: str, name: str) -> Iterator[tuple[int, int | None, str]]:
    """The line, column and text of each. The end of `--> a.rs:3:7` is no text."""
    for form in _FORMS:
        for found in re.finditer(form.format(file=re.escape(name)), said, re.MULTILINE):
            if not re.fullmatch(r"[\d:]+", found["text"]):
                column = int(found["column"]) if found["column"] else None
                yield int(found["line"]), column, found["text"].strip()[:_LONGEST_MESSAGE]


def _finding(severity: Severity, message: str, line: int | None = None, column: int | None = None) -> Finding:
    rule = f"check-cmd:{sha256(message.encode()).hexdigest()[:8]}"
    return Finding(severity=severity, rule=rule, message=message, line=line, column=column, kind="api")
