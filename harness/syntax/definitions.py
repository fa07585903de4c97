"""Readers for functions, classes and their decorators."""

from tree_sitter import Node

from harness.syntax.expressions import call_of, callee, read_arguments
from harness.syntax.facts import Context, Value
from harness.syntax.grammar import Shape, has_keyword, parts, pick, text_of
from harness.syntax.statements import bind, give_back, is_empty
from harness.syntax.walker import SELF, Reader, Scope, Walker, link


def _function(walker: Walker, node: Node, shape: Shape) -> Value:
    name, body = pick(node, shape.name), pick(node, shape.body)
    function = walker.new("function", text_of(name) if name else "", (name or node).start_byte)
    function.end = node.end_byte
    function.decorators = walker.take_decorators(node)
    function.type = walker.type_name(pick(node, shape.type))
    function.receiver = walker.scope.owner if walker.scope.is_class else None
    if has_keyword(node, "async"):
        function.mark("async")
    if is_empty(walker, body):
        function.mark("empty")
    if name:
        walker.facts.defined.add(function.name)
        walker.note_name(function.name)
        walker.scope.names[function.name] = function

    outer = walker.scope
    scope = walker.scope = Scope(outer, outer.owner)
    _read_parameters(walker, function, pick(node, shape.arguments) or pick(node, shape.value))
    walker.read_rest(node, shape)
    walker.scope = outer
    # A callback runs under the `try` around it; a named function runs wherever it is called.
    context = Context(function, None if name else walker.context.guard)
    if body is not None:
        walker.later.append(lambda: _read_body(walker, body, shape, scope, context))
    return function


def _read_body(walker: Walker, body: Node, shape: Shape, scope: Scope, context: Context) -> None:
    walker.scope, walker.context = scope, context
    if walker.shape(body).role:
        give_back(walker, walker.read(body))
        return
    statements = parts(body)
    values = [walker.read(statement) for statement in statements]
    if not statements or context.function is None:
        return
    if shape.style == "tail" and walker.shape(statements[-1]).role not in ("statement", "variable"):
        give_back(walker, values[-1])
    first = pick(statements[0], 0)
    if first is not None and walker.shape(statements[0]).role == "statement" and walker.shape(first).role == "string":
        context.function.mark("documented")


def _read_parameters(walker: Walker, function: Value, parameters: Node | None) -> None:
    if parameters is None:
        return
    nodes = parts(parameters) if parameters.child_count else [parameters]
    for node in nodes:
        shape = walker.shape(node)
        target = pick(node, shape.name) if shape.role == "parameter" else node
        if shape.role == "skip" or target is None or (name := text_of(target)) in SELF:
            continue
        parameter = walker.new("parameter", name, node.start_byte)
        if name.startswith(("*", "...")):
            parameter.mark("variadic")
        if shape.role == "parameter":
            parameter.decorators = walker.take_decorators(node)
            parameter.type = walker.type_name(pick(node, shape.type))
            if default := pick(node, shape.value):
                _default(parameter, walker.read(default))
        walker.give(function, len(function.arguments), parameter, node.start_byte)
        bind(walker, target, parameter)
        if function.receiver is not None and has_keyword(node, "private", "public", "protected", "readonly"):
            walker.class_scopes[function.receiver.name].names[name] = parameter


def _default(parameter: Value, default: Value) -> None:
    """A literal default is what the parameter holds, unless a call in this code says otherwise."""
    default.label = default.label or parameter.name
    if default.kind in ("string", "number"):
        link(parameter, default)


def _class(walker: Walker, node: Node, shape: Shape) -> Value:
    name = text_of(walker.unwrap(written)) if (written := pick(node, shape.name)) else ""
    value = walker.new("class", name, node.start_byte)
    value.end = node.end_byte
    value.decorators = walker.take_decorators(node)
    if shape.style == "interface":
        value.mark("interface")
    bases = pick(node, shape.type) or pick(node, shape.value)
    for position, base in enumerate(parts(bases) if bases else ()):
        for base_type in walker.types(base):
            base_type.mark("base")
            value.type = value.type or (base_type.path if base_type.name not in walker.facts.defined else "")
            walker.give(value, position, base_type, base_type.at)
    walker.facts.defined.add(name)
    walker.note_name(name)
    outer = walker.scope
    outer.names[name] = walker.facts.classes[name] = value
    if outer.is_class and outer.owner is not None:
        walker.give(outer.owner, name, value, value.at)
    # Parts of one class (`partial`, `impl`) share their fields.
    earlier = walker.class_scopes.get(name)
    walker.scope = walker.class_scopes[name] = Scope(outer, value, True, earlier.names if earlier else {})
    _read_parameters(walker, value, pick(node, shape.arguments))
    walker.read(pick(node, shape.body))
    walker.scope = outer
    return value


def _decorator(walker: Walker, node: Node, shape: Shape) -> Value:
    inner = pick(node, shape.value)
    if inner is None:
        call = callee(walker, node, shape)
        read_arguments(walker, call, pick(node, shape.arguments))
    else:
        call = walker.read(inner) if walker.shape(inner).role == "call" else call_of(walker, inner)
    call.mark("decorator")
    walker.decorators.append(call)
    return call


def _namespace(walker: Walker, node: Node, shape: Shape) -> Value:
    name = pick(node, shape.name)
    for child in node.named_children:
        if child != name:
            walker.read(child)
    return walker.nothing


READERS: dict[str, Reader] = {"function": _function, "class": _class, "decorator": _decorator, "namespace": _namespace}
