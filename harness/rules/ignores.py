"""`harness: ignore` comments in checked code."""

import re

from harness.syntax.shapes import Code

_IGNORE = r"(?i)harness:\s*ignore(?P<file>-file)?(?![\w-])(?:\s*\[(?P<ids>[^\]]*)\])?"
_ALL = "*"


class Ignores:
    """A comment covers its own line, or, where it stands alone, the next one."""

    def __init__(self, source: Code) -> None:
        self._ids: dict[int | None, set[str]] = {}
        text, line, counted = source.text, 1, 0
        if "harness:" in text.lower():
            for start, end in source.comments:
                line, counted = line + text.count("\n", counted, start), start
                if found := re.search(_IGNORE, text[start:end]):
                    is_alone = not text[text.rfind("\n", 0, start) + 1 : start].strip(" \t{")
                    covered = line + text.count("\n", start, end) + 1 if is_alone else line
                    ids = {_ALL} if found["ids"] is None else set(found["ids"].replace(",", " ").split())
                    self._ids.setdefault(None if found["file"] else covered, set()).update(ids)

    def cover(self, rule_id: str, line: int) -> bool:
        return any(wanted in self._ids.get(place, ()) for place in (None, line) for wanted in (_ALL, rule_id))
