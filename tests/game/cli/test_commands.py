import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from game.cli.main import main
from game.resources import DATA
from tests.support.bulk import slow

EXAMPLE = DATA / "scenarios" / "gun-lobby.yaml"


def output(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 0
    return capsys.readouterr().out


def in_a_process(*arguments, **environment):
    script = (
        "import sys; from game.cli.main import main; main(); assert 'pygame' not in sys.modules"
    )
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, check=True
    ).stdout


def test_simulate_reports_its_games(capsys):
    report = json.loads(output(capsys, "simulate", "servants", "--games", 30, "--json"))
    assert (report["games"], report["unfinished"]) == (30, 0)
    assert report["wins"][0] > 15, "the design is won more often than lost"
    assert 1 <= report["mean_turns"] <= 8
    assert report["decisions"] > 30
    assert report["seconds"] > 0


@pytest.mark.parametrize(
    ("mode", "bot", "games"),
    [
        slow("servants", "random", 120),
        slow("servants", "greedy", 6),
        slow("solitaire", "random", 60),
        slow("solitaire", "greedy", 2),
        ("classic", "greedy,random,random", 2),
        slow("inwo", "greedy,random", 1),
    ],
)
def test_one_digest_whatever_the_hash_seed_or_the_jobs(mode, bot, games):
    def digest(*extra, **environment):
        arguments = ("simulate", mode, "--games", games, "--bot", bot, "--json", *extra)
        return json.loads(in_a_process(*arguments, **environment))["digest"]

    first = digest(PYTHONHASHSEED="1")
    assert digest(PYTHONHASHSEED="2") == digest("--jobs", 2, PYTHONHASHSEED="3") == first
    assert digest("--seed", 1) != first


@pytest.mark.parametrize("mode", ["servants", "solitaire"])
@pytest.mark.parametrize(("games", "jobs"), [(50, 1), slow(10_000, 2)])
def test_random_games_end_without_an_error(capsys, mode, games, jobs):
    arguments = f"simulate {mode} --games {games} --bot random --jobs {jobs} --json".split()
    assert json.loads(output(capsys, *arguments))["games"] == games


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "games"), [(2, 500), (3, 450), (4, 400), (5, 250), (6, 200), (7, 100), (8, 100)]
)
def test_two_thousand_random_classic_games_end_without_an_error(capsys, players, games):
    options = ("preset=second", "preset=deluxe hidden_money=true hidden_goals=true")[players % 2]
    arguments = f"simulate classic --games {games} --players {players} --bot random --jobs 2 --json"
    report = json.loads(output(capsys, *arguments.split(), "--option", *options.split()))
    assert report["games"] == games
    assert report["wins"][0] + report["unfinished"] == games


def test_a_list_of_bots_sets_the_seats_and_each_has_its_own_count(capsys):
    arguments = ("simulate", "classic", "--games", 6, "--bot", "random,greedy,random", "--json")
    assert json.loads(output(capsys, *arguments))["wins"] == [0, 6, 0]


def test_a_classic_game_cut_off_by_the_round_limit_is_nobodys_win(capsys):
    line = "simulate classic --games 3 --players 5 --option round_limit=1 --json"
    report = json.loads(output(capsys, *line.split()))
    assert (report["wins"], report["unfinished"], report["mean_turns"]) == ([0], 3, 5)


def test_the_manuals_classic_scenario_passes_check_and_plays_out_as_ce13(capsys, tmp_path):
    manual = (DATA.parent / "docs" / "formats.md").read_text(encoding="utf-8")
    path = tmp_path / "raid.yaml"
    path.write_text(re.search(r"```yaml\n(mode: classic.*?)```", manual, re.DOTALL)[1])
    assert "a scenario" in output(capsys, "check", path)
    events = map(json.loads, output(capsys, "scenario", path, "--json").splitlines())
    (rolled,) = (event for event in events if event["event"] == "attack_rolled")
    assert (rolled["needed"], rolled["roll"], rolled["success"]) == (8, 7, True)


def test_scenario_prints_one_event_a_line_without_pygame():
    events = [json.loads(line) for line in in_a_process("scenario", EXAMPLE, "--json").splitlines()]
    (rolled,) = (event for event in events if event["event"] == "attack_rolled")
    expected = {
        "kind": "destroy",
        "attacker": "The Servants of Cthulhu",
        "lead": "California",
        "target": "Gun Lobby",
        "strength": 24,
        "needed": 20,
        "roll": 7,
        "success": True,
    }
    assert expected.items() <= rolled.items()


