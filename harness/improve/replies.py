"""Reading a proposer's reply, in any of the shapes that models give it."""

import re

from harness.errors import UnreadableFile
from harness.improve.editing import kept_lines, lines_of
from harness.io.frontmatter import read_front_matter
from harness.syntax.replies.reasoning import without_reasoning

_MARKER = re.compile(r"(?im)^[ \t]*(?:<{3,} *SEARCH\b.*|={5,9}[ \t]*|>{3,} *REPLACE\b.*)$\n?")
_FRONT_MATTER_START = r"^---[ \t]*\n(?=(?:#.*\n|\n)*[\w-]+ *:)"


class Rejected(Exception):
    """A proposal that will not be measured. The proposer is told the message."""


def revised_skill(reply: str, current: str) -> str:
    """From search-and-replace blocks, or else from a whole file."""
    reply = without_reasoning(reply).strip()
    if edits := _edits(reply):
        revised = current
        for search, replacement in edits:
            revised = _edited(revised, search, replacement)
    elif whole := _whole_file(reply):
        revised = whole
    else:
        raise Rejected("the reply holds neither SEARCH/REPLACE blocks nor a whole SKILL.md with its front matter")
    return _with_whitespace_of(current, revised)


def proposed_description(reply: str) -> str:
    """Tagged, bare, quoted or fenced; or as the value of `description:`. It comes back as one line."""
    reply = without_reasoning(reply).strip()
    tagged = _tagged(reply, "new_description") or _tagged(reply, "description")
    if tagged is None and (whole := _whole_file(reply)):
        try:
            return " ".join(str(read_front_matter(whole, "the reply").data.get("description") or "").split())
        except UnreadableFile as error:
            raise Rejected(str(error)) from None
    fenced = re.search(r"(?ms)^```\w*\n(.*?)^```", reply)
    untagged = fenced[1] if fenced else re.sub(r"\A.*:[ \t]*\n\n", "", reply)
    text = untagged if tagged is None else tagged
    text = re.sub(r"(?i)\A(?:new )?description: (?:[>|][+-]? )?", "", " ".join(text.split()))
    is_quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'`" and text[0] not in text[1:-1]
    return text[1:-1].strip() if is_quoted else text


def _tagged(reply: str, tag: str) -> str | None:
    before, closing, _ = reply.rpartition(f"</{tag}>")
    _, opening, inside = before.rpartition(f"<{tag}>")
    return inside.strip() if opening and closing else None


def _edits(reply: str) -> list[tuple[str, str]]:
    edits: list[tuple[str, str]] = []
    opening = divider = None
    for marker in _MARKER.finditer(reply):
        kind = marker[0].lstrip()[0]
        if kind == "<" and opening is None:
            opening = marker
        elif kind == "=":
            divider = divider or (marker if opening else None)
        elif kind == ">" and opening and divider:
            edits.append((reply[opening.end() : divider.start()], reply[divider.end() : marker.start()]))
            opening = divider = None
        else:
            raise Rejected("a SEARCH/REPLACE block lacks one of its three marker lines")
    if opening:
        raise Rejected("the last SEARCH/REPLACE block is not closed")
    return edits


def _edited(text: str, search: str, replacement: str) -> str:
    if not search.strip():
        return text.rstrip("\n") + "\n\n" + replacement.lstrip("\n")
    # Whole lines first, however their ends are spaced; then a part of a line.
    lines = (re.escape(line.rstrip()) for line in search.strip("\n").split("\n"))
    places = list(re.finditer("(?m)^" + r"[ \t]*\n".join(lines) + r"[ \t]*$\n?", text))
    if not places:
        places, replacement = list(re.finditer(re.escape(search.strip()), text)), replacement.strip()
    if len(places) != 1:
        first_line = search.strip().partition("\n")[0][:80]
        raise Rejected(f"the SEARCH text that starts `{first_line}` is in SKILL.md {len(places)} times, not once")
    return text[: places[0].start()] + replacement + text[places[0].end() :]


def _whole_file(reply: str) -> str | None:
    reply = _tagged(reply, "skill_md") or _tagged(reply, "skill") or reply
    start = re.search(_FRONT_MATTER_START, reply, re.MULTILINE)
    if not start:
        return None
    lead, text = reply[: start.start()], reply[start.start() :]
    if fence := re.match(r"```+|~~~+", lead.rstrip().rpartition("\n")[2]):
        # The file's own code blocks may have fences as long as the one around it, so the last one closes it.
        closings = list(re.finditer(rf"(?m)^{fence[0]}[ \t]*$", text))
        return text[: closings[-1].start()] if closings else None
    return text


def _with_whitespace_of(current: str, revised: str) -> str:
    """Models drop trailing spaces and the blank lines around a file. That is no part of their edit."""
    body = current.strip("\n")
    old, new = lines_of(body + "\n"), lines_of(revised.strip("\n") + "\n")
    kept = kept_lines([line.rstrip() for line in old], [line.rstrip() for line in new])
    merged = "".join(old[kept[index]] if index in kept else line for index, line in enumerate(new))
    head = len(current) - len(current.lstrip("\n"))
    return current[:head] + merged.removesuffix("\n") + current[head + len(body) :]
