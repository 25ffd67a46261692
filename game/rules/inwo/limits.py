"""Limits that go by a player and a card's name, whichever copy is used (A9)."""

from game.rules.core.decisions import Reason, because
from game.rules.inwo.cards import Card
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint


def go_by_player(card: Card, play: Play) -> bool:
    """The base set's limits go by the copy, as do each of several Zaps and a Resource's link."""
    of_the_copy = play.granted or (card.kind == "resource" and play.lasts == "linked")
    return play.limit in ("turn", "game") and card.expansion and not of_the_copy


def refusal(state: State, play: Play, at: Viewpoint) -> Reason | None:
    name = state.card(at.source).name
    if play.limit == "game":
        used = name in state.players[at.seat].played_once
    else:
        used = (at.seat, name) in state.turn.played_once
    return because(f"once_a_{play.limit}", at.source) if used else None


def use_up(state: State, play: Play, at: Viewpoint) -> None:
    name = state.card(at.source).name
    if play.limit == "game":
        state.players[at.seat].played_once += (name,)
    else:
        state.turn.played_once += ((at.seat, name),)


def _suffering(state: State, at: Viewpoint) -> tuple[int, str]:
    picked = at.rival == NOBODY and at.cards
    return state.controller(at.cards[0]) if picked else at.rival, state.card(at.source).name


def has_suffered(state: State, play: Play, at: Viewpoint) -> bool:
    return play.limit == "victim" and _suffering(state, at) in state.turn.suffered_once


def suffer(state: State, at: Viewpoint) -> None:
    state.turn.suffered_once += (_suffering(state, at),)
