"""Parts that `.ci/run` installs: a test skips without them, except in CI."""

import os

import pytest


def required(value: str | None, what: str) -> str:
    if not value:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
    return value
