"""The server's guards, on loopback."""

import asyncio
import functools
import io
import json
import socket
import threading

import aiohttp
import pytest
from PIL import Image
from yarl import URL

from game.errors import BadInputError
from game.phones.door import KeyCheck
from game.phones.limits import LIMITS
from game.phones.link import Allowance
from game.phones.server import Server
from tests.support.rooms import lobby, next_of, served, until


def in_a_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


async def status_of(handshake):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await handshake
    return refusal.value.status


@in_a_loop
async def test_the_page_its_words_fonts_and_art_are_served_with_safe_headers():
    async with served() as table:
        kinds = {
            URL(table.server.page_url()).path: "text/html",
            "/main.js": "text/javascript",
            "/words.json": "application/json",
            "/fonts/body.ttf": "font/ttf",
            "/emblems/cia.svg": "image/svg+xml",
        }
        for path, kind in kinds.items():
            async with table.get(path) as reply:
                assert (reply.status, reply.content_type) == (200, kind)
                assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
                assert reply.headers["X-Content-Type-Options"] == "nosniff"
                assert table.room.key.encode() not in await reply.read()


@in_a_loop
async def test_nothing_else_is_served():
    paths = ("/__init__.py", "/emblems/", "/emblems/../__init__.py", "/%2e%2e/pyproject.toml")
    async with served() as table:
        for path in (*paths, "/icons/..%5c__init__.py", "/pictures/0", "/a%00.js"):
            url = URL(f"http://127.0.0.1:{table.server.port}{path}", encoded=True)
            async with table.http.get(url) as reply:
                assert reply.status == 404


@in_a_loop
async def test_a_cards_picture_is_served_as_pixels_alone_and_another_file_not_at_all(tmp_path):
    notes = Image.Exif()
    notes[0x010E] = "my street"
    Image.new("RGB", (1024, 64)).save(tmp_path / "card.jpg", exif=notes)
    (tmp_path / "diary.png").write_text("Dear diary")
    async with served() as table:
        publish = table.room.pictures.publish
        async with table.get(publish(str(tmp_path / "card.jpg"))) as reply:
            picture = await reply.read()
        assert Image.open(io.BytesIO(picture)).size == (512, 32)
        assert b"my street" not in picture
        async with table.get(publish(str(tmp_path / "diary.png"))) as reply:
            assert reply.status == 404


@in_a_loop
async def test_another_sites_page_cannot_connect_even_by_pointing_its_name_here():
    async with served() as table:
        port = table.server.port
        for origin in ("http://other.invalid", "null", "http://127.0.0.1:1", ""):
            assert await status_of(table.connect(headers={"Origin": origin})) == 403
        rebound = {"Host": f"other.invalid:{port}", "Origin": f"http://other.invalid:{port}"}
        assert await status_of(table.connect(headers=rebound)) == 403
        async with table.get("/", headers=rebound) as reply:
            assert reply.status == 403
        await table.join("Page", origin=f"http://127.0.0.1:{port}")
        await table.join("Program")


@in_a_loop
async def test_a_wrong_key_is_told_so_and_gets_no_seat():
    async with served(wrong_key_seconds=0) as table:
        guesser = await table.http.ws_connect(table.server.socket_url()[:-1])
        await guesser.send_json({"type": "join", "name": "Eve"})
        assert (await guesser.receive_json())["code"] == "wrong_key"
        assert (await guesser.receive()).type is aiohttp.WSMsgType.CLOSE
        assert not table.room.guests


@in_a_loop
async def test_a_wrong_key_holds_up_its_own_address_and_no_other():
    keys = KeyCheck("right".__eq__, LIMITS._replace(wrong_key_seconds=1000))
    with keys.place_for("guesser"), keys.place_for("friend"):
        tries = [asyncio.create_task(keys.passes("guesser", key)) for key in ("wrong", "right")]
        await asyncio.sleep(0)
        assert await keys.passes("friend", "right")
        assert not any(each.done() for each in tries)


