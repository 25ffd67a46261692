from dataclasses import replace

import pytest

from game.bots.roster import GUIDES
from game.bots.search import estimate
from game.content import text
from game.content.modes import MODES, set_up
from game.gate import move_words
from game.rules.core.decisions import Choice
from game.rules.core.engine import Question
from game.session.session import Session
from scenes.gallery import GalleryScene
from scenes.review import ReviewScene
from tests.support import classic_table, inwo_table, rivals
from tests.support.bulk import slow_but
from tests.support.classic_table import click, wait, words_on_screen
from tests.support.inwo import seat
from tests.support.positions import BAVARIA, GNOMES, last_attack, scenario
from tests.support.sessions import Kept, resumed


def test_every_verb_and_every_topic_has_words():
    rules = (rule for mode in MODES.values() for rule in mode.rulebook.values())
    verbs = {verb for rule in rules if isinstance(rule, Question) for verb in rule.answers}
    features = (name for mode in GUIDES for row in estimate.weights(mode).values() for name in row)
    keys = [f"move.{verb}" for verb in verbs] + [
        f"why.topic.{n.partition('.')[0]}" for n in features
    ]
    assert [key for key in keys if not text.has(f"hints.{key}")] == []


def test_a_hint_shows_the_move_with_its_reason_and_can_be_followed(driver, monkeypatch):
    session = Session.of_scenario(scenario(BAVARIA, money=10, pool=["Pentagon"]))
    driver.open(session)
    driver.settle()
    driver.press("h")
    words = words_on_screen(driver, monkeypatch)
    assert "against Pentagon" in words
    assert "With Pentagon you can reach" in words
    assert session.choices == []
    driver.click("follow_hint")
    assert [choice.verb for choice in session.choices[:2]] == ["attack", "target"]
    assert not driver.spots.find("follow_hint")


@pytest.mark.parametrize("mode", slow_but(["servants", "solitaire"], MODES))
def test_a_newcomer_can_play_on_by_hints_alone(driver, mode):
    session = Session.deal(set_up(mode, {}, 2 if mode in ("classic", "inwo") else None), 4)
    driver.open(session)
    wait(driver)
    for _ in range(8):
        if isinstance(driver.scene, GalleryScene):
            driver.press("escape")
        table = driver.scene
        made = len(session.choices)
        click(driver, "hint")
        plan = table.hint.advice.plan
        assert "{" not in move_words.describe(plan, table.animator.words)
        click(driver, "follow_hint")
        assert session.choices[made] == plan[0]


@pytest.mark.parametrize("mode", ["classic", "inwo"])
def test_a_hint_waits_until_its_player_is_alone_with_the_screen(driver, mode):
    if mode == "inwo":
        inwo_table.sit_down(driver, seat("Texas", plots=["Hoax"]), seat("Italy", illuminati="UFOs"))
    else:
        classic_table.sit_down(driver, rivals.seat(BAVARIA), rivals.seat(GNOMES))
    table = driver.scene
    click(driver, "hint")
    assert not table.hint.shown
    click(driver, "show")
    assert table.hint.shown
    assert table.loop.hot_seat.private_seat == 0


def test_the_review_charts_the_game_and_names_the_roll_that_threw_it_away(driver, monkeypatch):
    table = last_attack()
    table.state.chance.scripted_dice = (4, 4)
    session = Session(MODES["servants"], 0, table.game, [], table.events)
    session.opening = table.state.copy()
    while session.decision:
        session.choose(session.decision.choices[0])
    driver.open(session, resumed=True, kept=False)
    driver.settle()
    driver.click("review")
    assert isinstance(driver.scene, ReviewScene)
    review = driver.scene.review
    assert review.chances[8] == 0
    assert [slip.made[0].verb for slip in review.costliest(3)] == ["roll"]
    assert "You: Roll as things stand." in words_on_screen(driver, monkeypatch)


def test_a_game_can_be_reviewed_from_its_deal_after_a_save():
    session = Session.deal(set_up("solitaire", {}), 1)
    for _ in range(10):
        session.choose(session.decision.choices[-1])
    Kept(session)
    stored = resumed("solitaire")
    assert [past.choice for past in stored.replay()] == session.choices


def test_a_hint_on_where_to_place_a_group_names_a_space_on_screen(driver, monkeypatch):
    driver.app.use_settings(replace(driver.app.settings, stop_always=True))
    session = Session.of_scenario(scenario(BAVARIA, pool=["Texas"], dice=[1, 1]))
    opening = (Choice("attack", BAVARIA, option="control"), Choice("target", target="Texas"))
    session.gesture(0, [*opening, Choice("roll")])
    driver.open(session, resumed=True)
    driver.settle()
    driver.press("h")
    place = driver.scene.hint.advice.plan[0]
    assert driver.spots.find(f"slot:{BAVARIA}:{place.option}")
    assert "about equal" in words_on_screen(driver, monkeypatch)


def test_a_hint_goes_when_the_player_starts_another_move(driver):
    driver.open(Session.of_scenario(scenario(BAVARIA, money=10, pool=["Pentagon", "Texas"])))
    driver.settle()
    driver.press("h")
    driver.click(f"card:{BAVARIA}")
    assert not driver.spots.find("follow_hint")
    driver.press("escape")
    assert not driver.spots.find("follow_hint")


def test_a_hint_names_its_price_and_is_charged_only_once_it_shows(driver):
    session = Session.of_scenario(scenario(BAVARIA, money=10, pool=["Pentagon"]))
    driver.open(session)
    driver.settle()
    hint = driver.scene.hint
    assert "50 points" in hint.button().tip
    hint.offer()
    hint.dismiss()
    driver.settle()
    assert session.hints == 0
    driver.press("h")
    assert session.hints == 1
