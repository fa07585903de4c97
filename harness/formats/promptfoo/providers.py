"""A config's providers. All that a suite decides about a hosted one is the model's name and how it samples."""

import os
import re
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from harness import limits
from harness.formats.promptfoo.config import Config
from harness.formats.promptfoo.files import DATA_SUFFIXES, ENV_VALUE, FILE, Files
from harness.formats.promptfoo.schema import Unsupported
from harness.io.data import listed
from harness.records.cases import Case

_Record = TypeVar("_Record")

_HOSTED = re.compile(
    r"(?:openai|anthropic|azure|azureopenai|google|vertex|bedrock|github|mistral|groq|ollama|openrouter|deepseek|xai"
    r"|togetherai|litellm|cohere|fireworks|perplexity|cerebras)"
    r":(?:(?:chat|messages|completion|responses|converse)(?::|$))?(.*)"
)
_NOT_A_CHAT_MODEL = re.compile(
    r"(?:claude-agent-sdk|claude-code|codex(?:-sdk|-app-server)?|agents?|foundry-agent|assistant|chatkit|embeddings?"
    r"|image|video|realtime|live|moderation|transcription|kb)(?::|$)"
)
_CHANGES_THE_TASK = {"tools", "functions", "mcp", "response_format", "output_format", "systemInstruction", "system"}


class Provider(Struct, frozen=True):
    id: str
    label: str | None = None
    config: dict[str, Any] = {}
    transform: str | None = None
    prompts: list[str] | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.label, self.id) if self.label else (self.id,)


class _Settings(Struct):
    model: str | None = None
    temperature: limits.Temperature = 0
    max_tokens: Annotated[int, Meta(gt=0)] | None = None
    max_completion_tokens: Annotated[int, Meta(gt=0)] | None = None
    max_output_tokens: Annotated[int, Meta(gt=0)] | None = None
    instructions: str = ""


def read_providers(entries: Any, config: Config) -> list[Provider]:
    providers: list[Provider] = []
    for entry in listed(entries):
        if isinstance(entry, str) and entry.startswith(FILE) and entry.lower().endswith(DATA_SUFFIXES):
            providers += map(_provider, listed(config.files.data(config.files.one(entry, config.folders)).data))
        else:
            providers.append(_provider(entry))
    return providers


def on_hosted_model(case: Case, provider: Provider, config: Config, is_override: bool) -> Case:
    name = _with_model_names(provider.id, config.files)
    # A provider that an unset variable would name is left to --model.
    hosted = _HOSTED.fullmatch("openai:" if ENV_VALUE.fullmatch(name) else name)
    if not hosted or _NOT_A_CHAT_MODEL.match(hosted[1]):
        return _on_stand_in(case, provider, config, is_override)
    if keys := sorted(provider.config.keys() & _CHANGES_THE_TASK):
        raise Unsupported(f"the provider setting `{keys[0]}` is not supported")
    settings = converted(provider.config, _Settings, "the provider's config")
    if ignored := sorted(provider.config.keys() - set(_Settings.__struct_fields__)):
        config.notices.append(f"{config.id}: these provider settings are ignored: {', '.join(ignored)}")
    model = hosted[1] or _with_model_names(settings.model or "", config.files)
    return replace(
        case,
        model=model if model and "{{" not in model else None,
        instructions="\n\n".join(filter(None, (settings.instructions, case.instructions))),
        temperature=settings.temperature,
        max_tokens=settings.max_tokens or settings.max_completion_tokens or settings.max_output_tokens,
    )


def _on_stand_in(case: Case, provider: Provider, config: Config, is_override: bool) -> Case:
    """A custom provider is where such a suite loads its skill, so the stand-in is given the skill unless it has it."""
    # An address may hold a password.
    shown = re.sub(r"(?s)^(https?|wss?|webhook):.+", r"\1:…", provider.id)
    refusal = f"the provider `{shown}` is not supported: a suite's programs and endpoints are never used"
    if is_override:  # The test says that the usual model must not answer it, as where a program echoes a canned reply.
        raise Unsupported(refusal)
    if not (flag := config.files.repository.selection.stand_in):
        raise Unsupported(f"{refusal}; --driver-cmd or --base-url can stand in for it")
    config.notes.append(
        f"{flag} stood in for the provider `{shown}`, which was not run; it got the prompt and the skill."
    )
    return replace(case, skill_use="inline", temperature=0)


def converted(data: Any, schema: type[_Record], name: str) -> _Record:
    try:
        return msgspec.convert(data, schema, strict=False)
    except msgspec.ValidationError as error:
        raise Unsupported(f"{name} cannot be used: {str(error)[0].lower()}{str(error)[1:]}") from None


def _provider(entry: Any) -> Provider:
    if isinstance(entry, str):
        return Provider(entry)
    if isinstance(entry, dict) and len(entry) == 1 and "id" not in entry:
        ((name, options),) = entry.items()
        entry = (options if isinstance(options, dict) else {}) | {"id": name}
    given = {key: value for key, value in entry.items() if value is not None} if isinstance(entry, dict) else entry
    return converted(given, Provider, "a provider")


def _with_model_names(text: str, files: Files) -> str:
    """A model's name is sent and reported, so only a variable such as AGENT_MODEL may supply it."""

    def value(match: re.Match[str]) -> str:
        outer = os.environ.get(match[1]) if match[1].upper().endswith(("MODEL", "MODEL_NAME", "MODEL_ID")) else None
        return files.env.get(match[1]) or outer or match["default"] or match[0]

    return ENV_VALUE.sub(value, text)
