"""Every text field, with no keyboard."""

import pygame
import pytest

from game.rules.core.chance import MAX_SEED
from game.session.session import Session
from game.storage import folder
from tests.support.positions import BAVARIA, scenario
from tests.support.sessions import session_of

no_keyboard = pytest.mark.parametrize("device", ["mouse", "controller"])


def pick(driver, device, *keys):
    driver.settle()
    for key in keys:
        driver.choose(key, device)


def keys(names):
    return [f"key.{name}" for name in names.split()]


@no_keyboard
def test_a_seat_is_named_with_a_capital_an_accent_and_a_slip_erased(driver, device):
    driver.app.show_setup("classic")
    pick(driver, device, "name.0", *keys("shift z o x erase turn ë space turn b"), "agree")
    assert driver.scene.occupants[0].name == "Zoë b"


@no_keyboard
def test_a_seed_is_entered(driver, device):
    driver.app.show_setup("servants")
    pick(driver, device, "seed", *keys("4 2"), "agree", "begin")
    assert session_of(driver.scene).seed == 42


@no_keyboard
def test_a_card_is_searched_for_and_its_deck_named(driver, device):
    driver.app.show_title()
    pick(driver, device, "more", "decks", "search", *keys("h o a x done"), "card:Hoax")
    pick(driver, device, "name", *keys("q"), "agree")
    draft = driver.scene.edited.draft
    assert (draft.name, draft.cards) == ("q", ("Hoax",))


@no_keyboard
def test_a_save_is_named(driver, device):
    session = Session.of_scenario(scenario(BAVARIA, [], start="actions"))
    driver.open(session, kept=True)
    pick(driver, device, "menu", "save_as", *keys("a"), "agree")
    assert folder.named_save_path("a").exists()


def test_a_controller_starts_on_the_keys_erases_with_x_and_agrees_with_y(driver):
    driver.app.show_setup("classic")
    pick(driver, "controller", "name.0")
    for button in "aaxy":
        driver.push(button)
    assert driver.scene.occupants[0].name == "a"


def test_a_seed_takes_only_digits_and_says_when_it_is_too_large(driver):
    driver.app.show_setup("servants")
    pick(driver, "mouse", "seed")
    driver.write(f"x²{MAX_SEED + 1}")
    driver.press("return")
    assert driver.scene.text == str(MAX_SEED + 1)
    assert str(MAX_SEED) in driver.scene.problem


def test_the_key_that_opens_a_field_is_not_typed_into_it(driver):
    driver.app.show_setup("classic")
    driver.settle()
    name = driver.scene.occupants[0].name
    driver.steer_to("name.0", "keyboard")
    driver.write(" ")
    assert driver.scene.text == name


def test_shift_enter_reads_a_card_where_letters_go_to_the_search(driver):
    driver.app.show_title()
    pick(driver, "keyboard", "more", "decks")
    driver.write("hoax")
    assert ("Shift+Enter", "Read card") in driver.app.stage.legend.prompts(driver.spots)
    driver.press("return", pygame.KMOD_SHIFT)
    assert type(driver.scene).__name__ == "ZoomScene"
