"""What a deal would exchange, in one shape for both games."""

from typing import NamedTuple

from game.diplomacy.threats import HARMLESS
from game.rules.classic.rivals import deals as classic_deals
from game.rules.classic.state import Deal, Share
from game.rules.classic.state import State as ClassicState
from game.rules.core.decisions import Choice
from game.rules.core.events.common import DealChanged
from game.rules.core.pledges import NO_PLEDGE, PARTIES, Pledge
from game.rules.inwo.rivals import barter
from game.rules.inwo.rivals import deals as inwo_deals
from game.rules.inwo.state import State as InwoState

View = ClassicState | InwoState


class Lot(NamedTuple):
    """What one party puts in."""

    money: int = 0
    specials: int = 0
    cards: tuple[str, ...] = ()
    pledge: Pledge = NO_PLEDGE
    # Those of its cards that stand for one of their tokens.
    tokens: tuple[str, ...] = ()

    @classmethod
    def of_share(cls, share: Share) -> "Lot":
        return cls(share.money, share.specials, share.groups, Pledge(share.promise, share.promised))

    def as_share(self) -> Share:
        return Share(self.money, self.specials, self.cards, *self.pledge)


class Terms(NamedTuple):
    by: int
    to: int
    gives: Lot
    takes: Lot
    is_counter: bool = False


def threat_in(terms: Terms) -> str:
    """The kind of promise that is sold, where all that is offered is to do no harm."""
    kind = terms.gives.pledge.kind
    is_bare = kind in HARMLESS and terms.gives == Lot(pledge=Pledge(kind))
    return kind if is_bare and terms.takes != Lot() and not terms.is_counter else ""


def owner_of(view: View, card: str) -> int | None:
    seats = range(len(view.players))
    return next((seat for seat in seats if card in view.players[seat].structure), None)


def offered_to(view: View, seat: int) -> Terms:
    """The deal that a seat is to answer."""
    if isinstance(view, ClassicState):
        assert view.deal is not None
        gives, takes = Lot.of_share(view.deal.gives), Lot.of_share(view.deal.takes)
        return Terms(view.deal.proposer, seat, gives, takes, view.deal.counters > 0)
    deal = view.deal
    assert deal is not None
    (other,) = (each for each in deal.seats if each != seat)
    own = tuple(card for card in deal.cards if inwo_deals.giver_of(view, card) == seat)
    theirs = tuple(card for card in deal.cards if card not in own)
    gives, takes = _lot(view, theirs, deal.pledge_of(other)), _lot(view, own, deal.pledge_of(seat))
    return Terms(other, seat, gives, takes, deal.offers > 1)


def _lot(view: InwoState, cards: tuple[str, ...], pledge: Pledge) -> Lot:
    tokens = tuple(card for card in cards if barter.is_token(view, card))
    return Lot(cards=cards, pledge=pledge, tokens=tokens)


def overheard(event: DealChanged) -> Terms:
    """As the room is told them, which in INWO is without the cards."""
    by = event["seat"]
    if "partner" in event:
        gives, takes = Share.of_event(event["gives"]), Share.of_event(event["takes"])
        return Terms(by, event["partner"], Lot.of_share(gives), Lot.of_share(takes))
    made = {each["seat"]: Pledge(each["kind"], each["amount"]) for each in event.get("pledges", ())}
    own, theirs = (Lot(pledge=made.get(seat, NO_PLEDGE)) for seat in (by, event["rival"]))
    return Terms(by, event["rival"], own, theirs)


def opening(view: View, by: int, to: int) -> Choice:
    if isinstance(view, ClassicState):
        return Choice("propose", target=view.players[to].illuminati, seat=by)
    return Choice("deal", option=str(to))


def is_asked_for(term: Choice) -> bool:
    """Whether a term of a classic deal is the other party's to give."""
    return classic_deals.ASK in (term.verb, term.option)


def share_with(term: Choice) -> Share:
    """One side of a classic deal, with nothing but this term."""
    if term.using:
        return Share(promise=term.using, promised=term.amount)
    if term.card:
        return Share(groups=(term.card,))
    return Share(money=term.amount) if term.option == "money" else Share(specials=term.amount)


def choices_for(view: View, terms: Terms) -> list[Choice]:
    """They fill in a blank deal, and offer it."""
    by, to, gives, takes, _ = terms
    if isinstance(view, ClassicState):
        deal = Deal(by, to, gives=gives.as_share(), takes=takes.as_share())
        return [*classic_deals.choices_for(deal), classic_deals.OFFER]
    lots = zip(PARTIES, (gives, takes), strict=True)
    pledges = [lot.pledge.choice(party) for party, lot in lots if lot.pledge.kind]
    cards = [Choice("toggle", card) for card in (*gives.cards, *takes.cards)]
    return [*cards, *pledges, inwo_deals.OFFER]
