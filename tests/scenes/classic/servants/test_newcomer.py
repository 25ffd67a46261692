"""What a newcomer needs in sight: causes, safe prices, plain figures and the way to the ranks."""

import re

import pytest

from game.content import ladder
from game.gate.classic import averted_moves
from game.rules.classic.servants import threat
from game.rules.classic.servants.threat import Threat
from game.rules.core.decisions import Choice
from game.session.session import Session
from tests.support.classic_table import words_on_screen
from tests.support.positions import BAVARIA, group, scenario

STRONG = ["Pentagon", "Texas", "The Mafia", "CIA"]


def sit(driver, **position):
    driver.open(Session.of_scenario(scenario(illuminati=BAVARIA, **position)), resumed=True)
    driver.settle()
    return driver.scene


def test_the_recap_gives_the_cause_of_both_skulls_and_the_lost_turn(driver):
    wing, options = [group("Gun Lobby", "north")], {"success_costs_turn": True}
    table = sit(driver, groups=wing, pool=STRONG, money=0, dice=[1, 1, 1, 1, 2, 3], options=options)
    table.loop.prompt.context.choose(Choice("end_turn"))
    driver.settle()
    if driver.spots.find("let_roll"):
        driver.click("let_roll")
    told = driver.spots.find("pinned_news").tip
    assert "devoured Gun Lobby" in told
    assert (told.count("+1 skull"), "cost you a turn" in told) == (2, True)


def test_the_default_price_leaves_the_tithe_and_a_dearer_one_warns(driver, monkeypatch):
    options = {"cultists": ["The Usher"]}
    table = sit(driver, start="turn", pool=["Texas"], money=0, options=options)
    driver.click("card:Texas")
    bribe, view = table.loop.prompt.bribe, table.loop.prompt.context.view
    assert bribe.total == view.treasury(BAVARIA) - view.intents[0].amount
    assert not bribe.warning
    dearer = [bribe.payments[0].with_amount(bribe.total + 1)]
    assert averted_moves.roused_by(view, dearer) == ["The Usher"]
    bribe.choose(dearer)
    assert "This price lets The Usher strike" in words_on_screen(driver, monkeypatch)


def test_the_overall_risk_is_the_mean_of_the_five_faces_s3_1():
    threats = [Threat(1, ("Texas",), 7, 4), *(Threat(face, ()) for face in (2, 3, 4, 5))]
    assert threat.chance_of_a_loss(threats) == pytest.approx(21 / 36 / 5)
    assert threat.chance_of_a_loss(threats, paying=True) == pytest.approx(6 / 36 / 5)


def test_cards_can_be_bought_after_an_attack_is_called_off(driver):
    sit(driver, start="turn", pool=["Texas"], money=0)
    driver.click("card:Texas")
    assert not driver.spots.find("change.buy")
    driver.click("call_off")
    driver.click("change.buy")
    assert driver.spots.find("buy.1")


@pytest.mark.parametrize("mode", ladder.SOLO_MODES)
def test_the_title_leads_to_the_ranks(driver, mode):
    driver.app.show_title()
    driver.settle()
    driver.click(f"ranked.{mode}")
    assert (driver.scene.mode, driver.scene.rank) == (mode, 1)


def test_the_set_up_shows_the_income_that_the_rank_leaves(driver):
    driver.app.show_setup("servants")
    setup = driver.scene
    kept = 9 - 9 * setup.options.skim_percent // 100
    assert setup.portrait(BAVARIA).face.stats[1][::2] == ("income", f"{kept}*")


def test_the_first_card_has_room_for_its_odds_and_each_lead_tells_both(driver, monkeypatch):
    options = {"cultists": ["The Usher"]}
    table = sit(driver, start="turn", groups=["Texas"], pool=["Hipsters"], options=options)
    first = driver.spots.find("card:Hipsters").rect
    assert table.board.layout.structure_heading.top >= first.bottom + 19
    driver.click("card:Hipsters")
    words = words_on_screen(driver, monkeypatch)
    assert len(re.findall(r"\d+%, (?:free|\d+ MB)", words)) == 2
