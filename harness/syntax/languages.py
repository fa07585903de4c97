"""The languages whose code can be judged. Each is a row here and a file in `grammars/`."""

import re
from pathlib import PurePath

from msgspec import Struct

from harness.errors import nearest


class Language(Struct, frozen=True):
    name: str
    tags: tuple[str, ...]
    """Fence tags besides the name."""
    suffixes: tuple[str, ...]
    family: str
    """Names its file in `grammars/`. Criteria written in one language of a family judge them all."""
    parsers: tuple[str, ...]
    """The tree-sitter grammars to try, each as `module:function`."""


_TYPESCRIPT = "tree_sitter_typescript:language_typescript"
_TSX = "tree_sitter_typescript:language_tsx"

LANGUAGES = (
    Language("python", ("py", "python3", "py3"), (".py", ".pyi"), "python", ("tree_sitter_python:language",)),
    Language("typescript", ("ts", "mts", "cts"), (".ts", ".mts", ".cts"), "typescript", (_TYPESCRIPT, _TSX)),
    Language("tsx", ("typescriptreact",), (".tsx",), "typescript", (_TSX, _TYPESCRIPT)),
    Language("javascript", ("js", "jsx", "mjs", "cjs", "node"), (".js", ".jsx", ".mjs", ".cjs"), "typescript", (_TSX,)),
    Language("csharp", ("cs", "c#", "c-sharp", "dotnet"), (".cs",), "csharp", ("tree_sitter_c_sharp:language",)),
    Language("java", (), (".java",), "java", ("tree_sitter_java:language",)),
    Language("rust", ("rs",), (".rs",), "rust", ("tree_sitter_rust:language",)),
)

_BY_TAG = {tag: language for language in LANGUAGES for tag in (language.name, *language.tags)}
_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_named(tag: str) -> Language | None:
    """By name or fence tag, in any letter case."""
    return _BY_TAG.get(tag.strip().lower())


def misspelling_in(name: str | None) -> str | None:
    """An answer's language may have any name, but a misspelt one would switch off the check of its syntax."""
    if not name or language_named(name) or name.lower() == "rst":
        return None
    first_word = re.split(r"[\s\d/,]", name.strip())[0]
    meant = first_word if language_named(first_word) else nearest(name, (each.name for each in LANGUAGES))
    return meant and f"unknown language `{name}`; did you mean `{meant}`?"


def languages_named(*tags: str | None) -> list[Language]:
    """Each once and in order, leaving out what names no language that is judged."""
    return list(dict.fromkeys(language for tag in tags if tag and (language := language_named(tag))))


def language_of_file(path: PurePath | str) -> Language | None:
    return _BY_SUFFIX.get(PurePath(path).suffix.lower())
