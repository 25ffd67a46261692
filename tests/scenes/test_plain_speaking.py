"""The table speaks to a lone person, counts truly, and keeps the focus where it was."""

import pytest
from pygame import FRect

from game.presentation import billing
from game.presentation.attack_sheet import Sheet
from game.presentation.moments import Prize
from game.rules.core.sums import Term
from game.ui.spots import Spot, Spots
from scenes.table.inwo.meters import hand_caption
from tests.support.classic_table import click, sit_down
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat

YOU, BOT = billing.Party("You", "", is_you=True), billing.Party("Frog", "", is_bot=True)


@pytest.mark.parametrize(
    ("attacker", "defender", "prize", "success", "band"),
    [
        (YOU, BOT, Prize(wins=True), None, "good"),
        (YOU, BOT, Prize(wins=True), False, "alarm"),
        (BOT, BOT, Prize(wins=True), None, "alarm"),
        (BOT, YOU, Prize(), None, "alarm"),
        (BOT, YOU, Prize(), False, None),
        (BOT, BOT, Prize(), None, None),
        (BOT, BOT, Prize(wins=True), False, "good"),
        (BOT, BOT, Prize(stops_a_win=True), None, "good"),
        (BOT, BOT, Prize(stops_a_win=True), False, "alarm"),
        (BOT, BOT, Prize(wins=True, stops_a_win=True), None, "alarm"),
        (BOT, YOU, Prize(stops_a_win=True), None, "alarm"),
    ],
)
def test_only_bad_news_is_an_alarm(attacker, defender, prize, success, band):
    billed = billing.Billing(attacker, defender, prize, solo=False, branch=())
    assert billing.band_of(billed, success=success) == band


@pytest.mark.parametrize("success", [None, True, False])
def test_a_room_of_several_people_is_on_nobodys_side(success):
    billed = billing.Billing(BOT, BOT, Prize(stops_a_win=True), False, (), has_one_viewer=False)
    assert billing.band_of(billed, success=success) == "alarm"


@pytest.mark.slow
@pytest.mark.parametrize(("people", "told"), [((0,), "You bid 5 MB"), ((0, 1), "Skull bids 5 MB")])
def test_only_a_lone_person_is_you(driver, people, told):
    sit_down(driver, seat(BAVARIA), seat(GNOMES), people=people)
    words = driver.scene.animator.words
    assert words.say("classic.bid", who=words.who(0), amount=5) == told


@pytest.mark.slow
def test_backing_out_of_an_attack_returns_the_focus_to_its_target(driver):
    pool = ["Hipsters", "Republicans"]
    sit_down(driver, seat(BAVARIA, money=9), seat(GNOMES), people=(0,), pool=pool)
    for card in pool:
        click(driver, f"card:{card}")
        driver.press("tab")
        driver.press("escape")
        assert driver.spots.hot.key == f"card:{card}"


def test_the_end_of_a_row_of_cards_leads_to_no_distant_button():
    card = Spot("card", FRect(0, 0, 120, 80), inspect=print)
    spots = Spots()
    spots.all = [card, Spot("pass", FRect(600, 500, 200, 30), print)]
    assert spots.towards(card, (1, 0)).key == "card"
    assert spots.towards(card, (0, 1)).key == "pass"


def test_n8_2_a_hand_over_its_limit_is_counted_in_full():
    assert [hand_caption(held, 3) for held in (3, 4)] == ["Plots 3 of 3", "4 Plots, keep 3"]


@pytest.mark.parametrize(
    ("total", "harm"), [(5, "disaster"), (15, "grave_disaster"), (16, "destroy")]
)
def test_a_disaster_is_billed_by_what_its_successful_rolls_do(total, harm):
    """It destroys by a margin of 6, and a success is a roll from 2 to 10."""
    sheet = Sheet(
        "disaster", "Giant Kudzu", "Canada", [Term("strength", "power", total)], True, margin=6
    )
    assert billing.harm_of(sheet) == harm
