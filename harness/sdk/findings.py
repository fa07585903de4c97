"""The wording of API findings, the same for every language."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from harness import errors
from harness.records.findings import ApiName, Finding
from harness.records.packages import Package
from harness.rules.words import last_word, squashed, words_of

Mistake = Literal["module", "name", "default", "type", "member", "keyword", "argument", "call", "deprecated", "unseen"]

_WORDING: dict[Mistake, str] = {
    "module": "the module `{name}` does not exist in {release}",
    "name": "`{name}` does not exist in {owner}{release}",
    "default": "`{name}` is imported as the default export, but there is none in {owner}{release}",
    "type": "`{name}` is only a type, with no value at run time, in {release}",
    "member": "`{name}` is not a member of {owner}{release}",
    "keyword": "`{name}` is not a parameter of {owner}{release}",
    "argument": "the required argument `{name}` is missing from the call of {owner}{release}",
    "call": "no form of `{name}` takes these arguments in {owner}{release}",
    "deprecated": "`{name}` is deprecated in {owner}{release}",
    "unseen": "`{name}` occurs nowhere in {release}",
}
_WARNINGS = ("deprecated", "unseen")
_LONGEST_SIGNATURE = 600
_LIKELY_NAMES = 8
_MOST_SIGNATURES = 8


def api_finding(
    mistake: Mistake,
    name: str,
    package: Package,
    line: int,
    *,
    column: int | None = None,
    owner: str | None = None,
    nearest: str | None = None,
    signature: str | None = None,
    may_run: bool = False,
) -> Finding:
    """`owner` is the module, class or function that lacks `name`. Use `unseen` for what is only suspected.

    `signature` is that of `nearest`, or for a keyword, an argument or a call, that of the function called.
    `may_run` makes it a warning: the name is missing, but the code may run all the same.
    """
    package_name, version = package.name.partition("[")[0], package.version or ""
    release = f"{package_name} {version}".strip()
    message = _WORDING[mistake].format(name=name, release=release, owner=f"`{owner}` in " if owner else "")
    if signature and len(signature := " ".join(signature.split())) > _LONGEST_SIGNATURE:
        signature = f"{signature[:_LONGEST_SIGNATURE]}…"
    return Finding(
        severity="warning" if may_run or mistake in _WARNINGS else "error",
        rule=f"api:{'deprecated:' if mistake == 'deprecated' else ''}{name}",
        message=f"{message}; the nearest real name is `{nearest}`" if nearest else message,
        line=line,
        column=column,
        suggestion=f"The SDK has `{signature or nearest}`" if signature or nearest else None,
        kind="api",
        api=ApiName(
            name=name, mistake=mistake, package=package_name, version=version, nearest=nearest, signature=signature
        ),
    )


def nearest_name(name: str, real_names: Iterable[str]) -> str | None:
    """The real name that is most like an invented one, by the words that they share and then by their letters.

    None where it would mislead: they share no word, and neither is a misspelling of the other.
    """
    from difflib import SequenceMatcher

    wanted, letters = _singular_words(name), _pairs(name)

    def by_words(other: str) -> float:
        if squashed(other) == squashed(name):  # `nan` for `NaN`
            return 2
        words = _singular_words(other)
        return len({*wanted} & {*words}) / max(len({*wanted, *words}), 1) + (last_word(name) == last_word(other)) / 4

    def roughly(other: str) -> float:
        return by_words(other) + len(letters & _pairs(other)) / max(len(letters | _pairs(other)), 1)

    def closely(other: str) -> float:
        return by_words(other) + SequenceMatcher(None, name.lower(), other.lower()).ratio()

    public = sorted({each for each in real_names if each != name and not each.startswith("_")})
    # Comparing letter by letter is slow, and a module may have thousands of names.
    likely = sorted(sorted(public, key=roughly)[-_LIKELY_NAMES:])
    best = max(likely, key=closely, default=None)
    return best if best and (by_words(best) or _is_a_misspelling(name.lower(), best.lower())) else None


def outline(owner: str | None, members: Collection[str], signature_of: Callable[[str], str | None]) -> str | None:
    """All that a class has, for where no one member is like the missing one. A few come with their signatures."""
    public = [name for name in members if not name.startswith("_")]
    if len(public) <= _MOST_SIGNATURES:
        return "; ".join(filter(None, map(signature_of, public))) or None
    return f"{owner}: {', '.join(public)}" if owner else ", ".join(public)


def _is_a_misspelling(name: str, real_name: str) -> bool:
    """Or short for it, as `sep` is for `separator`."""
    return (len(name) > 2 and real_name.startswith(name)) or bool(errors.nearest(name, [real_name], 0.7))


@lru_cache(maxsize=8192)
def _singular_words(name: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in words_of(name))


@lru_cache(maxsize=8192)
def _pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(name.lower()))
