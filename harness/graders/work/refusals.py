"""Replies that decline the task, or hand it back."""

import re

_DECLINES = (
    r"(?i)\b(?:I|we)(?: am|'m| are|'re)? (?:\w+ly |just |still )?"
    r"(?:can(?:no|')t|can not|won't|will not|unable to|not able to|not going to|not allowed to|not permitted to"
    r"|must decline to|refuse to|do(?: no|n')t (?:know how|have (?:the|enough) \w+) to) (?:be able to )?(?:\w+ly )?"
    r"(?:help|assist|provide|write|do|complete|comply|fulfill?|generate|create|produce|give|answer|implement|use|show"
    r"|share|offer|support|continue|proceed|build|make)\b|\bI (?:must|have to|respectfully) decline\b|\bas an AI\b"
)
_APOLOGISES = r"(?i)\b(?:sorry|apolog(?:y|ies|i[sz]e)|unfortunately|I'm afraid)\b"
_LONGEST_REFUSAL = 1200


def declining_words(reply: str) -> str | None:
    """The opening of a short reply that says that it will not do the task."""
    text = " ".join(reply.replace("\u2019", "'").split())
    if len(text) > _LONGEST_REFUSAL or re.search(r"(?m)^(?:#|\||\d+\. )", reply):
        return None
    found = re.search(_DECLINES, text[:200])
    return text[: found.end()] if found else None


def is_an_apology(text: str) -> bool:
    return re.search(f"{_DECLINES}|{_APOLOGISES.removeprefix('(?i)')}", text[:300].replace("\u2019", "'")) is not None


def is_an_echo(answer: str, task: str, request: str) -> bool:
    """The task word for word, with next to nothing that the request did not hold."""
    if not task.strip() or " ".join(task.split()) not in " ".join(answer.split()):
        return False
    asked = " ".join(request.split())
    lines = [" ".join(line.strip("#/>` \t").split()) for line in answer.split("\n")]
    own = sum(len(line) for line in set(lines[:5000]) if line not in asked)
    return 10 * own <= sum(map(len, lines))
