import csv
import json
import os
import re
import shlex
import subprocess
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from game.cli.arguments import parser
from game.cli.main import main
from game.lab import game_summary, spreadsheets
from game.resources import DATA

ODD_NAME = "=1+1 <script>$\\x$ & 名"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_balance_plays_the_games_that_simulate_does(tmp_path, capsys):
    line = "servants --games 6 --seed 3 --option difficulty=normal"
    assert main(f"simulate {line} --json".split()) == 0
    simulated = json.loads(capsys.readouterr().out)
    assert main(f"balance {line} --vary bot=random,greedy --jobs 1".split()) == 0
    games = rows(tmp_path / "balance-servants" / "games.csv")
    random, greedy = games[::2], games[1::2]
    assert [int(game["seed"]) for game in greedy] == list(range(3, 9))
    assert [game["side"] for game in greedy] == [game["side"] for game in random]
    assert sum(int(game["decisions"]) for game in greedy) == simulated["decisions"]
    won = rows(tmp_path / "balance-servants" / "summary.csv")[1]
    assert (won["arm"], won["measure"]) == ("bot=greedy", "won")
    assert float(won["value"]) == pytest.approx(simulated["wins"][0] / 6, abs=1e-5)


@pytest.mark.slow
def test_the_reports_own_command_makes_it_again_in_workers_without_pygame(tmp_path):
    line = "balance servants --games 5 --bot random --arm --arm targeting=best --jobs 1 --out one"
    assert main(line.split()) == 0
    page = (tmp_path / "one" / "report.html").read_text(encoding="utf-8")
    _, *again = shlex.split(re.search("<code>(.*)</code>", page)[1])
    script = "import sys, game.cli.main as m; m.main(); assert 'pygame' not in sys.modules"
    command = [sys.executable, "-c", script, *again, "--jobs", "2", "--out", "two"]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
    for name in ("report.html", "summary.csv", "games.csv"):
        assert (tmp_path / "one" / name).read_bytes() == (tmp_path / "two" / name).read_bytes()


def test_a_players_deck_name_stays_text_in_the_page_the_plots_and_the_sheets(tmp_path):
    deck = (DATA / "speed-decks" / "arms-race.yaml").read_text(encoding="utf-8")
    (tmp_path / "odd.yaml").write_text(deck.replace("Arms Race", f"'{ODD_NAME}'"), encoding="utf-8")
    line = "balance inwo --games 1 --bot random,random --option round_limit=1 --arm lineup=odd.yaml"
    assert main([*line.split(), "--out", "."]) == 0
    assert rows(tmp_path / "games.csv")[0]["side"] == f"'{ODD_NAME}"
    assert rows(tmp_path / "summary.csv")[0]["arm"] == f"'{ODD_NAME}"
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<td>=1+1 &lt;script&gt;" in page
    assert "<script>" not in re.sub('alt="[^"]*"', "", page)
    links = re.findall('(?:src|href)="([^"]*)"', page)
    assert all(link.startswith(("#", "data:")) for link in links), "it needs no other file"
    plot = next(link for link in links if link.startswith("data:")).partition(",")[2]
    assert ODD_NAME in ElementTree.fromstring(b64decode(plot)).itertext()


def test_no_text_starts_a_formula_and_numbers_stay_numbers(tmp_path):
    with spreadsheets.sheet(tmp_path / "a.csv") as write:
        write(["+1", "-1", "@A1", " =1", "a;=1", "Anti-War", -1.5, None])
    written = (tmp_path / "a.csv").read_text(encoding="utf-8-sig")
    assert written == "'+1,'-1,'@A1,' =1,a;'=1,Anti-War,-1.5,\n"


def test_an_interrupted_run_leaves_the_earlier_files_alone(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(game_summary, "of_game", interrupt)
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "games.csv").write_text("earlier")
    assert main(["balance", "servants", "--jobs", "1", "--out", "out"]) == 130
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["earlier"]


def test_without_matplotlib_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert main(["balance", "servants"]) == 2
    assert "[lab]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--vary targeting", "needs its values"),
        ("--vary targeting=die,", "KEY=VALUE,VALUE"),
        ("--vary targeting=die,bets", "the arm targeting=bets"),
        ("--vary targetting=die", 'did you mean "targeting"?'),
        ("--vary bot=gredy", 'did you mean "greedy"?'),
        ("--vary bot --arm bot=random", "another --vary"),
        ("--vary bot difficulty illuminati", "120 arms"),
        ("--arm best", "KEY=VALUE"),
        ("--players 2", "one seat"),
        ("--out taken", "taken: "),
    ],
)
def test_bad_input_exits_with_2_before_anything_is_written(tmp_path, capsys, line, cause):
    (tmp_path / "taken").touch()
    assert main(["balance", "servants", *line.split()]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert [path.name for path in tmp_path.glob("balance*")] == []


@pytest.mark.parametrize(
    ("flags", "jobs"), [("", 1), ("--jobs 3", 3), ("--jobs --json", min(os.cpu_count(), 61))]
)
def test_jobs_without_a_number_is_one_for_each_core(flags, jobs):
    assert parser().parse_args(f"simulate servants --games 1 {flags}".split()).jobs == jobs


def test_progress_shows_on_a_terminal_and_never_in_the_json(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["simulate", "servants", "--games", "3", "--bot", "random", "--json"]) == 0
    printed = capsys.readouterr()
    assert "0/3" in printed.err
    assert json.loads(printed.out)["games"] == 3
