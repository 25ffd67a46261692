"""Plays as `greedy` does, but puts its tokens where the Targets on show will need them."""

from game.bots.inwo.solitaire import appraisal, outlook
from game.bots.inwo.solitaire.greedy_bot import GreedyBot
from game.bots.inwo.solitaire.housekeeping import TokenWorth
from game.rules.inwo import goals
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def token_worths(view: State) -> TokenWorth:
    """By what a token adds to the chance against the next Target, beside the others in place."""
    ahead = outlook.next_turn(Survey(view), goals.standing(view, view.turn.seat))
    structure = view.active.structure

    def worth(survey: Survey, card: str) -> float:
        if card == structure.root:
            return 0
        ready = [c for c in structure.groups if c in survey.state.tokens and c != card]
        without = ahead.chance([structure.root, *ready], structure.with_room)
        added = ahead.chance([structure.root, card, *ready], structure.with_room) - without
        return appraisal.GROUP * added + appraisal.token_cost(survey, card)

    return worth


class ForewarnedBot(GreedyBot):
    def _token_worth(self, view: State, /) -> TokenWorth:
        return token_worths(view) if view.coming else super()._token_worth(view)
