"""A name declared twice, an argument given twice, and a constant that is assigned to or has no value."""

import re
from collections.abc import Iterator

from msgspec import Struct
from tree_sitter import Node

from harness.syntax.compiling.nodes import NodeProblem, ancestors, identifiers, tokens
from harness.syntax.facts import Value
from harness.syntax.grammar import grammar_of, has_keyword, parts, pick, text_of
from harness.syntax.source import Source


class Declaration(Struct, frozen=True):
    name: Node
    scope: Node
    """The block that it holds in. For a parameter, the function's body."""
    kind: str
    """The type of the node that declares it."""
    is_constant: bool = False


_DECLARES_LOCALS = ("lexical_declaration", "local_declaration_statement", "local_variable_declaration")
_ONE_OF_A_NAME = (*_DECLARES_LOCALS, "class_declaration")
_ON_THE_WAY_UP = (
    *("variable_declarator", "variable_declaration", "object_pattern", "array_pattern", "pair_pattern"),
    *("rest_pattern", "assignment_pattern", "object_assignment_pattern"),
)
_PARAMETERS = ("required_parameter", "optional_parameter", "parameter", "formal_parameter")
_IMPORTED = ("import_specifier", "import_clause", "namespace_import")
_READS = ("_expression", "arguments", "argument", "_substitution", "_statement", "array", "pair", "spread_element")
"""Endings of the node types in which a name is only used."""
_BARE_CONSTANT = r"(?m)(?<=const )\w++(?= *(?:;|$))"
_ASSIGNS = ("assignment_expression", "augmented_assignment_expression", "update_expression")


def clashing_names(source: Source) -> Iterator[NodeProblem]:
    """Rust lets a name be declared again, so it has none of these."""
    family = source.language.family
    if family == "rust":
        return
    counted = re.findall(r"\b(\w++)(?:\+\+|--)", source.text) if "++" in source.text or "--" in source.text else []
    names = source.facts.rebound.union(counted if family == "typescript" else ()) - {"_"}
    for nodes in identifiers(source, names).values():
        declarations = [found for node in nodes if (found := _declaration(node, family))]
        yield from _declared_twice(declarations, family)
        if family == "typescript":
            yield from _assigned_constant(declarations, nodes)


def constants_without_a_value(source: Source) -> Iterator[NodeProblem]:
    """One with a type may be from a declaration file, so it is left alone."""
    for name in tokens(source, _BARE_CONSTANT) if source.language.family == "typescript" else ():
        is_bare = name.parent is not None and name.parent.type == "variable_declarator" and name.next_sibling is None
        if is_bare and all(each.type != "ambient_declaration" for each in ancestors(name)):
            yield name, f"the constant `{text_of(name)}` has no value"


def repeated_arguments(source: Source) -> Iterator[NodeProblem]:
    """C#'s named arguments, and the members that an initializer sets."""
    if source.language.family != "csharp":
        return
    seen: set[tuple[Value, str, int]] = set()
    for key, arguments in source.facts.keyed.items():
        for argument in arguments if len(arguments) > 1 else ():
            node = source.tree.root_node.named_descendant_for_byte_range(argument.at, argument.at + len(key))
            entry = node.parent if node is not None and text_of(node) == key else None
            if entry is not None and entry.parent is not None and entry.type in ("argument", "assignment_expression"):
                if (argument.holder, key, entry.parent.id) in seen:
                    yield entry, f"`{key}` is given twice"
                seen.add((argument.holder, key, entry.parent.id))


def _declaration(name: Node, family: str) -> Declaration | None:
    shapes, inner = grammar_of(family).nodes, name
    for node in ancestors(name):
        if _is_a_value_in(node, inner):
            return None
        if node.type in _PARAMETERS:
            function = node.parent.parent if node.parent else None
            is_named = function is not None and function.type in shapes and shapes[function.type].role == "function"
            body = function.child_by_field_name("body") if function and is_named else None
            return (
                Declaration(name, body, "parameter") if body and pick(node, shapes[node.type].name) == inner else None
            )
        if node.type in _IMPORTED:
            is_bound = node.type != "import_specifier" or parts(node)[-1] == inner
            statement = next(each for each in ancestors(node) if each.type == "import_statement")
            return Declaration(name, statement.parent or statement, "import") if is_bound else None
        if node.type in _DECLARES_LOCALS or (
            node.type.endswith("_declaration") and inner == name and family == "typescript"
        ):
            scope = next(each for each in ancestors(node) if each.type not in ("export_statement", "global_statement"))
            is_its_name = inner != name or node.child_by_field_name("name") == name
            return Declaration(name, scope, node.type, has_keyword(node, "const")) if is_its_name else None
        if node.type not in _ON_THE_WAY_UP:
            return None
        inner = node
    return None


def _is_a_value_in(node: Node, child: Node) -> bool:
    if node.type == "variable_declarator":
        return node.child_by_field_name("name") != child
    return any(node.child_by_field_name(field) == child for field in ("type", "key", "right"))


def _declared_twice(declarations: list[Declaration], family: str) -> Iterator[NodeProblem]:
    earlier: dict[int, Declaration] = {}
    for each in declarations:
        scopes = [each.scope] if family == "typescript" else _scopes_up_to_the_function(each, family)
        other = next((earlier[scope.id] for scope in scopes if scope.id in earlier), None)
        if other is not None and _clash(other.kind, each.kind):
            yield each.name, f"`{text_of(each.name)}` is already declared"
        earlier.setdefault(each.scope.id, each)


def _scopes_up_to_the_function(declaration: Declaration, family: str) -> Iterator[Node]:
    """In C# and Java, a local may not hide one of the blocks around it."""
    shapes = grammar_of(family).nodes
    yield declaration.scope
    for node in ancestors(declaration.scope):
        if node.type == "class_body" or (node.type in shapes and shapes[node.type].role in ("function", "class")):
            return
        yield node


def _clash(first: str, second: str) -> bool:
    """A type and a value may share a name, and so may overloads."""
    if first == second:
        return first in (*_ONE_OF_A_NAME, "parameter", "import")
    values = (*_ONE_OF_A_NAME, "parameter", "function_declaration")
    return first in values and second in values and (first in _DECLARES_LOCALS or second in _DECLARES_LOCALS)


def _assigned_constant(declarations: list[Declaration], nodes: list[Node]) -> Iterator[NodeProblem]:
    """Only where nothing else in the file declares the name."""
    if len(declarations) != 1 or not (constant := declarations[0]).is_constant:
        return
    uses = [(node, node.parent) for node in nodes if node != constant.name and node.parent is not None]
    uses = [(node, parent) for node, parent in uses if node.type == "identifier"]
    for node, parent in uses:
        is_value = parent.type == "variable_declarator" and _is_a_value_in(parent, node)
        is_loop_variable = parent.type == "for_in_statement" and parent.child_by_field_name("left") == node
        if is_loop_variable or has_keyword(parent, "using") or not (is_value or parent.type.endswith(_READS)):
            return
    for node, parent in uses:
        if parent.type in _ASSIGNS and parts(parent)[0] == node and constant.scope in ancestors(node):
            yield node, f"`{text_of(node)}` is a constant, and cannot be assigned to"