@in_a_loop
async def test_a_message_may_have_4096_bytes_and_must_be_text():
    async with served() as table:
        zoe = await table.join("Zoë")
        await zoe.send_bytes(b'{"type": "undo"}')
        assert (await next_of(zoe, "refused"))["code"] == "not_json"
        await zoe.send_str('{"type": "undo"}'.ljust(4096))
        assert (await next_of(zoe, "refused"))["code"] == "not_begun"
        await zoe.send_str(" " * 4097)
        assert (await zoe.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        await until(lambda: not table.room.present)


def test_a_flood_is_slowed_but_not_whoever_answers_each_sight():
    flood, bot = Allowance(LIMITS, now=0), Allowance(LIMITS, now=0)
    assert [flood.spend(now=0) for _ in range(202)][199:] == [0, 0.01, 0.02]
    assert flood.spend(now=1) == 0
    for _ in range(1000):
        bot.earn()
        assert bot.spend(now=0) == 0


@in_a_loop
async def test_an_address_has_only_so_many_sockets_and_regains_those_it_closes():
    async with served(sockets_an_address=2) as table:
        zoe, _ = await table.join("Zoë"), await table.connect()
        assert await status_of(table.connect()) == 429
        await zoe.close()
        await until(lambda: table.server._keys._sockets.total() == 1)
        await table.join("Max")


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
@in_a_loop
async def test_a_connection_too_many_is_closed(limit):
    async with served(**{limit: 1}) as table:
        zoe = await table.join("Zoë")
        with pytest.raises(aiohttp.ClientConnectionError):
            await table.get("/")
        assert await next_of(zoe, "lobby")


@in_a_loop
async def test_a_phone_that_answers_no_ping_is_noticed():
    async with served(heartbeat_seconds=0.1) as table:
        asleep = await table.connect(autoping=False)
        await asleep.send_json({"type": "join", "name": "Zoë"})
        await until(lambda: table.room.guests and not table.room.present)


@in_a_loop
async def test_a_page_that_stops_pinging_is_away_until_it_speaks_but_a_plain_bot_is_not():
    async with served(silence_seconds=0.1) as table:
        _bot, page = await table.join("Robbie"), await table.join("Zoë")
        await until(lambda: table.room.present == {0, 1})
        await page.send_json({"type": "ping"})
        await until(lambda: table.room.present == {0})
        changes = table.room.changes
        await page.send_json({"type": "ping"})
        await until(lambda: table.room.changes == changes + 2)  # back, and then away again
        assert table.room.present == {0}


async def stall(table):
    """A phone that reads nothing, and has been sent more than the system will hold for it."""
    phone = await table.join("Stalled")
    (link,) = table.room._feeds
    for _ in range(40):
        link.send(json.dumps("x" * 500_000))
    return phone, link


@pytest.mark.slow
@in_a_loop
async def test_a_stalled_phone_holds_up_neither_another_nor_the_stop():
    async with served() as table:
        _phone, link = await stall(table)
        assert await next_of(await table.join("Max"), "lobby")
        assert link.is_behind
        await asyncio.to_thread(table.server.stop)
        await until(lambda: not table.room.present)


@pytest.mark.slow
@in_a_loop
async def test_a_phone_that_stays_stalled_is_let_go():
    async with served(stall_seconds=0.1, heartbeat_seconds=1000) as table:
        _phone, _ = await stall(table)
        await until(lambda: not table.room.present)


@in_a_loop
async def test_a_stop_delivers_what_was_sent_and_leaves_no_thread_or_port():
    async with served() as table:
        zoe, thread = await table.join("Zoë"), table.server._running[1]
        table.room.dismiss(0)
        stopping = asyncio.create_task(asyncio.to_thread(table.server.stop))
        assert (await next_of(zoe, "refused"))["code"] == "dismissed"
        assert (await zoe.receive()).type is aiohttp.WSMsgType.CLOSE
        await stopping
        assert thread not in threading.enumerate()
        again = Server(lobby(), port=table.server.port)
        again.start()
        again.stop()


@in_a_loop
async def test_a_ping_is_answered_and_a_stop_says_that_the_room_has_closed():
    async with served() as table:
        phone = await table.connect()
        await phone.send_json({"type": "ping"})
        assert await phone.receive_json() == {"type": "pong"}
        stopping = asyncio.create_task(asyncio.to_thread(table.server.stop))
        assert (await phone.receive()).data == aiohttp.WSCloseCode.GOING_AWAY
        await stopping


def test_a_port_in_use_is_reported_in_words():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInputError, match=f"Cannot listen on 127.0.0.1:{port}"):
            Server(lobby(), port=port).start()
