"""A process for slow thoughts, so that the window keeps its frame rate."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")


def _follow_the_game() -> None:
    """Ctrl+C is for the game to answer; and if that is killed, nothing is left behind."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


class Thought(Generic[T]):
    def __init__(self, future: Future[T], work: Callable[[], T]) -> None:
        self._future, self._work = future, work

    @property
    def ready(self) -> bool:
        return self._future.done()

    def result(self) -> T:
        """Waits for it. If the process was lost, the work is done here instead."""
        try:
            return self._future.result()
        except BrokenExecutor:
            return self._work()

    def drop(self) -> None:
        self._future.cancel()


class Thinker:
    """Starts its process at the first thought. Work must be picklable, and is done in order."""

    def __init__(self, on_ready: Callable[[], object] = lambda: None) -> None:
        """`on_ready` is called, on another thread, as each thought ends."""
        self._on_ready = on_ready
        self._pool: ProcessPoolExecutor | None = None

    def think(self, function: Callable[..., T], *arguments: Any) -> Thought[T]:
        work = partial(function, *arguments)
        if self._pool is None:
            # A fork would copy the window's connection to the display.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _follow_the_game)
        try:
            future = self._pool.submit(work)
        except BrokenExecutor:
            self._pool = None
            return self.think(work)
        future.add_done_callback(lambda _: self._on_ready())
        return Thought(future, work)

    def close(self) -> None:
        """Returns at once, in the middle of a thought too."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for child in multiprocessing.active_children():
                child.kill()
            self._pool = None
