"""Cuts a code block into its wrong and right pieces, by the marks in its comments."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from harness.syntax.marks import COMMENT_OPENINGS, mark_of_comment

MarkedPiece = tuple[int, list[str], bool | None]
"""Its offset in lines, its lines, and whether it is right."""

_IMPORT_LINE = ("import ", "from ", "use ", "using ")
_TRAILING_COMMENT = r"[^\s#/]\s+((?:#|//)\s.*|(?:#|//)[^\x00-\x7f].*)"
_DEFINITION = r"(?m)^(?:export |async |pub )*(?:function|def|fn|class|type|interface|const) (\w+)"
_MOST_MARKS = 20
"""Each piece repeats the lines around it."""


def marks_within(code: str) -> list[str]:
    opening, trailing = _marks(code)
    return ["right" if is_right else "wrong" for _, is_right in sorted((trailing | opening).items())]


def marked_pieces(code: str, is_right: bool | None) -> list[MarkedPiece]:
    """`is_right` is what the marks outside the block say."""
    lines = code.split("\n")
    opening, trailing = _marks(code)
    if is_right is not False:
        opening = {at: says for at, says in opening.items() if says or not _is_commented_out(lines, at, opening)}
    # Marks that cut nothing off, at the end of a line or inside a function, are about the whole.
    if (
        is_right is None
        and all(lines[at][0].isspace() for at in opening)
        and set((opening | trailing).values()) == {False}
    ):
        is_right, opening = False, opening or {0: False}
    pieces = list(_nested_pieces(lines, opening))
    return pieces or list(_line_pieces(lines, trailing, opening)) or list(_flat_pieces(lines, opening, is_right))


@lru_cache(maxsize=256)
def _marks(code: str) -> tuple[dict[int, bool], dict[int, bool]]:
    """Whether each marked line is right, by its number: comments that stand alone, and those after code."""
    opening, trailing = {}, {}
    for number, line in enumerate(code.split("\n")):
        if line.lstrip().startswith(COMMENT_OPENINGS):
            if mark := mark_of_comment(line):
                opening[number] = mark
        elif ("#" in line or "//" in line) and (found := re.search(_TRAILING_COMMENT, line[:500])):
            is_emphatic = not found[1].isascii() or re.match(r"(?i)\W+(?:wrong|incorrect|bad|correct|good)\b", found[1])
            if is_emphatic and (mark := mark_of_comment(found[1])) in ("wrong", "right"):
                trailing[number] = mark == "right"
    kinds = set(opening.values())
    is_a_pair = "suspect" in kinds and "wrong" not in kinds and bool(kinds & {"aside", "right"})
    said = {"wrong": False, "right": True} | ({"suspect": False, "aside": True} if is_a_pair else {})
    said |= {"aside": True} if "wrong" in kinds else {}
    return {number: said[mark] for number, mark in opening.items() if mark in said}, trailing


def _flat_pieces(lines: list[str], marks: dict[int, bool], is_right: bool | None) -> Iterator[MarkedPiece]:
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    # Where a ❌ block marks nothing itself, each comment after a blank line opens another mistake.
    by_paragraph = is_right is False and not marks
    start, has_code, has_mark = 0, False, False
    for number, line in enumerate(lines):
        if not (bare := line.lstrip()).startswith(COMMENT_OPENINGS):
            has_code = has_code or bool(bare)
            continue
        if line[margin].isspace():
            continue
        says = marks.get(number, is_right)
        opens = number in marks or (by_paragraph and not lines[number - 1].strip() and _opens_code(lines, number))
        opens = opens and (number in marks or not _goes_on(lines[start:number], lines[number:]))
        # Unmarked lines before the first ❌ of a ❌ block set the scene for it.
        is_scene = is_right is False and says is False and not has_mark and not by_paragraph
        is_scene = is_scene or (opens and says is False and start == 0 and _only_imports(lines[:number], is_right))
        if opens and has_code and not is_scene:
            yield start, lines[start:number], is_right
            start, has_code = number, False
        if opens:
            is_right, has_mark = says, True
    if has_code or (start == 0 and any(line.strip() for line in lines)):
        yield start, lines[start:], is_right


def _is_commented_out(lines: list[str], number: int, marks: dict[int, bool]) -> bool:
    """Whether a mark is over code in comments, and so not about the live code after the next blank line."""
    for later, line in enumerate(lines[number + 1 : number + 30], number + 1):
        if not line.strip() or later in marks:
            return any(re.search(r"\w\(|=|import ", each) for each in lines[number + 1 : later])
        if not line.lstrip().startswith(COMMENT_OPENINGS):
            break
    return False


def _goes_on(before: list[str], after: list[str]) -> bool:
    """Whether the next paragraph uses a function, type or constant defined so far, and so is the same example."""
    paragraph = re.sub(r"(?:#|//).*", "", "\n".join(after[:40]).partition("\n\n")[0])
    defined = set(re.findall(_DEFINITION, "\n".join(before[-200:]))) - set(re.findall(_DEFINITION, paragraph))
    return not paragraph.lstrip().startswith(_IMPORT_LINE) and not defined.isdisjoint(re.findall(r"\w+", paragraph))


def _only_imports(lines: list[str], is_right: bool | None) -> bool:
    return is_right is False and all(line.startswith(_IMPORT_LINE) for line in lines if line.strip())


def _opens_code(lines: list[str], number: int) -> bool:
    return number + 1 < len(lines) and bool(lines[number + 1].strip())


def _nested_pieces(lines: list[str], marks: dict[int, bool]) -> Iterator[MarkedPiece]:
    """A ❌ and a ✅ form inside one function or block. Each example is the whole, without the lines of the others."""
    indents = {len(lines[number]) - len(lines[number].lstrip()) for number in marks}
    if len(set(marks.values())) < 2 or len(indents) > 1 or 0 in indents or len(marks) > _MOST_MARKS:
        return
    inside = " " * indents.pop()
    after = (n for n in range(max(marks), len(lines)) if lines[n].strip() and not lines[n].startswith(inside))
    bounds = [*marks, next(after, len(lines))]
    if not any(line.strip() and not line.startswith(inside) for line in lines[: bounds[0]]):
        return
    for start, end in pairwise(bounds):
        yield start, lines[: bounds[0]] + lines[start:end] + lines[bounds[-1] :], marks[start]


def _line_pieces(lines: list[str], marks: dict[int, bool], opening: dict[int, bool]) -> Iterator[MarkedPiece]:
    """One-line examples, each with its ❌ or ✅ at the end. The lines before the first set the scene for each."""
    if len(set(marks.values())) < 2 or len(marks) > _MOST_MARKS or len(set(opening.values())) == 2:
        return
    is_flat = not any(lines[number][0].isspace() for number in marks)
    for number, is_right in marks.items():
        others = [line for at, line in enumerate(lines) if at == number or at not in marks]
        yield number, [*lines[: min(marks)], lines[number]] if is_flat else others, is_right
