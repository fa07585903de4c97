"""Takes the code out of a reply. Every piece keeps the line numbers that it has in the reply."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from harness.limits import MAX_CODE_CHARACTERS
from harness.syntax.languages import Language, language_named, language_of_file
from harness.syntax.replies.fences import (
    Piece,
    fenced_blocks,
    has_fences,
    outside,
    refuse_too_much_code,
    without_wrapping,
)
from harness.syntax.replies.labels import split_off_wrong
from harness.syntax.replies.markup import PAGES, is_a_page, split_page
from harness.syntax.replies.recognition import PROSE, SHELL_LINE, is_mostly_code, recognise, shows_code
from harness.syntax.source import Source, parse, parse_example

_SAYS_NOTHING = {"", "text", "txt", "plaintext", "plain", "code", "none", "output", "log", "diff", "patch"}
_OPENS_WITH_A_COMMENT = r'\s*+(?:#|//|/\*|r?""")'
_WORD = r"(?:\(?[\w'\u2019/.-]++\)?|`[^`]*`|\*\*[^*]*\*\*|\"[^\"]*\")[,:!?]?"
_SENTENCE = rf"(?:[-*>] |\d+[.)] )?(?=[A-Z`*])(?:{_WORD} +){{2}}{_WORD}(?: |$)"
_LEAD_IN = rf"(?=[A-Z*])(?:{_WORD} +){{0,2}}{_WORD}(?<=[:!.*])$|#{{1,6}} |(?:-|\d+[.)]) |---+$|\|.*\|$|[^\x00-\x7f]"
_TO_FILL_IN = r"(?<![\w>\"'])<[A-Za-z][\w ./:-]{0,60}>"
_OPENS_WITH_AN_ELEMENT = r"(?:\s*+//.*)*+\s*+<[A-Za-z]"
_LONGEST_USAGE = 8


class Extracted(Struct, frozen=True):
    sources: list[Source]
    others: list[Piece]
    """What is in a language that is not judged."""
    set_aside: list[Piece] = []
    """What the reply itself labels as wrong."""

    @property
    def language(self) -> str:
        """What the answer is mainly written in."""
        if self.sources:
            main = max(self.sources, key=lambda source: len(source.text.strip()))
            line = main.text[: len(main.text) - len(main.text.lstrip())].count("\n") + 1
            pages = (each for each in self.others if each.language in PAGES)
            page = next((each for each in pages if 0 <= line - each.line < each.text.count("\n") + 1), None)
            return page.language if page else main.language.name
        return max(self.others, key=lambda other: len(other.text)).language if self.others else PROSE


def extract(reply: str, likely: Sequence[Language], expects_code: bool = False) -> Extracted:
    """`likely` settles doubt about untagged code. With `expects_code`, no tag or prose lets broken code escape."""
    text = without_wrapping(reply)
    if not has_fences(text):
        return _unfenced(text, likely, expects_code)
    # A fence may also stand in a string of code that has none around it.
    opens_as_code = re.match(_OPENS_WITH_A_COMMENT, text) or shows_code(text.lstrip().partition("\n")[0])
    if opens_as_code and len(text) <= MAX_CODE_CHARACTERS:
        whole = recognise(text, likely)
        if isinstance(whole, Source) and not whole.error and not _takes_fences_for_code(whole):
            return Extracted([whole], [])
    blocks = fenced_blocks(text)
    refuse_too_much_code(blocks)
    offered, wrong = split_off_wrong(text, blocks)
    found = _fenced(offered, likely, trust_tags=True)
    if not found.sources and expects_code:
        found = _fenced(offered, likely, trust_tags=False)
    if not found.sources:
        around = _unfenced(outside(text, blocks), likely, expects_code)
        if not blocks or any(shows_code(source.text) for source in around.sources):
            return Extracted(around.sources, around.others + found.others, wrong)
    return replace(found, set_aside=wrong)


def snippets_of_document(document: str) -> list[Source]:
    """The blocks of a document that say which judged language they are in, and that it does not call wrong."""
    offered, _ = split_off_wrong(document, fenced_blocks(document))
    snippets = [block for block in offered if language_named(block.language)]
    refuse_too_much_code(snippets)
    return _fenced(snippets, (), True).sources


