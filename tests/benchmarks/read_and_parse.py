"""The floor for a mock run: read the same files and parse them, and judge nothing.

Usage: read_and_parse.py ROOT [SKILL]
"""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import yaml
from markdown_it import MarkdownIt
from tree_sitter import Language, Parser

GRAMMARS = {
    "python": "python:language",
    "typescript": "typescript:language_typescript",
    "tsx": "typescript:language_tsx",
    "csharp": "c_sharp:language",
    "java": "java:language",
    "rust": "rust:language",
}


@cache
def parser(tag: str) -> Parser:
    module, function = GRAMMARS[tag].split(":")
    return Parser(Language(getattr(import_module(f"tree_sitter_{module}"), function)()))


def main(root: str, skill: str = "*") -> None:
    markdown = MarkdownIt("commonmark").disable(["inline", "text_join"])
    tags = {}
    for home in (".github/skills", ".github/plugins/*/skills"):
        for path in Path(root).glob(f"{home}/{skill}/references/acceptance-criteria.md"):
            for token in markdown.parse(path.read_text(encoding="utf-8")):
                if token.type == "fence" and token.info in GRAMMARS:
                    parser(token.info).parse(token.content.encode())
                    tags[path.parent.parent.name] = token.info
    for path in Path(root).glob(f"tests/scenarios/{skill}/scenarios.yaml"):
        for scenario in yaml.load(path.read_bytes(), yaml.CSafeLoader)["scenarios"]:
            parser(tags.get(path.parent.name, "python")).parse(scenario["mock_response"].encode())


main(*sys.argv[1:])
