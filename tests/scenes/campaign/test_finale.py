"""Cthulhu's front page, and what a run leaves to aim at."""

from dataclasses import replace

import pytest

from game.campaign.career import Career
from scenes.campaign.story_page import standing_of
from scenes.results import ResultsScene
from tests.support.positions import BAVARIA, GNOMES
from tests.support.runs import WIN, begun, take, visit
from tests.support.sessions import finished


def complete(career, seed, score):
    career.run = run = begun(seed, illuminati=GNOMES)
    while not run.is_over:
        visit(run, replace(WIN, score=score))
        take(run, "perk")
    career.note_an_end()
    return standing_of(run, career, [GNOMES, BAVARIA])


def test_a_runs_score_is_its_six_games_and_is_set_against_the_best_before():
    career = Career()
    assert complete(career, 1, 100) == [
        "Score 600: the one to beat",
        f"Still to complete a run: {BAVARIA}",
    ]
    assert complete(career, 2, 200)[0] == "Score 1,200: a new best, up from 600"
    assert complete(career, 3, 50)[0] == "Score 300; your best is 1,200"


@pytest.mark.slow
def test_a_loss_to_cthulhu_has_its_own_front_page(driver):
    driver.open(finished("servants", cultists="Cthulhu"), resumed=True)
    driver.settle()
    assert isinstance(driver.scene, ResultsScene)
    assert driver.scene.contents.title == "Cthulhu Wakes"
