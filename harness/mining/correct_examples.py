"""The right code at hand: all that the ✅ examples of one language show, indexed by name, and the skill's own."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from harness.errors import HarnessError
from harness.mining.phrases import WORDS
from harness.rules.criteria import Signature, footprint
from harness.rules.examples import Example, find_examples
from harness.rules.language import Match, clues_in
from harness.rules.library import Library
from harness.rules.matcher import Matcher
from harness.rules.targets import is_async, kinds_of
from harness.rules.words import EVERYDAY, VOCABULARY, both_forms, squashed, words_of
from harness.syntax.facts import Argument, Facts, ImportStyle, Value
from harness.syntax.source import Source, parse_example

_ENOUGH = 60
"""Uses of one name to compare with. More would say nothing new, and make mining quadratic."""


class SkillCode:
    """What SKILL.md and its references teach. A block is parsed only when a rule may match it."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._blocks: dict[str, list[Example]] = {}

    def first_match(self, find: Match, family: str, library: Library) -> str:
        """As `file:line`. What cannot be read is lint's to report."""
        clues = find.clues() or ("",)
        for name, text in self._texts.items():
            for block in self._blocks_in(name) if any(clue in text for clue in clues) else ():
                if block.language and block.language.family == family and any(clue in block.code for clue in clues):
                    with suppress(HarnessError):
                        if Matcher(parse_example(block.code, block.language), library).find(find):
                            return f"{name}:{block.line}"
        return ""

    def _blocks_in(self, name: str) -> list[Example]:
        if name not in self._blocks:
            self._blocks[name] = []
            with suppress(HarnessError):
                self._blocks[name] = [each for each in find_examples(self._texts[name], name) if each.correct]
        return self._blocks[name]


