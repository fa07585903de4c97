"""The first compile-time error of code that parses."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from harness.syntax.compiling.declarations import clashing_names, constants_without_a_value, repeated_arguments
from harness.syntax.compiling.placement import misplaced_keywords
from harness.syntax.facts import SyntaxProblem
from harness.syntax.source import Source, parse

_STARTS_ANEW = (
    r"(?i)[ \t]*(?:#|//|/\*)\W*(?:(?:file(?:name)?:? *)?[\w./@\[\]-]+\.(?:py|[cm]?[jt]sx?|cs|java|rs)\b"
    r"|(?:option|alternative(?:ly)?|or|example|approach|method|variant|before|after)\b)"
)
"""A comment that opens another file, or another way to do the same."""
_NEEDS_A_FUNCTION = r"'(?:return|yield|yield from|break|continue)' (?:outside|not properly)"
_MOST_PARTS = 50


def compile_problem(source: Source, fences: Sequence[int] | None = None) -> SyntaxProblem | None:
    """`fences` are the lines of a reply's fences. Its blocks need not compile as one; a file, with None, must."""
    problem = _first_problem(source)
    if problem is None or fences is None:
        return problem
    lines = source.text.split("\n")
    seams = sorted({0, *fences, *(number for number, line in enumerate(lines) if re.match(_STARTS_ANEW, line))})
    parts: dict[int, list[int]] = {}
    for number, line in enumerate(lines):
        if line.strip():
            parts.setdefault(bisect_right(seams, number), []).append(number)
    if len(parts) < 2:
        return problem
    for numbers in list(parts.values())[:_MOST_PARTS]:
        part = parse("\n" * numbers[0] + "\n".join(lines[numbers[0] : numbers[-1] + 1]) + "\n", source.language)
        if part.error or (lines[numbers[0]][0].isspace() and numbers[0] not in fences):
            # The seam is inside a function, so it parts declarations and nothing else.
            return None if "already declared" in problem.message else problem
        is_aside = len(fences) > 2
        if (found := _first_problem(part)) and not (is_aside and re.match(_NEEDS_A_FUNCTION, found.message)):
            return found
    return None


def _first_problem(source: Source) -> SyntaxProblem | None:
    if source.error or (source.language.family != "python" and source.tree.root_node.has_error):
        return None
    if source.language.family == "python":
        return source.python_error.problem if source.python_error and source.python_error.parses else None
    checks = (misplaced_keywords, clashing_names, constants_without_a_value, repeated_arguments)
    found = (problem for check in checks for problem in check(source))
    first = min(found, key=lambda each: each[0].start_byte, default=None)
    return SyntaxProblem(*source.locate(first[0].start_byte), first[1]) if first else None
