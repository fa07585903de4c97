"""Where reports and notices go: the report alone to standard output, all else to standard error."""

import json
import sys
from argparse import ArgumentParser, Namespace

from harness.records.documents import to_document
from harness.records.reports import Report


def add_output(parser: ArgumentParser, formats: tuple[str, ...] = ("text", "json")) -> None:
    parser.add_argument("--output", choices=formats, default="text")
    parser.add_argument("-v", "--verbose", action="store_true")


def emit(report: Report, arguments: Namespace) -> None:
    print(json.dumps(to_document(report), indent=2))


def say(message: str) -> None:
    print(f"harness: {message}", file=sys.stderr)
