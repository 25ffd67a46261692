"""Plays begin to last, and run out (N8.1, N9.5)."""

from collections.abc import Collection

from game.rules.core.events.inwo import EffectBegan
from game.rules.inwo import destruction, indestructible, other_fates, zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Lasting
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind, Lasts

_ONE_AT_A_TIME: tuple[Kind, ...] = ("store", "avenge")


def begin(state: State, made: Draft) -> None:
    """A play replaces itself on the same card, a switch undoes itself, and so does a colour."""
    play, source = state.play_of(made), made.at.source
    if growth := play.effect("grow"):
        made = _grown(state, made, growth.amount)
    earlier = [
        each
        for each in state.lasting
        if (each.at.source, each.play) == (source, made.play)
        and (play.automatic or play.lasts == "switched" or any(map(play.effect, _ONE_AT_A_TIME)))
        and (
            (each.at.cards, each.at.option) == (made.at.cards, made.at.option) or not play.automatic
        )
    ]
    for each in earlier:
        zones.end(state, source, each.play, each.at.cards)
    if earlier and play.lasts == "switched":
        return
    if state.card(source).is_order(play):  # N18.2
        colour = state.card(source).colour
        for old in [c for c in state.table if c != source and state.order_colour(c) == colour]:
            zones.put(state, old, "discards", "superseded")
    state.lasting += (Lasting(made.at, made.play, made.partner, made.payers),)
    state.emit(
        EffectBegan(
            event="effect_began", card=source, cards=state.named_aloud(made), lasts=play.lasts
        )
    )


def _grown(state: State, made: Draft, step: int) -> Draft:
    """A card's growth is one running total, never below 0, which its play keeps as its roll."""
    total = step
    for each in state.lasting:
        if each.at.source == made.at.source and "grow" in state.play_of(each).kinds:
            total += each.at.roll
            zones.end(state, each.at.source, each.play, each.at.cards)
    return made._replace(at=made.at._replace(cards=(), roll=max(total, 0)))


def expire(state: State, *durations: Lasts, seat: int | None = None) -> None:
    if state.lasting_plays().durations.isdisjoint(durations):
        return
    for each in state.lasting:
        if state.play_of(each).lasts in durations and seat in (None, each.at.seat):
            zones.end(state, each.at.source, each.play, each.at.cards)


def end_turn(state: State) -> None:
    if state.fallen:
        other_fates.bring_back(state)
    # A Place is divided only while both its halves are in play.
    for each in state.lasting if "forge" in state.lasting_plays().kinds else ():
        if _divides_a_place(state, each) and not zones.is_twinned(state, each.at.cards[0]):
            zones.end(state, each.at.source, each.play, each.at.cards)
    expire(state, "action", "attack", "next_attack", "turn")


def _divides_a_place(state: State, lasting: Lasting) -> bool:
    forges = "forge" in state.play_of(lasting).kinds
    return forges and state.card(lasting.at.cards[0]).kind == "group"


def of_action(state: State, cards: Collection[str]) -> list[Lasting]:
    """The plays that last for one action of one of these cards."""
    return [
        each
        for each in state.lasting
        if each.at.cards
        and state.play_of(each).lasts in ("action", "next_action")
        and any(card in cards for card in each.at.cards)
    ]


def end_action(state: State, cards: Collection[str]) -> None:
    for each in of_action(state, cards):
        zones.end(state, each.at.source, each.play, each.at.cards)
        if state.play_of(each).effect("burn_out") and state.controller(each.at.cards[0]) != NOBODY:
            _burn_out(state, each.at.cards[0], each.at.source)


def _burn_out(state: State, card: str, by: str) -> None:
    if not indestructible.is_spared(Survey(state), card, by):
        destruction.destroy(state, card, NOBODY)


def renew(state: State, seat: int) -> None:
    """What a seat's new turn brings to an end."""
    if state.relief_due or state.devastated:
        _recover(state, seat)
    expire(state, "next_turn", seat=None if state.solo else seat)


def _recover(state: State, seat: int) -> None:
    survey, structure = Survey(state), state.players[seat].structure
    due = (*state.relief_due, *(c for c in state.devastated if survey.has("recover", c)))
    for place in due:
        if place in structure and not destruction.is_beyond_relief(state, place):
            destruction.relieve(state, place)
    state.relief_due = tuple(card for card in state.relief_due if card not in structure)
