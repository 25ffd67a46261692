"""Scores say what they are made of, and choices say what they would do."""

import pytest

from game.gate.inwo.standings import SeatReport
from game.presentation.goal_words import count_label, sum_text
from tests.scenes.inwo.rivals.test_few_clicks import GNOMES, attack_the_dentists, seat
from tests.support.classic_table import click
from tests.support.inwo_table import sit_down

pytestmark = pytest.mark.slow


def test_n21_11_a_score_names_the_groups_that_count_double(driver):
    gnomes = seat("Wall Street", "Italy", "Tobacco Companies", illuminati=GNOMES)
    session = sit_down(driver, seat("Texas*"), gnomes, people=(0,), turn=5)
    report = SeatReport.of(session.view(0), 1)
    assert set(report.doubled) == {"Wall Street", "Tobacco Companies"}
    assert sum_text(report.goals[0].groups) == "4 Groups, 2 count double"
    assert "4 Groups, 2 count double" in driver.spots.find("seat.1").tip
    goal = report.goals[0]
    assert "Corporate" in count_label(goal.counts[0], goal)


def test_n21_10_a_devastated_place_counts_for_nothing(driver):
    session = sit_down(driver, seat("Texas*", "Russia"), seat("Italy", illuminati=GNOMES), turn=5)
    view = session.view(0).copy()
    view.devastated += ("Russia",)
    assert SeatReport.of(view, 0).uncounted == ("Russia",)


def test_a_defence_that_makes_the_target_safe_is_the_main_button(driver):
    attack_the_dentists(driver, tokens=2)
    main = driver.scene.loop.prompt.buttons()[-1][0]
    assert (main.label, main.primary) == ("Defend with Gnomes of Zurich: safe", True)


def test_an_alignment_to_name_tells_which_groups_it_would_cover(driver):
    own = seat("Texas*", "Dentists", plots=["Good Polls"])
    sit_down(driver, own, seat("Italy", illuminati=GNOMES), people=(0,), turn=5)
    click(driver, "card:Good Polls", "play")
    assert driver.spots.find("option.Straight").tip == "It would cover Dentists."


def test_the_defence_to_expect_is_told_when_a_plot_is_pencilled_in(driver):
    own = seat("Texas*", "Russia*", plots=["Martial Law"])
    sit_down(driver, own, seat("Italy", illuminati=GNOMES, tokens=1), people=(0,), turn=5)
    click(driver, "card:Italy")
    sheet = driver.scene.loop.prompt.sheet
    # 26 against 16, less the Gnomes' 9, is below the lowest roll.
    assert (sheet.needed, sheet.defence.odds) == (10, 0)
