"""Classes with the wrong base, or with a field of the wrong sort."""

from collections.abc import Callable, Iterator

from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.words import ending, last_word
from harness.syntax.facts import Argument, Facts, Value
from harness.syntax.source import Source

_BY_NAME_ONLY = "a class's name says only roughly what it is for"


def _bases(own: Value) -> list[Value]:
    return [each.value for each in own.arguments if "base" in each.value.marks]


def _fields(own: Value) -> list[Argument]:
    return [each for each in own.arguments if isinstance(each.key, str) and each.value.kind != "class"]


class MissingBase(RuleCheck, frozen=True):
    kind = "class"
    suffix: str
    base: str

    def sites(self, source: Source) -> Iterator[int]:
        return (own.at for own in source.facts.of_kind("class") if own.name.endswith(self.suffix) and not _bases(own))

    def describe(self) -> str:
        return f"declares a `…{self.suffix}` that does not extend `{self.base}`"


class MethodWithoutBase(RuleCheck, frozen=True):
    kind = "class"
    method: str
    base: str

    def sites(self, source: Source) -> Iterator[int]:
        owners = (each.receiver for each in source.facts.of_kind("function") if each.name == self.method)
        return (own.at for own in owners if own is not None and not _bases(own) and "interface" not in own.marks)

    def describe(self) -> str:
        return f"defines `{self.method}` in a class that does not extend `{self.base}`"


class WrongBase(RuleCheck, frozen=True):
    kind = "class"
    noun: str
    base_noun: str

    def sites(self, source: Source) -> Iterator[int]:
        for own in source.facts.of_kind("class"):
            if last_word(own.name) == self.noun:
                yield from (base.at for base in _bases(own) if last_word(base.name) == self.base_noun)

    def describe(self) -> str:
        return f"derives a class named like `…{self.noun}` from one named like `…{self.base_noun}`"


class WrongOverride(RuleCheck, frozen=True):
    kind = "class"
    base: str
    name: str
    right: str

    def sites(self, source: Source) -> Iterator[int]:
        methods = source.facts.of_kind("function")
        mended = {method.receiver for method in methods if method.name == self.right}
        for method in methods:
            own = method.receiver
            if method.name == self.name and own is not None and own not in mended and self.base in base_names(own):
                yield method.at

    def describe(self) -> str:
        return f"defines `{self.name}` and not `{self.right}` in a class that extends `{self.base}`"


def base_names(own: Value) -> set[str]:
    return {base.name for base in _bases(own)}


def _is_required(field: Value) -> bool:
    """It has no default, or `...` in the place of one."""
    return field.kind == "parameter" or (field.kind == "call" and "open" in field.marks)


def _is_inherited(field: Argument, facts: Facts) -> bool:
    parents = [facts.classes[base.name] for base in _bases(field.holder) if base.name in facts.classes]
    return bool(field.value.type) and any(each.key == field.key for parent in parents for each in _fields(parent)[:200])


_FLAWS: dict[str, tuple[str, Callable[[Argument, Facts], bool]]] = {
    "is both optional and required": (
        "optional",
        lambda field, _: "optional" in field.value.marks and "open" in field.value.marks,
    ),
    "has no type": ("type hint|untyped", lambda field, _: not field.value.type),
    "repeats one of its base class": ("duplicate|redefin|repeat", _is_inherited),
    "is required": ("optional", lambda field, _: _is_required(field.value) and "optional" not in field.value.marks),
    "is optional": ("required|optional", lambda field, _: "optional" in field.value.marks),
}
"""Each with the words by which an author names it."""


class FlawedField(RuleCheck, frozen=True):
    kind = "class"
    flaw: str
    noun: str = ""
    """The last word of the class's name."""
    field: str = ""
    maker: str = ""
    """The call that the field is set to."""

    def sites(self, source: Source) -> Iterator[int]:
        for own in source.facts.of_kind("class"):
            if self.noun in ("", last_word(own.name)):
                for each in _fields(own):
                    is_meant = self.field in ("", each.key) and self.maker in ("", each.value.name)
                    if is_meant and _FLAWS[self.flaw][1](each, source.facts):
                        yield each.at

    def describe(self) -> str:
        unnamed = f"a `{self.maker}()` field" if self.maker else "a field"
        field = f"a field `{self.field}`" if self.field else unnamed
        return f"has {field}{f' in a class named like `…{self.noun}`' if self.noun else ''} that {self.flaw}"


def wrong_bases(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("extend|inherit|extension|derive"):
        return
    for own in mistake.facts.of_kind("class"):
        suffix, noun = ending(own.name), last_word(own.name)
        alike = [each for each in mistake.correct.of_kind("class")[:200] if last_word(each.name) == noun]
        rights = {base.name for each in alike for base in _bases(each)}
        if not _bases(own):
            for right in sorted(rights.intersection(mistake.spelled)):
                yield Proposal(MissingBase(suffix, right), (right,))
                yield Proposal(MissingBase(noun.title(), right), (right,), doubt=_BY_NAME_ONLY, is_guess=True)
        if alike and mistake.says("inheriting|should inherit"):
            for base in _bases(own):
                yield Proposal(
                    WrongBase(noun, last_word(base.name)), tuple(sorted(rights)), doubt=_BY_NAME_ONLY, is_guess=True
                )


def flawed_fields(mistake: Mistake) -> Iterator[Proposal]:
    fields = [each for own in mistake.facts.of_kind("class") for each in _fields(own) if mistake.flags(each.at)]
    for field in fields[:1]:
        flaws = (flaw for flaw, (words, has) in _FLAWS.items() if mistake.says(words) and has(field, mistake.facts))
        flaw = next(flaws, None)
        if flaw == "is required":
            yield Proposal(FlawedField(flaw, noun=last_word(field.holder.name)), is_guess=True)
        elif flaw == "is optional":
            yield Proposal(FlawedField(flaw, field=str(field.key)), doubt="other classes may differ", is_guess=True)
        elif flaw is not None:
            yield Proposal(FlawedField(flaw, maker=field.value.name if flaw == "has no type" else ""))
