"""The points that decide a short game, and the page that a hurried player must still see."""

import pytest

from scenes.results import ResultsScene
from scenes.table.hotseat.ranking import ranked
from tests.support.classic_table import sit_down
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat
from tests.support.sessions import finished


def test_equal_points_share_a_place():
    rows = ranked({0: 3, 1: 9, 2: 9}, {0: "3", 1: "9", 2: "9"}, "ABC".__getitem__)
    assert rows == [("1. B", "9"), ("1. C", "9"), ("3. A", "3")]


@pytest.mark.parametrize(("limit", "shown"), [(6, True), (40, False)])
def test_c17_2_a_seat_shows_its_points_when_the_limit_is_near(driver, limit, shown):
    sit_down(driver, seat(BAVARIA), seat(GNOMES), options={"round_limit": limit})
    mode = driver.scene.loop.mode
    header = mode._header(mode.hot_seat.standings()[0])
    assert (("trophy", str(10 + 1)) in header.counts) == shown


@pytest.mark.parametrize(("mode", "seats"), [("classic", 3), ("inwo", 2)])
def test_c4_11_the_round_limit_ranks_every_seat_with_the_winner_first(driver, mode, seats):
    session = finished(mode, round_limit="1")
    driver.open(session, resumed=True)
    driver.settle()
    ranking = driver.scene.contents.ranking
    winner = session.occupants[session.view(0).outcome.winners[0]]
    assert (len(ranking), ranking[0][0]) == (seats, f"1. {winner.name}")


@pytest.mark.parametrize(("key", "pause"), [("space", 2), ("return", 0.6)])
def test_skipping_on_and_on_never_plays_again(driver, key, pause):
    driver.open(finished("classic", round_limit="1"), resumed=True)
    while not isinstance(driver.scene, ResultsScene):
        driver.frame(0.1)
    results = driver.scene
    for _ in range(4):
        driver.frame(pause)
        driver.press(key, settle=False)
    assert driver.scene is results
    driver.settle()
    driver.press("return", settle=False)
    assert driver.scene is not results
