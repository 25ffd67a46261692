import pytest

from scenes.zoom import ZoomScene
from tests.support.inwo import BASE_POOL, POOL


@pytest.fixture
def library(driver):
    driver.app.show_title()
    driver.settle()
    driver.click("more")
    driver.click("library")
    driver.click("pack.inwo")
    return driver


def names(driver):
    return [entry.name for entry in driver.scene.browser.found]


def type_in(driver, text):
    for character in text:
        driver.press("space" if character == " " else character)


def test_a_renamed_card_is_found_by_its_printed_name_but_does_not_show_it(library):
    type_in(library, "elders of zion")
    assert names(library) == ["The Steering Committee"]
    library.click("card:The Steering Committee")
    assert isinstance(library.scene, ZoomScene)


def test_names_come_before_cards_that_only_mention_the_word(library):
    type_in(library, "mossad")
    assert names(library) == ["Mossad", "Israel"]


def test_filters_narrow_each_other_and_clear(library):
    for key in ("kind.group", "trait.Weird", "trait.Computer"):
        library.click(key)
    assert [name for name in names(library) if name in BASE_POOL.cards] == ["Hackers", "Wargamers"]
    library.click("clear")
    assert len(names(library)) == len(POOL.cards)


@pytest.mark.parametrize("pack", ["inwo", "second", "deluxe"])
def test_the_pages_show_every_card_once(library, pack):
    library.click(f"pack.{pack}")
    seen = []
    while True:
        seen += [spot.key[5:] for spot in library.spots.all if spot.key.startswith("card:")]
        if not library.spots.find("page.right").action:
            break
        library.click("page.right")
    assert seen == names(library)
    assert len(set(seen)) == len(seen) > 90
