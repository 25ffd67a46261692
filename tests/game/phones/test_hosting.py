"""What the window does unless told where to listen. No socket is opened."""

from unittest.mock import Mock

import pytest

from game.errors import BadInputError
from game.phones.hosting import Hosting
from game.phones.room import Room
from game.phones.server import Server
from game.session.seating import usual_occupant
from tests.support.rooms import Phone

A_FREE_PORT = 50_000


@pytest.fixture
def host(monkeypatch):
    def host(addresses, busy=(), former_port=0):
        def start(server):
            if server.port in busy:
                raise BadInputError("busy")
            server.port = server.port or A_FREE_PORT

        monkeypatch.setattr(Server, "start", start)
        monkeypatch.setattr("game.phones.addresses.of_this_computer", lambda: addresses[:])
        return Hosting(Room([], [], key="KEY"), None, lambda: None, former_port)

    return host


@pytest.mark.parametrize(
    ("busy", "former_port", "port", "reported"),
    [((), 0, 8023, 0), ((8023,), 0, A_FREE_PORT, 8023), ((), 9000, 9000, 0)],
)
def test_the_former_or_the_usual_port_is_taken_if_free(host, busy, former_port, port, reported):
    hosting = host(["192.168.1.20", "10.0.0.7"], busy, former_port)
    assert (hosting.page_url, hosting.busy_port) == (f"http://192.168.1.20:{port}/KEY", reported)


def test_a_network_that_is_joined_later_is_found_by_looking_again(host):
    addresses = []
    hosting = host(addresses)
    assert hosting.address == ""
    addresses.append("192.168.1.20")
    hosting.look_for_addresses()
    assert hosting.address == "192.168.1.20"


@pytest.mark.parametrize(
    ("state", "is_told"),
    [({}, True), ({"is_over": True}, False), ({"save_error": OSError()}, False)],
)
def test_guests_hear_that_the_game_is_saved_only_if_it_can_be_continued(host, state, is_told):
    hosting = host([])
    hosting.room.arrange([usual_occupant(0, "")], [0])
    phone = Phone(hosting.room, name="Ada")
    hosting.game = Mock(**{"is_kept": True, "is_over": False, "save_error": None} | state)
    hosting.close()
    assert bool(phone.all("saved")) == is_told
