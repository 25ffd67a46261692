"""Changing keys on the Controls screen, and what the settings file may hold."""

from dataclasses import replace

import pygame
import pytest

from game.session.session import Session
from game.storage import settings
from game.ui.bindings import USUAL, Bindings
from scenes.controls import ControlsScene
from scenes.log import LogScene
from scenes.title import TitleScene
from tests.support.classic_table import words_on_screen
from tests.support.positions import BAVARIA, scenario


@pytest.fixture
def controls(driver):
    driver.app.show_title()
    driver.app.stage.push(ControlsScene(driver.app))
    driver.settle()
    return driver


def bind(driver, command, key, mod=0):
    driver.click(f"bind.{command}")
    driver.press(key, mod)


def stored():
    return settings.read(settings.path()).keys


def sit_down(driver):
    driver.open(Session.of_scenario(scenario(BAVARIA, [], start="actions")))
    driver.settle()


def test_a_new_key_is_stored_works_and_retires_the_old_one(controls):
    bind(controls, "log", "j", pygame.KMOD_LCTRL)
    assert stored() == {"log": "ctrl+j"}
    sit_down(controls)
    controls.press("l")
    assert not isinstance(controls.scene, LogScene)
    controls.press("j", pygame.KMOD_LCTRL)
    assert isinstance(controls.scene, LogScene)


def test_tips_and_prompts_name_the_new_key(controls, monkeypatch):
    bind(controls, "hint", "f2")
    sit_down(controls)
    controls.steer_to("hint", "keyboard")
    assert ("F2", "Hint") in controls.app.stage.legend.prompts(controls.spots)
    monkeypatch.setattr(controls, "move", lambda _: controls.press("f3"))
    assert "(F2)" in words_on_screen(controls, monkeypatch)


def test_a_key_in_use_is_exchanged_and_the_screen_says_so(controls):
    bind(controls, "hint", "l")
    assert stored() == {"hint": "l", "log": "h"}
    assert controls.scene.note == "Hint is now L. Log had that key, and gets H in exchange."
    bind(controls, "up", "l")
    assert stored() == {"up": "l", "hint": "", "log": "h"}
    controls.click("reset")
    assert stored() == {}


@pytest.mark.parametrize("key", ["return", "tab", "down", "3"])
def test_a_fixed_key_or_a_digit_is_refused_and_escape_cancels(controls, key):
    scene = controls.scene
    bind(controls, "hint", key)
    assert "Press another key for Hint" in scene.note
    controls.press("escape")
    controls.press("j")
    assert (controls.scene, controls.app.settings.keys) == (scene, {})


def test_a_controller_is_not_left_waiting_for_a_key(controls):
    controls.choose("bind.hint", "controller")
    controls.push("b")
    controls.push("b")
    assert isinstance(controls.scene, TitleScene)


def test_with_every_key_cleared_the_fixed_ones_still_lead_to_reset(controls):
    controls.app.use_settings(replace(controls.app.settings, keys=dict.fromkeys(USUAL, "")))
    controls.settle()
    controls.choose("reset", "keyboard")
    assert stored() == {}


def test_a_letter_that_moves_the_focus_no_longer_presses_its_button(controls):
    bind(controls, "down", "s")
    controls.press("escape")
    controls.steer_to("new", "keyboard")
    controls.write("s")
    assert isinstance(controls.scene, TitleScene)
    assert controls.spots.hot.rect.top > controls.spots.find("new").rect.top
    assert controls.app.stage.legend.shortcut(controls.spots.find("settings")) == ""


def test_typing_is_unaffected(controls):
    for command, key in (("back", "b"), ("confirm", "o"), ("undo", "y")):
        bind(controls, command, key)
    controls.app.open("library")
    controls.write("boy")
    assert controls.scene.browser.search.query == "boy"
    controls.app.show_setup("classic")
    controls.settle()
    controls.click("name.0")
    controls.write("Bob y")
    controls.press("return")
    assert controls.scene.occupants[0].name == "Bob y"


@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize(
    "wanted",
    [
        {"fly": "j"},
        {"hint": "no such key"},
        {"hint": "escape"},
        {"hint": "left shift"},
        {"hint": "ctrl+"},
        {"hint": "J"},
        {"hint": "\0"},
        {"hint": "\ud800x"},
        {"full_screen": "j"},
    ],
    ids=ascii,
)
def test_a_useless_entry_in_the_file_leaves_the_usual_keys(wanted):
    assert Bindings(wanted).chords == USUAL


@pytest.mark.usefixtures("driver")
def test_a_key_that_the_file_gives_twice_goes_to_the_first():
    assert Bindings({"hint": "j", "log": "j"}).changes == {"hint": "j"}
