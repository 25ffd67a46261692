"""A phone revises a deal, reopens a refused one, and bargains with a bid in mind."""

import pytest

from game.gate.gate import Gate
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Answer, Bid, RefusedError
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.rules.classic.state import Share
from game.rules.core.pledges import Pledge
from tests.support.phone_talk import Bargainers, classic_traders, inwo_traders


class Dealers:
    """Everybody is on a phone."""

    def __init__(self, session):
        self.session, self.gate = session, Gate(session)
        self.phones = PhoneSeats(self.gate, session.people)
        self._picturer = Picturer(self.phones, CardPictures())

    def ask(self, asked):
        return self._picturer.message_for(asked)["ask"]

    def offers(self, asked, verb, **keys):
        wanted = {"verb": verb, **keys}.items()
        return [each for each in self.ask(asked)["offers"] if wanted <= each.items()]

    def choose(self, asked, verb, amount=0, bid=None, **keys):
        offer = self.offers(asked, verb, **keys)[0]
        self.phones.answer(asked, Answer(self.ask(asked)["id"], offer["id"], amount, bid))

    def sides(self, asked):
        deal = self.phones.sight(asked).table.deal
        return deal.gives, deal.takes


@pytest.fixture
def countering():
    """Seat 1 has been offered 2 MB for Hollywood and 3 MB later, and begins a counter-offer."""
    table = Dealers(classic_traders())
    table.choose(0, "propose")
    table.choose(0, "give", 2, short="Money…")
    table.choose(0, "ask", card="Hollywood")
    table.choose(0, "pledge", 3, side="get", short="Promise a sum…")
    table.choose(0, "offer")
    table.choose(1, "counter")
    return table


ASKED = Share(groups=("Hollywood",), promise="payment", promised=3)


def test_a_counter_offer_starts_from_the_offer_and_undo_takes_its_money_out(countering):
    assert countering.sides(1) == (ASKED, Share(money=2))
    countering.phones.undo(1)
    assert countering.sides(1) == (ASKED, Share())


def test_a_counter_offer_in_the_making_outlives_a_change_in_another_seat(countering):
    countering.choose(1, "change", 7, side="get")
    countering.gate.reseat(0, "bot")
    assert countering.sides(1) == (ASKED, Share(money=7))


def test_c11_any_term_is_changed_or_struck_out_and_the_others_stay(countering):
    (price,) = countering.offers(1, "change", side="get")
    assert (price["amount"], price["most"]) == (2, 20)
    countering.choose(1, "change", 7, side="get")
    countering.choose(1, "change", 1, side="give")
    assert countering.sides(1) == (ASKED._replace(promised=1), Share(money=7))
    countering.choose(1, "strike", card="Hollywood")
    countering.choose(1, "offer")
    assert countering.sides(0) == (Share(promise="payment", promised=1), Share(money=7))


def test_c11_a_deal_with_every_term_struck_out_cannot_be_offered(countering):
    for _ in range(3):
        countering.choose(1, "strike")
    assert countering.sides(1) == (Share(), Share())
    assert not countering.offers(1, "strike") + countering.offers(1, "offer")


def test_the_other_party_sees_nothing_of_the_terms_until_they_are_offered(countering):
    before = countering.phones.stamp(0)
    countering.choose(1, "change", 7, side="get")
    assert countering.phones.stamp(0) == before
    assert countering.sides(0) == (Share(), Share())


def test_a_deal_that_is_opened_inside_an_attack_is_revised_too():
    table = Dealers(Bargainers().session)
    table.choose(2, "propose", seat=0)
    table.choose(2, "ask", 5, short="Money…")
    table.choose(2, "change", 4)
    table.choose(2, "offer")
    assert table.sides(0) == (Share(), Share(money=4))


def test_n20_a_refused_deal_reopens_with_its_terms_until_the_turn_ends():
    table = Dealers(inwo_traders())
    assert not table.offers(0, "amend")
    table.choose(0, "deal")
    table.choose(0, "toggle", card="Hoax")
    table.choose(0, "pledge", 4, side="get", short="Promise later help…")
    table.choose(0, "offer")
    assert table.offers(1, "pledge", side="give", short="Promise later help…")[0]["amount"] == 4
    table.choose(1, "cancel")
    table.choose(0, "amend")
    deal = table.session.state.deal
    assert (deal.cards, deal.pledge_of(1), deal.offers) == (("Hoax",), Pledge("support", 4), 0)
    table.choose(0, "cancel")
    table.choose(0, "end_turn")
    while table.session.decision.kind != "turn":
        table.session.choose(table.session.decision.choices[0])
    assert table.gate.last_offers.refused(0, table.gate.ledger) is None


def bargaining(bid):
    """With nothing paid the attack needs 0. Its maker has 20 MB, and the onlooker 6."""
    table = Dealers(Bargainers(paid=0).session)
    (purse,) = table.offers(0, "pay")
    assert purse["bid"]
    table.choose(0, "propose", bid=bid and Bid(purse["id"], bid), seat=2)
    return table


def test_c8_3_a_bargain_counts_as_much_of_the_bid_as_its_price_leaves():
    """A bid of 8 needs 8. A price of 13 MB leaves 7 to bid, and one of 14 leaves 6."""
    table = bargaining(bid=8)
    buy_off = table.offers(0, "bargain")[0]
    assert (buy_off["tag"], buy_off["percents"][11:14]) == ("72%", ["72%", "58%", "42%"])
    assert "(total 8)" in table.ask(0)["note"]
    assert not table.session.state.current_attack.payments


def test_c8_3_without_a_named_bid_a_bargain_counts_the_first_on_offer():
    first, *_ = Dealers(Bargainers(paid=0).session).offers(0, "back")
    assert bargaining(bid=None).offers(0, "bargain")[0]["odds"] == first["odds"] > 0


def test_c8_3_a_counter_offer_counts_the_bid_for_its_maker_alone():
    """A bid of 8 needs 8, and 6 MB against it leave 2."""
    table = bargaining(bid=8)
    table.choose(0, "bargain", 3)
    assert "72%" not in str(table.ask(2)["offered"])
    assert "note" not in table.ask(2)
    table.choose(2, "counter")
    table.choose(2, "change", 5)
    table.choose(2, "offer")
    with_it, without = table.ask(0)["offered"]["odds"]
    assert (with_it, without) == ("With the deal: 72%", "Without: 72%, or 3% if Moon goes all in")


@pytest.mark.parametrize(("verb", "amount"), [("pass", 0), ("pay", 21), ("pay", 0)])
def test_a_bid_that_could_not_be_paid_is_refused(verb, amount):
    table = Dealers(Bargainers(paid=0).session)
    asked = table.ask(0)
    with pytest.raises(RefusedError):
        table.choose(0, "propose", bid=Bid(table.offers(0, verb)[0]["id"], amount))
    assert table.ask(0) == asked
