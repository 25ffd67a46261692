"""A room with make-believe connections, and one that is really served on loopback."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from game.content.modes import set_up
from game.gate.gate import Gate
from game.gate.phone_seats import PhoneSeats
from game.phones.limits import LIMITS
from game.phones.room import Room
from game.phones.server import Server
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.sessions import SHORT


def lobby(phones=2, bots=1):
    occupants = [usual_occupant(n, "random" if n >= phones else "") for n in range(phones + bots)]
    return Room(occupants, range(phones))


class Table:
    """A room's game, begun."""

    def __init__(self, room, mode="classic", seed=1):
        options = SHORT[mode] | {"players": str(len(room.occupants))}
        self.session = Session.deal(set_up(mode, options), seed, room.occupants)
        self.room, self.gate = room, Gate(self.session)
        self.phones = PhoneSeats(self.gate, room.seats)
        room.begin(self.phones)
        self.run()

    def run(self):
        """Until only people are waited for."""
        self.room.work()
        while True:
            if move := self.gate.bot_move():
                self.gate.make(move)
            elif not self.phones.tick(0):
                break
        self.room.work()


class Phone:
    def __init__(self, room, **join):
        self.room, self.got, self.is_behind, self.closed = room, [], False, False
        if join:
            self.say(type="join", **join)

    def send(self, text, **_):
        self.got.append(json.loads(text))

    def close(self):
        self.closed = True

    def say(self, text=None, /, **message):
        """The code of the refusal, if there is one."""
        before = len(self.got)
        self.room.receive(self, json.dumps(message) if text is None else text)
        self.room.work()
        return next((m["code"] for m in self.got[before:] if m["type"] == "refused"), None)

    def all(self, kind):
        return [message for message in self.got if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def ask(self):
        return self.last("sight")["ask"]

    def first_offer(self):
        amount = {"amount": 1} if "most" in self.ask["offers"][0] else {}
        return {"type": "choose", "ask": self.ask["id"], "offer": 0, **amount}


class Served:
    def __init__(self, room, server, http):
        self.room, self.server, self.http = room, server, http

    def get(self, path, **options):
        return self.http.get(f"http://127.0.0.1:{self.server.port}{path}", **options)

    def connect(self, **options):
        return self.http.ws_connect(self.server.socket_url(), **options)

    async def join(self, name, **options):
        socket = await self.connect(**options)
        await socket.send_json({"type": "join", "name": name})
        assert (await socket.receive_json())["type"] == "seated"
        return socket


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def next_of(socket, kind):
    while (message := await socket.receive_json())["type"] != kind:
        pass
    return message


@asynccontextmanager
async def served(room=None, **limits):
    """The test's own loop is the game's thread."""
    room, loop = room or lobby(), asyncio.get_running_loop()
    server = Server(room, limits=LIMITS._replace(**limits))
    server.wake = lambda: loop.call_soon_threadsafe(room.work)
    server.start()
    try:
        async with asyncio.timeout(30), aiohttp.ClientSession() as http:
            yield Served(room, server, http)
    finally:
        await asyncio.to_thread(server.stop)
