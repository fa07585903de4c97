"""Calling a suite's JavaScript, with no files, network or environment, and with limits on time and memory."""

import re
from typing import Any

from harness.errors import NoVerdict
from harness.io.isolation import Stopped, run_isolated
from harness.records.assertions import Script

_DEFAULT_EXPORT = re.compile(r"^export\s+default\s+(?:((?:async\s+)?function\s+([\w$]+)))?", re.MULTILINE)
_DECLARED_EXPORT = re.compile(r"^export\s+((?:async\s+)?(?:function|const|let|var|class)\s+([\w$]+))", re.MULTILINE)
_LISTED_EXPORTS = re.compile(r"^export\s*\{([\w$\s,]*)\}", re.MULTILINE)


class Thrown(Exception):
    """The script threw, or is not valid JavaScript."""


def call_script(script: Script, output: str, context: dict[str, Any], name: str) -> str:
    """From the output as JSON to the result as JSON. Raises NoVerdict, about `name`, where the sandbox falls short."""
    code = _as_commonjs(script.code) if script.file else script.code
    source = {"code": code, "file": script.file, "export": script.export}
    try:
        ending = run_isolated(
            "harness.formats.promptfoo.graders.sandbox", script=source, output=output, context=context
        )
    except Stopped as error:
        raise NoVerdict(f"{name} {error}") from None
    if "lacked" in ending:
        raise NoVerdict(f"{name} uses `{ending['lacked']}`, which the JavaScript sandbox does not have")
    if "thrown" in ending:
        raise Thrown(ending["thrown"])
    return str(ending["json"])


def _as_commonjs(code: str) -> str:
    """The engine's Python binding cannot reach an ES module's exports, so they become assignments."""
    exports: list[tuple[str, str]] = []

    def default(match: re.Match[str]) -> str:
        exports.extend([(match[2], "default")] if match[2] else [])
        return match[1] or "module.exports.default = "

    def declared(match: re.Match[str]) -> str:
        exports.append((match[2], match[2]))
        return match[1]

    def listed(match: re.Match[str]) -> str:
        exports.extend((words[0], words[-1]) for item in match[1].split(",") if (words := item.split()))
        return ""

    code = _LISTED_EXPORTS.sub(listed, _DECLARED_EXPORT.sub(declared, _DEFAULT_EXPORT.sub(default, code)))
    assignments = "".join(f"\n;module.exports.{public} = {local};" for local, public in exports)
    return re.sub(r"\A#!.*", "", code) + assignments
