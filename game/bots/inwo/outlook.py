"""What bears on a seat's chance of winning, as a turn ends."""

from game.bots.inwo.race import Race
from game.bots.search.guide import Features
from game.rules.inwo.state import State


def features(state: State, seat: int) -> Features:
    return {"goal.short": Race(state, seat).short}
