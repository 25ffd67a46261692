"""When a third seat is stopped for, what it can promise, and what a bargain is worth."""

import pytest

from game.diplomacy.promises import Contest
from game.gate.classic import interest
from game.gate.dealing import bargains
from game.gate.dealing.terms import Lot, Terms
from game.rules.classic import rolling
from game.rules.classic.state import Attack
from game.rules.core.decisions import Choice, Decision
from game.rules.core.pledges import Pledge
from game.rules.inwo.rivals import deals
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
