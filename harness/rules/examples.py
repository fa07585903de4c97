"""Finds the ✅ and ❌ examples of a criteria file, with what the author says about each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from harness.errors import UnreadableFile
from harness.syntax.languages import Language, language_named
from harness.syntax.markdown import Block, MarkdownHeading, Prose, outline

_WRONG_WORDS = (
    r"incorrect|wrong|bad|anti[- ]?patterns?|avoid|don['\u2019]?t|do not|must not|never|(?:common )?mistakes?"
    r"|instead of|not (?:like )?this"
)
_RIGHT_WORDS = r"correct|right|good|better|best|(?:the )?fix(?:ed)?|instead|do|must|preferred|recommended"
_MARK = rf"(?i)[\W\d_]*?(?:(?P<wrong>[❌✗✘🚫⛔👎]|(?:{_WRONG_WORDS})\b)|[✅✓✔☑👍]|(?:{_RIGHT_WORDS})\b)"
_WRONG_ANYWHERE = r"(?i)[❌✗✘🚫⛔]|\b(?:anti[- ]?patterns?|incorrect|mistakes|pitfalls|to avoid|wrong)\b"
_COMMENT_MARK = (
    r"(?i)\s*(?:#|//+|/\*+|\{/\*)\s*(?:(?P<wrong>[❌✗✘🚫⛔]|(?:wrong|incorrect|bad)\s*(?:[-:(!\u2013\u2014]|$)"
    r"|(?:don'?t(?: do this)?|avoid(?: this)?|instead of):?\s*$)|do(?: this)?(?: instead)?:?\s*$"
    r"|[✅✓✔☑]|(?:correct|right|good|better|fix(?:ed)?|instead)\s*(?:[-:(!\u2013\u2014]|$))"
)
_TRAILING_MARK = r"[^\s#/]\s+(?:#|//)\s*(?:(?P<wrong>[❌✗✘🚫⛔])|[✅✓✔☑])"
_LEADING_MARK = (
    r"(?i)^[\W\d_]*?(?:[❌✗✘🚫⛔👎✅✓✔☑👍]\ufe0f?\s*)?"
    r"(?:(?:incorrect|correct|wrong|bad|good|must not|must)\s*(?:[-:!\u2013\u2014]+|$))?[\s*]*(?=[\w`'\"@.<]|$)"
)
_PLAIN_VERDICTS = ("incorrect", "wrong", "bad", "correct", "good")
_BEFORE_OR_AFTER = r"(?i)\*\*(?:(?P<wrong>before)|after)(?: \(.*\))?:?\*\*:?$"
_COMMENT_LINE = ("#", "//", "/*", "{/*")
_IMPORT_LINE = ("import ", "from ", "use ", "using ")
_DIRECTIVE = r"(?s)<!--\s*harness\s*:(.*?)-->"


class Directive(Struct, frozen=True):
    """The text of a `<!-- harness: … -->` comment."""

    text: str
    line: int


class Example(Struct, frozen=True, kw_only=True):
    correct: bool
    code: str
    language: Language | None
    """None for code that cannot be parsed here, such as YAML."""
    tag: str = ""
    """As written after the fence, in lower case."""
    section: str
    """The nearest heading, without its mark."""
    explanation: str
    """The author's words on it: its opening comment, or else its heading."""
    line: int
    """Of its first line of code."""
    marked: bool = True
    """False for code that carries no mark. It is taken as correct, but earns no points."""
    topic: str = ""
    """The chapter that it is in. A heading that only marks it is none."""
    title: str = ""
    """That of the file."""
    background: str = ""
    """The headings above it and the paragraphs around it, which may say more than its own words do."""
    advice: str = ""
    """A paragraph after it that says what to do instead."""
    directives: tuple[Directive, ...] = ()


