"""What a model is told about its last answer."""

from harness.io.strings import fenced
from harness.records.findings import Finding
from harness.records.results import Result

_MOST_FINDINGS = 12


class FeedbackBuilder:
    """Of the criteria, feedback holds only what is wrong and the ✅ form of each broken rule."""

    def build_feedback(self, result: Result) -> str:
        """The errors and warnings, worst first, each with its line and its fix. Empty where there are none."""
        findings = [finding for finding in result.findings if _is_worth_asking(finding)]
        lines = result.answer.split("\n")
        items = [_item(number, finding, lines) for number, finding in enumerate(findings[:_MOST_FINDINGS], 1)]
        if len(findings) > _MOST_FINDINGS:
            items.append(f"{len(findings) - _MOST_FINDINGS} lesser findings are left out.")
        return "\n\n".join(items)

    def build_follow_up(self, result: Result) -> str:
        """What follows the task in the next request. Each request stands alone, so it repeats the answer.

        Small models copy any tags around that into their reply, so there are none.
        """
        work = f"{result.answer.rstrip()}\n{result.diff}" if result.diff else result.answer
        return (
            f"Your previous answer was:\n\n{work.rstrip()}\n\n"
            f"That answer has these problems, worst first:\n\n{self.build_feedback(result)}\n\n"
            "Give the whole answer again, with these problems fixed. Keep what was right."
        )


def _is_worth_asking(finding: Finding) -> bool:
    """A pattern whose name the SDK seems to lack is never asked for."""
    return finding.severity != "info" and not (finding.kind == "pattern" and finding.api)


def _item(number: int, finding: Finding, lines: list[str]) -> str:
    place = "".join((f" in {finding.file}" if finding.file else "", f" at line {finding.line}" if finding.line else ""))
    parts = [f"{number}. {finding.severity.capitalize()}{place}: {finding.message}"]
    if finding.line and not finding.file and finding.line <= len(lines):
        parts.append(f"   You wrote: {lines[finding.line - 1].strip()[:200]}")
    if finding.suggestion and finding.kind == "criteria":
        parts.append(f"   Write it like this:\n{fenced(finding.suggestion)}")
    elif finding.suggestion:
        parts.append(f"   Fix: {finding.suggestion}")
    return "\n".join(parts)
