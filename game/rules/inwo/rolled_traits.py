"""Cards whose traits a die decides, once nobody can do anything more about an attack or a claim."""

from collections.abc import Iterable

from game.rules.core.engine import Step
from game.rules.inwo import goals, triggers
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting, Viewpoint


def rolls_in_attack(state: State, cards: Iterable[str]) -> list[Step]:
    """One die for each, however many parts it has in the attack."""
    steps = []
    for card in dict.fromkeys(filter(None, cards)):
        if "counted" in state.card(card).moments:
            owner = state.controller(card)
            seat = state.turn.seat if owner == NOBODY else owner
            steps += triggers.due(state, "counted", seat, card)
    return steps


def _rolls_for_goals(state: State) -> list[Step]:
    """A destroyed card's die is rolled by whoever has the credit for it."""
    if not (judged := state.pack.triggering.get("judged")):
        return []
    steps = []
    for seat, player in enumerate(state.players):
        for card in filter(judged.__contains__, player.in_play):
            steps += triggers.due(state, "judged", seat, card)
    for each in state.fallen:
        if each.card in judged:
            steps += triggers.due(state, "judged", each.credit, each.card)
    return steps


def if_lucky(state: State, rolls: list[Step]) -> State:
    """The state as it would be if these rolls all came off."""
    if not rolls:
        return state
    trial = state.copy()
    trial.lasting += tuple(Lasting(Viewpoint(s.card, s.seat, (s.using,)), s.number) for s in rolls)
    return trial


def at_best(state: State, seat: int) -> State:
    """The state in which a seat has its best hope of meeting a goal."""
    rolls = _rolls_for_goals(state)
    return if_lucky(state, rolls) if rolls and not goals.has_won(state, seat) else state


def could_win(state: State, seat: int) -> bool:
    return goals.has_won(at_best(state, seat), seat)


def deciding_rolls(state: State, seats: Iterable[int]) -> list[Step]:
    """The rolls on which the win of one of these seats depends."""
    rolls = _rolls_for_goals(state)
    lucky = if_lucky(state, rolls)
    matter = rolls and any(goals.has_won(state, n) != goals.has_won(lucky, n) for n in seats)
    return rolls if matter else []
