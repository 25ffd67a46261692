import re
from statistics import mean

import pygame
import pytest

from game.content.modes import MODES
from game.content.text import say
from game.gate import booth
from game.session import score_board
from game.session.session import Session
from game.storage import folder, scores, settings
from game.storage.scores import Score
from game.ui import lettering
from scenes.booth.app import IDLE_SECONDS
from scenes.booth.attract import AttractScene
from scenes.booth.board import BoardScene
from scenes.booth.dialogs import COUNTDOWN_SECONDS, CountdownScene, OwnerScene
from scenes.booth.invitation import CompanyScene
from scenes.booth.visit import SECONDS_TO_A_HINT, GuidedTable, VisitorTable
from scenes.title import TitleScene
from tests.support.booth import BoothDriver
from tests.support.classic_table import words_on_screen
from tests.support.sessions import dealt, session_of
from tools.booth_balance import play_opening
from tools.soak import Soak


@pytest.fixture
def visitor():
    driver = BoothDriver()
    yield driver
    driver.app.stage.window.destroy()


def test_the_loop_shows_every_mode_under_captions_with_the_board_between(visitor):
    captions, boards = {}, 0
    while len(captions) < len(MODES) or boards < len(MODES):
        visitor.frame(5)
        scene = visitor.scene
        if isinstance(scene, AttractScene):
            captions.setdefault(session_of(scene).mode.name, set()).add(scene.captions.text)
        else:
            boards += 1
            visitor.frame(13)
    assert all(len(texts) >= 4 for texts in captions.values())
    assert not any("{" in text or "None" in text for each in captions.values() for text in each)


@pytest.mark.parametrize(
    "touch",
    [
        lambda visitor: visitor.tap_at((9, 9)),
        lambda visitor: visitor.press("escape", settle=False),
        lambda visitor: visitor.post(pygame.CONTROLLERBUTTONDOWN, button=0, instance_id=0),
    ],
)
def test_any_input_asks_how_many_and_enter_then_starts_the_guided_game(visitor, touch):
    touch(visitor)
    visitor.frame()
    assert isinstance(visitor.scene, CompanyScene)
    visitor.wait(1)  # or it would count as the same press
    visitor.press("return", settle=False)
    assert isinstance(visitor.scene, GuidedTable)


def test_a_visitor_wins_by_single_touches_signs_the_board_and_leaves_no_other_trace(
    visitor, home, monkeypatch
):
    visitor.through_the_coaching()
    assert isinstance(visitor.scene, VisitorTable)
    visitor.wait(SECONDS_TO_A_HINT + 1)
    assert visitor.spots.find("follow_hint")
    while not visitor.spots.find("onward"):
        visitor.tap("follow_hint" if visitor.spots.find("follow_hint") else "hint")
    assert re.search(r"\d,\d{3} Points", words_on_screen(visitor, monkeypatch))
    for key in ("onward", "letter.K", "letter.K", "letter.K"):
        visitor.tap(key)
    assert not visitor.spots.find("sign").action
    for key in ("erase", "letter.Z", "sign"):
        visitor.tap(key)
    (score,) = visitor.scene.scores
    assert (score.initials, score.won) == ("KKZ", True)
    assert score_board.ScoreBoard().best() == [score]
    assert [path.name for path in home.iterdir()] == ["booth"]


@pytest.mark.slow
def test_every_opening_is_usually_won_and_scores_about_as_much_as_the_others():
    means = []
    for path in booth.openings():
        results = [play_opening(path, seed) for seed in range(20)]
        assert sum(each.won for each in results) >= 15
        means.append(mean(each.points for each in results))
    assert max(means) < 1.25 * min(means)


@pytest.mark.slow
def test_lone_visitors_get_each_opening_in_turn_and_its_ringed_group_falls_to_two_touches(visitor):
    illuminati = set()
    for _ in booth.openings():
        visitor.app.welcome()
        visitor.wait(3)
        table = visitor.scene
        illuminati.add(session_of(table).view().active.illuminati)
        ringed = table.coach.step.look[0]
        visitor.tap(ringed)
        visitor.tap(visitor.spots.main.key)
        while table.coach.steps_done == 0:  # it has only to be placed
            assert session_of(table).decision.kind == "place"
            visitor.tap(visitor.spots.default.key)
        assert ringed.removeprefix("card:") in session_of(table).view().active.structure.groups
    assert len(illuminati) == len(booth.openings()) >= 5


