"""From the set-up into a game with phones."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pygame
import pytest

from game.content.text import say
from scenes.notice import NoticeScene
from scenes.phones.lobby import PATIENCE
from scenes.setup.seated import SeatedSetup
from tests.support.lobby import Guest, open_lobby, pick


def test_phones_the_screen_and_bots_mix_and_an_open_seat_goes_to_a_bot(driver):
    open_lobby(driver)
    assert driver.spots.find("begin").action is None
    pick(driver, "player.0.right", "player.2.left", "illuminati.1.right")
    side = driver.app.stage.scenes[0].options.lineup[1]
    zoe = Guest(driver, name="Zoë")
    pick(driver, "begin")
    game = driver.app.hosting.game
    assert [each.bot for each in game.hot_seat.occupants] == ["", "", "search", "schemer"]
    assert (game.hot_seat.people, game.phones.seats) == ([0], [1])
    assert game.hot_seat.occupants[1].name == "Zoë"
    assert game.setup().options.lineup[1] == side != ""
    assert zoe.last("sight")["seat"] == 1


@pytest.mark.slow
def test_the_table_grows_for_further_guests_up_to_its_limit_and_each_is_heard(driver, monkeypatch):
    heard = []
    monkeypatch.setattr("game.ui.sound.play", lambda _group, name: heard.append(name))
    open_lobby(driver, "inwo")
    guests = [Guest(driver, name=f"Guest {number}") for number in range(7)]
    assert [guest.last("seated")["seat"] for guest in guests[:6]] == [0, 1, 2, 3, 4, 5]
    assert guests[6].last("refused")["code"] == "full"
    assert heard == ["chime"] * 6


def test_a_guest_is_sent_away_and_the_others_move_up_when_the_seat_goes(driver):
    open_lobby(driver)
    rude, zoe = Guest(driver, name="Rude"), Guest(driver, name="Zoë")
    pick(driver, "dismiss.0")
    assert rude.closed
    assert Guest(driver, token=rude.token).last("refused")["code"] == "unknown_token"
    pick(driver, "remove.0")
    lobby = zoe.last("lobby")
    assert (lobby["seat"], len(lobby["seats"]), lobby["seats"][0]["name"]) == (0, 3, "Zoë")


def test_advice_comes_only_if_nobody_has_joined_for_a_while(driver):
    lobby = open_lobby(driver)
    driver.frame(PATIENCE - 1)
    assert not lobby.is_overdue
    driver.frame(1)
    assert lobby.is_overdue
    Guest(driver, name="Zoë").drop()
    assert not lobby.is_overdue


def test_a_port_that_is_insisted_on_and_busy_is_named(driver):
    with socket.create_server(("127.0.0.1", 0)) as other:
        driver.app.listen = other.getsockname()
        open_lobby(driver)
    assert isinstance(driver.scene, NoticeScene)
    assert f"127.0.0.1:{driver.app.listen[1]}" in driver.scene.message
    assert driver.app.hosting is None


def test_leaving_the_lobby_asks_first_and_frees_the_port(driver):
    port = open_lobby(driver).hosting.port
    zoe = Guest(driver, name="Zoë")
    pick(driver, "back")
    assert not zoe.closed
    pick(driver, "leave")
    assert zoe.closed
    assert isinstance(driver.scene, SeatedSetup)
    socket.create_server(("127.0.0.1", port)).close()


def test_the_deal_is_not_the_typed_one_and_is_shown_nowhere(driver):
    driver.app.show_setup("classic")
    driver.frame()
    driver.write("7")
    pick(driver, "phones")
    Guest(driver, name="Zoë")
    pick(driver, "begin")
    game = driver.app.hosting.game
    assert game.seed > 2**32  # by chance this fails once in four thousand million
    driver.app.show_menu(game)
    driver.frame()
    code = driver.spots.find("code")
    assert (game.deal_code, code.action, code.tip) == ("", None, say("lobby.secret.code"))
    pick(driver, "save_as")
    assert str(game.seed) not in driver.scene.text


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keyboard", "controller", "touch"])
def test_each_device_alone_gets_from_the_set_up_to_the_table(driver, device):
    driver.app.show_setup("inwo")
    driver.settle()
    driver.choose("phones", device)
    Guest(driver, name="Rude"), Guest(driver, name="Zoë")
    for key in ("dismiss.0", "remove.0", "add_seat", "player.1.right", "deck.0.right"):
        driver.choose(key, device)
    for key in ("trouble", "close", "options", "preset.original", "close"):
        driver.choose(key, device)
    driver.choose("begin", device, settle=False)
    game = driver.app.hosting.game
    assert (game.phones.seats, game.hot_seat.people) == ([0], [1])
    assert game.setup().options.turns == "standard"


@pytest.mark.slow
def test_a_phone_wakes_the_frame_loop_of_a_minimised_window_under_a_dialog(driver, monkeypatch):
    hosting, stage = open_lobby(driver).hosting, driver.app.stage
    pick(driver, "trouble")
    driver.post(pygame.WINDOWMINIMIZED)
    # Only a wake-up can end the loop's wait before the phone gives up.
    monkeypatch.setattr("game.ui.stage._LONGEST_WAIT_MS", 60_000)
    monkeypatch.setattr("pygame.quit", lambda: None)

    async def join():
        url = f"ws://127.0.0.1:{hosting.port}/socket?key={hosting.room.key}"
        try:
            async with aiohttp.ClientSession() as client, client.ws_connect(url) as phone:
                await asyncio.sleep(0.5)
                await phone.send_json({"type": "join", "name": "Zoë"})
                return await phone.receive_json(timeout=20)
        finally:
            stage.quit()
            stage.wake()

    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(asyncio.run, join())
        stage.run()
    assert reply.result()["type"] == "seated"
    assert not stage.desktop.visible
