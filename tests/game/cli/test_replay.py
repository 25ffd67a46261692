import json

import pytest

from game.cli.main import main
from game.resources import MODE_NAMES
from tests.support.released import RELEASES, saves_of


def stored(folder, mode, name):
    path = folder / "game.json"
    path.write_bytes(saves_of(RELEASES[0], mode)[f"{name}.json"])
    return path, json.loads(path.read_bytes())["game"]["events"]


def printed(capsys, *arguments):
    assert main(["replay", *map(str, arguments)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_it_prints_the_stored_events_and_then_those_of_a_bot_that_plays_on(capsys, tmp_path, mode):
    path, events = stored(tmp_path, mode, "place-at-capture")
    before = path.read_bytes()
    assert printed(capsys, path, "--json") == events
    longer = printed(capsys, path, "--json", "--bot", " Random")
    assert (longer[: len(events)], longer[-1]["event"]) == (events, "game_ended")
    assert printed(capsys, path, "--json", "--bot", "random") == longer
    assert path.read_bytes() == before


def test_a_finished_game_leaves_a_bot_nothing_to_add_and_no_file_is_written(capsys, tmp_path, home):
    path, events = stored(tmp_path, "servants", "over-by-time")
    assert printed(capsys, path, "--json", "--bot", "greedy") == events
    assert not home.exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--json", "--bot", "gredy"], 'did you mean "greedy"'),
        (["--json", "--bot", "greedy,random"], "--bot: give one name"),
        (["--bot", "greedy"], "--bot: this needs --json"),
    ],
)
def test_a_bot_that_cannot_play_is_refused_before_any_output(capsys, tmp_path, flags, cause):
    path, _ = stored(tmp_path, "servants", "turn-at-turn")
    assert main(["replay", str(path), *flags]) == 2
    out, error = capsys.readouterr()
    assert (out, cause in error) == ("", True)
