"""A ❌ example as evidence: its facts, and the author's words about which of them is wrong."""

import re
import sys
from functools import cached_property

from harness.mining.correct_examples import CorrectExamples
from harness.mining.phrases import PATTERNS, WORDS, phrases
from harness.mining.proposals import Draft, Target
from harness.mining.targeting import target_of
from harness.rules.examples import Example
from harness.rules.language import Match
from harness.rules.matcher import Matcher
from harness.rules.targets import belongs
from harness.rules.traits import is_everyday
from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive, squashed, stem, words_of
from harness.syntax.facts import Argument, Value
from harness.syntax.languages import Language
from harness.syntax.source import Source, parse_example

_PYTHON_MODULES = sys.stdlib_module_names
_OWN_MODULES = (".", "@/", "~/")


def read_wrong_example(example: Example, language: Language) -> Source:
    """What the example leaves undefined is taken to be async, or a string, where the author says so."""
    source = parse_example(example.code, language)
    words = f"{example.section} {example.explanation}".lower()
    if re.search(PATTERNS["is_async"], words):
        for value in source.facts.of_kind("name", "import"):
            if not value.aliases and (value.kind == "import" or not value.passed):
                value.mark("async")
        if " sync" in words:
            for call in source.facts.of_kind("call"):
                if call.label and call.path == call.name and not call.passed and not call.members:
                    call.mark("async")
    if re.search(PATTERNS["is_string"], words) and all(
        each.passed and isinstance(each.passed[0].key, str) for each in source.facts.of_kind("string")
    ):
        for value in source.facts.of_kind("name"):
            value.type = "string" if value.passed and not value.members else ""
    return source


def _plain(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))))


