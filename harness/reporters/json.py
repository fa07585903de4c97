"""JSON: the whole report, for scripts."""

import re

import msgspec

from harness.io.strings import map_strings
from harness.records.flatten import to_document
from harness.records.reports import Report
from harness.reporters.escapes import UNSAFE, without_log_commands
from harness.reporters.settings import Settings

JSON_ESCAPE = "\\u{code:04x}"


def render(report: Report, settings: Settings) -> str:
    return dumps(to_document(report))


def dumps(document: object, indent: int = 2) -> str:
    """Strings decode to what they were, but hold nothing that a terminal or a CI log would act on."""
    try:
        data = msgspec.json.encode(document)
    except UnicodeEncodeError:
        data = msgspec.json.encode(map_strings(_without_surrogates, msgspec.to_builtins(document)))
    text = (msgspec.json.format(data, indent=indent) if indent else data).decode()
    text = UNSAFE.sub(lambda match: JSON_ESCAPE.format(code=ord(match[0])), text)
    return without_log_commands(text, JSON_ESCAPE) + "\n"


def _without_surrogates(text: str) -> str:
    """Strict parsers refuse half of a surrogate pair even when it is escaped."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
