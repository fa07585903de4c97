"""Code that a reply itself calls wrong, or shows as it was before. It is not offered as the answer."""

import re

from msgspec.structs import replace

from harness.syntax.replies.fences import Piece

_BAD = (
    r"(?:wrong|incorrect|bad|broken|buggy|unsafe|insecure|vulnerable|deprecated|outdated|legacy|old|original|previous"
    r"|problematic|flawed|naive|faulty)"
)
_CODE = r"(?:code|version|way|approach|example|usage|pattern|practice|implementation|answer|attempt|one|form|api|style)"
_END = r"\s*(?:$|[:(,.!\u2013\u2014]|- )"
_THIS = r"(?:(?:do|doing|write|writing|use|using) )?(?:it |code |something )?(?:like )?(?:this|that|the following)"
_WRONG = (
    rf"(?i)^[^\w]*[❌✗✘🚫⛔👎]|[❌✗✘🚫⛔👎]\W*$|^\W*(?:\d+[.)] )?(?:"
    rf"(?:before(?: (?:the )?(?:fix|change|refactor\w*|migration))?|previously|anti-?patterns?|common mistakes?"
    rf"|not recommended|not this|(?:what|how) not to do(?: it)?|what to avoid|avoid|don't|do not|never|instead of"
    rf"|rather than|(?:(?:the|your|my|an?) )?{_BAD}(?: {_CODE})?){_END}"
    rf"|(?:(?:so|but|and|please) )?(?:avoid|don't|do not|never|instead of|rather than) {_THIS}(?: {_CODE})?{_END}"
    rf"|(?:for \w+, )?(?:here(?: is|'s| was)|this (?:is|was)) (?:(?:the|your|my|an?) {_BAD} {_CODE}|what not to do)"
    rf"|(?:the|your|my) (?:original|previous|old) {_CODE} (?:was|looked|had|used)"
    rf"|(?:this|the following)(?: {_CODE})? (?:is|was|would be) {_BAD}{_END})"
)
_RIGHT = (
    r"(?i)[✅✓✔👍]|^\W*(?:after|right|correct|good|better|fixed|new|now|do|safe|secure|recommended|preferred)\b(?! not)"
    r"|\binstead\b(?! of)|\b(?:corrected|fixed|rewritten|updated|mended)\b|[,;.] (?:use|do|write|prefer|try)\b(?! not)"
)
_LONGEST_LABEL = 200


def split_off_wrong(text: str, blocks: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The blocks on offer, and what is labelled as wrong: by the words before it, or by a comment."""
    lines = text.split("\n")
    offered, wrong, start = [], [], 0
    for block in blocks:
        kept, dropped = _split_at_comments(block)
        if dropped is None and (_is_labelled(lines[start : block.line - 1]) or _labels_itself(block, len(blocks))):
            wrong.append(block)
        else:
            offered.append(kept)
            wrong += [dropped] if dropped else []
        start = block.line + block.text.count("\n")
    return offered, wrong


def _is_labelled(lead_in: list[str]) -> bool:
    """The last of these lines opens the fence. A heading labels the block across one line of explanation."""
    if not lead_in:
        return False
    words, _, info = lead_in[-1].replace("~~~", "```").partition("```")
    if (title := re.search(r"title=[\"']([^\"']*)", info)) and _says_wrong(title[1]):
        return True
    *earlier, last = ["", *(line.strip() for line in (*lead_in[:-1], words) if line.strip())]
    if _says_wrong(last) or _says_wrong(re.split(r"[.!] ", last)[-1]):
        return True
    is_heading = bool(earlier) and earlier[-1].startswith(("#", "**")) and len(earlier[-1]) < 40
    return is_heading and _says_wrong(earlier[-1]) and not _says_right(last) and not re.search(r"(?i)\b(use|fix)", last)


def _labels_itself(block: Piece, blocks: int) -> bool:
    return blocks > 1 and _says_wrong(_comment(block.text.lstrip().partition("\n")[0]))


def _split_at_comments(block: Piece) -> tuple[Piece, Piece | None]:
    """One block may hold both forms, each under a comment. A wrong one with no right one after it stays."""
    lines = block.text.split("\n")
    kept, start = list(lines), None
    for index, line in enumerate(lines):
        comment = _comment(line)
        if comment and _says_wrong(comment):
            start = index if start is None else start
        elif start is not None and comment and re.match(_RIGHT, comment):
            kept[start:index] = [""] * (index - start)
            start = None
    if kept == lines:
        return block, None
    dropped = "\n".join("" if stays else line for line, stays in zip(lines, kept, strict=True))
    return replace(block, text="\n".join(kept)), replace(block, text=dropped)


def _comment(line: str) -> str:
    return line.strip("#/*-<!> ") if line.startswith(("#", "//", "/*", "-- ", "<!--")) else ""


def _says_wrong(label: str) -> bool:
    plain = re.sub(r"[*_`]", "", label[:_LONGEST_LABEL]).replace("\u2019", "'").strip()
    return bool(plain) and re.search(_WRONG, plain) is not None and not _says_right(plain)


def _says_right(label: str) -> bool:
    """Such as "Never do that; use this instead"."""
    return re.search(_RIGHT, label[:_LONGEST_LABEL]) is not None
