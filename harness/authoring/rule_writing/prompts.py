"""What the model is told: the language, one ❌ example among the author's words, and why its last reply failed."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from harness.io.strings import fenced
from harness.io.text import read_text
from harness.rules.criteria import Criteria
from harness.rules.examples import Example
from harness.syntax.markdown import MarkdownHeading, outline

_LINES_BEFORE, _LINES_AFTER = 60, 100
_LONGEST_REPLY_SHOWN = 8000


@cache
def instructions() -> str:
    return read_text(Path(__file__).with_name("instructions.md"))


class CriteriaText:
    def __init__(self, text: str, criteria: Criteria) -> None:
        self._lines = text.split("\n")
        self._headings = [part for part in outline(text) if isinstance(part, MarkdownHeading)]
        self._right_lines = [each.line for each in criteria.examples if each.correct]

    def section_of(self, example: Example) -> str:
        """The smallest one that also holds right code, and so its twin; without what is far from the example."""
        start, end, level = 1, len(self._lines) + 1, 7
        for heading in reversed(self._headings):
            if heading.line < example.line and heading.level < level:
                start, level = heading.line, heading.level
                later = (each.line for each in self._headings if each.line > start and each.level <= level)
                end = next(later, len(self._lines) + 1)
                if any(start < line < end for line in self._right_lines):
                    break
        start = max(start, example.line - _LINES_BEFORE)
        end = min(end, example.line + example.code.count("\n") + _LINES_AFTER)
        return "\n".join(self._lines[start - 1 : end - 1]).strip()


def first_prompt(skill_name: str, example: Example, section: str) -> str:
    language = example.language.name if example.language else example.family
    return (
        f"From the criteria of the skill `{skill_name}`:\n\n<criteria>\n{section}\n</criteria>\n\n"
        f"Write the rule for this ❌ example, in {language} (line {example.line}: {example.explanation}):\n\n"
        f"{fenced(example.code)}"
    )


def repair_prompt(first: str, reply: str, failures: Sequence[str]) -> str:
    return "\n\n".join(
        [
            first,
            f"You replied:\n\n<reply>\n{reply.strip()[:_LONGEST_REPLY_SHOWN]}\n</reply>",
            "That was tested, and failed:",
            *(f"{number}. {failure}" for number, failure in enumerate(failures, 1)),
            "Reply again in full, or decline. Narrow the rule by what makes the code wrong, not by the names in one "
            "program. Your earlier right programs still count.",
        ]
    )
