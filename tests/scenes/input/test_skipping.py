"""Input that comes twice, or early, does only what the player saw and meant."""

import pygame
import pytest

from game.content import scenarios
from game.content.document import Document
from game.session.session import Session
from scenes.help import HelpScene
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, seat
from tests.support.positions import BAVARIA, scenario
from tests.support.sessions import session_of


@pytest.fixture
def table(driver):
    written = scenario(BAVARIA, money=10, pool=["Pentagon"], start="actions")
    driver.open(Session.of_scenario(written))
    driver.settle()
    return driver.scene


@pytest.fixture
def heard(table, monkeypatch):
    """The presses that reach the table."""
    kinds = []
    monkeypatch.setattr(table, "handle", lambda intent: kinds.append(intent.kind))
    return lambda: [kind for kind in kinds if kind not in ("point", "drag")]


def press(driver, device, place, slip=0):
    if device == "keyboard":
        driver.press("return", settle=False)
    elif device == "controller":
        driver.push("a", settle=False)
    else:
        touch, end = device == "finger", (place[0] + slip, place[1])
        driver.post(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_LEFT, touch=touch)
        driver.post(pygame.MOUSEMOTION, pos=end)
        driver.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT, touch=touch)
        driver.frame()


@pytest.mark.parametrize("device", ["mouse", "finger", "keyboard", "controller"])
@pytest.mark.parametrize(("pause", "passes"), [(0, False), (0.3, False), (0.6, True)])
def test_a_double_press_ends_at_the_dialog_it_closes(driver, table, heard, device, pause, passes):
    driver.app.open("help")
    driver.settle()
    place = driver.where("close")
    press(driver, device, place)
    assert driver.scene is table
    driver.frame(pause)
    press(driver, device, place, slip=12 * (device == "finger"))
    assert bool(heard()) == passes


def test_a_quick_click_somewhere_else_is_meant(driver, heard):
    driver.app.open("help")
    driver.settle()
    press(driver, "mouse", driver.where("close"))
    press(driver, "mouse", (30, 30))
    assert heard() == ["pick"]


@pytest.mark.usefixtures("table")
def test_enter_twice_does_not_answer_the_dialog_it_opens(driver):
    driver.choose("help", "keyboard", settle=False)
    driver.press("return", settle=False)
    assert isinstance(driver.scene, HelpScene)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_confirming_after_a_hint_takes_the_hint(driver, table, device):
    driver.choose("hint", device)
    plan = table.hint.advice.plan
    driver.push("a") if device == "controller" else driver.press("return")
    assert session_of(table).choices[:2] == list(plan[:2])


def test_enter_does_nothing_while_the_hint_is_being_thought_of(driver, table, monkeypatch):
    monkeypatch.setattr(table.hint, "update", lambda: None)
    prompt = table.loop.prompt
    driver.press("h", settle=False)
    driver.press("return", settle=False)
    assert (session_of(table).choices, table.loop.prompt) == ([], prompt)


def solitaire(driver, player, **keys):
    decks = {"plot_deck": [BLANK_PLOT] * 3, "target_deck": [BLANK_TARGET] * 3}
    data = {"mode": "solitaire", "start": "actions", "players": [player], **decks, **keys}
    session = Session.of_scenario(scenarios.play(Document("test", data)))
    driver.open(session)
    driver.settle()
    return session


def rolls(session):
    return [event for event in session.events if event["event"] == "attack_rolled"]


def test_the_last_plot_that_can_be_played_waits_for_the_roll_button(driver):
    player = seat("Pentagon*", plots=["Sucked Dry and Cast Aside!"], tokens=0)
    session = solitaire(driver, player, targets=["Mossad"], dice=[3, 4])
    driver.drag("chip:Pentagon", "card:Mossad")
    driver.click("card:Sucked Dry and Cast Aside!")
    assert not rolls(session)
    driver.click("back")
    assert "Sucked Dry and Cast Aside!" in session.view().active.plots
    driver.click("card:Sucked Dry and Cast Aside!")
    driver.click("roll")
    assert [roll["needed"] for roll in rolls(session)] == [4 * 6 + 8 - 7]
