"""What a phone says when the table falls silent or goes away."""

import pytest

from game.phones.messages import Wishes
from game.phones.server import Server

pytestmark = pytest.mark.slow


def test_a_silent_link_is_noticed_within_six_seconds(sit_down, monkeypatch):
    _, (phone,) = sit_down("Ada")
    monkeypatch.setattr("game.phones.link.Link._pass_on", lambda *_: None)
    phone.let_pass(6)
    assert "out of reach" in phone.page.locator("#link").text_content()


def test_a_closed_room_is_announced_and_the_next_key_gives_a_seat(sit_down, new_table):
    table, (phone,) = sit_down("Ada")
    phone.expect_an_outage()
    table.server.stop()
    phone.page.get_by_text("The room has closed").wait_for()
    following = new_table(1)
    following.server.stop()
    following.server = Server(following.room, port=table.server.port, wake=following.server.wake)
    following.server.start()
    phone.page.get_by_label("Room key").fill(following.room.key)
    phone.page.get_by_role("button", name="Join").tap()
    following.take(Wishes)
    phone.page.get_by_text("You have a seat").wait_for()
    assert phone.page.url.endswith(following.room.key)


def test_a_saved_game_is_announced_calmly_and_its_guest_rejoins_unasked(sit_down):
    table, (phone,) = sit_down("Ada")
    phone.expect_an_outage()
    table.room.adjourn()
    table.server.stop()
    phone.page.get_by_text("The game is saved").wait_for()
    table.server.start()
    assert "has closed" not in phone.page.locator("body").text_content()
    phone.page.evaluate("dispatchEvent(new Event('online'))")  # sooner than its next try
    table.take(Wishes)
    phone.page.get_by_text("You have a seat").wait_for()
