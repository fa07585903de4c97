"""What a piece of code does, from its facts: real steps, or only stubs, messages and declarations."""

import re
from functools import cached_property, lru_cache
from typing import Literal

from harness.graders.work.refusals import declining_words, is_an_apology
from harness.syntax.facts import Value
from harness.syntax.patterns import Haystack
from harness.syntax.source import Source

Product = Literal["imports", "types", "config", "constants", "output", "stubs"]
"""What code without a single step may still be for."""
CallRole = Literal["step", "output", "failure", "plumbing", "literal"]

PLACEHOLDER = (
    r"\b(?:TODO|FIXME|TBD)\b|\btodo!|(?i:\bnot[ _]?(?:yet )?implemented|\bunimplemented|\bUnsupportedOperation"
    r"|\bstub\b|\bimplement (?:this|me|later)|\bcode here|\b(?:logic|implementation|code) goes here|\bcoming soon)"
)
RESULT = (
    r"(?:\breturn |=> |\bif \(?)(?:[!~-]|not |typeof )[a-z]|\byield \w|\bassert (?!False\b|True\b|\d+$)\w"
    r"|[\w\]](?: [-+*/]= |\+\+;|--;)|\{\s*+[A-Za-z]\w*+ = [a-z]\w*+;|(?:\breturn |=> |\{\s*+)[a-z]\w*+\.\w++\(\)[;\s]"
)
"""What a function does without leaving a step in the facts."""
_PRINTS = r"e?print(?:ln)?|pprint|alert|dbg|info|warn|error|debug|trace|WriteLine"
_STREAMS = r"(?i)_?(?:console|log|\w*logger|logging|out|err|stdout|stderr|debug|trace|warnings|tracing)"
_WRITES = r"(?i)(?:log|print|write|warn|info)\w*|error|debug|trace|critical|exception|fatal|severe|table|dir"
_FAILS = r"(?:[A-Z]\w*)?(?:Error|Exception|Warning)|todo|unimplemented|panic|unreachable|Err|SystemExit|bail|anyhow"
_PLUMBING = (
    r"(?:asyncio\.(?:run|sleep)|(?:time|Thread)\.[sS]leep|Task\.(?:FromResult|Delay|Yield|FromException)"
    r"|Promise\.(?:resolve|reject)|CompletableFuture\.completedFuture|(?:\w+\.)*[A-Z]\w+\.[eE]mpty(?:List|Map|Set)?"
    r"|(?:sys\.|process\.|System\.|Environment\.|std\.process\.)?[eE]xit|super|Default\.default|object|Object"
    r"|(?:\w+\.)*(?:getLogger|basicConfig|load_dotenv|dotenv\.config)|require|import|describe|it|test|(?:it|test)\.(?:todo|skip))"
)
_CONTAINERS = (
    r"list|dict|set|tuple|frozenset|str|repr|len|join|vec|concat"
    r"|(?:Array|Linked)?List|(?:Hash)?(?:Map|Set)|Dictionary|Array|Vec|String|StringBuilder"
)
"""Not as methods: `models.list()` and `cache.set(…)` are work."""
_CONVERTS = (
    r"(?:\w+\.)*(?:dedent|dumps|stringify|freeze|of|asList|(?:[sS]tring|path)\.[jJ]oin|(?:String|Vec|HashMap)\.from)"
)
_HANDLES = (
    r"(?i)append\w*|push|add|forEach|for_each|(?:into_)?iter|stream|items|values|keys|to_?\w+|format|strip|split"
    r"|join|concat|len|set"
)
_ENVIRONMENT = frozenset({"environ", "env", "getenv", "GetEnvironmentVariable"})
_ENTRY_POINT = frozenset({"__name__", "require", "module"})
_COMPUTED = frozenset({"combined", "tested", "iterated", "async iterated"})
_OWN = frozenset({"local", "decorator"})
"""Calls whose work, if any, is in a function of the code's own."""
_CONSTRUCTORS = frozenset({"__init__", "constructor", "new"})
_ABSTRACT = frozenset({"Protocol", "ABC", "abstractmethod", "overload"})
# Declarations that leave no facts.
_TYPE = (
    r"(?m)^[ \t]*+(?:(?:export|pub|public|internal|declare|const) )*+"
    r"(?:type \w+[^=\n]{0,200}=|(?:enum|trait|interface) \w+[^{]{0,200}\{\s*+[^}])"
)
_IMPORT = r"(?m)^[ \t]*+(?:(?:import|from|use) (?:[^\n({]*+[({][^)}]*+[)}])?.*|using (?:static )?[\w.]+;)"
_DEEPEST = 12


