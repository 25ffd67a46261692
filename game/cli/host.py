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


def run(arguments: Namespace) -> None:
    setup = modes.set_up(arguments.mode, bulk.options(arguments))
    bot, *more = bulk.bots(arguments)
    people = range(arguments.people)
    if more:
        raise BadInputError("--bot: give one name")
    if len(people) > setup.players:
        raise BadInputError(f"--people: {len(people)} cannot sit at a table for {setup.players}")
    seats = [usual_occupant(seat, "" if seat in people else bot) for seat in range(setup.players)]
    room = Room(seats, people)
    table = WindowlessTable(room)
    address, port = arguments.listen
    server, thinker = Server(room, address, port, table.wake), Thinker(table.wake)

    def deal() -> OpenGame:
        seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
        session = Session.deal(setup, seed, room.occupants if setup.mode in modes.SEATS else ())
        bots = BotSeats(session, thinker if bot == _SLOW_BOT else None)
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
