"""Finds the calls, imports and definitions of a syntax tree that left no fact, and so would escape every rule."""

from bisect import bisect_left
from collections.abc import Iterator

from tree_sitter import Node

from harness.syntax.source import Source

# Written apart from the product's own tables, so that a node which those forget is still looked for.
_CALLS = """call call_expression new_expression invocation_expression method_invocation object_creation_expression
implicit_object_creation_expression struct_expression macro_invocation jsx_opening_element jsx_self_closing_element
decorator attribute annotation marker_annotation"""
_IMPORTS = """import_statement import_from_statement import_declaration using_directive use_declaration
extern_crate_declaration"""
_DEFINITIONS = """function_definition lambda class_definition function_declaration generator_function_declaration
function_expression generator_function arrow_function method_definition class class_declaration
abstract_class_declaration interface_declaration record_declaration struct_declaration method_declaration
constructor_declaration compact_constructor_declaration destructor_declaration operator_declaration
conversion_operator_declaration local_function_statement lambda_expression anonymous_method_expression function_item
closure_expression struct_item enum_item trait_item impl_item"""
_SOUGHT = frozenset(f"{_CALLS} {_IMPORTS} {_DEFINITIONS}".split())


def blind_spots(source: Source) -> Iterator[Node]:
    facts = source.facts
    places = sorted([value.at for value in facts.values] + [each.at for each in facts.imports])
    pending = [source.tree.root_node]
    while pending:
        node = pending.pop()
        is_member = node.type == "attribute" and source.language.family == "python"
        if node.type in _SOUGHT and not is_member:
            head = node.child_by_field_name("function") or node.child_by_field_name("name")
            head = node if head is None or node.type in _IMPORTS.split() else head
            index = bisect_left(places, node.start_byte)
            if index == len(places) or places[index] >= head.end_byte:
                yield node
                continue
        pending += node.named_children