def test_a_solitaire_scenario_prints_its_roll_without_pygame():
    lines = in_a_process("scenario", EXAMPLE.with_name("earthquake.yaml"), "--json").splitlines()
    (rolled,) = (event for event in map(json.loads, lines) if event["event"] == "attack_rolled")
    expected = {"kind": "disaster", "attacker": "Earthquake", "target": "Japan", "strength": 16}
    assert (expected | {"needed": 16 - 6 - 5, "roll": 5, "success": True}).items() <= rolled.items()


def test_greedy_wins_at_solitaire_where_random_does_not(capsys):
    def wins(bot):
        arguments = f"simulate solitaire --games 10 --bot {bot} --json".split()
        return json.loads(output(capsys, *arguments))["wins"][0]

    assert wins("greedy") >= 2 > wins("random")


def test_cards_lists_the_inwo_pool(capsys):
    cards = json.loads(output(capsys, "cards", "INWO", "--json"))
    assert {card["set"] for card in cards} == {"base", "stoppers", "assassins", "subgenius"}
    kinds = Counter(card["kind"] for card in cards if card["set"] in ("base", "stoppers"))
    assert kinds == {"illuminati": 9, "group": 167, "resource": 36, "plot": 200 + 15}
    by_name = {card.get("printed_name", card["name"]): card for card in cards}
    expected = {"power": 6, "global": 4, "resistance": 8, "alignments": ["Peaceful", "Government"]}
    assert expected.items() <= by_name["Japan"].items()
    assert by_name["Elders of Zion"]["name"] == "The Steering Committee"


def test_cards_lists_a_pack(capsys):
    cards = json.loads(output(capsys, "cards", "Deluxe", "--json"))
    by_name = {card["name"]: card for card in cards}
    dealt = [card for card in cards if card["kind"] in ("illuminati", "group", "special")]
    assert len(dealt) == 8 + 83 + 15
    assert {"kind": "perk", "build": "gamblers", "tier": 0}.items() <= by_name["Mulligan"].items()
    expected = {"kind": "group", "power": 6, "transferable": 4, "resistance": 5, "income": 0}
    assert expected.items() <= by_name["C.I.A."].items()
    assert by_name["Torch & Pitchfork Club"]["printed_name"] == "KKK"
    assert "Needs a rival" in by_name["Deep Agent"]["text"]
    assert "KKK" not in output(capsys, "cards", "deluxe")


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        (EXAMPLE, "a scenario"),
        (DATA / "packs" / "second", "8 Illuminati, 85 Groups and 17 Specials"),
        (DATA / "packs" / "deluxe" / "groups.yaml", "83 Groups"),
        ("tests/game/storage/samples/save-version-1-servants.json", "a save at turn 3"),
    ],
)
def test_check_knows_each_kind_of_file(capsys, path, verdict):
    assert verdict in output(capsys, "check", path)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate servants", "--games"),
        ("simulate chess --games 1", "invalid choice"),
        ("simulate servants --games 0", "must be from 1"),
        ("simulate servants --games 1 --bot gredy", 'did you mean "greedy"?'),
        ("simulate servants --games 1 --bot greedy,random", "one seat"),
        ("simulate servants --games 1 --players 2", "--players"),
        ("simulate classic --games 1 --players 1", "players"),
        ("simulate classic --games 1 --players 9", "must be from 1 to 8"),
        ("simulate classic --games 1 --players 3 --bot greedy,random", "3 seats"),
        ("simulate classic --games 1 --option players=3 --bot greedy,random", "3 seats"),
        ("simulate classic --games 1 --bot " + ",".join(["random"] * 9), "--bot"),
        ("simulate classic --games 1 --bot greedy,gredy", 'did you mean "greedy"?'),
        ("simulate classic --games 1 --option targeting=best", "targeting"),
        ("simulate servants --games 1 --option preset=delux", 'did you mean "deluxe"?'),
        ("simulate servants --games 1 --option presett=deluxe", 'did you mean "preset"?'),
        ("simulate servants --games 1 --option deluxe", "KEY=VALUE"),
        ("play servants --option illuminati=Networc", 'did you mean "The Network"?'),
        pytest.param("cards " + "x" * 300, "xxx", id="long path"),
        ("cards secnd", 'did you mean "second"?'),
        ("scenario nowhere.yaml", "nowhere.yaml: No such file"),
        ("check nowhere.json", "nowhere.json: "),
    ],
)
def test_bad_input_exits_with_2_and_one_clear_line(capsys, line, cause):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_check_reads_the_file_that_it_is_given_even_inside_a_pack(capsys, tmp_path):
    (tmp_path / "pack.yaml").write_text("name: Fine")
    (tmp_path / "groups.yaml.new").write_text("groups: [{name: X, power: lots}]")
    assert main(["check", str(tmp_path / "groups.yaml.new")]) == 2
    assert "groups.yaml.new:1: power" in capsys.readouterr().err
