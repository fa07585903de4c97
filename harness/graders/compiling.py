"""Findings for code that would not compile: its syntax, compile-time errors, and imports that it lacks."""

import re
from collections.abc import Sequence
from functools import lru_cache

from harness.records.findings import Finding
from harness.rules.criteria import Criteria
from harness.syntax.compiling.missing_imports import missing_imports
from harness.syntax.compiling.problems import compile_problem
from harness.syntax.facts import SyntaxProblem
from harness.syntax.languages import Language
from harness.syntax.replies.fences import has_fences
from harness.syntax.source import Source, parse

_IMPORT = r"(?m)^(?:from \S+ import (?:\([^)]*+\)|.*)|import (?:type )?\{[^}]*+\}.*|import .*|use [^;]{0,2000}+;)"
_OWN_MODULE = r"[.~#]|@/|(?:app|src|lib|crate|super|self|models|my\w*|com\.example)\b"
_STATEMENTS = {
    "python": "from {module} import {name}",
    "typescript": 'import {{ {name} }} from "{module}";',
    "java": "import {module}.{name};",
    "rust": "use {module}::{name};",
}


def syntax_findings(sources: Sequence[Source]) -> list[Finding]:
    """All that can be said of snippets in a document."""
    return [_finding(source, source.error) for source in sources if source.error][:1]


def compile_findings(sources: Sequence[Source], criteria: Criteria | None, reply: str | None) -> list[Finding]:
    """`reply` is what the sources were taken from, or None for a file."""
    if findings := syntax_findings(sources):
        return findings
    fences = None if reply is None else [at + 1 for at, line in enumerate(reply.split("\n")) if has_fences(line)]
    for source in sources:
        if problem := compile_problem(source, fences):
            return [_finding(source, problem)]
    return [finding for source in sources for finding in _import_findings(source, sources, criteria, reply)]


def _finding(source: Source, problem: SyntaxProblem) -> Finding:
    message = f"{source.language.name} syntax error: {problem.message}"
    return Finding(
        severity="error", rule="syntax", message=message, line=problem.line, column=problem.column, kind="syntax"
    )


def _import_findings(
    source: Source, sources: Sequence[Source], criteria: Criteria | None, reply: str | None
) -> list[Finding]:
    family = source.language.family
    if reply is None and family == "csharp":
        return []  # Another file of the project may hold a `global using`.
    beside = [other for other in sources if other is not source and other.language.family == family]
    # A file's own package or project may well have a class of the same name as the library's.
    library = None if reply is None and family == "java" else criteria
    return [
        Finding(
            severity="error",
            rule="missing-import",
            message=f"`{each.name}` is used but never imported"
            + (f"; add `{each.statement}`" if each.statement else ""),
            line=each.line,
            column=each.column,
            suggestion=each.statement or None,
            kind="syntax",
        )
        for each in missing_imports(source, beside, lambda name: _shown_import(name, library, family))
        if not _is_imported_elsewhere(each.name, source, reply or "")
        and not (reply is None and _may_be_ambient(each.name, source))
    ]


def _may_be_ambient(name: str, source: Source) -> bool:
    """A TypeScript project may declare a type for all its files."""
    uses = source.facts.named.get(name, ())
    return source.language.family == "typescript" and all(use.kind == "type" for use in uses)


def _is_imported_elsewhere(name: str, source: Source, reply: str) -> bool:
    """In the prose, or in a block that is not judged."""
    mentions = re.finditer(rf"\b(?:import [^\n;`]{{0,200}}|use \w+::[^\n;`]{{0,200}})\b{name}\b", reply)
    return any(found[0] not in source.text for found in mentions)


def _shown_import(name: str, criteria: Criteria | None, family: str) -> str | None:
    """How the ✅ examples import the name."""
    for example in criteria.examples if criteria else ():
        if example.correct and name in example.code and example.language and example.language.family == family:
            for statement in re.findall(_IMPORT, example.code):
                if name in statement and (module := _modules_in(statement, example.language).get(name)):
                    module = module.replace(".", "::") if family == "rust" else module
                    return _STATEMENTS[family].format(module=module, name=name)
    return None


@lru_cache(maxsize=512)
def _modules_in(statement: str, language: Language) -> dict[str, str]:
    imports = parse(statement, language).facts.imports
    return {
        each.name: each.module for each in imports if each.style == "named" and not re.match(_OWN_MODULE, each.module)
    }
