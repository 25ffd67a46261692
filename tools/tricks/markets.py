"""Each game's way to put a trickster's terms to a rival."""

from typing import NamedTuple, Protocol, TypeVar

from game.bots.bot import Plan
from game.rules.classic import declaring
from game.rules.classic.rivals import contest
from game.rules.classic.rivals import deals as classic_deals
from game.rules.classic.state import Share
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice, Decision
from game.rules.core.pledges import NO_PLEDGE, PARTIES, Pledge
from game.rules.inwo.rivals import deals as inwo_deals
from game.rules.inwo.state import State as InwoState

View = TypeVar("View", contravariant=True)

# What a promise-breaker asks for a promise, in MB.
_FEE = 3


class Terms(NamedTuple):
    partner: int
    # In MB, or in cards from the hand.
    pays: int = 0
    # A card that the rival holds; or a fee, which in INWO is such a card too.
    wants_a_card: bool = False
    wants_a_fee: bool = False
    promises: Pledge = NO_PLEDGE
    asks: Pledge = NO_PLEDGE


class Market(Protocol[View]):
    def plan(self, view: View, seat: int, terms: Terms) -> Plan:
        """From opening the deal to offering it. Empty if there is nothing to ask or pay with."""

    def costs_only_a_promise(self, view: View, seat: int) -> bool:
        """Of the deal that the seat has been offered."""

    def feint(self, view: View, decision: Decision, rival: int) -> Plan:
        """From declaring an attack on the rival to calling it off. Empty if none is free."""


class ClassicMarket:
    def plan(self, view: ClassicState, seat: int, terms: Terms) -> Plan:
        rival = view.players[terms.partner]
        if terms.pays > view.treasury(view.players[seat].illuminati):
            return ()
        takes = Share(_FEE * terms.wants_a_fee, 0, (), *terms.asks)
        deal = classic_deals.blank(view, seat, terms.partner, between_actions=not view.attack)
        if terms.wants_a_card and rival.hand:
            takes = takes._replace(specials=1)
        elif terms.wants_a_card and deal.with_groups and rival.structure.groups:
            takes = takes._replace(groups=(rival.structure.groups[-1],))
        elif terms.wants_a_card:
            return ()
        deal = deal._replace(gives=Share(terms.pays, 0, (), *terms.promises), takes=takes)
        opening = Choice("propose", target=rival.illuminati, seat=seat)
        return opening, *classic_deals.choices_for(deal), classic_deals.OFFER

    def costs_only_a_promise(self, view: ClassicState, _seat: int) -> bool:
        assert view.deal is not None
        got, given = view.deal.gives, view.deal.takes
        return bool(got.money or got.specials) and not any(given[:3])

    def feint(self, view: ClassicState, decision: Decision, rival: int) -> Plan:
        for offer in (each for each in decision.offers("attack") if each.option == "neutralize"):
            for target in view.players[rival].structure.groups:
                if not declaring.target_refusal(view, "neutralize", offer.card, target):
                    call_off = Choice("cancel", seat=view.turn.seat)  # C5.8
                    return offer, Choice("target", target=target), contest.DECLARE, call_off
        return ()


class InwoMarket:
    def plan(self, view: InwoState, seat: int, terms: Terms) -> Plan:
        wares = inwo_deals.wares(view, seat, terms.partner)
        # Group cards come last, and are the more easily spared.
        cards = [card for card in reversed(wares) if view.holder(card) == seat][: terms.pays]
        theirs = [card for card in wares if inwo_deals.giver_of(view, card) == terms.partner]
        if not wares or len(cards) < terms.pays or (terms.wants_a_card and not theirs):
            return ()
        if terms.wants_a_card or terms.wants_a_fee:
            cards += theirs[:1]  # with none in sight, it waits for a counter-offer
        promises = zip(PARTIES, (terms.promises, terms.asks), strict=True)
        return (
            Choice("deal", option=str(terms.partner)),
            *(Choice("toggle", card) for card in cards),
            *(pledge.choice(whose) for whose, pledge in promises if pledge.kind),
            inwo_deals.OFFER,
        )

    def costs_only_a_promise(self, view: InwoState, seat: int) -> bool:
        assert view.deal is not None
        givers = {inwo_deals.giver_of(view, card) for card in view.deal.cards}
        return bool(givers) and seat not in givers

    def feint(self, _view: InwoState, _decision: Decision, _rival: int) -> Plan:
        """Here the trick sells peace in its real attacks only."""
        return ()
