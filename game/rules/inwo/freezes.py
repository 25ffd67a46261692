"""Freezes: cards that keep their tokens but may not spend them, for the rest of a turn (N19.4)."""

from game.rules.inwo import shields
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def any_lasts(state: State) -> bool:
    return state.lasting_plays().any_freeze


def on(state: State, card: str) -> list[EffectInForce]:
    return _binding(state, card) if state.lasting_plays().any_freeze else []


def _binding(state: State, card: str) -> list[EffectInForce]:
    seat = state.controller(card)
    defending = state.attack is not None and state.controller(state.attack.target) == seat
    return [
        force
        for force in Survey(state).on("freeze", card)
        if (seat, force.at.source) not in state.turn.spared
        and not shields.protected(state, seat, force.at.seat)
        and not (force.effect.wholly and defending)
    ]


def stops_buying(state: State, card: str) -> bool:
    """A Freeze that comes with a free attack leaves tokens good for Plots."""
    return any(not force.effect.amount for force in on(state, card))


def leads_free(state: State, card: str) -> bool:
    """Whether a frozen card has an attack left that takes no token."""
    forces = on(state, card)
    return bool(forces) and all(state.turn.acted.count(card) < f.effect.amount for f in forces)


def grounds(state: State, seat: int) -> bool:
    """Whether a seat has lost its plays and free moves too, as it is not defending."""
    if not state.lasting_plays().any_freeze:
        return False
    return any(force.effect.wholly for force in on(state, state.players[seat].illuminati))
