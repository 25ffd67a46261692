"""Gathers the effects in force: abilities of cards in play, and plays that last."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.inwo.records import NOBODY, Lasting, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.vocabulary import ALWAYS, Clause, Effect, Selector

SELF: Selector = (Clause(relations=("self",), any_kind=True),)
_TEMPORARY = ("action", "next_action", "attack", "turn", "next_turn")


class Force(NamedTuple):
    effect: Effect
    at: Viewpoint
    # It sleeps unless its linked card fits this (N7.5).
    holds: Selector = ()
    temporary: bool = False


def gather(state: State) -> Iterator[Force]:
    """Plays come first, oldest first, so that a master's hold on its puppets has the last word."""
    for lasting in state.lasting:
        yield from _of_lasting(state, lasting)
    for seat, player in enumerate(state.players):
        for card in player.in_play:
            yield from _of_card(state, card, seat)
        for card in player.plots:
            if (printed := state.card(card)).abilities and printed.kind == "plot":
                yield from _of_card(state, card, seat)
        for card in player.waiting:
            yield from _about_itself(state, card)
    for card in state.targets:
        yield from _about_itself(state, card)
    for card in state.uncontrolled:  # only its instructions hold (N3.10, N1.15)
        yield from (each for each in _about_itself(state, card) if _is_instruction(each.effect))


def _is_instruction(effect: Effect) -> bool:
    return effect.drawback or (bool(effect.stats) and effect.during == ALWAYS and not effect.use)


def linked_to(state: State, card: str) -> tuple[str, ...]:
    """A link to a Group that has gone back to hand lies dormant (N7.8)."""
    host = state.links.get(card)
    return (host,) if host and state.controller(host) != NOBODY else ()


def _of_lasting(state: State, lasting: Lasting) -> Iterator[Force]:
    """It lies dormant while its Group is out of play, unless it was made for that (N7.8)."""
    play = state.play_of(lasting)
    off_table = (state.uncontrolled, *(player.waiting for player in state.players))
    if "hand" in play.among or not any(c in cards for c in lasting.at.cards for cards in off_table):
        for effect in play.standing:
            yield Force(effect, lasting.at, play.holds, play.lasts in _TEMPORARY)


def _of_card(state: State, key: str, seat: int) -> Iterator[Force]:
    card = state.card(key)
    if not card.abilities:
        return
    at = Viewpoint(key, seat, linked_to(state, key))
    for effect in card.abilities:
        if not (effect.unlinked and at.cards):
            yield Force(effect, at, card.link if card.kind == "resource" else ())


def _about_itself(state: State, key: str) -> Iterator[Force]:
    """What a card says of itself holds even before it is in play."""
    for effect in state.card(key).abilities:
        selectors = (effect.who, effect.during.target)
        if any(each and all("self" in c.relations for c in each) for each in selectors):
            yield Force(effect, Viewpoint(key, NOBODY))
