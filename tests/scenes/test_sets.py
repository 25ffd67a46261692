import pytest

from game.content.inwo import decks
from game.content.inwo.deck_draft import DeckDraft
from game.session import player_decks
from game.storage import settings
from scenes.decks.deck_rows import Row, in_columns
from scenes.decks.listing import listed
from tests.support.inwo import BASE_POOL, POOL

CHURCH = "Church of the SubGenius"


def set_up(driver, mode):
    driver.app.show_setup(mode)
    driver.settle()
    return driver.scene


@pytest.mark.slow
def test_each_mode_remembers_the_sets_that_it_was_set_up_with(driver):
    assert CHURCH not in set_up(driver, "solitaire").illuminati()
    driver.choose("set.subgenius", "keyboard")
    assert settings.read(settings.path()).sets == {"solitaire": ["subgenius"]}
    assert set_up(driver, "inwo").checked_setup().options.sets == ()
    screen = set_up(driver, "solitaire")
    assert CHURCH in screen.illuminati()
    assert screen.checked_setup().options.sets == ("subgenius",)


@pytest.mark.slow
def test_a_ready_made_deck_of_an_expansion_can_be_picked_and_turns_its_sets_on(driver):
    screen = set_up(driver, "inwo")
    driver.click("deck.0.left")
    options = screen.checked_setup().options
    assert (options.lineup[0].name, options.sets) == ("Snow Day", ("assassins", "subgenius"))
    assert CHURCH in {deck.illuminati for deck in options.stock}
    driver.click("deck.0.right")
    assert screen.checked_setup().options.sets == ()


@pytest.mark.slow
def test_a_deck_has_its_set_on_for_as_long_as_it_is_chosen(driver):
    player_decks.save(DeckDraft("Slackers", CHURCH, decks.ready_made(BASE_POOL, 1)[0].cards), POOL)
    screen = set_up(driver, "inwo")
    driver.click("deck.0.right")
    assert screen.checked_setup().game(1).state.players[0].illuminati == CHURCH
    assert screen.checked_setup().options.sets == ("subgenius",)
    driver.click("deck.0.right")
    assert screen.checked_setup().options.sets == ()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["solitaire", "inwo"])
def test_australias_hours_are_a_rule_of_a_game_with_assassins(driver, mode):
    screen = set_up(driver, mode)
    for key in ("set.assassins", "rules", "weekend"):
        driver.choose(key, "keyboard")
    assert screen.checked_setup().options.weekend


@pytest.mark.slow
def test_a_decks_name_opens_a_list_of_them_all(driver):
    player_decks.save(DeckDraft("Slackers", CHURCH, decks.ready_made(BASE_POOL, 1)[0].cards), POOL)
    screen = set_up(driver, "inwo")
    for key in ("deck.1", "deck:1"):
        driver.choose(key, "keyboard")
    assert driver.scene is screen
    assert screen.options.lineup[1].name == "Slackers"
    assert driver.spots.find("set.subgenius").action is None


def test_a_listed_deck_is_marked_with_its_sets():
    assert listed("", DeckDraft("Slackers", CHURCH, ()), POOL, "", print).sets == ("subgenius",)


@pytest.mark.parametrize(("groups", "plots", "place"), [(4, 2, 6), (3, 3, 6), (3, 6, 4), (2, 4, 3)])
def test_a_heading_leaves_a_columns_foot_if_the_page_has_room(groups, plots, place):
    rows = [Row("group", "", groups), *[Row("group", "Texas", 1)] * groups]
    rows += [heading := Row("plot", "", plots), *[Row("plot", "Hoax", 1)] * plots]
    assert in_columns(rows, 6).index(heading) == place
