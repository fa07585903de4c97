"""Rules as an author states them: a scenario-style pattern, or a tree-sitter query."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Language, Query, QueryCursor, QueryError

from harness.mining.mistake import Mistake
from harness.records.checks import Pattern
from harness.rules.criteria import Proposal, RuleCheck
from harness.syntax.patterns import Haystack, find
from harness.syntax.source import Source

_SETTING = r"""(?m)^(?:\w+(?:=|: )[\w.-]+|"[\w./@-]+")$"""


class StatedPattern(RuleCheck, frozen=True):
    kind = "pattern"
    pattern: Pattern

    def sites(self, source: Source) -> Iterator[int]:
        offset = find(self.pattern, Haystack(source.text, source.comments), whole_names=True)
        if offset is not None:
            yield source.at_character(offset)

    def describe(self) -> str:
        return f"matches the pattern `{self.pattern.text}`"


class StatedQuery(RuleCheck, frozen=True):
    kind = "query"
    query: str

    def sites(self, source: Source) -> Iterator[int]:
        query = compiled_query(source.tree.language, self.query)
        if isinstance(query, Query):
            for _, captures in QueryCursor(query).matches(source.tree.root_node):
                if nodes := [node for captured in captures.values() for node in captured]:
                    yield min(node.start_byte for node in nodes)

    def describe(self) -> str:
        return f"matches the query `{' '.join(self.query.split())}`"


@lru_cache(maxsize=256)
def compiled_query(language: Language, query: str) -> Query | str:
    """The query, or why this grammar has no use for it."""
    try:
        return Query(language, query)
    except QueryError as error:
        return str(error)


def bare_settings(mistake: Mistake) -> Iterator[Proposal]:
    """An example that is no code at all, only lines such as `sslmode=disable`, is its own pattern."""
    if not mistake.facts.of_kind("call"):
        for line in re.findall(_SETTING, mistake.example.code):
            yield Proposal(StatedPattern(Pattern(line)), is_guess=True)
