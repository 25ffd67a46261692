"""Answering an action outside an attack, and buying out of turn, at the table."""

from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, happened, on_offer, sit_down

GNOMES, NETWORK, PLANTS = "Gnomes of Zurich", "The Network", "Nuclear Power Companies"


def test_a_person_is_told_of_a_rivals_purchase_and_cancels_it(driver, monkeypatch):
    seats = (seat("Texas", waiting=["Xanadu"]), seat(f"{PLANTS}*", illuminati=GNOMES))
    session = sit_down(driver, *seats, seat("Japan", illuminati=NETWORK), people=(0, 1, 2))
    click(driver, "show_hand", "show", "card:Xanadu", "bring_out")
    assert "to bring out Xanadu" in words_on_screen(driver, monkeypatch)
    click(driver, "break_in.1", "show")
    click(driver, next(key for key in on_offer(driver) if key.startswith("play.")))
    go_on(driver)
    assert happened(session, "action_cancelled")
    assert not session.view().players[0].resources


def test_another_person_buys_a_plot_before_the_draw(driver):
    seats = (seat("Texas"), seat("Canada", illuminati=GNOMES), seat("Japan", illuminati=NETWORK))
    session = sit_down(driver, *seats, start="turn")
    click(driver, "buy_for.1", f"card:{GNOMES}")
    go_on(driver)
    assert len(session.view().players[1].plots) == 1
    assert session.decision.seats == (0,)
