"""Readers for the roles that bind names or set the context: variables, loops, branches, `with` and `try`."""

import re

from msgspec.structs import replace
from tree_sitter import Node

from harness.syntax.expressions import ELLIPSIS, member_of, receiver_and_name
from harness.syntax.facts import Mark, Value
from harness.syntax.grammar import Shape, has_keyword, parts, pick, text_of
from harness.syntax.imports import loaded
from harness.syntax.walker import Reader, Scope, Walker, link

_OPTIONAL = r"^(?:typing\.)?Option(?:al)?[\[<]|(?:\| *(?:None|null|undefined)|\?)$"


def bind(walker: Walker, target: Node | None, value: Value, declares: bool = True) -> None:
    if target is None:
        return
    target = walker.unwrap(target)
    shape = walker.shape(target)
    if shape.role == "default":
        walker.read(pick(target, shape.value))
        bind(walker, pick(target, shape.name), value, declares)
    elif shape.role in ("member", "index"):
        receiver, name, at = receiver_and_name(walker, target, shape)
        if receiver.kind == "class":
            _bind_name(walker, walker.class_scopes[receiver.name], name, value, at)
        else:
            value.mark("stored")
            member = walker.new("member", name, at, receiver)
            member.marks = ("assigned", "indexed") if shape.role == "index" else ("assigned",)
            walker.give(receiver, name or "?", value, at)
    elif not target.named_child_count:
        name = text_of(target)
        scope = walker.scope if declares else walker.scope_of(name) or walker.scope
        _bind_name(walker, scope, name, value, target.start_byte)
    else:
        _destructure(walker, target, value)


def _bind_name(walker: Walker, scope: Scope, name: str, value: Value, at: int) -> None:
    if scope.is_class and scope is walker.scope and scope.owner is not None:
        walker.give(scope.owner, name, value, at)
    if value.kind == "null" or value is walker.nothing:
        # Left open, since another function may fill it in.
        declared, value = value.type, walker.new("parameter", name, at)
        value.type = declared
    earlier = scope.names.get(name)
    if earlier is not None and earlier.kind == "parameter" and value.kind != "parameter":
        declare(value, earlier.type)
        if scope is not walker.scope:
            link(earlier, value)
    if scope.is_class or scope is not walker.scope:
        value.mark("stored")
    value.label = value.label or name
    value.name = value.name or (name if value.kind in ("function", "import") else "")
    scope.names[name] = value
    walker.note_name(name)


def _destructure(walker: Walker, pattern: Node, value: Value) -> None:
    value.mark("destructured")
    for part in parts(pattern):
        shape = walker.shape(part)
        if shape.role == "pair":
            key = pick(part, shape.name) or part
            if key.named_child_count:
                walker.read(key)
            bind(walker, pick(part, shape.value), member_of(walker, value, text_of(key), part.start_byte))
        elif walker.shape(name := pick(part, shape.name) or part).style == "pair":
            bind(walker, part, member_of(walker, value, text_of(name), part.start_byte))
        else:
            bind(walker, part, walker.new("item", "", part.start_byte, value))


def declare(value: Value, type_name: str) -> None:
    value.type = value.type or type_name
    if value.kind == "call" and not value.name:
        value.name, value.path = type_name.rpartition(".")[2], type_name


def _variable(walker: Walker, node: Node, shape: Shape, type_name: str = "") -> Value:
    decorators = walker.take_decorators(node) if walker.scope.is_class else ()
    initial = pick(node, shape.value)
    value = walker.read(initial) if initial else walker.new("parameter", "", node.start_byte)
    annotation = pick(node, shape.type)
    declare(value, type_name or walker.type_name(annotation))
    if annotation is not None and re.search(_OPTIONAL, text_of(annotation)):
        value.mark("optional")
    value.decorators += decorators
    bind(walker, pick(node, shape.name), value)
    walker.read_rest(node, shape)
    return value


def _variables(walker: Walker, node: Node, shape: Shape) -> Value:
    type_name = walker.type_name(pick(node, shape.type))
    decorators, value = walker.take_decorators(node), walker.nothing
    for child in node.named_children:
        if (inner := walker.shape(child)).role == "variable":
            value = _variable(walker, child, inner, type_name)
        elif inner.role == "variables":
            value = _variables(walker, child, inner)
    value.decorators += decorators
    return value


def _assign(walker: Walker, node: Node, shape: Shape) -> Value:
    value = walker.read(pick(node, shape.value))
    target = pick(node, shape.name)
    if has_keyword(node, "using"):
        value.mark("managed")
    if target is not None and walker.shape(target).role == "name" and has_keyword(node, "+="):
        earlier = walker.read(target)
        walker.note_name(text_of(target))
        if earlier.kind in ("string", "template"):
            earlier.kind = "template"
            earlier.mark("open")
            if walker.context.in_loop and not earlier.context.in_loop:
                earlier.mark("grown")
    else:
        bind(walker, target, value, declares=False)
    return value


def _statement(walker: Walker, node: Node, shape: Shape) -> Value:
    for child in node.named_children:
        value = walker.read(child)
        if value.kind == "call" and not value.label and not value.passed:
            value.mark("discarded")
    return walker.nothing


def _return(walker: Walker, node: Node, shape: Shape) -> Value:
    return give_back(walker, walker.read(pick(node, -1)))


