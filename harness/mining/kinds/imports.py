"""Wrong imports: a module, a name from the wrong module, the wrong form, or none."""

from collections.abc import Iterator

from harness.mining.kinds.mixed_async import SyncInAsync
from harness.mining.mistake import Mistake
from harness.rules.criteria import Proposal, RuleCheck
from harness.rules.targets import is_async_module
from harness.rules.words import EVERYDAY, last_word, listed, squashed
from harness.syntax.facts import Import, ImportStyle
from harness.syntax.source import Source

MISSING_IMPORT = "not imported|missing import|missing using"
_ABOUT_IMPORTS = "import|package|namespace|module|sdk|deprecated|legacy|old |library|outdated|credential class"
_WHOLE_MODULE = "package|old |legacy|deprecated|no such|typo|sdk|library|framework|module does not|module doesnt"
_STANDARD = ("std.", "java.")
_MOST_SIBLINGS = 100
"""Each wrong import gets a rule about all its siblings, so without a bound mining would be quadratic."""
_FORMS = {"require": "with `require`", "default": "as a default import", "named": "by name", "module": "whole"}


class ForbiddenModule(RuleCheck, frozen=True):
    kind = "import"
    module: str
    with_submodules: bool

    def sites(self, source: Source) -> Iterator[int]:
        below = (f"{self.module}.", f"{self.module}/") if self.with_submodules else ()
        for each in source.facts.imports:
            if self.module in (each.module, f"{each.module}.{each.name}") or each.module.startswith(below):
                yield each.at
        if "." in self.module:
            for value in source.facts.of_kind("call", "type"):
                module = value.path.rpartition(".")[0]
                if module == self.module or module.startswith(below):
                    yield value.at

    def describe(self) -> str:
        return f"imports `{self.module}`"

    @property
    def subject(self) -> str:
        return self.module


class ForbiddenImport(RuleCheck, frozen=True):
    kind = "import"
    module: str
    names: frozenset[str]

    def sites(self, source: Source) -> Iterator[int]:
        facts = source.facts
        yield from (each.at for each in facts.imports if each.module == self.module and each.name in self.names)
        for name in self.names & facts.named.keys():
            yield from (value.at for value in facts.named[name] if value.path == f"{self.module}.{name}")

    def describe(self) -> str:
        more = len(self.names) - 1
        names = listed(self.names) if more < 4 else f"`{min(self.names)}` or one of {more} other names"
        return f"imports {names} from `{self.module}`"

    def clues(self) -> Iterator[str]:
        return (clue for name in self.names for clue in (name, f"{self.module}.{name}"))

    @property
    def subject(self) -> str:
        return self.module


class ImportForm(RuleCheck, frozen=True):
    kind = "import-form"
    module: str
    style: ImportStyle
    name: str = ""
    except_in: str = ""
    """A language in which this form is left alone."""

    def sites(self, source: Source) -> Iterator[int]:
        if source.language.name != self.except_in:
            for each in source.facts.imports:
                if (each.module, each.style) == (self.module, self.style) and self.name in ("", each.name):
                    yield each.at

    def describe(self) -> str:
        outside = f", outside {self.except_in}" if self.except_in else ""
        return f"imports {f'`{self.name}` from ' if self.name else ''}`{self.module}` {_FORMS[self.style]}{outside}"

    @property
    def subject(self) -> str:
        return self.module


class MissingImport(RuleCheck, frozen=True):
    kind = "import"
    name: str
    module: str

    def sites(self, source: Source) -> Iterator[int]:
        facts = source.facts
        if (
            facts.imports
            and self.name not in facts.defined
            and all(each.module != self.module for each in facts.imports)
        ):
            yield from (call.at for call in facts.calls(self.name) if call.path == self.name)

    def describe(self) -> str:
        return f"uses `{self.name}` without importing `{self.module}`"

    @property
    def subject(self) -> str:
        return self.name


