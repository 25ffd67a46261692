"""Finds the fewest gestures that make a move, knowing nothing of the prompts.

Each try is made in a forked copy of the program, which leaves the table as it was.
"""

import gc
import heapq
import os
import pickle
import re
import traceback
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import count, product
from typing import NamedTuple, TypeVar

from game.rules.core.decisions import Choice
from game.ui.spots import Spot
from tools.clicks.pointer import Gesture, Pointer
from tools.clicks.script import Move, Stop, deeds_of

T = TypeVar("T")
Path = tuple[Gesture, ...]

# These make no move. A hint does, but it would make this count a count of hints.
_BYSTANDERS = re.compile(
    r"(help|log|menu|undo|redo|hint|frame|back|overview|swap|change"
    r"|break_in|all_looking)\b"
)
_ON_CARDS = ("card", "chip", "slot")
_MOST_SCREENS = 32


class Sent(NamedTuple):
    """The choices since the move began, and where the game has stopped among them."""

    choices: Sequence[Choice]
    stops: Sequence[Stop]


class Tried(NamedTuple):
    # What to add to the gestures so that the move is made; None if that is not yet known.
    rest: Path | None
    # How far from the move they are, or the main button would leave them.
    distance: int = 0
    # Tells a screen that has been seen before.
    look: object = None
    onward: Sequence[Gesture] = ()