def _fenced(blocks: list[Piece], likely: Sequence[Language], trust_tags: bool) -> Extracted:
    likely = [*dict.fromkeys(filter(None, map(_language_of, blocks))), *likely]
    code: list[tuple[Piece, Source]] = []
    doubtful: list[tuple[Piece, Source]] = []
    others, blocks = _pages_and_code(blocks)
    for block in blocks:
        language = _language_of(block)
        if not trust_tags and re.match(r"(?:\s*+#.*)*+\s*+>>> ", block.text):
            block = replace(block, text=typed_in(block.text))
        if _is_a_session(block.text) or (trust_tags and not language and block.language not in _SAYS_NOTHING):
            others.append(replace(block, language=block.language or "shell"))
            continue
        found = parse(block.text, language) if language else recognise(block.text, likely)
        if (isinstance(found, str) or found.error or block.language == "diff") and (tidy := _tidied(block)).strip():
            again = parse(tidy, language) if language else recognise(tidy, likely)
            if isinstance(again, Source) and (
                isinstance(found, Source) or shows_code(tidy) or block.language == "diff"
            ):
                others += _commands_in(block)
                block, found = replace(block, text=tidy), again
        if isinstance(found, str):
            others.append(replace(block, language=found if block.language in _SAYS_NOTHING else block.language))
        elif not found.error or (_is_no_data(block.text) if language else is_mostly_code(block.text)):
            code.append((block, found))
        else:
            doubtful.append((block, found))
    # Beside real code, a block that neither parses nor looks like code is its output, or its data.
    if code:
        others = [other for other in others if other.language != PROSE]
        others += [block for block, _ in doubtful if _language_of(block)]
    return Extracted(_placed(code or doubtful), others)


