"""Whole games through pygame's event queue."""

import pytest

from game.session.session import Session
from game.storage import folder
from scenes.results import ResultsScene
from tests.support.bulk import slow_but
from tests.support.monkey import play_at_random, take_a_step
from tests.support.positions import BAVARIA, BERMUDA, GNOMES, NETWORK, UFOS, group, scenario
from tests.support.sessions import session_of


@pytest.mark.slow
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_whole_game_from_the_title_to_the_results(driver, device):
    pick = driver.click if device == "mouse" else driver.tab_to
    driver.app.show_title()
    driver.settle()
    pick("new")
    pick(f"card:{BAVARIA}")
    for digit in "42":
        driver.press(digit)
    pick("rank.0")
    pick("begin")
    session = session_of(driver.scene)
    opening = session.events[:]
    while not isinstance(driver.scene, ResultsScene):
        take_a_step(driver, pick)

    assert session.seed == 42
    assert session.view().outcome
    assert sum(e["event"] == "card_moved" and e["reason"] == "captured" for e in session.events) > 3
    assert not folder.autosave_path("servants").exists()
    pick("more")
    pick("same")
    assert session_of(driver.scene).events == opening


EVERY_SPECIAL = [
    "Assassination", "Bribery", "Deep Agent", "Market Manipulation", "Media Blitz", "Murphy's Law",
    "Ninjas", "Senate Investigating Committee", "Slush Fund", "Time Warp", "Whispering Campaign",
    "White Collar Crime",
]  # fmt: skip
BUSY = [
    group("Federal Reserve", money=9),
    group("Post Office", under="Federal Reserve"),
    group("Recyclers", under="Federal Reserve", money=12),
    group("Orbital Mind Control Lasers"),
    group("CIA"),
    group("Hackers", under="CIA"),
]


def assert_table_shows_the_game(table):
    view, shown = session_of(table).view(), table.board.tableau
    for zone, cards in {"pool": view.pool, "hand": view.active.hand, "pile": view.pile}.items():
        assert shown.cards_in(zone) == cards
    assert set(shown.cards_in("aside")) == set(view.active.aside)
    assert (shown.chips, shown.deck, shown.pile_count) == (
        view.money,
        len(view.deck),
        view.pile_count,
    )


@pytest.mark.parametrize("seed", slow_but([2], range(8)))
def test_random_clicks_and_drags_finish_a_game_and_the_table_always_tells_the_truth(driver, seed):
    written = scenario(
        (BERMUDA, GNOMES, NETWORK, UFOS)[seed % 4],
        BUSY,
        money=20,
        specials=EVERY_SPECIAL,
        pool=["Hipsters", "Texas", "Hollywood"],
        destroyed=["Pentagon"],
        start="turn",
        turn=6,
        seed=seed,
        options={"ufos_choose_goal": True},
    )
    if seed >= 4:
        driver.app.change_setting("stop_always")
    driver.open(Session.of_scenario(written))
    play_at_random(driver, seed, assert_table_shows_the_game)
