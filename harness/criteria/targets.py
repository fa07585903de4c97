"""Which calls and members a rule is about, and what kind of object they are on."""

from msgspec import Struct

from harness.criteria.words import around_placeholder, both_forms, is_like, listed, words_of
from harness.syntax.facts import Facts, Value

ASYNC_MODULES = frozenset({"aio", "asyncio"})
"""Where Python packages keep the async twins of their classes."""
_LOGGING = frozenset({"log", "logger", "logging", "print", "println", "console"})
_MAKERS = frozenset({"get", "create", "build", "from", "new"})
_LITERALS = frozenset({"string", "template", "number", "list", "object"})


class Library(Struct, frozen=True, eq=False):
    """The modules and names that a criteria file deals in."""

    modules: frozenset[str]
    packages: frozenset[str]
    """The first part of each module's name."""
    names: frozenset[str]
    keys: frozenset[str] = frozenset()

    def disowns(self, value: Value) -> bool:
        """Whether a call or member is on an object of the code's own, or of some other library."""
        if "local" in value.marks:
            return True
        is_vouched_for = False
        for link in value.chain():
            if link.type and link is not value and link.name not in self.names:
                return self._is_foreign(link.type)
            if link.source is None and link.receiver is None:
                is_made = link is not value and link.kind == "call" and link.name[:1].isupper()
                is_unknown = is_made and link.name not in self.names and not is_vouched_for and "new" in link.marks
                is_own = link.kind == "class" or (is_made and "local" in link.marks)
                return is_own or is_unknown or link.kind in _LITERALS or self._is_foreign(link.path)
            is_vouched_for = is_vouched_for or (link.name in self.names and link.name != value.name)
        return False

    def has_made(self, value: Value) -> bool:
        """Whether an object comes from one of the library's classes or modules."""
        for link in value.chain():
            origins = (link.type, link.path if link.receiver is None and link.kind != "name" else "")
            if any(each and (each in self.names or each.partition(".")[0] in self.packages) for each in origins):
                return True
        return False

    def vouches_for(self, call: Value) -> bool:
        """Whether a call on an object of unknown kind is given things that only this library would take."""
        receiver = call.receiver.origin if call.receiver else call
        made = (each.value.origin for each in call.arguments if each.value.origin.kind == "call")
        is_telling = any(each.key in self.keys for each in call.arguments) or any(v.name in self.names for v in made)
        return receiver.kind in ("parameter", "name") and not receiver.type and is_telling

    def _is_foreign(self, path: str) -> bool:
        module, _, name = path.rpartition(".")
        if not module or not self.modules or path in self.modules:
            return False
        if name in self.names:
            return module.partition(".")[0] not in self.packages
        while module and module not in self.modules:
            module = module.rpartition(".")[0]
        return not module


class Target(Struct, frozen=True):
    name: str
    library: Library
    owners: frozenset[str] = frozenset()
    """If any, the receiver must be of a kind whose name holds one of these."""
    variable: str = ""
    """The example's name for that receiver, which stands for the same object wherever it is left undefined."""
    group: str = ""
    """What the receiver is a member of, as `agents` is in `client.agents.files.upload()`."""
    any_owner_will_do: bool = False
    """The owners serve only to tell the library's method from others of that name."""
    owner_is_unknown: bool = False
    """No example says what the receiver is, so any object of the library's may be meant."""
    is_call: bool = True
    only_async: bool = False
    exact: bool = False
    """Whether `Send` and `SendAsync` are to be told apart."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,) if self.exact else both_forms(self.name)

    def find(self, facts: Facts) -> list[Value]:
        names = (
            [name for name in facts.named if is_like(name, self.name)] if around_placeholder(self.name) else self.names
        )
        return [value for name in names for value in facts.named.get(name, ()) if self.matches(value)]

    def matches(self, value: Value) -> bool:
        if value.kind != ("call" if self.is_call else "member"):
            return False
        if value.name not in self.names and not is_like(value.name, self.name):
            return False
        if self.owners and not self._is_owned(value):
            return self.any_owner_will_do and self.library.vouches_for(value) and not self.only_async
        if around_placeholder(self.name):
            return True
        return not self.library.disowns(value) and (not self.only_async or is_async(value) or is_used_as_async(value))

    def _is_owned(self, value: Value) -> bool:
        receiver = value.receiver
        if receiver is None:
            return plain_kind(value.path.removesuffix(value.name)) in self.owners
        if receiver.kind == "name" and receiver.name == self.variable:
            return True
        if self.owner_is_unknown and self.library.has_made(receiver):
            return True
        outer = receiver.receiver
        if self.group and outer is not None and outer.kind == "member" and outer.name != self.group:
            return False
        return any(owner in kind for kind in kinds_of(receiver) for owner in self.owners)

    def __str__(self) -> str:
        name = f"`{self.name}()`" if self.is_call else f"`.{self.name}`"
        owner = f" on {listed(self.owners)}" if self.owners else ""
        return name + owner + (" (async)" if self.only_async else "")


def kinds_of(value: Value) -> set[str]:
    """What an object is, going by its type and by what made it, as squashed names."""
    if value.kind == "item" and not value.type and value.receiver is not None and value.receiver.kind != "item":
        return {f"{kind}item" for kind in kinds_of(value.receiver)}
    kinds = set()
    for each in {value, value.origin}:
        names = [each.type.rpartition(".")[2], each.name if each.kind != "parameter" else ""]
        if each.kind == "call" and each.receiver is not None:
            *_, root = each.chain()
            if root.name.endswith("Builder") and _is_builder_step(each):
                names.append(root.name)
            elif each.receiver.name[:1].isupper() and each.receiver.kind in ("name", "import"):
                names = [names[0], each.receiver.name]
        kinds |= {plain_kind(name) for name in names if name}
    return kinds


def _is_builder_step(call: Value) -> bool:
    """Before the builder's last step, or at one that does not say what it builds."""
    if call.name.startswith("build"):
        return plain_kind(call.name) in ("build", "client")
    return not any(link.name.startswith("build") for link in call.chain())


def plain_kind(name: str) -> str:
    """`get_blob_client`, `BlobClient` and `buildBlobAsyncClient` are all `blobclient`."""
    words = [word for word in words_of(name) if word != "async"]
    return "".join(words[1:] if len(words) > 1 and words[0] in _MAKERS else words)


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
