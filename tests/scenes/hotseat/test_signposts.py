"""What a newcomer is told: where money goes, why there is no defence, and how the game ends."""

import pytest
from pygame import FRect, Surface

from game.content.voices import on_occasion
from game.presentation.chatter import last_words
from game.presentation.introductions import common_goal, introduction
from game.storage.occupant import Occupant
from game.ui.canvas import Canvas
from scenes.table import tags
from scenes.table.classic.rivals.layout import ClassicRivalsLayout
from tests.support import classic_table, rivals
from tests.support.classic_table import click, words_on_screen
from tests.support.talk_tour import classic_attack

BAVARIA, GNOMES, NETWORK = "The Bavarian Illuminati", "The Gnomes of Zurich", "The Network"


def log(driver):
    return " ".join(line.text for line in driver.scene.animator.log)


def attack(driver, defence):
    seats = rivals.seat(BAVARIA, money=20), rivals.seat(GNOMES, "Hollywood", money=defence)
    session = classic_table.sit_down(driver, *seats)
    click(driver, f"card:{BAVARIA}", "card:Hollywood", "declare_only")
    return session


def test_c8_2_a_defender_with_no_money_is_told_why_there_is_no_question(driver):
    attack(driver, defence=0)
    assert "Only Hollywood and Goldfish's Illuminati may pay" in log(driver)


def test_the_parties_to_an_attack_can_bargain_over_peace(driver):
    session = attack(driver, defence=5)
    assert "No money to defend" not in log(driver)
    click(driver, "tug.1", "bargain", "bargain.buy_peace_later", "accept")
    assert session.view().treasury(GNOMES) == 5 - 3
    assert driver.spots.find("promise.0").tip.startswith("Skull has promised Goldfish to leave")


def test_peace_is_put_up_for_sale_with_one_press(driver):
    seats = rivals.seat(BAVARIA), rivals.seat(GNOMES, money=5)
    session = classic_table.sit_down(driver, *seats)
    click(driver, "deal", "usual.sell_peace", "offer", "accept")
    assert session.view().treasury(GNOMES) == 5 - 3
    assert driver.spots.find("promise.0").tip.startswith("Skull has promised Goldfish to leave")


def test_the_button_that_moves_money_says_where_it_lands(driver, monkeypatch):
    rich = rivals.group("Hollywood", money=9)
    seats = rivals.seat(BAVARIA, rich, money=30), rivals.seat(GNOMES)
    session = classic_table.sit_down(driver, *seats)
    words, tip = words_on_screen(driver, monkeypatch), driver.spots.find("gather_and_end").tip
    click(driver, "gather_and_end", "gather_and_end")  # it asks again, as actions are left
    assert session.state.treasury(BAVARIA) == 30 + 9
    assert "9 MB to the Illuminati, then end" in words
    assert "Your Illuminati will hold 39 MB" in tip


def test_c17_2_the_last_round_is_announced_once_with_the_points(driver):
    """An Illuminati alone scores its Power, plus one."""
    seats = rivals.seat(NETWORK), rivals.seat(BAVARIA)
    session = classic_table.sit_down(driver, *seats, options={"round_limit": 2})
    assert "after round 2, the most points win" in common_goal(session.view())
    click(driver, "end_turn")
    assert "last round" not in log(driver)
    click(driver, "end_turn", "end_turn")
    assert log(driver).count("the leader wins: Goldfish 11 · Skull 8.") == 1


def test_the_winner_gloats_first_and_the_loser_grumbles():
    bots = [Occupant(key, "", "", "schemer", key) for key in ("purl", "fennel")]
    said = last_words([Occupant("Ann", "", ""), *bots], winners=[2])
    assert list(said.items()) == [
        (2, on_occasion("fennel", "win")),
        (1, on_occasion("purl", "loss")),
    ]


@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize("odds", ["92%", "83%"])
@pytest.mark.parametrize("room", [90, 110, 200])
def test_every_tag_gives_the_odds_and_then_their_price(odds, room):
    tag = tags._set(Canvas(Surface((1280, 720))), tags._ODDS.fullmatch(f"{odds} for 5 MB"), room)
    assert (tag.figure, " ".join(tag.price)) == (odds, "for 5 MB")


def test_an_introduction_speaks_of_its_seat_and_not_to_the_reader():
    table = rivals.rivals(rivals.seat(BAVARIA), rivals.seat("The Society of Assassins"))
    assert introduction(table.state, 1).power == "+4 on their attacks to neutralize any Group."


@pytest.mark.slow
def test_one_press_does_not_pass_for_another_person_who_has_promised_to_join_in(driver):
    classic_attack(driver)
    click(driver, "bargain", "bargain.hire", "accept")
    assert 2 not in driver.scene.loop.hot_seat.passers(0)


def test_a_long_pool_takes_the_room_that_small_structures_leave():
    pool, cells = list(map(str, range(14))), [(0, 0), (0, 1), (1, 0)]
    layout = ClassicRivalsLayout(FRect(0, 0, 1280, 720), [cells] * 4, pool, with_notice=False)
    assert layout.homes["0"].width >= 100
