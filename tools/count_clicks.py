"""Counts the clicks in a person's turn, answers to others included. A drag counts as one.

What is chosen before the first turn is listed, but not counted.
Every seat is a person's (three among rivals), and makes the moves of `greedy` with the mouse, by
the fewest gestures that a search of the screen finds. Where it would act in a window that the table
passes or puts to the room, its seat breaks in, unless one press makes its move. What the table
settles unasked stands; the standard error says how often `greedy` would have chosen otherwise, and
lists any move that the search did not reach, which counts a click for each of its choices. It needs
`fork`: not Windows.
"""

import argparse
import gc
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.content import modes
from game.rules.core.decisions import Choice
from game.rules.core.events import Event
from game.session.seating import usual_occupant
from game.session.session import Session
from game.storage import settings
from scenes.app import App
from tools.clicks.pointer import Gesture, Pointer
from tools.clicks.script import Script, Stop
from tools.clicks.search import Search, Sent
from tools.clicks.table import AttentiveTable

GAMES = {"servants": 4, "solitaire": 3, "classic": 2, "inwo": 3}
PEOPLE = 3


class WatchedSession(Session[Any]):
    """Notes where each gesture, settled answer and routine pass has left it."""

    stops: Sequence[Stop] = ()

    def gesture(self, seat: int, choices: Sequence[Choice]) -> list[Event]:
        return self._noted(super().gesture(seat, choices))

    def choose(self, choice: Choice) -> list[Event]:
        return self._noted(super().choose(choice))

    def _noted(self, events: list[Event]) -> list[Event]:
        self.stops = [*self.stops, Stop(len(self.choices), self.state.copy())]
        return events


@dataclass
class Count:
    clicks: int = 0
    turns: int = 0
    # What `greedy` wanted where the table settled otherwise, and moves that no gestures made.
    overruled: Counter[str] = field(default_factory=Counter)
    unreached: Counter[str] = field(default_factory=Counter)
    by_question: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Count") -> None:
        self.clicks += other.clicks
        self.turns += other.turns
        self.overruled += other.overruled
        self.unreached += other.unreached
        self.by_question += other.by_question


def deal(mode: str, seed: int) -> WatchedSession:
    seats = PEOPLE if mode in ("classic", "inwo") else 0
    people = [usual_occupant(seat, "") for seat in range(seats)]
    return WatchedSession(**vars(Session.deal(modes.set_up(mode, {}, seats or None), seed, people)))


def play(app: App, session: WatchedSession, *, turns: int, trace: bool = False) -> Count:
    pointer, count = Pointer(app.stage), Count()

    def show_table() -> AttentiveTable:
        table = AttentiveTable(app, session)
        table.open()
        pointer.goes_on_by_itself = table.goes_on_by_itself
        pointer.wait()
        return table

    def break_in(seat: int) -> None:
        before = len(session.choices)
        if pointer.make(gesture := Gesture(f"break_in.{seat}")):
            count.clicks += 1
            count.by_question["break_in"] += 1
            if session.choices[before:]:
                script.follow(session.choices[before:])
            if trace:
                print(f"      {gesture}", file=sys.stderr)

    def sent() -> Sent:
        stops = [stop._replace(choices=stop.choices - begun) for stop in session.stops]
        return Sent(session.choices[begun:], stops)

    table = show_table()
    script = Script(session)
    while session.decision and turns_in(session) <= turns:
        begun, session.stops, gestures = len(session.choices), (), None
        move, seat = script.next_move(), table.seat_to_break_in
        if seat is None and (longer := move.with_its_sequel):
            gestures = Search(pointer, longer, sent).at_a_stroke()
            move = longer if gestures else move
        elif seat is not None:
            if table.loop.prompt:  # it may have a button of its own
                gestures = Search(pointer, move, sent).at_a_stroke()
            if not gestures:
                break_in(seat)
                begun, session.stops, move = len(session.choices), (), script.next_move()
        kind, is_set_up = session.decision.kind, not turns_in(session)
        gestures = gestures or Search(pointer, move, sent).shortest()
        words = ", ".join(" ".join(map(str, filter(None, s.choice[:6]))) for s in move.own)
        if gestures is None:
            count.unreached[words] += 1
            for step in move.own:
                session.choose(step.choice)
            table = show_table()
        for gesture in gestures or ():
            pointer.make(gesture)
        clicks = len(move.own) if gestures is None else len(gestures)
        if not is_set_up:
            count.clicks += clicks
        count.by_question["set-up, not counted" if is_set_up else kind] += clicks
        if wanted := script.follow(session.choices[begun:]):
            count.overruled[wanted.verb] += 1
        if trace:
            made = " | ".join(map(str, gestures)) if gestures else "NOT REACHED"
            print(f"{turns_in(session)} {kind}: {words}\n      {made}", file=sys.stderr)
    count.turns = min(turns_in(session), turns)
    return count


def turns_in(session: WatchedSession) -> int:
    return sum(event["event"] == "turn_started" for event in session.events)


@cache
def unwatched_app() -> App:
    app = App()
    app.stage.window.size = (1280, 720)
    app.stage.canvas.surface.set_clip((0, 0, 0, 0))  # nobody looks, and painting is slow
    gc.freeze()
    return app


def count_game(arguments: argparse.Namespace, game: tuple[str, int]) -> Count:
    return play(unwatched_app(), deal(*game), turns=arguments.turns, trace=arguments.trace)


def measure(arguments: argparse.Namespace) -> dict[str, Count]:
    settings.write(replace(settings.Settings(), speed="instant"))
    counts = {mode: Count() for mode in arguments.modes or GAMES}
    games = [
        (mode, arguments.seed + index)
        for mode in reversed(counts)  # the longest first, so that the cores finish together
        for index in range(arguments.games or GAMES[mode])
    ]
    with ProcessPoolExecutor(1 if arguments.trace else None) as pool:
        for (mode, _), count in zip(
            games, pool.map(partial(count_game, arguments), games), strict=True
        ):
            counts[mode].add(count)
    for mode, count in counts.items():
        print(
            f"{mode}: {count.clicks} clicks in {count.turns} turns, {dict(count.by_question)};"
            f" settled otherwise {dict(count.overruled)}; not reached {dict(count.unreached)}",
            file=sys.stderr,
        )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", dest="modes", action="append", choices=GAMES)
    parser.add_argument("--games", type=int, help=f"for each mode (default: {GAMES})")
    parser.add_argument("--seed", type=int, default=1, help="that of the first game")
    parser.add_argument("--turns", type=int, default=sys.maxsize, help="leave a game after so many")
    parser.add_argument("--trace", action="store_true", help="list each move with its gestures")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        # Even the dummy sound driver starts a thread, whose locks a fork could copy while held.
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", HIDDEN_HAND_HOME=home)
        counts = measure(arguments)
    figures = {mode: round(count.clicks / count.turns, 1) for mode, count in counts.items()}
    lines = (f"{mode}: {clicks} clicks a turn" for mode, clicks in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    main()
