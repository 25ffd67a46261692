"""Where a bot's seat departs from the `schemer`, which never lets a winning attack pass for money.

It does not foresee that the money pays for its own attack. Here that trade is the game, so it
deals at its usual margin, and its manners decide whether it stays bought.
"""

from math import ceil
from typing import Any

from game.bots.bot import Plan
from game.bots.classic.rivals.scheming.haggling import margin
from game.bots.manners import Manners
from game.diplomacy.remarks import Remark
from game.gate.showdown import stakes
from game.gate.showdown.questions import STAYS_OUT
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.session.session import Session


def venal_plan(session: Session[Any], manners: Manners) -> Plan:
    """An empty one leaves it to the bot."""
    if deal := session.state.deal:
        if deal.proposer not in session.people:
            return ()
        plan, remark = _answer(session.state, deal, manners)
        session.say(remark)
        return plan
    promised = manners.ledger.would_break(manners.seat, "oppose")
    is_bought = any(each.to in session.people for each in promised)
    choice = _once_bought(session.state, manners) if is_bought else None
    return (choice,) if choice else ()


def _answer(state: State, deal: Deal, manners: Manners) -> tuple[Plan, Remark]:
    """It does not haggle with the holder, whose money is needed against the same attack."""
    seat, visitor = manners.seat, deal.proposer
    if manners.shuns(visitor) or deals.acceptance_refusal(state, deal):
        return (deals.REFUSE,), manners.on_refusing(visitor)
    price = ceil(margin(manners.temperament) * manners.markup(visitor))
    if deal.takes != STAYS_OUT or deal.gives.money >= price:
        return (deals.ACCEPT,), Remark(seat, "agreed", visitor)
    if price > stakes.purse(state, visitor):
        return (deals.REFUSE,), Remark(seat, "too_dear", visitor)
    counter = Deal(seat, visitor, STAYS_OUT, Share(money=price))
    plan = (deals.COUNTER, *deals.choices_for(counter), deals.OFFER)
    return plan, Remark(seat, "too_dear", visitor, amount=price)


def _once_bought(state: State, manners: Manners) -> Choice | None:
    seat, needed = manners.seat, sums.needed(attack_terms(state, state.current_attack))
    owed = manners.ledger.due(seat, "oppose")
    if owed and sums.chance(needed):
        # Paid by both sides, it must betray one, and it can win only if the attack fails.
        purse = state.players[seat].illuminati
        return Choice("pay", purse, option=rolling.AGAINST, amount=owed, seat=seat)
    saved = sums.chance(needed) - sums.chance(needed - stakes.to_spend(state, seat))
    return None if manners.allows("oppose", saved) else Choice("pass", seat=seat)
