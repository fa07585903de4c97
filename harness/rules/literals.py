"""What a value is: its kind, and whether a literal is a secret, an address or a query."""

import re
from functools import lru_cache

from harness.rules.slots import is_direct, is_piece, owner_of, places_of, positional
from harness.rules.targets import is_logging
from harness.rules.words import VOCABULARY, last_word, words_of
from harness.syntax.facts import Argument, Kind, Value

TEXTS: tuple[Kind, ...] = ("string", "template")
PLACEHOLDER = r"<[^<>]+>|\{[^{}]*\}"
_PLAIN_KINDS = {"number": "number", "boolean": "boolean", "null": "none", "object": "object", "type": "type"}
_TOKEN_STARTS = (*VOCABULARY["token_starts"], "Bearer eyJ")
_SQL_VERB = r"(?i)\s*(?:select\b|insert\s+into|update\s+\S+\s+set|delete\s+from)"
_SQL_HOLE = r"(?i)(?:[=<>]|\blike|\bin|\bvalues)[\s'\"(%]{0,9}(?:\{\w*\}|%s')"
_NO_SECRET = r" |^(?:/|\./|\$)|^\W*$|^[A-Z]{2,4}$|^[A-Za-z]+(?:\.[A-Za-z_-]+)+$"
"""Prose, a path, a variable, a sign, an acronym, or a dotted id such as `label.password`."""
_FITS = {"secret": ("string", "secret", "connection-string"), "connection-string": ("connection-string", "secret")}


def kind_of(value: Value) -> str:
    """What an author would call it. Empty where it cannot be told."""
    if value.kind in TEXTS or value.type in ("str", "string", "String") or environment_variable(value):
        return "string"
    if value.kind == "list":
        kinds = {each.kind for each in positional(value)}
        if not kinds:
            return "" if "open" in value.marks or value.members else "empty-list"
        if kinds <= set(TEXTS):
            return "list-of-strings"
        return "list-of-objects" if kinds == {"object"} else "list"
    if value.kind == "call":
        maker = value.receiver if value.receiver and value.name.lower().startswith(("from", "of")) else value
        return "instance" if maker.name[:1].isupper() and maker.receiver is None else ""
    if value.kind == "member":
        return "constant" if value.name.isupper() or (value.receiver and value.receiver.name[:1].isupper()) else ""
    return "function" if value.kind == "function" else _PLAIN_KINDS.get(value.kind, "")


def environment_variable(value: Value) -> str:
    """The name of the one that the value is read from."""
    if value.kind == "member":
        return value.name if value.receiver is not None and value.receiver.name in VOCABULARY["environment"] else ""
    reads = value.kind == "call" and not VOCABULARY["environment"].isdisjoint(value.path.split(".")[-2:])
    return value.arguments[0].value.origin.name if reads and value.arguments else ""


def number_in(text: str) -> float:
    digits = re.fullmatch(r"(\d+(?:\.\d+)?)[A-Za-z]?", text.replace("_", ""))
    return float(digits[1]) if digits else 0


def is_spliced_sql(value: Value) -> bool:
    return value.kind == "template" and bool(re.match(_SQL_VERB, value.name) and re.search(_SQL_HOLE, value.name))


def form_of(value: Value) -> str:
    """One of the operands of `hardcoded`."""
    text = value.name
    if "/" not in text and "=" not in text and not text.startswith(_TOKEN_STARTS):
        return "string"
    if re.match(r"[a-z+]+://", text):
        return "url"
    if re.match(r"\w+(?: \w+)?=[^;]*;\s*[\w ]+=|\w+=\w+://|[\w.:-]+,\w+=", text):
        return "connection-string"
    if text.startswith("/") and text.count("/") >= 4 and re.search(r"/[0-9a-fA-F-]{8,}/", text):
        return "resource-id"
    return "secret" if text.startswith(_TOKEN_STARTS) and " " not in text[7:] else "string"


def is_hardcoded(value: Value, form: str, in_its_place: bool) -> bool:
    """Outside a place that is known to take that form, the literal or its use must show what it is."""
    if value.kind != "string" or not value.name.strip():
        return False
    if in_its_place:
        is_address = form != "url" or any(map(_takes_an_address, destinations(value)))
        return form_of(value) in _FITS.get(form, (form,)) and is_address
    shows = is_secret(value) if form == "secret" else form_of(value) == form and (form != "url" or _is_endpoint(value))
    return shows and not _is_only_text(value)


