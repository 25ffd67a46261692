"""A saved game, and the next game, keep their phones."""

import hashlib
import socket

import pytest

from game.storage import folder, saves
from scenes.phones.reunion import ReunionScene
from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from tests.support.lobby import Guest, open_lobby, pick


@pytest.fixture
def zoe(driver):
    """She and Max are on phones, in a game that has just begun."""
    open_lobby(driver)
    zoe, _ = Guest(driver, name="Zoë"), Guest(driver, name="Max")
    pick(driver, "begin")
    return zoe


def leave_and_resume(driver):
    driver.app.show_title()
    assert driver.app.hosting is None
    driver.app.resume("classic")
    driver.frame()


def test_a_save_keeps_only_a_hash_of_each_token_and_a_report_nothing(driver, zoe):
    its_hash = hashlib.sha256(zoe.token.encode()).hexdigest()
    stored = folder.autosave_path("classic").read_text("utf-8")
    assert its_hash in stored
    assert zoe.token not in stored
    report = driver.app.hosting.game.report(ValueError()).read_text("utf-8")
    assert its_hash not in report
    assert driver.app.hosting.room.key not in report


def test_the_same_address_and_token_lead_back_to_the_seat(driver, zoe):
    token, url = zoe.token, driver.app.hosting.page_url
    leave_and_resume(driver)
    assert isinstance(driver.scene, ReunionScene)
    assert driver.app.hosting.page_url == url
    assert Guest(driver, name="Max").last("refused")["code"] == "full"
    back = Guest(driver, token=token)
    pick(driver, "new_phone.1")
    new_phone = Guest(driver, name="Max")
    pick(driver, "continue")
    assert isinstance(driver.scene, TableScene)
    assert (back.last("sight")["seat"], new_phone.last("sight")["seat"]) == (0, 1)
    token = new_phone.token
    leave_and_resume(driver)
    assert Guest(driver, token=token).last("seated")["seat"] == 1


@pytest.mark.slow
@pytest.mark.usefixtures("zoe")
def test_if_its_port_has_been_taken_the_room_opens_on_another(driver):
    port = driver.app.hosting.port
    driver.app.show_title()
    with socket.create_server(("127.0.0.1", port)):
        leave_and_resume(driver)
    assert driver.app.hosting.busy_port == port != driver.app.hosting.port


@pytest.mark.slow
@pytest.mark.usefixtures("zoe")
def test_if_the_room_cannot_open_the_game_can_go_on_at_the_screen(driver):
    with socket.create_server(("127.0.0.1", 0)) as other:
        driver.app.listen = other.getsockname()
        leave_and_resume(driver)
    pick(driver, "at_the_screen")
    game = driver.app.stage.scenes[0].game
    assert (game.hot_seat.people, game.deal_code) == ([0, 1], "")


@pytest.mark.slow
def test_the_end_shows_the_deal_and_play_again_keeps_the_room(driver):
    open_lobby(driver)
    driver.app.stage.scenes[0].change(round_limit=1)
    zoe = Guest(driver, name="Zoë")
    pick(driver, "begin")
    assert driver.app.hosting.game.phones.pace(0).introducing
    pick(driver, "skip")
    assert not driver.app.hosting.game.phones.pace(0).introducing
    hosting, first = driver.app.hosting, driver.app.hosting.game
    while decision := first._session.decision:
        first._session.choose(decision.choices[0])
    first.save()
    assert first.deal_code
    assert saves.read(folder.replays()[0]).room is None
    driver.scene.catch_up_with_game()
    driver.frame()
    assert isinstance(driver.scene, ResultsScene)
    driver.click("more")
    assert driver.spots.find("same").action is None
    driver.click("close")
    assert zoe.last("sight")["winners"] is not None
    pick(driver, "again")
    assert driver.app.hosting is hosting
    assert hosting.game.seed != first.seed
    assert hosting.game.seed_is_secret
    assert zoe.last("sight")["winners"] is None
