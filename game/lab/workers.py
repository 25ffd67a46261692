"""Does one piece of work for many seeds, in other processes, and keeps the results in order."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

R = TypeVar("R")

# Batches are small enough to share out evenly and to move a progress bar.
_BATCHES_PER_JOB = 100
_LARGEST_BATCH = 25
# Only so many are handed out ahead, so that memory does not grow with the number of seeds.
_AHEAD_PER_JOB = 8

# In a worker: what it does with a seed.
_work: Callable[[int], Any]


@contextmanager
def results(work: Callable[[int], R], seeds: range, jobs: int) -> Iterator[Iterator[R]]:
    """Entered once a worker is ready. However the block is left, the workers end at once."""
    jobs = min(jobs, len(seeds))
    if jobs <= 1:
        yield map(work, seeds)
        return
    # Windows and macOS can only spawn, so every system does.
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    briefing = (lifeline, pickle.dumps(work))
    with lifeline, ProcessPoolExecutor(jobs, context, _start, briefing) as pool, held_end:
        for roll_call in [pool.submit(os.getpid) for _ in range(jobs)]:
            roll_call.result()
        yield _in_order(pool, seeds, jobs)
        pool.shutdown(cancel_futures=True)


def _in_order(pool: Executor, seeds: range, jobs: int) -> Iterator[Any]:
    size = min(max(len(seeds) // (jobs * _BATCHES_PER_JOB), 1), _LARGEST_BATCH)
    ahead = deque[Future[list[Any]]]()
    for start in range(0, len(seeds), size):
        ahead.append(pool.submit(_do_batch, seeds[start : start + size]))
        if len(ahead) == jobs * _AHEAD_PER_JOB:
            yield from ahead.popleft().result()
    while ahead:
        yield from ahead.popleft().result()


def _start(lifeline: Connection, pickled_work: bytes) -> None:
    """Ctrl-C is the parent's to handle, so it is ignored before the slow imports of unpickling."""
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    _work = pickle.loads(pickled_work)


def _end_with(lifeline: Connection) -> None:
    """Nothing is ever sent: the wait ends when the parent lets go of its end, or is killed."""
    wait([lifeline])
    os._exit(0)


def _do_batch(seeds: range) -> list[Any]:
    return [_work(seed) for seed in seeds]
