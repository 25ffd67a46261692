"""Zaps: plays that lie on a player until they are cleared, and what they bar (N19.1, A2)."""

from game.rules.core.decisions import Reason, because
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting
from game.rules.inwo.survey import Survey


def in_play(state: State) -> list[Lasting]:
    aimed = (each for each in state.lasting if each.at.rival != NOBODY)
    return [each for each in aimed if state.play_of(each).lasts == "zap"]


def on(state: State, seat: int) -> list[Lasting]:
    return [each for each in in_play(state) if each.at.rival == seat]


def zapped_seats(state: State) -> list[int]:
    return sorted({each.at.rival for each in in_play(state)}) if state.pack.has_zaps else []


def clearing_refusal(state: State) -> Reason | None:
    """A3"""
    return because("zaps_stay") if state.attack and state.attack.instant else None


def bearer(state: State, plot: str) -> int:
    """The seat that may make the plays which a Plot on the table grants."""
    for each in state.lasting:
        if each.at.source == plot and not state.play_of(each).granted:
            return state.controller(each.at.cards[0]) if each.at.cards else each.at.rival
    return NOBODY


def entry_refusal(state: State, card: str, seat: int) -> Reason | None:
    """Why a seat may not gain a card by any means, for its own sake or for what it would bring."""
    if "forbid" not in state.lasting_plays().kinds or card in state.players[seat].stash:
        return None
    survey, root = Survey(state), state.players[seat].illuminati
    for force in survey.of_seat("no_entry", seat):
        effect = force.effect
        exempt = effect.like and survey.matches(effect.like, root, force.at)
        if not exempt and survey.find(effect.during.target, force.at, _retinue(state, card)):
            return because("forbidden", force.at.source)
    return None


def _retinue(state: State, card: str) -> list[str]:
    structure = state.structure_of(card)
    cards = structure.branch(card) if structure else [card]
    return [*cards, *(source for source, host in state.links.items() if host in cards)]
