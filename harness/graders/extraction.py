"""Takes the code out of a reply. Every piece keeps the line numbers that it has in the reply."""

import re
from collections.abc import Sequence

from msgspec import Struct

from harness.errors import NoVerdict
from harness.graders.recognition import PROSE, SHELL_LINE, recognise, shows_code
from harness.limits import MAX_CODE_BLOCKS
from harness.syntax.languages import Language, language_named
from harness.syntax.source import Source, parse

_SAYS_NOTHING = {"", "text", "txt", "plaintext", "plain", "code", "none"}
_THINKING = r"(?is)\A\s*<(think|thinking)>.*?</\1>"
_WRAPPED_IN_MARKDOWN = r"(?is)\A(\s*)(```+|~~~+)(?:markdown|md)[ \t]*(\n.*\n)\2\s*\Z"
_WORD = r"(?:[\w'\u2019/.-]+|`[^`]*`|\*\*[^*]*\*\*)[,:!?]?"
_SENTENCE = rf"(?:[-*>] |\d+[.)] )?(?=[A-Z`*]|[^\W\x00-\x7f])(?:{_WORD} +){{2}}\(?{_WORD}(?: |$)"
_LEAD_IN = rf"(?=[A-Z*])(?:{_WORD} +){{0,2}}{_WORD}(?<=[:!.*])$|#{{2,6}} |(?:-|\d+[.)]) |---+$"


class Other(Struct, frozen=True):
    """A piece in a language that is not judged."""

    language: str
    text: str
    line: int


class Extracted(Struct, frozen=True):
    sources: list[Source]
    others: list[Other]

    @property
    def language(self) -> str:
        """What the answer is mainly written in."""
        if self.sources:
            return max(self.sources, key=lambda source: len(source.text.strip())).language.name
        return max(self.others, key=lambda other: len(other.text)).language if self.others else PROSE


def extract(reply: str, likely: Sequence[Language], expects_code: bool = False) -> Extracted:
    """`likely` settles doubt about untagged code. With `expects_code`, no tag or prose lets broken code escape."""
    text = without_wrapping(reply)
    if "```" not in text and "~~~" not in text:
        return _unfenced(text, likely, expects_code)
    # A fence may also stand in a string of code that has none around it.
    if shows_code(text.lstrip().partition("\n")[0]):
        whole = recognise(text, likely)
        if isinstance(whole, Source) and not whole.error:
            return Extracted([whole], [])
    blocks = _blocks(text)
    found = _fenced(blocks, likely, trust_tags=True)
    if not found.sources and expects_code:
        found = _fenced(blocks, likely, trust_tags=False)
    if not found.sources:
        outside = _unfenced(_outside(text, blocks), likely, expects_code)
        if not blocks or any(shows_code(source.text) for source in outside.sources):
            return Extracted(outside.sources, outside.others + found.others)
    return found


def snippets_of_document(document: str) -> list[Source]:
    """The blocks of a document that say which judged language they are in."""
    return _fenced([block for block in _blocks(document) if language_named(block.language)], (), True).sources


def without_wrapping(reply: str) -> str:
    """Without a reasoning model's thoughts, or a Markdown fence around the whole."""
    if reply.lstrip().startswith("<"):
        reply = re.sub(_THINKING, lambda thoughts: "\n" * thoughts.group().count("\n"), reply)
    return re.sub(_WRAPPED_IN_MARKDOWN, r"\1\3", reply) if "```" in reply or "~~~" in reply else reply


def _blocks(text: str) -> list[Other]:
    from harness.criteria.markdown import code_blocks

    # Models open a fence at the end of a sentence, and close one at the end of a line of code.
    text = re.sub(r"(?m)^[^`\n]*[:.!] *(```[\w#+]+ *)$", r"\1", text)
    blocks = [
        Other(block.tag, block.code if block.closed else re.split(r"(?m)```[ \t]*$", block.code)[0], block.line)
        for block in code_blocks(text)
    ]
    if len(blocks) > MAX_CODE_BLOCKS:
        raise NoVerdict(f"the reply has {len(blocks)} code blocks, past the limit of {MAX_CODE_BLOCKS}")
    return [block for block in blocks if block.text.strip()]


