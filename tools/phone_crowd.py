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
        # For each ask that was not ready with its sight, how much later it came.
        self._late_asks: list[float] = []

    async def play(self, url: str, seconds: float, names: list[str]) -> dict[str, object]:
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
        delays = [self._delays[number] for number in self._answers if self._delays[number]]
        return {"delays": delays, "late_asks": self._late_asks}

    async def _send(self, socket: aiohttp.ClientWebSocketResponse, message: object) -> None:
        self._sent.append(time.perf_counter())
        await socket.send_json(message)

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        promised_at = 0.0
        async for received in socket:
            now, sight = time.perf_counter(), received.json()
            if sight["type"] != "sight":
                continue
            self._sights[socket] = sight
            for number in range(*sight["follows"]):
                self._delays[number].append(now - self._sent[number])
            if sight["ask"] and promised_at:
                self._late_asks.append(now - promised_at)
            promised_at = (promised_at or now) if sight["alert"] and not sight["ask"] else 0

    async def _answer(self) -> None:
        """As people do, it watches the table play out, and mostly makes the best attack."""
        asked = [s for s, sight in self._sights.items() if sight["ask"] and not sight["playing"]]
        if not asked:
            return
        socket = self._whim.choice(asked)
        sight = self._sights.pop(socket)
        offers = sight["ask"]["offers"]
        offer = next((each for each in offers if each["usual"]), offers[0])
        bold = [each for each in offers if each.get("rank") == 0]
        if bold and self._whim.random() < _SHARE_OF_BOLD_ANSWERS:
            offer = bold[0]
        answer = {"type": "choose", "ask": sight["ask"]["id"], "offer": offer["id"]}
        self._answers.append(len(self._sent))
        await self._send(socket, answer | ({"amount": 1} if offer.get("most") else {}))


if __name__ == "__main__":
    address, duration, *players = sys.argv[1:]
    print(json.dumps(asyncio.run(Crowd().play(address, float(duration), players))))
