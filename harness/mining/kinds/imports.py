"""Wrong imports: a module, a name from the wrong module, the wrong form, or none."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from harness.mining.kinds.asynchrony import sync_in_async
from harness.mining.mistake import OWN_MODULES, Mistake
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast
from harness.rules.language import Match, is_
from harness.rules.targets import is_async_module
from harness.rules.words import EVERYDAY, is_distinctive, listed, squashed
from harness.syntax.facts import Import

_STANDARD = ("std.", "java.")
_MOST_SIBLINGS = 100
"""Each wrong import gets a rule about all its siblings, so without a bound mining would be quadratic."""
_FORMS = {"require": "with `require`", "default": "as a default import", "named": "by name", "module": "whole"}


def wrong_imports(mistake: Mistake) -> Iterator[Proposal]:
    correct = mistake.correct
    is_all_about_imports = not mistake.has_code or mistake.says("imports.about")
    for each in mistake.facts.imports:
        styles = correct.styles.get((each.module, each.name))
        is_named = mistake.mentions(each.name) and not mistake.recommends(each.name)
        is_misplaced = bool(each.name) and each.name in correct.homes and not mistake.says("imports.other_matter")
        is_blamed = is_all_about_imports or is_named or is_misplaced or mistake.flags(each.at)
        if each.style == "require":
            yield from _required(mistake, each) if mistake.says("imports.require") else ()
        elif styles and each.style not in styles:
            yield Proposal(_form(each.module, each.style, each.name if each.style == "named" else ""))
        elif not styles and each.module not in EVERYDAY and is_blamed:
            yield from _wrong_import(mistake, each)


def other_imports(contrast: Contrast) -> Iterator[Proposal]:
    mistake, correct = contrast.mistake, contrast.mistake.correct
    for each in mistake.facts.imports:
        theirs = [other for other in contrast.facts.imports if other.module == each.module]
        is_new = (each.module, each.name) not in correct.styles and each.module not in EVERYDAY
        if each.style == "require" and theirs and all(other.style != "require" for other in theirs):
            yield from _required(mistake, each) if all(call.name == "require" for call in mistake.calls) else ()
        elif not each.type_only and any(other.type_only and other.name == each.name for other in theirs):
            find = _names(each.module, (each.name,)).where(style=each.style, unless=(is_("type-only"),))
            draft = Draft("import-form", f"imports `{each.name}` without `type`", find)
            yield from contrast.weighed(Proposal(draft, ("type",), is_guess=True), True, each.name)
        elif is_new and _is_given_up(contrast, each):
            for proposal in (proposal for proposal in _wrong_import(mistake, each) if not proposal.is_guess):
                yield from contrast.weighed(replace(proposal, is_guess=True), True, each.name, each.module)


def _form(module: str, style: Any, name: str = "") -> Draft:
    find = Match(import_=(module,), names=(name,) if name else (), style=style)
    return Draft("import-form", f"imports {f'`{name}` from ' if name else ''}`{module}` {_FORMS[style]}", find)


def _required(mistake: Mistake, wrong: Import) -> Iterator[Proposal]:
    draft = _form(wrong.module, "require")
    in_typescript = draft.find.where(unless=(Match(language=("javascript",)),))
    yield Proposal(Draft(draft.kind, f"{draft.description}, outside javascript", in_typescript), ("import",))
    doubt = "plain JavaScript may have no choice" if mistake.source.language.name != "javascript" else ""
    yield Proposal(draft, ("import",), doubt=doubt)


def _names(module: str, names: tuple[str, ...]) -> Match:
    """The path to a module of the project's own differs from file to file."""
    is_own = module.startswith(OWN_MODULES) and all(map(is_distinctive, names))
    return Match(import_=tuple(f"{start}*" for start in OWN_MODULES) if is_own else (module,), names=names)


def _from(module: str, names: set[str]) -> Draft:
    shown = listed(names) if len(names) < 5 else f"`{min(names)}` or one of {len(names) - 1} other names"
    return Draft("import", f"imports {shown} from `{module}`", Match(import_=(module,), names=tuple(sorted(names))))


def _wrong_import(mistake: Mistake, wrong: Import) -> Iterator[Proposal]:
    correct, module = mistake.correct, wrong.module
    homes = correct.homes.get(wrong.name, set()) if wrong.name else set()
    alike = [home for home in sorted(homes) if is_async_module(home) == is_async_module(module)]
    right_names = tuple(alike or sorted(homes)) or mistake.right_names()
    is_parent = module in correct.parents
    if module.startswith(OWN_MODULES) and mistake.has_code and not mistake.says("imports.about"):
        return  # The example's own files, which it only needs in order to show something else.
    is_needed = mistake.calls and ((is_parent and not wrong.name) or _is_taken_for_granted(mistake, wrong))
    if is_needed or mistake.says("imports.unused"):
        return
    is_whole = not wrong.name or (wrong.style == "default" and not is_parent)
    if mistake.calls and any(is_async_module(home) and home.rpartition(".")[0] == module for home in homes):
        # The sync twin of an async class is right wherever the code is sync.
        yield Proposal(sync_in_async(module, wrong.name), right_names)
    elif module not in correct.modules and (is_whole or _blames_module(mistake, wrong, is_parent)):
        below = () if is_parent else (f"{module}{'/' if mistake.source.language.family == 'typescript' else '.'}*",)
        yield Proposal(Draft("import", f"imports `{module}`", Match(import_=(module, *below))), right_names)
    elif wrong.style == "default":
        yield Proposal(_form(module, "default"), right_names)
    elif wrong.name:
        draft = _from(module, {wrong.name})
        if all(each.startswith(OWN_MODULES) for each in (module, *homes)):
            # It exists, and other files of the project need it.
            find = _names(module, (wrong.name,)).where(unless=(is_("type-only"), Match(file=Match(use=(wrong.name,)))))
            draft = Draft("import", f"imports `{wrong.name}` as a value, and does not use that", find)
        yield Proposal(draft, right_names)
        small = (correct.modules[home] for home in homes if len(correct.modules[home]) <= _MOST_SIBLINGS)
        siblings = {name for names in small for name in names if correct.homes[name] <= homes}
        if siblings := siblings - {each.name for each in mistake.facts.imports} - {""}:
            doubt = "the example shows it only for another name from the same module"
            yield Proposal(_from(module, siblings), right_names, doubt=doubt, is_guess=True)


def _is_given_up(contrast: Contrast, wrong: Import) -> bool:
    """Whether the twin does without it, and does not just leave out an import that it needs."""
    path = f"{wrong.module}.{wrong.name}".removesuffix(".")
    ours, theirs = (
        any(f"{value.path}.".startswith(f"{path}.") for value in facts.of_kind("call", "member", "type"))
        for facts in (contrast.mistake.facts, contrast.facts)
    )
    return not theirs and (ours or bool(contrast.facts.imports) or not contrast.mistake.calls)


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
    if wrong.module.rpartition(".")[0] in mistake.correct.modules and mistake.says("imports.elsewhere"):
        return False
    # A name in the wrong module of the right library says little about that module, and in Python it seldom says more.
    homes = mistake.correct.homes.get(wrong.name, set()) if mistake.source.language.family != "python" else set()
    is_misplaced = any(home.split(".")[:3] != wrong.module.split(".")[:3] for home in homes)
    return mistake.says("imports.whole") or (is_misplaced and not mistake.mentions(wrong.name))
