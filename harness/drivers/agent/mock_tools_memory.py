"""Makes what mock tools read agree with what they were told to write.

A tool's name is a verb and nouns, as in `create-book-chapter`. Its arguments say which things are meant: `bookKey` or
`book_id` for an outer noun, and also plain `key`, `id` or `name` for the last one.
"""

import re
from typing import Any

from msgspec import Struct

_CREATING = {"create", "add", "setup", "register", "clone", "copy", "insert"}
_CHANGING = {"update", "set", "edit", "patch", "put", "upsert", "toggle", "rename"}
_DELETING = {"delete", "remove"}
_LISTING = {"list", "search"}
_READING = {"get", "read", "fetch", "describe", "show", *_LISTING}
_VERBS = _CREATING | _CHANGING | _DELETING | _READING
_IDS = ("key", "id", "name")

_Address = tuple[tuple[str, str], ...]
"""Noun and id of a thing, after those of the things that hold it."""


class _Target(Struct, frozen=True):
    verb: str
    noun: str
    address: _Address
    id_arguments: set[str]

    @property
    def is_whole(self) -> bool:
        """Whether the call is about the addressed thing itself, not a view of it such as its health or settings."""
        return bool(self.address) and self.address[-1][0] == self.noun


class _Thing(Struct):
    fields: dict[str, Any] = {}
    created: bool = False
    deleted: bool = False


class Memory:
    def __init__(self) -> None:
        self._things: dict[_Address, _Thing] = {}

    def write(self, tool: str, arguments: dict[str, Any], response: Any) -> None:
        """Notes what the call changed. One that reads, or that is answered with an error, changes nothing."""
        target = _target(tool, arguments, response)
        if target.verb in _READING or not target.address or is_error(response):
            return
        address = target.address
        changes = {name: value for name, value in arguments.items() if name not in target.id_arguments}
        if target.is_whole and target.verb in _DELETING:
            self._things = {at: thing for at, thing in self._things.items() if at[: len(address)] != address}
            self._things[address] = _Thing(deleted=True)
        elif target.is_whole and target.verb in _CREATING:
            made = _part_about(address[-1], response) or {name: arguments.get(name) for name in target.id_arguments}
            self._things[address] = _Thing(_changed(made, changes), created=True)
        elif target.verb in _CHANGING:
            thing = self._things.setdefault(address, _Thing())
            thing.fields = _changed(thing.fields, changes) if thing.created else thing.fields | changes

    def read(self, tool: str, arguments: dict[str, Any], response: Any) -> Any:
        """The suite's response, brought up to date."""
        target = _target(tool, arguments, None)
        if target.verb not in _READING or not isinstance(response, dict | list):
            return response
        thing = self._things.get(target.address)
        if thing and thing.deleted:
            return {"error": f"not found: {target.address[-1][1]}"}
        if isinstance(response, list):
            return self._listed(response, target.address, target.noun)
        if is_error(response):
            return thing.fields if thing and thing.created and target.is_whole else response
        if target.verb in _LISTING:
            lists = [name for name, value in response.items() if isinstance(value, list)]
            name = next((name for name in lists if _noun(name) == target.noun), next(iter(lists), None))
            if name is None:
                return response
            return _counted(response, response | {name: self._listed(response[name], target.address, target.noun)})
        return self._shown(response, target.address, target.is_whole)

    def _shown(self, view: dict[str, Any], address: _Address, whole: bool) -> dict[str, Any]:
        thing = self._things.get(address, _Thing())
        # A new thing holds none of the parts that the suite's sample happens to have.
        samples = [name for name, value in view.items() if thing.created and _holds_things(value)]
        shown = _changed(view | {name: [] for name in samples}, thing.fields, add=whole)
        parts = {name: self._listed(v, address, _noun(name)) for name, v in shown.items() if isinstance(v, list)}
        return _counted(view, shown | parts)

    def _listed(self, items: list[Any], holder: _Address, noun: str) -> list[Any]:
        remembered = {at[-1]: thing for at, thing in self._things.items() if at[:-1] == holder and at[-1][0] == noun}
        if not remembered:
            return items
        listed = []
        for item in items:
            step = next((step for step in remembered if _is_about(step, item)), None)
            if step is None:
                listed.append(item)
            elif not remembered.pop(step).deleted:
                listed.append(self._shown(item, (*holder, step), whole=bool(holder)))
        new = ((step, thing) for step, thing in remembered.items() if thing.created and not thing.deleted)
        return listed + [self._shown(thing.fields, (*holder, step), whole=True) for step, thing in new]


