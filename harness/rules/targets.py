"""Which calls and members a rule is about, and what kind of object they are on."""

from msgspec import Struct
from msgspec.structs import replace

from harness.rules.library import Library, is_untyped_parameter
from harness.rules.words import OF_ANY_OBJECT, around_placeholder, both_forms, is_like, words_of
from harness.syntax.facts import Facts, Value

ASYNC_MODULES = frozenset({"aio", "asyncio"})
"""Where Python packages keep the async twins of their classes."""
_LOGGING = frozenset({"log", "logger", "logging", "print", "println", "console"})
_MAKERS = frozenset({"get", "create", "build", "from", "new"})


class Target(Struct, frozen=True):
    name: str
    library: Library
    owners: frozenset[str] = frozenset()
    """If any, the receiver must be of a kind whose name holds one of these."""
    owner_name: str = ""
    """What to call that receiver in a description."""
    variables: frozenset[str] = frozenset()
    """The examples' names for it, which stand for the same object wherever they are left undefined."""
    group: str = ""
    """What the receiver is a member of, as `agents` is in `client.agents.files.upload()`."""
    any_owner_will_do: bool = False
    """The owners serve only to tell the library's method from others of that name."""
    owner_is_unknown: bool = False
    """No example says what the receiver is, so any object of the library's may be meant."""
    is_call: bool = True
    is_function: bool = False
    """A plain word that the example calls on nothing. Any object may have a method of that name."""
    only_async: bool = False
    is_element: bool = False
    """With no name, it is any element."""
    returned_to: str = ""
    """It must be what a callback of this call returns."""
    exact: bool = False
    """Whether `Send` and `SendAsync` are to be told apart."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,) if self.exact else both_forms(self.name)

    def find(self, facts: Facts) -> list[Value]:
        is_pattern = not self.name or around_placeholder(self.name)
        names = facts.named if is_pattern else self.names
        return [value for name in names for value in facts.named.get(name, ()) if self.is_meant(value, facts)]

    def is_meant(self, value: Value, facts: Facts) -> bool:
        """A parameter of no known type may hold the library's object, unless that is in sight under another name."""
        if not is_untyped_parameter(value.receiver):
            return self.matches(value) and not self.library.is_on_foreign_type(value, facts)
        if self.matches(value):
            return not self.library.is_on_unrelated_object(value, facts)
        is_loose = (self.any_owner_will_do or self.owner_is_unknown) and value.name not in OF_ANY_OBJECT
        is_it = is_loose and not self.only_async and replace(self, owners=frozenset()).matches(value)
        return is_it and self.library.is_imported_in(facts) and not self.library.is_at_hand(value, facts)

    def matches(self, value: Value) -> bool:
        if value.kind != ("call" if self.is_call else "member"):
            return False
        if self.is_element and not self.name:
            is_tag = "element" in value.marks and value.name[:1].islower()
            return self.returned_to in takers_of_result(value) if self.returned_to else is_tag
        if value.name not in self.names and not is_like(value.name, self.name):
            return False
        if self.is_function and value.receiver is not None and value.receiver.kind not in ("import", "name"):
            return self.library.has_made(value.receiver)
        if self.owners and not self._is_owned(value):
            return self.any_owner_will_do and self.library.vouches_for(value) and not self.only_async
        if around_placeholder(self.name):
            return True
        return not self.library.disowns(value) and (not self.only_async or is_async(value) or is_used_as_async(value))

    def _is_owned(self, value: Value) -> bool:
        receiver = value.receiver
        if receiver is None:
            return plain_kind(value.path.removesuffix(value.name)) in self.owners
        if receiver.kind == "name" and receiver.name in self.variables:
            return True
        if self.owner_is_unknown and self.library.has_made(receiver):
            return True
        outer = receiver.receiver
        if self.group and outer is not None and outer.kind == "member" and outer.name != self.group:
            return False
        return any(owner in kind for kind in kinds_of(receiver) for owner in self.owners)

    def __str__(self) -> str:
        if self.is_element:
            returned = f" returned to `{self.returned_to}()`" if self.returned_to else ""
            return f"`<{self.name}>`" if self.name else f"an element{returned}"
        shown = f"{self.name}()" if self.is_call else f".{self.name}"
        if self.owners and self.owner_name:
            shown = f"{self.owner_name}.{self.name}()" if self.is_call else f"{self.owner_name}.{self.name}"
        return f"the async `{shown}`" if self.only_async else f"`{shown}`"


