"""Whole solitaire games through pygame's event queue."""

import random

import pytest

from game.content import scenarios
from game.content.document import Document
from game.rules.inwo import values
from game.rules.inwo.survey import Survey
from game.session.session import Session
from game.storage import folder
from scenes.results import ResultsScene
from tests.support.inwo import POOL, seat
from tests.support.monkey import play_at_random


def next_key(driver):
    """The screen's main button, or else the first thing that it has lit."""
    marks = getattr(driver.scene, "flow", None) and driver.scene.flow.marks
    if driver.spots.default:
        return driver.spots.default.key
    lit = [f"card:{card}" for card, mark in marks.cards.items() if mark.on_drop] if marks else []
    others = (spot.key for spot in driver.spots.all if spot.key.startswith(("slot:", "card:")))
    slots = [spot.key for spot in driver.spots.all if spot.key.startswith("slot:")]
    return (slots or lit or [next(others)])[0]


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_whole_game_from_the_title_to_the_results(driver, device):
    pick = driver.click if device == "mouse" else driver.tab_to
    driver.app.show_title()
    driver.settle()
    for key in ("new", "mode.solitaire", "card:Bavarian Illuminati"):
        pick(key)
    driver.press("4")
    pick("begin")
    session = driver.scene.session
    opening = session.events[:]
    for _ in range(400):
        if isinstance(driver.scene, ResultsScene):
            break
        warned = driver.spots.find("end_turn") and driver.spots.find("back")
        pick("end_turn" if warned else next_key(driver))

    assert (session.seed, session.decision) == (4, None)
    assert sum(event.get("reason") == "captured" for event in session.events) > 3
    assert not folder.autosave_path("solitaire").exists()
    pick("same")
    assert driver.scene.session.events == opening


def busy_table(seed):
    """Many cards that can be used, and Targets among which copies are likely."""
    whim = random.Random(seed)

    def some(kind, count, wanted=lambda card: card.plays or card.link):
        cards = (POOL.cards[name] for name in POOL.of_kind(kind))
        return whim.sample([c.name for c in cards if wanted(c) and not c.needs_rival], count)

    places = ["Japan*", "New York*", "Russia* > Japan"]
    groups = some("group", 4, lambda card: card.plays and f"{card.name}*" not in places)
    masters = ["", "", " > Japan", " > New York"]
    player = seat(
        *places,
        *(f"{name}*{master}" for name, master in zip(groups, masters, strict=True)),
        illuminati=whim.choice(POOL.of_kind("illuminati")),
        resources=some("resource", 4, lambda card: card.plays or card.abilities),
        plots=some("plot", 3, lambda card: card.plays and not (card.is_strike or card.colour)),
    )
    targets = whim.sample([*groups[:2], *some("group", 3, bool), *some("resource", 1, bool)], 4)
    data = {
        "mode": "solitaire",
        "seed": seed,
        "turn": 9,
        "players": [player],
        "target_deck": targets,
    }
    return scenarios.play(Document("test", data))


def assert_table_shows_the_game(table):
    view, shown = table.session.view(), table.board.tableau
    player, survey = view.active, Survey(view)
    zones = {
        "hand": player.plots,
        "waiting": player.waiting,
        "resources": player.resources,
        "goals": player.goals,
        "target": view.targets,
        "turned": view.turned,
        "table": view.table,
    }
    assert {zone: set(shown.cards_in(zone)) for zone in zones} == {
        z: set(c) for z, c in zones.items()
    }
    assert {card: count for card, count in shown.chips.items() if count} == view.tokens
    assert shown.decks == {"plots": len(view.plot_deck), "groups": len(view.group_deck)}
    assert shown.devastated == set(view.devastated)
    for card in () if player.aside else player.structure.nodes:
        assert shown.figures_now(card)[:-1] == values.figures(survey, card)[:-1]


@pytest.mark.parametrize("seed", range(8))
def test_random_clicks_and_drags_finish_a_game_and_the_table_always_tells_the_truth(driver, seed):
    if seed % 2:
        driver.app.change_setting("stop_always")
    driver.app.show_table(Session.of_scenario(busy_table(seed)))
    play_at_random(driver, seed, assert_table_shows_the_game, step=5)
