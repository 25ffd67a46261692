"""The numbers that are compared between arms. Their words are in data/text/lab.yaml."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.content.modes import MODES, SEATS
from game.lab.game_summary import GameSummary
from game.lab.rivalry import Rivalry

_SOLO = MODES.keys() - SEATS.keys()
_QUICK = 3


class Measure(NamedTuple):
    key: str
    # None where the game yields no such number.
    read: Callable[[GameSummary], float | None]
    modes: Collection[str]
    is_share: bool = False


def _among_rivals(key: str, read: Callable[[Rivalry], float], is_share: bool = False) -> Measure:
    return Measure(key, lambda game: read(game.rivalry) if game.rivalry else None, SEATS, is_share)


_MEASURES = (
    Measure("won", lambda game: game.won, MODES, True),
    Measure("won_by_round_2", lambda game: game.won and game.rounds <= 2, {"inwo"}, True),
    Measure("won_by_round_3", lambda game: game.won and game.rounds <= _QUICK, {"inwo"}, True),
    Measure(
        "claimed_by_round_3",
        lambda game: game.first_claim is not None and game.first_claim <= _QUICK,
        {"inwo"},
        True,
    ),
    Measure("rounds", lambda game: game.rounds, MODES),
    Measure("unfinished", lambda game: game.unfinished, SEATS, True),
    _among_rivals("one_turn", lambda game: game.one_turn, is_share=True),
    _among_rivals("first_place", lambda game: game.places[0], is_share=True),
    _among_rivals("last_place", lambda game: game.places[-1], is_share=True),
    _among_rivals("rival_attacks", lambda game: game.rival_attacks),
    _among_rivals("deals", lambda game: game.deals),
    _among_rivals("promises_kept", lambda game: game.promises_kept),
    _among_rivals("promises_broken", lambda game: game.promises_broken),
    Measure("failed_claims", lambda game: game.failed_claims, {"inwo"}),
    Measure("early_groups", lambda game: game.early_groups, MODES),
    Measure("early_blows", lambda game: game.early_blows, _SOLO),
    Measure("threatened", lambda game: 100 * game.threatened, {"servants"}),
    Measure("wait", lambda game: game.wait, SEATS),
    Measure("handed_over_wait", lambda game: game.handed_over_wait, SEATS),
    Measure("longest_wait", lambda game: game.longest_wait, SEATS),
    Measure("decisions", lambda game: game.decisions, MODES),
)


def of_mode(mode: str) -> list[Measure]:
    return [measure for measure in _MEASURES if mode in measure.modes]
