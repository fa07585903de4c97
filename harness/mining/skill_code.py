"""The code that the skill itself teaches. It is right code too, so a rule that it breaks is in doubt."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from harness.errors import HarnessError
from harness.io.skills import reference_files
from harness.io.text import read_text
from harness.records.cases import Skill
from harness.rules.examples import Example, find_examples
from harness.rules.language import Match
from harness.rules.library import Library
from harness.rules.matcher import Matcher
from harness.syntax.source import parse_example


class SkillCode:
    """Most rules need no look at it, so files are read and blocks parsed only when one may match."""

    def __init__(self, skill: Skill | None) -> None:
        self._skill = skill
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

    @cached_property
    def _texts(self) -> dict[str, str]:
        skill, texts = self._skill, {}
        with suppress(HarnessError, OSError):
            for file in [Path(skill.file.name), *reference_files(skill)] if skill else []:
                texts[file.as_posix()] = read_text(skill.folder / file) if skill else ""
        return texts
