import errno
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from game.rules.core.decisions import CANCEL
from game.session.autosave import Autosave
from game.storage import folder, saves
from tests.support.sessions import Kept, dealt, resumed


def step(session):
    session.choose(session.decision.choices[0])


def finish(session):
    while session.decision:
        step(session)


def on_the_disk():
    """Each stored game in progress, as its seed and its number of choices."""
    found = map(saves.read, (folder.home() / "saves").glob("*.json"))
    return sorted((each.seed, len(each.choices)) for each in found)


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr("os.fsync", refuse)


@pytest.fixture
def mended_disk(monkeypatch):
    return lambda: monkeypatch.setattr("os.fsync", lambda _: None)


def test_a_failed_save_is_tried_again_with_no_further_choice(full_disk, mended_disk):
    session = dealt("servants", saved=True)
    full_disk()
    step(session)
    session.save()
    assert (session.save_error.errno, on_the_disk()) == (errno.ENOSPC, [(0, 0)])
    mended_disk()
    session.save()
    assert (session.save_error, on_the_disk()) == (None, [(0, 1)])


def test_play_goes_on_while_the_disk_is_busy_and_the_last_move_still_reaches_it():
    session, disk_is_free = dealt("servants"), Event()
    with ThreadPoolExecutor(1) as scribe:
        scribe.submit(disk_is_free.wait, 5)
        autosave = Autosave("servants", lambda _: [], scribe)
        for _ in range(2):
            step(session)
            autosave.keep(session)
        assert (autosave.is_writing, on_the_disk()) == (True, [])
        disk_is_free.set()
    assert (autosave.is_writing, on_the_disk()) == (False, [(0, 2)])


def test_a_save_in_the_background_cannot_bring_back_a_finished_game():
    session = dealt("servants")
    with ThreadPoolExecutor(1) as scribe:
        autosave = Autosave("servants", lambda _: [], scribe)
        while session.decision:
            step(session)
            autosave.keep(session)
    assert (autosave.error, on_the_disk()) == (None, [])


def test_a_finished_game_that_could_not_be_stored_is_stored_once_it_can(full_disk, mended_disk):
    endings = []
    session = Kept(dealt("servants"), record=lambda _: endings.append(1))
    full_disk()
    finish(session)
    mended_disk()
    session.save()
    session.save()
    assert (len(folder.replays()), on_the_disk(), endings) == (1, [], [1])


def test_a_copy_that_finishes_its_game_leaves_the_other_copys_game():
    first = dealt("servants", 1, saved=True)
    while first.decision:
        second = dealt("servants", 2, saved=True)
        step(first)
    assert (resumed("servants").identity, len(folder.replays())) == (second.identity, 1)


def test_two_copies_that_play_by_turns_keep_one_save_each():
    first, second = dealt("servants", 1, saved=True), dealt("servants", 2, saved=True)
    for made in range(1, 4):
        step(first)
        assert on_the_disk() == [(1, made), (2, made - 1)]
        step(second)
        assert on_the_disk() == [(1, made), (2, made)]
    finish(first)
    assert on_the_disk() == [(2, 3)]


def test_two_copies_of_one_game_that_part_ways_are_both_kept():
    first = dealt("servants", 1, saved=True)
    second = resumed("servants")
    step(second)
    finish(first)
    assert on_the_disk() == [(1, 1)]


def test_a_game_whose_slot_another_copy_took_is_saved_again_on_leaving():
    first = dealt("servants", 1, saved=True)
    dealt("servants", 2, saved=True)
    first.save()
    assert on_the_disk() == [(1, 0), (2, 0)]


def test_what_undo_remembers_grows_with_a_games_length_and_not_its_square():
    def memory_after(gestures):
        session = dealt("servants")
        while session.decision.kind != "turn":
            step(session)
        attack = session.decision.offers("attack")[0]
        tracemalloc.start()
        for _ in range(gestures):
            session.gesture(0, [attack, CANCEL])
        for _ in range(gestures // 2):
            session.undo()
        used = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return used

    assert memory_after(1200) < 4.6 * memory_after(300)
