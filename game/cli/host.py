"""The `host` command."""

import json
import secrets
from argparse import Namespace
from contextlib import ExitStack

from game.cli import bulk
from game.content import modes
from game.errors import BadInputError
from game.gate.bot_seats import BotSeats
from game.gate.open_game import OpenGame
from game.gate.thinker import Thinker
from game.phones import addresses
from game.phones.hosting import EVERY_NETWORK
from game.phones.room import Room
from game.phones.server import LOOPBACK, Server
from game.phones.windowless import WindowlessTable
from game.session.seating import usual_occupant
from game.session.session import Session

# The others answer sooner than another process could be asked.
_SLOW_BOT = "search"


def _to_reach(address: str) -> str:
    """No phone can connect to the address that stands for all of them."""
    if address != EVERY_NETWORK:
        return address
    return next(iter(addresses.of_this_computer()), LOOPBACK)


def _bots(named: list[str], seats: int) -> list[str]:
    """One name serves every seat, but its character only the first."""
    if len(named) == 1:
        strength = named[0].partition(":")[0]
        return [*named, *[strength] * seats][:seats]
    if len(named) != seats:
        raise BadInputError(f"--bot: give one name, or one for each bot's seat ({seats})")
    characters = [name.partition(":")[2] for name in named if ":" in name]
    if twice := [each for each in characters if characters.count(each) > 1]:
        raise BadInputError(f"--bot: {twice[0]} cannot sit at two seats")
    return named


def run(arguments: Namespace) -> None:
    setup = modes.set_up(arguments.mode, bulk.options(arguments))
    people = range(arguments.people)
    if len(people) > setup.players:
        raise BadInputError(f"--people: {len(people)} cannot sit at a table for {setup.players}")
    players = [""] * len(people) + _bots(bulk.bots(arguments), setup.players - len(people))
    seats = [usual_occupant(seat, player) for seat, player in enumerate(players)]
    is_slow = any(each.bot == _SLOW_BOT for each in seats)
    room = Room(seats, people)
    table = WindowlessTable(room)
    address, port = arguments.listen
    server, thinker = Server(room, address, port, table.wake), Thinker(table.wake)

    def deal() -> OpenGame:
        seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
        session = Session.deal(setup, seed, room.occupants if setup.mode in modes.SEATS else ())
        bots = BotSeats(session, thinker if is_slow else None)
        game = OpenGame(session, thinker, opponents=bots)
        game.phones.seat(people)
        return game

    with ExitStack() as stack:
        stack.callback(thinker.close)
        server.start()
        stack.callback(server.stop)
        host = _to_reach(address)
        urls = {"page": server.page_url(host), "socket": server.socket_url(host)}
        print(json.dumps(urls), flush=True)
        table.run(deal)
