"""What a function of a package takes, read from its source when a call is in doubt."""

import ast
import linecache
import re
from collections.abc import Iterator
from functools import cached_property

from harness.sdk.python.index import Definition, SdkIndex, members_of
from harness.sdk.python.symbols import FunctionNode, dotted, forwards_of, key_read_by, last_name

_LONGEST_ANNOTATION = 40
_HARMLESS = ("overload", "staticmethod", "classmethod", "abstractmethod", "override", "final")


class Function:
    """A function with its overloads. A class stands for its constructor."""

    def __init__(self, definition: Definition, index: SdkIndex) -> None:
        self.cls = definition if definition.is_class else None
        if definition.owner and definition.symbol.name in ("__init__", "__new__"):
            self.cls = Definition(definition.path, definition.owner)
        self._index, self.path = index, definition.path
        self.title = definition.title
        self.fields = members_of(index.lineage(self.cls)[0]) if self.cls else {}
        self._definition = self.fields.get("__init__", self.fields.get("__new__")) if self.cls else definition

    @cached_property
    def forms(self) -> list[FunctionNode]:
        """Empty where it cannot be read, or a class has no constructor of its own."""
        both = filter(None, (self._definition, self._definition and self._index.twin_of(self._definition)))
        stub_first = sorted(both, key=lambda each: each.path.endswith(".py"))
        nodes = (_parsed(self._text(each, span)) for each in stub_first for span in each.symbol.spans)
        return [node for node in nodes if isinstance(node, FunctionNode)]

    @cached_property
    def bodies(self) -> list[FunctionNode]:
        """The forms that run. A stub has only overloads."""
        return [form for form in self.forms if "overload" not in map(last_name, form.decorator_list)] or self.forms

    @cached_property
    def parameters(self) -> set[str]:
        own = {each.arg for form in self.forms for each in (*form.args.args, *form.args.kwonlyargs)}
        if self.cls and (self.takes_any_keyword or not self.forms):
            own |= {name for name, field in self.fields.items() if not field.symbol.spans}
        return (own | set(re.findall(r":keyword (?:\S+ )?(\w+):", self.docs))) - {"self", "cls"}

    @cached_property
    def strings(self) -> set[str]:
        """Words in quotes, among which are the keywords that it or its decorators look for."""
        nodes = (node for form in self.forms for node in ast.walk(form))
        return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}

    @cached_property
    def docs(self) -> str:
        own = [ast.get_docstring(form) or "" for form in self.forms]
        classes = self._index.lineage(self.cls)[0] if self.cls else []
        namesakes = (each for each in classes if each.symbol.name == self.title)
        heads = (re.search(r'(?s)"""(.*?)"""', self._text(each, each.symbol.spans[0])) for each in namesakes)
        return "\n".join([*own, *(head[1] for head in heads if head)])

    @property
    def takes_any_keyword(self) -> bool:
        return any(form.args.kwarg for form in self.bodies)

    @cached_property
    def keeps_its_keywords(self) -> bool:
        """It, or a function that it hands them to, puts its `**kwargs` where any code may look a key up."""
        names = {name for form in self.bodies for name in self._handed_to(form)} if not self.cls else set()
        callees = filter(None, (self._index.resolve(self.path, name) for name in names))
        forms = [*self.bodies, *(form for each in callees for form in Function(each, self._index).bodies)]
        return any(_uses_keywords_as_data(form) for form in forms)

    @cached_property
    def lists_its_keywords(self) -> bool:
        """Whether its `**kwargs` are options from a list, as in `get(name, timeout=5)`, and not data, as in `log()`."""
        if ":keyword " in self.docs or any(not form.args.kwarg for form in self.forms):
            return True
        if self.keeps_its_keywords:
            return False
        if self.cls and (parent := next(iter(self._parents), None)) and parent.lists_its_keywords:
            return True
        is_documented = re.search(r":(?:param|ivar|rtype)\b|\bArgs:", self.docs)
        return bool(is_documented) and not re.search(r"(?i)kwargs|\*\\?\*|keyword arg", self.docs)

    def may_pass_on(self, keyword: str) -> bool:
        """Whether any function that its `**kwargs` can reach takes the keyword. Functions are matched by name alone."""
        waiting = [name for form in self.bodies for name in self._handed_to(form)]
        seen = set()
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                if keyword in self._index.lookup("takes", name):
                    return True
                waiting += self._index.lookup("forwards", name)
        return False

    def unfilled(self, call: ast.Call) -> list[str]:
        """The required parameters that the call leaves out, in the form that it comes nearest to."""
        given = {keyword.arg for keyword in call.keywords}

        def of_form(form: FunctionNode) -> list[str]:
            positional = _positional(form, self._is_method)
            required = positional[: len(positional) - len(form.args.defaults)][len(call.args) :]
            required += [a for a, value in zip(form.args.kwonlyargs, form.args.kw_defaults, strict=True) if not value]
            return [each.arg for each in required if each.arg not in given]

        return min(map(of_form, self.bodies), key=len, default=[])

    @property
    def is_deprecated(self) -> bool:
        """It warns whenever it is called."""
        calls = [node for form in self.bodies for node in form.body if isinstance(node, ast.Expr)]
        return any(re.search(r"(?s)warn\(.*\b(Deprecation|Future)Warning", ast.unparse(call)) for call in calls)

    @cached_property
    def removed_keywords(self) -> set[str]:
        """Those that it takes from its `**kwargs` only to raise an error."""
        return {keyword for form in self.bodies for keyword in _raised_for(form)}

    @property
    def drops_unknown_keywords(self) -> bool:
        """Of a class whose constructor at most logs a keyword that it does not know."""
        classes = self._index.lineage(self.cls)[0] if self.cls else []
        if any(base.endswith("TypedDict") for each in classes for base in each.symbol.bases):
            return True
        constructors = (form for each in classes for form in Function(each, self._index).bodies)
        return self.takes_any_keyword and any(map(_logs_unknown_keywords, constructors))

    def decorators_may_take(self, keyword: str) -> bool:
        names = [
            dotted(each) for form in self.bodies for each in form.decorator_list if last_name(each) not in _HARMLESS
        ]
        found = (self._index.resolve(self.path, name) for name in names)
        owners = (each and self._index.owner_of(each.path) for each in found)
        return any((owner or self._index).has("options", keyword) for owner in owners)

    def signature(self) -> str:
        if not self.forms:
            return f"{self.title}({', '.join(f'{name}=…' for name in self.fields if name in self._public)})"
        form = max(self.forms, key=lambda each: len(each.args.args) + len(each.args.kwonlyargs))
        shown = ast.parse(f"def f({ast.unparse(form.args)}): ...").body[0]
        assert isinstance(shown, ast.FunctionDef)
        for each in ast.walk(shown.args):
            if (
                isinstance(each, ast.arg)
                and each.annotation
                and len(ast.unparse(each.annotation)) > _LONGEST_ANNOTATION
            ):
                each.annotation = None
        text = re.sub(r"^(?:self|cls)\b(?:, /)?(?:, )?", "", ast.unparse(shown.args))
        returns = f" -> {ast.unparse(form.returns)}" if form.returns and not self.cls else ""
        start = "async " if isinstance(form, ast.AsyncFunctionDef) else ""
        is_property = any("property" in dotted(each) for each in self.forms[0].decorator_list)
        text = self.title + returns.replace(" ->", ":") if is_property else f"{start}{self.title}({text}){returns}"
        return re.sub(r"\b_\w+\.", "", text)

    @property
    def _parents(self) -> list["Function"]:
        """The constructors of its bases."""
        bases = (self._index.resolve(self.cls.path, name) for name in self.cls.symbol.bases) if self.cls else ()
        return [Function(base, self._index) for base in bases if base and base.is_class and base != self.cls]

    @property
    def _public(self) -> set[str]:
        return {name for name in self.parameters if not name.startswith("_") and not name.startswith("model_")}

    @property
    def _is_method(self) -> bool:
        return bool(self._definition and self._definition.owner)

    def _handed_to(self, form: FunctionNode) -> list[str]:
        rest = form.args.kwarg.arg if form.args.kwarg else None
        names = [last_name(n.func) for n in ast.walk(form) if isinstance(n, ast.Call) and forwards_of(n, rest)]
        owner = self._definition.owner if self._definition else None
        return [owner.name if owner and name in ("__init__", "cls") else name for name in names]

    def _text(self, definition: Definition, span: tuple[int, int]) -> str:
        return "".join(linecache.getlines(str(self._index.site / definition.path))[span[0] - 1 : span[1]])


