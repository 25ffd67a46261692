import json

import pytest

from game.cli.main import main


def report(capsys, *arguments):
    assert main(["simulate", "campaign", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out) | {"seconds": 0}


def test_a_game_is_a_whole_run_and_random_play_loses_it_after_two_lost_games(capsys):
    found = report(capsys, "--games", "2", "--bot", "random")
    assert (found["games"], found["wins"]) == (2, [0])
    assert sum(leg["games"] - leg["wins"] for leg in found["legs"]) == 2 * 2


@pytest.mark.slow
def test_workers_give_the_same_report(capsys):
    alone = report(capsys, "--games", "3")
    assert alone["legs"][0]["wins"] > 0
    assert report(capsys, "--games", "3", "--jobs", "2") == alone


@pytest.mark.slow
def test_each_reward_is_tried_after_the_first_game_and_the_runs_go_as_without_the_trials(capsys):
    arguments = ("--games", "2", "--bot", "random")
    found = report(capsys, *arguments, "--rewards")
    kinds = [each["kind"] for each in found["rewards"]]
    assert kinds.count("perk") >= 30
    assert "special" in kinds
    assert max(each["games"] for each in found["rewards"]) == 2 * (found["mean_games"] - 1)
    assert found["digest"] == report(capsys, *arguments)["digest"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("campaign --bot greedy,random", "one bot"),
        ("campaign --players 2", "one seat"),
        ("campaign --option unlocked=99", "there are only"),
        ("campaign --option turn_limit=3", "unknown key"),
        ("campaign --option perks=Nonesuch", "Nonesuch"),
        ("servants --rewards", "only campaign"),
    ],
)
def test_bad_input_is_named(capsys, arguments, cause):
    assert main(["simulate", "--games", "1", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
