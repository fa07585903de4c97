"""Whether the skill is chosen: observed where an agent ran, else read from the model's TRIGGER line."""

import re

from harness.errors import NoVerdict
from harness.graders.evidence import Evidence
from harness.io.text import normalise
from harness.records.answers import Answer
from harness.records.checks import TriggerCheck
from harness.records.findings import Grade, Outcome, Triggering

_LABEL = re.compile(r"[-*_#>`\s]*(trigger|reason|next[_ ]step)[*_`\s]*:[*_`\s]*", re.IGNORECASE)
# "yes or no" is the question, repeated.
_DECISION = re.compile(r"""["'<\[]?(yes|no)(?![a-z]|\W*(?:or|/|\|)\s*no\b)""", re.IGNORECASE)


def grade(check: TriggerCheck, evidence: Evidence) -> Grade:
    runs, triggers = len(evidence.answers), sum(map(chose_skill, evidence.answers))
    # Rounded half up to whole percents, so that 2 of 3 reaches a threshold of 0.67.
    percent = (200 * triggers + runs) // (2 * runs)
    triggered = percent / 100 >= check.threshold
    passed = triggered == check.should_trigger
    outcome = Outcome(
        label="the skill triggers" if check.should_trigger else "the skill does not trigger",
        passed=passed,
        score=float(passed),
        evidence=f"triggered in {triggers} of {runs} runs",
    )
    trigger = Triggering(should_trigger=check.should_trigger, runs=runs, triggers=triggers, triggered=triggered)
    return Grade(outcomes=(outcome,), trigger=trigger)


def chose_skill(answer: Answer) -> bool:
    """Raises NoVerdict where the reply does not say."""
    if answer.skill_invoked is not None:
        return answer.skill_invoked
    stated = (_DECISION.match(text) for label, text in _fields(answer.text) if label == "trigger")
    decisions = {match[1].lower() for match in stated if match}
    if len(decisions) != 1:
        flaw = "says both `TRIGGER: yes` and" if decisions else "says neither `TRIGGER: yes` nor"
        raise NoVerdict(f"the reply {flaw} `TRIGGER: no`")
    return decisions == {"yes"}


def reasons(answer: Answer) -> str:
    """What the model said besides its decision."""
    if answer.skill_invoked is not None:
        return answer.all_text
    return " ".join(text for label, text in _fields(answer.text) if label != "trigger")


def _fields(reply: str) -> list[tuple[str, str]]:
    """Each labelled line, with the lines that follow it."""
    fields: list[tuple[str, list[str]]] = []
    for line in normalise(reply).split("\n"):
        if label := _LABEL.match(line):
            fields.append((label[1].lower(), [line[label.end() :]]))
        elif fields:
            fields[-1][1].append(line)
    return [(name, " ".join(" ".join(lines).split())) for name, lines in fields]
