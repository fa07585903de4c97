"""Syntax tree to facts, in one pass."""

import sys
from functools import cache

from tree_sitter import Node

from harness.limits import MAX_SYNTAX_DEPTH
from harness.syntax import definitions, expressions, imports, statements
from harness.syntax.facts import Facts, Value
from harness.syntax.grammar import Shape, grammar_of
from harness.syntax.walker import Reader, Walker, link

_READERS = expressions.READERS | statements.READERS | definitions.READERS | imports.READERS
_NAMED = frozenset({"call", "member", "type", "name", "import"})
_FRAMES_NEEDED = 1000 + 6 * MAX_SYNTAX_DEPTH


def read_facts(root: Node, family: str) -> Facts:
    if sys.getrecursionlimit() < _FRAMES_NEEDED:
        sys.setrecursionlimit(_FRAMES_NEEDED)
    walker = Walker(grammar_of(family), _readers(family), b" " * root.start_byte + (root.text or b""))
    walker.read(root)
    while walker.later:
        walker.later.popleft()()
    facts = walker.facts
    for value in facts.values:
        facts.kinds.setdefault(value.kind, []).append(value)
        if value.kind in _NAMED:
            facts.named.setdefault(value.name, []).append(value)
    if facts.defined:
        _link_local_calls(walker)
    return facts


@cache
def _readers(family: str) -> dict[str, tuple[Reader, Shape]]:
    """Roles without a reader are only ever read as part of their parent."""
    nodes = grammar_of(family).nodes
    return {kind: (_READERS[shape.role], shape) for kind, shape in nodes.items() if shape.role in _READERS}


def _link_local_calls(walker: Walker) -> None:
    """Follow values into the code's own functions and out again."""
    facts = walker.facts
    functions: dict[str, list[Value]] = {}
    for function in facts.of_kind("function"):
        functions.setdefault(function.name, []).append(function)
        if function.name in ("__init__", "constructor") and function.receiver is not None:
            functions.setdefault(function.receiver.name, []).append(function)
    for name in sorted((facts.defined | functions.keys()) - {""}):
        calls = [call for call in facts.calls(name) if _is_local(call, facts)]
        base = facts.classes[name].type if name in facts.classes else ""
        for call in calls:
            call.mark("local")
            call.type = call.type or base
            if len(functions.get(name, ())) == 1:
                _link_call(call, functions[name][0], walker.returns, only_caller=len(calls) == 1)


def _is_local(call: Value, facts: Facts) -> bool:
    if call.receiver is None:
        return "." not in call.path
    receiver = call.receiver.origin
    is_own = receiver.kind in ("class", "call", "name") and receiver.name in facts.defined and not receiver.receiver
    return is_own or receiver.type in facts.defined


def _link_call(call: Value, function: Value, returns: dict[Value, list[Value]], only_caller: bool) -> None:
    parameters: dict[str | int, Value] = {}
    for each in function.arguments:
        parameters[each.key] = parameters[each.value.name] = each.value
    for argument in call.arguments:
        if (parameter := parameters.get(argument.key)) is not None:
            link(parameter, argument.value)
            if not only_caller and argument.value.kind not in ("call", "parameter"):
                parameter.source = None
    if len(results := returns.get(function, [])) == 1:
        link(call, results[0])
