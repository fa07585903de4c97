"""Matching by the shape of code and not by its facts: ast-grep rules, tree-sitter queries, patterns and words."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import PurePath
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from tree_sitter import Language, Query, QueryCursor, QueryError

from harness.records.checks import Pattern
from harness.syntax.facts import Facts
from harness.syntax.languages import language_named, language_of_file
from harness.syntax.patterns import Haystack, find
from harness.syntax.source import Source, parse

if TYPE_CHECKING:
    from ast_grep_py import SgNode

TOKEN = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|@?\w+|&&|\|\||[=!]==?|\S"""
OTHER_LANGUAGES = {
    "bash": "sh shell zsh", "c": "h", "cpp": "c++ cc hpp", "css": "", "dart": "", "elixir": "ex exs", "go": "golang",
    "haskell": "hs", "hcl": "terraform tf", "html": "", "json": "jsonc", "kotlin": "kt kts", "lua": "", "nix": "",
    "php": "", "ruby": "rb", "scala": "", "solidity": "sol", "swift": "", "yaml": "yml",
}  # fmt: skip
"""Those that only ast-grep reads, each with its further fence tags and file suffixes."""
_BY_TAG = {tag: name for name, tags in OTHER_LANGUAGES.items() for tag in (name, *tags.split())}
_COMMENT = r"""(?m)"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<!\S)({}.*|/\*[\s\S]{{0,5000}}?\*/)"""
_COMMENT_SIGNS = dict.fromkeys(("bash", "elixir", "hcl", "nix", "ruby", "yaml"), "#") | {"haskell": "--", "lua": "--"}
_CALL_CONTEXTS = {"go": ("func _() { %s }", "call_expression"), "c": ("void _() { %s; }", "call_expression")}
"""Alone, `a.b(c)` reads as a conversion in Go and as a declaration in C."""


class OtherSource:
    """Code in a language that has no facts. Its places are offsets in `text`."""

    def __init__(self, text: str, family: str) -> None:
        self.text, self.family, self.facts = text, family, Facts()

    @cached_property
    def comments(self) -> list[tuple[int, int]]:
        found = re.finditer(_COMMENT.format(_COMMENT_SIGNS.get(self.family, "//")), self.text)
        return [each.span(1) for each in found if each[1]]

    def locate(self, at: int) -> tuple[int, int]:
        line = bisect_right(self._line_starts, at)
        return line, at - self._line_starts[line - 1] + 1

    def at_character(self, offset: int) -> int:
        return offset

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]


Code = Source | OtherSource
Span = tuple[int, int]
_TREES: "WeakKeyDictionary[Code, tuple[SgNode, str, list[int]]]" = WeakKeyDictionary()


def family_of(code: Code) -> str:
    return code.family if isinstance(code, OtherSource) else code.language.family


def family_named(tag: str) -> str:
    """By name or fence tag. Empty if no rule can judge it."""
    language = language_named(tag)
    return language.family if language else _BY_TAG.get(tag.strip().lower(), "")


def family_of_file(path: str) -> str:
    language = language_of_file(path)
    return language.family if language else _BY_TAG.get(PurePath(path).suffix.lower()[1:], "")


def code_of_file(path: str, text: str) -> Code | None:
    if language := language_of_file(path):
        return parse(text, language)
    return OtherSource(text, family) if (family := family_of_file(path)) else None


def pattern_spans(pattern: Pattern, code: Code) -> Iterator[Span]:
    if (offset := find(pattern, Haystack(code.text, code.comments), whole_names=True)) is not None:
        yield code.at_character(offset), code.at_character(offset)


def word_spans(text: str, code: Code) -> Iterator[Span]:
    """Where these tokens follow one another."""
    if all(word in code.text for word in text.split()):
        wanted, tokens = text.split(), list(re.finditer(TOKEN, Haystack(code.text, code.comments).code))
        words = [token[0].strip("\"'") if token[0].isupper() else token[0] for token in tokens]
        starts = [token.start() for at, token in enumerate(tokens) if words[at : at + len(wanted)] == wanted]
        yield from ((code.at_character(start),) * 2 for start in starts[:200])


def query_spans(text: str, code: Code) -> Iterator[Span]:
    if isinstance(code, Source) and isinstance(query := compiled_query(code.tree.language, text), Query):
        for _, captures in QueryCursor(query).matches(code.tree.root_node):
            if nodes := [node for captured in captures.values() for node in captured]:
                yield min((node.start_byte, node.end_byte) for node in nodes)


@lru_cache(maxsize=256)
def compiled_query(language: Language, query: str) -> Query | str:
    """The query, or why this grammar has no use for it."""
    try:
        return Query(language, query)
    except QueryError as error:
        return str(error)


def syntax_spans(rule: str, code: Code) -> Iterator[Span]:
    """`rule` is an ast-grep rule, as JSON."""
    root, grammar, offsets = _TREES.get(code) or _TREES.setdefault(code, _tree(code))
    if not _fault(rule, grammar):
        for node in root.find_all(_config(rule, grammar)):
            start, end = node.range().start.index, node.range().end.index
            yield (offsets[start], offsets[end]) if offsets else (start, end)


def _tree(code: Code) -> "tuple[SgNode, str, list[int]]":
    """With the grammar's name and, where they differ, the offset that facts give to each character."""
    from ast_grep_py import SgRoot

    if isinstance(code, OtherSource):
        return SgRoot(code.text, code.family).root(), code.family, []
    # The tree's text, since a snippet may have parsed only inside a wrapper.
    top = code.tree.root_node
    text = " " * top.start_byte + (top.text or b"").decode(errors="replace")
    has_jsx = any("element" in call.marks for call in code.facts.of_kind("call"))
    grammar = "tsx" if has_jsx else code.language.family
    offsets = [] if text.isascii() else [0, *accumulate(len(character.encode()) for character in text)]
    return SgRoot(text, grammar).root(), grammar, offsets


def syntax_fault(rule: str, family: str) -> str:
    """Why ast-grep refuses the rule, if it does."""
    return _fault(rule, family) and _fault(rule, "tsx" if family == "typescript" else family)


@lru_cache(maxsize=1024)
def _fault(rule: str, grammar: str) -> str:
    from ast_grep_py import SgRoot

    try:
        SgRoot("", grammar).root().find(_config(rule, grammar))
    except Exception as error:  # It raises bare exceptions.
        causes = re.split(r"\n +\d+: ", str(error).partition("\n\nStack backtrace")[0])
        return " ".join(causes[-1].split())
    return ""


def _config(text: str, grammar: str) -> Any:
    """`constraints` and `utils` may stand beside the keys of the rule."""

    def with_context(part: dict[str, Any]) -> dict[str, Any]:
        pattern = part.get("pattern")
        if grammar in _CALL_CONTEXTS and isinstance(pattern, str) and re.fullmatch(r"[\w$.]+\(.*\)", pattern):
            context, selector = _CALL_CONTEXTS[grammar]
            return part | {"pattern": {"context": context % pattern, "selector": selector}}
        return part

    rule = json.loads(text, object_hook=with_context)
    beside = {key: rule.pop(key) for key in ("constraints", "utils") if key in rule}
    return {"rule": rule.get("rule", rule), **beside}
