import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from game.bots.bot import Bot
from game.content.modes import set_up
from game.gate.bot_seats import BotSeats
from game.gate.gate import Gate
from game.gate.thinker import Thinker
from game.resources import MODE_NAMES
from game.session.session import Session
from tests.support.sessions import dealt


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_a_thought_runs_in_another_process(thinker):
    assert thinker.think(os.getpid).result() != os.getpid()


def test_work_is_done_all_the_same_when_the_process_is_lost(thinker):
    thinker.think(time.sleep, 600)
    thought = thinker.think(os.getpid)
    for child in multiprocessing.active_children():
        child.kill()
    assert thought.result() == os.getpid()
    assert thinker.think(abs, -3).result() == 3


@pytest.mark.parametrize("ending", ["thinker.close()", "os._exit(0)"])
def test_no_process_outlives_a_game_that_quits_or_dies_in_an_endless_thought(ending):
    script = (
        "import os, time; from game.gate.thinker import Thinker; thinker = Thinker();"
        f"thinker.think(abs, 1).result(); thinker.think(time.sleep, 10**6); {ending}"
    )
    # The pipe closes only when every process that holds it has gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert done.returncode == 0


def test_a_bot_that_thinks_apart_plays_the_same_game_as_one_that_answers_at_once(thinker):
    def choices(thinker):
        session = Session.deal(set_up("classic", {}, 2), 3)
        session.occupants[:] = [each._replace(bot="search") for each in session.occupants]
        gate, waited = Gate(session, BotSeats(session, thinker)), False
        while len(session.choices) < 12:
            if move := gate.bot_move():
                gate.make(move)
            else:
                waited = True
                time.sleep(0.01)
        return session.choices, waited

    (apart, waited), (at_once, _) = choices(thinker), choices(None)
    assert waited
    assert apart == at_once


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_no_bot_thinks_in_the_windows_process(thinker, mode, monkeypatch):
    session = dealt(mode)
    gate = Gate(session, BotSeats(session, thinker, dict.fromkeys(range(3), "greedy")))
    monkeypatch.setattr(Bot, "choose", None)  # the other process has its own
    while len(session.choices) < 25:
        if move := gate.bot_move():
            gate.make(move)
        time.sleep(0.002)
    assert any(event["event"] == "turn_started" for event in session.events)
