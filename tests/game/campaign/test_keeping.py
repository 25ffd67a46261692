"""A run on the disk, through the gate. The rules are in docs/campaign.md."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from game.campaign import career_file
from game.campaign.career import Career
from game.errors import BadInputError, NewerVersionError
from game.gate.lobby import Lobby
from game.gate.thinker import Thinker
from game.session.profile_keeper import ProfileKeeper
from game.storage import folder, profile
from tests.support.runs import LOSS, WIN, played, visit
from tools import make_schemas

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "campaign-version-1.json"


def opened():
    """As a copy of the game that has just been started finds it."""
    return Lobby(Thinker(), ProfileKeeper(profile.Profile(), print), None).campaign()


@pytest.fixture
def campaign():
    campaign = opened()
    campaign.begin("The Network", seed=7)
    campaign.choose_stop(0)
    return campaign


def do_nothing(game, moves=1000):
    """Which loses any game."""
    session = game._session
    for _ in range(moves):
        if not session.decision:
            break
        choices = session.decision.choices
        idle = [each for each in choices if each.verb in ("pass", "end_turn", "done")]
        game._gate.play(0, [(idle or choices)[0]])
    return game


def test_r2_4_a_game_that_is_left_is_found_as_it_stood_apart_from_the_servants_autosave(campaign):
    left = do_nothing(campaign.play(), moves=2).as_save()
    found = opened().play().as_save()
    assert (found.choices, found.state) == (left.choices, left.state)
    assert len(found.choices) == 2
    assert folder.autosaved_modes() == []


def test_r2_4_a_loss_is_on_the_disk_as_the_game_ends_and_only_the_run_records_it(campaign):
    do_nothing(campaign.play())
    run = opened().run
    assert (run.phase, run.losses_left, run) == ("route", 1, campaign.run)
    assert not profile.path().exists()
    with pytest.raises(BadInputError, match="No stop"):
        campaign.play()


def test_r2_4_a_stops_game_has_no_practice_and_no_code(campaign):
    game = do_nothing(campaign.play(), moves=3)
    assert game.has_past
    assert not game.undo_is_fair
    assert (game.can_undo(practising=True), game.deal_code) == (False, "")


def test_r2_4_two_running_copies_cannot_count_one_game_twice(campaign):
    other = opened()
    first, second = campaign.play(), other.play()
    do_nothing(first)
    campaign.choose_stop(campaign.run.open_stops[0].number)
    do_nothing(second)
    assert (len(other.run.visits), other.run.phase) == (1, "game")


def test_r2_4_a_game_left_behind_by_a_crash_is_not_played_again(campaign, tmp_path):
    game = do_nothing(campaign.play(), moves=1)
    shutil.copy(folder.autosave_path("campaign"), tmp_path / "stale.json")
    do_nothing(game)
    shutil.copy(tmp_path / "stale.json", folder.autosave_path("campaign"))
    campaign.choose_stop(campaign.run.open_stops[0].number)
    assert not campaign.play().has_begun


def test_r2_4_a_result_that_cannot_be_written_is_tried_again(campaign, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    game = campaign.play()
    with monkeypatch.context() as patch:
        patch.setattr(career_file, "write", fail)
        do_nothing(game)
    assert game.save_error
    game.save()
    assert (game.save_error, opened().run.losses_left) == (None, 1)


def test_r2_5_a_new_run_abandons_the_one_in_progress(campaign):
    code = campaign.run.code
    do_nothing(campaign.play(), moves=1)
    campaign.begin_from_code(code)
    campaign.choose_stop(0)
    assert [(each.code, each.won) for each in opened().career.past] == [(code, False)]
    assert not campaign.play().has_begun


def test_r4_1_the_next_run_has_what_the_last_unlocked_and_rewards_are_kept():
    run = played([LOSS])
    visit(run, WIN)
    career_file.write(folder.campaign_path(), Career(run=run))
    opened().choose_reward(run.rewards[1])
    campaign = opened()
    assert campaign.run.perks == (run.rewards[1].card,)
    campaign.begin()
    assert campaign.run.start.unlocked == 1


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda data: data["run"].update(playing=99), '"run" does not match "sha256"'),
        (lambda data: data["run"]["stops"][0].update(mood=1), "run.stops.0.mood: "),
        (lambda data: data.update(format="shopping"), '"format" is not'),
    ],
)
@pytest.mark.usefixtures("campaign")
def test_a_damaged_file_is_set_aside_and_its_fault_named(alter, cause):
    path = folder.campaign_path()
    data = json.loads(path.read_bytes())
    alter(data)
    path.write_text(json.dumps(data))
    again = opened()
    assert (again.run is None) == ("run" in cause)
    assert cause in again.notices[0]
    assert json.loads(path.with_name("campaign-unreadable-1.json").read_bytes()) == data


@pytest.mark.usefixtures("campaign")
def test_a_newer_versions_file_is_left_alone():
    path = folder.campaign_path()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"version": 99}))
    with pytest.raises(NewerVersionError):
        opened()
    assert path.exists()


def test_the_sample_of_version_1_opens_and_deals_its_next_stop():
    career = career_file.read(SAMPLE)
    run = career.run
    assert (career.unlocked, run.phase, run.losses_left) == (1, "reward", 1)
    run.choose_reward(run.rewards[0])
    assert run.setup_of_stop(run.stops[-1]).options.retinue == run.retinue


def test_the_published_schema_is_current_and_accepts_the_sample():
    published = json.loads(make_schemas.CAMPAIGN_PATH.read_bytes())
    assert published == make_schemas.campaign_schema(), "run tools/make_schemas.py"
    Draft202012Validator(published).validate(json.loads(SAMPLE.read_bytes()))


def _cut_short(text):
    return text[: len(text) // 2]


def _edit_the_run(text):
    return text.replace('"losses_allowed": 2', '"losses_allowed": "many"')


@pytest.mark.parametrize("damage", [_cut_short, _edit_the_run])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_damage_to_the_run_costs_neither_past_runs_nor_unlocks(damage, encoding):
    folder.campaign_path().parent.mkdir(exist_ok=True)
    folder.campaign_path().write_text(damage(SAMPLE.read_text("utf-8")), encoding)
    assert opened().notices
    again = opened()
    assert (again.notices, again.run, again.career.unlocked) == ([], None, 1)
    assert again.career.past == career_file.read(SAMPLE).past


def test_damage_to_a_past_run_costs_only_its_own_line():
    data = json.loads(SAMPLE.read_bytes())
    data["past"].append(data["past"][0] | {"games": "six"})
    folder.campaign_path().parent.mkdir(exist_ok=True)
    folder.campaign_path().write_text(json.dumps(data))
    assert "past.1.games: " in opened().notices[0]
    assert opened().career == career_file.read(SAMPLE)


def test_a_file_that_notepad_has_saved_opens_whole(tmp_path):
    path = tmp_path / "campaign.json"
    path.write_text(SAMPLE.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert career_file.read(path) == career_file.read(SAMPLE)
