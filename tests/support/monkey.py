"""Clicks and drags at random until a game ends, and checks every screen on the way."""

import random

import pytest

from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from tests.support.sessions import session_of

_LEAVING = {
    "menu",
    "new",
    "help",
    "title",
    "quit",
    "again",
    "next_rank",
    "same",
    "full_screen",
    "library",
}
# These get a game no nearer its end, so they are tried only in the first steps.
_DAWDLING, _STEPS_TO_DAWDLE = {"pile", "gone", "log", "overview", "undo"}, 120
ON_THE_BOARD = (
    "card:",
    "slot:",
    "other_space:",
    "chip:",
    "tag:",
    "link.",
    "doubled.",
    "uncounted.",
)


def shunned(step):
    """A hint is a whole search; the booth's soak has the monkey that asks for them."""
    return _LEAVING | {"hint"} | (_DAWDLING if step > _STEPS_TO_DAWDLE else set())


def assert_screen_is_sound(driver):
    table = driver.scene
    nodes = (
        session_of(table).view().players[getattr(table.board.tableau, "focus", 0)].structure.nodes
    )
    assert {card: seat.cell for card, seat in table.board.tableau.seats.items()} == {
        card: node.cell for card, node in nodes.items()
    }
    assert table.loop.prompt.instruction

    screen = driver.app.stage.canvas.rect
    buttons = [spot for spot in driver.spots.all if not spot.key.startswith(ON_THE_BOARD)]
    buttons = [spot for spot in buttons if not spot.key.endswith(".panel")]  # it lies under others
    for spot in buttons:
        assert spot.action or spot.tip, f"{spot.key} is greyed out with no reason"
        assert screen.contains(spot.rect)
        others = [other.rect for other in buttons]
        met = spot.rect.inflate(-1, -1).collidelistall(others)
        assert len(met) == 1, [(buttons[n].key, others[n]) for n in met]
    assert all(mark.tip for mark in table.loop.marks.cards.values() if mark.dimmed)


def play_at_random(driver, seed, check):
    whim = random.Random(seed)
    driver.settle(step=5)
    for step in range(3000):
        if isinstance(driver.scene, ResultsScene):
            return
        keys = [s.key for s in driver.spots.all if s.action and s.key not in shunned(step)]
        if isinstance(driver.scene, TableScene):
            assert_screen_is_sound(driver)
            check(driver.scene)
            if whim.random() < 0.15:
                driver.grab(
                    whim.choice([k for k in keys if k.startswith(("card:", "chip:"))] or keys)
                )
                places = [spot.key for spot in driver.spots.all if spot.key not in shunned(step)]
                driver.drop(driver.where(whim.choice(places)), step=5)
                continue
        buttons = [key for key in keys if not key.startswith(("card:", "chip:", "link.", "goal."))]
        driver.click(whim.choice(whim.choice([keys, buttons or keys])), settle=False)
        driver.settle(step=5)
    pytest.fail("the game did not end")


def take_a_step(driver, pick):
    """Attack whenever the screen offers a good chance; otherwise take its main button."""
    table = driver.scene
    marks, view = table.loop.marks.cards, session_of(table).view()
    priced = [card for card in view.pool if card in marks and marks[card].tag[:1].isdigit()]
    if priced and session_of(table).decision.kind == "turn":
        pick(f"card:{max(priced, key=lambda card: int(marks[card].tag.partition('%')[0]))}")
        return
    if driver.spots.find("end_turn"):
        pick("end_turn")
    else:
        slots = (spot for spot in driver.spots.all if spot.key.startswith("slot:"))
        pick(next(slots, driver.spots.default).key)
