"""Doing many things at once, with the results in the order of the inputs."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")
Watcher = Callable[[int, int, Done], None]

_inherited: list[Callable[[int], Any]] = []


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

    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    _inherited.append(lambda index: work(items[index]))
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("fork"), signal.signal, ignore_ctrl_c)
    try:
        return list(pool.map(_do_inherited, range(len(items)), chunksize=1 + len(items) // (32 * workers)))
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.pop()


def _do_inherited(index: int) -> Any:
    return _inherited[-1](index)
