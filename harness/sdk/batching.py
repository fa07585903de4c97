"""Lets many programs share one run of a checker, whether they come together or from several threads."""

import threading
from collections.abc import Callable, Iterator, Sequence

from harness.errors import NoVerdict
from harness.sdk.interfaces import Checked, CodeBlocks

_MOST_PROGRAMS = 200
_MOST_CHARACTERS = 1024 * 1024
"""So that the checker's limits of time and memory hold however many and large the programs are."""


class Batcher:
    """Each program is checked once. Those that arrive while the checker is busy go into its next run together."""

    def __init__(self, run: Callable[[Sequence[CodeBlocks]], list[Checked]]) -> None:
        self._run = run
        self._done: dict[CodeBlocks, Checked | NoVerdict] = {}
        self._waiting: list[CodeBlocks] = []
        self._turn = threading.Lock()

    def check(self, programs: Sequence[CodeBlocks]) -> list[Checked | NoVerdict]:
        self._waiting.extend(program for program in programs if program not in self._done)
        with self._turn:
            if new := [program for program in programs if program not in self._done]:
                self._check_the_waiting(new)
            return [self._done[program] for program in programs]

    def _check_the_waiting(self, own: list[CodeBlocks]) -> None:
        taken = [self._waiting.pop() for _ in range(len(self._waiting))]
        programs = [program for program in dict.fromkeys((*own, *taken)) if program not in self._done]
        for batch in _batches(programs):
            if not self._try(batch):
                self._narrow_down(batch)

    def _narrow_down(self, batch: list[CodeBlocks]) -> None:
        """A program that stops the checker must not cost the others their verdicts. If both halves do, it is broken."""
        while len(batch) > 1:
            halves = batch[: len(batch) // 2], batch[len(batch) // 2 :]
            failed = [half for half in halves if not self._try(half)]
            if len(failed) != 1:
                return
            batch = failed[0]

    def _try(self, batch: list[CodeBlocks]) -> bool:
        try:
            self._done.update(zip(batch, self._run(batch), strict=True))
        except NoVerdict as error:
            self._done.update(dict.fromkeys(batch, error))
            return False
        return True


def _batches(programs: list[CodeBlocks]) -> Iterator[list[CodeBlocks]]:
    batch: list[CodeBlocks] = []
    characters = 0
    for program in programs:
        batch.append(program)
        characters += sum(len(block.text) for block in program)
        if len(batch) == _MOST_PROGRAMS or characters >= _MOST_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
