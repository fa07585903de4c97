"""A model's thoughts, which some servers and commands leave in its reply."""

import re

from harness.errors import NoVerdict

_TAG = r"(?:think|thinking|thoughts?|reasoning|scratchpad)"
_OPENS = rf"<{_TAG}>|\[THINK\]|Thinking\.\.\.[ \t]*$|(?:<\|start\|>assistant)?<\|channel\|>analysis"
_CLOSES = rf"</{_TAG}>|\[/THINK\]|^\.\.\.done thinking\.|<\|channel\|>final<\|message\|>"
# Code that handles these tags has them in quotes, comments or fenced blocks.
_MARKS = (
    rf"(?im)(?P<fence>^[ \t]*+```|```[ \t]*+$)|(?P<opens>{_OPENS})"
    rf"|(?:(?<![\"'`])|(?<=```))(?P<closes>{_CLOSES})(?![\"',;)]|`(?!``))"
)
_TAG_SIGN = re.compile(r"<(?i:/?(?:thought|reasoning|scratchpad)|\|channel)")


def without_reasoning(reply: str) -> str:
    """Thoughts become blank lines, so that the rest keeps its line numbers. The opening tag may be missing."""
    if "think" not in reply.lower() and not _TAG_SIGN.search(reply):
        return reply
    kept, done = [], 0
    for start, end in _thoughts(reply):
        kept += [reply[done:start], "\n" * reply.count("\n", start, end)]
        done = end
    return "".join(kept) + reply[done:]


def require_an_answer(reply: str) -> None:
    if reply.strip() and not without_reasoning(reply).strip():
        raise NoVerdict("the reply holds only reasoning, and no answer; if it was cut short, raise --max-tokens")


def _thoughts(reply: str) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    opened: int | None = None
    in_fence = was_opened = False
    first = len(reply) - len(reply.lstrip())
    for mark in re.finditer(_MARKS, reply):
        before = reply[max(mark.start() - 200, spans[-1][1] if spans else 0) : mark.start()].rpartition("\n")[2]
        if mark["fence"]:
            in_fence = not in_fence
        elif mark["opens"]:
            was_opened = True
            if opened is None and not in_fence and (mark.start() == first or _opens_later(reply, mark, before)):
                opened = mark.start()
        elif opened is not None:
            spans.append((opened, mark.end()))
            opened, in_fence = None, False
        elif not was_opened and _closes_alone(before, in_fence):
            spans, in_fence, was_opened = [(0, mark.end())], False, True
    return spans if opened is None else [*spans, (opened, len(reply))]


def _opens_later(reply: str, mark: re.Match[str], before: str) -> bool:
    """Further down, `<reasoning>` may be part of a prompt that the answer writes."""
    return mark[0].lower() == "<think>" and not before.strip() and not _in_a_string(reply, mark.start())


def _in_a_string(reply: str, offset: int) -> bool:
    return reply.count('"""', max(offset - 5000, 0), offset) % 2 == 1


def _closes_alone(before: str, in_fence: bool) -> bool:
    return not before.strip() or not (in_fence or re.search(r"(?:^|\s)(?:#|//) ", before))