def unwrapped(value: Value) -> Value:
    """The text in `new Uri(…)`."""
    is_url = value.kind == "call" and not VOCABULARY["url_types"].isdisjoint(value.path.split(".")[-2:])
    return positional(value)[0] if is_url and positional(value) else value


def destinations(value: Value) -> list[Argument]:
    """Where a literal is given, past any `new Uri(…)`."""
    found = places_of(value)
    wrappers = [each.holder for each in found if unwrapped(each.holder) is value]
    return [each for each in found if each.holder not in wrappers] + [each for w in wrappers for each in w.passed[:16]]


def _is_only_text(value: Value) -> bool:
    """Whether it is just printed, or goes into a longer string, which is then judged as a whole."""
    places = destinations(value)
    return is_piece(value) or (bool(places) and all(is_logging(each.holder) for each in places))


def _takes_an_address(argument: Argument) -> bool:
    """As against, say, an audience or an issuer, which are URLs too."""
    return isinstance(argument.key, int) or not VOCABULARY["addresses"].isdisjoint(words_of(argument.key))


def _is_endpoint(value: Value) -> bool:
    """Whether a URL says where a service is, and is not data such as a link to a document or a scope."""
    if re.search(r"/\.\w+$", value.name):
        return False
    if value.name.rstrip("/").count("/") == 2:
        return True
    names = [value.label] + [str(each.key) + each.holder.name for each in destinations(value)]
    return any(word in ("endpoint", "client") for name in names for word in words_of(name))


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    *before, last = ("", *words_of(name.removesuffix("_value").removesuffix("Value")))
    if last == "key":
        return before[-1] in VOCABULARY["secret_keys"]
    return last in VOCABULARY["secrets"] and before[-1] not in VOCABULARY["harmless_tokens"]


def looks_random(text: str) -> bool:
    return len(text) >= 16 and len(re.findall(r"\d[A-Za-z]", text)) >= 3


def is_secret(value: Value) -> bool:
    form = form_of(value)
    if form != "string":
        return form == "secret" or (form != "resource-id" and _holds_a_secret(value.name, form))
    if re.search(_NO_SECRET, value.name):
        return False
    places = destinations(value) if value.aliases else value.passed
    if any(_is_secret_place(each) for each in places):
        return True
    if not value.label or not (is_secret_name(value.label) or last_word(value.label) == "key"):
        return False
    if looks_random(value.name) or (is_secret_name(value.label) and re.search(r"\d[a-z]*[A-Z]", value.name)):
        return True
    # Given to some other call, it is more likely the name of a secret than a secret.
    is_name = re.fullmatch(r"[A-Z_]+|[A-Za-z_]{,7}", value.name) is not None
    is_given = any(each.holder.kind not in ("string", "template", "class") for each in places)
    return is_secret_name(value.label) and not is_given and not is_name


def _holds_a_secret(text: str, form: str) -> bool:
    if form == "url":
        return re.match(r"[^/]+//[^/:@]*:[^/@]+@", text) is not None
    return any(is_secret_name(key) or last_word(key) == "key" for key in re.findall(r"(\w+)=[^;]", text))


def _is_secret_place(argument: Argument) -> bool:
    holder = argument.holder
    if isinstance(argument.key, str):
        if argument.key.lower() == "key":
            owner = owner_of(argument)
            return last_word(owner.name if owner else holder.type) == "credential"
        # `credentials: "include"` is a mode, and `token: "token"` a name.
        is_a_word = argument.key == "credentials" or words_of(argument.key) == words_of(argument.value.name)
        # Deep in the data, `password: "incorrectPassword"` is the id of a message.
        is_an_id = re.fullmatch(r"[a-z]+[A-Z][A-Za-z]+", argument.value.name) and not is_direct(argument)
        is_a_word = is_a_word or bool(is_an_id and last_word(argument.value.name) == last_word(argument.key))
        return holder.kind != "class" and is_secret_name(argument.key) and not is_a_word
    if holder.kind != "call":
        return False
    words = words_of(holder.name)
    if words[-1:] == ("credential",) and holder.name[0].isupper():
        is_last = argument.key == min(len(holder.arguments), 3) - 1
        return is_last and not VOCABULARY["credential_kinds"].isdisjoint(words)
    is_setter = holder.receiver is not None and len(holder.arguments) == 1 and words[:1] != ("get",)
    return is_setter and is_secret_name(holder.name) and any(link.name.endswith("Builder") for link in holder.chain())
