"""A module or library class that a whole program uses and never imports."""

import builtins
import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, toml
from tree_sitter import Node

from harness.syntax.compiling.nodes import ancestors, identifiers
from harness.syntax.facts import Facts
from harness.syntax.grammar import grammar_of, pick
from harness.syntax.source import Source
from harness.syntax.walker import SELF

_WORD = re.compile(r"\w+", re.ASCII)
_LEAVES_OUT = (
    r"(?i)(?<!Field)\(\.\.\.\)|(?:#|//)(?: *\.\.\.|.{0,80}\b(?:(?:existing|other|previous|rest of(?: the)?) "
    r"(?:imports?|code)|(?:imports?|usings?) (?:\w+ )?(?:omitted|elided|as|above))\b)"
)
_DECLARES = r"\b(?:type|enum|namespace|module|mod|function|global)\s+(\w+)|[<\[] *(\w++)(?: extends|:| =)"
"""Declarations that bind no name in the facts."""
_HAS_IMPORTS = r"\b(?:import|using|use)[ {\"']|\brequire\("
"""Not `import("./editor")`, which a snippet may hold."""
_HAS_MAIN = r"__name__ *== *.__main__|\b(?:fn main|void main|Main)\("
_TYPESCRIPT_GLOBALS = """
console process fetch window document navigator location history globalThis global require module exports __dirname
__filename crypto performance localStorage sessionStorage setTimeout clearTimeout setInterval clearInterval
setImmediate queueMicrotask requestAnimationFrame structuredClone parseInt parseFloat isNaN isFinite alert confirm
atob btoa encodeURIComponent decodeURIComponent encodeURI arguments import super describe it test expect"""
GLOBALS = {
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
    """The import to add. Empty where the class's module is not known."""
    line: int
    column: int


def missing_imports(
    source: Source, beside: Sequence[Source], import_of: Callable[[str], str | None]
) -> list[UnimportedName]:
    """`beside` is the rest of the answer. `import_of` gives the statement for a name of the skill's own library."""
    family, facts = source.language.family, source.facts
    known = _known_imports(family)
    bound = facts.bound.union(*(other.facts.bound for other in beside))
    statements = {name: import_of(name) for name in facts.named.keys() - bound if _is_distinctive(name, family)}
    if family == "python" and facts.imports and re.search(_HAS_MAIN, source.text):
        statements |= {name: "" for name, each in statements.items() if not each and _is_a_library_class(name, facts)}
    for name in known.keys() & (set(_WORD.findall(source.text)) - bound):
        fitting = (each for member, each in known[name] if not member or _has_member(source.text, name, member))
        statements[name] = next(fitting, None)
    lacking = {
        name: statement
        for name, statement in statements.items()
        if statement is not None and not any(_may_be_at_hand(name, statement, each) for each in (source, *beside))
    }
    missing = [
        UnimportedName(name, lacking[name], *source.locate(use.start_byte))
        for name, nodes in identifiers(source, lacking).items()
        if (use := next((node for node in nodes if _is_a_use(node, family)), None))
    ]
    expected = [name for name, statement in statements.items() if statement is not None]
    return missing if missing and _is_whole(source, bound, expected) else []


@cache
def _known_imports(family: str) -> dict[str, list[tuple[str, str]]]:
    """For each name, the member that it must come with, if any, and its import."""
    table = toml.decode((Path(__file__).parent / "known_imports.toml").read_bytes(), type=dict[str, dict[str, str]])
    known: dict[str, list[tuple[str, str]]] = {}
    for statement, names in table[family].items():
        for name, _, member in (each.partition(".") for each in names.split()):
            known.setdefault(name, []).append((member, statement.replace("{{}}", "{ {} }").replace("{}", name)))
    return known


def _has_member(text: str, name: str, member: str) -> bool:
    is_likely = f"{name}.{member}" in text or f"{name}::{member}" in text
    return is_likely and re.search(rf"(?<![\w.]){name}(?:\.|::){member}\b", text) is not None


def _is_distinctive(name: str, family: str) -> bool:
    """`BlobClient` is; `Response` and `client` may be anyone's."""
    if not name[:1].isupper() or name.isupper() or family == "csharp":
        return False
    if family == "python":  # It has no classes in scope but the built-in ones.
        return name not in GLOBALS[family]
    return not name[1:].islower() and not (family == "typescript" and re.match(_ALSO_GLOBAL, name))


def _is_a_library_class(name: str, facts: Facts) -> bool:
    """Made by a script that is meant to be run as it is, and not named as the reader's own would be."""
    return bool(facts.calls(name)) and not name[1:].islower() and not re.match("(?:My|Your|Custom)[A-Z]", name)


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
    return _is_brought_in(name, statement, source) or any(name in each for each in re.findall(_DECLARES, source.text))


def _is_brought_in(name: str, statement: str, source: Source) -> bool:
    """By an import of many names at once."""
    modules = {each.module for each in source.facts.imports if not each.name}
    if source.language.family == "csharp":
        is_own = any(each.endswith(f".{name}") or each.startswith("Newtonsoft") for each in modules)
        return is_own or statement.removeprefix("using ").removesuffix(";") in modules or "global using" in source.text
    if source.language.family == "java":
        package = statement.removeprefix("import ").rpartition(".")[0]
        is_compact = any(node.type == "method_declaration" for node in source.tree.root_node.children)
        is_own = f"package {package};" in source.text or "import module " in source.text or is_compact
        return is_own or any(each == package or not each.startswith("java.") for each in modules)
    return re.search(r"(?m)^\s*(?:from \S+ import \*|(?:pub )?use [^;*]{0,500}+\*)", source.text) is not None


def _is_whole(source: Source, bound: set[str], lacking: Collection[str]) -> bool:
    """It leaves no variable or function to its reader, and has an import, a main, or only modules to import."""
    family, facts = source.language.family, source.facts
    if source.is_wrapped or re.search(_LEAVES_OUT, source.text):
        return False
    free = {value.name for value in facts.of_kind("name")}
    free |= {call.name for call in facts.of_kind("call") if call.path == call.name and "element" not in call.marks}
    free = free.difference(bound, lacking, SELF, GLOBALS.get(family, ()))
    has_imports = facts.imports and re.search(_HAS_IMPORTS, source.text)
    if not has_imports and not re.search(_HAS_MAIN, source.text):
        is_a_function = family == "python" and any(not each.receiver for each in facts.of_kind("function") if each.name)
        is_a_method = re.search(r"(?m)^(?:async )?def \w+\(\s*(?:self|cls)\b", source.text)
        return is_a_function and not is_a_method and not free and all(name.islower() for name in lacking)
    top = {node.type for node in source.tree.root_node.named_children}
    if family in ("java", "rust"):
        return top.isdisjoint(_STATEMENTS)
    return not any(name[:1].islower() or name.startswith("_") for name in free)
