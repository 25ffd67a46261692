"""Whole solitaire games through pygame's event queue."""

import re

import pytest

from game.content.modes import set_up
from game.lab.option_mixes import mixed_solitaire
from game.rules.inwo import card_figures
from game.rules.inwo.survey import Survey
from game.session.session import Session
from game.storage import folder
from scenes.results import ResultsScene
from tests.support.bulk import slow_but
from tests.support.inwo import busy_table
from tests.support.monkey import play_at_random
from tests.support.sessions import session_of


def next_key(driver):
    """The screen's main button, or else the first thing that it has lit."""
    marks = getattr(driver.scene, "loop", None) and driver.scene.loop.marks
    if driver.spots.default:
        return driver.spots.default.key
    lit = [f"card:{card}" for card, mark in marks.cards.items() if mark.on_drop] if marks else []
    others = (spot.key for spot in driver.spots.all if spot.key.startswith(("slot:", "card:")))
    slots = [spot.key for spot in driver.spots.all if spot.key.startswith("slot:")]
    return (slots or lit or [next(others)])[0]


@pytest.mark.slow
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_whole_game_from_the_title_to_the_results(driver, device):
    pick = driver.click if device == "mouse" else driver.tab_to
    driver.app.show_title()
    driver.settle()
    for key in ("new", "mode.solitaire", "rank.0", "card:Bavarian Illuminati"):
        pick(key)
    driver.press("4")
    pick("begin")
    session = session_of(driver.scene)
    opening = session.events[:]
    for _ in range(400):
        if isinstance(driver.scene, ResultsScene):
            break
        warned = driver.spots.find("end_turn") and driver.spots.find("back")
        pick("end_turn" if warned else next_key(driver))

    assert (session.seed, session.decision) == (4, None)
    assert sum(event.get("reason") == "captured" for event in session.events) > 3
    assert not folder.autosave_path("solitaire").exists()
    pick("more")
    pick("same")
    assert session_of(driver.scene).events == opening


def assert_table_shows_the_game(table):
    view, shown = session_of(table).view(), table.board.tableau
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
    said = f"{table.loop.prompt.instruction} {table.loop.prompt.note}"
    assert not re.search(r"the Servants|\bmoney\b|\bMB\b|Special(?! Delivery)", said)
    assert shown.devastated == set(view.devastated)
    for card in () if player.aside else player.structure.nodes:
        assert shown.figures_now(card)[:-1] == card_figures.figures(survey, card)[:-1]


@pytest.mark.parametrize("seed", slow_but([7], range(8)))
def test_random_clicks_and_drags_finish_a_game_and_the_table_always_tells_the_truth(driver, seed):
    if seed % 2:
        driver.app.change_setting("stop_always")
    driver.open(Session.of_scenario(busy_table(seed)))
    play_at_random(driver, seed, assert_table_shows_the_game)


@pytest.mark.slow
@pytest.mark.parametrize("rank", [1, 10])
def test_random_clicks_and_drags_finish_a_ranked_game(driver, rank):
    driver.open(Session.deal(set_up("solitaire", {"rank": str(rank), "deck_size": "5"}), rank))
    play_at_random(driver, rank, assert_table_shows_the_game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_and_drags_finish_a_game_with_both_sets(driver, seed):
    setup = mixed_solitaire(seed, sets="assassins,subgenius", collection="whole", deck_size=8)
    driver.open(Session.deal(setup, seed))
    play_at_random(driver, seed, assert_table_shows_the_game)
