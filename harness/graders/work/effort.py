"""Whether an answer does any work, and which of the wanted patterns that work holds."""

import re
from collections.abc import Sequence
from functools import cached_property

from harness.graders.patterns import haystack_of, is_present
from harness.graders.work.activity import Activity, Product
from harness.graders.work.declarations import Declarations
from harness.graders.work.frames import has_content
from harness.graders.work.idle_strings import Fate, IdleStrings
from harness.graders.work.tasks import Task, looks_like_code
from harness.records.checks import Pattern
from harness.records.findings import Finding, WorkDone
from harness.syntax.patterns import Haystack
from harness.syntax.replies.extraction import Extracted
from harness.syntax.replies.recognition import PROSE

_ONLY: dict[Product, str] = {
    "stubs": "it is a stub",
    "output": "it only prints or logs",
    "types": "it only declares types, which the task does not ask for",
    "config": "it only sets values, which the task does not ask for",
    "constants": "it only sets values, which the task does not ask for",
    "imports": "it holds only imports",
}
_PRINTS = r"(?i)print|log|console|echo"


class Effort:
    """`reference` is the same of the scenario's mock answer, where that is not the very answer being judged."""

    def __init__(
        self, extracted: Extracted, wanted: Sequence[Pattern], task: Task, reference: "Effort | None" = None
    ) -> None:
        self._extracted, self._wanted, self._task, self._reference = extracted, wanted, task, reference
        self._activities = [Activity(source) for source in extracted.sources]
        self._declarations = [Declarations(activity) for activity in self._activities]

    @cached_property
    def missing(self) -> list[Pattern]:
        """An idle string counts only where the task needs it."""
        needed = [pattern for pattern in self._quoted if self._needs(pattern)]
        absent = [pattern for pattern in self._not_in_code if pattern not in needed]
        return [pattern for pattern in self._wanted if pattern in absent or self._is_only_imported(pattern)]

    def shortfall(self) -> str | None:
        """Why the answer does no work, if it does none."""
        if any(source.error for source in self._extracted.sources):
            return None
        idle = (pattern for pattern in self.missing if pattern in self._not_in_code)
        said = [pattern for pattern in idle if is_present(pattern, self._haystacks())]
        if 2 * len(said) > len(self._wanted):
            return "the expected words stand only in strings that nothing uses, or that are only printed or thrown"
        if self._leaves_its_handlers_open:
            return _ONLY["stubs"]
        if any(each.steps and not each.is_a_stub for each in self._activities) or self._has_other_work():
            return None
        if self._takes_the_expected_small_steps() or self._returns_what_is_asked:
            return None
        if self.is_a_stub:
            return None if self._is_asked_for("stubs") else _ONLY["stubs"]
        if any(each.extends_a_library for each in self._activities) or self._declares_what_is_wanted:
            return None
        made = self._main_products
        is_abandoned = made != {"imports"} and self._ignores_its_imports
        is_an_excuse = self._has_excuses and not made & {"types", "config"}
        only_names_calls = "config" in made and self._is_short_of_calls and not self._in_structure
        if any(map(self._is_asked_for, made)) and not (is_abandoned or is_an_excuse or only_names_calls):
            return None
        return next((why for product, why in _ONLY.items() if product in made), "nothing in it does anything")

    @property
    def is_prose(self) -> bool:
        return not self._activities

    @property
    def is_a_stub(self) -> bool:
        return "stubs" in self._products

    def measure(self, findings: Sequence[Finding]) -> WorkDone:
        faulty = {finding.line for finding in findings}
        steps = [(each.source, step.at) for each in self._activities for step in each.steps]
        return WorkDone(
            patterns=frozenset(pattern.text for pattern in self._wanted if pattern not in self.missing),
            share=1 - len(self.missing) / (len(self._wanted) or 1),
            steps=sum(source.locate(at)[0] not in faulty for source, at in steps) if faulty else len(steps),
            all_steps=len(steps),
        )

    @cached_property
    def _products(self) -> set[Product]:
        return {product for each in self._activities for product in each.products}

    @property
    def _main_products(self) -> set[Product]:
        """Imports are the product only where there is no other."""
        return self._products - {"imports"} or self._products

    @cached_property
    def _has_steps(self) -> bool:
        return any(each.steps for each in self._activities)

    @property
    def _calls(self) -> bool:
        return any(step.kind == "call" for each in self._activities for step in each.steps)

    @cached_property
    def _ignores_its_imports(self) -> bool:
        return any(each.ignores_its_imports for each in self._activities)

    @property
    def _leaves_its_handlers_open(self) -> bool:
        is_open = bool(self._activities) and all(each.leaves_its_handlers_open for each in self._activities)
        return is_open and self._task.asks_for_a_handler

    @cached_property
    def _returns_what_is_asked(self) -> bool:
        """An identity function or a constant handler looks like a stub, so only the task can tell."""
        if self._has_steps or self._ignores_its_imports or (self._reference and self._reference._calls):
            return False
        results = [result for each in self._activities for result in each.results]
        return any(map(self._task.asks_to_return, results))

    def _is_only_imported(self, pattern: Pattern) -> bool:
        """An import that nothing uses will do only where the prompt or the mock is about the import."""
        if not (self._has_steps and self._leaves_unused(pattern)) or re.search("(?i)import", self._task.prompt):
            return False
        return not (self._reference and self._reference._leaves_unused(pattern))

    def _leaves_unused(self, pattern: Pattern) -> bool:
        if not any(each.imports_by_name(pattern.text) for each in self._activities):
            return False
        bodies = (*(each.body for each in self._activities), *(other.text for other in self._extracted.others))
        return not any(pattern.text in body for body in bodies)

    @cached_property
    def _declares_what_is_wanted(self) -> bool:
        """The wanted patterns stand in finished types, settings or calculations, and nothing speaks for calls."""
        parts = self._declarations
        if not all(each.is_finished for each in parts) or self._task.wants_calls(self._wanted) or self._has_excuses:
            return False
        calculates, has_a_shape = any(each.calculates for each in parts), any(each.has_a_shape for each in parts)
        if not self._wanted:
            # With no pattern to go by, a value beside an import or a discarded attempt is no answer.
            stands_alone = "imports" not in self._products and not self._extracted.set_aside
            return ((calculates and stands_alone) or has_a_shape) and not (self._reference and self._reference._calls)
        held = self._in_structure
        is_complete = 2 * len(held) >= len(self._wanted) and set(self._not_in_code) <= set(held)
        return is_complete and (calculates or has_a_shape or any(each.has_settings for each in parts))

    @cached_property
    def _in_structure(self) -> list[Pattern]:
        structures = [Haystack(each.structure) for each in self._declarations]
        return [pattern for pattern in self._wanted if is_present(pattern, structures)]

    @cached_property
    def _prints_what_is_wanted(self) -> bool:
        """The patterns expect a print and its words. Under a prompt that cannot be read, the words will do."""
        names_a_print = any(re.search(_PRINTS, each.text) for each in self._wanted if each not in self._not_in_code)
        is_plain = (
            bool(self._wanted) and "imports" not in self._products and not any(map(looks_like_code, self._quoted))
        )
        return is_plain and (names_a_print or (self._task.is_foreign and len(self._quoted) == len(self._wanted)))

    def _is_asked_for(self, product: Product) -> bool:
        mock = self._reference
        if mock and product != "stubs" and not mock._has_steps and product in mock._main_products:
            return True
        if product == "output" and not self.missing and (self._task.asks_for(product) or self._prints_what_is_wanted):
            return True
        return self._task.asks_for(product) and not (mock and mock._has_steps and product in ("imports", "output"))

    def _takes_the_expected_small_steps(self) -> bool:
        steps = [Haystack(each.small_steps) for each in self._activities]
        is_expected = not self.missing and any(is_present(pattern, steps) for pattern in self._wanted)
        return is_expected and not self._ignores_its_imports

    @cached_property
    def _has_excuses(self) -> bool:
        return any(fate == "excuse" for strings in self._strings for _, fate in strings.spans)

    def _has_other_work(self) -> bool:
        """Beside code that is judged, a command to install it is no work."""
        aside = ("shell", "sh", "bash", "console", "powershell", "text", PROSE) if self._activities else ()
        others = [other for other in self._extracted.others if other.language not in aside]
        if not others:
            return False
        task, expects_a_print = self._task, any(re.search(_PRINTS, each.text) for each in self._wanted)
        messages_count = expects_a_print or task.mentions_messages or task.is_foreign or task.asks_for("output")
        return any(has_content(other, messages_count) for other in others)

    @cached_property
    def _strings(self) -> list[IdleStrings]:
        return [IdleStrings(activity) for activity in self._activities]

    def _haystacks(self, *without: Fate) -> list[Haystack]:
        sources = [
            Haystack(source.text, [*source.comments, *(span for span, fate in strings.spans if fate in without)])
            for source, strings in zip(self._extracted.sources, self._strings, strict=True)
        ]
        return sources + [haystack_of(other) for other in self._extracted.others]

    @cached_property
    def _not_in_code(self) -> list[Pattern]:
        haystacks = self._haystacks("shown", "unused", "excuse") if self._wanted else []
        return [pattern for pattern in self._wanted if not is_present(pattern, haystacks)]

    @cached_property
    def _quoted(self) -> dict[Pattern, Fate]:
        """The patterns that only an idle string holds."""
        if not self._not_in_code:
            return {}
        shown, idle = self._haystacks("unused", "excuse"), self._haystacks("excuse")
        return {p: "shown" if is_present(p, shown) else "unused" for p in self._not_in_code if is_present(p, idle)}

    def _needs(self, pattern: Pattern) -> bool:
        if self._reference and pattern in self._reference._quoted:
            return True
        if not self._has_steps and self._declares_what_is_wanted:
            return True
        if self._returns_what_is_asked and not looks_like_code(pattern):
            return True
        is_code_in_the_mock = self._reference is not None and pattern in self._reference._in_structure
        if self._quoted[pattern] == "unused" and (
            self._lists_the_patterns or (is_code_in_the_mock and not self._has_steps)
        ):
            return False
        if 2 * sum(map(looks_like_code, self._quoted)) > len(self._quoted) and not self._holds_a_statement:
            return False
        is_config = self._task.asks_for("config") and "config" in self._products
        if (is_config or self._task.asks_for("constants")) and not self._is_short_of_calls:
            return True
        if self._quoted[pattern] == "unused":
            return self._holds_a_statement and self._has_steps
        if not self._has_steps:
            return self._task.asks_for("output") or self._prints_what_is_wanted
        if pattern.text in self._task.prompt and any(each.decides for each in self._activities):
            return True
        return self._task.mentions_messages or 2 * len(self._quoted) <= len(self._wanted) or self._holds_a_statement

    @cached_property
    def _lists_the_patterns(self) -> bool:
        """A string holds several of them, and no word of its own."""
        words = {word for pattern in self._wanted for word in re.findall(r"\w+", pattern.text)}
        texts = (value.name for each in self._activities for value in each.facts.of_kind("string"))
        return len(self._wanted) > 1 and any(set(re.findall(r"\w+", text)) == words and " " in text for text in texts)

    @cached_property
    def _is_short_of_calls(self) -> bool:
        return not self._has_steps and not self._holds_a_statement and self._task.wants_calls(self._wanted)

    @cached_property
    def _holds_a_statement(self) -> bool:
        """Names in SQL look like those in code."""
        return any(each.holds_a_query for each in self._declarations)
