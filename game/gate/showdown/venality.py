"""Where a bot's seat departs from the `schemer`, which never lets a winning attack pass for money.

It does not foresee that the money pays for its own attack. Here that trade is the game, so it
deals at its usual margin, and its manners decide whether it stays bought.
"""

from typing import Any

from game.bots.classic.rivals.scheming.haggling import margin
from game.bots.manners import Manners
from game.diplomacy.remarks import Remark
from game.gate.showdown import stakes
from game.gate.showdown.questions import STAYS_OUT
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, State
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.session.session import Session


def venal_choice(session: Session[Any], manners: Manners) -> Choice | None:
    """None leaves it to the bot."""
    if deal := session.state.deal:
        if deal.proposer not in session.people or not _suits(session.state, deal, manners):
            return None
        session.say(Remark(manners.seat, "agreed", deal.proposer))
        return deals.ACCEPT
    promised = manners.ledger.would_break(manners.seat, "oppose")
    is_bought = any(each.to in session.people for each in promised)
    return _once_bought(session.state, manners) if is_bought else None


def _suits(state: State, deal: Deal, manners: Manners) -> bool:
    """It does not haggle with the holder, whose money is needed against the same attack."""
    if manners.shuns(deal.proposer) or deals.acceptance_refusal(state, deal):
        return False
    if deal.takes.promise == "oppose":
        return True
    price = margin(manners.temperament) * manners.markup(deal.proposer)
    return deal.takes == STAYS_OUT and deal.gives.money >= price


def _once_bought(state: State, manners: Manners) -> Choice | None:
    seat, needed = manners.seat, sums.needed(attack_terms(state, state.current_attack))
    owed = manners.ledger.due(seat, "oppose")
    if owed and sums.chance(needed):
        # Paid by both sides, it must betray one, and it can win only if the attack fails.
        purse = state.players[seat].illuminati
        return Choice("pay", purse, option=rolling.AGAINST, amount=owed, seat=seat)
    saved = sums.chance(needed) - sums.chance(needed - stakes.to_spend(state, seat))
    return None if manners.allows("oppose", saved) else Choice("pass", seat=seat)
