"""Whole games of people and bots, through pygame's event queue."""

import random

import pytest

from game.storage import folder
from scenes.results import ResultsScene
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.scene import TableScene
from tests.support.classic_table import click, sit_down
from tests.support.monkey import assert_screen_is_sound, shunned
from tests.support.positions import BAVARIA, BERMUDA, GNOMES, NETWORK, UFOS, group
from tests.support.rivals import SECRETS, SENATE, seat
from tests.support.sessions import session_of


def usable(driver, key):
    spot = driver.spots.find(key)
    return spot and spot.action


def take_a_step(driver):
    """Attack the likeliest Group, hinder the others a little, and take each main button."""
    if not isinstance(driver.scene, TableScene):
        keys = [spot.key for spot in driver.spots.all if spot.action]
        cards = [key for key in keys if key.startswith("card:")]
        return click(
            driver, next(k for k in ("show", "accept", "refuse", *cards, "close") if k in keys)
        )
    loop = driver.scene.loop
    if usable(driver, "refuse"):
        return click(driver, "refuse")
    if loop.prompt.context.decision.kind == "turn" and not loop.prompt.parent:
        tags = {card: mark.tag for card, mark in loop.marks.cards.items() if mark.tag[:1].isdigit()}
        odds = {
            card: int(tags[card].partition("%")[0]) for card in loop.mode.view.pool if card in tags
        }
        if odds:
            return click(driver, f"card:{max(odds, key=odds.get)}")
    if usable(driver, "pay.against.plus") and not loop.mode.view.attack.payments[1:]:
        return click(driver, "pay.against.plus", "pay")
    if usable(driver, "all_pass") and loop.prompt._is_hopeless:
        return click(driver, "all_pass")  # giving up an attack is never the default
    spots = driver.spots
    places = (s for s in spots.all if s.key.startswith("slot:"))
    lit = (spots.find(f"card:{card}") for card, mark in loop.marks.cards.items() if mark.default)
    return click(
        driver, (spots.find("end_turn") or spots.default or next(places, None) or next(lit)).key
    )


@pytest.mark.slow
def test_two_people_and_two_bots_play_from_the_title_to_the_results(driver):
    driver.app.show_title()
    driver.settle()
    click(driver, "new", "mode.classic", "length.short", "player.1.left", "player.1.left")
    while driver.scene.options.lineup[1] != UFOS:
        click(driver, "illuminati.1.left")
    driver.press("7")
    click(driver, "begin")
    assert isinstance(driver.scene, HandOverScene)
    while not usable(driver, "end_turn"):
        take_a_step(driver)
    session = session_of(driver.scene)
    click(
        driver, "deal", "from.0", "to.1", "give.money.plus", "ask.promise.peace", "offer", "accept"
    )
    while not isinstance(driver.scene, ResultsScene):
        take_a_step(driver)

    assert session.view().outcome.winners
    assert [each.bot for each in session.occupants] == ["", "", "schemer", "schemer"]
    assert any(choice.option == "against" and choice.seat in (0, 1) for choice in session.choices)
    assert any(e.get("reason") == "accepted" and e["partner"] == 1 for e in session.events)
    assert not folder.autosave_path("classic").exists()


def assert_table_shows_the_game(table):
    view, shown, viewer = (
        table.loop.hot_seat.view(),
        table.board.tableau,
        table.loop.hot_seat.viewer,
    )
    assert (shown.cards_in("pool"), shown.deck) == (view.pool, len(view.deck))
    assert shown.chips == view.money
    specials = {card for card in table.board.sprites if view.card(card).kind == "special"}
    assert specials == set(() if viewer is None else view.players[viewer].hand)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_random_clicks_finish_a_game_and_the_table_tells_the_truth_and_no_secret(driver, seed):
    whim = random.Random(seed)
    sit_down(
        driver,
        seat(
            (BAVARIA, BERMUDA)[seed % 2],
            group("CIA", money=9),
            group("IRS"),
            group("Hackers", under="CIA"),
            money=20,
            specials=["Whispering Campaign", "Bribery", "Computer Espionage", "White Collar Crime"],
        ),
        seat(
            GNOMES,
            group("Orbital Mind Control Lasers"),
            group("Post Office", money=3),
            money=20,
            specials=[SECRETS, "Deep Agent", "Murphy's Law", "Slush Fund", "Media Blitz"],
        ),
        seat(NETWORK, "Texas", money=9, specials=[SENATE, "Interference", "Market Manipulation"]),
        people=((0, 1), (0, 1, 2), (0,))[seed % 3],
        start="turn",
        destroyed=["Pentagon"],
        seed=seed,
        options={"round_limit": 2, "hidden_money": seed % 4 == 3},
    )
    for step in range(4000):
        if isinstance(driver.scene, ResultsScene):
            return
        if isinstance(driver.scene, TableScene):
            assert_screen_is_sound(driver)
            assert_table_shows_the_game(driver.scene)
        keys = [s.key for s in driver.spots.all if s.action and s.key not in shunned(step)]
        buttons = [key for key in keys if not key.startswith(("card:", "seat.", "swap.", "tug."))]
        click(driver, whim.choice(whim.choice([keys, buttons or keys])))
    pytest.fail("the game did not end")
