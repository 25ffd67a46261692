"""What promises are worth, and those that a schemer puts forward."""

from collections.abc import Iterator
from functools import cached_property

from game.bots import dread
from game.bots.classic.rivals import threats
from game.bots.classic.rivals.appraisal import GROUP
from game.bots.classic.rivals.scheming import pricing
from game.bots.classic.rivals.scheming.auction import USUAL_SUPPORT, Auction
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.bots.temperament import EVEN
from game.diplomacy.promises import UNTIL
from game.diplomacy.threats import HARMLESS
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share

# What it pays to be quit of a favour.
FAVOUR = 2
# With less at stake in an attack, nobody bargains over it.
WORTH_A_WORD = 0.6 * GROUP
# The most MB that it will count on from a promise about a later turn.
_MOST_ON_TRUST = 3
# How often the best raid that is open to a seat is really made, or promised support really needed.
_LIKELIHOOD = 0.4
# What it costs to tie our hands towards a seat that is one action from winning.
_TIED_HANDS = 4 * GROUP
_MOST_RALLIED = 10
# A threat is believed if the most warlike of rivals would gain by carrying it out.
_WARLIKE = EVEN._replace(aggression=1)
_IMPOSSIBLE = -1e6


class Negotiator:
    """Judges the deals between one seat and another, promises and all."""

    def __init__(self, mind: Strategist, other: int) -> None:
        self._mind, self._other = mind, other

    @cached_property
    def auction(self) -> Auction:
        return Auction(self._mind)

    def gain(self, deal: Deal) -> float:
        """It prices its own word as if it will keep it. Nothing but money is given on trust."""
        mind, (got, given) = self._mind, pricing.shares(deal, self._mind.seat)
        worth = pricing.gain(mind, deal)
        if not (got.promise or given.promise):
            return worth
        credit = 0 if given.groups or given.specials else mind.manners.credit(self._other)
        if got.promise in HARMLESS and given.money > got.money and not given.promise:
            credit *= dread.weight(mind.manners, self._other, got.promise)
        worth += credit * self._later(got) - self._burden(given)
        if got.promise == "stay_out":
            credit *= mind.manners.fear(self._other)
        if "attack" in (UNTIL.get(got.promise), UNTIL.get(given.promise)):
            kept, broken = self._bound(given, self._shift(got)), self._bound(given, self._shift())
            worth += credit * kept + (1 - credit) * broken - self.auction.best(self._shift()).worth
        return worth

    @cached_property
    def _hindrance(self) -> int:
        """What the other would put in against our wish, if they were not bought off."""
        theirs = Auction(self._mind.in_place_of(self._other, _WARLIKE))
        is_outsider = self._other in self._mind.outsiders(self._mind.view.current_attack.target)
        return (
            max(theirs.wish(), theirs.threat)
            if is_outsider and theirs.side != self.auction.side
            else 0
        )

    def _shift(self, promised: Share | None = None) -> int:
        """How far the other will move the roll needed our way."""
        if promised is None or UNTIL.get(promised.promise) != "attack":
            return -self._hindrance
        amount = min(promised.promised, self._mind.purse(self._other))
        return amount if promised.promise == self.auction.side else -amount

    def _bound(self, given: Share, shift: int) -> float:
        """What the attack is worth to us, once we have given our word."""
        auction = self.auction
        if UNTIL.get(given.promise) != "attack":
            return auction.best(shift).worth
        if given.promise == "stay_out":
            return auction.idle(shift)
        if given.promised > auction.funds - given.money:
            return _IMPOSSIBLE
        if given.promise == auction.side:
            return auction.best(shift, at_least=given.promised).worth
        return auction.against_our_wish(given.promised)

    @property
    def _is_attacking_us(self) -> bool:
        under_way = self._mind.manners.ledger.contest
        parties = under_way and (under_way.attacker, under_way.defender)
        return parties == (self._other, self._mind.seat)

    def _later(self, got: Share) -> float:
        """What their word about the turns to come is worth, if they keep it."""
        mind = self._mind
        if got.promise == "peace":
            if self._is_attacking_us:  # peace would not stop that, and the money is needed for it
                return 0
            return self._raid(self._other, mind.seat) * (1 + mind.spite(self._other))
        if got.promise in ("payment", "support"):
            return _LIKELIHOOD * min(got.promised or 1, _MOST_ON_TRUST) * mind.money
        return 0

    def _burden(self, given: Share) -> float:
        mind, other = self._mind, self._other
        tied = _TIED_HANDS * mind.danger(other) ** 2
        match given.promise:
            case "peace":  # a raid would have cost us money too
                return self._raid(mind.seat, other) * (0.5 + mind.spite(other)) + tied
            case "support" | "payment" | "favour":
                usual = USUAL_SUPPORT if given.promise == "support" else FAVOUR
                amount = given.promised or usual
                if amount > mind.purse(mind.seat) - given.money:
                    return -_IMPOSSIBLE
                cost = mind.price(0, amount) + mind.spite(other) * mind.cash(other, amount)
                return cost + (tied if given.promise == "support" else 0)
        return 0

    def _raid(self, raider: int, victim: int) -> float:
        """What the victim may expect to lose in the raider's next turn."""
        view = self._mind.view
        force = threats.force(view, view.players[raider])
        prizes = threats.exposed(view, view.players[victim], force)
        losses = (
            threats.chance(edge) * self._mind.worth(cards, victim) for cards, edge, _ in prizes
        )
        return _LIKELIHOOD * max(losses, default=0)


