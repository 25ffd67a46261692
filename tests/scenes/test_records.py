"""Undo, saves, replays, codes and records, through the window."""

import pygame
import pytest

from game.cli.main import main
from game.content.modes import MODES
from game.session.session import Session
from game.session.stored_games import as_save
from game.storage import folder, profile, saves
from scenes.table.replay import ReplayScene
from scenes.table.scene import TableScene
from tests.support.bulk import slow_but
from tests.support.classic_table import words_on_screen
from tests.support.positions import BAVARIA, scenario
from tests.support.sessions import dealt, finished, session_of


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)


def at_the_title(driver):
    driver.app.show_title()
    driver.settle()


def test_undo_takes_an_attack_back_and_redo_brings_it_again_but_not_past_the_roll(driver):
    session = Session.of_scenario(scenario(BAVARIA, pool=["Texas"], dice=[1, 1]))
    driver.open(session)
    driver.settle()
    assert not driver.spots.find("undo").action
    driver.drag(f"card:{BAVARIA}", "card:Texas")
    driver.press("z", pygame.KMOD_CTRL)
    assert (session.choices, driver.spots.find("roll")) == ([], None)
    clicks(driver, "redo", "roll")
    driver.click("undo")  # the space that was settled for it
    assert session.decision.kind == "place"
    assert not driver.spots.find("undo").action
    driver.app.change_setting("practice")
    driver.frame()
    driver.move((1, 1))
    driver.click("undo")
    assert session.practice
    assert driver.scene.board.tableau.zones["Texas"] == "pool"


def test_a_save_of_any_name_is_listed_and_replaces_the_game_in_progress(driver, monkeypatch):
    name = "../{0} <CON> é?"
    driver.open(session := dealt("servants", 3, saved=True))
    driver.settle()
    clicks(driver, "menu", "save_as")
    driver.post(pygame.TEXTINPUT, text=name)
    clicks(driver, "agree", "close")
    dealt("servants", 4, saved=True)
    at_the_title(driver)
    clicks(driver, "more", "archive")
    assert name in words_on_screen(driver, monkeypatch)
    clicks(driver, "load.0", "replace")
    assert session_of(driver.scene).view() == session.view()
    assert saves.read(folder.autosave_path("servants")).seed == 3
    assert [path.parent.name for path in folder.named_saves()] == ["saves"]


@pytest.mark.parametrize("mode", slow_but(["servants"], MODES))
def test_a_replay_is_stepped_scrubbed_played_to_its_end_and_taken_up(driver, mode):
    session = finished(mode, saved=True)
    at_the_title(driver)
    clicks(driver, "more", "archive", "watch.0", "later", "later", "earlier")
    replay = driver.scene
    assert (isinstance(replay, ReplayScene), replay.index) == (True, 1)
    last_turn = [spot.key for spot in driver.spots.all if spot.key.startswith("seek.")][-1]
    driver.drag("seek.0", last_turn)
    assert replay.index >= int(last_turn.removeprefix("seek.")) - 1
    driver.click("play", settle=False)
    driver.settle(5)
    assert session_of(replay).events == saves.read(folder.replays()[0]).events
    assert len(session_of(replay).events) == len(session.events)
    driver.click("seek.0")
    driver.click("play_on", settle=False)
    assert folder.autosave_path(mode).exists()
    assert saves.read(folder.autosave_path(mode)).practice


def test_a_damaged_replay_is_shown_as_such_and_left_alone(driver, capsys):
    path = folder.new_replay_path("servants")
    folder.write_atomically(path, b"[")
    at_the_title(driver)
    clicks(driver, "more", "archive", "why.0")
    assert "JSON" in driver.scene.message
    assert main(["replay", str(path)]) == 2
    assert path.name in capsys.readouterr().err
    assert path.read_bytes() == b"["


def test_the_daily_deal_goes_on_the_record_once(driver):
    for _ in range(2):
        at_the_title(driver)
        clicks(driver, "daily", "daily.servants")
        table = driver.scene
        while session_of(table).decision:
            driver.answer(session_of(table).decision.choices[0])
            table.loop.skip()
        driver.settle(30)
    results = profile.read(profile.path()).results
    assert [bool(result.daily) for result in results] == [True, False]
    assert results[0].score == results[1].score
    at_the_title(driver)
    clicks(driver, "more", "records", "tab.achievements")
    assert "Earned" in driver.spots.find("achievement.first_day").tip


def test_a_typed_code_deals_its_game_and_a_wrong_one_says_so(driver):
    at_the_title(driver)
    clicks(driver, "daily", "code")
    driver.post(pygame.TEXTINPUT, text="zw03-82")
    driver.frame()
    driver.click("agree")
    assert "wrong or missing" in driver.scene.problem
    driver.post(pygame.TEXTINPUT, text="f")
    driver.click("agree")
    assert isinstance(driver.scene, TableScene)
    assert session_of(driver.scene).seed == 987654


def test_a_named_save_of_a_game_that_was_played_further_comes_back_as_practice(driver):
    session = dealt("servants", saved=True)
    saves.write(folder.named_save_path("before"), as_save(session, "before"))
    session.choose(session.decision.choices[0])
    driver.app.change_setting("stop_always")
    at_the_title(driver)
    clicks(driver, "more", "archive", "load.0", "replace")
    assert (session_of(driver.scene).choices, session_of(driver.scene).practice) == ([], True)


def test_a_profile_from_a_newer_version_is_reported_and_stays_in_place(driver):
    newer = b'{"format": "hidden-hand profile", "version": 2}'
    folder.write_atomically(profile.path(), newer)
    at_the_title(driver)
    clicks(driver, "more", "records")
    assert "newer version" in driver.scene.message.replace("\n", " ")
    driver.app.records.mark_done("lesson:servants")
    assert profile.path().read_bytes() == newer
