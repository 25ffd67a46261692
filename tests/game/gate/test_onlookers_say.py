"""When a third seat is stopped for, what it can promise, and what a bargain is worth."""

import pytest

from game.content import scenarios
from game.content.document import Document
from game.diplomacy.promises import Contest
from game.gate.classic import interest
from game.gate.dealing import bargains
from game.gate.dealing.drafted_bids import DraftedBids
from game.gate.dealing.terms import Lot, Terms
from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.rules.classic import rolling
from game.rules.classic.state import Attack
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.pledges import Pledge
from game.rules.inwo.rivals import deals
from game.session.session import Session
from tests.support import inwo_rivals, rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK

TARGET = "Hollywood"


def attack_on_hollywood(money=20, specials=()):
    """Power 10 against 10 for position needs 0. The onlooker has 7 MB."""
    seats = rivals.seat(BAVARIA, money=money), rivals.seat(GNOMES, TARGET)
    state = rivals.rivals(*seats, rivals.seat(NETWORK, money=7, specials=specials)).state
    state.attack = Attack("control", BAVARIA, TARGET)
    return state


@pytest.mark.parametrize(("bid", "is_asked"), [(0, False), (10, True), (16, True), (17, False)])
def test_c8_3_an_onlooker_is_asked_if_its_money_could_lower_the_chance(bid, is_asked):
    state = attack_on_hollywood()
    state.attack = rolling.with_payments(state.attack, [Choice("pay", BAVARIA, amount=bid, seat=0)])
    offer = Choice("pay", NETWORK, option="against", amount=7, seat=2)
    assert interest.has_something_to_say(state, Decision("spending", (2,), (offer,)), 2) == is_asked


@pytest.mark.parametrize(("seat", "roll", "is_asked"), [(2, 6, False), (0, 10, True)])
def test_a_roll_of_two_is_offered_only_where_it_changes_the_result(seat, roll, is_asked):
    state = attack_on_hollywood(specials=["Assassination"])
    state.attack = state.attack._replace(roll=roll, needed=9)
    decision = Decision("rolled", (seat,), (Choice("play", "Assassination", seat=seat),))
    assert interest.has_something_to_say(state, decision, seat) == is_asked


@pytest.mark.parametrize(("money", "in_36"), [(20, 33), (10, 21)])
def test_a_bargain_counts_as_much_of_the_drafted_bid_as_its_price_leaves(money, in_36):
    """A bid of 10 needs 10, or 7 with 3 MB less; the onlooker's 7 MB would make it 3."""
    terms = Terms(0, 2, Lot(money=3), Lot(pledge=Pledge("stay_out")))
    odds = bargains.either_way(attack_on_hollywood(money), Contest(0, 1, TARGET, 0), terms, 10)
    assert (odds.accepted, odds.at_worst) == pytest.approx((in_36 / 36, 3 / 36))


@pytest.mark.parametrize(("turns_done", "may"), [(0, False), (1, True)])
def test_n2_8_nobody_can_promise_to_join_an_attack_that_it_is_kept_out_of(turns_done, may):
    seat = inwo_rivals.seat
    table = inwo_rivals.Rivals(seat("Texas*"), seat("Mossad"), seat("Pentagon*"))
    table.attack("Texas", "Mossad")
    table.state.players[0].turns_done = turns_done
    assert ("oppose" in deals.pledge_kinds(table.state, 2)) == may


def test_a_counter_offer_counts_the_drafted_bid_until_the_attack_changes():
    """A bid of 10 needs 10; the onlooker's 7 MB would make it 3."""
    state, contest, bids = attack_on_hollywood(), Contest(0, 1, TARGET, 1), DraftedBids()
    bids.note(0, state, contest, 10)
    terms = Terms(2, 0, Lot(pledge=Pledge("stay_out")), Lot(money=5))
    odds = bargains.as_received(state, contest, terms, bids.planned(0, state, contest))
    assert (odds.accepted, odds.meddler, odds.at_worst) == pytest.approx((33 / 36, 2, 3 / 36))
    assert bids.planned(2, state, contest) is None
    state.attack = rolling.with_payments(state.attack, [Choice("pay", BAVARIA, amount=10, seat=0)])
    assert bids.planned(0, state, contest) is None


@pytest.mark.parametrize("has_promised", [False, True])
def test_n20_3_nothing_is_settled_for_an_attacker_who_has_promised_more(has_promised):
    seat = inwo_rivals.seat
    players = [
        seat("Texas*", tokens=0, plots=["Hoax"]),
        seat("Democrats", "Flat Earthers > Democrats", illuminati="Gnomes of Zurich"),
        seat("Japan*", illuminati="The Network", plots=["Hoax"]),
    ]
    data = {"mode": "inwo", "start": "actions", "turn": 2, "players": players}
    session = Session.of_scenario(scenarios.play(Document("test", data)))
    session.occupants[1:] = [each._replace(bot="greedy") for each in session.occupants[1:]]
    aiming = Choice("lead", "Texas"), Choice("attack", "Texas", "Flat Earthers", "destroy")
    for choice in (*aiming, DONE):
        session.choose(choice)

    def pass_until_asked(number):
        while session.decision.seats[0] != number:
            session.choose(session.decision.choices[0])

    pass_until_asked(2)
    pledge = Pledge("aid", 30) if has_promised else Pledge("peace")
    for choice in (
        Choice("deal", option="0"),
        pledge.choice("ask"),
        *map(Choice, ("offer", "accept")),
    ):
        session.choose(choice)
    pass_until_asked(0)
    hot_seat = HotSeat(Gate(session))
    assert session.decision.kind == "attack"
    is_answered_for = hot_seat.settle() or hot_seat.settling.coming is not None
    assert is_answered_for != has_promised
