"""Adds to the end of rules.yaml. No byte that is already there changes, whoever wrote it."""

import os
import re
import threading
from contextlib import suppress
from pathlib import Path
from textwrap import indent

from harness.errors import UnreadableFile
from harness.io.data import parse_yaml
from harness.io.text import decode, read_bytes, write_atomically
from harness.rules.criteria import Rule
from harness.rules.examples import Example
from harness.rules.written import WrittenRule, digest_of, entry_text, read_rules

_DECLINED = "# No rule for digest"


class RulesFile:
    def __init__(self, path: Path, shown_as: str) -> None:
        self.shown_as, self._path = shown_as, path
        self._lock = threading.Lock()
        self._base = self._saved = self._read()
        self._added: dict[int, str] = {}
        """By the example's line, so that the order of the answers leaves no trace."""

    @property
    def entries(self) -> list[WrittenRule]:
        return self._entries_in(self._base)

    @property
    def declined(self) -> set[str]:
        """The digests of the examples for which a model has said that no rule can tell."""
        return set(re.findall(rf"(?m)^\s*{_DECLINED} (\w+)", decode(self._base, self.shown_as)))

    def check_extensible(self) -> None:
        self._extended(["- find: anything"])

    def add_rule(self, rule: Rule) -> None:
        self._add(rule.example, entry_text(rule))

    def add_refusal(self, example: Example, reason: str) -> None:
        heading = "".join(filter(str.isprintable, example.section))
        self._add(example, f"{_DECLINED} {digest_of(example)} ({heading}): {reason}")

    def _add(self, example: Example, text: str) -> None:
        with self._lock:
            if (now := self._read()) != self._saved:  # Someone has edited it meanwhile.
                self._base, self._saved, self._added = now, now, {}
            added = self._added | {example.line: text}
            data = self._extended([added[line] for line in sorted(added)])
            write_atomically(self._path, data)
            self._saved, self._added = data, added

    def _extended(self, parts: list[str]) -> bytes:
        old = decode(self._base, self.shown_as)
        document = parse_yaml(old, self.shown_as, as_text=True)
        items = document.node("rules") if isinstance(document.data, dict) else document.node()
        margin = " " * items.start_mark.column if items and self.entries else ""
        gap = "" if not old else "\n" if old.endswith("\n") else "\n\n"
        new = gap + indent("\n\n".join(parts) + "\n", margin)
        data = self._base + new.replace("\n", "\r\n" if b"\r\n" in self._base else "\n").encode()
        with suppress(UnreadableFile):
            if len(self._entries_in(data)) == len(self.entries) + sum(part.startswith("-") for part in parts):
                return data
        raise UnreadableFile(self.shown_as, "cannot be added to; save it as UTF-8, with a `- ` before each rule")

    def _entries_in(self, data: bytes) -> list[WrittenRule]:
        return read_rules(decode(data, self.shown_as), self.shown_as)

    def _read(self) -> bytes:
        return read_bytes(self._path) if os.path.lexists(self._path) else b""
