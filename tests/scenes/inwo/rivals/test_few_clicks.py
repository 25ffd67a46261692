"""No click decides nothing, and no chance to decide is lost for that."""

import pytest

from tests.support.classic_table import click
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, happened, show_hand, sit_down

GNOMES = "Gnomes of Zurich"


def attack_the_dentists(driver, *, tokens=0, plots=()):
    """Gives the session once the defender is asked."""
    defender = seat("Dentists", "Mossad", illuminati=GNOMES, tokens=tokens, plots=list(plots))
    session = sit_down(driver, seat("Texas*", "Russia*"), defender, people=(0, 1), turn=5)
    click(driver, "card:Dentists", "declare")
    assert driver.scene.loop.addressee == 1
    return session


def patience(driver):
    return driver.scene.loop.hot_seat.clocks.patience


@pytest.mark.parametrize("plot", ["Martial Law", "Vultures"])
def test_a_defender_with_no_token_has_seven_seconds_whatever_the_hand_holds(driver, plot):
    session = attack_the_dentists(driver, plots=[plot])
    assert patience(driver).whole == 7
    driver.frame(7)
    assert happened(session, "attack_rolled")


def test_a_defender_who_looks_at_the_hand_is_waited_for(driver):
    attack_the_dentists(driver, plots=["Vultures"])
    show_hand(driver)
    assert patience(driver) is None


def test_a_defender_whose_token_would_count_is_waited_for(driver):
    attack_the_dentists(driver, tokens=1)
    assert patience(driver) is None


def test_whoever_draws_by_hand_gets_the_screen_after_a_warning(driver):
    following = seat("Dentists", illuminati=GNOMES, waiting=["Italy"])
    sit_down(driver, seat("Texas*"), following, seat("Japan", illuminati="UFOs"), people=(0, 1))
    show_hand(driver)
    click(driver, "end_turn", "draw")
    assert driver.scene.counting_down


def alone_with(driver, *groups, **hand):
    rival = seat("Dentists", "Italy", illuminati=GNOMES, tokens=0)
    return sit_down(driver, seat(*groups, **hand), rival, people=(0,), turn=5)


def test_a_resource_is_brought_out_by_dropping_it_on_the_illuminati(driver):
    session = alone_with(driver, "Texas*", waiting=["Hidden City"])
    driver.drag("card:Hidden City", "card:Bavarian Illuminati")
    go_on(driver)
    assert "Hidden City" in session.state.players[0].resources


def test_a_plot_with_no_aim_is_played_by_dropping_it_on_the_illuminati(driver):
    session = alone_with(driver, "Texas*", plots=["Bigger Business"])
    driver.drag("card:Bigger Business", "card:Bavarian Illuminati")
    assert ("play", "Bigger Business") in [choice[:2] for choice in session.choices]


def test_a_pencilled_plot_can_be_aimed_at_another_group(driver):
    session = alone_with(driver, "Texas*", "Russia*", plots=["Martial Law"])
    click(driver, "card:Texas", "card:Italy")
    click(driver, "best_aid", "aim_plot", "card:Russia")
    assert ("pick", "Russia") in [choice[:2] for choice in session.choices]


@pytest.mark.parametrize("waits", [False, True])
def test_n21_a_win_that_all_can_see_is_claimed_unless_its_player_says_wait(driver, waits):
    own, rival = seat("Texas", "Japan", "Russia", "Mossad"), seat("Dentists", illuminati=GNOMES)
    third = seat("Italy", illuminati="UFOs", tokens=0)
    session = sit_down(driver, own, rival, third, turn=4, options={"basic_goal": 5})
    click(driver, "end_turn", *["hold"] * waits)
    driver.frame(3)
    assert bool(happened(session, "win_claimed")) != waits


def test_an_onlooker_spends_a_token_against_an_attack_in_one_press(driver):
    own, rival = seat("Texas*", waiting=["Italy"]), seat("Japan*", illuminati=GNOMES, tokens=0)
    session = sit_down(driver, own, rival, turn=5)
    show_hand(driver)
    driver.drag("card:Texas", "card:Italy")
    click(driver, "declare", "break_in.1", "defend")
    assert not session.state.tokens.get("Japan")


def test_every_target_of_a_crowded_table_gets_its_odds_though_they_are_planned_over_frames(driver):
    groups = ["Dentists", "Mossad", "Hollywood", "Big Media"]
    hand = ["Punk Rockers", "Junk Mail", "Trekkies", "Gun Lobby", "Post Office", "Red Cross"]
    own = seat("Texas*", "Russia*", waiting=hand)
    sit_down(driver, own, seat(*groups, illuminati=GNOMES), people=(0,), turn=5)
    driver.settle()
    loop = driver.scene.loop
    targets = {move.target for move in loop.hot_seat.whole_moves(0)} & {*groups, *hand}
    assert len(targets) >= 8
    assert all("%" in loop.marks.cards[card].tag for card in targets)
    assert not driver.spots.find("end_turn").main
