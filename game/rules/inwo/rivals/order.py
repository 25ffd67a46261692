"""Who goes first (N2.6, N24.2, P1.2), and who next."""

from itertools import groupby
from typing import NamedTuple

from game.rules.core.events.common import RolledForFirst
from game.rules.core.events.inwo_rivals import OrderSet
from game.rules.inwo import card_numbers
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey


class Weight(NamedTuple):
    """In the order in which they break ties."""

    groups: int
    power: int
    resistance: int
    global_power: int


def by_dice(state: State, seats: list[int]) -> list[int]:
    """The highest roll first. Those who tie roll again among themselves."""
    if len(seats) == 1:
        return seats
    rolls = {seat: state.chance.die() + state.chance.die() for seat in seats}
    state.emit(
        RolledForFirst(
            event="rolled_for_first", seats=seats, rolls=list(rolls.values()), reveals=True
        )
    )
    ranked = groupby(sorted(seats, key=lambda seat: -rolls[seat]), rolls.get)
    ties = [list(tied) for _, tied in ranked]
    if not state.shared_turns:  # only the first place matters
        return by_dice(state, ties[0])
    return [seat for tied in ties for seat in by_dice(state, tied)]


def next_seat(state: State) -> int:
    """Whose turn comes next, as things stand."""
    turn = state.turn
    if turn.put_off == NOBODY:
        return state.in_order(turn.seat + 1)[0]
    return state.in_order(turn.put_off)[0]


def turns_before(state: State, seat: int) -> int:
    """The turns that are still to begin before a seat's own."""
    return state.in_order(next_seat(state)).index(seat)


def weight(survey: Survey, seat: int) -> Weight:
    cards = survey.state.players[seat].structure.nodes
    power, resistance, global_power = (
        sum(card_numbers.current(survey, card, stat) for card in cards)
        for stat in ("power", "resistance", "global")
    )
    return Weight(len(cards), power, resistance, global_power)


def _reason(own: Weight, other: Weight) -> str:
    differing = (name for name, a, b in zip(Weight._fields, own, other, strict=True) if a != b)
    return next(differing, "dice")


def settle(state: State) -> None:
    """Each seat's reason is what puts it before the next; the last seat's, after the previous."""
    survey = Survey(state)
    weights = {seat: weight(survey, seat) for seat in state.in_order(0)}
    ranked = groupby(sorted(weights, key=weights.__getitem__, reverse=True), weights.get)
    seats = [seat for tied in [list(each) for _, each in ranked] for seat in by_dice(state, tied)]
    neighbours = [*seats[1:], seats[-2]]
    reasons = [_reason(weights[a], weights[b]) for a, b in zip(seats, neighbours, strict=True)]
    figures = [getattr(weights[n], why, 0) for n, why in zip(seats, reasons, strict=True)]
    state.turn.order, state.turn.seat = tuple(seats), seats[0]
    state.emit(OrderSet(event="order_set", seats=seats, reasons=reasons, figures=figures))
