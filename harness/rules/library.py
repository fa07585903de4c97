"""Tells the objects of the library that a criteria file is about from all others."""

from msgspec import Struct

from harness.rules.words import is_distinctive, squashed, words_of
from harness.syntax.facts import Facts, Value

_LITERALS = frozenset({"string", "template", "number", "list", "object"})
_OWN_MODULES = (".", "@/", "~/", "crate")
_ANY_TYPE = ("", "any", "Any", "dynamic")


class Library(Struct, frozen=True, eq=False):
    """The modules and names that a criteria file deals in."""

    modules: frozenset[str] = frozenset()
    packages: frozenset[str] = frozenset()
    """The first part of each module's name."""
    names: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()
    undefined: frozenset[str] = frozenset()
    """What the examples use and nowhere import or define."""
    title: frozenset[str] = frozenset()
    """The telling words of the file's title, which name the library even where no example imports it."""

    def disowns(self, value: Value) -> bool:
        """Whether a call or member is on an object of the code's own, or of some other library."""
        if "local" in value.marks:
            return True
        is_vouched_for = False
        for link in value.chain():
            is_made = link is not value and link.kind == "call" and link.name[:1].isupper()
            is_root = link.source is None and link.receiver is None
            if is_root and (link.kind == "class" or (is_made and "local" in link.marks)):
                is_inherited = bool(link.type) and value.kind == "call"
                return not is_inherited or self._is_foreign(link.type)
            if link.type and link is not value and link.name not in self.names:
                return self._is_foreign(link.type)
            if is_root and link.kind == "import" and link.label in self.undefined:
                return False  # The examples use the alias, and leave its import out.
            if is_root:
                is_unknown = is_made and "new" in link.marks and not is_vouched_for and not self._knows_class(link)
                is_other_module = link.kind == "import" and link is not value and self._is_other_module(link.path)
                return is_unknown or is_other_module or link.kind in _LITERALS or self._is_foreign(link.path)
            is_vouched_for = is_vouched_for or (link.name in self.names and link.name != value.name)
        return False

    def has_made(self, value: Value) -> bool:
        """Whether an object comes from one of the library's classes or modules."""
        for link in value.chain():
            origins = (link.type, link.path if link.receiver is None and link.kind != "name" else "")
            is_alias = link.kind == "import" and link.label in self.undefined
            if is_alias or any(self._is_its_own(path) for path in origins if path):
                return True
        return False

    def vouches_for(self, call: Value) -> bool:
        """Whether a call on an object of unknown kind is given things that only this library would take."""
        receiver = call.receiver.origin if call.receiver else call
        made = (each.value.origin for each in call.arguments if each.value.origin.kind == "call")
        is_telling = any(each.key in self.keys for each in call.arguments) or any(v.name in self.names for v in made)
        return receiver.kind in ("parameter", "name") and not receiver.type and is_telling

    def is_imported_in(self, facts: Facts) -> bool:
        return any(self._is_its_own(f"{each.module}.{each.name}") for each in facts.imports[:200])

    def is_on_unrelated_object(self, value: Value, facts: Facts) -> bool:
        """Whether its receiver is named like nothing of the library's, and the library's own object is at hand."""
        words = set(words_of(value.receiver.origin.name if value.receiver else ""))
        return self.is_at_hand(value, facts) and all(words.isdisjoint(words_of(name)) for name in self.names)

    def is_on_foreign_type(self, value: Value, facts: Facts) -> bool:
        """Whether its receiver is handed in with a type that the criteria never show, beside the library's object."""
        given = value.receiver.origin if value.receiver else None
        if given is None or given.kind != "parameter" or given.type in _ANY_TYPE or self._is_its_own(given.type):
            return False
        return self.is_at_hand(value, facts)

    def is_at_hand(self, value: Value, facts: Facts) -> bool:
        """Whether the function around the value calls on an object that is known to be the library's."""
        others = (call for call in facts.of_kind("call")[:500] if call.context.function is value.context.function)
        return any(call.receiver and call.receiver.kind != "import" and self.has_made(call.receiver) for call in others)

    def _is_its_own(self, path: str) -> bool:
        package = path.partition(".")[0]
        return path in self.names or package in self.packages or self._is_implied(path)

    def _knows_class(self, made: Value) -> bool:
        """A class with no path is held in a variable, as what a factory returns."""
        is_imported = made.path.rpartition(".")[0] in self.modules
        return made.name in self.names or not made.path or is_imported or self._is_implied(made.path)

    def _is_implied(self, path: str) -> bool:
        module, _, name = path.rpartition(".")
        as_variable = name[:1].lower() + name[1:] if is_distinctive(name) else name
        if not self.undefined.isdisjoint((module, name, as_variable)):
            return True
        if self.packages and (not module or path.partition(".")[0] in self.packages):
            return False
        return not self.title.isdisjoint((*words_of(module or name), squashed(module)))

    def _is_other_module(self, path: str) -> bool:
        return bool(self.modules) and "." not in path and not self._is_its_own(path)

    def _is_foreign(self, path: str) -> bool:
        module, _, name = path.rpartition(".")
        if not module or not self.modules or path in self.modules or self._is_implied(path):
            return False
        if name in self.names:
            # The project's own module may hand on the library's object, under the name that the examples give it.
            return module.partition(".")[0] not in self.packages and not module.startswith(_OWN_MODULES)
        while module and module not in self.modules:
            module = module.rpartition(".")[0]
        return not module


def is_untyped_parameter(value: Value | None) -> bool:
    return value is not None and value.origin.kind == "parameter" and value.origin.type in _ANY_TYPE
