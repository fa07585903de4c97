"""The shape of promptfoo's files. Keys that only steer promptfoo's own running are listed, so as not to be reported."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field


class Unsupported(Exception):
    """A test depends on something that cannot be had here. That test is errored, and the others run."""


class AssertionEntry(Struct, rename="camel"):
    type: str | None = None
    value: Any = None
    weight: Annotated[float, Meta(ge=0, le=1e12)] = 1
    threshold: float | None = None
    metric: str | None = None
    transform: str | None = None
    config: dict[str, Any] | None = None
    members: "list[AssertionEntry] | None" = field(name="assert", default=None)
    ref: str | None = field(name="$ref", default=None)
    rubric_prompt: Any = None
    provider: Any = None
    context_transform: Any = None


class TestEntry(Struct, rename="camel"):
    description: str | int | float | None = None
    vars: dict[str, Any] | list[str] | str | None = None
    assertions: list[AssertionEntry] | None = field(name="assert", default=None)
    threshold: float | None = None
    options: dict[str, Any] | None = None
    metadata: dict[str, Any] | None = None
    providers: list[str] | None = None
    prompts: list[str] | None = None
    provider: Any = None
    provider_output: Any = None
    assert_scoring_function: Any = None
    ref: str | None = field(name="$ref", default=None)
    path: str | None = None
    """A program that generates tests."""
    config: Any = None


class ConfigFile(Struct, rename="camel"):
    prompts: Any = None
    providers: Any = None
    targets: Any = None
    tests: list[TestEntry | str] | TestEntry | str | None = None
    default_test: TestEntry | str | None = None
    env: dict[str, Any] | None = None
    assertion_templates: dict[str, AssertionEntry] | None = None
    scenarios: Any = None
    redteam: Any = None
    extensions: Any = None
    schema: Any = field(name="$schema", default=None)
    description: Any = None
    tags: Any = None
    metadata: Any = None
    sharing: Any = None
    output_path: Any = None
    derived_metrics: Any = None
    nunjucks_filters: Any = None
    evaluate_options: Any = None
    command_line_options: Any = None
    write_latest_results: Any = None
    tracing: Any = None
