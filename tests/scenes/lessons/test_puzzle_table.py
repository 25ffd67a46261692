import re

import pytest

from game.content import puzzles
from game.content.text import say
from scenes.lessons.puzzle import begin_puzzle
from tests.support.classic_table import words_on_screen

BAVARIA = "card:The Bavarian Illuminati"


def sit(driver, name):
    begin_puzzle(driver.app, name)
    driver.settle(5)
    task = " ".join(driver.scene.paragraphs)
    driver.click("close")
    return task


def click(driver, *keys):
    for key in keys:
        driver.click(key, settle=False)
        driver.settle(5)


def test_a_failure_says_why_and_a_second_try_solves_it(driver):
    assert "Every die shows 4" in sit(driver, "aid")
    click(driver, BAVARIA, "card:The Mafia", "roll", "end_turn")
    assert "attack on The Mafia failed" in driver.scene.paragraphs[0]
    assert not driver.app.records.has_done("puzzle:aid")
    click(driver, "restart", "card:Loan Sharks", "card:The Mafia", BAVARIA, "roll", "end_turn")
    assert driver.app.records.has_done("puzzle:aid")
    click(driver, "next", "close")
    assert driver.scene.name == list(puzzles.paths())[1]


def test_h_gives_the_nudge_and_ending_the_turn_gives_nothing_away(driver):
    sit(driver, "makeover")
    driver.press("h")
    assert driver.scene.paragraphs == [say("lessons.puzzle.makeover.nudge")]
    click(driver, "close", "end_turn")
    assert driver.scene.title == say("lessons.failed.title")


def test_a_group_lost_to_the_servants_is_named_as_the_cause(driver):
    sit(driver, "shelter")
    table = driver.scene
    for choice in table.puzzle.trap:
        driver.answer(choice)
    driver.settle(5)
    assert "Servants destroyed Tobacco & Liquor Companies" in driver.scene.paragraphs[0]


def test_c12_4_the_table_stops_after_a_pass_for_money_that_would_win(driver):
    sit(driver, "patience")
    click(driver, "pass", "play.Slush Fund")
    assert driver.app.records.has_done("puzzle:patience")


@pytest.mark.parametrize("name", ["aid", "makeover"])
def test_a_roll_that_is_known_has_no_odds(driver, monkeypatch, name):
    sit(driver, name)
    if name == "aid":
        click(driver, BAVARIA, "card:The Mafia")
    shown = set(re.findall(r"\d+%", words_on_screen(driver, monkeypatch)))
    assert shown and shown <= {"0%", "100%"}
