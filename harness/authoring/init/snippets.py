"""The code that a skill shows, in SKILL.md and the files that it links."""

import re
from collections import Counter
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from harness.authoring.init.names import Names, names_in, names_in_text
from harness.errors import HarnessError
from harness.io.skills import declared, reference_files, skill_md
from harness.io.text import read_text
from harness.records.cases import Skill
from harness.rules.examples import Example, find_examples
from harness.syntax.languages import language_named
from harness.syntax.marked_blocks import MarkedBlock, MarkedSection, marked_sections
from harness.syntax.source import Source, parse_example

LANGUAGE_NAMES = {
    "python": "Python", "typescript": "TypeScript", "tsx": "TypeScript (TSX)", "javascript": "JavaScript",
    "csharp": "C#", "java": "Java", "rust": "Rust", "go": "Go", "kotlin": "Kotlin", "swift": "Swift", "php": "PHP",
    "ruby": "Ruby", "dart": "Dart", "scala": "Scala", "c": "C", "cpp": "C++",
}  # fmt: skip


class SkillPage:
    """One Markdown file. `name` is relative to the skill's folder. A reference's `main` is SKILL.md."""

    def __init__(self, name: str, text: str, main: "SkillPage | None" = None) -> None:
        self.name, self.text, self.main = name, text, main
        self.snippets = [Snippet(example, self) for example in find_examples(text, name)] if _has_code(text) else []

    def place_of(self, line: int) -> tuple[MarkedSection, MarkedBlock]:
        return next((section, each) for section, each in reversed(self._blocks) if each.block.line <= line)

    @cached_property
    def _blocks(self) -> list[tuple[MarkedSection, MarkedBlock]]:
        return [(section, each) for section in marked_sections(self.text) for each in section.blocks]


class Snippet:
    """It is parsed only when its facts are asked for."""

    def __init__(self, example: Example, page: SkillPage) -> None:
        self.example, self.page = example, page
        self.language = example.language.name if example.language else example.tag
        self.family = example.language.family if example.language else example.tag
        self.origin = f"{page.name}:{example.line}"

    @property
    def is_wrong(self) -> bool:
        return self.example.marked and not self.example.correct

    @property
    def is_code(self) -> bool:
        return self.language in LANGUAGE_NAMES

    @cached_property
    def source(self) -> Source | None:
        with suppress(HarnessError):
            return parse_example(self.example.code, self.example.language) if self.example.language else None
        return None

    @cached_property
    def names(self) -> Names:
        return names_in(self.source) if self.source else names_in_text(self.example.code)

    def earlier(self) -> list["Snippet"]:
        """The right code in its language that comes before it in its file, nearest first, then in SKILL.md."""
        main = self.page.main.snippets if self.page.main else []
        before = main + self.page.snippets[: self.page.snippets.index(self)]
        return [each for each in reversed(before) if each.example.correct and each.family == self.family]


class Material:
    """Raises UnreadableFile for SKILL.md. A reference that cannot be read goes into `unread`."""

    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.pages = [SkillPage(Path(skill.file.name).as_posix(), skill_md(skill))]
        self.unread: list[str] = []
        for file in reference_files(skill):
            try:
                self.pages.append(SkillPage(file.as_posix(), read_text(skill.folder / file), self.pages[0]))
            except HarnessError as error:
                self.unread.append(str(error))
        self.snippets = [snippet for page in self.pages for snippet in page.snippets]
        self.texts = {page.name: page.text for page in self.pages}
        self.description = " ".join(declared(skill.file, "description").split())

    @cached_property
    def title(self) -> str:
        """What the skill is about, in the words of its first heading."""
        prose = re.sub(r"(?s)\A\s*---\n.*?\n---|```.*", "", self.pages[0].text)
        heading = re.search(r"(?m)^# +(\w.{0,80})$", prose)
        words = re.sub(r"(?i)(?:\s+(?:expert|skill|guide|reference))+\s*$", "", heading[1]) if heading else ""
        return words.replace(" -- ", ": ").strip() or self.skill.name.replace("-", " ")

    @cached_property
    def family(self) -> str | None:
        """That of most of its code."""
        families = Counter(snippet.family for snippet in self.snippets if snippet.is_code)
        return families.most_common(1)[0][0] if families else None

    def times_shown(self, name: str) -> int:
        """In how many snippets a word stands."""
        return self._word_counts[name]

    @cached_property
    def _word_counts(self) -> Counter[str]:
        return Counter(word for each in self.snippets for word in set(re.findall(r"\w+", each.example.code)))


def _has_code(text: str) -> bool:
    """Parsing Markdown is the slowest step, and most files hold only shell commands or data."""
    tags = {tag.lower() for tag in re.findall(r"(?:```|~~~)[ {.]*([\w#+-]+)", text)}
    return any(tag in LANGUAGE_NAMES or language_named(tag) for tag in tags) or (bool(tags) and "❌" in text)
