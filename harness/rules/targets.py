"""What kind of object a call or member is on."""

from functools import lru_cache

from harness.rules.language import Match
from harness.rules.library import Library, is_untyped_parameter
from harness.rules.words import VOCABULARY, words_of
from harness.syntax.facts import Facts, Value


def is_meant(match: Match, value: Value, library: Library, facts: Facts) -> bool:
    """A parameter of no known type may hold the library's object, unless that is in sight under another name."""
    if not match.owner:
        return belongs(match, value, library)
    if not is_untyped_parameter(value.receiver):
        return belongs(match, value, library) and not library.is_on_foreign_type(value, facts)
    if belongs(match, value, library):
        return not library.is_on_unrelated_object(value, facts)
    is_loose = match.owner != "library" and value.name not in VOCABULARY["of_any_object"]
    is_it = is_loose and not library.disowns(value)
    return is_it and library.is_imported_in(facts) and not library.is_at_hand(value, facts)


def belongs(match: Match, value: Value, library: Library) -> bool:
    """Whether the receiver is as `on` and `owner` ask, going by the value alone."""
    if match.on and not _is_on(match, value, library):
        return match.owner in ("likely", "unknown") and library.vouches_for(value)
    receiver = value.receiver
    if not match.owner or (receiver and receiver.kind in ("import", "name") and plain_kind(receiver.name) in match.on):
        return receiver is None or "local" not in value.marks
    return not library.disowns(value)


def _is_on(match: Match, value: Value, library: Library) -> bool:
    receiver, owners = value.receiver, [plain_kind(name) for name in match.on]
    if receiver is None:
        return plain_kind(value.path.removesuffix(value.name)) in owners
    if receiver.kind == "name" and receiver.name in match.on:
        return True
    if match.owner == "unknown" and library.has_made(receiver):
        return True
    kinds = kinds_of(receiver)
    if match.owner:  # Beside a class of the library, `client` is only the name of a variable.
        owners = [name for name in owners if name not in VOCABULARY["any_object"]] or owners
    else:
        kinds |= {plain_kind(receiver.name), plain_kind(receiver.label)}
    # `blob` is in `blobclient`, but a name as short as `db` is in too many.
    return any(owner in kind if len(owner) > 2 else owner == kind for kind in kinds for owner in owners)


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


@lru_cache(maxsize=4096)
def plain_kind(name: str) -> str:
    """`get_blob_client`, `BlobClient` and `buildBlobAsyncClient` are all `blobclient`."""
    words = [word for word in words_of(name) if word != "async"]
    return "".join(words[1:] if len(words) > 1 and words[0] in VOCABULARY["makers"] else words)


def is_async_module(module: str) -> bool:
    return not VOCABULARY["async_modules"].isdisjoint(module.split(".")[1:])


def is_async(value: Value) -> bool:
    """Whether the value comes from an object of an async API."""
    for link in value.chain():
        is_marked = "async managed" in link.marks or ("async" in link.marks and link.kind != "function")
        if is_marked or any(map(_is_async_name, (link.path, link.type, link.name if link is not value else ""))):
            return True
    return False


@lru_cache(maxsize=4096)
def _is_async_name(path: str) -> bool:
    module, _, name = path.rpartition(".")
    return is_async_module(module) or "async" in words_of(name)[:-1]


def is_used_as_async(value: Value) -> bool:
    uses = [each for use in value.used_members()[:16] for each in (use, *use.members[:16])]
    return value.is_ever("async managed", "async") or any(use.is_ever("awaited", "async iterated") for use in uses)


def is_logging(call: Value) -> bool:
    names = (call.name, call.receiver.name if call.receiver else "")
    return call.kind == "call" and any(word in VOCABULARY["logging"] for name in names for word in words_of(name))


def escapes(value: Value) -> bool:
    """Whether something out of sight may go on to use the value."""
    for each in value.flow():
        is_handed_back = "returned" in each.marks and not any(alias.kind == "call" for alias in each.aliases)
        if is_handed_back or "stored" in each.marks or "combined" in each.marks:
            return True
    return False
