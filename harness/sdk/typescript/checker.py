"""Checks TypeScript and JavaScript with `tsc`, through the scripts beside this file."""

import json
from collections.abc import Sequence
from pathlib import Path

from harness.sdk.compilers import ask_compiler
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk
from harness.sdk.tools import find_tool
from harness.sdk.typescript.npm import compiler_folder


def check(programs: Sequence[CodeBlocks], sdk: Sdk) -> list[Checked]:
    command = [find_tool("node"), str(Path(__file__).with_name("main.mjs")), str(compiler_folder())]
    job = {
        "modules": (sdk.folder / "node_modules").resolve().as_posix(),
        "packages": [package.name for package in sdk.packages],
        "programs": [
            [{"text": block.text, "isJavaScript": block.language == "javascript"} for block in blocks]
            for blocks in programs
        ],
    }
    return ask_compiler(command, json.dumps(job, ensure_ascii=False), programs, "npm")
