"""--judge-unenforced: the judge rules on the ❌ examples for which there is no static rule."""

import json
from collections.abc import Mapping
from zlib import crc32

from harness.graders.evidence import Evidence
from harness.graders.judged.judge import ask_judge
from harness.graders.judged.rulings import Ruling, entries_of, matched
from harness.io.text import normalise
from harness.records.findings import Finding, Grade, Location
from harness.rules.criteria import Criteria
from harness.rules.examples import Example

_INSTRUCTIONS = """\
You are reviewing code against a list of known mistakes. Each has a description and a wrong example, and may have a
correct example from nearby. Decide for each whether the code under review makes that same mistake, whatever its names
and layout. Code that is on another subject does not, nor does a comment or sentence that only mentions the mistake.
Where you are unsure, say that it does not.

Give one entry for each mistake. Where it is made, add the line's number, and the file's name if the code has one:
{"mistakes": [{"index": 1, "made": true or false, "file": "...", "line": 1, "reason": "..."}]}"""


class _Ruling(Ruling, kw_only=True):
    made: bool
    file: str | None = None
    line: int | None = None


def judge_unenforced(criteria: Criteria, evidence: Evidence, texts: Mapping[str | None, str]) -> Grade:
    """`texts` holds the agent's files by path, or the reply under None. What the author switched off stays off."""
    examples = [each.example for each in criteria.unenforced if each.example.marked and not each.switched_off]
    if not examples:
        return Grade()
    lines = {file: normalise(text).split("\n") for file, text in texts.items()}
    mistakes = [_described(number, example, criteria) for number, example in enumerate(examples, 1)]
    rulings = ask_judge(
        evidence,
        purpose="unenforced examples in the reply" if None in texts else "unenforced examples in files",
        instructions=_INSTRUCTIONS,
        data={
            "code": "\n\n".join(_numbered(file, text) for file, text in lines.items()),
            "mistakes": json.dumps(mistakes, ensure_ascii=False, indent=1),
        },
        read=lambda reply: matched([each.code for each in examples], entries_of(reply, "mistakes"), _Ruling),
    )
    made = [(example, ruling) for example, (_, ruling) in zip(examples, rulings, strict=True) if ruling.made]
    return Grade(
        findings=tuple(_finding(example, ruling, criteria, lines) for example, ruling in made),
        matched_incorrect=tuple(example.section for example, _ in made),
    )


def _numbered(file: str | None, lines: list[str]) -> str:
    heading = [f"File: {file}"] if file else []
    return "\n".join([*heading, *(f"{number}| {line}" for number, line in enumerate(lines, 1))])


def _described(number: int, example: Example, criteria: Criteria) -> dict[str, object]:
    return {
        "index": number,
        "mistake": _title(example),
        "wrong": example.code,
        "correct": _suggested_fix(example, criteria),
    }


def _title(example: Example) -> str:
    return ": ".join(dict.fromkeys(filter(None, (example.section.rstrip(".:"), example.explanation.rstrip(".:")))))


def _suggested_fix(wrong: Example, criteria: Criteria) -> str | None:
    """The nearest ✅ example of the same chapter, else the author's advice."""
    right = [each for each in criteria.examples if each.correct and each.topic == wrong.topic]
    nearest = min(right, key=lambda each: abs(each.line - wrong.line), default=None)
    return nearest.code.strip() if nearest else wrong.advice or None


def _finding(example: Example, ruling: _Ruling, criteria: Criteria, lines: Mapping[str | None, list[str]]) -> Finding:
    """A place that the judge made up is left out; its verdict stands."""
    named = ruling.file if ruling.file in lines else None
    file = next(iter(lines)) if len(lines) == 1 else named
    is_a_line = ruling.line is not None and 1 <= ruling.line <= len(lines.get(file, ()))
    return Finding(
        severity="error",
        rule=f"judged-{crc32(' '.join(example.code.split()).encode()) >> 8:06x}",
        message=(_title(example) or "A ❌ example is repeated") + (f" ({ruling.why})" if ruling.why else ""),
        line=ruling.line if is_a_line else None,
        file=file,
        suggestion=_suggested_fix(example, criteria),
        criterion=Location(criteria.file, example.line),
        kind="criteria",
        wrong_example=example.code,
        model_judged=True,
    )