def missing_import(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says(MISSING_IMPORT):
        named = {module for module in mistake.correct.modules if f".{module.rpartition('.')[2]}" in mistake.text}
        named -= {each.module for each in mistake.facts.imports}
        for call in (call for call in mistake.calls if mistake.mentions(call.name)):
            for module in sorted(mistake.correct.homes.get(call.name) or named)[:1]:
                yield Proposal(MissingImport(call.name, module), (module,), doubt="it may be imported globally")


def wrong_imports(mistake: Mistake) -> Iterator[Proposal]:
    facts, correct = mistake.facts, mistake.correct
    is_all_about_imports = not mistake.calls or mistake.says(_ABOUT_IMPORTS)
    for each in facts.imports:
        styles = correct.styles.get((each.module, each.name))
        is_named = mistake.mentions(each.name) and not mistake.recommends(each.name)
        is_named = is_named or (bool(each.name) and each.name in correct.homes and not mistake.says("hardcod|async"))
        if each.style == "require":
            yield from required(mistake, each) if mistake.says("require|commonjs|esm") else ()
        elif styles and each.style not in styles:
            yield Proposal(ImportForm(each.module, each.style, each.name if each.style == "named" else ""))
        elif (
            not styles and each.module not in EVERYDAY and (is_all_about_imports or is_named or mistake.flags(each.at))
        ):
            yield from wrong_import(mistake, each)


def required(mistake: Mistake, wrong: Import) -> Iterator[Proposal]:
    yield Proposal(ImportForm(wrong.module, "require", except_in="javascript"), ("import",))
    doubt = "plain JavaScript may have no choice" if mistake.source.language.name != "javascript" else ""
    yield Proposal(ImportForm(wrong.module, "require"), ("import",), doubt=doubt)


def wrong_import(mistake: Mistake, wrong: Import) -> Iterator[Proposal]:
    correct = mistake.correct
    homes = correct.homes.get(wrong.name, set()) if wrong.name else set()
    alike = [home for home in sorted(homes) if is_async_module(home) == is_async_module(wrong.module)]
    right_names = tuple(alike or sorted(homes)) or mistake.right_names()
    is_parent = wrong.module in correct.parents
    if mistake.calls and ((is_parent and not wrong.name) or _is_taken_for_granted(mistake, wrong)):
        return
    if mistake.calls and any(is_async_module(home) and home.rpartition(".")[0] == wrong.module for home in homes):
        # The sync twin of an async class is right wherever the code is sync.
        yield Proposal(SyncInAsync(wrong.module, last_word(wrong.name)), right_names)
        return
    is_whole = not wrong.name or (wrong.style == "default" and not is_parent)
    if wrong.module not in correct.modules and (is_whole or _blames_module(mistake, wrong, is_parent)):
        yield Proposal(ForbiddenModule(wrong.module, not is_parent), right_names)
    elif wrong.style == "default":
        yield Proposal(ImportForm(wrong.module, "default"), right_names)
    elif wrong.name:
        yield Proposal(ForbiddenImport(wrong.module, frozenset([wrong.name])), right_names)
        small = (correct.modules[home] for home in homes if len(correct.modules[home]) <= _MOST_SIBLINGS)
        siblings = {name for names in small for name in names if correct.homes[name] <= homes}
        if siblings := siblings - {each.name for each in mistake.facts.imports} - {""}:
            doubt = "the example shows it only for another name from the same module"
            yield Proposal(ForbiddenImport(wrong.module, frozenset(siblings)), right_names, doubt=doubt, is_guess=True)


def _is_taken_for_granted(mistake: Mistake, wrong: Import) -> bool:
    """Whether the ✅ examples need the same import, and merely leave it out."""
    correct = mistake.correct
    if wrong.name:
        return wrong.name in correct.named and wrong.name not in correct.homes and wrong.style == "named"
    is_titled = not correct.modules and squashed(wrong.module) in correct.library.title
    return is_titled or wrong.module in correct.library.undefined


def _blames_module(mistake: Mistake, wrong: Import, is_parent: bool) -> bool:
    """A module that no ✅ example uses may still be a real one, from which only this name does not come."""
    if is_parent or is_async_module(wrong.module) or wrong.module.startswith(_STANDARD):
        return False
    is_variant = wrong.module.rpartition(".")[0] in mistake.correct.modules
    if is_variant and mistake.says("not in|is in|are in|not under|not be imported"):
        return False
    # A name in the wrong module of the right library says little about that module, and in Python it seldom says more.
    homes = mistake.correct.homes.get(wrong.name, set()) if mistake.source.language.family != "python" else set()
    is_misplaced = any(home.split(".")[:3] != wrong.module.split(".")[:3] for home in homes)
    return mistake.says(_WHOLE_MODULE) or (is_misplaced and not mistake.mentions(wrong.name))
