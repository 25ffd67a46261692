"""Times random play and copying in each mode, side by side with catanatron.

The engines take turns in one process, so that a busy machine slows them all alike. Times are
processor time, and include dealing each game and the random player's choosing. Only decisions
that offer a real choice are counted.
"""

import argparse
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from statistics import fmean
from typing import Protocol

import catanatron
from catanatron.game import TURNS_LIMIT

from game.bots.roster import seated_bot
from game.content import modes

SEATS = 4
# The seeds of the games that are copied halfway through. catanatron takes 0 for no seed.
COPIED_GAMES = range(1, 6)
COPY_ROUNDS, COPIES_A_ROUND = 10, 100
# Times catanatron's speed.
PLAY_TARGET = COPY_TARGET = 2.0


class Copyable(Protocol):
    def copy(self) -> object: ...


# Plays the game of a seed. Before each tick it yields the game, and whether there is a real choice.
Play = Callable[[int], Iterator[tuple[Copyable, bool]]]


def play_ours(setup: modes.Setup, seed: int) -> Iterator[tuple[Copyable, bool]]:
    """A random bot looks at no card, so like catanatron's it is handed the state and not a view."""
    game = setup.game(seed)
    bots = [seated_bot(setup.mode, "random", seed, seat) for seat in range(setup.players)]
    game.advance()
    while decision := game.decision:
        seat = decision.seats[0]
        own = decision.for_seat(seat)
        yield game, len(own.choices) > 1 or own.choices[0].amount > 1
        game.apply(bots[seat].choose(game.state, own))


def play_catanatron(seed: int) -> Iterator[tuple[Copyable, bool]]:
    """The loop of its `Game.play`."""
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed)
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        yield game, len(game.state.playable_actions) > 1
        game.play_tick()


@dataclass
class Engine:
    name: str
    play: Play
    games: int = 0
    # The ticks that offered a real choice.
    decisions: int = 0
    seconds: float = 0
    copy_seconds: list[float] = field(default_factory=list)

    def time_a_game(self) -> None:
        self.games += 1
        started = time.process_time()
        choices = [real for _, real in self.play(self.games)]
        self.seconds += time.process_time() - started
        self.decisions += sum(choices)

    def halfway(self, seed: int) -> Copyable:
        length = sum(1 for _ in self.play(seed))
        return next(islice(self.play(seed), length // 2, None))[0]

    def time_copies(self, games: Sequence[Copyable]) -> None:
        for game in games:
            seconds = timeit.timeit(game.copy, timer=time.process_time, number=COPIES_A_ROUND)
            self.copy_seconds.append(seconds / COPIES_A_ROUND)

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds

    @property
    def copy_time(self) -> float:
        return fmean(self.copy_seconds)


def our_engine(mode: str) -> Engine:
    setup = modes.set_up(mode, {}, SEATS if mode in modes.SEATS else None)
    return Engine(mode, partial(play_ours, setup))


def race(engines: Sequence[Engine], seconds: float) -> None:
    """Whichever engine has had the least time plays the next game."""
    positions = [[engine.halfway(seed) for seed in COPIED_GAMES] for engine in engines]
    for _ in range(COPY_ROUNDS):
        for engine, games in zip(engines, positions, strict=True):
            engine.time_copies(games)
    while (behind := min(engines, key=lambda engine: engine.seconds)).seconds < seconds:
        behind.time_a_game()


def _verdict(ratio: float, target: float) -> str:
    return f"{ratio:.2f} (target {target}, {'met' if ratio >= target else 'MISSED'})"


def report(ours: Sequence[Engine], theirs: Engine) -> Iterator[str]:
    yield f"{'':12}{'decisions/s':>12}{'games/s':>10}{'copy, us':>10}"
    for engine in (theirs, *ours):
        rates = f"{engine.rate:12,.0f}{engine.games / engine.seconds:10.1f}"
        yield f"{engine.name:12}{rates}{engine.copy_time * 1e6:10.1f}"
    yield f"\n{'Times its':12}{'decisions':30}copying speed"
    for engine in ours:
        playing = _verdict(engine.rate / theirs.rate, PLAY_TARGET)
        copying = _verdict(theirs.copy_time / engine.copy_time, COPY_TARGET)
        yield f"{engine.name:12}{playing:30}{copying}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", choices=modes.MODES, default=list(modes.MODES))
    parser.add_argument("--seconds", type=float, default=5, help="of play for each engine")
    arguments = parser.parse_args()
    if not arguments.seconds > 0:
        parser.error("--seconds must be more than 0")
    ours = [our_engine(mode) for mode in arguments.modes]
    theirs = Engine("catanatron", play_catanatron)
    race([theirs, *ours], arguments.seconds)
    print(*report(ours, theirs), sep="\n")


if __name__ == "__main__":
    main()
