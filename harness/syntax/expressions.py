"""Readers for the roles that yield a value: literals, names, members, calls."""

import re

from msgspec.structs import replace
from tree_sitter import Node

from harness.syntax.facts import ImportStyle, Kind, Value
from harness.syntax.grammar import Shape, parts, pick, text_of
from harness.syntax.imports import loaded
from harness.syntax.walker import Reader, Walker

ELLIPSIS = "___"
"""Stands for `...` in examples, as a name of the same length."""
_SETTERS = frozenset({"put", "setProperty", "header", "addHeader", "setHeader"})
"""Methods that take a key and a value, which are then a named argument like any other."""
_FORMATTERS = frozenset({"format", "Format", "formatted"})
_COMPARISONS = frozenset({"==", "!=", "===", "!=="})
_EQUALS = frozenset({"equals", "Equals", "equalsIgnoreCase"})
_GUARDS = frozenset({"and", "&&", "or", "||", "??"})
_GENERIC = re.compile(rb"[\w.$]+(?:::)?<([^(]{1,300})")
_LONGEST_SEARCHED = 50
_LOADERS: dict[str, ImportStyle] = {"require": "require", "import": "module"}
_LONGEST_JOINED = 10_000
"""Joining stops here, or a few lines that double a string could fill the memory."""


def _name(walker: Walker, node: Node, shape: Shape) -> Value:
    return walker.lookup(text_of(node), node.start_byte)


def _literal(kind: Kind) -> Reader:
    return lambda walker, node, shape: walker.new(kind, text_of(node), node.start_byte)


def _string(walker: Walker, node: Node, shape: Shape) -> Value:
    pieces: list[str | Value] = []
    is_plain = True
    for child in node.named_children:
        role = walker.shape(child).role
        if role == "text":
            pieces.append(text_of(child))
        elif role != "skip" and not child.is_extra:
            pieces.append(walker.read(child))
            is_plain = False
    if is_plain and len(pieces) == 1:
        return walker.new("string", str(pieces[0]), node.start_byte)
    return _joined(walker, pieces, node.start_byte)


def _joined(walker: Walker, pieces: list[str | Value], at: int) -> Value:
    value = walker.new("string", "", at)
    texts = []
    for position, piece in enumerate(pieces):
        if isinstance(piece, str):
            texts.append(piece)
            continue
        walker.give(value, position, piece, at)
        is_text = piece.kind in ("string", "template", "number") and len(piece.name) < _LONGEST_JOINED
        texts.append(piece.name if is_text else "{}")
        if not is_text or piece.kind == "template":
            value.kind = "template"
    value.name = "".join(texts)
    return value


def _collection(walker: Walker, node: Node, shape: Shape) -> Value:
    value = walker.new("object" if shape.role == "object" else "list", "", node.start_byte)
    read_arguments(walker, value, node)
    if any(isinstance(entry.key, str) for entry in value.arguments):
        value.kind = "object"
    return value


def read_arguments(walker: Walker, holder: Value, node: Node | None) -> None:
    if node is None:
        return
    role = walker.shape(node).role
    if role == "tokens":
        _read_tokens(walker, holder, node)
    else:
        _read_entries(walker, holder, parts(node) if role in ("list", "object") else [node])


def _read_entries(walker: Walker, holder: Value, entries: list[Node]) -> None:
    for entry in entries:
        shape = walker.shape(entry)
        if shape.role in ("skip", "aside"):
            walker.read(entry)
            continue
        if shape.role == "spread":
            _spread_into(walker, holder, entry)
            continue
        key: str | None = None
        if shape.role == "pair" or (shape.style == "pair" and shape.role == "assign"):
            key = _key(walker, pick(entry, shape.name), shape)
            value = walker.read(pick(entry, shape.value))
        else:
            value = walker.read(entry)
            if shape.style == "pair":
                key = text_of(entry)
            elif shape.role == "function":
                key = value.name
        if value.name == ELLIPSIS and not key:
            holder.mark("open")
        else:
            walker.give(holder, key or len(holder.arguments), value, entry.start_byte)


def _key(walker: Walker, node: Node | None, shape: Shape) -> str | None:
    if node is None:
        return None
    if shape.style != "computed" and not node.named_child_count:
        return text_of(node)
    return _read_key(walker, node) or "?"


def _read_key(walker: Walker, node: Node) -> str:
    """A string that serves as a key is a name, and no longer a value."""
    key = walker.read(node)
    if key.kind != "string":
        return ""
    if walker.facts.values[-1] is key and not key.label:
        walker.facts.values.pop()
    return key.name


