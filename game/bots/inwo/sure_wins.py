"""Plots that win an attack without a roll."""

from collections.abc import Iterator

from game.rules.core.decisions import Choice
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Attack, Viewpoint
from game.rules.inwo.survey import Survey


def is_one(play: Play) -> bool:
    effect = play.effect("foil")
    return effect is not None and effect.side == "oppose"


def in_hand(state: State, seat: int) -> Iterator[tuple[Choice, Play]]:
    for card in state.players[seat].plots:
        for number, play in enumerate(state.card(card).plays, 1):
            if is_one(play):
                yield Choice("play", card, option=str(number)), play


def for_attack(survey: Survey, attack: Attack) -> Choice | None:
    """One that would take a Group which nobody controls."""
    state = survey.state
    if attack.kind != "control" or state.controller(attack.target) != NOBODY:
        return None
    for offer, play in in_hand(state, attack.seat):
        at = Viewpoint(offer.card, attack.seat, (attack.target,))
        if survey.during(attack).meets(play.does[0].during, attack, at):
            return offer
    return None
