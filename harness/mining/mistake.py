"""A ❌ example as evidence: its facts, and the author's words about which of them is wrong."""

import re
from functools import cached_property, lru_cache

from msgspec.structs import replace

from harness.mining.targeting import narrowed_to_receiver
from harness.rules.correct_examples import CorrectExamples
from harness.rules.examples import Example
from harness.rules.library import Library
from harness.rules.targets import Target
from harness.rules.words import ALSO_CLASSES, EVERYDAY, is_distinctive, squashed, stem, words_of
from harness.syntax.facts import Argument, Value
from harness.syntax.languages import Language
from harness.syntax.source import Source, parse_example

_STOCK_PHRASE = (
    r"(?i)\b(?:parameter|method|property|argument|class|field|attribute|package|module|function|credential|client)"
    r" (?:name|type)s?\b|\b(?:wrong|incorrect)\b|\bparameters?\b(?! *[=:])"
)
_REMEDY = (
    r"(?i)\b(?:uses?|renamed to|should be|must be|should call|must call|method is|parameter is|field is|expects|prefer"
    r"|need) (?:the |an? )?[`'\"@.]*([\w.]+)"
)
_ABSENCE = r" (?:not|no|never|without|missing)(?: (?:using|checking|calling|safe))* (\w+)"
_PREFERENCE = "prefer|not recommended|consider |inefficient|wasteful|fragile|okay|ideally|for efficiency|performance"
_FILLER = frozenset(
    "wrong incorrect bad anti pattern common mistak a an the is are it of on in to as and with for from".split()  # noqa: SIM905
)
_ALSO_METHODS = frozenset({"list", "set", "open", "error", "env", "dict", "json", "range", "Map", "List"})
_CONDITION = "when |if |may |might |unless |production"


def read_wrong_example(example: Example, language: Language) -> Source:
    """What the example leaves undefined is taken to be async, or a string, where the author says so."""
    source = parse_example(example.code, language)
    words = f"{example.section} {example.explanation}".lower()
    if re.search("async|await|sync iterat", words) and not re.search(r"\bsync client|missing: await", words):
        for value in source.facts.of_kind("name", "import"):
            if not value.aliases and (value.kind == "import" or not value.passed):
                value.mark("async")
        if " sync" in words:
            for call in source.facts.of_kind("call"):
                if call.label and call.path == call.name and not call.passed and not call.members:
                    call.mark("async")
    if re.search("string instead of|not string", words) and all(
        each.passed and isinstance(each.passed[0].key, str) for each in source.facts.of_kind("string")
    ):
        for value in source.facts.of_kind("name"):
            value.type = "string" if value.passed and not value.members else ""
    return source


@lru_cache(maxsize=512)
def _phrases_in(phrases: str) -> list[str]:
    return [f" {phrase}" for phrase in phrases.split("|")]


def _plain(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))))


class Mistake:
    def __init__(self, example: Example, source: Source, correct: CorrectExamples) -> None:
        self.example, self.source, self.correct = example, source, correct
        self.facts = source.facts
        self.comments = [source.text[start:end] for start, end in source.comments]
        self.text = "\n".join([example.section, example.explanation, *self.comments])
        """All that the author says of it."""
        self._lowered = _plain(self.text)
        self._targets: dict[tuple[Value, bool], Target] = {}

    def says(self, phrases: str) -> bool:
        """Whether a word starts with any of the `|`-separated phrases. End one with a space to mean the whole word."""
        return any(map(self._lowered.__contains__, _phrases_in(phrases)))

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
        return {stem(word) for word in words_of(self.text)} - _FILLER

    @property
    def is_terse(self) -> bool:
        """Whether the words are too few to say more than what the example is about."""
        return len(self.stems) <= 3

    @cached_property
    def is_hedged(self) -> bool:
        """Whether the author says that it is wrong only at times, or merely second best."""
        lowered = _plain(f"{self.example.section} {self.example.explanation}")
        return self.says(_PREFERENCE) or any(phrase in lowered for phrase in _phrases_in(_CONDITION))

    @cached_property
    def written_as_code(self) -> set[str]:
        """What the comments write as a call or a member, such as `.result()`, and the example lacks."""
        names = set(re.findall(r"(\w+)\(", self.text))
        for line in re.findall(r"(?i)missing: (.*)", self.text):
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
        return [call for call in calls if "local" not in call.marks and not is_everyday(call)]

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
            library, is_call = self.correct.library, value.kind == "call"
            if library.disowns(value):
                library = Library(names=frozenset(self.facts.named), title=library.title)
            elif (root := list(value.chain())[-1]).kind == "name" and root.name not in library.names:
                library = replace(library, undefined=library.undefined | {root.name})
            is_element = "element" in value.marks
            target = Target(value.name, library, is_call=is_call, is_element=is_element, exact=self.says("sync "))
            self._targets[value, strict] = narrowed_to_receiver(target, value, self.correct, strict)
        return self._targets[value, strict]

    def peers(self, value: Value) -> list[Value]:
        """The same call or member in the ✅ examples."""
        target = self.target(value)
        return [peer for peer in self.correct.values(value.name) if target.matches(peer)]

    @cached_property
    def _phrases(self) -> set[str]:
        """Each run of up to three words, squashed."""
        phrases: set[str] = set()
        for line in re.sub(_STOCK_PHRASE, "\n", self.text).lower().replace("_", "").split("\n"):
            words = re.findall(r"[a-z0-9]+", line)
            for start in range(len(words)):
                phrases.update(["".join(words[start : start + size]).removesuffix("s") for size in (1, 2, 3)])
        return phrases

    @cached_property
    def _lacking(self) -> set[str]:
        return {stem(word) for word in re.findall(_ABSENCE, self._lowered)}

    @cached_property
    def _remedies(self) -> set[str]:
        text = re.sub(r"(?i)(?:n't|not|never) use", "", self.text)
        return {part for found in re.findall(_REMEDY, text) for part in found.split(".")}


def is_everyday(value: Value) -> bool:
    """Whether it belongs to the language. `list()` does; `client.list()` does not."""
    if value.name not in EVERYDAY or value.kind in ("item", "parameter"):
        return False
    receiver = value.receiver
    if receiver is None and value.kind == "call" and value.name in ALSO_CLASSES:
        return False
    return receiver is None or receiver.name in EVERYDAY or value.name not in _ALSO_METHODS
