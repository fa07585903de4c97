"""Shows how far a long run has come, on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager

from harness.cli.output import say
from harness.execution import Listener


@contextmanager
def listening() -> Iterator[Listener]:
    yield Listener(notice=say)
