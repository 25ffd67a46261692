"""Every seat's phone, for phone_benchmark.py: plays for a while, then prints its answers' delays.

usage: phone_crowd.py SOCKET_URL SECONDS NAME...
"""

import asyncio
import json
import random
import sys
import time
from collections import defaultdict
from typing import Any

import aiohttp

_SECONDS_BETWEEN_ANSWERS = (0.15, 0.35)
_SECONDS_FOR_STRAGGLERS = 1
_SHARE_OF_BOLD_ANSWERS = 0.7


class Crowd:
    def __init__(self) -> None:
        self._whim = random.Random(0)
        self._sights: dict[aiohttp.ClientWebSocketResponse, dict[str, Any]] = {}
        # When each message left; and for each, how much later every page that it changed had that.
        self._sent: list[float] = []
        self._delays = defaultdict[int, list[float]](list)
        self._answers: list[int] = []

    async def play(self, url: str, seconds: float, names: list[str]) -> list[list[float]]:
        async with aiohttp.ClientSession() as http:
            listeners = []
            for name in names:
                socket = await http.ws_connect(url, max_msg_size=0)
                listeners.append(asyncio.create_task(self._listen(socket)))
                await self._send(socket, {"type": "join", "name": name})
                await self._send(socket, {"type": "wishes", "pass_unless_i_can_answer": True})
            await asyncio.sleep(_SECONDS_FOR_STRAGGLERS)
            end = time.perf_counter() + seconds
            while time.perf_counter() < end:
                await asyncio.sleep(self._whim.uniform(*_SECONDS_BETWEEN_ANSWERS))
                await self._answer()
            await asyncio.sleep(_SECONDS_FOR_STRAGGLERS)
            for listener in listeners:
                listener.cancel()
        return [self._delays[number] for number in self._answers if self._delays[number]]

    async def _send(self, socket: aiohttp.ClientWebSocketResponse, message: object) -> None:
        self._sent.append(time.perf_counter())
        await socket.send_json(message)

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for received in socket:
            message = received.json()
            if message["type"] == "sight":
                self._sights[socket] = message
                for number in range(*message["follows"]):
                    self._delays[number].append(time.perf_counter() - self._sent[number])

    async def _answer(self) -> None:
        """As people do, it watches the table play out, and likes a move with odds."""
        asked = [s for s, sight in self._sights.items() if sight["ask"] and not sight["playing"]]
        if not asked:
            return
        socket = self._whim.choice(asked)
        sight = self._sights.pop(socket)
        offers = sight["ask"]["offers"]
        offer = next((each for each in offers if each.get("usual")), offers[0])
        bold = [each for each in offers if "%" in each.get("tag", "")]
        if bold and not sight["attack"] and self._whim.random() < _SHARE_OF_BOLD_ANSWERS:
            offer = bold[0]
        answer = {"type": "choose", "ask": sight["ask"]["id"], "offer": offer["id"]}
        self._answers.append(len(self._sent))
        await self._send(socket, answer | ({"amount": 1} if offer.get("most") else {}))


if __name__ == "__main__":
    address, duration, *players = sys.argv[1:]
    print(json.dumps(asyncio.run(Crowd().play(address, float(duration), players))))
