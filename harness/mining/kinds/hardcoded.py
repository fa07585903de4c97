"""Secrets, endpoints and ids written into the code. The rule is about any such literal, not the one shown."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.slots import ArgSlot, is_piece, owner_of, positional
from harness.rules.targets import is_logging
from harness.rules.words import last_word, words_of
from harness.syntax.facts import Argument, Value
from harness.syntax.source import Source

Form = Literal["URL", "connection string", "resource id", "secret", "string"]

_HARDCODED = (
    "hardcod|hard cod|environment variable|from environment|in code|in source|in the source|secure configuration"
)
_ABOUT_SECRETS = "secret|key|credential|password|token"
_SECRET_WORDS = frozenset(
    {"secret", "password", "passwd", "pwd", "token", "credential", "credentials", "apikey", "authorization"}
)
_KINDS_OF_KEY = frozenset(
    {"api", "account", "access", "subscription", "secret", "primary", "master", "private", "shared", "admin", "auth"}
)
_NOT_SECRET_TOKENS = frozenset({"continuation", "page", "next", "sync", "cancellation", "lock", "skip", "stop"})
_TOKEN_STARTS = ("eyJ", "sk-", "Bearer eyJ")
_ADDRESS_WORDS = frozenset({"endpoint", "url", "uri", "host", "address", "namespace", "server", "base"})
_URL_TYPES = frozenset({"Uri", "URI", "URL", "Url"})
_PLACEHOLDER = r"<[^<>]+>|\{[^{}]*\}"


class Hardcoded(RuleCheck, frozen=True):
    kind = "hardcoded"
    form: Form
    slot: ArgSlot | None = None
    """Where any literal of that form is wrong."""
    domain: str = ""
    """For a URL, the hosts that are wrong wherever they stand."""
    placeholders: bool = False
    """Whether `<your-key>` counts as well."""
    anywhere: bool = True
    """Whether a literal outside the slot counts, if its form or its use shows what it is."""

    def sites(self, source: Source) -> Iterator[int]:
        if self.slot:
            for value, _ in self.slot.find(source.facts):
                literal = _unwrapped(value)
                fits = self._is_written_out(literal) and form_of(literal) in _FITS.get(self.form, (self.form,))
                if fits and (self.form != "URL" or any(map(_takes_an_address, _destinations(literal)))):
                    yield literal.at
        if self.anywhere and self.form != "string":
            for value in source.facts.of_kind("string"):
                if self._shows_what_it_is(value) and self._is_written_out(value) and not _is_only_text(value):
                    yield value.at

    def _is_written_out(self, value: Value) -> bool:
        if value.kind != "string" or not value.name.strip():
            return False
        return self.placeholders or not re.search(_PLACEHOLDER, value.name)

    def _shows_what_it_is(self, value: Value) -> bool:
        if self.form == "secret":
            return is_secret(value)
        if form_of(value) != self.form:
            return False
        return self.form != "URL" or (bool(self.domain) and _site_of(value.name) == self.domain and _is_endpoint(value))

    def parts(self) -> tuple[RuleCheck, ...]:
        return (replace(self, anywhere=False), replace(self, slot=None)) if self.slot else (self,)

    @property
    def subject(self) -> str:
        return self.slot.subject if self.slot and not self.anywhere else ""

    def describe(self) -> str:
        places = [f"in {self.slot}"] if self.slot else []
        places += [f"under `{self.domain}`"] if self.domain else []
        places += ["wherever a key, token or password goes"] if self.form == "secret" and self.anywhere else []
        return f"has a literal {self.form} {' or '.join(places)}".strip()


_FITS: dict[Form, tuple[Form, ...]] = {
    "secret": ("string", "secret", "connection string"),
    "connection string": ("connection string", "secret"),
}


def form_of(value: Value) -> Form:
    text = value.name
    if "/" not in text and "=" not in text and not text.startswith(_TOKEN_STARTS):
        return "string"
    if re.match(r"[a-z+]+://", text):
        return "URL"
    if re.match(r"\w+(?: \w+)?=[^;]*;\s*[\w ]+=|\w+=\w+://|[\w.:-]+,\w+=", text):
        return "connection string"
    if text.startswith("/") and text.count("/") >= 4 and re.search(r"/[0-9a-fA-F-]{8,}/", text):
        return "resource id"
    return "secret" if text.startswith(_TOKEN_STARTS) and " " not in text[7:] else "string"


def domain_of(text: str) -> str:
    """The host of a URL without its first label, which names one resource among many."""
    host = re.match(r"[a-z]+://([^/:?\s]+)", text)
    labels = host[1].split(".") if host else []
    return ".".join(labels[1:]) if len(labels) > 2 else ""


def _site_of(text: str) -> str:
    """The domain without any region in front."""
    return ".".join(domain_of(text).split(".")[-3:])


def _unwrapped(value: Value) -> Value:
    is_url = value.kind == "call" and not _URL_TYPES.isdisjoint(value.path.split(".")[-2:])
    return positional(value)[0] if is_url and positional(value) else value


def _destinations(value: Value) -> list[Argument]:
    """Where a literal is given, past any `new Uri(…)` and the code's own functions."""
    found = [each for alias in value.flow() for each in alias.passed[:16] if "local" not in each.holder.marks]
    wrappers = [each.holder for each in found if _unwrapped(each.holder) is value]
    return [each for each in found if each.holder not in wrappers] + [each for w in wrappers for each in w.passed[:16]]


def _is_only_text(value: Value) -> bool:
    """Whether it is just printed, or goes into a longer string, which is then judged as a whole."""
    places = _destinations(value)
    return is_piece(value) or (bool(places) and all(is_logging(each.holder) for each in places))


