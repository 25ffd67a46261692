"""`hidden-hand host`, as a program that knows only docs/commands.md would use it."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import aiohttp
import pytest

from game.cli.main import main

# As `python -m game`, but any import of pygame fails.
WITHOUT_PYGAME = (
    "import runpy, sys; sys.modules['pygame'] = None; runpy.run_module('game', {}, '__main__')"
)
SECONDS = 120


@contextmanager
def hosting(arguments):
    command = [sys.executable, "-c", WITHOUT_PYGAME, "host", *arguments.split()]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as host:
        try:
            yield host, json.loads(host.stdout.readline())
        finally:
            host.kill()


async def take_first_offers(address, name):
    async with aiohttp.ClientSession() as client, client.ws_connect(address) as channel:
        await channel.send_json({"type": "join", "name": name})
        async for frame in channel:
            message = frame.json()
            assert message["type"] != "refused", message
            if message.get("winners") is not None:
                return message["winners"]
            if ask := message.get("ask"):
                amount = {"amount": 1} if "most" in ask["offers"][0] else {}
                await channel.send_json({"type": "choose", "ask": ask["id"], "offer": 0} | amount)
    return None


async def play(address, people):
    players = (take_first_offers(address, f"Guest {number}") for number in range(people))
    return await asyncio.wait_for(asyncio.gather(*players), SECONDS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "people"),
    [
        ("servants", 1),
        ("solitaire", 1),
        ("classic --players 4", 3),
        ("inwo --players 3", 2),
        ("classic --players 2 --bot search --option round_limit=1", 1),
    ],
)
def test_everybody_is_told_the_winners_and_then_it_exits(arguments, people):
    with hosting(f"{arguments} --seed 1 --people {people}") as (host, addresses):
        assert addresses["page"].startswith("http://127.0.0.1:")
        first, *others = asyncio.run(play(addresses["socket"], people))
        assert first is not None
        assert all(each == first for each in others)
        assert (host.communicate(timeout=SECONDS), host.returncode) == (("", ""), 0)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_it_quietly():
    with hosting("classic") as (host, _):
        host.send_signal(signal.SIGINT)
        assert (host.communicate(timeout=SECONDS), host.returncode) == (("", ""), 130)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("classic --players 3 --people 4", "--people"),
        ("servants --people 2", "--people"),
        ("classic --bot greedy,random", "--bot"),
        ("classic --players 3 --bot schemer:purl,search:purl", "purl cannot sit at two seats"),
        ("classic --listen 8000", "ADDRESS:PORT"),
        ("classic --listen 127.0.0.1:70000", "ADDRESS:PORT"),
    ],
)
def test_bad_input_is_named(capsys, arguments, complaint):
    assert main(["host", *arguments.split()]) == 2
    assert complaint in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        where = f"127.0.0.1:{taken.getsockname()[1]}"
        assert main(["host", "classic", "--listen", where]) == 2
    assert where in capsys.readouterr().err
