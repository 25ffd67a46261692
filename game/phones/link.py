"""One WebSocket, as the room sees it: sending never waits, and reading keeps to a rate."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from game.phones import messages
from game.phones.limits import Limits
from game.phones.room import LinkNews, Room

_BUSY_ROOM_SECONDS = 0.02


class Allowance:
    """How many messages may still be read at once."""

    def __init__(self, limits: Limits, now: float) -> None:
        self._limits, self._left, self._at = limits, float(limits.burst), now

    def earn(self) -> None:
        self._left += 1

    def spend(self, now: float) -> float:
        """The seconds to wait first."""
        rate = self._limits.messages_a_second
        self._left = min(self._left + (now - self._at) * rate, self._limits.burst) - 1
        self._at = now
        return max(-self._left / rate, 0)


class Link:
    def __init__(
        self, socket: web.WebSocketResponse, room: Room, wake: Callable[[], object], limits: Limits
    ) -> None:
        self._socket, self._room, self._wake, self._limits = socket, room, wake, limits
        self._loop = asyncio.get_running_loop()
        self._allowance = Allowance(limits, time.monotonic())
        # Each text stays until it has left, with whether it earns an answer. None is the end.
        self._outbox: deque[tuple[str, bool] | None] = deque()
        self._has_mail = asyncio.Event()
        # None until the player's first ping: a plain bot may be silent for as long as it likes.
        self._silence: asyncio.TimerHandle | None = None
        self._is_silent = False

    # For any thread.

    @property
    def is_behind(self) -> bool:
        return bool(self._outbox)

    def send(self, text: str, *, earns_an_answer: bool = False) -> None:
        self._post((text, earns_an_answer))

    def close(self) -> None:
        self._post(None)

    def _post(self, item: tuple[str, bool] | None) -> None:
        self._outbox.append(item)
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._has_mail.set)

    # On the server's thread.

    async def serve(self) -> None:
        """Until either side has had enough."""
        reading, writing = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            await asyncio.wait((reading, writing), return_when=asyncio.FIRST_COMPLETED)
        finally:
            reading.cancel()
            writing.cancel()
            if self._silence:
                self._silence.cancel()
            self._room.dropped(self)
            self._wake()

    async def _read(self) -> None:
        with suppress(ConnectionError):
            async for frame in self._socket:
                if frame.type is WSMsgType.ERROR:
                    return
                await asyncio.sleep(self._allowance.spend(time.monotonic()))
                while self._is_swamped():
                    await asyncio.sleep(_BUSY_ROOM_SECONDS)
                # A binary frame is refused in its turn, like any other that holds no JSON.
                self._pass_on(frame.data if frame.type is WSMsgType.TEXT else "")

    def _pass_on(self, text: str) -> None:
        is_ping = messages.is_ping(text)
        if is_ping or self._silence:
            self._expect_more()
        if is_ping:
            self.send(messages.pong())
        else:
            self._room.receive(self, text)
            self._wake()

    def _expect_more(self) -> None:
        """A silent socket stays open, so a tab whose timers are throttled is back at a word."""
        if self._silence:
            self._silence.cancel()
        self._silence = self._loop.call_later(self._limits.silence_seconds, self._set_silent, True)
        self._set_silent(False)

    def _set_silent(self, is_silent: bool) -> None:
        if is_silent != self._is_silent:
            self._is_silent = is_silent
            self._room.note(self, LinkNews.SILENT if is_silent else LinkNews.BACK)
            self._wake()

    def _is_swamped(self) -> bool:
        """Whoever reads no replies is not listened to, so neither queue can grow without end."""
        return self._room.unread >= self._limits.unread or len(self._outbox) >= self._limits.unsent

    async def _write(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            while await self._has_mail.wait():
                self._has_mail.clear()
                while self._outbox:
                    if (item := self._outbox[0]) is None:
                        return
                    text, earns_an_answer = item
                    async with asyncio.timeout(self._limits.stall_seconds):
                        await self._socket.send_str(text)
                    self._outbox.popleft()
                    if earns_an_answer:
                        self._allowance.earn()
                # The room may have kept a sight back.
                self._wake()