def _read_tokens(walker: Walker, holder: Value, node: Node) -> None:
    """A macro's arguments are bare tokens, in which only chains of members and calls are made out."""
    value: Value | None = None
    after_dot = False
    for token in node.children:
        if token.type in (".", "::"):
            after_dot = True
            continue
        if token.type == "," and value is not None:
            walker.give(holder, len(holder.arguments), value, value.at)
            value = None
        elif walker.shape(token).role == "tokens":
            if value is not None and value.kind == "member":
                value.kind = "call"
            _read_tokens(walker, value if value is not None and value.kind == "call" else holder, token)
        elif token.is_named and not token.is_extra:
            is_member = after_dot and value is not None
            value = walker.new("member", text_of(token), token.start_byte, value) if is_member else walker.read(token)
        after_dot = False
    if value is not None:
        walker.give(holder, len(holder.arguments), value, value.at)


def _spread_into(walker: Walker, holder: Value, node: Node) -> None:
    spread = walker.read(pick(node, 0))
    spread.mark("combined")
    entries = spread.arguments if spread.kind == "object" and len(spread.arguments) < _LONGEST_SEARCHED else None
    if entries is None or "open" in spread.marks or any(member.kind == "call" for member in spread.members[:8]):
        holder.mark("open")
    for entry in list(entries or ()):
        walker.give(holder, entry.key, entry.value, entry.at)


def member_of(walker: Walker, receiver: Value, name: str, at: int) -> Value:
    if receiver.kind == "class":
        fields = walker.class_scopes[receiver.name].names
        if name not in fields:
            fields[name] = walker.new("parameter", name, at)
        return fields[name]
    if receiver.kind == "object":
        for entry in receiver.arguments[:_LONGEST_SEARCHED]:
            if entry.key == name:
                return entry.value
    return walker.new("member", name, at, receiver)


def receiver_and_name(walker: Walker, node: Node, shape: Shape) -> tuple[Value, str, int]:
    receiver = walker.read(pick(node, shape.receiver)) if shape.receiver is not None else walker.optional_receiver
    name = walker.unwrap(pick(node, shape.name) or node)
    if shape.role == "index":
        indices = pick(node, shape.arguments)
        for further in parts(indices)[1:] if indices else parts(node)[2:]:
            walker.read(further)
        return receiver or walker.nothing, _read_key(walker, name), name.start_byte
    return receiver or walker.nothing, text_of(name), name.start_byte


def _member(walker: Walker, node: Node, shape: Shape) -> Value:
    return member_of(walker, *receiver_and_name(walker, node, shape))


def _index(walker: Walker, node: Node, shape: Shape) -> Value:
    receiver, key, at = receiver_and_name(walker, node, shape)
    value = member_of(walker, receiver, key, at) if key else walker.new("item", "", at, receiver)
    value.mark("indexed")
    return value


def _optional(walker: Walker, node: Node, shape: Shape) -> Value:
    receiver = walker.optional_receiver = walker.read(pick(node, shape.receiver))
    receiver.mark("tested")
    return walker.read(pick(node, shape.value))


def _call(walker: Walker, node: Node, shape: Shape) -> Value:
    call = callee(walker, node, shape)
    call.end = node.end_byte
    if generic := _GENERIC.match(walker.code, call.at):
        call.type_arguments = tuple(re.findall(r"[\w.]+", generic[1].decode(errors="replace")))
    if shape.style == "new":
        call.mark("new")
        walker.read_rest(node, shape)
    arguments = pick(node, shape.arguments)
    read_arguments(walker, call, arguments)
    if shape.body:
        read_arguments(walker, call, pick(node, shape.body))
    first = call.arguments[0].value if call.arguments else None
    if first and arguments and arguments.type == "template_string":
        first.kind = "string"  # A tag, as in sql`…`, gets the values beside the text and not in it.
    if call.name in walker.grammar.transparent and (inner := call.receiver or first) is not None:
        (inner.members if call.receiver else inner.passed).pop()
        call.kind = "other"
        if call.name == "unwrap":
            inner.mark("unwrapped")
        return inner
    if call.name in _EQUALS and call.receiver is not None and first is not None:
        _compare(walker, call.receiver, first, call.at)
    if call.name in _LOADERS and call.receiver is None and first is not None and first.kind == "string":
        return loaded(walker, first.name, _LOADERS[call.name], node.start_byte)
    if call.name in walker.grammar.object_makers and call.receiver is None and first and call.arguments[0].key != 0:
        call.kind, call.name = "object", ""
    if call.name in _SETTERS and len(call.arguments) == 2 and first and first.kind == "string" and call.receiver:
        _, entry = call.arguments
        entry.value.passed.remove(entry)
        first.passed.pop()
        call.arguments.clear()
        walker.give(call, first.name, entry.value, entry.at)
    if call.name in _FORMATTERS:
        pieces = [value for value in (call.receiver, *(each.value for each in call.arguments)) if value is not None]
        pieces = pieces if pieces and pieces[0].kind != "name" else pieces[1:]
        if pieces and pieces[0].kind == "string":
            pieces[0].kind = "template"
            return _joined(walker, list(pieces), call.at)
    return call


