"""A process for slow thoughts, so that the window keeps its frame rate."""

import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import Any, Generic, TypeVar

from game.rules.core.printed import PrintedCard

T = TypeVar("T")

# Each game that is resumed brings its own copies of its cards.
_MOST_CARDS_KEPT = 10_000


def _follow_the_game() -> None:
    """Ctrl+C is for the game to answer; and if that is killed, nothing is left behind."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


# In the thinker's process: the cards that it has been sent, by their number.
_cards: dict[int, PrintedCard] = {}


def _learn(cards: dict[int, PrintedCard]) -> None:
    _cards.update(cards)


def _forget() -> None:
    _cards.clear()


def _card(number: int) -> PrintedCard:
    return _cards[number]


def _do(work: bytes) -> Any:
    return pickle.loads(work)()


class _Packer(pickle.Pickler):
    """Names each card by a number, as their definitions would take longer to send than a frame."""

    def __init__(self, file: io.BytesIO, sent: dict[int, PrintedCard]) -> None:
        super().__init__(file)
        self._sent, self.unsent = sent, dict[int, PrintedCard]()

    def reducer_override(self, value: object) -> Any:
        if not isinstance(value, PrintedCard):
            return NotImplemented
        if id(value) not in self._sent:
            self._sent[id(value)] = self.unsent[id(value)] = value
        return _card, (id(value),)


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

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._sent: dict[int, PrintedCard] = {}

    def think(self, function: Callable[..., T], *arguments: Any) -> Thought[T]:
        work = partial(function, *arguments)
        if self._pool is None:
            # A fork would copy the window's connection to the display.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _follow_the_game)
            self._sent = {}
        try:
            return Thought(self._submit(self._pool, work), work)
        except BrokenExecutor:
            self._pool = None
            return self.think(work)

    def _submit(self, pool: ProcessPoolExecutor, work: Callable[[], T]) -> Future[T]:
        if len(self._sent) > _MOST_CARDS_KEPT:
            self._sent = {}
            pool.submit(_forget)
        packer = _Packer(packed := io.BytesIO(), self._sent)
        packer.dump(work)
        if packer.unsent:  # apart from the work, which may be dropped
            pool.submit(_learn, packer.unsent)
        return pool.submit(_do, packed.getvalue())

    def close(self) -> None:
        """Returns at once, in the middle of a thought too."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for child in multiprocessing.active_children():
                child.kill()
            self._pool = None