def truce(mind: Strategist, other: int) -> Iterator[Deal]:
    """Peace for peace, while a third is ahead of both."""
    if mind.leader not in (None, other) and not mind.manners.ledger.made_by(mind.seat, other):
        peace = Share(promise="peace")
        yield deals.blank(mind.view, mind.seat, other, between_actions=True)._replace(
            gives=peace, takes=peace
        )


def _may_threaten(auction: Auction, other: int) -> bool:
    """A threat has to be carried out, so it spends none on a seat that will not pay."""
    mind, ledger = auction.mind, auction.mind.manners.ledger
    was_hindered = any(deed.kind == "hinder" for deed in ledger.between(mind.seat, other))
    never_pays = was_hindered and not mind.in_place_of(other).manners.tolls_paid(mind.seat)
    is_stubborn = never_pays or mind.manners.failed_offers(mind.seat, other) > 0
    return bool(auction.wish() or (auction.threat and not is_stubborn))


def in_attack(auction: Auction, other: int, margin: float) -> Iterator[Deal]:
    """To an ally, "I put in 4 if you do"; to one on the other side, "pay me or I hinder"."""
    mind = auction.mind
    view, theirs = mind.view, Negotiator(mind.in_place_of(other), mind.seat)
    blank = deals.blank(view, mind.seat, other, between_actions=False)
    if theirs.auction.side == auction.side:
        amount = min(-(-auction.room // 2), auction.funds, mind.purse(other), _MOST_RALLIED)
        both_care = min(abs(auction.stake), abs(theirs.auction.stake)) >= WORTH_A_WORD
        may_join = auction.side in deals.pledge_kinds(view, other)
        if both_care and amount > 1 and may_join:
            half = Share(promise=auction.side, promised=amount)
            yield blank._replace(gives=half, takes=half)
    elif "stay_out" in deals.pledge_kinds(view, mind.seat) and _may_threaten(auction, other):
        toll = blank._replace(gives=Share(promise="stay_out"))
        priced = pricing.cheapest(mind, toll, theirs.gain, margin)
        if priced and priced.takes.money:
            yield priced


def _meddles(mind: Strategist, seat: int) -> bool:
    """Whether a seat has hindered anybody yet, or been paid not to."""
    ledger = mind.manners.ledger
    has_hindered = any((deed.by, deed.kind) == (seat, "hinder") for deed in ledger.deeds)
    return has_hindered or any(v.promise.kind == "stay_out" for v in ledger.record(seat, "kept"))


def bribe(mind: Strategist, other: int, margin: float) -> Iterator[Deal]:
    """From a party to the attack to an onlooker: "here is 2 to stay out"."""
    view = mind.view
    onlookers = mind.outsiders(view.current_attack.target)
    is_tried = mind.manners.tolls_paid(other) or mind.manners.failed_offers(mind.seat, other)
    if is_tried or mind.seat in onlookers or other not in onlookers or not _meddles(mind, other):
        return
    blank = deals.blank(view, mind.seat, other, between_actions=False)
    theirs = Negotiator(mind.in_place_of(other), mind.seat).gain
    priced = pricing.cheapest(mind, blank._replace(takes=Share(promise="stay_out")), theirs, margin)
    if priced and priced.gives.money:
        yield priced
