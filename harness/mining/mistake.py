"""A ❌ example as evidence: its facts, and the author's words about which of them is wrong."""

import re
import sys
from functools import cached_property
from operator import add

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

_MODULES = sys.stdlib_module_names
_STANDARD = (EVERYDAY | VOCABULARY["standard"]) - {"", "_", "__", "self"}
OWN_MODULES = (".", "@/", "~/")


def read_wrong_example(example: Example, language: Language) -> Source:
    """What the example leaves undefined is taken to be async where the author says so."""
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
    return source


def _is_named_like_a_sample(name: str) -> bool:
    return any(word.removesuffix("s") in WORDS["samples"] for word in words_of(name))


def plain(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))))


def is_about_speed(example: Example) -> bool:
    words = plain(f"{example.title} {example.topic} {example.explanation} {example.background}")
    return any(map(words.__contains__, phrases("tone.speed")))


def is_worded_as_a_tip(example: Example) -> bool:
    return re.match(PATTERNS["tip"], example.section) is not None


class Mistake:
    def __init__(self, example: Example, source: Source, correct: CorrectExamples) -> None:
        self.example, self.source, self.correct = example, source, correct
        self.facts = source.facts
        self.matcher = Matcher(source, correct.library)
        comments = (source.text[start:end] for start, end in source.comments)
        self.text = "\n".join([example.section, example.explanation, *comments])
        """All that the author says of it."""
        self._lowered = plain(self.text)
        self._targets: dict[tuple[Value, bool], Target] = {}

    def says(self, key: str, also: str = "") -> bool:
        """Whether the author uses a phrase of this row of phrases.yaml, and of the other too."""
        return any(map(self._lowered.__contains__, phrases(key))) and (not also or self.says(also))

    def has_words(self, words: str) -> bool:
        return f" {words}" in self._lowered

    def lines_of(self, find: Match) -> set[int]:
        return {self.source.locate(at)[0] for _, at in self.matcher.find(find)}

    def shows(self, draft: Draft) -> bool:
        return bool(self.matcher.find(draft.find))

    def mentions(self, name: str) -> bool:
        word = squashed(name).removesuffix("s")
        return bool(word) and (word in self._phrases or f"{word}s" in self._phrases)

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

    @property
    def has_code(self) -> bool:
        """As against imports alone."""
        return bool(self.facts.of_kind("call")) or self.source.tree.root_node.has_error

    @cached_property
    def is_hedged(self) -> bool:
        """Whether the author says that it is wrong only at times, or merely second best."""
        lowered = plain(f"{self.example.section} {self.example.explanation}")
        is_conditional = any(map(lowered.__contains__, phrases("tone.condition"))) and not self.says("tone.failure")
        return is_conditional or self.says("tone.preference")

    @cached_property
    def is_advice(self) -> bool:
        """Whether it is about speed or style. Such code works, and is often good enough."""
        return self.is_tip or (is_about_speed(self.example) and not self.says("tone.gone"))

    @cached_property
    def is_tip(self) -> bool:
        """Whether it is plainly advice. Its twin then tends to be a rewrite, in which most differences are chance."""
        is_worded_so = is_worded_as_a_tip(self.example) and not self.says("tone.failure")
        return bool(is_worded_so or self.correct.is_advice) and not self.says("tone.gone")

    def is_spelled_around(self, name: str) -> bool:
        """Whether the headings or paragraphs around it have the name as code."""
        background = self.example.background
        is_code = is_distinctive(name) or f"`{name}" in background or f"{name}(" in background
        return is_code and name in background and re.search(rf"\b{re.escape(name)}\b", background) is not None

    @cached_property
    def written_as_code(self) -> set[str]:
        """What the comments write as a call or a member, such as `.result()`, and the example lacks."""
        names = set(re.findall(r"(\w+)\(", self.text))
        for line in re.findall(PATTERNS["missing_line"], self.text):
            names.update(re.findall(r"(?<=\w\.)([A-Z]\w+)\b(?![.(])", line))
        return names - self.facts.named.keys() - EVERYDAY

    @cached_property
    def remarks(self) -> set[int]:
        """The lines on which a comment follows the code."""
        text = self.source.text
        trailing = (at for at, _ in self.source.comments if text[text.rfind("\n", 0, at) + 1 : at].strip())
        return {text.count("\n", 0, at) + 1 for at in trailing}

    @cached_property
    def calls(self) -> list[Value]:
        """Those that could be the mistake."""
        calls = (call for call in self.facts.of_kind("call") if "local" not in call.marks)
        return [call for call in calls if not is_everyday(call) and not self.is_sample(call)]

    def is_stand_in(self, call: Value) -> bool:
        """A function that no example imports from a library, such as `show(rows)`, stands for the reader's own."""
        if call.kind != "call" or call.receiver is not None or "decorator" in call.marks:
            return False
        homes = self.correct.homes.get(call.name) or {call.path.removesuffix(call.name)}
        is_a_class = "new" in call.marks or (call.name[:1].isupper() and self.source.language.family == "python")
        is_a_class = is_a_class and call.name.lower() not in WORDS["tables"]
        is_known = call.name in VOCABULARY["standard"] or ("element" in call.marks and call.name.islower())
        return all(not home or home.startswith(OWN_MODULES) for home in homes) and not (is_a_class or is_known)

    def is_sample(self, call: Value) -> bool:
        """A callback in a variable, or a stand-in with a name such as `fetchUser`. No other code has it."""
        if not self.is_stand_in(call) or re.match("[a-z]+(?:My|Your)[A-Z]", call.name):
            return False
        # In a tip, it takes the author's word or a use in another chapter to make it more.
        topics = {example.section for example, _ in self.correct.users.get(call.name, ())} - {self.example.section}
        is_passing = self.is_tip and not topics and not self.is_spelled_around(call.name) and call.name[:3] != "use"
        return is_passing or not call.path or _is_named_like_a_sample(call.name)

    def is_standard(self, value: Value) -> bool:
        """Whether it is a function or method of the language's library, and not one of that name on the skill's."""
        receiver, name = value.receiver, value.name
        if name not in VOCABULARY["standard"] or receiver is None:
            is_a_tag = "element" in value.marks and name.islower()
            return value.path == name and (is_a_tag or name in VOCABULARY["standard"])
        alike = (each for each in self.correct.values(name) if each.receiver and each.receiver.name == receiver.name)
        later = {use.name for each in alike for use in each.members if use.kind == "call"}
        if name.islower() and not later <= _STANDARD:
            return False
        if name in VOCABULARY["standard_functions"] or receiver.kind == "import" or receiver.name in _MODULES:
            return receiver.name in EVERYDAY
        # A word such as `sort` or `keys` takes a sign that the object is a plain list, map or text.
        is_plain = name.lower() not in VOCABULARY["of_any_object"] or name in ("map", "forEach")
        if receiver.kind == "name" and _is_named_like_a_sample(receiver.name):
            return True
        sources = [receiver.origin] if receiver.kind != "name" else self.correct.held_in(receiver.name)[:1]
        if made := [each for each in sources if each.kind == "call"]:
            is_plainly_made = made[0].name in EVERYDAY or (made[0].name in _STANDARD and not made[0].path.count("."))
            return is_plainly_made or (is_plain and not self.correct.library.has_made(made[0]))
        is_a_class = receiver.name[:1].isupper() and receiver.kind == "name"
        return receiver.name in _STANDARD if is_a_class else is_plain or receiver.kind != "name"

    def is_data(self, member: Value) -> bool:
        """Whether it is a field of the example's own sample data, such as `user.name`, that the author passes over."""
        *_, root = member.chain()
        is_sample = root.kind == "parameter" and root.type.rpartition(".")[2] not in self.correct.homes
        is_sample = is_sample or self.is_sample(root) or (self.is_tip and _is_named_like_a_sample(root.name))
        is_meant = not self.is_tip and (self.is_terse or self.mentions(member.name))
        return is_sample and not is_meant and not self.flags(member.at)

    @cached_property
    def members(self) -> list[Value]:
        members = (each for each in self.facts.of_kind("member") if not self.is_data(each))
        return [each for each in members if not any(is_everyday(link) for link in (each, each.receiver) if link)]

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
            target = target.where(owner="") if self.is_tip and self.is_stand_in(value) else target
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
            pairs = list(map(add, words, words[1:]))
            runs.update(words, pairs, map(add, pairs, words[2:]))
        return runs

    @cached_property
    def _remedies(self) -> set[str]:
        text = re.sub(PATTERNS["no_remedy"], "", self.text)
        return {part for found in re.findall(PATTERNS["remedy"], text) for part in found.split(".")}
