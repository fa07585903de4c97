"""Scenario-style patterns: literals that may also be regexes, matched against code without its comments."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

from harness.errors import HarnessError, NoVerdict
from harness.limits import MAX_REGEX_REPEATS, REGEX_SECONDS
from harness.records.checks import Pattern
from harness.syntax.pattern_readings import (
    alternatives,
    is_a_wildcard_call,
    spelled_out,
    with_brackets_escaped,
    without_typography,
)

if TYPE_CHECKING:
    import regex

_REGEX_SIGNS = r"\\|\.[*+]|\||\(\?|^\^[A-Za-z]|\[(?:[-_ ]|\w-\w)+\][?*+]"
_SURELY_A_REGEX = r"\.[*+]|\\[sw][*+]|\(\?"
_ABOUT_A_COMMENT = re.compile(
    r"""(?:^|[\s|(^]|\\s[*+]?)(?:#(?![\[!]|\\\[|[\da-fA-F]{3,8}\b)|//|\\/\\/|/\\?\*)|\"\"\"|'''"""
    r"|\b(?:TODO|FIXME|XXX|HACK|noqa|nosec|eslint-disable)\b|@ts-|type:.{0,3}ignore|(?:pylint|pyright|pragma):"
    r"|^(?:Args|Returns|Raises|Yields):|:param\b|@(?:param|returns?|throws|type|deprecated)\b|<summary>"
    r"|<!--|^-- "
)


class Haystack:
    """Text, with the spans of its comments."""

    def __init__(self, text: str, comments: Sequence[tuple[int, int]] = ()) -> None:
        self.text = text
        self._comments = comments

    @cached_property
    def code(self) -> str:
        """The text with its comments blanked, so that offsets and lines stay as they were."""
        pieces, done = [], 0
        for start, end in sorted(self._comments):
            if start >= done:
                blank = "\n".join(" " * len(line) for line in self.text[start:end].split("\n"))
                pieces += [self.text[done:start], blank]
                done = end
        return "".join(pieces) + self.text[done:]

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, from 1."""
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)


def make_pattern(text: str, force: Literal["literal", "regex"] | None = None) -> Pattern:
    if not text.strip():
        raise HarnessError("a pattern is empty, so it would match any answer; remove it or quote its text")
    if force == "regex":
        compiled = compile_regex(text)
        if isinstance(compiled, str):
            raise HarnessError(f"{text!r} is not a valid regex: {compiled}")
        return Pattern(text, literal=False, regex=True)
    pattern = Pattern(text, regex=force is None and bool(re.search(_REGEX_SIGNS, text) or is_a_wildcard_call(text)))
    if pattern.regex and re.search(_SURELY_A_REGEX, text) and not _readings(pattern)[1]:
        raise HarnessError(f"{text!r} is not a valid regex: {compile_regex(text)}; mend it, or write {{literal: …}}")
    return pattern


def find(pattern: Pattern, haystack: Haystack, whole_names: bool = False) -> int | None:
    """The offset of the first match. With `whole_names`, `Port` does not match in `SslPort`."""
    text = haystack.text if _ABOUT_A_COMMENT.search(pattern.text) else haystack.code
    for start, end in _spans(pattern, text):
        if not (whole_names and _cuts_a_name(pattern, text, start, end)):
            return start
    return None


@lru_cache(maxsize=4096)
def _readings(pattern: Pattern) -> tuple[list[str], list["regex.Pattern[str]"]]:
    """The literals and the regexes to look for: the pattern as it was typed, and as it was meant."""
    texts = list(dict.fromkeys((pattern.text, without_typography(pattern.text))))
    if not pattern.regex:
        return texts, []
    literals, regexes = [*texts, *alternatives(texts[-1])] if pattern.literal else [], []
    for text in texts:
        # Half of people's regexes need no engine, which is slow to load.
        if sides := spelled_out(text):
            literals += sides
            continue
        compiled = compile_regex(rf"[\w)\]]*{re.escape(text[1:])}" if is_a_wildcard_call(text) else text)
        if isinstance(compiled, str) and "||" not in text:
            compiled = compile_regex(with_brackets_escaped(text))
        regexes += [] if isinstance(compiled, str) else [compiled]
    return list(dict.fromkeys(literals)), regexes


def _spans(pattern: Pattern, text: str) -> Iterator[tuple[int, int]]:
    literals, regexes = _readings(pattern)
    for literal in literals:
        start = text.find(literal)
        while start >= 0:
            yield start, start + len(literal)
            start = text.find(literal, start + 1)
    for compiled in regexes:
        try:
            for match in compiled.finditer(text, timeout=REGEX_SECONDS):
                # `a || b` is meant as a literal; read as a regex, its empty branch would match anything.
                if match.group().strip():
                    yield match.span()
        except TimeoutError:
            raise NoVerdict(f"the regex {pattern.text!r} ran past its limit of {REGEX_SECONDS:g} s") from None


def _cuts_a_name(pattern: Pattern, text: str, start: int, end: int) -> bool:
    """Whether a name that the pattern spells out at its edge is only part of a longer one here."""
    spelled = re.sub(r"\\[A-Za-z]|\[[^\]]*\]", " ", pattern.text) if pattern.regex else pattern.text
    names = set(re.findall(r"\w+", spelled.lower()))
    words = re.split(r"\W", text[start:end].lower())
    before, after = text[max(start - 1, 0) : start], text[end : end + 1]
    return any(word in names and re.match(r"\w", beside) for word, beside in ((words[0], before), (words[-1], after)))


@lru_cache(maxsize=4096)
def compile_regex(text: str, multiline: bool = True) -> "regex.Pattern[str] | str":
    """The compiled regex, or why there is none."""
    import regex

    # The engine unrolls counted repeats, and its time limit does not cover compiling.
    unrolled = 1
    for count in re.findall(r"\{(\d{1,12})", text):
        unrolled *= max(int(count), 1) if re.search(rf"\)\{{{count}", text) or int(count) > MAX_REGEX_REPEATS else 1
    if unrolled > MAX_REGEX_REPEATS:
        return f"its counted repeats come to more than {MAX_REGEX_REPEATS:,}"
    try:
        return regex.compile(text, regex.MULTILINE if multiline else 0)
    except (regex.error, RecursionError, OverflowError, ValueError) as error:
        return str(error)
