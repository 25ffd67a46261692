"""Names in any script: how they are drawn and typed, and that seats can be told apart by them."""

from typing import get_args

import pygame
import pytest

from game.ui import fonts, lettering
from game.ui.theme import Style, Typeface
from scenes.entry import EntryScene
from tests.support.classic_table import words_on_screen


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_on_the_system", list)


@pytest.fixture
def naming(driver):
    driver.app.show_setup("classic")
    driver.settle()
    rename(driver, 1, "Zoë Ng")
    driver.click("name.0")
    return driver


def enter(driver, text, kind=pygame.TEXTINPUT):
    driver.post(kind, text=text)
    driver.settle()


def rename(driver, seat, name):
    driver.click(f"name.{seat}")
    enter(driver, name)
    driver.press("return")


@pytest.mark.usefixtures("driver", "no_system_fonts")
@pytest.mark.parametrize("typeface", get_args(Typeface))
@pytest.mark.parametrize("letters", ["ЖЩЮ", "ΔΣΩ", "ỄỰƠ"])
def test_letters_are_drawn_as_themselves_with_no_font_of_the_systems(typeface, letters):
    drawn = [lettering.line(each, Style(typeface, 20)) for each in letters + "\U0010fffd"]
    assert len({pygame.image.tobytes(image, "RGBA") for image in drawn}) == 4, "none is the box"


@pytest.mark.usefixtures("driver")
def test_a_word_changes_font_as_a_whole_and_the_line_keeps_its_height():
    style, text = Style("body", 20), "Over to Ольга-2 and Δημήτρης"
    borrowed = [w for font, w in fonts.runs(text, "body", 20) if font is not fonts.own("body", 20)]
    assert borrowed == ["Ольга-2", "Δημήτρης"]
    height = lettering.line("Over to", style).height
    assert lettering.line(text, style).size == (lettering.width_of(text, style), height)


@pytest.mark.usefixtures("driver")
def test_a_font_of_the_systems_draws_what_the_games_own_lack(monkeypatch):
    hand, font = "\N{WHITE RIGHT POINTING INDEX}", fonts.packaged("quip")
    monkeypatch.setattr(fonts, "_on_the_system", list)
    assert fonts.lacking(hand) == hand
    monkeypatch.setattr(fonts, "_on_the_system", lambda: ["no such file.ttf", font])
    assert fonts.lacking(hand) == ""
    assert fonts.runs(hand, "body", 20)[0][0].name == "EB Garamond"


@pytest.mark.usefixtures("no_system_fonts")
def test_a_character_that_no_font_has_is_told_of_while_typing(naming):
    enter(naming, "Ольга Δημήτρης Nguyễn")
    assert naming.scene.warning == ""
    enter(naming, "小明")
    assert "no font for 2 of these characters" in naming.scene.warning


def test_text_being_composed_is_shown_and_the_keys_are_left_to_the_input_method(
    naming, monkeypatch
):
    scene = naming.scene
    enter(naming, "Li ")
    enter(naming, "xiao ming", pygame.TEXTEDITING)
    assert "Li [xiao ming]" in words_on_screen(naming, monkeypatch)
    for key in ("backspace", "return", "escape"):
        naming.press(key)
    assert (naming.scene, scene.text) == (scene, "Li ")
    enter(naming, "小明")
    naming.press("return")
    assert naming.scene.occupants[0].name == "Li 小明"


def test_a_composition_that_is_given_up_leaves_the_name_as_it_was(naming):
    before = naming.scene.shown
    enter(naming, "xi", pygame.TEXTEDITING)
    enter(naming, "", pygame.TEXTEDITING)
    assert naming.scene.shown == before


@pytest.mark.parametrize("name", ["Zoë Ng", "ZOË  ng ", "Zoe\u0308 Ng", "Zoë\ufe0f Ng\u3164"])
def test_two_seats_cannot_share_a_name(naming, name):
    enter(naming, name)
    naming.press("return")
    assert naming.scene.warning == "Another seat has this name."


def test_a_seat_may_keep_its_own_name(naming):
    naming.press("escape")
    rename(naming, 1, "ZOË NG")
    assert naming.scene.occupants[1].name == "ZOË NG"


def test_a_new_seat_takes_no_name_that_is_in_use(naming):
    naming.press("escape")
    naming.click("add_seat")
    setup = naming.scene
    taken = setup.occupants[-1].name.upper()
    naming.click(f"remove.{len(setup.occupants) - 1}")
    rename(naming, 1, taken)
    naming.click("add_seat")
    assert [each.name.upper() for each in setup.occupants].count(taken) == 1


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u2800", "\u0301", "\uffa0\ufe0f"], ids=ascii)
def test_a_name_must_be_visible(naming, name):
    enter(naming, name)
    assert "Nothing of this can be seen" in naming.scene.warning
    assert naming.spots.find("agree").action is None
    assert isinstance(naming.scene, EntryScene)


@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize("size", range(12, 25))
def test_small_italics_keep_the_spacing_that_tells_el_from_d(size):
    def gap(size):
        style = Style("quip", size)
        return (lettering.width_of("el" * 20, style) - lettering.width_of("l" * 20, style)) / 20

    assert gap(size) == pytest.approx(gap(400) * size / 400, abs=0.3)


@pytest.mark.usefixtures("driver")
def test_a_file_name_that_is_not_text_is_drawn_with_replacement_characters():
    style = Style("body", 20)
    assert lettering.line("a\udcff\0", style).width == lettering.width_of("a\ufffd\ufffd", style)
