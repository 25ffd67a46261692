"""The deals that a schemer proposes, and its answers to those of others."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.rivals import contest, extortion, holdings, turn_plan
from game.bots.inwo.rivals.appraisal import GROUP
from game.bots.inwo.rivals.pricing import Pricing
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.temperament import EVEN
from game.diplomacy.remarks import Reason, Remark
from game.rules.core.decisions import CANCEL, Choice, Decision
from game.rules.core.pledges import NO_PLEDGE, PARTIES, Pledge
from game.rules.inwo import privilege, tokens
from game.rules.inwo.joining import Side
from game.rules.inwo.rivals import deals
from game.rules.inwo.state_parts import NOBODY, Deal

_PEACE, _STAY_OUT = Pledge("peace"), Pledge("stay_out")
# An attack that matters less than this is not worth the table's time.
_WORTH_HAGGLING = 0.4 * GROUP
# A deal that is worth this much is tried even on a seat that has every reason to refuse.
WORTH_A_TRY = GROUP


class Proposal(NamedTuple):
    deal: Deal
    reason: Reason


def answer(judge: Rivalry, decision: Decision) -> tuple[Plan, Remark | None]:
    """It accepts, names its price once, or says why not."""
    deal, seat, manners = judge.view.deal, judge.seat, judge.manners
    if deal is None or not decision.allows(deals.ACCEPT):
        return (CANCEL,), None
    partner = deal.seats[1 - deal.seats.index(seat)]
    pricing, is_nagged = Pricing(thrifty(judge), partner), manners.is_nagged_by(partner)
    is_its_toll = deal.seats[0] == seat and judge.view.attack is not None
    is_good = pricing.is_good(deal) or (is_its_toll and pricing.is_good_ransom(deal))
    if is_good and (pricing.is_gift(deal) or not is_nagged):
        reason: Reason = "thanks" if pricing.is_gift(deal) else "agreed"
        return (deals.ACCEPT,), Remark(seat, reason, partner)
    counters = _counters(pricing, deal) if deal.offers == 1 and not is_nagged else ()
    for counter in filter(pricing.is_good, counters):
        changes = _changes(deal, counter, seat)
        if not pricing.is_gift(counter) and all(map(decision.allows, changes)):
            return (*changes, deals.OFFER), Remark(seat, "price", partner)
    refusal = manners.on_refusing(partner)
    if refusal.reason == "too_dear" and pricing.lacks_only_a_plot(deal):
        refusal = refusal._replace(reason="sweeten")
    return (CANCEL,), refusal


def thrifty(judge: Rivalry) -> Rivalry:
    """It prices its tokens as it will when it acts, so that its threats and promises are true."""
    return judge.with_premiums(turn_plan.other_uses(judge)) if judge.view.attack else judge


def _counters(pricing: Pricing, deal: Deal) -> Iterator[Deal]:
    """It asks for more, the least first. Failing that, it offers less or something else."""
    for terms in (deal, *_lesser_offers(pricing, deal)):
        yield terms
        yield from _dearer(pricing, terms)


def _dearer(pricing: Pricing, deal: Deal) -> Iterator[Deal]:
    """One thing more, and then all that it can see, a card at a time."""
    cards = [card for card in pricing.cards_in_sight if card not in deal.cards]
    most = deal
    if not deal.pledge_of(pricing.partner).kind:
        most = deal.with_pledge(pricing.partner, _PEACE)
        yield most
    for card in cards:
        yield deal._replace(cards=(*deal.cards, card))
    for card in reversed(cards):
        most = most._replace(cards=(*most.cards, card))
        yield most


def _lesser_offers(pricing: Pricing, deal: Deal) -> Iterator[Deal]:
    seat = pricing.judge.seat
    for card in filter(pricing.is_own, deal.cards):
        yield deal._replace(cards=tuple(each for each in deal.cards if each != card))
    if deal.pledge_of(seat).kind:
        yield deal.with_pledge(seat, NO_PLEDGE)
    theirs = tuple(card for card in deal.cards if not pricing.is_own(card))
    if theirs or deal.pledge_of(pricing.partner).kind:
        bare = deal._replace(cards=theirs).with_pledge(seat, NO_PLEDGE)
        for pledge, cards in _payments(pricing):
            yield bare._replace(cards=(*theirs, *cards)).with_pledge(seat, pledge)


def _changes(old: Deal, new: Deal, seat: int) -> Plan:
    changed = (c for c in (*old.cards, *new.cards) if (c in old.cards) != (c in new.cards))
    found = [Choice("toggle", card) for card in changed]
    partner = new.seats[1 - new.seats.index(seat)]
    for party, maker in zip(PARTIES, (seat, partner), strict=True):
        if new.pledge_of(maker) != old.pledge_of(maker):
            found.append(new.pledge_of(maker).choice(party))
    return tuple(found)


def plan_of(deal: Deal) -> Plan:
    seat, partner = deal.seats
    opening = Choice("deal", option=str(partner))
    return opening, *_changes(Deal(deal.seats), deal, seat), deals.OFFER


def proposal(judge: Rivalry, partners: list[int]) -> Proposal | None:
    """A threat; or else its best deal that the partner should like, or that it badly needs."""
    attack, found = judge.view.attack, []
    victims = [each for each in partners if attack and extortion.may_threaten(judge, each)]
    if attack and abs(judge.swing(attack)) < _WORTH_HAGGLING:
        victims = [each for each in victims if extortion.would_strike_for_its_name(judge, each)]
        partners = []
    if not (victims or partners):
        return None
    judge = thrifty(judge)
    for victim in victims:
        if demand := extortion.demand(Pricing(judge, victim)):
            return Proposal(demand, "threat")
    for partner in partners:
        pricing = Pricing(judge, partner)
        ideas = _in_an_attack(pricing) if attack else _truces(pricing)
        if good := [each for each in ideas if pricing.is_good(each.deal)]:
            their_manners = judge.manners._replace(seat=partner, temperament=EVEN)
            theirs = Pricing(Rivalry(judge.view, their_manners), judge.seat)
            for each in good:
                worth = pricing.worth(each.deal)
                if (attack and worth >= WORTH_A_TRY) or theirs.worth(each.deal) > 0:
                    found.append((worth, each))
    return max(found, key=lambda each: each[0])[1] if found else None


def _deal(pricing: Pricing, own: Pledge, theirs: Pledge, *cards: str) -> Deal:
    return Deal((pricing.judge.seat, pricing.partner), cards, pledges=(own, theirs))


def purchases(pricing: Pricing, wanted: Pledge) -> Iterator[Proposal]:
    for pledge, cards in _payments(pricing):
        yield Proposal(_deal(pricing, pledge, wanted, *cards), "price")


def _payments(pricing: Pricing) -> Iterator[tuple[Pledge, tuple[str, ...]]]:
    """Its promise of peace, or the Plot that it can best spare."""
    judge = pricing.judge
    if not judge.manners.ledger.made_by(judge.seat, pricing.partner):
        yield _PEACE, ()
    wares = deals.wares(judge.view, judge.seat, pricing.partner)
    if plots := [card for card in judge.view.players[judge.seat].plots if card in wares]:
        spare = min(plots, key=lambda card: holdings.worth(judge, card))
        yield NO_PLEDGE, (spare,)


def _truces(pricing: Pricing) -> Iterator[Proposal]:
    """Peace for peace is offered only so that both may turn on the leader."""
    judge = pricing.judge
    has_common_foe = judge.leader != pricing.partner and judge.is_well_ahead(judge.leader)
    for each in purchases(pricing, _PEACE):
        if each.deal.cards:
            yield each
        elif has_common_foe:
            yield each._replace(reason="rally")


def _in_an_attack(pricing: Pricing) -> Iterator[Proposal]:
    judge, partner, attack = pricing.judge, pricing.partner, pricing.judge.view.current_attack
    if privilege.is_shut_out(judge.view, partner):
        return
    parties = attack.seat, judge.view.controller(attack.target)
    side: Side = "aid" if judge.swing(attack) > 0 else "oppose"
    if partner in parties:
        return
    if judge.seat in parties:
        yield from purchases(pricing, _STAY_OUT)
    if theirs := contest.backing(judge, partner, side).amount:
        yield from purchases(pricing, Pledge(side, theirs))
        own = contest.backing(judge, judge.seat, side).amount
        if own and side in deals.pledge_kinds(judge.view, judge.seat):
            yield Proposal(_deal(pricing, Pledge(side, own), Pledge(side, theirs)), "rally")


def stopper_to_give(judge: Rivalry, partners: list[int]) -> Proposal | None:
    """Against a claim, a stopper that it cannot pay for goes to a seat that can."""
    view, player = judge.view, judge.view.players[judge.seat]
    stands = judge.alarmed and judge.leader in view.turn.claimants
    if not stands or tokens.free(view, player.illuminati):
        return None
    for partner in partners:
        if partner in view.turn.claimants or not tokens.free(
            view, view.players[partner].illuminati
        ):
            continue
        for card in deals.wares(view, judge.seat, partner):
            is_own = card in player.plots and view.controller(card) == NOBODY
            if is_own and any(
                play.costs_tokens for play in holdings.stopping_plays(view.card(card))
            ):
                return Proposal(Deal((judge.seat, partner), (card,)), "rally")
    return None
