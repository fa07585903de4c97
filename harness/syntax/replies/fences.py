"""The fenced blocks of a reply. Models open and close fences where CommonMark sees none, so this is more lenient."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import dedent

from msgspec import Struct

from harness.errors import NoVerdict
from harness.limits import MAX_CODE_BLOCKS, MAX_CODE_CHARACTERS, MAX_CODE_LINES
from harness.syntax.replies.reasoning import without_reasoning

# After quote and list marks, or at the end of a sentence.
_OPENING = (
    r"(?m)^([ \t>]*+(?:[-*+] +|\d+[.)] +)?)(?:[^`\n]*[:.!\uff1a\u3002] *(?=```[\w#+]+ *$))?(```++|~~~++)([^`\n]*+)$"
)
_WRAPPED = r"(?is)\A(\s*+)(?:(```++|~~~++)(?:markdown|md)[ \t]*(\n.*\n)\2|<(code|answer)>(\n.*\n)</\4>)\s*+\Z"


class Piece(Struct, frozen=True):
    """Part of a reply. `language` is its fence's tag in lower case, or what it was recognised as."""

    language: str
    text: str
    line: int
    closed: bool = True


def without_wrapping(reply: str) -> str:
    """Without a terminal's colours, a reasoning model's thoughts, or a fence or tag around the whole."""
    reply = reply.removeprefix("\u200b")
    if "\x1b" in reply:
        reply = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", reply)
    reply = without_reasoning(reply)
    return re.sub(_WRAPPED, r"\1\3\5", reply) if reply.lstrip().startswith(("`", "~", "<")) else reply


def has_fences(text: str) -> bool:
    return "```" in text or "~~~" in text


def fence_tag(info: str) -> str:
    """The language in what follows an opening fence: `py` in `{.py title="a"}`."""
    return re.split(r"[\s,:{}]", info.strip().lstrip("{."), maxsplit=1)[0].lower()


def fenced_blocks(text: str) -> list[Piece]:
    blocks = list(islice(_blocks(text), MAX_CODE_BLOCKS + 1)) if has_fences(text) else []
    if len(blocks) > MAX_CODE_BLOCKS:
        raise NoVerdict(f"the reply has more code blocks than the limit of {MAX_CODE_BLOCKS}")
    return [block for block in blocks if block.text.strip()]


def refuse_too_much_code(pieces: Sequence[Piece]) -> None:
    """Bounds the time and memory of one answer. Each piece is parsed at its line, so the lines before it count."""
    if sum(len(piece.text.strip()) for piece in pieces) > MAX_CODE_CHARACTERS:
        raise NoVerdict(f"the answer has more code than the limit of {MAX_CODE_CHARACTERS:,} characters")
    if any(piece.line + piece.text.rstrip().count("\n") > MAX_CODE_LINES for piece in pieces):
        raise NoVerdict(f"the answer's code runs past the limit of {MAX_CODE_LINES:,} lines")


def outside(text: str, blocks: list[Piece]) -> str:
    lines = text.split("\n")
    for block in blocks:
        count = block.text.count("\n")
        lines[block.line - 1 : block.line - 1 + count] = [""] * count
    return re.sub(r"(?m)^[ \t]*+(?:```++|~~~++)[\w#+]*|(?<!`)```++[ \t]*+$", "", "\n".join(lines))


def _blocks(text: str) -> Iterator[Piece]:
    lines, index = text.split("\n"), 0
    while index < len(lines):
        opening = has_fences(lines[index]) and re.match(_OPENING, lines[index])
        index += 1
        if opening:
            margin, fence, info = opening.groups()
            body, taken, closed = _body(lines, index, margin, fence)
            code = "".join(f"{line}\n" for line in body)
            yield Piece(fence_tag(info), dedent(code) if margin else code, index + 1, closed)
            index += taken


def _body(
    lines: list[str], start: int, margin: str, fence: str, has_strings: bool = True
) -> tuple[list[str], int, bool]:
    """A block's lines, how many lines it takes up with its closing fence, and whether it has one."""
    body: list[str] = []
    in_string = in_comment = False
    for index in range(start, len(lines)):
        line = re.sub(r"^(?: *+>)+", "", lines[index]) if ">" in margin else lines[index]
        if fence in line and not (in_string or in_comment):
            before, _, after = line.partition(fence)
            after = after.lstrip(fence[0]).rstrip()
            if not before.strip() and len(before) < len(margin) + 4:
                if not re.fullmatch(r"[a-zA-Z#+]+", after):
                    return body, len(body) + 1, True
                if len(before) <= len(margin):
                    return body, len(body), False
            elif before.strip() and not after and fence[0] == "`" and not re.search(r"#|//|^\s*\*", before):
                return [*body, before], len(body) + 1, True
        in_string ^= has_strings and line.count('"""') % 2 == 1 and '\'"""\'' not in line
        in_comment = (in_comment or line.strip() in ("/*", "/**")) and "*/" not in line
        body.append(line)
    # Three quotes that nothing closes opened no string: they may end one, as in C#'s @"say ""hi""".
    return _body(lines, start, margin, fence, has_strings=False) if in_string else (body, len(body), False)
