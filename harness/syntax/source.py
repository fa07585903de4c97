"""Parsed code: its first syntax error, its comments and its facts."""

import re
import time
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from itertools import accumulate, product

from tree_sitter import Node, Parser, Tree

from harness.errors import HarnessError
from harness.limits import MAX_SYNTAX_DEPTH, PARSE_SECONDS
from harness.syntax.expressions import ELLIPSIS
from harness.syntax.facts import Facts, SyntaxProblem
from harness.syntax.grammar import grammar_of, text_of, tree_sitter_language
from harness.syntax.languages import Language
from harness.syntax.python_errors import PythonError, python_error
from harness.syntax.reading import read_facts

_ELISION = r"(?<![\w.\"'`/=;:-])\.\.\.(?![\w.(\[{\"'`])"
_BLANK = re.compile(rb"\s*+")
_ALWAYS_QUICK = 8_000
_spent: ContextVar[list[float]] = ContextVar("seconds spent on each parse")
_MOST_GAPS_IN_ONE_MATCH = 8


class Source:
    def __init__(self, text: str, language: Language, tree: Tree, wrapper: tuple[int, int] = (0, 0)) -> None:
        self.text, self.language, self.tree = text, language, tree
        self._wrapper = wrapper
        """Where the opening of a wrapper was put in, and its length, in bytes."""

    @cached_property
    def facts(self) -> Facts:
        return read_facts(self.tree.root_node, self.language.family)

    @cached_property
    def error(self) -> SyntaxProblem | None:
        root = self.tree.root_node
        if self.language.family == "python":
            return None if self.python_error is None or self.python_error.parses else self.python_error.problem
        if not root.has_error:
            return None
        node = _first_error(root)
        seen = text_of(node).strip().partition("\n")[0][:40]
        unparsed = f"cannot parse `{seen}`" if seen else "unfinished"
        message = f"missing `{node.type}`" if node.is_missing else unparsed
        return SyntaxProblem(*self.locate(node.start_byte), message)

    @cached_property
    def python_error(self) -> PythonError | None:
        return python_error(self.text, None if self.is_wrapped else self.tree.root_node)

    @property
    def is_wrapped(self) -> bool:
        """Whether it is valid only inside a class or a function, which the tree then has around it."""
        return self._wrapper[1] > 0

    @cached_property
    def comments(self) -> list[tuple[int, int]]:
        """Start and end of each comment and docstring, as offsets in `text`."""
        spans = self._comment_spans()
        if self.text.isascii():
            return list(spans)
        found, byte, character = [], 0, 0
        for start, end in spans:
            begin = character + _length(self._bytes[byte:start])
            byte, character = end, begin + _length(self._bytes[start:end])
            found.append((begin, character))
        return found

    def locate(self, at: int) -> tuple[int, int]:
        """The line and column, from 1, of a fact's `at`."""
        at = self._unwrapped(at)
        line = bisect_right(self._line_starts, at)
        return line, _length(self._bytes[self._line_starts[line - 1] : at]) + 1

    def at_character(self, offset: int) -> int:
        """An offset in `text` as an `at`."""
        at = len(_encoded(self.text[:offset]))
        return at + self._wrapper[1] if at >= self._wrapper[0] else at

    def _comment_spans(self) -> Iterator[tuple[int, int]]:
        grammar, root = grammar_of(self.language.family), self.tree.root_node
        inserted_at, inserted = self._wrapper
        end = 0
        for start in re.finditer(grammar.comment_start.encode(), self._bytes):
            if start.end() <= end:
                continue
            # Finding a node takes as long as the run of comments before it.
            if end and start[0] in (b"#", b"//") and _BLANK.fullmatch(self._bytes, end, start.start()):
                end = self._line_starts[bisect_right(self._line_starts, start.start())] - 1
                yield start.start(), end
                continue
            at = start.end() - 1 + (inserted if start.end() > inserted_at else 0)
            node = root.named_descendant_for_byte_range(at, at + 1)
            if node is not None and (comment := _comment_around(node, grammar.comments)):
                end = self._unwrapped(comment.end_byte)
                yield self._unwrapped(comment.start_byte), end

    def _unwrapped(self, at: int) -> int:
        inserted_at, inserted = self._wrapper
        return min(at if at <= inserted_at else max(inserted_at, at - inserted), len(self._bytes))

    @cached_property
    def _bytes(self) -> bytes:
        return _encoded(self.text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._bytes.split(b"\n"))]


def parse(text: str, language: Language) -> Source:
    """A whole file or a snippet: statements, or the members of a class, with or without imports before them."""
    return _best_parse(text, _encoded(text), language, grammar_of(language.family).wrappers)


