"""No click decides nothing, and no chance to decide is lost for that."""

import pygame
import pytest

from game.presentation.attack_sheet import Sheet
from game.rules.inwo import attack_strength
from game.rules.inwo.survey import Survey
from scenes.table.inwo.prompts import situation
from tests.support.classic_table import click, wait
from tests.support.inwo import seat
from tests.support.inwo_rivals import among
from tests.support.inwo_table import go_on, happened, show_hand, sit_down

GNOMES = "Gnomes of Zurich"


def attack_the_dentists(driver, *, tokens=0, plots=()):
    """Gives the session once the defender is asked."""
    defender = seat("Dentists", "Mossad", illuminati=GNOMES, tokens=tokens, plots=list(plots))
    session = sit_down(driver, seat("Texas*", "Russia*"), defender, people=(0, 1), turn=5)
    click(driver, "card:Dentists", "declare")
    assert driver.scene.loop.prompter.addressee == 1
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


@pytest.mark.parametrize("presses", [["join.1"], ["break_in.1", "defend"]])
def test_an_onlooker_spends_a_token_against_an_attack_in_one_press(driver, presses):
    own, rival = seat("Texas*", waiting=["Italy"]), seat("Japan*", illuminati=GNOMES, tokens=0)
    third = seat("Dentists", illuminati="UFOs")
    session = sit_down(driver, own, rival, third, people=(0, 1, 2), turn=5)
    show_hand(driver)
    click(driver, "card:Texas", "card:Italy", "declare", *presses)
    assert not session.state.tokens.get("Japan")


def drop(driver, card, onto):
    """No countdown runs meanwhile."""
    driver.grab(f"card:{card}")
    driver.frame()
    driver.move(at := driver.where(onto))
    driver.button(pygame.MOUSEBUTTONUP, at)
    wait(driver)


@pytest.mark.parametrize("target", ["Mossad", "Italy"])
def test_a_drop_sets_an_attack_up_and_one_more_press_declares_it(driver, target):
    own = seat("Texas*", illuminati="UFOs", waiting=["Mossad"])
    session = sit_down(
        driver, own, seat("Dentists", "Italy", illuminati=GNOMES), people=(0,), turn=5
    )
    drop(driver, "Texas", f"card:{target}")
    assert session.state.attack.target == target
    driver.frame(60)
    assert not happened(session, "attack_declared")
    click(driver, "declare")
    assert happened(session, "attack_declared")


@pytest.mark.parametrize("side", ["north", "south"])
def test_n4_4_a_group_that_is_dropped_on_a_space_is_taken_over_there(driver, side):
    own, rival = seat("Texas", tokens=0, waiting=["Italy"]), seat("Dentists", illuminati=GNOMES)
    session = sit_down(driver, own, rival, people=(0,), start="turn", turn=5)
    driver.settle()
    space = next(
        each for each in session.state.players[0].structure.open_arrows if each.side == side
    )
    drop(driver, "Italy", f"slot:{space.master}:{side}")
    driver.settle()
    node = session.state.players[0].structure.nodes["Italy"]
    assert (node.master, node.facing) == (space.master, side)


def test_n21_one_press_ends_the_turn_and_claims_the_win(driver):
    own, rival = seat("Texas", "Japan", "Russia", "Mossad"), seat("Dentists", illuminati=GNOMES)
    third = seat("Italy", illuminati="UFOs", tokens=0)
    session = sit_down(driver, own, rival, third, turn=4, options={"basic_goal": 5})
    click(driver, "end_and_claim")
    assert happened(session, "win_claimed")


def test_n17_the_duel_counts_a_plot_that_is_announced_though_nobody_is_asked():
    rival = seat("Dentists", plots=["Hoax"])
    table = among("Texas*", plots=["Martial Law"], waiting=["Italy"], rivals=[rival])
    table.attack("Texas", "Italy")
    public = table.state.view(0)
    terms = attack_strength.terms(Survey(public), public.attack)
    bare = Sheet("control", "Texas", "Italy", terms, hostile=False)
    table.play("Martial Law", "Texas")
    shown = situation.with_play(bare, table.state.view(None), "Martial Law")
    assert (shown.needed, shown.proviso.card) == (bare.needed + 10, "Martial Law")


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