class _Place(Struct):
    """What the headings and paragraphs so far say of the next block."""

    headings: list[MarkdownHeading] = []
    lead: bool | None = None
    lead_text: str = ""
    paragraphs: list[str] = []
    directives: list[Directive] = []

    def verdict(self) -> bool | None:
        marks = (_heading_mark(heading.text) for heading in reversed(self.headings))
        return self.lead if self.lead is not None else next((mark for mark in marks if mark is not None), None)


def find_examples(text: str, file: str) -> list[Example]:
    parts = outline(text)
    place = _Place()
    examples: list[Example] = []
    for position, part in enumerate(parts):
        if isinstance(part, MarkdownHeading):
            _refuse_unused(place.directives, file)
            place = _Place([*(heading for heading in place.headings if heading.level < part.level), part])
        elif isinstance(part, Prose):
            place.directives += _directives(part) if "<!--" in part.text else []
            prose = re.sub(_DIRECTIVE, "", part.text).strip()
            place.paragraphs.append(prose)
            if (mark := _lead_mark(prose)) is not None:
                place.lead, place.lead_text = mark, prose.partition("\n")[0].replace("**", "")
        else:
            following = parts[position + 1] if position + 1 < len(parts) else None
            found = list(_examples_in(part, place, following.text if isinstance(following, Prose) else ""))
            if all(example.correct for example in found):
                _refuse_unused(place.directives, file)
            examples += found
            place.directives, place.lead, place.lead_text, place.paragraphs = [], None, "", []
    _refuse_unused(place.directives, file)
    return examples


def _refuse_unused(directives: list[Directive], file: str) -> None:
    if directives:
        cause = f"`harness: {directives[0].text}` applies to nothing; put it between a ❌ heading and its code block"
        raise UnreadableFile(file, cause, directives[0].line)


def _directives(prose: Prose) -> list[Directive]:
    return [
        Directive(found[1].strip(), prose.line + prose.text.count("\n", 0, found.start()))
        for found in re.finditer(_DIRECTIVE, prose.text, re.IGNORECASE)
    ]


@lru_cache(maxsize=1024)
def _heading_mark(heading: str) -> bool | None:
    if found := re.match(_MARK, heading):
        return not found["wrong"]
    if "✅" in heading:
        return True
    return False if re.search(_WRONG_ANYWHERE, heading) else None


def _lead_mark(prose: str) -> bool | None:
    """A sentence that merely starts with "Never" is no mark: it takes a sign, bold type, or a word and a colon."""
    if found := re.match(_BEFORE_OR_AFTER, prose):
        return not found["wrong"]
    found = re.match(_MARK, prose)
    if found is None:
        return None
    is_label = prose.startswith(("**", "__")) or not found[0][-1].isalpha() or prose[found.end() :].startswith(":")
    is_label = is_label or (prose.endswith(":") and found[0].strip().lower() in _PLAIN_VERDICTS)
    return not found["wrong"] if is_label else None


def _examples_in(block: Block, place: _Place, afterword: str) -> Iterator[Example]:
    afterword_mark = _lead_mark(afterword)
    around = [*(heading.text for heading in place.headings[-2:] if heading.level > 1), *place.paragraphs[-2:]]
    background = "\n".join([*around, afterword if afterword_mark is not False else ""])
    section = next(filter(None, (_unmarked(heading.text) for heading in reversed(place.headings))), "")
    chapters = [heading for heading in place.headings if heading.level > 1] or place.headings
    topic = chapters[0].text if chapters and (len(chapters) > 1 or _heading_mark(chapters[0].text) is None) else ""
    for offset, lines, verdict in _pieces(block.code, place.verdict()):
        opening = lines[0].strip()
        comment = _unmarked(opening.lstrip("#/*{ ").rstrip("*/} ")) if opening.startswith(_COMMENT_LINE) else ""
        yield Example(
            correct=verdict is not False,
            marked=verdict is not None,
            code="\n".join(lines).rstrip() + "\n",
            language=language_named(block.tag),
            tag=block.tag,
            section=section,
            explanation=comment or _unmarked(place.lead_text) or section,
            line=block.line + offset,
            topic=topic,
            title=place.headings[0].text if place.headings and place.headings[0].level == 1 else "",
            background=background,
            advice=afterword if afterword_mark else "",
            directives=tuple(place.directives),
        )


