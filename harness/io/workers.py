"""Doing many things at once, with the results in the order of the inputs."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")
Watcher = Callable[[int, int, Done], None]

_job: list[Any] = []
"""In a worker: the function and its items."""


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
    if len(items) == 1:
        return [work(items[0])]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    workers = min(cores, 8, 2 * len(items) // worth_it_from)
    if workers < 2 or sys.platform != "linux" or threading.active_count() > 1:
        return _one_by_one(work, items)

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    size = 1 + len(items) // 128
    done: list[Done] = []
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work, items))
    with pool, suppress(BrokenProcessPool):
        try:
            with _signals_held():
                batches = [pool.submit(_work_on, slice(start, start + size)) for start in range(0, len(items), size)]
            for batch in batches:
                done += batch.result()
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise
    # Where a worker was killed, the rest is done here.
    return done + _one_by_one(work, items[len(done) :])


def _one_by_one(work: Callable[[Item], Done], items: Sequence[Item]) -> list[Done]:
    """An item's garbage is cheapest to free at once, while it is still in the processor's cache."""
    done = []
    for item in items:
        done.append(work(item))
        if gc.isenabled():
            gc.collect(0)
    return done


@contextmanager
def _signals_held() -> Iterator[None]:
    """Workers forked meanwhile never see Ctrl-C, SIGTERM or SIGHUP, which are the parent's to handle."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(work: Callable[[Any], Any], items: Sequence[Any]) -> None:
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(1)

    gc.freeze()
    threading.Thread(target=end_with_parent, daemon=True).start()
    _job[:] = work, items


def _work_on(batch: slice) -> list[Any]:
    work, items = _job
    return _one_by_one(work, items[batch])
