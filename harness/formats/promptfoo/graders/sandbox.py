"""Runs one script in a fresh QuickJS context. Imported only in the isolated process."""

import json
from pathlib import Path
from typing import Any

import quickjs  # type: ignore[import-untyped]

from harness.limits import MAX_FILE_BYTES, SANDBOX_SCRIPT_BYTES

_PRELUDE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_STACK_BYTES = 512 * 1024


def work(**job: Any) -> dict[str, Any]:
    context = quickjs.Context()
    context.set_memory_limit(SANDBOX_SCRIPT_BYTES)
    context.set_max_stack_size(_STACK_BYTES)
    context.eval(_PRELUDE)
    start, finish = context.get("start"), context.get("finish")
    try:
        start(json.dumps(job))
        while context.execute_pending_job():
            pass
        text = finish()
    except quickjs.JSException:
        # The prelude catches all that a script can throw, so the engine itself has given up.
        raise MemoryError from None
    ending: dict[str, Any] = json.loads(text)
    if ending.get("exhausted") or len(text) > 2 * MAX_FILE_BYTES:
        raise MemoryError
    return ending
