"""Buying a Plot before the attacks, in the hope of a boost that wins the game (N5.5)."""

from game.bots.inwo.rivals import moves, turn_plan
from game.bots.inwo.rivals.fitted_appraisal import FittedAppraiser
from game.bots.inwo.rivals.moves import Move
from game.bots.inwo.rivals.turn_plan import TurnPlan
from game.rules.core.decisions import Decision
from game.rules.core.events import BANK
from game.rules.inwo import tokens
from game.rules.inwo.cards import FACE_DOWN

# Of the Plots in a usual deck.
_SHARE_OF_BOOSTS = 0.27


def for_a_boost(judge: FittedAppraiser, decision: Decision, planned: TurnPlan) -> Move:
    """With its two weakest tokens. The gain is over the plan that it has without the Plot."""
    view, root = judge.view, judge.view.players[judge.seat].illuminati
    offers = (offer for offer in decision.offers("buy") if offer.card != root)
    payers = sorted(offers, key=lambda offer: judge.survey.power(offer.card))[:2]
    if len(payers) < 2 or not planned.is_in_reach:
        return moves.NOTHING
    unlucky = view.copy()
    for offer in payers:
        tokens.move(unlucky, offer.card, BANK, "spent")
    lucky = unlucky.copy()
    lucky.players[judge.seat].plots += (FACE_DOWN,)
    later = _SHARE_OF_BOOSTS * turn_plan.afresh(judge, lucky).worth
    later += (1 - _SHARE_OF_BOOSTS) * turn_plan.afresh(judge, unlucky).worth
    gain = judge.worth(lucky) - judge.worth(view) + later - planned.worth
    return Move(gain, (payers[0],))
