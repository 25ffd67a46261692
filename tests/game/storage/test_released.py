"""The promises to players, held against what each released version stored and dealt."""

import json
from datetime import date
from functools import cache

import pytest
from pydantic import TypeAdapter

from game import formats
from game.content import modes
from game.lab.bot_game import BotGame
from game.resources import MODE_NAMES
from game.rules.core.engine import Game
from game.session import deal_codes
from game.session.daily import daily_deal
from game.session.replay import Replay
from game.storage import saves
from tests.support.released import RELEASES, deals_of, formats_of, saves_of
from tools import deals, format_shapes

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def opened(release, mode, folder, every=1):
    for name, raw in list(saves_of(release, mode).items())[::every]:
        (folder / name).write_bytes(raw)
        yield name, json.loads(raw), saves.read(folder / name)


@cache
def adapter(mode):
    return TypeAdapter(saves.shape(mode))


def in_full(save):
    """With the defaults that a file leaves out."""
    return adapter(save.mode).dump_python(save, mode="json")


def lost(old, new, at="game"):
    """The places where today's file lacks what the old one said. A record may have grown."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from lost(value, new.get(key, "nothing"), f"{at}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for index, value in enumerate(old):
            if value != new[index]:
                yield from lost(value, new[index], f"{at}.{index}")
    elif old != new:
        yield at


@pytest.mark.parametrize("every", [8, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_save_opens_whole_at_its_question_and_plays_to_an_end(release, mode, every, tmp_path):
    for name, stored, save in opened(release, mode, tmp_path, every):
        for migrate in formats.SAVE.pending(stored["version"], name):
            migrate(stored)
        assert list(lost(stored["game"], in_full(save))) == [], name
        game = Game(modes.MODES[mode].rulebook, save.state)
        table = BotGame(mode, game, ["random"] * len(save.state.players), save.seed)
        if "-at-" in name:
            assert game.decision.kind == name.partition("-at-")[0], name
        for _ in table.moves():
            pass
        assert save.state.outcome, name


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_finished_game_can_be_watched_to_its_last_event(release, mode, tmp_path):
    path = tmp_path / "replay.json"
    path.write_bytes(saves_of(release, mode)["over-by-goal.json"])
    replay = Replay(saves.read(path))
    replay.go_to(len(replay.stops) - 1)
    assert replay.session.events == json.loads(path.read_bytes())["game"]["events"]


def test_a_card_that_a_version_1_save_calls_an_expansion_is_in_the_set_of_stoppers(
    release, tmp_path
):
    path = tmp_path / "save.json"
    path.write_bytes(saves_of(release, "inwo")["illuminati-at-pick_illuminati.json"])
    stored = json.loads(path.read_bytes())["game"]["state"]["pack"]["cards"]
    for key, card in saves.read(path).state.pack.cards.items():
        expansion = stored[key].get("expansion", stored[key].get("card_set") == "stoppers")
        assert card.card_set == ("stoppers" if expansion else "base")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_seed_a_code_and_a_date_keep_their_deals(release, mode):
    for sample in (each for each in deals_of(release) if each["mode"] == mode):
        if "day" in sample:
            setup, seed, *_ = daily_deal(mode, date.fromisoformat(sample["day"]))
        else:
            setup, seed = modes.set_up(mode, sample["options"]), sample["seed"]
            assert deal_codes.encode(setup, seed) == sample["code"]
            assert deals.dealt(*deal_codes.decode(sample["code"])) == sample["deal"]
        assert deals.dealt(setup, seed) == sample["deal"], sample.get("code")


def test_a_format_loses_or_changes_nothing_without_a_new_version_and_its_migration(release):
    today = format_shapes.snapshots()
    for name, lines in formats_of(release).items():
        if name in today:
            assert sorted(set(lines) - set(today[name])) == [], name
