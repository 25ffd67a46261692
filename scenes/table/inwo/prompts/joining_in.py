"""Buttons by which those who are not being asked join an attack with their tokens."""

from functools import partial

from game.gate.inwo import bids
from game.gate.moves import WholeMove
from game.gate.offers import cost_of
from game.presentation.wording import share
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt, PromptContext, Rows

# Any others break in.
_MOST_BUTTONS = 2


def rows(prompt: Prompt, asked: int | None = None) -> Rows:
    """They follow from what lies on the table, and wait until no hand is up."""
    hot_seat, window = prompt.context.hot_seat, prompt.context.decision
    others = [seat for seat in hot_seat.waiting_for if seat != asked and seat in hot_seat.people]
    if not others or hot_seat.private_seat is not None:
        return []
    public = hot_seat.public_view()
    moves = {seat: bids.in_the_open(public, window, seat) for seat in others}
    return [[_button(prompt, seat, move)] for seat, move in moves.items() if move][:_MOST_BUTTONS]


def _button(prompt: Prompt, seat: int, move: WholeMove) -> Button:
    """Its odds are the attack's, as the duel's are."""
    context, opposes = prompt.context, move.kind == "oppose"
    button = prompt.button(
        "opposes" if opposes else "adds_aid",
        partial(_join, context, seat, move),
        who=context.who(seat),
        odds=share(1 - move.odds if opposes else move.odds),
        cost=cost_of(move),
        cards=context.animator.words.names(move.aids),
    )
    return button._replace(key=f"join.{seat}")


def _join(context: PromptContext, seat: int, move: WholeMove) -> None:
    context.hot_seat.step_in(seat)
    if not context.answer(seat, *context.hot_seat.feasible(seat, move.choices)):
        context.hand_over.carry_on()
