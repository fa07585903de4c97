"""A config's prompts, and the messages that one gives for a test."""

import json
import re
from collections.abc import Callable, Iterator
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
_CHAT_START = re.compile(r'(?:\s|#.*\n|---\n)*+(?:- +(?:role|content):|\[\s*\{\s*"(?:role|content)")')
_CHAT_PART = re.compile(r'\brole"? *:')
_ELSEWHERE = ("exec:", "portkey://", "langfuse://", "helicone://")


class Prompt(Struct, frozen=True):
    names: tuple[str, ...]
    """What a test may call it by; the first is shown."""
    template: str = ""
    config: Any = None
    """Settings that it adds to the provider's."""
    problem: str | None = None
    file: Path | None = None


def read_prompts(config: Config) -> list[Prompt]:
    prompts: list[Prompt] = []
    for entry, folder in config.prompts or [("{{prompt}}", Path())]:
        fields = entry if isinstance(entry, dict) else {"raw": entry}
        source = fields.get("raw") or fields.get("id")
        names = tuple(str(fields[key]) for key in ("label", "id") if fields.get(key))
        try:
            for name, template, file in _templates(source, folder, config.files):
                shown = name or f"prompt {len(prompts) + 1}"
                prompts.append(Prompt((*names, shown), template, fields.get("config"), file=file))
        except (Unsupported, UnreadableFile) as error:
            prompts.append(Prompt((*names, str(source)), problem=str(error)))
    return prompts


def messages(template: str, variables: Variables, templates: Templates) -> tuple[str, str]:
    """The system message and the user's.

    A chat's contents are rendered one by one, so that no var can break it. One that is valid only once it has been
    rendered is parsed then.
    """

    def render(text: str) -> str:
        return templates.render(text, variables, "prompt")

    if (chat := _chat(template)) is not None:
        return _system_and_user(chat, render)
    rendered = render(template)
    # A var that merely holds a chat, as in `{{prompt}}`, is text.
    if not _CHAT_PART.search(template) or not _CHAT_START.match(rendered):
        return "", rendered
    if (chat := _chat(rendered)) is None:
        raise Unsupported("a chat prompt is not valid JSON or YAML once its vars are filled in")
    return _system_and_user(chat, str)


def _system_and_user(chat: list[Any], render: Callable[[str], str]) -> tuple[str, str]:
    texts: dict[str, list[str]] = {"system": [], "user": []}
    for message in chat:
        match message:
            case {"role": "system" | "developer" | "user" as role, "content": str(content)} if not texts["user"]:
                texts["user" if role == "user" else "system"].append(render(content))
            case _:
                raise Unsupported("a chat prompt is supported only as system text followed by one user message")
    return "\n\n".join(texts["system"]), "".join(texts["user"])


def _templates(source: Any, folder: Path, files: Files) -> Iterator[tuple[str | None, str, Path | None]]:
    if not isinstance(source, str):
        raise Unsupported(f"a prompt is text, a `file://` path or {{label, raw}}, not {source!r}")
    is_file = source.startswith(FILE) or (len(source) < 300 and "{" not in source and _BARE_PATH.fullmatch(source))
    if source.startswith(_ELSEWHERE) or (is_file and program(source)):
        raise Unsupported(f"the prompt `{source}` is a program or a service, which is not run")
    if not is_file:
        yield None, source, None
        return
    for path in files.matching(source, [folder]):
        suffix, text = path.suffix.lower(), files.text(path)
        if suffix == ".txt":
            parts = [part.strip() for part in re.split(r"(?m)^[ \t]*---[ \t]*$", text) if part.strip()] or [""]
            for number, part in enumerate(parts, 1):
                yield f"{path.name} {number}" if len(parts) > 1 else path.name, part, path
        elif suffix in (".md", ".j2", *DATA_SUFFIXES):
            yield path.name, _data_template(path, files) if suffix in DATA_SUFFIXES else text, path
        else:
            raise Unsupported(f"the prompt `{source}` is not a .txt, .md, .j2, JSON or YAML file")


def _data_template(path: Path, files: Files) -> str:
    try:
        return as_json(files.data(path).data)
    except UnreadableFile:
        if not re.search(r"\{[{%#]", files.text(path)):
            raise
        return files.text(path)


def _chat(text: str) -> list[Any] | None:
    if not _CHAT_START.match(text):
        return None
    with suppress(ValueError, RecursionError, UnreadableFile):
        is_json = text.lstrip().startswith("[")
        return list(json.loads(text) if is_json else parse_yaml(text, "the prompt", as_text=True).data)
    return None
