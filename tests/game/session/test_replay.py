from dataclasses import replace

import pytest

from game.content.modes import MODES
from game.session.replay import Replay
from game.storage import folder, saves
from tests.support.sessions import Kept, finished


def stored_replay(mode):
    session = finished(mode, saved=True)
    (path,) = folder.replays()
    return session, saves.read(path)


@pytest.mark.parametrize("mode", MODES)
def test_a_finished_game_leaves_a_replay_that_plays_on_from_any_stop_to_the_same_end(mode):
    session, save = stored_replay(mode)
    assert not folder.autosave_path(mode).exists()
    replay = Replay(save)
    last = len(replay.stops) - 1
    assert [replay.can_play_on(index) for index in range(last + 1)] == [True] * last + [False]
    for index in (0, last // 2):
        taken_up = Kept(replay.play_on(index))
        assert taken_up.practice
        assert folder.autosave_path(mode).exists()
        for choice in save.choices[len(taken_up.choices) :]:
            taken_up.session.choose(choice)
        assert taken_up.view().outcome == session.view().outcome
        assert len(taken_up.events) == len(session.events)


def test_a_game_that_todays_rules_would_play_differently_can_still_be_watched_to_its_end():
    _, save = stored_replay("servants")
    place = next(n for n, event in enumerate(save.events) if event["event"] == "attack_rolled")
    events = [*save.events[:place], save.events[place] | {"needed": 99}, *save.events[place + 1 :]]
    replay = Replay(replace(save, events=events))
    able = [stop.events for index, stop in enumerate(replay.stops) if replay.can_play_on(index)]
    assert 0 < max(able) <= place
    replay.go_to(len(replay.stops) - 1)
    assert replay.session.events == events


def test_the_autosave_stays_if_the_replay_cannot_be_written(home):
    folder.write_atomically(home / "replays", b"a file is in the way")
    session = finished("servants", saved=True)
    assert isinstance(session.save_error, OSError)
    assert folder.autosave_path("servants").exists()