def _fenced(blocks: list[Other], likely: Sequence[Language], trust_tags: bool) -> Extracted:
    tagged = [language for block in blocks if (language := language_named(block.language))]
    sources: list[tuple[Other, Source]] = []
    doubtful: list[tuple[Other, Source]] = []
    others = []
    for block in blocks:
        language = language_named(block.language)
        if language and not _is_a_session(block.text):
            sources.append((block, parse(block.text, language)))
        elif language or (trust_tags and block.language not in _SAYS_NOTHING):
            others.append(block)
        elif isinstance(found := recognise(block.text, [*tagged, *likely]), str):
            others.append(Other(block.language or found, block.text, block.line))
        else:
            (doubtful if found.error and not shows_code(block.text) else sources).append((block, found))
    # Beside real code, an untagged block that neither parses nor looks like any language is its output.
    if sources:
        others += [Other(PROSE, block.text, block.line) for block, _ in doubtful]
    return Extracted(_placed(sources or doubtful), others)


def _placed(blocks: list[tuple[Other, Source]]) -> list[Source]:
    """Blocks of one language are one program where they parse as one, so that a later block sees earlier imports."""
    placed = []
    for language in dict.fromkeys(source.language for _, source in blocks):
        group = [(block, source) for block, source in blocks if source.language == language]
        whole = parse(_at_their_lines([block for block, _ in group]), language)
        if len(group) == 1 or not whole.error:
            placed.append(whole)
        else:
            placed += [parse(_at_their_lines([block]), language) for block, _ in group]
    return placed


def _at_their_lines(blocks: list[Other]) -> str:
    lines: list[str] = []
    for block in blocks:
        lines += [""] * (block.line - 1 - len(lines)) + block.text.removesuffix("\n").split("\n")
    return "\n".join(lines) + "\n"


def _outside(text: str, blocks: list[Other]) -> str:
    lines = text.split("\n")
    for block in blocks:
        count = block.text.count("\n")
        lines[block.line - 1 : block.line - 1 + count] = [""] * count
    return re.sub(r"(?m)^[ \t]*(?:```+|~~~+)[\w#+]*|```+[ \t]*$", "", "\n".join(lines))


def _unfenced(text: str, likely: Sequence[Language], expects_code: bool) -> Extracted:
    whole = recognise(text, likely)
    if isinstance(whole, Source) and not whole.error:
        return Extracted([whole], [])
    code, commands = _without_prose(text)
    bare = whole if code == text else recognise(code, likely)
    if isinstance(bare, Source) and (expects_code or isinstance(whole, Source) or not bare.error):
        return Extracted([bare], commands)
    language = next((name for name in (whole, bare) if isinstance(name, str) and name != PROSE), PROSE)
    return Extracted([], [Other(language, text, 1)])


def _without_prose(text: str) -> tuple[str, list[Other]]:
    """Blanks the sentences and shell commands that stand around unfenced code."""
    lines, commands, in_paragraph = text.split("\n"), [], False
    for index, line in enumerate(lines):
        start = line[:300].rstrip()
        if re.match(SHELL_LINE, start) and not re.match(r"\w+=", start):
            commands.append(Other("shell", line, index + 1))
            lines[index] = ""
            continue
        words = re.sub(r"`[^`]*`", "", start)
        has_code_marks = re.search(r"[={]|[;(]$|\"\"\"|\*/", words)
        goes_on = in_paragraph and re.match(rf" *(?:{_WORD} +){{2}}|{_WORD}(?<=\.)$", start) and not shows_code(start)
        in_paragraph = bool(not has_code_marks and (goes_on or re.match(f"{_SENTENCE}|{_LEAD_IN}", start)))
        if in_paragraph:
            lines[index] = ""
    return "\n".join(lines), commands


def _is_a_session(code: str) -> bool:
    """Shell commands, a REPL transcript or a traceback, under a language's tag."""
    lines = [line for line in map(str.strip, code.split("\n")) if line and not line.startswith(("#", "//"))]
    is_command = re.compile(rf"(?!\w+=){SHELL_LINE}").match
    return bool(lines) and (
        lines[0].startswith((">>> ", "Traceback (")) or all(is_command(line[:300]) for line in lines)
    )