class Mistake:
    def __init__(self, example: Example, source: Source, correct: CorrectExamples) -> None:
        self.example, self.source, self.correct = example, source, correct
        self.facts = source.facts
        self.matcher = Matcher(source, correct.library)
        comments = (source.text[start:end] for start, end in source.comments)
        self.text = "\n".join([example.section, example.explanation, *comments])
        """All that the author says of it."""
        self._lowered = _plain(self.text)
        self._targets: dict[tuple[Value, bool], Target] = {}

    def says(self, *keys: str) -> bool:
        """Whether the author uses a phrase of each of these rows of phrases.toml."""
        return all(any(map(self._lowered.__contains__, phrases(key))) for key in keys)

    def has_words(self, words: str) -> bool:
        return f" {words}" in self._lowered

    def lines_of(self, find: Match) -> set[int]:
        return {self.source.locate(at)[0] for _, at in self.matcher.find(find)}

    def shows(self, draft: Draft) -> bool:
        return bool(self.matcher.find(draft.find))

    def mentions(self, name: str) -> bool:
        return bool(name) and squashed(name).removesuffix("s") in self._phrases

    def lacks_by_its_words(self, noun: str) -> bool:
        """Whether the noun follows a word of absence, in any form: "never checkpointing", "without checking status"."""
        return len(noun) > 3 and stem(noun) in self._lacking

    def recommends(self, name: str) -> bool:
        return name in self._remedies

    def flags(self, at: int) -> bool:
        """Whether a comment stands at the end of the line of this fact."""
        return self.source.locate(at)[0] in self.remarks

    def singles_out(self, argument: Argument) -> bool:
        """Whether a remark can only be about this argument, which has its line to itself."""
        line = self.source.locate(argument.at)[0]
        return line in self.remarks and line != self.source.locate(argument.holder.at)[0]

    @cached_property
    def stems(self) -> set[str]:
        return {stem(word) for word in words_of(self.text)} - WORDS["filler"]

    @property
    def is_terse(self) -> bool:
        """Whether the words are too few to say more than what the example is about."""
        return len(self.stems) <= 3

    @cached_property
    def is_hedged(self) -> bool:
        """Whether the author says that it is wrong only at times, or merely second best."""
        lowered = _plain(f"{self.example.section} {self.example.explanation}")
        is_conditional = any(map(lowered.__contains__, phrases("tone.condition"))) and not self.says("tone.failure")
        return is_conditional or self.says("tone.preference")

    @cached_property
    def is_advice(self) -> bool:
        """Whether it is about speed or style. Such code works, and is often good enough."""
        around = _plain(f"{self.example.title} {self.example.topic} {self.example.background}")
        is_speed = self.says("tone.speed") or any(map(around.__contains__, phrases("tone.speed")))
        return is_speed and not self.says("tone.gone")

    @cached_property
    def written_as_code(self) -> set[str]:
        """What the comments write as a call or a member, such as `.result()`, and the example lacks."""
        names = set(re.findall(r"(\w+)\(", self.text))
        for line in re.findall(PATTERNS["missing_line"], self.text):
            names.update(re.findall(r"(?<=\w\.)([A-Z]\w+)\b(?![.(])", line))
        return names - self.facts.named.keys() - EVERYDAY

    @cached_property
    def remarks(self) -> dict[int, str]:
        """The comments that follow code on its line, by line."""
        text, found, line, counted = self.source.text, {}, 1, 0
        for start, end in self.source.comments:
            line, counted = line + text.count("\n", counted, start), start
            if text[text.rfind("\n", 0, start) + 1 : start].strip():
                found[line] = text[start:end]
        return found

    @cached_property
    def calls(self) -> list[Value]:
        """Those that could be the mistake."""
        calls = self.facts.of_kind("call")
        return [
            call for call in calls if "local" not in call.marks and not is_everyday(call) and not self.is_sample(call)
        ]

    def is_stand_in(self, call: Value) -> bool:
        """A function that no example imports from a library, such as `show(rows)`, stands for the reader's own."""
        if call.kind != "call" or call.receiver is not None or "decorator" in call.marks:
            return False
        homes = self.correct.homes.get(call.name) or {call.path.removesuffix(call.name)}
        is_a_class = "new" in call.marks or (call.name[:1].isupper() and self.source.language.family == "python")
        is_known = call.name in VOCABULARY["standard"] or ("element" in call.marks and call.name.islower())
        return all(not home or home.startswith(_OWN_MODULES) for home in homes) and not (is_a_class or is_known)

    def is_sample(self, call: Value) -> bool:
        """A callback in a variable, or a stand-in with a name such as `fetchUser`. No other code has it."""
        is_named_so = any(word.removesuffix("s") in WORDS["samples"] for word in words_of(call.name))
        is_placeholder = re.match("[a-z]+(?:My|Your)[A-Z]", call.name)
        return self.is_stand_in(call) and (not call.path or is_named_so) and not is_placeholder

    def is_standard(self, value: Value) -> bool:
        """Whether it is a function or method of the language's library, and not one of that name on the skill's."""
        receiver = value.receiver
        if value.name not in VOCABULARY["standard"] or (receiver is None and value.path != value.name):
            return False
        if receiver is not None and value.name in VOCABULARY["standard_functions"]:
            return False
        if receiver is None or is_everyday(receiver) or receiver.name in VOCABULARY["standard"]:
            return True
        is_a_module = receiver.kind == "import" or (receiver.kind == "name" and receiver.name in _PYTHON_MODULES)
        roots = [list(each.chain())[-1].name for each in (receiver, *self.correct.held_in(receiver.name)[:1])]
        is_made = any(name[:1].isupper() and name not in EVERYDAY | VOCABULARY["standard"] for name in roots)
        is_theirs = not self.correct.objects.isdisjoint((receiver.name, receiver.label))
        return not (is_a_module or is_made or is_theirs or self.correct.library.has_made(receiver.origin))

    @cached_property
    def members(self) -> list[Value]:
        members = self.facts.of_kind("member")
        return [
            each for each in members if not is_everyday(each) and not (each.receiver and is_everyday(each.receiver))
        ]

    @cached_property
    def spelled(self) -> list[str]:
        """The words of the text and the advice, as written."""
        return list(dict.fromkeys(re.findall(r"[A-Za-z_]\w+", f"{self.text}\n{self.example.advice}")))

    def right_names(self) -> tuple[str, ...]:
        """The names from ✅ examples that the author brings up and the example lacks."""
        present = self.facts.named.keys() | self.facts.keyed.keys()
        names = (name for name in self.spelled if self.correct.has(name) and name not in present)
        return tuple(name for name in names if is_distinctive(name) or self.recommends(name))

    def target(self, value: Value, strict: bool = False) -> Target:
        """`strict` ties it to its kind of object even if its name is telling."""
        if (value, strict) not in self._targets:
            target = target_of(value, self.correct, strict, self.is_standard(value))
            is_one_form = self.says("async.sync_only") and value.name[:1].isupper()
            self._targets[value, strict] = target.where(text=(value.name,)) if is_one_form else target
        return self._targets[value, strict]

    def peers(self, value: Value) -> list[Value]:
        """The same call or member in the ✅ examples."""
        return self.right_uses(self.target(value))

    def right_uses(self, target: Target) -> list[Value]:
        find, library = target.find, self.correct.library
        named = (each for each in self.correct.values(target.name) if (each.kind == "call") == bool(find.call))
        named = (each for each in named if each.kind in ("call", "member") and find.text in ((), (each.name,)))
        return [each for each in named if belongs(find, each, library)]

    @cached_property
    def _phrases(self) -> set[str]:
        """Each run of up to three words, squashed."""
        runs: set[str] = set()
        for line in re.sub(PATTERNS["stock"], "\n", self.text).lower().replace("_", "").split("\n"):
            words = re.findall(r"[a-z0-9]+", line)
            for start in range(len(words)):
                runs.update(["".join(words[start : start + size]).removesuffix("s") for size in (1, 2, 3)])
        return runs

    @cached_property
    def _lacking(self) -> set[str]:
        return {stem(word) for word in re.findall(PATTERNS["absence"], self._lowered)}

    @cached_property
    def _remedies(self) -> set[str]:
        text = re.sub(PATTERNS["no_remedy"], "", self.text)
        return {part for found in re.findall(PATTERNS["remedy"], text) for part in found.split(".")}