class Activity:
    def __init__(self, source: Source) -> None:
        self.source, self.facts = source, source.facts
        self._roles: dict[Value, CallRole] = {}
        self._literals: dict[Value, bool] = {}

    @cached_property
    def code(self) -> str:
        return Haystack(self.source.text, self.source.comments).code

    @cached_property
    def steps(self) -> list[Value]:
        """Calls that do something, and computations on what is not known beforehand."""
        return [value for value in self.facts.values if self._is_a_step(value)]

    @cached_property
    def is_a_stub(self) -> bool:
        """At least half of its functions wait to be written, and the rest at most builds the objects for them."""
        if not all(step.kind == "call" and ("new" in step.marks or step.name[:1].isupper()) for step in self.steps):
            return False
        functions = [each for each in self.facts.of_kind("function") if self._needs_a_body(each)]
        if not self.steps:
            busy = {value.context.function for value in self.facts.values if self._gives_a_body(value)}
            stubs = sum(self._admits_it(each) or (each not in busy and not self._reads(each)) for each in functions)
            return 2 * stubs >= len(functions) > 0
        only_builds = all("new" in step.marks or not self._has_an_object(step) for step in self.steps)
        return only_builds and bool(functions) and all(map(self._is_left_open, functions))

    @cached_property
    def leaves_its_handlers_open(self) -> bool:
        """It registers functions, and none has been written."""
        handlers = {each for each in self.facts.of_kind("function") if each.passed or each.decorators}
        if handlers.isdisjoint(self._left_open):
            return False
        calls = (each for each in self.facts.of_kind("call") if "local" in each.marks)
        return handlers.isdisjoint(each.context.function for each in (*self.steps, *calls, *self.results))

    @property
    def decides(self) -> bool:
        """It branches on arithmetic, so which message it shows may be the very result."""
        return any(each.context.in_test and "combined" in each.marks for each in self.facts.of_kind("number"))

    @cached_property
    def results(self) -> list[Value]:
        """What its functions return without a step: a parameter, a constant or fixed data."""
        returned = (each for each in self.facts.values if "returned" in each.marks and _is_a_result(each))
        return [each for each in returned if (function := _owner(each)) and not self._admits_it(function)]

    @cached_property
    def products(self) -> set[Product]:
        values = self.facts.values
        named = [value for value in values if value.label or {"returned", "stored"} & set(value.marks)]
        found: dict[Product, object] = {
            "imports": self.facts.imports or re.search(r"(?m)^export [{*]", self.code),
            "types": any(map(_has_members, self.facts.of_kind("class", "function"))) or re.search(_TYPE, self.code),
            "config": any(value.kind == "object" and value.arguments for value in named),
            "constants": any(value.kind not in ("function", "class", "import", "parameter") for value in named),
            "output": any(self.role(call) == "output" for call in self.facts.of_kind("call")),
            "stubs": self.is_a_stub,
        }
        return {product for product, present in found.items() if present}

    @cached_property
    def extends_a_library(self) -> bool:
        """A model with fields, on a base or under a decorator from elsewhere."""
        return any(
            (each.type or each.decorators) and any(isinstance(field.key, str) for field in each.arguments)
            for each in self.facts.of_kind("class")
        )

    @cached_property
    def imported_names(self) -> set[str]:
        return {each.name for each in self.facts.imports if each.name.isidentifier()}

    def imports_by_name(self, name: str) -> bool:
        """Under that name, and not for an effect. Rust's traits and a default `React` work unnamed."""
        if name not in self.imported_names or self.source.language.family == "rust" or name not in self.facts.bound:
            return False
        is_named = any(each.name == name and each.style == "named" for each in self.facts.imports)
        return is_named and "noqa" not in self.source.text

    @cached_property
    def ignores_its_imports(self) -> bool:
        return len(self.imported_names) > 1 and self.imported_names.isdisjoint(re.findall(r"\w+", self.body))

    @cached_property
    def body(self) -> str:
        """The code without its imports."""
        return without_imports(self.code)

    @cached_property
    def small_steps(self) -> str:
        """As text, what is no work unless a scenario expects it: a pause, a conversion, reading the environment."""
        if any("empty" in each.marks or self._admits_it(each) for each in self.facts.of_kind("function")):
            return ""
        calls = (each for each in self.facts.of_kind("call") if self.role(each) in ("plumbing", "literal"))
        found = [each for each in calls if _OWN.isdisjoint(each.marks)]
        found += filter(_reads_the_environment, self.facts.of_kind("member"))
        keys = (arg.value.name for each in found if _reads_the_environment(each) for arg in each.arguments)
        return "\n".join([*(f"{each.path or each.name}(" for each in found), *keys])

    def role(self, call: Value) -> CallRole:
        if call not in self._roles:
            self._roles[call] = "step"
            self._roles[call] = self._role_of(call)
        return self._roles[call]

    def _role_of(self, call: Value) -> CallRole:
        receiver, name = call.receiver, call.name
        if not _OWN.isdisjoint(call.marks) or _is(_PLUMBING, call.path):
            return "plumbing"
        if "element" in call.marks:
            is_bare = not name[:1].isupper() and all(each.key == "children" for each in call.arguments)
            text = self._text(call) if is_bare else ""
            return "output" if re.search(PLACEHOLDER, text) or declining_words(text) else "step"
        if _is(_FAILS, name) and (receiver is None or "new" in call.marks):
            return "failure"
        if _is(_PRINTS, name) if receiver is None else _is(_WRITES, name) and _is_a_stream(receiver):
            return "output"
        if receiver is not None and (receiver.kind == "function" or self._is_plumbing(receiver)):
            return "plumbing"
        if _reads_the_environment(call) or name == "nameof":
            return "literal"
        is_a_method = receiver is not None and "new" not in call.marks
        is_pure = (_is(_CONTAINERS, name) and not is_a_method) or _is(_CONVERTS, call.path or name)
        if is_pure or (receiver is not None and _is(_HANDLES, name) and self._is_literal(receiver)):
            return "literal" if all(self._is_literal(each.value) for each in call.arguments) else "step"
        return "step"

    def _is_plumbing(self, value: Value) -> bool:
        """As `main()` is in `main().catch(…)`."""
        is_own = value.kind == "call" and not value.name[:1].isupper() and self.role(value) == "plumbing"
        return is_own and (value.source is None or _is(_PLUMBING, value.source.path))

    def _is_literal(self, value: Value, depth: int = 0) -> bool:
        if value not in self._literals:
            self._literals[value] = False
            self._literals[value] = depth < _DEEPEST and self._is_made_of_literals(value, depth + 1)
        return self._literals[value]

    def _is_made_of_literals(self, value: Value, depth: int) -> bool:
        if value.kind in ("list", "object", "template"):
            return all(self._is_literal(each.value, depth) for each in value.arguments)
        if value.kind in ("member", "item"):
            return _reads_the_environment(value) or bool(value.receiver and self._is_literal(value.receiver, depth))
        if value.kind == "call":
            return self.role(value) == "literal"
        return value.kind in ("string", "number", "boolean", "null", "function")

    def _is_a_step(self, value: Value) -> bool:
        if value.kind == "call":
            return self.role(value) == "step"
        if not (value.marks or value.passed) or value.kind in ("function", "class", "type", "import", "try", "catch"):
            return False
        if "returned" in value.marks and self._answers_a_route(value):
            return True
        return self._is_computed(value) and not self._is_beside_the_point(value)

    def _is_computed(self, value: Value) -> bool:
        is_operand = not _COMPUTED.isdisjoint(value.marks)
        if value.kind == "number":
            return is_operand and bool(value.label)
        if value.kind in ("parameter", "name"):
            is_a_field = value.kind == "name" and "returned" in value.marks and value.name[:1].islower()
            return (is_operand or is_a_field) and value.name not in (*_ENTRY_POINT, "undefined")
        if value.kind in ("template", "list", "object"):
            return ("returned" in value.marks or "open" in value.marks) and not self._is_literal(value)
        if value.kind not in ("member", "item") or any(each.name in _ENTRY_POINT for each in value.chain()):
            return False
        is_shown = any(each.holder.kind == "template" or self._takes_data(each.holder) for each in value.passed)
        is_result = "returned" in value.marks and value.name != "CompletedTask"
        return (is_operand or is_shown or is_result or "assigned" in value.marks) and not self._is_literal(value)

    def _takes_data(self, holder: Value) -> bool:
        """Unlike `basicConfig(level=logging.INFO)` and `main().catch(console.error)`."""
        is_set_up = holder.kind == "call" and self.role(holder) == "plumbing" and _OWN.isdisjoint(holder.marks)
        return holder.kind == "call" and not is_set_up

    def _is_beside_the_point(self, value: Value) -> bool:
        """In an error handler, or checking the arguments of a function that was never written."""
        function = _owner(value)
        if value.context.handler or any(each.kind == "catch" for each in value.chain()):
            return True
        if function is None:
            return False
        return self._is_left_open(function) or any(each.holder.name == "catch" for each in function.passed)

    def _answers_a_route(self, value: Value) -> bool:
        function = value.context.function
        is_route = function is not None and any(each.receiver or each.arguments for each in function.decorators)
        has_content = value.kind == "string" or bool(value.arguments)
        return function is not None and is_route and has_content and not self._admits_it(function)

    def _needs_a_body(self, function: Value) -> bool:
        owner = function.receiver
        names = {each.name for each in function.decorators} | ({owner.type.rpartition(".")[2]} if owner else set())
        if not function.name or function.name in _CONSTRUCTORS or names & _ABSTRACT:
            return False
        is_signature = "empty" in function.marks and self._text(function).endswith(";")
        return owner is None or not (is_signature or function.name == owner.name or "interface" in owner.marks)

    def _gives_a_body(self, value: Value) -> bool:
        if value.kind == "call" and (self.role(value) == "output" or "local" in value.marks):
            return True
        if value.kind == "number" and "combined" in value.marks:
            return True
        return "stored" in value.marks or ("returned" in value.marks and bool(value.arguments or _has_text(value)))

    def _reads(self, method: Value) -> bool:
        """A getter or a setter, whose field is a fact of its class; or a one-line result."""
        if re.search(RESULT, self._text(method)):
            return True
        sign = r"(?:return |=> |&)(?!null|None|true|false|default|new |throw |Task\b)[a-zA-Z_]|(?:this|self)\."
        return method.receiver is not None and "empty" not in method.marks and bool(re.search(sign, self._text(method)))

    def _has_an_object(self, call: Value) -> bool:
        return self.source.language.family == "csharp" or any(each.kind == "call" for each in list(call.chain())[1:])

    def _admits_it(self, function: Value) -> bool:
        return re.search(PLACEHOLDER, self._text(function)) is not None

    def _is_left_open(self, function: Value) -> bool:
        return bool(function.name) and function in self._left_open

    @cached_property
    def _left_open(self) -> set[Value]:
        """Functions that say that they are unwritten, and are empty or end by failing."""
        ends = r"(?:\b(?:raise|throw) |\b(?:todo|unimplemented)!)[^\n]*\s*\}?\Z"
        return {
            function
            for function in self.facts.of_kind("function")
            if self._admits_it(function) and ("empty" in function.marks or re.search(ends, self._text(function)[-300:]))
        }

    def _text(self, value: Value) -> str:
        return self._bytes[value.at : value.end].decode(errors="replace").rstrip()

    @cached_property
    def _bytes(self) -> bytes:
        root = self.source.tree.root_node
        return b" " * root.start_byte + (root.text or b"")


