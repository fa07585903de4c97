"""A test's vars and templates, within one budget for the whole suite."""

import re
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any, Literal

from harness.formats.promptfoo.files import DATA_SUFFIXES, FILE, Files, program
from harness.formats.promptfoo.schema import Unsupported
from harness.formats.promptfoo.values import as_json
from harness.limits import MAX_SUITE_CHARACTERS, SUITE_TEMPLATE_SECONDS

Variables = dict[str, Any]

_SYNTAX = re.compile(r"\{[{%#]")
_VAR_PASSES = 5


class OverBudget(Exception):
    """The whole suite is refused."""


class Templates:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._characters, self._seconds = 0, 0.0

    def render(self, template: str, variables: Variables, role: Literal["prompt", "var", "assertion"]) -> str:
        if not _SYNTAX.search(template):
            return template
        from harness.io.isolation import Stopped, run_isolated

        started = time.perf_counter()
        job = {"template": template, "variables": variables, "env": self._files.env, "role": role}
        try:
            text: str = run_isolated("harness.formats.promptfoo.nunjucks", **job)
            self._characters += len(text)
        except Stopped as error:
            raise Unsupported(f"the template of {'an' if role == 'assertion' else 'a'} {role} {error}") from None
        finally:
            self._seconds += time.perf_counter() - started
            self._check_budget()
        return text

    def combinations(self, variables: Variables, folders: Sequence[Path], expand: bool) -> Iterator[Variables]:
        """One set of vars for each choice among the lists of strings and the globs. Files are given as paths."""
        choices = []
        for name, value in variables.items():
            is_choice = expand and isinstance(value, list) and value and isinstance(value[0], str)
            items = value if is_choice else [value]
            choices.append([one for item in items for one in self._of(name, item, folders)])
        return (dict(zip(variables, values, strict=True)) for values in product(*choices))

    def resolved(self, chosen: Variables) -> Variables:
        """With files read and vars inside vars filled in. A SKILL.md is never a template: the skill is under test."""
        variables = {name: self._loaded(value) for name, value in chosen.items()}
        skills = {
            name for name, value in chosen.items() if isinstance(value, Path) and value.name.lower() == "skill.md"
        }
        templates = {name: text for name, text in variables.items() if isinstance(text, str) and name not in skills}
        for _ in range(_VAR_PASSES):
            rendered = {name: self.render(text, variables, "var") for name, text in templates.items()}
            if rendered.items() <= variables.items():
                break
            variables |= rendered
        return variables

    def _of(self, name: str, value: Any, folders: Sequence[Path]) -> list[Any]:
        if not (isinstance(value, str) and value.startswith((FILE, "package:"))):
            return [value]
        if program(value) or not value.startswith(FILE):
            raise Unsupported(f"the var `{name}` comes from the program `{value}`, which is not run")
        return self._files.matching(value, folders)

    def _loaded(self, value: Any) -> Any:
        if not isinstance(value, Path):
            return value.removesuffix("\n") if isinstance(value, str) else value
        is_yaml = value.suffix.lower() in DATA_SUFFIXES and value.suffix.lower() != ".json"
        return as_json(self._files.data(value).data) if is_yaml else self._files.trimmed(value)

    def _check_budget(self) -> None:
        if self._characters > MAX_SUITE_CHARACTERS:
            raise OverBudget(f"expands past the limit of {MAX_SUITE_CHARACTERS // 2**20} MiB")
        if self._seconds > SUITE_TEMPLATE_SECONDS:
            raise OverBudget(f"its templates ran past the limit of {SUITE_TEMPLATE_SECONDS} s in all")
