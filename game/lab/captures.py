"""INWO positions as a seat ends its turn, each with the Groups that its rivals then took."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.modes import Setup
from game.lab.bot_game import BotGame
from game.rules.inwo.state import State


class Vigil(NamedTuple):
    state: State
    seat: int
    # The targets of successful attacks before the seat's next turn, or the end of the game.
    lost: set[str]


def of_game(setup: Setup, bot_names: Sequence[str], seed: int) -> list[Vigil]:
    """Only those that at least two rivals' turns followed."""
    game, found = BotGame.dealt(setup, bot_names, seed), list[tuple[Vigil, int]]()
    for decision, choice in game.moves():
        if choice.verb == "end_turn":
            found.append((Vigil(game.state.copy(), decision.seats[0], set()), len(game.events)))
    for vigil, start in found:
        for event in game.events[start:]:
            if event["event"] == "turn_started" and event.get("seat") == vigil.seat:
                break
            if event["event"] == "attack_resolved" and event["success"]:
                vigil.lost.add(event["target"])
    return [vigil for vigil, _ in found[:-2]]