class Search:
    def __init__(self, pointer: Pointer, move: Move, sent: Callable[[], Sent]) -> None:
        self._pointer, self._move, self._sent = pointer, move, sent

    def shortest(self) -> Path | None:
        """Tries every gesture from the most promising screen so far, until one makes the move."""
        start = _in_a_copy(self._size_up)
        if start.rest is not None:
            return start.rest
        order, seen = count(), {start.look}
        screens: list[tuple[int, int, Path, Tried]] = [(0, next(order), (), start)]
        for _ in range(_MOST_SCREENS):
            if not screens:
                break
            *_, path, screen = heapq.heappop(screens)
            explore = partial(self._explore, path, screen.onward)
            tries = _in_a_copy(explore) if path else explore()
            nearest = sorted(tries.items(), key=lambda each: each[1].distance)
            ways = [(*path, g, *tried.rest) for g, tried in nearest if tried.rest is not None]
            if ways:
                return min(ways, key=len)
            for gesture, tried in tries.items():
                if tried.look not in seen:
                    seen.add(tried.look)
                    promise = len(path) + 2 * tried.distance
                    heapq.heappush(screens, (promise, next(order), (*path, gesture), tried))
        return None

    def at_a_stroke(self) -> Path | None:
        """One gesture that makes the whole move, once the table has done what follows from it."""
        shown = [spot for spot in self._pointer.spots.all if not _BYSTANDERS.match(spot.key)]
        sent = self._sent()
        for gesture in self._gestures(shown, sent, sent):
            if _in_a_copy(partial(self._is_made_by, gesture)):
                return (gesture,)
        return None

    def _is_made_by(self, gesture: Gesture) -> bool:
        return self._pointer.make(gesture) and self._move.is_made_by(*self._sent())

    def _explore(self, path: Path, onward: Sequence[Gesture]) -> dict[Gesture, Tried]:
        """Goes to a screen once, and tries gestures from there until none could do better."""
        for gesture in path:
            self._pointer.make(gesture)
        # Drags are tried first, but a button may send the same money or play the same card.
        verbs = {deed.verb for deed in self._move.deeds}
        may_take_one_press = verbs in ({"transfer"}, {"play"}) or self._joins_an_attack
        tries = {}
        for gesture in onward:
            if tried := _in_a_copy(partial(self._try, gesture)):
                tries[gesture] = tried
                is_whole = tried.rest == () and not (self._joins_an_attack and tried.distance)
                if is_whole or (tried.rest and not may_take_one_press):
                    break
        return tries

    @property
    def _joins_an_attack(self) -> bool:
        """A card only pledges its token, where a button may spend it too."""
        return {deed.verb for deed in self._move.deeds} in ({"aid"}, {"oppose"})

    def _try(self, gesture: Gesture) -> Tried | None:
        if not self._pointer.begin(gesture):
            return None
        if self._is_made():
            return Tried((), self._move.distance(*self._sent()))
        if any(choice.verb in ("roll", "end_turn") for choice in self._sent().choices):
            return None
        self._pointer.wait()
        return self._size_up()

    def _is_made(self) -> bool:
        """The table may finish passes, or a countdown, by itself; all else is known at once."""
        if not self._move.deeds or self._pointer.spots.find("hold"):
            self._pointer.wait()
        return self._move.is_made_by(*self._sent())

    def _size_up(self) -> Tried:
        """The screen as it stands, and what its main button would make of the move."""
        sent, spots = self._sent(), self._pointer.spots
        shown = [spot for spot in spots.all if not _BYSTANDERS.match(spot.key)]
        keys = frozenset(spot.key for spot in spots.all)
        pressed, distance = sent, self._distance(sent)
        if (main := spots.main) and self._pointer.begin(Gesture(main.key)):
            if self._is_made():
                return Tried((Gesture(main.key),))
            pressed = self._sent()
            distance = min(distance, self._distance(pressed))
        onward = list(self._gestures(shown, sent, pressed))
        return Tried(None, distance, (keys, tuple(sent.choices), tuple(pressed.choices)), onward)

    def _distance(self, sent: Sent) -> int:
        keys = [spot.key for spot in self._pointer.spots.all if spot.action]
        missing = self._move.deeds - deeds_of(sent.choices)
        if any(deed.verb == "price" for deed in missing):  # its payers light up only afterwards
            return self._move.distance(*sent)
        cards = {card for deed in missing for card in (deed.card, deed.target) if card}
        out_of_reach = sum(not any(card in key for key in keys) for card in cards)
        return self._move.distance(*sent) + out_of_reach

    def _gestures(self, spots: Sequence[Spot], sent: Sent, pressed: Sent) -> Iterator[Gesture]:
        """Drags, then cards, then buttons. Only cards in the move, or filled in, are touched."""
        cards = self._move.cards | {choice.card for choice in pressed.choices if choice.card}
        on_cards = [s for s in spots if s.key.partition(":")[0] in _ON_CARDS or s.inspect]
        named = [spot for spot in on_cards if any(card in spot.key for card in cards)]
        yield from dict.fromkeys(self._drags(sent, {spot.key for spot in named}))
        yield from (Gesture(spot.key) for spot in named if spot.action)
        buttons = [spot for spot in spots if spot.action and spot not in on_cards]
        buttons.sort(key=lambda spot: not spot.main)
        yield from (Gesture(spot.key) for spot in buttons)

    def _drags(self, sent: Sent, keys: Collection[str]) -> Iterator[Gesture]:
        deeds = self._move.deeds - deeds_of(sent.choices)
        ends = [
            f"slot:{deed.target}:{deed.option}" if deed.verb == "place" else f"card:{deed.target}"
            for deed in deeds
            if deed.target
        ]
        for deed in deeds:
            if deed.verb in ("play", "bring_out"):
                aims = self._move.aims or [self._move.home]
                yield Gesture(f"card:{deed.card}", f"card:{aims[0]}")
        for deed, handle, end in product(deeds, ("card", "chip"), ends):
            if (start := f"{handle}:{deed.card}") in keys and deed.verb not in ("aid", "pay"):
                yield Gesture(start, end)


def _in_a_copy(work: Callable[[], T]) -> T:
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        gc.disable()  # a collection would touch, and so copy, every page
        with os.fdopen(writing, "wb") as pipe:
            try:
                pickle.dump(work(), pipe)
            except Exception as error:
                error.add_note(traceback.format_exc())
                pickle.dump(error, pipe)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result: T | Exception = pickle.load(pipe)
    os.waitpid(child, 0)
    if isinstance(result, Exception):
        raise result
    return result