def callee(walker: Walker, node: Node, shape: Shape) -> Value:
    """A call, as yet without its arguments."""
    if shape.type is not None and (types := walker.types(pick(node, shape.type))):
        types[0].kind = "call"
        return types[0]
    name = pick(node, shape.name)
    if name is None:
        return walker.new("call", "", node.start_byte)
    if shape.receiver and (receiver := pick(node, shape.receiver)):
        return walker.new("call", text_of(name), name.start_byte, walker.read(receiver))
    return call_of(walker, walker.unwrap(name))


def call_of(walker: Walker, function: Node) -> Value:
    shape = walker.shape(function)
    if shape.role == "member":
        receiver, name, at = receiver_and_name(walker, function, shape)
        if name != walker.grammar.constructor:
            return walker.new("call", name, at, receiver)
        call = walker.new("call", receiver.name, at)
        call.path, call.marks = receiver.path, ("new",)
        return call
    if shape.role != "name":
        inner = walker.read(function)
        return walker.new("call", "()", function.start_byte, inner)
    name = text_of(function)
    scope = walker.scope_of(name)
    bound = scope.names[name] if scope else None
    call = walker.new("call", name, function.start_byte)
    if bound is None or bound.kind == "name":
        call.path = name
    elif bound.kind in ("import", "member"):
        call.name, call.path, call.receiver = bound.name, bound.path, bound.receiver
        bound.aliases.append(call)
    return call


def _element(walker: Walker, node: Node, shape: Shape) -> Value:
    """JSX reads as a call with named arguments."""
    tag = pick(node, shape.name) or node
    inside = parts(tag)
    call = call_of(walker, inside[0]) if inside else walker.new("call", "", node.start_byte)
    call.mark("element")
    call.end = node.end_byte
    _read_entries(walker, call, inside[1:])
    if shape.name:
        for child in parts(node)[1:]:
            if walker.shape(child).role != "skip":
                walker.give(call, "children", walker.read(child), child.start_byte)
    return call


def _await(walker: Walker, node: Node, shape: Shape) -> Value:
    count = len(walker.facts.values)
    value = walker.read(pick(node, 0))
    is_a_variable = count == len(walker.facts.values)
    value.mark("awaited twice" if is_a_variable and "awaited" in value.marks else "awaited")
    return value


def _through(walker: Walker, node: Node, shape: Shape) -> Value:
    value = walker.read(pick(node, shape.value))
    walker.read_rest(node, shape)
    if shape.type:
        value.type = walker.type_name(pick(node, shape.type))
    return value


def _pair(walker: Walker, node: Node, shape: Shape) -> Value:
    if shape.style == "computed":
        walker.read(pick(node, shape.name))
    return walker.read(pick(node, shape.value))


def _type(walker: Walker, node: Node, shape: Shape) -> Value:
    return next(iter(walker.types(pick(node, shape.type))), walker.nothing)


def _operator(walker: Walker, node: Node, shape: Shape) -> Value:
    sides = parts(node)
    sign = next((child.type for child in node.children if not child.is_named), "")
    if len(sides) < 2:
        return walker.read(pick(node, 0))
    left = walker.read_in(replace(walker.context, in_test=True) if sign in _GUARDS else walker.context, sides[0])
    right = [walker.read(side) for side in sides[1:]][0]  # noqa: RUF015
    texts = ("string", "template")
    if (sign == "+" and (left.kind in texts or right.kind in texts)) or (sign == "%" and left.kind in texts):
        return _joined(walker, [left, right], node.start_byte)
    if sign in _COMPARISONS:
        _compare(walker, left, right, node.start_byte)
    left.mark("tested" if sign in _GUARDS or sign in _COMPARISONS else "combined")
    right.mark("combined")
    return Value("other", "", node.start_byte, walker.context)


def _compare(walker: Walker, left: Value, right: Value, at: int) -> None:
    subject, other = (right, left) if left.kind in ("string", "number") else (left, right)
    walker.give(subject, "==", other, at)


READERS: dict[str, Reader] = {
    "name": _name,
    "string": _string,
    "text": _literal("other"),
    "number": _literal("number"),
    "boolean": _literal("boolean"),
    "null": _literal("null"),
    "list": _collection,
    "object": _collection,
    "tokens": _collection,
    "pair": _pair,
    "member": _member,
    "index": _index,
    "optional": _optional,
    "call": _call,
    "element": _element,
    "await": _await,
    "through": _through,
    "type": _type,
    "operator": _operator,
}