@pytest.mark.parametrize("path", booth.openings(), ids=lambda path: path.stem)
def test_the_coach_rings_a_useful_group_and_stays_for_the_servants_first_turn(path):
    lesson = booth.guided_game(path, 1)
    take, brace, alone = lesson.steps
    ringed = Session.of_scenario(lesson.scenario).state.card(take.look[0].removeprefix("card:"))
    assert not any(ability.needs_rival for ability in ringed.abilities)
    assert say(lesson.phrase(take, "aim")).startswith("You win with")
    assert brace.until == [{"event": "servants_turn_started"}]
    assert "could not attack" in say(lesson.phrase(alone, "spared"))


def test_the_loop_and_the_other_games_seat_the_cast(visitor):
    thinker = visitor.app.thinker
    shown = booth.Exhibition("classic", 1, thinker).open().hot_seat.occupants
    assert {each.bot for each in shown} == {"schemer"}
    rivals = booth.visitors_game("inwo", 1, thinker).hot_seat.occupants[1:]
    assert all(each.character for each in (*shown, *rivals))


@pytest.mark.parametrize("mode", MODES)
def test_the_other_games_are_two_touches_away_and_spare_the_owners_saves(visitor, mode):
    dealt(mode, saved=True)
    before = folder.autosave_path(mode).read_bytes()
    visitor.tap("alone")
    visitor.tap("leave")
    visitor.tap(f"game.{mode}")
    assert session_of(visitor.app.stage.scenes[0]).mode.name == mode
    assert folder.autosave_path(mode).read_bytes() == before


def test_an_idle_visitor_gets_a_countdown_that_a_touch_ends_and_then_the_loop(visitor):
    visitor.tap("alone")
    visitor.wait(IDLE_SECONDS + 2)
    assert isinstance(visitor.scene, CountdownScene)
    visitor.tap_at((9, 9))
    assert isinstance(visitor.scene, GuidedTable)
    visitor.wait(IDLE_SECONDS + COUNTDOWN_SECONDS + 4)
    assert isinstance(visitor.scene, AttractScene)


def test_only_the_owners_chord_quits_or_reaches_the_settings(visitor):
    visitor.tap("alone")
    for kind in (pygame.QUIT, pygame.WINDOWCLOSE):
        visitor.post(kind)
    visitor.press("f11", settle=False)
    visitor.tap("menu")
    assert visitor.app.stage.running
    assert not {"quit", "settings", "title", "save_as"} & {spot.key for spot in visitor.spots.all}
    assert not settings.path().exists()

    visitor.press("o", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, settle=False)
    assert isinstance(visitor.scene, OwnerScene)
    visitor.tap("unlock")
    assert isinstance(visitor.scene, TitleScene)
    visitor.press("o", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, settle=False)
    visitor.tap("quit")
    assert not visitor.app.stage.running


def test_after_an_error_the_booth_writes_a_report_and_returns_to_its_loop(
    visitor, monkeypatch, home
):
    visitor.tap("alone")
    with monkeypatch.context() as patch, visitor.app.recovering():
        patch.setattr(lettering, "wrap", lambda *_: 1 / 0)
        visitor.move((20, 20))
    assert isinstance(visitor.scene, BoardScene)
    assert len(list((home / "reports").iterdir())) == 1
    visitor.wait(14)
    assert isinstance(visitor.scene, AttractScene)


def test_the_board_keeps_the_days_best_eight_and_sets_a_damaged_file_aside(capsys):
    board = score_board.ScoreBoard()
    for points in range(10):
        board.add(Score("A", points, "servants", False))
    assert [each.points for each in score_board.ScoreBoard().best()] == list(range(9, 1, -1))
    assert not board.would_list(Score("B", 2, "inwo", True))
    (path,) = scores.path(score_board.date.today()).parent.iterdir()
    path.write_bytes(b"{")
    assert score_board.ScoreBoard().best() == []
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"{"]
    assert path.name in capsys.readouterr().err


@pytest.mark.slow
def test_a_short_soak_meets_no_error_and_no_stuck_screen(home):
    soak = Soak(seed=1)
    soak.app.stage.set_full_screen(False)
    try:
        soak.run_until(600)
        soak._walk_away(120)  # by chance, no visitor may have stayed away for long enough
    finally:
        soak.app.thinker.close()
        soak.app.stage.window.destroy()
    assert not (home / "reports").exists()
    assert {"AttractScene", "GuidedTable", "ShowdownTable"} <= soak.seen.keys()


def test_the_owners_changes_to_the_settings_survive_the_chord(visitor):
    visitor.app.unlock()
    visitor.app.change_setting("text_size")
    visitor.app.unlock()
    visitor.app.change_setting("music_volume")
    assert settings.read(settings.path()).text_size == 125