def _pieces(code: str, verdict: bool | None) -> Iterator[tuple[int, list[str], bool | None]]:
    """Split a block at the comments that open a new example. Each piece comes with its offset in lines."""
    lines = code.split("\n")
    if "#" not in code and "/" not in code:
        yield from [(0, lines, verdict)] if code.strip() else []
        return
    if pieces := list(_nested_pieces(lines)) or ([] if code.isascii() else list(_marked_lines(lines))):
        yield from pieces
        return
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
    # Where a ❌ block marks nothing itself, each comment after a blank line opens another mistake.
    by_paragraph = verdict is False and not any(re.match(_COMMENT_MARK, line) for line in lines)
    start, has_code, has_mark = 0, False, False
    for number, line in enumerate(lines):
        if not (bare := line.lstrip()).startswith(_COMMENT_LINE):
            has_code = has_code or bool(bare)
            continue
        if line[margin].isspace():
            continue
        mark = re.match(_COMMENT_MARK, line)
        says = not mark["wrong"] if mark else verdict
        opens = mark is not None or (by_paragraph and not lines[number - 1].strip() and _opens_code(lines, number))
        # Unmarked lines before the first ❌ of a ❌ block set the scene for it.
        is_scene = verdict is False and says is False and not has_mark and not by_paragraph
        is_scene = is_scene or (opens and says is False and start == 0 and _only_imports(lines[:number], verdict))
        if opens and has_code and not is_scene:
            yield start, lines[start:number], verdict
            start, has_code = number, False
        if opens:
            verdict, has_mark = says, True
    if has_code or (start == 0 and code.strip()):
        yield start, lines[start:], verdict


def _only_imports(lines: list[str], verdict: bool | None) -> bool:
    return verdict is False and all(line.startswith(_IMPORT_LINE) for line in lines if line.strip())


def _nested_pieces(lines: list[str]) -> Iterator[tuple[int, list[str], bool | None]]:
    """A ❌ and a ✅ form inside one function or block. Each example is the whole, without the lines of the others."""
    comments = ((number, line) for number, line in enumerate(lines) if line.lstrip().startswith(_COMMENT_LINE))
    marks = {number: mark for number, line in comments if (mark := re.match(_COMMENT_MARK, line))}
    indents = {len(lines[number]) - len(lines[number].lstrip()) for number in marks}
    if len({not mark["wrong"] for mark in marks.values()}) < 2 or len(indents) > 1 or 0 in indents or len(marks) > 20:
        return
    inside = " " * indents.pop()
    after = (n for n in range(max(marks), len(lines)) if lines[n].strip() and not lines[n].startswith(inside))
    bounds = [*marks, next(after, len(lines))]
    if not any(line.strip() and not line.startswith(inside) for line in lines[: bounds[0]]):
        return
    for start, end in pairwise(bounds):
        yield start, lines[: bounds[0]] + lines[start:end] + lines[bounds[-1] :], not marks[start]["wrong"]


def _marked_lines(lines: list[str]) -> Iterator[tuple[int, list[str], bool | None]]:
    """One-line examples, each with its ❌ or ✅ at the end. The lines before the first set the scene for each."""
    marks = {number: mark for number, line in enumerate(lines) if (mark := re.search(_TRAILING_MARK, line))}
    is_flat = not any(lines[number][0].isspace() for number in marks)
    if len({not mark["wrong"] for mark in marks.values()}) == 2 and is_flat and len(marks) <= 20:
        for number, mark in marks.items():
            yield number, [*lines[: min(marks)], lines[number]], not mark["wrong"]


def _opens_code(lines: list[str], number: int) -> bool:
    return number + 1 < len(lines) and bool(lines[number + 1].strip())


@lru_cache(maxsize=1024)
def _unmarked(title: str) -> str:
    return re.sub(_LEADING_MARK, "", re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", title), count=1).strip()
