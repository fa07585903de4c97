"""A snippet as an answer that stands alone. In a skill, each block leans on those before it."""

import re
from functools import lru_cache
from textwrap import dedent

from harness.authoring.init.names import Names, names_in
from harness.authoring.init.prose import without_marks
from harness.authoring.init.snippets import Snippet
from harness.syntax.languages import Language
from harness.syntax.source import parse, parse_example

_IMPORT = (
    r"(?m)^(?:from \S+ import (?:\([^)]*+\)|.*)|import (?:type )?(?:\w+, )?\{[^}]*+\}.*|import .*|use [^;]{0,2000}+;)"
)
_MOST_GIVENS = 5
_MOST_EARLIER = 30


def mock_of(snippet: Snippet) -> str:
    """With the earlier imports that it needs."""
    code = dedent(without_marks(snippet.example.code))
    imports = "\n".join(dict.fromkeys(_earlier_imports(snippet).values()))
    if imports and not code.startswith(("package ", "'use ", '"use ', "from __future__")):
        code = imports + ("\n" if re.match(_IMPORT, code) else "\n\n") + code
    return code if snippet.source else f"```{snippet.language}\n{code}\n```"


def names_of(mock: str, snippet: Snippet) -> Names:
    """Those of the snippet, where its imports now say which library each is from."""
    if snippet.source is None or not _earlier_imports(snippet):
        return snippet.names
    return names_in(parse_example(mock, snippet.source.language))


def givens_of(names: Names, snippet: Snippet) -> list[str]:
    """The variables that it does not make, each with its class where an earlier block shows that."""
    classes = {name: _class_of(name, snippet) for name in names.given[:_MOST_GIVENS]}
    return [f"`{name}` (of class `{made}`)" if made else f"`{name}`" for name, made in classes.items()]


def _class_of(variable: str, snippet: Snippet) -> str | None:
    for earlier in snippet.earlier()[:_MOST_EARLIER]:
        if variable in earlier.example.code and earlier.source:
            for call in earlier.source.facts.of_kind("call"):
                if call.label == variable:
                    is_class = "new" in call.marks or (snippet.family == "python" and call.name[:1].isupper())
                    return call.name if is_class else None
    return None


@lru_cache(maxsize=1)
def _earlier_imports(snippet: Snippet) -> dict[str, str]:
    """The statement for each name that it uses and does not bind."""
    if not (source := snippet.source):
        return {}
    facts = source.facts
    free = {value.name for value in facts.of_kind("name", "type")}
    free |= {call.name for call in facts.of_kind("call") if call.receiver is None}
    free -= facts.bound | {each.name for each in facts.imports}
    found: dict[str, str] = {}
    for earlier in snippet.earlier():
        for statement in re.findall(_IMPORT, earlier.example.code):
            if not free.isdisjoint(re.findall(r"\w+", statement)):
                bound = _bound_by(statement, source.language)
                if bound.isdisjoint(facts.bound | found.keys()) and bound & free:
                    found |= dict.fromkeys(bound, statement)
    return found


@lru_cache(maxsize=256)
def _bound_by(statement: str, language: Language) -> frozenset[str]:
    return frozenset(parse(statement, language).facts.bound)
