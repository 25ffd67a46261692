"""Haggling between real pages, by the words on their buttons."""

import pytest

from game.phones.messages import Choose
from game.rules.classic.state import Share
from tests.support.phone_talk import (
    BAVARIA,
    Bargainers,
    classic_traders,
    inwo_onlooker_asked_to_change_sides,
    inwo_traders,
)

pytestmark = pytest.mark.slow


class Haggler:
    def __init__(self, table, phone, seat):
        self._table, self._phone, self._seat = table, phone, seat
        self.dock = phone.page.locator("#ask")

    def _wait(self):
        self._phone.wait_for(self._table.phones.ask(self._seat).id)
        self._phone.glance()

    def tap(self, *words):
        """Buttons that send nothing."""
        for each in words:
            self._wait()
            button = self.dock.get_by_role("button")
            named = self.dock.get_by_role("button", name=each)
            button.filter(has_text=each).or_(named).first.tap()

    def send(self, *words):
        """The last of these buttons answers the question."""
        self.tap(*words)
        self._table.take(Choose)

    def look(self, name):
        self._wait()
        self._phone.photograph(f"deal-{name}")
        assert not self._phone.faults()
        return self.dock.text_content()


@pytest.fixture
def haggle(sit_down):
    def haggle(session):
        table, phones = sit_down(*(each.name for each in session.occupants))
        table.begin(session)
        return [Haggler(table, phone, seat) for seat, phone in enumerate(phones)]

    return haggle


def test_c11_a_classic_offer_is_countered_with_another_price_and_one_term_less(haggle):
    session = classic_traders()
    buyer, seller = haggle(session)
    buyer.send("More", "Deal with", "Deal with")
    buyer.send("Money…", "One more", "Confirm")
    buyer.send("Hollywood")
    buyer.send("Promise not to attack")
    buyer.send("Make the offer")
    seller.send("Make a counter-offer")
    seller.look("classic-counter")
    seller.tap("Change money…", "One more")
    seller.look("classic-price")
    seller.send("Confirm")
    seller.send("Hollywood")
    seller.send("Make the offer")
    deal = session.state.deal
    assert (deal.gives, deal.takes) == (Share(), Share(money=3, promise="peace"))


def test_n20_an_inwo_offer_is_countered_refused_and_amended(haggle):
    session = inwo_traders()
    buyer, seller = haggle(session)
    buyer.send("More", "Deal with", "Deal with")
    buyer.send("Hoax")
    buyer.send("Japan")
    buyer.send("Make the offer")
    seller.look("inwo-offer")
    seller.send("Japan")
    seller.send("Italy")
    seller.look("inwo-counter")
    given = seller.dock.locator('[data-side="give"] li').all_text_contents()
    assert "Japan" in given[0], "a card that is taken out keeps its place"
    seller.send("Make the offer")
    assert set(session.state.deal.offered) == {"Hoax", "Italy"}
    buyer.send("Martial Law")
    buyer.send("Make the offer")
    seller.send("Walk away")
    buyer.look("inwo-refused")
    buyer.send("Amend offer")
    buyer.look("inwo-amended")
    assert set(session.state.deal.cards) == {"Hoax", "Italy", "Martial Law"}


def test_c8_3_a_bargain_counts_the_bid_on_the_dial_without_paying_it(haggle):
    """The attack needs 0, so 3 MB make it 3 in 36."""
    session = Bargainers(paid=0).session
    attacker, *_ = haggle(session)
    attacker.look("bids")
    attacker.tap(BAVARIA, "One more")
    assert "8%" in attacker.look("bid-in-mind")
    attacker.send(f"Bargain: {session.occupants[2].name}")
    shown = attacker.look("bargains")
    assert "you stay out8%" in shown
    assert "unpaid bid (total 3)" in shown
    assert not session.state.current_attack.payments


def test_n20_3_an_offer_warns_of_the_promise_that_it_would_break(haggle):
    """The onlooker is nearer to Bavaria's goal, but its score stays on the Basic Goal."""
    session = inwo_onlooker_asked_to_change_sides()
    *_, onlooker = haggle(session)
    assert "This deal breaks your promise to oppose the attack" in onlooker.look("inwo-clash")
    assert "6 of 12" in onlooker.dock.page.locator("#status").text_content()