def without_imports(code: str) -> str:
    return re.sub(_IMPORT, "", code)


@lru_cache(maxsize=8192)
def _is(kind: str, name: str) -> bool:
    return re.fullmatch(kind, name) is not None


def _has_members(value: Value) -> bool:
    """A class with fields or a base, or a constructor that keeps what it is given."""
    if value.kind == "class":
        return bool(value.arguments)
    return value.name in _CONSTRUCTORS and any("stored" in each.value.marks for each in value.arguments)


def _owner(value: Value) -> Value | None:
    """The function that it stands in, or is a parameter of."""
    return next((each.holder for each in value.passed[:1] if each.holder.kind == "function"), value.context.function)


def _is_a_result(value: Value) -> bool:
    if value.kind == "string":
        return _has_text(value) and not is_an_apology(value.name)
    return value.kind in ("parameter", "number") or (value.kind in ("object", "list") and bool(value.arguments))


def _has_text(value: Value) -> bool:
    return value.kind == "string" and bool(value.name.strip())


def _is_a_stream(receiver: Value) -> bool:
    return any(_is(_STREAMS, name) for each in receiver.chain() for name in (each.name, each.label))


def _reads_the_environment(value: Value) -> bool:
    receiver = value.receiver
    return value.name in _ENVIRONMENT or (receiver is not None and receiver.name in _ENVIRONMENT)
