"""Who may connect: no other site's page, no crowd from one address, and nobody quick to guess."""

import asyncio
import ipaddress
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from aiohttp import web

from game.phones.limits import Limits


def names_this_computer(host: str) -> bool:
    """Another site can point its own name at this computer, but not a number or a local name."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = socket.gethostname().lower()
        if name not in ("localhost", own, f"{own.partition('.')[0]}.local"):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def is_from_our_page(request: web.Request) -> bool:
    """A browser always tells a socket which site opens it. A program need not."""
    own = f"http://{request.host}".lower()
    return request.headers.get("Origin", own).lower() == own


class KeyCheck:
    """Each address's tries are taken in turn, so guessing side by side is no faster."""

    def __init__(self, is_right: Callable[[str], bool], limits: Limits) -> None:
        self._is_right, self._limits = is_right, limits
        self._sockets: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    @contextmanager
    def place_for(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._limits.sockets_an_address:
            raise web.HTTPTooManyRequests
        self._sockets[address] += 1
        self._turns.setdefault(address, asyncio.Lock())
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address], self._turns[address]

    async def passes(self, address: str, key: str) -> bool:
        async with self._turns[address]:
            if self._is_right(key):
                return True
            await asyncio.sleep(self._limits.wrong_key_seconds)
            return False


class Turnstile(asyncio.Protocol):
    """Hands a new connection to aiohttp, which has no limit of its own, unless it is too many."""

    def __init__(self, server: web.Server, limits: Limits) -> None:
        self._server, self._limits = server, limits

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        others = [_address(each.transport) for each in self._server.connections if each.transport]
        from_there = others.count(_address(transport))
        limits = self._limits
        if len(others) >= limits.connections or from_there >= limits.connections_an_address:
            transport.close()
        else:
            handler = self._server()
            transport.set_protocol(handler)
            handler.connection_made(transport)


def _address(transport: asyncio.BaseTransport) -> str:
    peer = transport.get_extra_info("peername")
    return str(peer[0]) if peer else ""