def _target(tool: str, arguments: dict[str, Any], response: Any) -> _Target:
    words = _words(tool)
    verb = next((word for word in words if word in _VERBS), "")
    nouns = [_noun(word) for word in words if word != verb] if verb else []
    address, id_arguments = [], set()
    for noun in nouns:
        is_subject = noun == nouns[-1] and verb not in _LISTING
        # A service often picks the id of a new thing itself.
        sources = [arguments, response] if is_subject and verb in _CREATING else [arguments]
        if found := _id_of(noun, [source for source in sources if isinstance(source, dict)], is_subject):
            address.append((noun, found[1]))
            id_arguments |= {found[0]} & arguments.keys()
    return _Target(verb, nouns[-1] if nouns else "", tuple(address), id_arguments)


def _id_of(noun: str, sources: list[dict[str, Any]], is_subject: bool) -> tuple[str, str] | None:
    """The name and value of the field that identifies the resource."""
    for ending in _IDS:
        for source in sources:
            by_spelling = {"".join(_words(name)): name for name, v in source.items() if isinstance(v, str | int)}
            spellings = (noun + ending, ending) if is_subject else (noun + ending,)
            for spelling in spellings:
                if name := by_spelling.get(spelling):
                    return name, str(source[name])
    return None


def _is_about(step: tuple[str, str], item: Any) -> bool:
    noun, identity = step
    spellings = {prefix + ending for prefix in (noun, "") for ending in _IDS}
    fields = item.items() if isinstance(item, dict) else ()
    return any("".join(_words(name)) in spellings and str(value) == identity for name, value in fields)


def _part_about(step: tuple[str, str], response: Any) -> dict[str, Any] | None:
    """The response, or the field of it, that describes the thing."""
    parts = [response, *response.values()] if isinstance(response, dict) else []
    return next((part for part in parts if _is_about(step, part)), None)


def _changed(data: dict[str, Any], changes: dict[str, Any], add: bool = True) -> dict[str, Any]:
    """Each change replaces the field of its name: at the top, else in the first object or lone list item with one."""
    data = dict(data)
    for name, value in changes.items():
        home = None if name in data else next((key for key in data if name in _inner(data[key])), None)
        if home is not None:
            inner = _inner(data[home]) | {name: value}
            data[home] = [inner] if isinstance(data[home], list) else inner
        elif add or name in data:
            data[name] = value
    return data


def _inner(value: Any) -> dict[str, Any]:
    inner = value[0] if isinstance(value, list) and len(value) == 1 else value
    return inner if isinstance(inner, dict) else {}


def _counted(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Totals such as `totalCount` and `chaptersCount` follow the lists that they count."""
    for name, items in before.items():
        if isinstance(items, list) and isinstance(after[name], list):
            totals = (["total"], ["count"], ["total", "count"], [*_words(name), "count"])
            for total in before:
                if type(after[total]) is int and _words(total) in totals:
                    after[total] += len(after[name]) - len(items)
    return after


def _holds_things(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def is_error(response: Any) -> bool:
    return isinstance(response, dict) and bool(response.get("error"))


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z\d]+", name)]


def _noun(name: str) -> str:
    """The last word, in the singular."""
    return re.sub(r"(?<=ch|sh|ss)es$|(?<!s)s$", "", re.sub(r"ies$", "y", "".join(_words(name)[-1:])))