def parse_example(text: str, language: Language) -> Source:
    """Like `parse`, but the text may be a piece of a statement, and may leave things out with `...`."""
    grammar = grammar_of(language.family)
    code = text.replace("{ ... }", "{     }") if language.family in ("csharp", "java") else text
    code = re.sub(_ELISION, ELLIPSIS, code) if "..." in code and language.family != "python" else code
    if language.family == "typescript" and "</" not in code:
        code = re.sub(r"(?m)^(<[\w.]+ .*[^/])>\s*\Z", r"\1/>", code)  # An opening tag on its own.
    code = code.replace('"\n"', '";"')  # A bare list of wrong strings, one a line.
    return _best_parse(text, _encoded(code), language, grammar.fragments + grammar.wrappers)


def _best_parse(text: str, code: bytes, language: Language, wrappers: tuple[tuple[str, str], ...]) -> Source:
    """The first reading without an error, or else the one that gets furthest."""
    tried = []
    for source in _readings(text, code, language, wrappers):
        if not source.tree.root_node.has_error:
            return source
        tried.append(source)
    return max(tried, key=lambda source: source.locate(_first_error(source.tree.root_node).start_byte)[0])


def _readings(text: str, code: bytes, language: Language, wrappers: tuple[tuple[str, str], ...]) -> Iterator[Source]:
    parsers = [Parser(tree_sitter_language(name)) for name in language.parsers]
    for parser in parsers:
        tree = _parsed(parser, code)
        yield Source(text, language, tree)
    grammar, written = grammar_of(language.family), code
    for gap, filler in grammar.gaps:
        code = _filled(code, gap.encode(), filler.encode())
    if code != written:
        for parser in parsers:
            yield Source(text, language, _parsed(parser, code))
    nodes = grammar.nodes
    imports = (node for node in tree.root_node.children if node.type in nodes and nodes[node.type].role == "import")
    at = max((node.end_byte for node in imports), default=0)
    for (before, after), parser in product(wrappers, parsers):
        wrapped = code[:at] + before.encode() + code[at:] + after.encode()
        tree = _parsed(parser, wrapped)
        # A stray `}` in the code must not close the wrapper and pass for valid.
        if not before.endswith("{") or tree.root_node.children[-1].start_byte <= at:
            yield Source(text, language, tree, (at, len(before)))


def _filled(code: bytes, gap: bytes, filler: bytes) -> bytes:
    def fill(found: re.Match[bytes]) -> bytes:
        start, end = found.span("gap" if found.re.groupindex else 0)
        return code[found.start() : start] + re.sub(b".", filler, code[start:end]) + code[end : found.end()]

    for _ in range(_MOST_GAPS_IN_ONE_MATCH):
        code, count = re.subn(gap, fill if len(filler) == 1 else filler, code)
        if not count:
            break
    return code


def _parsed(parser: Parser, code: bytes) -> Tree:
    tree = parser.parse(code, _parsed_in_time(parser, code)) if len(code) > _ALWAYS_QUICK else parser.parse(code)
    level = [tree.root_node]
    for room in range(MAX_SYNTAX_DEPTH, -1, -1):
        # A node with fewer descendants than there is room left cannot reach the limit.
        level = [child for node in level if node.descendant_count > room for child in node.children]
        if not level:
            return tree
    line = level[0].start_point[0] + 1
    raise HarnessError(f"the code at line {line} is nested more than {MAX_SYNTAX_DEPTH} levels deep; flatten it")


@contextmanager
def one_time_limit() -> Iterator[None]:
    """All that is parsed inside shares the limit. Broken code is read in many ways, each of which may be slow."""
    token = _spent.set([])
    try:
        yield
    finally:
        _spent.reset(token)


def _parsed_in_time(parser: Parser, code: bytes) -> Tree:
    """Some text, such as thousands of unclosed comments, takes quadratic time. Its input is cut off when time is up."""
    started, spent = time.thread_time(), _spent.get([])
    deadline = started + PARSE_SECONDS - sum(spent)
    tree = parser.parse(lambda at, _: code[at : at + 4096] if time.thread_time() < deadline else b"")
    spent.append(time.thread_time() - started)
    if time.thread_time() >= deadline:
        raise HarnessError(f"parsing the code ran past its limit of {PARSE_SECONDS} s")
    return tree


def _first_error(node: Node) -> Node:
    while inner := next((child for child in node.children if child.has_error), None):
        node = inner
    return node


def _comment_around(node: Node, comments: frozenset[str]) -> Node | None:
    if node.type in comments:
        return node
    if node.type != "string_start" or (string := node.parent) is None or (statement := string.parent) is None:
        return None
    return string if statement.type == "expression_statement" and statement.named_child_count == 1 else None


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _length(data: bytes) -> int:
    return len(data.decode(errors="ignore"))
