"""Limits on untrusted input, all far above real use. docs/reference.md lists them."""

from typing import Annotated

from msgspec import Meta

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_REPORT_BYTES = 512 * 1024 * 1024
MAX_REPLY_CHARACTERS = 2 * 1024 * 1024
MAX_RESPONSE_BYTES = 64 * 1024 * 1024
MAX_LINKED_BYTES = 256 * 1024
MAX_PROJECT_FILES = 5_000
MAX_PROJECT_BYTES = 64 * 1024 * 1024
MAX_TOOL_RESULT_CHARACTERS = 200_000
MAX_CODE_BLOCKS = 500
MAX_CODE_CHARACTERS = 256 * 1024
MAX_CODE_LINES = 20_000
MAX_DATA_DEPTH = 100
MAX_YAML_NODES = 1_000_000
MAX_SYNTAX_DEPTH = 400
PARSE_SECONDS = 5
MAX_SHARDS = 1000
MAX_REGEX_REPEATS = 10_000
REGEX_SECONDS = 1.0
SANDBOX_SECONDS = 3
SANDBOX_SCRIPT_BYTES = 128 * 1024 * 1024
SANDBOX_PROCESS_BYTES = 768 * 1024 * 1024
SUITE_TEMPLATE_SECONDS = 30
FETCH_SECONDS = 900
CHECKER_SECONDS = 300
CHECKER_BYTES = 4 * 1024 * 1024 * 1024
MAX_API_ERRORS = 250
MAX_COMMAND_FINDINGS = 100
MAX_MODEL_RULE_CHARACTERS = 600
MAX_MODEL_PROGRAMS = 6
MAX_MODEL_PROGRAM_CHARACTERS = 3_000
MAX_SUITE_CASES = 10_000
MAX_SUITE_CHARACTERS = 256 * 1024 * 1024

# The bounds of options, whether a flag, harness.toml, a suite or the Python API sets them.
Iterations = Annotated[int, Meta(ge=1, le=100)]
Repeats = Annotated[int, Meta(ge=1, le=1000)]
CheckRepeats = Annotated[int, Meta(ge=3, le=1000)]
Jobs = Annotated[int, Meta(ge=1, le=512)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]
Count = Annotated[int, Meta(ge=0)]
Score = Annotated[float, Meta(ge=0, le=100)]
Share = Annotated[float, Meta(ge=0, le=1)]
PassRate = Annotated[float, Meta(ge=0.01, le=1)]
Temperature = Annotated[float, Meta(ge=0, le=2)]
Seconds = Annotated[float, Meta(ge=0.01, le=86_400)]
