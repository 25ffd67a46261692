"""Serves the page and its sockets from a thread of its own, which never touches the game.

/KEY is the page and /socket?key=KEY its socket. /words.json has the page's words, and site.py
lists the files.
"""

import asyncio
import logging
import re
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from game.content import text
from game.errors import BadInputError
from game.phones import door, messages, site
from game.phones.limits import LIMITS, Limits
from game.phones.link import Link
from game.phones.room import Room

LOOPBACK = "127.0.0.1"
# The page is the same for any key, so that asking for it tells nothing.
_PAGE_PATH = re.compile(r"/[0-9A-Za-z]{0,12}")
_GOODBYE_SECONDS = 0.5
_IDLE_SECONDS = 15
# aiohttp reports each malformed request, which would otherwise be printed.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


class Server:
    def __init__(
        self,
        room: Room,
        address: str = LOOPBACK,
        port: int = 0,
        wake: Callable[[], object] = lambda: None,
        limits: Limits = LIMITS,
    ) -> None:
        """Port 0 is any free one. `wake` is called, on the server's thread, when there is work."""
        self.address, self.port, self.wake = address, port, wake
        self._room, self._limits = room, limits
        self._keys = door.KeyCheck(room.opens_to, limits)
        self._files = site.public_files()
        self._links: dict[Link, asyncio.Task[None]] = {}
        self._stopping = asyncio.Event()
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None

    def start(self) -> None:
        """It listens when this returns. Raises BadInputError if the address cannot be had."""
        family = socket.AF_INET6 if ":" in self.address else socket.AF_INET
        try:
            listener = socket.create_server((self.address, self.port), family=family)
        except (OSError, OverflowError, TypeError) as error:
            where = self._with_port(self.address)
            problem = text.say("room.cannot_listen", address=where, cause=error)
            raise BadInputError(problem) from error
        self.port = listener.getsockname()[1]
        loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        thread = threading.Thread(target=self._run, args=(loop, listener), daemon=True)
        self._running = loop, thread
        thread.start()

    def stop(self) -> None:
        """What the room has sent leaves first, unless a phone has stalled."""
        if self._running:
            (loop, thread), self._running = self._running, None
            loop.call_soon_threadsafe(self._stopping.set)
            thread.join()

    def page_url(self, host: str = "") -> str:
        return f"http://{self._with_port(host or self.address)}/{self._room.key}"

    def socket_url(self, host: str = "") -> str:
        return f"ws://{self._with_port(host or self.address)}/socket?key={self._room.key}"

    def _with_port(self, host: str) -> str:
        return f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"

    # On the server's thread.

    def _run(self, loop: asyncio.AbstractEventLoop, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[_only_under_our_own_name])
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/words.json", _words)
        app.router.add_get("/pictures/{name}", self._picture)
        app.router.add_get("/{path:.*}", self._file)
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_LOG,
            keepalive_timeout=_IDLE_SECONDS,
            shutdown_timeout=_GOODBYE_SECONDS,
        )
        await runner.setup()
        http = runner.server
        assert http is not None
        listening = await asyncio.get_running_loop().create_server(
            lambda: door.Turnstile(http, self._limits), sock=listener
        )
        await self._stopping.wait()
        listening.close()
        for link in self._links:
            link.close()
        if self._links:
            await asyncio.wait(self._links.values(), timeout=_GOODBYE_SECONDS)
        await runner.cleanup()

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = site.PAGE if _PAGE_PATH.fullmatch(request.path) else self._files.get(request.path)
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": site.CONTENT_TYPES[path.suffix]})

    async def _picture(self, request: web.Request) -> web.Response:
        webp = await asyncio.to_thread(self._room.pictures.as_webp, request.path)
        if webp is None:
            raise web.HTTPNotFound
        return web.Response(body=webp, content_type="image/webp")

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not door.is_from_our_page(request):
            raise web.HTTPForbidden
        # Uncompressed: it would cost the game's frames time, and a home network needs none.
        channel = web.WebSocketResponse(
            compress=False,
            heartbeat=self._limits.heartbeat_seconds,
            max_msg_size=self._limits.message_bytes + 1,
        )
        address = request.remote or ""
        with self._keys.place_for(address):
            has_the_key = await self._keys.passes(address, request.query.get("key", ""))
            await channel.prepare(request)
            if has_the_key:
                await self._attend(channel)
            else:
                # A page is not told why a handshake failed, so the refusal comes as a message.
                await channel.send_str(messages.refused(messages.TurnedAwayError("wrong_key")))
            code = WSCloseCode.GOING_AWAY if self._stopping.is_set() else WSCloseCode.OK
            await _hang_up(request, channel, code)
        return channel

    async def _attend(self, channel: web.WebSocketResponse) -> None:
        link = Link(channel, self._room, lambda: self.wake(), self._limits)
        self._links[link] = asyncio.create_task(link.serve())
        try:
            await self._links[link]
        finally:
            del self._links[link]


async def _hang_up(request: web.Request, channel: web.WebSocketResponse, code: int) -> None:
    """Closing waits until all has been read, which a stalled phone would never do."""
    transport = request.transport
    with suppress(TimeoutError):
        async with asyncio.timeout(_GOODBYE_SECONDS):
            await channel.close(code=code)
    if transport and transport.get_write_buffer_size():
        transport.abort()


@web.middleware
async def _only_under_our_own_name(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    if not door.names_this_computer(host):
        raise web.HTTPForbidden
    response = await handler(request)
    if not response.prepared:
        response.headers.update(site.safe_headers(host))
    return response


async def _words(_: web.Request) -> web.Response:
    return web.json_response(text.topic("phone"))
