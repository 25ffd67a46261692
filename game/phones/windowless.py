"""A table with no window: it sleeps until a phone, a bot or a clock has something for it."""

import threading
import time
from collections.abc import Callable

from game.gate.open_game import OpenGame
from game.phones.room import Room

# How long the bots may play on before the phones are seen to.
_SLICE_SECONDS = 0.05
# On Windows a wait cannot be interrupted, so Ctrl-C is noticed only between two.
_LONGEST_WAIT = 1.0
_SECONDS_FOR_A_STALLED_PHONE = 5.0


class WindowlessTable:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._woken = threading.Event()

    def wake(self) -> None:
        """For any thread."""
        self._woken.set()

    def run(self, deal: Callable[[], OpenGame]) -> None:
        """Deals once every seat is taken, and returns when the phones have been sent the end."""
        while self._room.free_seats:
            self._sleep(None)
            self._room.work()
        game = deal()
        self._room.begin(game.phones)
        self._play(game)
        self._see_off()

    def _play(self, game: OpenGame) -> None:
        phones = game.phones
        while not game.is_over:
            game_is_busy, version = _play_on(game), phones.version
            room_is_busy = self._room.work(time.perf_counter() + _SLICE_SECONDS)
            if not (game_is_busy or room_is_busy or game.is_over or phones.version != version):
                phones.tick(self._sleep(phones.due_in))

    def _see_off(self) -> None:
        left = _SECONDS_FOR_A_STALLED_PHONE
        self._room.work()
        while left > 0 and not self._room.is_up_to_date:
            left -= self._sleep(left)
            self._room.work()

    def _sleep(self, seconds: float | None) -> float:
        """How long it has been."""
        began = time.monotonic()
        self._woken.wait(_LONGEST_WAIT if seconds is None else min(seconds, _LONGEST_WAIT))
        self._woken.clear()
        return time.monotonic() - began


def _play_on(game: OpenGame) -> bool:
    """Makes the moves that need no person. True if its time was up before they were."""
    deadline = time.perf_counter() + _SLICE_SECONDS
    while game.hot_seat.let_a_bot_move() or game.phones.tick(0):
        if time.perf_counter() >= deadline:
            return True
    return False
