"""Nobody is passed for unasked, and what the table says of a goal is true."""

import pytest

from tests.support import classic_table, inwo, inwo_table, rivals
from tests.support.classic_table import click, words_on_screen
from tests.support.inwo_table import happened, on_offer
from tests.support.positions import BAVARIA, GNOMES, NETWORK

HIDDEN = {"hidden_money": True}


def test_paying_from_an_empty_hidden_treasury_pays_nothing(driver, monkeypatch):
    players = rivals.seat(BAVARIA, money=11), rivals.seat(NETWORK), rivals.seat(GNOMES, money=9)
    session = classic_table.sit_down(driver, *players, people=(0,), options=HIDDEN)
    click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare_only")
    click(driver, "overview", "swap.1", "take_seat", "close")
    made = len(session.choices)
    click(driver, "tug.1", "pay.against.five", "pay")
    assert len(session.choices) == made
    assert "nothing is paid" in words_on_screen(driver, monkeypatch)


def test_a_defender_who_picks_the_empty_purse_may_still_pay_from_the_other(driver):
    players = rivals.seat(BAVARIA), rivals.seat(GNOMES, "Hollywood", money=9)
    session = classic_table.sit_down(driver, *players, options=HIDDEN)
    click(driver, "show", f"card:{BAVARIA}", "seat.1", "card:Hollywood", "declare")
    click(driver, "pay.Hollywood.five", "pay", f"pay.{GNOMES}.five", "pay")
    assert session.view(1).treasury(GNOMES) == 9 - 5


@pytest.mark.parametrize(
    ("clicks", "still_asked"),
    [
        (("step_out",), {1, 2}),
        (("tug.2", "pay.for.plus", "pay"), {0, 1}),
        (("tug.2", "step_out"), {0, 1}),
        (("tug.1", "step_out", "tug.2", "step_out"), {0}),
    ],
)
def test_c8_6_nobody_speaks_for_a_party_to_the_attack(driver, clicks, still_asked):
    attacker, third = rivals.seat(BAVARIA, money=9), rivals.seat(NETWORK, money=9)
    defender = rivals.seat(GNOMES, "Hollywood", money=9)
    session = classic_table.sit_down(driver, attacker, defender, third, people=(0, 1, 2))
    click(driver, "card:Hollywood", "declare_only", *clicks)
    assert (session.decision.kind, set(session.decision.seats)) == ("spending", still_asked)


def test_n17_4_going_on_for_everybody_leaves_the_defender_to_be_asked_by_name(driver):
    defender = inwo.seat("Mossad*", illuminati="UFOs", plots=["Hoax"])
    third = inwo.seat("Japan*", illuminati="The Network")
    session = inwo_table.sit_down(driver, inwo.seat("Texas*"), defender, third, people=(0, 1, 2))
    click(driver, "card:Texas", "card:Mossad", "declare", "continue")
    assert not happened(session, "attack_rolled")
    assert session.decision.seats == (1,)
    assert "card:Mossad" in on_offer(driver)
    assert driver.spots.find("attack_step.contest")


def test_a_seat_reads_the_figures_of_the_goal_that_its_bar_measures(driver, monkeypatch):
    """Bavaria's 10 and 6 + 6 + 5 of the 50 Power that it needs are too few to be worth naming."""
    inwo_table.sit_down(
        driver, inwo.seat("Texas", "Pentagon", "N.S.A."), inwo.seat(illuminati="UFOs")
    )
    click(driver, "seat.1")
    shown = words_on_screen(driver, monkeypatch)
    assert "4/12" in shown
    assert "27/50" not in shown


def test_undo_on_a_private_screen_takes_back_nobody_elses_move(driver):
    players = rivals.seat(BAVARIA, "Hollywood", money=9), rivals.seat(GNOMES)
    classic_table.sit_down(driver, *players, people=(0, 1))
    game = driver.scene.game
    game.hot_seat.answer(0, game.hot_seat.question(0).decision.offers("transfer")[0].with_amount(1))
    for looking, may_undo in ((1, False), (0, True)):
        game.hot_seat.hand_to(looking, 0)
        assert game.can_undo(practising=False) == may_undo
