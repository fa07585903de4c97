"""A suite's JavaScript, inline or in a file, as the sandbox takes it."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from harness.formats.promptfoo.files import FILE, Files, program
from harness.formats.promptfoo.schema import Unsupported
from harness.records.assertions import Script

# Only a statement that starts a line counts, since assertions often look for these very words in an answer.
_LOADS_A_MODULE = re.compile(
    r"""^(?:(?:(?:const|let|var) [^=;]{1,500}= *)?require\(["']|import[ {*"']|export [^=;()]{1,500} from ["'])""",
    re.MULTILINE,
)
_STRING_OR_SEMICOLON = re.compile(r"""\\.|"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?|;""")


def transform_script(source: object, files: Files, folders: Sequence[Path]) -> Script:
    if not isinstance(source, str):
        raise Unsupported(f"a transform is JavaScript or a `file://` path, not {source!r}")
    if source.startswith(FILE):
        return file_script(source, files, folders)
    require_engine()
    return Script(code=source if "\n" in source.strip() or re.match(r"\s*return\b", source) else f"return {source}")


def inline_assertion(code: str) -> Script:
    """Several lines are a function's body. One line is an expression, perhaps after some declarations."""
    require_engine()
    if "\n" in code.rstrip():
        return Script(code=code)
    line = code.strip().rstrip("; \t")
    if not re.match(r"(?:const|let|var)\s", line):
        return Script(code=f"return {line}")
    ends = [match.end() for match in _STRING_OR_SEMICOLON.finditer(line) if match[0] == ";"]
    return Script(code=f"{line[: ends[-1]]} return {line[ends[-1] :]}" if ends else line)


def file_script(reference: str, files: Files, folders: Sequence[Path]) -> Script:
    file, export = program(reference) or (reference, None)
    if not file.lower().endswith((".js", ".cjs", ".mjs")):
        raise Unsupported(f"`{reference}` is not JavaScript, the only language that the sandbox runs")
    require_engine()
    path = files.one(file, folders)
    if _LOADS_A_MODULE.search(code := files.text(path)):
        raise Unsupported(f"{files.name(path)} loads another module, but only self-contained scripts are run")
    return Script(code=code, file=files.name(path), export=export)


@cache
def require_engine() -> None:
    if find_spec("quickjs") is None:
        raise Unsupported("JavaScript needs the package quickjs-ng, which is not installed: `pip install quickjs-ng`")
