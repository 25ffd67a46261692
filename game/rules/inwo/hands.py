"""What a hand may hold, and what its player has been shown of others (N8.2, N21.7, L2.3e)."""

from collections.abc import Sequence
from itertools import filterfalse

from game.rules.core.events.common import Private, Spied
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Seen, Sighting
from game.rules.inwo.survey import Survey

HAND = 5


def plot_limit(survey: Survey, seat: int) -> int:
    limit = survey.state.options.hand_size if survey.state.solo else HAND
    for force in survey.of_seat("hand_limit", seat):
        limit += force.effect.amount
    return limit


def counted(survey: Survey, seat: int) -> list[str]:
    """The Plots that take a place in the hand."""
    plots = survey.state.players[seat].plots
    if not survey.in_force("store"):
        return [*plots]
    return [card for card in plots if not survey.has("store", card)]


def goal_cards(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    if state.solo:
        return [*player.goals]
    return [*filter(state.pack.goal_plots.__contains__, player.plots)]


def not_at_stake(state: State, seat: int) -> list[str]:
    """A hand, but for Groups that were attacked from it, and for Goals while a claim is open."""
    player, at_stake = state.players[seat], state.turn.tried
    if state.turn.noted(seat, "claimed"):
        at_stake += tuple(goal_cards(state, seat))
    cards = player.plots + player.waiting
    return [*filterfalse(at_stake.__contains__, cards)] if at_stake else [*cards]


def copied_goals(state: State, seat: int) -> list[str]:
    """The copy of a Goal card lies on the table for the turn in which it is made."""
    laid = (card for card in state.turn.used if state.table.get(card) == seat)
    return [card for card in laid if state.card(card).goals]


def goal_limit(survey: Survey, seat: int) -> int:
    state = survey.state
    limits = [force.effect.amount for force in survey.of_seat("goal_limit", seat)]
    own = state.card(state.players[seat].illuminati).goals
    return max([1, *limits, *(goal.amount for goal in own if goal.kind == "goal_cards")])


def note_search(state: State, seat: int) -> None:
    """A seat has been made to show or hand over Plots."""
    if state.pack.fishes:
        state.players[seat].searched_until = state.after_next_turn(seat)


def is_flaunted(state: State, card: str) -> bool:
    """Whether it has earned its token, and so can be neither hidden nor taken."""
    return card in state.used_for_good and state.card(card).ability("flaunt") is not None


def show(state: State, seat: int, what: Seen, whose: int, cards: Sequence[str]) -> None:
    """Only that seat is told which cards they are."""
    state.players[seat].intel += (Sighting(state.turn.number, what, whose, tuple(cards)),)
    if what == "plots" and cards:
        note_search(state, whose)
    private = Private(seat=seat, cards=list(cards))
    state.emit(
        Spied(
            event="spied",
            reason=what,
            reveals=True,
            seat=seat,
            rival=whose,
            amount=len(cards),
            private=private,
        )
    )