def give_back(walker: Walker, value: Value) -> Value:
    value.mark("returned")
    if (function := walker.context.function) is not None:
        declare(value, function.type if value.kind == "call" and not value.name else "")
        if value.kind == "object" and value.context.function is function:
            function.mark("makes an object")
        walker.returns.setdefault(function, []).append(value)
    return value


def _export(walker: Walker, node: Node, shape: Shape) -> Value:
    if source := pick(node, shape.receiver):
        return loaded(walker, text_of(source).strip("\"'"), "module", node.start_byte)
    start = len(walker.facts.values)
    for child in parts(node):
        walker.read(child).mark("stored")
    for value in walker.facts.values[start:]:
        if value.label:
            value.mark("stored")
    return walker.nothing


def _throw(walker: Walker, node: Node, shape: Shape) -> Value:
    if walker.context.handler is not None:
        walker.context.handler.mark("throws")
    _read_rest(walker, node)
    return walker.nothing


def _read_rest(walker: Walker, node: Node, *done: Node | None) -> None:
    for child in node.named_children:
        if child not in done:
            walker.read(child).mark("combined")


def _branch(walker: Walker, node: Node, shape: Shape) -> Value:
    condition = pick(node, shape.value)
    if condition is not None:
        walker.read_in(replace(walker.context, in_test=True), condition).mark("tested")
    _read_rest(walker, node, condition)
    return Value("other", "", node.start_byte, walker.context)


def _loop(walker: Walker, node: Node, shape: Shape) -> Value:
    outer, walker.context = walker.context, replace(walker.context, in_loop=True)
    _branch(walker, node, shape)
    walker.context = outer
    return walker.nothing


def _each(walker: Walker, node: Node, shape: Shape) -> Value:
    target, source, declared = pick(node, shape.name), pick(node, shape.value), pick(node, shape.type)
    iterated = walker.read(source)
    iterated.mark("async iterated" if has_keyword(node, "async", "await") else "iterated")
    item = walker.new("item", "", (source or node).start_byte, iterated)
    item.type = walker.type_name(declared)
    bind(walker, target, item)
    outer, walker.context = walker.context, replace(walker.context, in_loop=True)
    _read_rest(walker, node, target, source, declared)
    walker.context = outer
    return walker.nothing


def _comprehension(walker: Walker, node: Node, shape: Shape) -> Value:
    result = walker.new("list", "", node.start_byte)
    result.mark("open")
    element, *clauses = parts(node)
    for clause in clauses:
        walker.read(clause)
    walker.give(result, 0, walker.read_in(replace(walker.context, in_loop=True), element), element.start_byte)
    return result


def _with(walker: Walker, node: Node, shape: Shape) -> Value:
    """A `style` names the keyword without which this is an ordinary declaration."""
    resources = pick(node, shape.value)
    if shape.style and not has_keyword(node, shape.style):
        return walker.read(resources)
    _manage(walker, resources, "async managed" if has_keyword(node, "async", "await") else "managed")
    _read_rest(walker, node, resources)
    return walker.nothing


def _manage(walker: Walker, resources: Node | None, mark: Mark) -> None:
    if resources is not None:
        opened = [resources] if walker.shape(resources).role else parts(resources)
        for resource in opened:
            walker.read(resource).mark(mark)


def _try(walker: Walker, node: Node, shape: Shape) -> Value:
    resources, body = pick(node, shape.value), pick(node, shape.body)
    handlers = [child for child in node.named_children if walker.shape(child).role == "catch"]
    guard = walker.new("try", "", node.start_byte)
    guard.end = node.end_byte
    outer = walker.context
    walker.context = replace(outer, guard=guard) if handlers else outer
    _manage(walker, resources, "managed")
    walker.read(body)
    walker.context = outer
    for handler in handlers:
        _catch(walker, handler, walker.shape(handler), guard)
    _read_rest(walker, node, resources, body, *handlers)
    return walker.nothing


def _catch(walker: Walker, node: Node, shape: Shape, guard: Value | None = None) -> Value:
    handler = walker.new("catch", "", node.start_byte, guard)
    handler.end = node.end_byte
    caught, body, name = pick(node, shape.type), pick(node, shape.body), pick(node, shape.name)
    types = caught
    if caught is not None and (inner := walker.shape(caught)).role in ("parameter", "variable"):
        name, types = pick(caught, inner.name), pick(caught, inner.type or inner.value)
    for position, caught_type in enumerate(walker.types(types)):
        walker.give(handler, position, caught_type, caught_type.at)
    bind(walker, name, walker.new("item", "", node.start_byte, handler))
    if is_empty(walker, body):
        handler.mark("empty")
    outer, walker.context = walker.context, replace(walker.context, handler=handler)
    _read_rest(walker, node, caught, name)
    walker.context = outer
    return walker.nothing


def is_empty(walker: Walker, body: Node | None) -> bool:
    """Whether a block holds only comments, `pass` or `...`."""
    if body is None or not body.child_count:
        return body is None or not text_of(body)
    return all(walker.shape(child).role == "skip" or text_of(child) in ("...", ELLIPSIS) for child in parts(body))


READERS: dict[str, Reader] = {
    "skip": lambda walker, node, shape: walker.nothing,
    "statement": _statement,
    "variable": _variable,
    "variables": _variables,
    "assign": _assign,
    "return": _return,
    "export": _export,
    "throw": _throw,
    "branch": _branch,
    "loop": _loop,
    "each": _each,
    "comprehension": _comprehension,
    "with": _with,
    "try": _try,
    "catch": _catch,
}