def _raised_for(form: FunctionNode) -> Iterator[str]:
    """`k` of `if "k" in kwargs: raise`, and of `v = kwargs.pop("k", None)` with `if v is not None: raise`."""
    rest = form.args.kwarg.arg if form.args.kwarg else None
    keys: dict[str, str] = {}

    def key_of(node: ast.expr) -> str | None:
        if isinstance(node, ast.Name):
            return keys.get(node.id)
        read = key_read_by(node)
        return read[1] if read and dotted(read[0]) == rest else None

    for step in form.body:
        match step:
            case ast.Assign([ast.Name(variable)], value) if key := key_of(value):
                keys[variable] = key
            case ast.If(
                ast.Compare(tested, [ast.IsNot()], [ast.Constant(None)]) | (ast.Compare(_, [ast.In()]) as tested),
                [ast.Raise()],
            ) if key := key_of(tested):
                yield key


def _logs_unknown_keywords(form: FunctionNode) -> bool:
    rest = form.args.kwarg.arg if form.args.kwarg else None
    loops = [n for n in ast.walk(form) if isinstance(n, ast.For) and dotted(n.iter).partition(".")[0] == rest]
    steps = [node for loop in loops for node in ast.walk(loop)]
    logs = any(isinstance(node, ast.Call) and last_name(node) in ("warn", "warning") for node in steps)
    return logs and not any(isinstance(node, ast.Raise) for node in steps)


def _positional(form: FunctionNode, is_method: bool) -> list[ast.arg]:
    is_bound = is_method and "staticmethod" not in map(last_name, form.decorator_list)
    return [*form.args.posonlyargs, *form.args.args][is_bound:]


def _parsed(text: str) -> ast.stmt | None:
    try:
        node = ast.parse(f"if 1:\n{text}" if text[:1].isspace() else text).body[0]
    except (SyntaxError, ValueError, IndexError):
        return None
    return node.body[0] if isinstance(node, ast.If) else node


def _uses_keywords_as_data(form: FunctionNode) -> bool:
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
    return any(node.id == form.args.kwarg.arg and node not in known for node in uses)
