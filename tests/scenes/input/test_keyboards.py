"""Other layouts, modifiers, the keypad and wheels, with events as SDL sends them."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, KMOD_RALT

from game.ui.bindings import Bindings
from game.ui.intents import IntentTranslator
from game.ui.legend import chord_name
from scenes.booth.dialogs import OwnerScene
from scenes.settings import SettingsScene
from tests.support.booth import BoothDriver

pytestmark = pytest.mark.usefixtures("driver")


def key(code, place="UNKNOWN", mod=0, typed=""):
    code = ord(code) if isinstance(code, str) else code
    scancode = getattr(pygame, f"KSCAN_{place}")
    return pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod, unicode=typed)


def intents(event, keys=None):
    return IntentTranslator().translate(event, (1, 1), Bindings(keys or {}))


@pytest.mark.parametrize(
    ("event", "command"),
    [
        (key("я", "Z", KMOD_LCTRL), "undo"),
        (key("ζ", "Z", KMOD_LGUI), "undo"),
        (key("д", "L", typed="д"), "log"),
        (key("l", "L", typed="д"), "log"),  # Windows gives a Latin code with the letter
        (key("ך", "L", typed="ך"), "log"),
        (key("z", "Y", KMOD_LCTRL), "undo"),  # German: Latin layouts go by the letter
        (key("ğ", "E", typed="ğ"), ""),
        (key("z", "Z", KMOD_LCTRL | KMOD_LSHIFT), "redo"),
        (key("я", "Z", KMOD_LCTRL | KMOD_LSHIFT), "redo"),
        (key("s", "S", KMOD_LCTRL | KMOD_LSHIFT), ""),
        (key(pygame.K_RETURN, mod=KMOD_LALT, typed="\r"), "full_screen"),
        (key(pygame.K_KP_ENTER, mod=KMOD_RALT), "full_screen"),
        (key("e", "E", KMOD_LALT, "e"), ""),
        (key(pygame.K_TAB, mod=KMOD_LALT, typed="\t"), ""),
        (key(pygame.K_SPACE, mod=KMOD_LALT, typed=" "), ""),
        (key("w", "W", KMOD_LCTRL | KMOD_RALT, "?"), "help"),  # AltGr, in Brazil
        (key(pygame.K_KP8), "up"),
        (key(pygame.K_KP6), "right"),
        (key(pygame.K_KP3), "zoom_out"),
        (key(pygame.K_KP8, mod=KMOD_NUM, typed="8"), ""),
    ],
)
def test_a_key_gives_the_command_that_is_printed_on_it(event, command):
    assert [intent.command for intent in intents(event)] == [command]


def test_a_letter_of_another_script_types_itself_and_keeps_a_command_given_to_it():
    event = key("д", "L", typed="д")
    assert intents(event)[0].key == "д"
    assert intents(event, {"hint": "д"})[0].command == "hint"


def test_a_buttons_letter_works_under_another_script(driver):
    driver.app.show_title()
    driver.settle()
    pygame.event.post(key("ы", "S", typed="ы"))
    driver.settle()
    assert isinstance(driver.scene, SettingsScene)


def test_the_booths_way_out_works_under_another_script():
    visitor = BoothDriver()
    pygame.event.post(key("щ", "O", KMOD_LCTRL | KMOD_LSHIFT))
    visitor.frame()
    assert isinstance(visitor.scene, OwnerScene)
    visitor.app.stage.window.destroy()


@pytest.mark.parametrize(("system", "name"), [("darwin", "Cmd+Shift+Z"), ("win32", "Ctrl+Shift+Z")])
def test_a_chord_has_its_systems_name(monkeypatch, system, name):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        assert chord_name("ctrl+shift+z") == name


@pytest.mark.parametrize(
    ("whole", "precise", "steps"),
    [
        ((1, 0), (1, 0), []),
        ((0, 0), (0, -0.1), []),
        ((4, -1), (4.2, -0.3), []),
        ((0, -1), (0, -0.1), [-1]),
        ((0, 1), (0, 1), [1]),
    ],
)
def test_only_a_whole_notch_up_or_down_turns_a_page(whole, precise, steps):
    figures = dict(zip(("x", "y", "precise_x", "precise_y"), (*whole, *precise), strict=True))
    assert [each.by[1] for each in intents(pygame.Event(pygame.MOUSEWHEEL, figures))] == steps
