import pytest

from game.gate.gate import Gate
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from tests.support.classic_table import click, wait
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, sit_down

pytestmark = pytest.mark.slow

ZAP, FREEZE = "Anarchists Unite!", "Bite the Wax Tadpole"
GNOMES, MEDIA = "Gnomes of Zurich", "Hollywood"


def after_playing(driver, plot):
    own = seat("Texas*", plots=[plot], tokens=2)
    rival = seat(f"{MEDIA}*", illuminati=GNOMES, tokens=0)
    session = sit_down(driver, own, rival, people=[0], options={"sets": "assassins"})
    driver.scene.loop.prompt.context.choose(*session.decision.offers("play")[:1])
    wait(driver)
    go_on(driver)
    return session


def test_n19_1_a_zap_lies_with_its_victim_and_one_click_on_it_clears_it(driver):
    session = after_playing(driver, ZAP)
    tableau = driver.scene.board.tableau
    assert (tableau.zaps_on(0), tableau.zaps_on(1)) == ([], [ZAP])
    assert "Government" in tableau.about_ailment(GNOMES)
    click(driver, f"card:{ZAP}")
    go_on(driver)
    assert not session.state.lasting
    assert tableau.ailment(GNOMES) is None


def test_n19_4_a_freeze_shows_on_the_groups_that_it_names(driver):
    after_playing(driver, FREEZE)
    tableau = driver.scene.board.tableau
    assert tableau.ailment(MEDIA).word == "Frozen"
    assert tableau.ailment("Texas") is None
    assert "thaws as this turn ends" in tableau.about_ailment(MEDIA)


def test_a_phone_shows_a_zap_with_its_victim_and_offers_to_clear_it_there(driver):
    sight = Picturer(Gate(after_playing(driver, ZAP)), CardPictures()).message_for(0)
    assert [each["card"] for each in sight["ask"]["offers"] if each["verb"] == "cure"] == [ZAP]
    assert [sign["name"] for sign in sight["cards"][GNOMES]["ailments"]] == ["Zapped"]
