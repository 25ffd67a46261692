"""For the interface: what is Zapped or frozen, by which cards, and how it gets free."""

from typing import Literal, NamedTuple

from game.rules.inwo import freezes, zaps
from game.rules.inwo.state import State


class Hindrance(NamedTuple):
    # The frozen card, or the Illuminati of the Zapped seat.
    card: str
    # The Plots that do it. Their text says what they stop.
    by: tuple[str, ...]
    # Any player's Illuminati action, as the choice "cure" of `card`; or the end of the turn.
    way_out: Literal["cure", "turn_ends"]


def zaps_on(state: State, seat: int) -> Hindrance | None:
    plots = tuple(each.at.source for each in zaps.on(state, seat))
    return Hindrance(state.players[seat].illuminati, plots, "cure") if plots else None


def frozen(state: State) -> list[Hindrance]:
    cards = (card for player in state.players for card in player.in_play)
    return [
        Hindrance(card, tuple(force.at.source for force in forces), "turn_ends")
        for card in cards
        if (forces := freezes.on(state, card))
    ]
