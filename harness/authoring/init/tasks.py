"""Scenarios from a skill's worked examples. Each expected pattern is a name that its prompt states or spells out."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from textwrap import dedent

from msgspec.structs import replace

from harness.authoring.init.drafts import DraftScenario
from harness.authoring.init.mocks import givens_of, mock_of, names_of
from harness.authoring.init.names import Defined, Used, library_of
from harness.authoring.init.prose import Caption, caption_of, plain_heading, says_something, slug, stems, without_marks
from harness.authoring.init.snippets import LANGUAGE_NAMES, Material, Snippet
from harness.authoring.init.vetting import flaw_of
from harness.io.strings import fence_for
from harness.rules.criteria import Criteria
from harness.rules.words import is_distinctive, listed

MOST_TASKS = 10
_FEW_TASKS = 6
_MOST_REPAIRS = 5
_MOST_TRIED = 40
_MOST_DEFINED = 4
_PATTERNS = 3
"""With three, an answer may lack one and still pass, and an answer to another task seldom has two."""
_KEEP = "Keep its names, and give the whole code."
_TELLING_WEIGHT = 5
_LONGEST_EXAMPLE = 70


def draft_tasks(material: Material, criteria: Criteria | None) -> list[DraftScenario]:
    """SKILL.md comes first, then its references take turns. Only where that gives few does a section give two."""
    pages = [[each for each in page.snippets if _is_usable(each)] for page in material.pages]
    snippets = [*pages[0], *filter(None, chain.from_iterable(zip_longest(*pages[1:])))]
    kept: dict[Snippet, DraftScenario] = {}
    sections: set[tuple[str, int]] = set()

    def keep(snippet: Snippet, drafts: Iterator[DraftScenario]) -> None:
        headings = snippet.page.place_of(snippet.example.line)[0].headings
        section = (snippet.page.name, headings[-1].line if headings else snippet.example.line)
        for draft in () if section in sections else drafts:
            patterns = {*draft.expected, *draft.required}
            is_new = not any(all(each in other.mock for each in patterns) for other in kept.values())
            if is_new and not flaw_of(draft, criteria):
                kept[snippet] = draft
                sections.add(section)
                return

    pairs = ((each, twin) for each in snippets if each.is_wrong and (twin := _twin_of(each)))
    for wrong, right in islice(pairs, _MOST_TRIED):
        if len(kept) < _MOST_REPAIRS:
            keep(right, _repairs(wrong, right, material))
    rights = [each for each in snippets if each.example.correct][:_MOST_TRIED]
    for snippet in rights:
        if len(kept) < MOST_TASKS:
            keep(snippet, _writings(snippet, material))
    for snippet in rights:
        if len(kept) < _FEW_TASKS and snippet not in kept:
            sections.clear()
            keep(snippet, _writings(snippet, material, spelled_out=True))
    drafts = [kept[each] for each in material.snippets if each in kept]
    return [_told_apart(each, drafts) for each in drafts]


def _told_apart(draft: DraftScenario, drafts: Sequence[DraftScenario]) -> DraftScenario:
    """Where the answer to another task has half of its patterns, the rarest is required, and the prompt states it."""
    others = [each.mock for each in drafts if each is not draft]
    is_shared = any(2 * sum(each in mock for each in draft.expected) >= len(draft.expected) for mock in others)
    if draft.required or "repair" in draft.tags or not (is_shared and draft.expected[1:]):
        return draft
    rarest = min(reversed(draft.expected), key=lambda each: sum(each in mock for mock in others))
    name = rarest.strip(".(")
    start, has_a_line, rest = draft.prompt.partition("\n- Use ")
    told = f"{start}\n- Use `{name}`" + (f", as well as {rest}" if has_a_line else ".")
    prompt = draft.prompt if name in draft.prompt else told
    return replace(draft, prompt=prompt, required=(rarest,), expected=tuple(p for p in draft.expected if p != rarest))


def _is_usable(snippet: Snippet) -> bool:
    return snippet.is_code and snippet.example.code.count("\n") <= _LONGEST_EXAMPLE


def _twin_of(wrong: Snippet) -> Snippet | None:
    """The ✅ example next to it that shares the most with it: in its section, unless headings are the marks."""
    snippets, place = wrong.page.snippets, wrong.page.snippets.index(wrong)
    words = set(re.findall(r"\w+", without_marks(wrong.example.code)))

    def likeness(other: Snippet) -> float:
        theirs = set(re.findall(r"\w+", without_marks(other.example.code)))
        return len(words & theirs) / (len(words | theirs) or 1)

    beside = [*snippets[place + 1 : place + 2], *snippets[max(place - 1, 0) : place]]
    rights = [each for each in beside if each.example.correct and each.example.marked and each.family == wrong.family]
    section = wrong.page.place_of(wrong.example.line)[0]
    if section.mark in ("wrong", "suspect") and len(section.blocks) == 1:
        rights = [each for each in rights if each.example.topic == wrong.example.topic and likeness(each) >= 0.4]
    else:
        rights = [each for each in rights if each.page.place_of(each.example.line)[0] is section]
    return max((each for each in rights if _is_usable(each) and likeness(each) >= 0.15), key=likeness, default=None)


def _writings(snippet: Snippet, material: Material, spelled_out: bool = False) -> Iterator[DraftScenario]:
    """The task of writing the example. `spelled_out` names more of its calls, for one that says little of itself."""
    caption, mock = caption_of(snippet), mock_of(snippet)
    names = names_of(mock, snippet)
    foremost = sorted(names.defined, key=lambda each: each.is_member)[:_MOST_DEFINED]
    defined, opening = [each for each in names.defined if each in foremost], _opening(caption, material)
    purposes = [each.purpose for each in defined if each.purpose]
    words = "\n".join([opening, *caption.steps, *purposes])
    headers = " ".join(word for each in defined for word in (each.header, *each.fields))
    used = [each for each in _by_weight(names.used, words, material) if each.name not in headers]
    implied = [each for each in used if _is_implied(each, words, material)][:_PATTERNS]
    own = [each.name for each in defined if len(each.name) > 3][: max(1, _PATTERNS - len(used))]
    others = [each for each in used if each not in implied]
    # To name a call gives it away, so as few are named as will do.
    room = 0 if implied[1:] else _PATTERNS - len(implied) - len(own)
    telling = [each for each in others[:room] if _weight(each, words, material) >= _TELLING_WEIGHT]
    named = others[: _PATTERNS if spelled_out else max(len(telling), 2 - len(own) - len(implied))]
    expected = _distinct([*own, *(each.pattern for each in (*implied, *named))])
    if len(expected) < _PATTERNS and (spelled_out or len(expected) < 2):
        expected = _distinct([*expected, *(n for each in defined for n in each.fields if len(n) > 3)])[:_PATTERNS]
    has_a_long_heading = caption.heading.rpartition(": ")[2].count(" ") > 2
    is_told = any((caption.lead, caption.steps, purposes, implied, telling, has_a_long_heading, spelled_out))
    has_a_subject = is_told if caption.heading else caption.steps[0 if spelled_out else 1 :] or purposes
    if not (has_a_subject and (expected[1:] or (spelled_out and any(map(is_distinctive, expected))))):
        return
    lines = list(map(_to_define, defined))
    lines += [f"Cover these points: {'; '.join(caption.steps)}"] if caption.steps else []
    lines += [_to_use(named)] if named else []
    lines += [f"Take as given: {', '.join(givens)}"] if (givens := givens_of(names, snippet)) else []
    modules = {library_of(each.module) for each in (*implied, *named) if snippet.family in ("python", "typescript")}
    modules = {each for each in modules if each.strip("@").partition("/")[0] not in " ".join([opening, *lines]).lower()}
    libraries = f", with {listed(modules, 'and')}" if modules else ""
    request = f"Write {LANGUAGE_NAMES[snippet.language]} code for this{libraries}."
    yield DraftScenario(
        name=slug(caption.heading.rpartition(": ")[2] or (defined[0].name if defined else caption.steps[0])),
        prompt="\n".join([opening, "", request, *(f"- {line}." for line in lines)]),
        mock=mock,
        origin=f"From {snippet.origin}",
        language=snippet.family,
        expected=expected,
        tags=("from-skill",),
    )


def _to_use(named: Sequence[Used]) -> str:
    calls, options = ([each.shown for each in named if each.is_option is kind] for kind in (False, True))
    parts = [listed(calls, "and")] if calls else []
    parts += [f"the option{'s' if options[1:] else ''} {listed(options, 'and')}"] if options else []
    return f"Use {', and '.join(parts)}"


def _to_define(defined: Defined) -> str:
    fields = f", with {listed(defined.fields, 'and')}" if defined.fields else ""
    return f"Define `{defined.header}`{fields}" + (f": {defined.purpose.rstrip('.')}" if defined.purpose else "")


def _repairs(wrong: Snippet, right: Snippet, material: Material) -> Iterator[DraftScenario]:
    """The task of mending a ❌ example: as it is, for where a rule fails that code, then with its fix required."""
    caption, code = caption_of(wrong), dedent(without_marks(wrong.example.code))
    fault = plain_heading(wrong.example.explanation)
    is_told = says_something(fault) and fault not in caption.heading + caption.lead
    fence = fence_for(code)
    quoted = f"{fence}{wrong.example.tag}\n{code}\n{fence}"
    opening = _opening(caption, material)
    told = f" Its fault: {fault}." if is_told else ""
    request = f"Mend this {LANGUAGE_NAMES[wrong.language]} code.{told}"
    before = {each.name for each in wrong.names.defined} | {each.pattern for each in wrong.names.used}
    used = _by_weight(right.names.used, opening, material)
    kept = [each.name for each in right.names.defined] + [each.pattern for each in used]
    imported = (each.name for each in right.source.facts.imports if each.name in code) if right.source else ()
    draft = DraftScenario(
        name=f"fix_{slug(caption.heading.rpartition(': ')[2] or fault)}",
        prompt=f"{opening}\n\n{request} {_KEEP}\n\n{quoted}",
        mock=mock_of(right),
        origin=f"From {wrong.origin}",
        language=right.family,
        expected=_distinct([each for each in kept if each in before] or [*filter(None, imported)])[:_PATTERNS],
        tags=("from-skill", "repair"),
        must_fail=(quoted,),
    )
    if not (caption.heading or is_told) or (wrong.source and wrong.source.error):
        return
    if draft.expected:
        yield draft
    fixes = [each for each in used if each.pattern not in code]
    words = f"{opening} {fault}"
    if fix := next((each for each in fixes if _is_implied(each, words, material)), None):
        yield replace(draft, required=(fix.pattern,))
    elif fix := next(
        (each for each in right.names.used if each in fixes and _is_worth_naming(each, code, fixes)), None
    ):
        prompt = draft.prompt.replace(_KEEP, f"Use `{fix.shown}`. {_KEEP}")
        yield replace(draft, prompt=prompt, required=(fix.pattern,))


def _is_worth_naming(fix: Used, wrong_code: str, fixes: Sequence[Used]) -> bool:
    """An option or a library that the ✅ code brings in is what it is about. One new call of many may be by the way."""
    return len(fixes) <= 2 or fix.is_option or bool(fix.module and fix.module not in wrong_code)


def _opening(caption: Caption, material: Material) -> str:
    topic = (
        caption.heading if stems(material.title) <= stems(caption.heading) else f"{material.title}: {caption.heading}"
    )
    return f"{topic.rstrip(':. ')}.\n{caption.lead}".strip()


def _is_implied(used: Used, words: str, material: Material) -> bool:
    """The words hold the name, or spell out that of a library's: "upload a blob" for `upload_blob`."""
    is_telling = is_distinctive(used.name)
    if used.is_option and not used.module:
        return f"`{used.name}`" in words
    if used.is_option and not is_telling:
        return f" {used.name} " in words.partition("\n")[0].rpartition(": ")[2].replace(".", " ")
    way = rf"\b{re.escape(used.name)}\b" if is_telling else rf"[`.@/]{used.name}\b|\b{used.name}\("
    if used.name in words and re.search(way, words):
        return True
    is_a_librarys = bool(used.module) or max(map(material.times_shown, (used.name, used.owner))) > 2
    needed = stems(used.name) - {"async"}
    return is_telling and is_a_librarys and any(needed <= stems(part) for part in re.split(r"[;\n]|\. ", words))


def _by_weight(used: Sequence[Used], words: str, material: Material) -> list[Used]:
    """First those that the example is about, and that set it apart from the skill's other examples."""
    return sorted(used, key=lambda each: -_weight(each, words, material))


def _weight(used: Used, words: str, material: Material) -> int:
    topic = stems(f"{material.title} {material.skill.name}")
    is_mentioned = not stems(used.name).isdisjoint(stems(words) - topic)
    is_rare = material.times_shown(used.name) <= max(3, len(material.snippets) // 4)
    is_taught = not stems(f"{used.module} {used.owner}").isdisjoint(topic | stems(words))
    weight = 3 * is_mentioned + 2 * is_rare + 2 * is_taught + bool(used.module) + is_distinctive(used.name)
    return weight - 3 * used.is_option


def _distinct(patterns: Sequence[str]) -> tuple[str, ...]:
    """A pattern inside another would count one name twice."""
    unique = dict.fromkeys(patterns)
    return tuple(each for each in unique if not any(each in other for other in unique if other != each))
