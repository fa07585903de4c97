"""What miners build rules from: the call that a rule is about, the argument, and the rule before it is validated."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from harness.rules.language import Match


class Draft(Struct, frozen=True):
    kind: str
    description: str
    """Its hash is the rule's id, so a change of wording breaks users' baselines and ignore comments."""
    find: Match

    def given(self, words: str, **keys: Any) -> "Draft":
        """Narrowed by a further condition."""
        return Draft(self.kind, f"{self.description} {words}".strip(), self.find.where(**keys))


class Proposal(Struct, frozen=True):
    """A miner's reading of a ❌ example, yet to be validated."""

    draft: Draft
    right_names: tuple[str, ...] = ()
    narrower: tuple[Draft, ...] = ()
    """What to try, in order, if right code breaks the draft."""
    doubt: str = ""
    """Why it may be no more than a warning."""
    is_guess: bool = False
    """It is dropped if a ✅ example breaks it."""
    is_inferred: bool = False
    """Only the twin shows it, and the author's words do not."""
    is_evident: bool = False
    """It is a mistake however the author words it."""


class Target(Struct, frozen=True):
    """A call or member, on the objects on which the author means it."""

    name: str
    find: Match
    owner_name: str = ""

    def draft(self, kind: str, description: str, **keys: Any) -> Draft:
        """In the description, `@@` stands for the target."""
        return Draft(kind, description.replace("@@", str(self)), self.find.where(**keys))

    def where(self, **keys: Any) -> "Target":
        return replace(self, find=self.find.where(**keys))

    def on_anything(self) -> "Target":
        return self.where(on=(), owner=self.find.owner and "library")

    def only_async(self, wanted: bool = True) -> "Target":
        return self.where(is_=("used-as-async",)) if wanted else self

    def __str__(self) -> str:
        if "element" in self.find.is_:
            return f"`<{self.name}>`" if self.name else "an element"
        owner = self.owner_name if self.find.on else ""
        shown = f"{owner}{'.' if owner else ''}{self.name}()" if self.find.call else f"{owner}.{self.name}"
        return f"the async `{shown}`" if "used-as-async" in self.find.is_ else f"`{shown}`"


class ArgSlot(Struct, frozen=True):
    """An argument of a call. With no target, that key anywhere; with neither, any value at all."""

    target: Target | None = None
    key: str | int | None = None
    count: int | None = None
    """For an argument by position, the number of arguments, which tells overloads apart."""
    direct: bool = False
    """Whether the key is one of the call's own, and not one inside the data that it is given."""
    selector: str = ""
    """The constant that the first argument must be, as in `configure(Feature.STRICT, true)`."""

    @property
    def find(self) -> Match:
        key = str(self.key + 1) if isinstance(self.key, int) else self.key
        if self.target is None:
            return Match(arg=(key,) if key else ())
        of = self.target.find.where(args=str(self.count or ""))
        of = of.where(has=Match(arg=("1",), text=(self.selector,))) if self.selector else of
        return Match(arg=(key or "*",), of=of, nested=not self.direct and not isinstance(self.key, int))

    def __str__(self) -> str:
        if self.key is None:
            return f"an argument of {self.target}" if self.target else "a value"
        if self.key == "==":
            return f"what {self.target} is compared with"
        key = f"argument {self.key + 1}" if isinstance(self.key, int) else f"`{self.key}`"
        selected = f" for `{self.selector}`" if self.selector else ""
        return f"{key} of {self.target}{selected}" if self.target else key
