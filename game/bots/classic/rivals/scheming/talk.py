"""What a schemer says of a choice: only what matters, and only from what everybody knows."""

from game.bots import dread
from game.bots.classic.rivals import bidding
from game.bots.classic.rivals.appraisal import Appraiser
from game.bots.classic.rivals.scheming import haggling, reading
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.diplomacy.promises import Side
from game.diplomacy.remarks import Reason, Remark
from game.diplomacy.threats import HARMLESS
from game.rules.classic import rolling
from game.rules.classic.rivals import contest, deals
from game.rules.classic.state import Deal, Share
from game.rules.core.decisions import Choice, Decision

# A grudge of this depth is the reason for whatever is done to its object.
_SORE = 0.35


def remark(mind: Strategist, decision: Decision, choice: Choice) -> Remark | None:
    deal = mind.view.deal
    if deal and decision.kind == "reply":
        return _on_answering(mind, deal, choice)
    if deal and choice == deals.OFFER:
        return _on_offering(mind, deal)
    if decision.kind == "attack" and choice.verb in ("declare", "privilege", "buy_privilege"):
        return _on_attacking(mind)
    if decision.kind == "spending" and choice.verb == "pay":
        return _on_bidding(mind, choice)
    if decision.kind == "spending" and choice.verb == "pass":
        return _on_passing(mind)
    return None


def _is_a_threat(deal: Deal) -> bool:
    is_bare = any(deal.gives == Share(promise=kind) for kind in HARMLESS)
    return is_bare and deal.takes != Share() and not (deal.takes.promise or deal.counters)


def _on_answering(mind: Strategist, deal: Deal, choice: Choice) -> Remark | None:
    if _is_a_threat(deal) and choice in (deals.ACCEPT, deals.REFUSE):
        pays = choice == deals.ACCEPT
        return dread.on_answering(mind.manners, deal.proposer, deal.gives.promise, pays=pays)
    if choice == deals.ACCEPT:
        return Remark(mind.seat, "thanks" if deal.takes == Share() else "agreed", deal.proposer)
    return _on_refusing(mind, deal) if choice == deals.REFUSE else None


def _on_refusing(mind: Strategist, deal: Deal) -> Remark:
    """With the price that would do, if the other has it and it tells of no secret."""
    said = mind.manners.on_refusing(deal.proposer)
    if said.reason != "too_dear" or mind.player.secret_goal or mind.view.options.hidden_money:
        return said
    if mind.manners.after_refusing().is_nagged_by(deal.proposer):
        return said._replace(reason="nagged")
    price = haggling.next_price(mind, deal)
    if price is None or deals.refusal(mind.view, price):
        return said._replace(reason="no_price")
    if price.takes.money > mind.purse(deal.proposer):
        return said
    # A bare sum is understood only if the money would go the way that it did in the offer.
    return said._replace(amount=price.gives.money if deal.takes.money else price.takes.money)


def _on_offering(mind: Strategist, deal: Deal) -> Remark | None:
    gives, takes = deal.gives, deal.takes
    if takes == Share():
        return Remark(mind.seat, "keeps_word", deal.partner)
    if gives.promise == "stay_out" and not deal.counters:
        return Remark(mind.seat, "threat", deal.partner, amount=takes.money)
    if gives.promise and gives == takes:
        return Remark(mind.seat, "rally", deal.partner, amount=gives.promised)
    card = next(iter((*gives.groups, *takes.groups)), "")
    return Remark(mind.seat, "price", deal.partner, card, gives.money or takes.money)


def _motive(mind: Strategist, victim: int) -> Reason | None:
    if mind.manners.grudge(victim) >= _SORE and mind.manners.was_betrayed_by(victim):
        return "grudge"
    if reading.is_ahead(mind.view, victim):
        return "leader"
    return "grudge" if mind.manners.grudge(victim) >= _SORE else None


def _on_attacking(mind: Strategist) -> Remark | None:
    victim = contest.defender(mind.view)
    if victim is None:
        return None
    reason = _motive(mind, victim) or "opportunity"
    own_word = mind.manners.on_acting("attack", victim)
    return own_word or Remark(mind.seat, reason, victim, mind.view.current_attack.target)


def _on_passing(mind: Strategist) -> Remark | None:
    """A liar owns up once the other party has delivered, and the money is still needed."""
    manners = mind.manners
    for promise in manners.ledger.would_break(mind.seat, "pass"):
        is_owed = not manners.ledger.made_by(promise.to, mind.seat)
        if is_owed and manners.is_lie(promise) and promise.kind != "support":
            total = bidding.needed(mind, mind.view.current_attack)
            if not manners.ledger.is_needless(promise, total):
                return Remark(mind.seat, "betrays", promise.to)
    return None


def _on_bidding(mind: Strategist, payment: Choice) -> Remark | None:
    """Once in an attack, and only as one who need not have joined it."""
    view, attack = mind.view, mind.view.current_attack
    if not payment.option or any(each.card == payment.card for each in attack.payments):
        return None
    side: Side = "aid" if payment.option == rolling.FOR else "oppose"
    if own_word := mind.manners.on_acting(side):
        return own_word
    public = Appraiser(view, mind.seat, as_seen_by=reading.NOBODY)
    if side == "oppose" and public.wins_by(attack):
        return Remark(mind.seat, "alarm", view.turn.seat, attack.target)
    victim = contest.defender(view) if side == "aid" else view.turn.seat
    reason = None if victim is None else _motive(mind, victim)
    return Remark(mind.seat, reason, victim, attack.target) if reason else None