class CorrectExamples:
    def __init__(self, examples: list[tuple[Example, Source]], skill_code: SkillCode, is_advice: bool) -> None:
        self.examples, self.skill_code = examples, skill_code
        self.is_advice = is_advice
        """Whether the file is mainly a guide to speed or style."""
        self.named: dict[str, list[Value]] = defaultdict(list)
        self.keyed: dict[str, list[Argument]] = defaultdict(list)
        self.users: dict[str, list[tuple[Example, Source]]] = defaultdict(list)
        """The examples in which each name, key, module or variable occurs."""
        self.modules: dict[str, set[str]] = {}
        """The names imported from each module."""
        self.homes: dict[str, set[str]] = {}
        """The modules that each name is imported from."""
        self.styles: dict[tuple[str, str], set[ImportStyle]] = {}
        self.chapters = Counter(example.topic for example, _ in examples)
        self._kinds: dict[str, list[Value]] = defaultdict(list)
        for entry in examples:
            facts = entry[1].facts
            indexes: Any = ((facts.named, self.named), (facts.keyed, self.keyed), (facts.kinds, self._kinds))
            for own, index in indexes:
                for key, items in own.items():
                    index[key] += items
            for each in facts.imports:
                self.modules.setdefault(each.module, set()).add(each.name)
                self.homes.setdefault(each.name, set()).add(each.module)
                self.styles.setdefault((each.module, each.name), set()).add(each.style)
            for name in clues_in(facts):
                self.users[name].append(entry)
        self._breakers: dict[Match, list[Example]] = {}
        self._matchers: dict[Source, Matcher] = {}

    def beside(self, wrong: Example) -> list[tuple[Example, Source]]:
        """The examples just before and after it, if they are in its chapter."""
        after = bisect(self.examples, wrong.line, key=lambda entry: entry[0].line)
        return [entry for entry in self.examples[max(after - 1, 0) : after + 1] if entry[0].topic == wrong.topic]

    def repeating(self, facts: Facts) -> Example | None:
        """A ✅ example that has all the imports, calls and argument names of this code."""
        own = footprint(facts)
        names = [*facts.named, *(each.module for each in facts.imports)] if own else []
        users = (entry for name in names[:_ENOUGH] for entry in self.users.get(name, ())[:_ENOUGH])
        return next((example for example, source in users if own <= footprint(source.facts)), None)

    def has(self, name: str) -> bool:
        return name in self.named or name in self.keyed or name in self.modules

    def values(self, name: str) -> list[Value]:
        return [value for form in both_forms(name) for value in self.named.get(form, [])[:_ENOUGH]]

    def arguments(self, key: str) -> list[Argument]:
        return self.keyed.get(key, [])[:_ENOUGH]

    def sources_with(self, name: str) -> list[Source]:
        return [source for form in both_forms(name) for _, source in self.users.get(form, [])[:_ENOUGH]]

    def matcher(self, source: Source) -> Matcher:
        if source not in self._matchers:
            self._matchers[source] = Matcher(source, self.library)
        return self._matchers[source]

    def found(self, match: Match) -> list[Value]:
        """Its matches in the first few examples that have any."""
        return [value for _, source in self._suspects(match)[:_ENOUGH] for value, _ in self.matcher(source).find(match)]

    def breakers(self, match: Match) -> list[Example]:
        """The ✅ examples in which it is found."""
        if match not in self._breakers:
            found = (each for each, source in self._suspects(match) if self.matcher(source).find(match))
            self._breakers[match] = sorted(found, key=lambda example: example.line)
        return self._breakers[match]

    def _suspects(self, match: Match) -> list[tuple[Example, Source]]:
        clues = match.clues()
        users = {id(entry): entry for clue in clues for entry in self.users.get(clue, ())}
        return list(users.values()) if clues else self.examples

    def of_kind(self, kind: str) -> list[Value]:
        return self._kinds.get(kind, [])

    @cached_property
    def parents(self) -> set[str]:
        """The modules that have an imported one below them."""
        return {module[: found.start()] for module in self.modules for found in re.finditer("[./]", module)}

    @cached_property
    def async_calls(self) -> tuple[set[str], set[str]]:
        """The methods that are awaited, and those whose result is iterated with an async `for`."""
        calls = [call for call in self.of_kind("call") if call.receiver is not None and call.name not in EVERYDAY]
        plain = {call.name for call in calls if is_async(call) and not call.is_ever("awaited") and not call.passed}
        streams = (call for call in self.of_kind("call") if call.is_ever("async iterated"))
        iterated = {call.name for call in streams if not call.is_ever("awaited")}
        return {call.name for call in calls if "awaited" in call.marks} - plain, iterated

    @cached_property
    def library(self) -> Library:
        families = {".".join(module.split(".")[:3]) for module in self.modules}
        packages = frozenset(module.partition(".")[0] for module in self.modules)
        used = (value for value in self.of_kind("name") + self.of_kind("call") if value.members)
        classes = {call.name for call in self.of_kind("call") if call.name in VOCABULARY["also_classes"]}
        undefined = {value.name for value in used if value.path == value.name}
        return Library(
            modules=frozenset(self.modules.keys() | families),
            packages=packages,
            names=frozenset(self.named.keys() - (EVERYDAY - classes)),
            keys=frozenset(self.keyed),
            undefined=frozenset(undefined - self.homes.keys() - self._labelled.keys() - EVERYDAY),
            title=frozenset(_title_words(self.examples[0][0].title if self.examples else "")),
        )

    @cached_property
    def aliases(self) -> dict[str, str]:
        """The module behind each `import … as`, which a ❌ example tends to take for granted."""
        found = (each for _, source in self.examples for each in re.findall(r"import ([\w.]+) as (\w+)", source.text))
        return {alias: module.rpartition(".")[2] for module, alias in found}

    def kinds_called(self, variable: str) -> set[str]:
        """What the examples keep in a variable of this name. A ❌ example often uses one without defining it."""
        return {kind for value in self.held_in(variable) for kind in kinds_of(value)}

    def held_in(self, variable: str) -> list[Value]:
        return self._labelled.get(variable, [])[:_ENOUGH]

    @cached_property
    def _labelled(self) -> dict[str, list[Value]]:
        labelled: dict[str, list[Value]] = defaultdict(list)
        for value in self.of_kind("call") + self.of_kind("member") + self.of_kind("parameter"):
            # `rows = rows.sorted()` says nothing of what `rows` is.
            if value.receiver is None or value.receiver.name != value.label:
                labelled[value.label].append(value)
        return labelled

    def signatures(self) -> list[Signature]:
        shown = [(example, footprint(source.facts)) for example, source in self.examples if example.marked]
        counts = Counter(name for _, names in shown for name in names)
        rare = max(2, len(shown) // 3)
        telling = ((example, frozenset(name for name in names if counts[name] <= rare)) for example, names in shown)
        return [Signature(example, names) for example, names in telling if names]


def _title_words(title: str) -> set[str]:
    words = {word for written in title.split() for word in (squashed(written), *words_of(written))}
    return {word for word in words if len(word) > 2} - WORDS["any_title"]
