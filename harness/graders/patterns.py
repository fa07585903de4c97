"""A scenario's expected and forbidden patterns, looked for in an answer."""

import re
from collections.abc import Sequence

from harness.records.checks import CodeCheck, Pattern
from harness.records.findings import Finding
from harness.syntax.patterns import Haystack, find
from harness.syntax.replies.extraction import Extracted
from harness.syntax.replies.fences import Piece
from harness.syntax.replies.markup import comment_spans


def haystacks_of(extracted: Extracted) -> list[Haystack]:
    """Each piece of code, at its lines in the reply. The prose around them is left out."""
    return [Haystack(s.text, s.comments) for s in extracted.sources] + [haystack_of(o) for o in extracted.others]


def forbidden_findings(check: CodeCheck, haystacks: Sequence[Haystack]) -> list[Finding]:
    return [finding for pattern in check.forbidden if (finding := _forbidden(pattern, haystacks))]


def missing_findings(check: CodeCheck, missing: Sequence[Pattern]) -> list[Finding]:
    findings = [_missing(pattern, pattern in check.required) for pattern in missing]
    if 2 * len(missing) > len(check.wanted) and any(pattern not in check.required for pattern in missing):
        message = f"off task: {len(missing)} of the {len(check.wanted)} expected patterns are missing"
        findings.insert(0, Finding(severity="error", rule="off-task", message=message, kind="pattern"))
    return findings


def is_present(pattern: Pattern, haystacks: Sequence[Haystack]) -> bool:
    return any(find(pattern, haystack) is not None for haystack in haystacks)


def _missing(pattern: Pattern, is_required: bool) -> Finding:
    word = "required" if is_required else "expected"
    return Finding(
        severity="error" if is_required else "warning",
        rule=f"{word}:{pattern.text}",
        message=f"{word} pattern is missing: {pattern.text}",
        suggestion=f"Use {_described(pattern)}",
        kind="pattern",
        right_names=tuple(re.findall(r"(?<![\\\w])\w{3,}", pattern.text.partition("|")[0])),
    )


def _forbidden(pattern: Pattern, haystacks: Sequence[Haystack]) -> Finding | None:
    for haystack in haystacks:
        if (offset := find(pattern, haystack, whole_names=True)) is not None:
            line, column = haystack.place(offset)
            return Finding(
                severity="error",
                rule=f"forbidden:{pattern.text}",
                message=f"forbidden pattern: {pattern.text}",
                line=line,
                column=column,
                suggestion=f"Do without {_described(pattern)}",
                kind="pattern",
            )
    return None


def _described(pattern: Pattern) -> str:
    return f"code that matches the regex {pattern.text}" if pattern.regex else f"`{pattern.text}`"


def haystack_of(other: Piece) -> Haystack:
    text = "\n" * (other.line - 1) + other.text
    return Haystack(text, comment_spans(other.language, text))