def _pages_and_code(blocks: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """A page's scripts join the other blocks."""
    pages, rest = [], []
    for block in blocks:
        if block.language in PAGES or (block.language in _SAYS_NOTHING and is_a_page(block.text)):
            page, scripts = split_page(block)
            pages.append(page)
            rest += scripts
        else:
            rest.append(block)
    return pages, rest


def _takes_fences_for_code(source: Source) -> bool:
    """A fenced block is also three template strings in a row."""
    return source.language.family == "typescript" and "\n```" in source.text


def _language_of(block: Piece) -> Language | None:
    return language_named(block.language) or language_of_file(block.language)


def _is_no_data(text: str) -> bool:
    return shows_code(text) or recognise(text, ()) not in ("json", "toml", "xml")


def _tidied(block: Piece) -> str:
    """What a diff leaves, without the commands, the file's name and any prose that an open fence took in."""
    text = block.text
    if block.language in ("diff", "patch") or all(re.match(r"[-+ @]|$", line) for line in text.split("\n")):
        text = re.sub(r"(?m)^(?:(?:-|\+\+\+ |@@|diff |index |\\ ).*|[+ ])", "", text) if "\n+" in f"\n{text}" else text
    return _without_prose(text, sentences=not block.closed)


def _placed(blocks: list[tuple[Piece, Source]]) -> list[Source]:
    """Blocks of one language are one program where they parse as one, so that a later block sees earlier imports."""
    placed = []
    sound = [(block, source.language) for block, source in blocks if not source.error]
    for language in dict.fromkeys(language for _, language in sound):
        group = [block for block, its_language in sound if its_language == language]
        whole = parse(_at_their_lines(group), language)
        placed += [parse(_at_their_lines([block]), language) for block in group] if whole.error else [whole]
    beside_whole_code = bool(placed)
    for block, source in blocks:
        if source.error:
            placed.append(_faulty(_at_their_lines([block]), source.language, beside_whole_code))
            if placed[-1].error:
                break
    return placed


def _faulty(text: str, language: Language, may_elide: bool) -> Source:
    """An aside such as `close(...)`, `send(<id>)` or a few JSX elements is not broken code. A whole answer is."""
    if may_elide and text.strip().count("\n") < _LONGEST_USAGE:
        text = filled_in(text)
    is_a_gallery = language.family == "typescript" and re.match(_OPENS_WITH_AN_ELEMENT, text)
    if may_elide and ("..." in text or is_a_gallery):
        sketch = parse_example(re.sub(r"(?m)^([ \t]*+)\.\.\.$", r"\1", text), language)
        if not sketch.tree.root_node.has_error and (language.family != "python" or re.search(r"\.\.\. *[,)]", text)):
            sketch.error = None
            return sketch
    return parse(text, language)


def _at_their_lines(blocks: list[Piece]) -> str:
    pieces, line = [], 1
    for block in blocks:
        pieces += ["\n" * (block.line - line), block.text]
        line = block.line + block.text.count("\n")
    return "".join(pieces)


def _unfenced(text: str, likely: Sequence[Language], expects_code: bool) -> Extracted:
    refuse_too_much_code([Piece("", text, 1)])
    if is_a_page(text):
        return _fenced([Piece("html", text, 1)], likely, trust_tags=True)
    whole = recognise(text, likely)
    if isinstance(whole, Source) and not whole.error:
        return Extracted([whole], [])
    code = _without_prose(text)
    bare = whole if code == text else recognise(code, likely)
    if isinstance(bare, Source) and (expects_code or isinstance(whole, Source) or not bare.error):
        return Extracted([bare], _commands_in(Piece("", text, 1)))
    language = next((name for name in (whole, bare) if isinstance(name, str) and name != PROSE), PROSE)
    return Extracted([], [Piece(language, text, 1)])


def _without_prose(text: str, sentences: bool = True) -> str:
    """Blanks the shell commands, file names and sentences that stand around code."""
    lines, in_paragraph, in_string = text.split("\n"), False, False
    for index, line in enumerate(lines):
        start = line[:300].rstrip()
        in_paragraph = sentences and not in_string and _is_prose(start, in_paragraph)
        if in_paragraph or (not in_string and (_is_a_command(start) or _is_a_label(start))):
            lines[index] = ""
        else:
            in_string ^= (line.count("`") + line.count('"""')) % 2 == 1
    return "\n".join(lines)


def _is_prose(line: str, in_paragraph: bool) -> bool:
    if not line or re.fullmatch("```+", line):
        return bool(line)
    if re.search(r"[={]|[;(]$|\"\"\"|\*/", re.sub(r"`[^`]*`", "", line)):
        return bool(re.match(_SENTENCE, line)) and line.endswith((".", "?", "!", ":"))
    goes_on = in_paragraph and re.match(rf" *(?:{_WORD} +){{2}}|{_WORD}(?<=\.)$", line) and not shows_code(line)
    return bool(goes_on or re.match(f"{_SENTENCE}|{_LEAD_IN}", line))


def _is_a_label(line: str) -> bool:
    """The name of a file or of a language, alone on its line."""
    name = re.fullmatch(r"([\w./#-]+):?", line)
    return name is not None and (language_of_file(name[1]) or language_named(name[1])) is not None


def _is_a_command(line: str) -> bool:
    return re.match(rf"(?!\w+=){SHELL_LINE}", line[:300]) is not None


def _commands_in(piece: Piece) -> list[Piece]:
    text = "\n".join(line if _is_a_command(line) else "" for line in piece.text.split("\n"))
    return [Piece("shell", text, piece.line)] if text.strip() else []


def filled_in(text: str) -> str:
    """With a name of the same length for each placeholder such as `<id>`."""
    return re.sub(_TO_FILL_IN, lambda hole: "_" * len(hole[0]), text)


def typed_in(transcript: str) -> str:
    return "\n".join(line[4:] if line.startswith((">>> ", "... ")) else "" for line in transcript.split("\n"))


def _is_a_session(code: str) -> bool:
    """Shell commands, a REPL transcript or a traceback, whatever their tag."""
    lines = [line for line in map(str.strip, code.split("\n")) if line and not line.startswith(("#", "//"))]
    return bool(lines) and (lines[0].startswith((">>> ", "Traceback (")) or all(map(_is_a_command, lines)))
