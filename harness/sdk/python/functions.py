"""What a function of a package takes, read from its source when a call is in doubt."""

import ast
import linecache
import re
from functools import cached_property

from harness.rules.words import squashed
from harness.sdk.python import keywords
from harness.sdk.python.index import Definition, SdkIndex, members_of
from harness.sdk.python.symbols import FunctionNode, dotted, forwards_of, last_name, named_parameters, rest_of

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
        own = {name for form in self.forms for name in named_parameters(form)}
        if self.cls and (self.takes_any_keyword or not self.forms):
            own |= {name for name, field in self.fields.items() if not field.symbol.spans}
        own |= self._unpacked
        return (own | set(re.findall(r":keyword (?:\S+ )?(\w+):", self.docs))) - {"self", "cls"}

    @cached_property
    def strings(self) -> set[str]:
        """Words in quotes, among which are the keywords that it or its decorators look for."""
        return {word for form in self.forms for word in keywords.strings_in(form)}

    @cached_property
    def docs(self) -> str:
        own = [ast.get_docstring(form) or "" for form in self.forms]
        namesakes = (each for each in self._classes if each.symbol.name == self.title)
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
        return any(map(keywords.uses_keywords_as_data, forms))

    @cached_property
    def lists_its_keywords(self) -> bool:
        """Whether its `**kwargs` are options from a list, as in `get(name, timeout=5)`, and not data, as in `log()`."""
        if ":keyword " in self.docs or any(not form.args.kwarg for form in self.forms):
            return True
        if self.keeps_its_keywords:
            return False
        parent = next(iter(self._parents), None)
        if parent and any(map(self._handed_to, self.bodies)) and parent.lists_its_keywords:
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
        """Those that it, or a decorator, takes only to raise an error."""
        found = ({*keywords.raised_for(form), *keywords.named_by_decorators(form, "remove")} for form in self.bodies)
        return set().union(*found)

    @cached_property
    def deprecated_keywords(self) -> set[str]:
        """Those that only a decorator still takes."""
        return set().union(*(keywords.named_by_decorators(form, "deprecat") for form in self.bodies)) - self.parameters

    def lacks_in_spite_of_kwargs(self, keyword: str) -> bool:
        """Whether it knows all its keywords, as the constructor of a model does, and this is not one of them."""
        if self._extra_fields in ("forbid", "ignore"):
            is_an_alias = squashed(keyword) in map(squashed, self.fields)
            return not is_an_alias and not re.search(rf"[\"']{keyword}[\"']", self._class_text)
        is_closed = any(keywords.raises_for_unknown(form) or keywords.logs_unknown(form) for form in self._chain)
        if not (self._unpacked or (is_closed and not any(map(keywords.lends_keywords, self._chain)))):
            return False
        taken = {name for form in self._chain for name in (*named_parameters(form), *keywords.strings_in(form))}
        return keyword not in taken and not self.decorators_may_take(keyword)

    @property
    def drops_unknown_keywords(self) -> bool:
        """It ignores a keyword that it does not know, logs it, or leaves it to a server."""
        if any(base.endswith("TypedDict") for each in self._classes for base in each.symbol.bases):
            return True
        is_logged = bool(self.cls) and any(map(keywords.logs_unknown, self._chain))
        is_ignored = all(map(keywords.ignores_unknown, self.bodies))
        return self.takes_any_keyword and (
            is_logged or is_ignored or bool(self._unpacked) or self._extra_fields == "ignore"
        )

    def decorators_may_take(self, keyword: str) -> bool:
        """It is an option that is spelled in a decorator's file, or in one that this imports from."""
        index = self._index
        names = (
            dotted(each) for form in self.bodies for each in form.decorator_list if last_name(each) not in _HARMLESS
        )
        found = [index.resolve(self.path, name) for name in names]
        if not found or not index.has("options", keyword):
            return False
        homes = {each.path for each in found if each}
        helpers = (index.resolve(path, name) for path in homes for name in index.module(path).imports)
        return not all(found) or index.is_quoted_in(keyword, homes | {each.path for each in helpers if each})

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

    @cached_property
    def _classes(self) -> list[Definition]:
        return self._index.lineage(self.cls)[0] if self.cls else []

    @cached_property
    def _class_text(self) -> str:
        """The source of the class and its bases, nearest first, less pydantic's own."""
        own = (each for each in self._classes if not each.path.startswith("pydantic/"))
        return "".join(self._text(each, each.symbol.spans[-1]) for each in own)

    @cached_property
    def _chain(self) -> list[FunctionNode]:
        """Its bodies, and for a class those of all the constructors of its bases."""
        return [form for each in self._classes for form in Function(each, self._index).bodies] or self.bodies

    @cached_property
    def _extra_fields(self) -> str | None:
        """The setting `extra` of a pydantic model. None where a constructor or validator may take other keywords."""
        if not (self.cls and self._definition and self._definition.path in ("pydantic/main.py", "pydantic/v1/main.py")):
            return None
        if self.path.startswith("pydantic/") or not self._index.lineage(self.cls)[1]:
            return None
        methods = (
            self._text(each, span)
            for each in self.fields.values()
            for span in each.symbol.spans[:1]
            if not each.path.startswith("pydantic/")
        )
        if any(
            re.match(r"(?s)\s*@[\w.]*validator\([^)]*(before|wrap|pre=True).*(\.pop\(|extra|kwargs)", text)
            for text in methods
        ):
            return None
        text = self._class_text
        if setting := re.search(r"""\bextra["']? *[=:] *[\w."']*?(allow|ignore|forbid)\b""", text):
            return setting[1]
        return None if re.search(r"model_config *= *(?!(pydantic\.)?ConfigDict\(|\{)\S", text) else "ignore"

    @cached_property
    def _unpacked(self) -> set[str]:
        """The keys of `Options` in `**kwargs: Unpack[Options]`."""
        rests = [form.args.kwarg for form in self.bodies[-1:] if form.args.kwarg and form.args.kwarg.annotation]
        named = re.search(r"Unpack\[\W*([\w.]+)", ast.unparse(rests[0])) if rests else None
        cls = self._index.resolve(self._definition.path, named[1]) if named and self._definition else None
        lineage, is_whole = self._index.lineage(cls) if cls and cls.is_class else ([], False)
        return set(members_of(lineage)) if is_whole else set()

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
        rest = rest_of(form)
        names = [last_name(n.func) for n in ast.walk(form) if isinstance(n, ast.Call) and forwards_of(n, rest)]
        owner = self._definition.owner if self._definition else None
        return [owner.name if owner and name in ("__init__", "cls") else name for name in names]

    def _text(self, definition: Definition, span: tuple[int, int]) -> str:
        return "".join(linecache.getlines(str(self._index.site / definition.path))[span[0] - 1 : span[1]])


def _positional(form: FunctionNode, is_method: bool) -> list[ast.arg]:
    is_bound = is_method and "staticmethod" not in map(last_name, form.decorator_list)
    return [*form.args.posonlyargs, *form.args.args][is_bound:]


def _parsed(text: str) -> ast.stmt | None:
    try:
        node = ast.parse(f"if 1:\n{text}" if text[:1].isspace() else text).body[0]
    except (SyntaxError, ValueError, IndexError):
        return None
    return node.body[0] if isinstance(node, ast.If) else node
