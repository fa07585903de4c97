"""What the body of a function does with its `**kwargs`."""

import ast
from collections.abc import Iterator

from harness.sdk.python.symbols import FunctionNode, dotted, key_read_by, last_name, rest_of

_ONLY_READ = ("len", "list", "set", "sorted", "tuple", "iter")


def strings_in(node: ast.AST) -> set[str]:
    return {each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)}


def named_by_decorators(form: FunctionNode, word: str) -> set[str]:
    """`old` of `@removed_parameter("old")`, for the word `remove`."""
    return {name for each in form.decorator_list if word in last_name(each).lower() for name in strings_in(each)}


def raised_for(form: FunctionNode) -> Iterator[str]:
    """`k` of `if "k" in kwargs: raise`, and of `v = kwargs.pop("k", None)` with `if v is not None: raise`."""
    keys: dict[str, str] = {}

    def key_of(node: ast.expr) -> str | None:
        if isinstance(node, ast.Name):
            return keys.get(node.id)
        read = key_read_by(node)
        return read[1] if read and dotted(read[0]) == rest_of(form) else None

    for step in form.body:
        match step:
            case ast.Assign([ast.Name(variable)], value) if key := key_of(value):
                keys[variable] = key
            case ast.If(
                ast.Compare(tested, [ast.IsNot()], [ast.Constant(None)])
                | ((ast.Compare(_, [ast.In()]) | ast.Call()) as tested),
                [ast.Raise()],
            ) if key := key_of(tested):
                yield key
            case ast.For(ast.Name(variable), ast.Tuple() | ast.List() as names, [ast.If(test, [ast.Raise()])]):
                yield from strings_in(names) if ast.unparse(test) == f"{variable} in {rest_of(form)}" else ()


def raises_for_unknown(form: FunctionNode) -> bool:
    """It takes any keyword only to raise its own error for those that are left over."""
    rest = rest_of(form)
    for step in form.body if rest else ():
        match step:
            case ast.Assert(test) if ast.unparse(test) in (f"not {rest}", f"len({rest}) == 0"):
                return True
            case ast.If(test, [*_, ast.Raise()]) if ast.unparse(test) in (rest, f"len({rest}) > 0"):
                return True
    raises = (node for node in ast.walk(form) if isinstance(node, ast.Raise))
    return any(_loops_over_keywords(form)) and any("unexpected keyword" in ast.unparse(each) for each in raises)


def logs_unknown(form: FunctionNode) -> bool:
    steps = [node for loop in _loops_over_keywords(form) for node in ast.walk(loop)]
    logs = any(isinstance(node, ast.Call) and last_name(node) in ("warn", "warning") for node in steps)
    return logs and not any(isinstance(node, ast.Raise) for node in steps)


def ignores_unknown(form: FunctionNode) -> bool:
    """It reads known keys, if any, and does nothing with the others. The body of a stub tells nothing."""
    nodes = list(ast.walk(form))
    read = {found[0] for found in map(key_read_by, nodes) if found}
    is_stub = all(isinstance(step, ast.Expr | ast.Pass | ast.Raise) for step in form.body)
    return not is_stub and all(
        node in read for node in nodes if isinstance(node, ast.Name) and node.id == rest_of(form)
    )


def lends_keywords(form: FunctionNode) -> bool:
    """It hands the dictionary itself to a function, which may take keys out of it."""
    calls = (node for node in ast.walk(form) if isinstance(node, ast.Call) and last_name(node) not in _ONLY_READ)
    values = (each for call in calls for each in (*call.args, *(k.value for k in call.keywords if k.arg)))
    return any(isinstance(each, ast.Name) and each.id == rest_of(form) for each in values)


def uses_keywords_as_data(form: FunctionNode) -> bool:
    """It stores or walks its `**kwargs`, rather than only reading known keys and handing the rest on."""
    if not form.args.kwarg:
        return False
    known: set[ast.AST] = set()
    for node in ast.walk(form):
        if read := key_read_by(node):
            known.add(read[0])
        elif isinstance(node, ast.Call):
            known.update(keyword.value for keyword in node.keywords if keyword.arg is None)
            if isinstance(node.func, ast.Attribute) and node.func.attr in ("update", "pop", "get", "setdefault"):
                known.add(node.func.value)
            elif last_name(node.func).startswith("_") or "option" in last_name(node.func):
                known.update((*node.args, *(keyword.value for keyword in node.keywords)))
        elif isinstance(node, ast.Subscript):
            known.add(node.value)
        elif isinstance(node, ast.If | ast.IfExp):
            known.add(node.test)
    uses = (n for n in ast.walk(form) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))
    return any(node.id == rest_of(form) and node not in known for node in uses)


def _loops_over_keywords(form: FunctionNode) -> Iterator[ast.AST]:
    loops = (node for node in ast.walk(form) if isinstance(node, ast.For | ast.comprehension))
    return (loop for loop in loops if dotted(loop.iter).partition(".")[0] == rest_of(form))
