"""A skill to run on a scripted model, and a command that stands in for one."""

import re
from typing import Any

from tests.support.command_line import Harness
from tests.support.samples import CRITERIA, RIGHT

WRONG = RIGHT + "courier.follow(1)\n"
WORSE = WRONG.replace("from parcels ", "from parcels.models ")
_VARYING = ("duration_ms", "run_id")


def parcels(harness: Harness, count: int = 3, **keys: object) -> None:
    scenarios = [{"name": f"s{n}", "prompt": f"Send box {n}.", "mock_response": RIGHT, **keys} for n in range(count)]
    harness.skill("parcels", scenarios, CRITERIA)


def box(prompt: str) -> int:
    return int(re.search(r"Send box (\d+)", prompt)[1])


def timeless(document: Any, *also_without: str) -> Any:
    if isinstance(document, dict):
        left_out = (*_VARYING, *also_without)
        return {key: timeless(value, *also_without) for key, value in document.items() if key not in left_out}
    return [timeless(item, *also_without) for item in document] if isinstance(document, list) else document


class Command:
    """Prints the reply that it was last given, and counts its calls."""

    def __init__(self, harness: Harness, reply: str = RIGHT, name: str = "model") -> None:
        self._harness, self._name, self._counted = harness, name, 0
        self._calls = harness.write(f"{name}.calls", "")
        self.line = f"echo >> {name}.calls; cat {name}.reply"
        self.flags = ("--driver-cmd", self.line)
        self.says(reply)

    def says(self, reply: str) -> None:
        self._harness.write(f"{self._name}.reply", reply)

    def new_calls(self) -> int:
        before, self._counted = self._counted, len(self._calls.read_text())
        return self._counted - before
