"""A config's prompts, and the messages that one gives for a test."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from harness.errors import UnreadableFile
from harness.formats.promptfoo.config import Config
from harness.formats.promptfoo.files import DATA_SUFFIXES, FILE, Files, program
from harness.formats.promptfoo.schema import Unsupported
from harness.formats.promptfoo.templates import Templates, Variables
from harness.formats.promptfoo.values import as_json
from harness.io.data import parse_yaml

_BARE_PATH = re.compile(r"\S+\.(?:txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|rb|sh)(?::\w+)?")
_ELSEWHERE = ("exec:", "portkey://", "langfuse://", "helicone://")


class Prompt(Struct, frozen=True):
    names: tuple[str, ...]
    """What a test may call it by; the first is shown."""
    template: str = ""
    config: Any = None
    """Settings that it adds to the provider's."""
    problem: str | None = None


def read_prompts(config: Config) -> list[Prompt]:
    prompts: list[Prompt] = []
    for entry, folder in config.prompts or [("{{prompt}}", Path())]:
        fields = entry if isinstance(entry, dict) else {"raw": entry}
        source = fields.get("raw") or fields.get("id")
        names = tuple(str(fields[key]) for key in ("label", "id") if fields.get(key))
        try:
            for name, template in _templates(source, folder, config.files):
                prompts.append(Prompt((*names, name or f"prompt {len(prompts) + 1}"), template, fields.get("config")))
        except (Unsupported, UnreadableFile) as error:
            prompts.append(Prompt((*names, str(source)), problem=str(error)))
    return prompts


def messages(template: str, variables: Variables, templates: Templates) -> tuple[str, str]:
    """The system message and the user's. A chat's contents are rendered one by one, so no var can break its JSON."""
    chat = _chat(template)
    if chat is None:
        return "", templates.render(template, variables, "prompt")
    texts: dict[str, list[str]] = {"system": [], "user": []}
    for message in chat:
        match message:
            case {"role": "system" | "developer" | "user" as role, "content": str(content)} if not texts["user"]:
                texts["user" if role == "user" else "system"].append(templates.render(content, variables, "prompt"))
            case _:
                raise Unsupported("a chat prompt is supported only as system text followed by one user message")
    return "\n\n".join(texts["system"]), "".join(texts["user"])


def _templates(source: Any, folder: Path, files: Files) -> Iterator[tuple[str | None, str]]:
    if not isinstance(source, str):
        raise Unsupported(f"a prompt is text, a `file://` path or {{label, raw}}, not {source!r}")
    is_file = source.startswith(FILE) or (len(source) < 300 and "{" not in source and _BARE_PATH.fullmatch(source))
    if source.startswith(_ELSEWHERE) or (is_file and program(source)):
        raise Unsupported(f"the prompt `{source}` is a program or a service, which is not run")
    if not is_file:
        yield None, source
        return
    for path in files.matching(source, [folder]):
        suffix, text = path.suffix.lower(), files.text(path)
        if suffix == ".txt":
            parts = [part.strip() for part in re.split(r"(?m)^[ \t]*---[ \t]*$", text) if part.strip()] or [""]
            yield from ((f"{path.name} {n}" if len(parts) > 1 else path.name, part) for n, part in enumerate(parts, 1))
        elif suffix in (".md", ".j2", *DATA_SUFFIXES):
            yield path.name, as_json(files.data(path).data) if suffix in DATA_SUFFIXES else text
        else:
            raise Unsupported(f"the prompt `{source}` is not a .txt, .md, .j2, JSON or YAML file")


def _chat(template: str) -> list[Any] | None:
    start = template.lstrip()
    if not re.match(r'- role:|\[\s*\{\s*"(?:role|content)"', start):
        return None
    with suppress(ValueError, RecursionError, UnreadableFile):
        return list(json.loads(start) if start.startswith("[") else parse_yaml(start, "the prompt").data)
    raise Unsupported("a chat prompt must be valid JSON or YAML before its vars are filled in")
