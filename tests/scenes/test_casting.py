"""Choosing who the bots are, at the set-up and in the lobby."""

import pytest

from game.content import cast
from tests.support.lobby import Guest, open_lobby, pick
from tests.support.sessions import resumed


def set_up(driver, mode="classic"):
    driver.app.show_setup(mode)
    driver.frame()
    return driver.scene.occupants


@pytest.mark.parametrize("mode", ["classic", pytest.param("inwo", marks=pytest.mark.slow)])
def test_a_chosen_character_takes_its_seat_chance_fills_the_rest_and_the_save_keeps_all(
    driver, mode
):
    set_up(driver, mode)
    pick(driver, "character.2", "cast.purl", "begin")
    person, *bots = resumed(mode).occupants
    assert (person.character, bots[1].character) == ("", "purl")
    assert len({each.character for each in bots}) == 3
    assert all(each.name == cast.characters()[each.character].name for each in bots)


def test_a_character_sits_at_one_seat_only_and_leaves_when_a_person_takes_it(driver):
    occupants = set_up(driver)
    pick(driver, "character.1", "cast.fizz", "character.2", "cast.fizz")
    assert [(each.name, each.character) for each in occupants[1:3]] == [
        ("Goldfish", ""),
        ("Dr. Fizz", "fizz"),
    ]
    pick(driver, "player.2.left", "player.2.left")
    assert (occupants[2].name, occupants[2].bot, occupants[2].character) == ("Moon", "", "")


def test_the_lobby_chooses_characters_too_and_shows_phones_their_portraits(driver):
    open_lobby(driver)
    pick(driver, "player.3.left", "character.3", "cast.norman")
    seat = Guest(driver, name="Zoë").last("lobby")["seats"][3]
    assert (seat["name"], seat["portrait"]) == ("Norman", "portraits/norman")
