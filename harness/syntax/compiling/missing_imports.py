"""A module or library class that a whole program uses and never imports."""

import builtins
import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, toml
from tree_sitter import Node

from harness.syntax.compiling.nodes import ancestors, identifiers
from harness.syntax.grammar import grammar_of, pick
from harness.syntax.source import Source
from harness.syntax.walker import SELF

_LEAVES_OUT = (
    r"(?i)(?<!Field)\(\.\.\.\)|(?:#|//)(?: *\.\.\.|.{0,80}\b(?:(?:existing|other|previous|rest of(?: the)?) "
    r"(?:imports?|code)|(?:imports?|usings?) (?:\w+ )?(?:omitted|elided|as|above))\b)"
)
_DECLARES = (
    r"\b(?:type|enum|namespace|module|mod|function|struct|trait|global|class)\s+{0}\b|[<\[] *{0}(?: extends|:| =)"
)
_HAS_MAIN = r"__name__ *== *.__main__|\b(?:fn main|void main|Main)\("
_TYPESCRIPT_GLOBALS = """
console process fetch window document navigator location history globalThis global require module exports __dirname
__filename crypto performance localStorage sessionStorage setTimeout clearTimeout setInterval clearInterval
setImmediate queueMicrotask requestAnimationFrame structuredClone parseInt parseFloat isNaN isFinite alert confirm
atob btoa encodeURIComponent decodeURIComponent encodeURI arguments import super describe it test expect"""
_GLOBALS = {
    "python": frozenset(dir(builtins)) | {"__file__", "exit", "quit"},
    "typescript": frozenset(_TYPESCRIPT_GLOBALS.split()),
    "csharp": frozenset({"args", "string", "int", "long", "double", "decimal", "nameof", "base", "value", "_"}),
}
_ALSO_GLOBAL = r"Web[A-Z]|URL|Abort|Text(?:En|De)coder|FormData|Event|Speech|Audio|Media|HTML|\w+(?:Stream|Event)$"
"""Names that packages export, and that a browser or Node has too."""
_STATEMENTS = ("expression_statement", "local_variable_declaration", "let_declaration", "try_statement")


class UnimportedName(Struct, frozen=True):
    name: str
    statement: str
    """The import to add."""
    line: int
    column: int


def missing_imports(
    source: Source, beside: Sequence[Source], import_of: Callable[[str], str | None]
) -> list[UnimportedName]:
    """`beside` is the rest of the answer. `import_of` gives the statement for a name of the skill's own library."""
    family, facts = source.language.family, source.facts
    known = _known_imports(family)
    bound = facts.bound.union(*(other.facts.bound for other in beside))
    statements = {}
    for name in set(re.findall(r"\w+", source.text)).difference(bound):
        if name in known:
            text = source.text
            fitting = (each for member, each in known[name] if not member or re.search(_member(name, member), text))
            statement = next(fitting, None)
        else:
            statement = import_of(name) if name in facts.named and _is_distinctive(name, family) else None
        if statement:
            statements[name] = statement
    missing = []
    for name, nodes in identifiers(source, statements).items():
        use = next((node for node in nodes if _is_a_use(node, family)), None)
        if use is not None and not any(_may_be_at_hand(name, statements[name], each) for each in (source, *beside)):
            missing.append(UnimportedName(name, statements[name], *source.locate(use.start_byte)))
    return missing if missing and _is_whole(source, bound, statements.keys()) else []


@cache
def _known_imports(family: str) -> dict[str, list[tuple[str, str]]]:
    """For each name, the member that it must come with, if any, and its import."""
    table = toml.decode((Path(__file__).parent / "known_imports.toml").read_bytes(), type=dict[str, dict[str, str]])
    known: dict[str, list[tuple[str, str]]] = {}
    for statement, names in table[family].items():
        for name, _, member in (each.partition(".") for each in names.split()):
            known.setdefault(name, []).append((member, statement.replace("{{}}", "{ {} }").replace("{}", name)))
    return known


def _member(name: str, member: str) -> str:
    return rf"(?<![\w.]){name}\s*(?:\.|::){member}\b"


def _is_distinctive(name: str, family: str) -> bool:
    """`BlobClient` is; `Response` and `client` may be anyone's."""
    if (
        family == "csharp"
        or name in _GLOBALS.get(family, ())
        or (family == "typescript" and re.match(_ALSO_GLOBAL, name))
    ):
        return False
    return re.match(r"[A-Z]\w*[a-z]", name) is not None and (
        family == "python" or re.search(r".[A-Z]", name) is not None
    )


def _is_a_use(node: Node, family: str) -> bool:
    """Not a member, a key, or part of an import or of a longer path."""
    parent, shapes = node.parent, grammar_of(family).nodes
    if parent is None or node.type not in ("identifier", "type_identifier"):
        return False
    if (before := node.prev_sibling) is not None and before.type in (".", "::"):
        return False
    if any(each.type in shapes and shapes[each.type].role == "import" for each in ancestors(node)):
        return False
    shape = shapes.get(parent.type)
    if parent.type in ("generic_name", "qualified_name") and parent.prev_sibling and parent.prev_sibling.type == ".":
        return False
    if shape and shape.role in ("pair", "assign") and shape.style != "computed" and pick(parent, shape.name) == node:
        return False
    if node.text and node.text[:1].islower():
        # A module is used by its members, a function by a call. Alone, the name is a variable of the reader's.
        after = node.next_sibling
        is_callee = parent.child_by_field_name("function") == node or parent.type == "decorator"
        return is_callee or (after is not None and after.type in (".", "::"))
    return parent.type not in ("export_specifier", "enum_constant", "enum_member_declaration")


def _may_be_at_hand(name: str, statement: str, source: Source) -> bool:
    if re.search(_DECLARES.format(name), source.text):
        return True
    modules = {each.module for each in source.facts.imports if not each.name}
    if source.language.family == "csharp":
        is_own = any(
            each.module.rpartition(".")[2] == name or "Newtonsoft" in each.module for each in source.facts.imports
        )
        return is_own or statement.removeprefix("using ").removesuffix(";") in modules or "global using" in source.text
    if source.language.family == "java":
        package = statement.removeprefix("import ").rpartition(".")[0]
        is_compact = any(node.type == "method_declaration" for node in source.tree.root_node.children)
        is_own = f"package {package};" in source.text or "import module " in source.text or is_compact
        return is_own or any(each == package or not each.startswith("java.") for each in modules)
    return re.search(r"(?m)^\s*(?:from \S+ import \*|(?:pub )?use [^;]*\*)", source.text) is not None


def _is_whole(source: Source, bound: set[str], lacking: Collection[str]) -> bool:
    """It leaves no variable or function to its reader, and has an import, a main, or only modules to import."""
    family, facts = source.language.family, source.facts
    if source.is_wrapped or re.search(_LEAVES_OUT, source.text):
        return False
    free = {value.name for value in facts.of_kind("name")}
    free |= {call.name for call in facts.of_kind("call") if call.path == call.name and "element" not in call.marks}
    free = free.difference(bound, lacking, SELF, _GLOBALS.get(family, ()))
    if not facts.imports and not re.search(_HAS_MAIN, source.text):
        is_a_function = family == "python" and any(not each.receiver for each in facts.of_kind("function") if each.name)
        return is_a_function and not free and all(name.islower() for name in lacking)
    top = {node.type for node in source.tree.root_node.named_children}
    if family in ("java", "rust"):
        return top.isdisjoint(_STATEMENTS)
    return not any(name[:1].islower() or name.startswith("_") for name in free)
