"""The focus shows on every screen, and reaches all that can be picked, read or explained."""

import pytest

from game.bots.roster import seated_bot
from game.content import modes
from game.session.session import Session
from tests.support.classic_table import wait

MODES = ("servants", "solitaire", "classic", "inwo")
FROM_THE_TITLE = [
    (),
    ("daily",),
    ("campaign", "begin", "stop.0", "menu", "abandon", "abandon"),
    *[("more", key) for key in ("lessons", "puzzles", "archive", "records", "help")],
    ("more", "library", "search"),
    ("more", "decks", "card:UFOs", "open"),
    ("more", "decks", "name"),
    ("settings", "controls", "tab.keys"),
    ("new", "seed"),
    ("new", "ladder"),
    ("new", "mode.solitaire", "rules"),
    ("new", "mode.classic"),
    ("new", "mode.inwo", "rules"),
]


def assert_all_is_in_reach(driver):
    """By the ways and by Tab; and what only explains, by the key that reads."""
    if not driver.spots.keyboard:
        driver.push("rightshoulder")
    spots = driver.spots
    assert spots.hot
    reached = {key for key, _ in driver.routes()}
    for _ in spots.explanations():
        spots.explain()
        spots.settle()
        reached.add(spots.hot.key)
    wanted = {spot.key for spot in spots.all if spot.pickable or spot.tip or spot.inspect}
    assert wanted - reached == set()


def played(mode, choices):
    players = {"classic": 3, "inwo": 3}.get(mode, 1)
    session = Session.deal(modes.set_up(mode, {}, players), 5)
    bot = seated_bot(mode, "greedy", 5, 0)
    while decision := session.decision:
        seat = decision.seats[0]
        if len(session.choices) >= choices and decision.seats == (0,):
            break
        session.choose(bot.choose(session.view(seat), decision.for_seat(seat)))
    return session


@pytest.mark.parametrize("route", FROM_THE_TITLE, ids="/".join)
def test_the_menus(driver, route):
    driver.app.show_title()
    driver.settle()
    for key in route:
        driver.choose(key, "controller")
        assert_all_is_in_reach(driver)
    assert_all_is_in_reach(driver)


@pytest.mark.parametrize("mode", MODES)
def test_a_table_in_mid_game_and_what_opens_from_it(driver, mode):
    driver.open(played(mode, 40), resumed=True)
    wait(driver)
    assert_all_is_in_reach(driver)
    for key in [key for key in ("log", "menu", "overview") if driver.spots.find(key)]:
        driver.choose(key, "controller")
        assert_all_is_in_reach(driver)
        driver.push("b")


def test_the_results_the_archive_and_a_replay(driver):
    session = played("servants", 10_000)
    driver.open(session, resumed=True)
    driver.settle()
    assert_all_is_in_reach(driver)
    driver.app.show_title()
    driver.settle()
    for key in ("more", "archive", "watch.0", "later"):
        driver.choose(key, "controller")
        assert_all_is_in_reach(driver)


def test_the_key_that_reads_steps_through_the_figures_where_there_is_no_card(driver):
    driver.open(played("servants", 0), resumed=True)
    wait(driver)
    driver.steer_to("log", "controller")
    seen = set()
    for _ in driver.spots.explanations():
        driver.push("x")
        seen.add(driver.spots.hot.key)
    assert {"goal.0", "strength", "redo"} <= seen