def _takes_an_address(argument: Argument) -> bool:
    """As against, say, an audience or an issuer, which are URLs too."""
    return isinstance(argument.key, int) or not _ADDRESS_WORDS.isdisjoint(words_of(argument.key))


def _is_endpoint(value: Value) -> bool:
    """Whether a URL says where a service is, and is not data such as a link to a document."""
    if value.name.endswith("/.default"):
        return False
    if value.name.rstrip("/").count("/") == 2:
        return True
    names = [value.label] + [str(each.key) + each.holder.name for each in _destinations(value)]
    return any(word in ("endpoint", "client") for name in names for word in words_of(name))


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    *before, last = ("", *words_of(name.removesuffix("_value").removesuffix("Value")))
    if last == "key":
        return before[-1] in _KINDS_OF_KEY
    return last in _SECRET_WORDS and before[-1] not in _NOT_SECRET_TOKENS


def is_secret(value: Value) -> bool:
    form = form_of(value)
    if form != "string":
        return form == "secret" or (form != "resource id" and _holds_a_secret(value.name, form))
    if " " in value.name or value.name.startswith(("/", "./", "$")):
        return False
    places = _destinations(value) if value.aliases else value.passed
    if any(_is_secret_place(each) for each in places):
        return True
    if not value.label or not (is_secret_name(value.label) or last_word(value.label) == "key"):
        return False
    if len(value.name) >= 16 and len(re.findall(r"\d[A-Za-z]", value.name)) >= 3:
        return True
    # Given to some other call, it is more likely the name of a secret than a secret.
    is_name = re.fullmatch(r"[A-Z_]+|[A-Za-z_]{,7}", value.name) is not None
    is_given = any(each.holder.kind not in ("string", "template", "class") for each in places)
    return is_secret_name(value.label) and not is_given and not is_name


def _holds_a_secret(text: str, form: Form) -> bool:
    if form == "URL":
        return re.match(r"[^/]+//[^/:@]*:[^/@]+@", text) is not None
    return any(is_secret_name(key) or last_word(key) == "key" for key in re.findall(r"(\w+)=[^;]", text))


def _is_secret_place(argument: Argument) -> bool:
    holder = argument.holder
    if isinstance(argument.key, str):
        if argument.key.lower() == "key":
            owner = owner_of(argument)
            return last_word(owner.name if owner else holder.type) == "credential"
        return holder.kind != "class" and is_secret_name(argument.key)
    if holder.kind != "call":
        return False
    words = words_of(holder.name)
    if words[-1:] == ("credential",) and holder.name[0].isupper():
        is_last = argument.key == min(len(holder.arguments), 3) - 1
        return is_last and not {"key", "secret", "sas", "password"}.isdisjoint(words)
    is_setter = holder.receiver is not None and len(holder.arguments) == 1 and words[:1] != ("get",)
    return is_setter and is_secret_name(holder.name) and any(link.name.endswith("Builder") for link in holder.chain())


def hardcoded(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says(_HARDCODED) or mistake.says("enum"):
        return
    literals = [value for value in mistake.facts.of_kind("string") if value.name.strip(". ") and not is_piece(value)]
    plain = [value for value in literals if form_of(value) == "string"]
    telling = [value for value in literals if form_of(value) != "string" or is_secret(value)]
    if mistake.says("hardcod|hard cod") and all(form_of(value) == "URL" for value in telling):
        telling += _blamed(mistake, plain, alone=not telling)
    for value in telling:
        yield proposal(mistake, value, mistake.says(_ABOUT_SECRETS))


def _blamed(mistake: Mistake, plain: list[Value], alone: bool) -> list[Value]:
    """Among literals that look like any other string, those that the author must mean."""
    keyed = [(value, _key_of(value)) for value in plain]
    named = [
        value for value, key in keyed if mistake.mentions(key) or last_word(key) == "key" or "hardcod" in value.name
    ]
    with_digits = [value for value in plain if re.search(r"\d{7}", value.name) and not mistake.says(_ABOUT_SECRETS)]
    return named or (
        [value for value in plain if mistake.flags(value.at)] or with_digits or plain[-1:] if alone else []
    )


def _key_of(value: Value) -> str:
    for place in _destinations(value):
        return place.key if isinstance(place.key, str) else place.holder.name * (len(place.holder.arguments) == 1)
    return value.label


def proposal(mistake: Mistake, value: Value, among_secrets: bool) -> Proposal:
    form = form_of(value)
    noun = last_word(_key_of(value))
    is_about_secrets = noun == "key" or (among_secrets and noun != "id")
    form = "secret" if form == "string" and is_about_secrets else form
    slot = next((slot for each in _destinations(value) if (slot := _slot(mistake, each, form))), None)
    if slot is None and value.label and (form == "string" or (form == "secret" and not is_secret(value))):
        slot = ArgSlot(key=value.label)
    placeholders = re.search(_PLACEHOLDER, value.name) is not None
    domain = _site_of(value.name) if form == "URL" else ""
    narrower = (Hardcoded(form, slot, "", placeholders, anywhere=False),)
    return Proposal(Hardcoded(form, slot, domain, placeholders), mistake.right_names(), narrower)


def _slot(mistake: Mistake, argument: Argument, form: Form) -> ArgSlot | None:
    owner = owner_of(argument)
    if owner is None or owner.kind != "call":
        return ArgSlot(key=argument.key) if isinstance(argument.key, str) else None
    target = mistake.target(owner)
    if form in ("URL", "connection string") and argument.holder is owner:
        return ArgSlot(target, direct=True)
    return ArgSlot(target, argument.key)
