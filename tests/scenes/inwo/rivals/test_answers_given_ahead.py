"""A gesture that answers ahead offers nothing that the rules bar, and overrides nobody."""

from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.rules.core.branches import placement
from game.rules.core.decisions import DONE, Choice
from tests.support.classic_table import wait
from tests.support.inwo import seat
from tests.support.inwo_table import on_offer, sit_down

GNOMES = "Gnomes of Zurich"


def test_n21_3_a_turn_seized_before_the_second_round_begins_offers_no_claim(driver):
    own, rival = seat("Texas", "Japan", "Russia", "Mossad"), seat("Dentists", illuminati=GNOMES)
    third = seat("Italy", illuminati="UFOs", tokens=0)
    session = sit_down(driver, own, rival, third, turn=2, options={"basic_goal": 5})
    assert "end_and_claim" in on_offer(driver)
    turn = session.state.turn
    turn.order, turn.put_off = (1, 2, 0), 1
    driver.open(session, resumed=True)
    wait(driver)
    assert {"end_turn", "end_and_claim"} & set(on_offer(driver)) == {"end_turn"}


def test_n4_4_a_space_that_a_rivals_move_has_outdated_is_asked_for_and_not_settled(driver):
    own = seat("Texas", tokens=0, waiting=["Italy"])
    rival = seat("Dentists", illuminati=GNOMES, plots=["Sabotage"])
    session = sit_down(driver, own, rival, start="turn", turn=5)
    hot_seat = HotSeat(gate := Gate(session))
    while not session.decision.offers("take_over"):
        gate.play(0, [DONE])
    arrow = next(a for a in session.state.players[0].structure.open_arrows if a.master == "Texas")
    gate.play(0, [Choice("take_over", "Italy")])
    hot_seat.settling.give_ahead(0, placement("Italy", arrow))
    gate.play(1, session.decision.offers("buy")[:1])
    while session.decision.kind != "place":
        gate.play(session.decision.seats[0], session.decision.choices[:1])
    assert not hot_seat.settling.follow_through()
    assert not hot_seat.settle()
    assert not hot_seat.settling.coming
