"""Where a bot's seat departs from the `schemer`, which never lets a winning attack pass for money.

It does not foresee that the money pays for its own attack. Here that trade is the game, so it
deals at its usual margin, and stays bought unless the other side pays more.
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
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State
from game.rules.core.decisions import Choice
from game.session.session import Session


def venal_plan(session: Session[Any], manners: Manners, to_beat: int) -> Plan:
    """An empty one leaves it to the bot. `to_beat` is what it was paid to stay out."""
    if deal := session.state.deal:
        if deal.proposer not in session.people:
            return ()
        plan, remark = _answer(session.state, deal, manners, to_beat)
        session.say(remark)
        return plan
    return _as_promised(session.state, manners)


def _answer(state: State, deal: Deal, manners: Manners, to_beat: int) -> tuple[Plan, Remark]:
    """It does not haggle with the holder, whose money is needed against the same attack."""
    seat, visitor = manners.seat, deal.proposer
    if manners.shuns(visitor) or deals.acceptance_refusal(state, deal):
        return (deals.REFUSE,), manners.on_refusing(visitor)
    is_bought = manners.ledger.would_break(seat, "oppose")
    if is_bought and deal.takes.promise == "oppose" and deal.gives.money <= to_beat:
        return (deals.REFUSE,), Remark(seat, "too_dear", visitor)
    price = ceil(margin(manners.temperament) * manners.markup(visitor))
    if deal.takes != STAYS_OUT or deal.gives.money >= price:
        return (deals.ACCEPT,), Remark(seat, "agreed", visitor)
    if price > stakes.purse(state, visitor):
        return (deals.REFUSE,), Remark(seat, "too_dear", visitor)
    counter = Deal(seat, visitor, STAYS_OUT, Share(money=price))
    plan = (deals.COUNTER, *deals.choices_for(counter), deals.OFFER)
    return plan, Remark(seat, "too_dear", visitor, amount=price)


def _as_promised(state: State, manners: Manners) -> Plan:
    """If it has promised both sides, the holder has paid more."""
    seat, ledger = manners.seat, manners.ledger
    if owed := ledger.due(seat, "oppose"):
        purse = state.players[seat].illuminati
        return (Choice("pay", purse, option=rolling.AGAINST, amount=owed, seat=seat),)
    return (Choice("pass", seat=seat),) if ledger.would_break(seat, "oppose") else ()