def takers_of_result(element: Value) -> list[str]:
    """The calls that are given a function which returns this element."""
    function = element.context.function
    is_result = function is not None and "element" in element.marks and "returned" in element.marks
    return [each.holder.name for each in function.passed] if function and is_result else []


def kinds_of(value: Value) -> set[str]:
    """What an object is, going by its type and by what made it, as squashed names."""
    if value.kind == "item" and not value.type and value.receiver is not None and value.receiver.kind != "item":
        return {f"{kind}item" for kind in kinds_of(value.receiver)}
    kinds = set()
    for each in {value, value.origin}:
        names = [each.type.rpartition(".")[2], each.name if each.kind != "parameter" else ""]
        if each.kind == "call" and each.receiver is not None:
            if (builder := builder_of(each)) and _is_builder_step(each):
                names.append(builder)
            elif each.receiver.name[:1].isupper() and each.receiver.kind in ("name", "import"):
                names = [names[0], each.receiver.name]
        kinds |= {plain_kind(name) for name in names if name}
    return kinds


def builder_of(call: Value) -> str:
    """`new JobBuilder()`, `Job.builder()` and `new Job.Builder()` all start a `JobBuilder`."""
    links = list(call.chain())
    if any(link.name in ("builder", "newBuilder", "Builder") and link.receiver is links[-1] for link in links):
        return f"{links[-1].name}Builder"
    return links[-1].name if links[-1].name.endswith("Builder") else ""


def _is_builder_step(call: Value) -> bool:
    """Before the builder's last step, or at one that does not say what it builds."""
    if _finishes(call):
        return plain_kind(call.name) in ("build", "client")
    return not any(map(_finishes, call.chain()))


def _finishes(call: Value) -> bool:
    return call.name.startswith("build") and call.name != "builder"


def plain_kind(name: str) -> str:
    """`get_blob_client`, `BlobClient` and `buildBlobAsyncClient` are all `blobclient`."""
    words = [word for word in words_of(name) if word != "async"]
    return "".join(words[1:] if len(words) > 1 and words[0] in _MAKERS else words)


def module_of(call: Value) -> str:
    """The module of a function that is plainly called through one."""
    *_, root = call.chain()
    return root.path if call.path and (root.kind == "import" or root.name == "std") else ""


def is_async_module(module: str) -> bool:
    return not ASYNC_MODULES.isdisjoint(module.split(".")[1:])


def is_async(value: Value) -> bool:
    """Whether the value comes from an object of an async API."""
    for link in value.chain():
        if "async managed" in link.marks or ("async" in link.marks and link.kind != "function"):
            return True
        for path in (link.path, link.type, link.name if link is not value else ""):
            module, _, name = path.rpartition(".")
            if is_async_module(module) or "async" in words_of(name)[:-1]:
                return True
    return False


def is_used_as_async(value: Value) -> bool:
    uses = [each for use in value.used_members()[:16] for each in (use, *use.members[:16])]
    return value.is_ever("async managed", "async") or any(use.is_ever("awaited", "async iterated") for use in uses)


def is_logging(call: Value) -> bool:
    names = (call.name, call.receiver.name if call.receiver else "")
    return call.kind == "call" and any(word in _LOGGING for name in names for word in words_of(name))


def escapes(value: Value) -> bool:
    """Whether something out of sight may go on to use the value."""
    for each in value.flow():
        is_handed_back = "returned" in each.marks and not any(alias.kind == "call" for alias in each.aliases)
        if is_handed_back or "stored" in each.marks or "combined" in each.marks:
            return True
    return False
