"""Limits on untrusted input, all far above real use. docs/limits.md lists them."""

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_REPLY_CHARACTERS = 2 * 1024 * 1024
MAX_CODE_BLOCKS = 500
MAX_DATA_DEPTH = 100
MAX_YAML_NODES = 1_000_000
MAX_SYNTAX_DEPTH = 400
REGEX_SECONDS = 1.0
