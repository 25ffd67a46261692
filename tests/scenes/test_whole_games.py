"""Whole games through pygame's event queue."""

import random

import pytest

from game.session.session import Session
from game.storage import folder
from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from tests.support.positions import BAVARIA, BERMUDA, GNOMES, NETWORK, UFOS, group, scenario


def take_a_step(driver, pick):
    """Attack whenever the screen offers a good chance; otherwise take its main button."""
    table = driver.scene
    glowing = [card for card, mark in table.flow.marks.cards.items() if mark.halo and mark.on_grab]
    for lead in glowing if table.session.decision.kind == "turn" else ():
        pick(f"card:{lead}")
        odds = {
            card: int(mark.tag[:-1]) for card, mark in table.flow.marks.cards.items() if mark.tag
        }
        if odds:
            pick(f"card:{max(odds, key=odds.get)}")
            return
        pick("back")
    if (best := driver.spots.find("best")) and best.action:
        pick("best")
    if driver.spots.find("end_turn"):
        pick("end_turn")
    else:
        slots = (spot for spot in driver.spots.all if spot.key.startswith("slot:"))
        pick(next(slots, driver.spots.default).key)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_whole_game_from_the_title_to_the_results(driver, device):
    pick = driver.click if device == "mouse" else driver.tab_to
    driver.app.show_title()
    driver.settle()
    pick("new")
    pick(f"card:{BAVARIA}")
    for digit in "42":
        driver.press(digit)
    pick("begin")
    session = driver.scene.session
    opening = session.events[:]
    while not isinstance(driver.scene, ResultsScene):
        take_a_step(driver, pick)

    assert session.seed == 42
    assert session.view().outcome
    assert sum(e["event"] == "card_moved" and e["reason"] == "captured" for e in session.events) > 3
    assert not folder.autosave_path("servants").exists()
    pick("same")
    assert driver.scene.session.events == opening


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
LEAVING = {"menu", "new", "help", "title", "quit", "again", "same", "full_screen"}


def assert_table_shows_the_game(driver):
    table = driver.scene
    view, shown = table.session.view(), table.board.tableau
    nodes = view.active.structure.nodes
    assert {card: seat.cell for card, seat in shown.seats.items()} == {
        c: n.cell for c, n in nodes.items()
    }
    for zone, cards in {"pool": view.pool, "hand": view.active.hand, "pile": view.pile}.items():
        assert shown.cards_in(zone) == cards
    assert set(shown.cards_in("aside")) == set(view.active.aside)
    assert (shown.money, shown.deck, shown.pile_count) == (
        view.money,
        len(view.deck),
        view.pile_count,
    )
    assert table.flow.prompt.instruction

    screen = driver.app.stage.canvas.rect
    buttons = [spot for spot in driver.spots.all if not spot.key.startswith(("card:", "slot:"))]
    for spot in buttons:
        assert spot.action or spot.tip, f"{spot.key} is greyed out with no reason"
        assert screen.contains(spot.rect)
        assert len(spot.rect.inflate(-1, -1).collidelistall([other.rect for other in buttons])) == 1
    assert all(mark.tip for mark in table.flow.marks.cards.values() if mark.dimmed)


@pytest.mark.parametrize("seed", range(8))
def test_random_clicks_and_drags_finish_a_game_and_the_table_always_tells_the_truth(driver, seed):
    whim = random.Random(seed)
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
    driver.app.show_table(Session.of_scenario(written))
    driver.settle(step=5)
    for _ in range(3000):
        if isinstance(driver.scene, ResultsScene):
            return
        keys = [spot.key for spot in driver.spots.all if spot.action and spot.key not in LEAVING]
        if isinstance(driver.scene, TableScene):
            assert_table_shows_the_game(driver)
            if whim.random() < 0.15:
                driver.grab(whim.choice([key for key in keys if key.startswith("card:")] or keys))
                driver.drop(
                    driver.where(
                        whim.choice([s.key for s in driver.spots.all if s.key not in LEAVING])
                    )
                )
                continue
        buttons = [key for key in keys if not key.startswith("card:")]
        driver.click(whim.choice(whim.choice([keys, buttons])))
    pytest.fail("the game did not end")
