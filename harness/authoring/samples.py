"""The placeholders that `init` writes where it has nothing to draft from, and how lint knows them again."""

import re
from pathlib import Path
from string import Template
from textwrap import indent

from harness.io.text import read_text

SAMPLES = {
    "python": 'from example import Client\n\nclient = Client(endpoint=endpoint)\nclient.send("hello")',
    "typescript": 'import { Client } from "example";\n\nconst client = new Client(endpoint);\nclient.send("hello");',
    "csharp": 'using Example;\n\nvar client = new Client(endpoint);\nclient.Send("hello");',
    "java": 'import com.example.Client;\n\nClient client = new Client(endpoint);\nclient.send("hello");',
    "rust": 'use example::Client;\n\nlet client = Client::new(endpoint);\nclient.send("hello");',
}
_SENTENCES = (
    "Say what this skill teaches, and when an agent should use it.",
    'Create a client and send the message "hello".',
)


def template(file_name: str, **values: str) -> str:
    return Template(read_text(Path(__file__).with_name("templates") / f"{file_name}.in")).substitute(values)


def sample(file_name: str, skill_name: str, language: str) -> str:
    right = SAMPLES[language]
    values = {"right": right, "wrong": _wrong(right), "mock": indent(right, " " * 6)}
    return template(file_name, name=skill_name, language=language, **values)


def placeholder_line(text: str) -> int | None:
    """Where the first unedited one starts. It is known by its content, since a comment is soon deleted or forgotten."""
    for placeholder in (*_SENTENCES, *SAMPLES.values(), *map(_wrong, SAMPLES.values())):
        is_likely = placeholder.partition("\n")[0] in text
        if is_likely and (found := re.search(r"\s+".join(map(re.escape, placeholder.split())), text)):
            return text.count("\n", 0, found.start()) + 1
    return None


def _wrong(right: str) -> str:
    return right.replace(".send", ".post").replace(".Send", ".Post")
