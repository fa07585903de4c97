"""Doing many things at once, with the results in the order of the inputs."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from typing import BinaryIO, TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")
Watcher = Callable[[int, int, Done], None]


def in_threads(
    work: Callable[[Item], Done], items: Sequence[Item], jobs: int, watch: Watcher[Done] | None = None
) -> list[Done]:
    """For work that waits. `watch` is called in the caller's thread."""
    if jobs <= 1 or len(items) <= 1:
        results = []
        for item in items:
            results.append(work(item))
            if watch:
                watch(len(results), len(items), results[-1])
        return results

    from concurrent.futures import ThreadPoolExecutor, as_completed

    pool = ThreadPoolExecutor(jobs)
    try:
        futures = [pool.submit(work, item) for item in items]
        for done, future in enumerate(as_completed(futures), 1):
            result = future.result()
            if watch:
                watch(done, len(items), result)
        return [future.result() for future in futures]
    finally:
        # After Ctrl-C the threads end when the caller closes its driver, so they cannot be waited for here.
        pool.shutdown(wait=False, cancel_futures=True)


def in_processes(work: Callable[[Item], Done], items: Sequence[Item], worth_it_from: int = 8) -> list[Done]:
    """For work that computes. Forked workers inherit `work` and the imports; only the results are pickled."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    workers = min(cores, 8, 2 * len(items) // worth_it_from)
    if workers < 2 or sys.platform != "linux" or threading.active_count() > 1:
        return [work(item) for item in items]

    import pickle

    # Each byte in the pipe stands for a batch, and whoever is free takes the next.
    size, parent = 1 + len(items) // 256, os.getpid()
    tickets, dispenser = os.pipe()
    os.write(dispenser, bytes(range(256)))
    os.close(dispenser)

    def take_turns() -> dict[int, Done]:
        done: dict[int, Done] = {}
        while parent in (os.getpid(), os.getppid()) and (ticket := os.read(tickets, 1)):
            done |= {index: work(items[index]) for index in range(len(items))[ticket[0] * size :][:size]}
        return done

    with ExitStack() as cleanup:
        cleanup.callback(os.close, tickets)
        outputs = [_fork(take_turns, cleanup) for _ in range(workers - 1)]
        done = take_turns()
        for output in outputs:
            with suppress(EOFError, pickle.UnpicklingError):
                done |= pickle.load(output)
    # What a worker did not hand in, because it was killed or it raised, is done here.
    return [done[index] if index in done else work(item) for index, item in enumerate(items)]


def _fork(work: Callable[[], object], cleanup: ExitStack) -> BinaryIO:
    """Gives the pipe that the result comes through. Ctrl-C reaches only the parent, whose `cleanup` ends the worker."""
    reader, writer = os.pipe()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        if not (pid := os.fork()):
            try:
                import pickle

                os.close(reader)
                with os.fdopen(writer, "wb") as output:
                    output.write(pickle.dumps(work()))
            finally:
                os._exit(0)
        cleanup.callback(os.waitpid, pid, 0)
        cleanup.callback(os.kill, pid, signal.SIGKILL)
        return cleanup.enter_context(os.fdopen(reader, "rb"))
    finally:
        os.close(writer)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
