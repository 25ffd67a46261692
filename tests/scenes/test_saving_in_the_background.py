import errno
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from game.storage import folder, saves
from scenes.notice import NoticeScene
from scenes.results import ResultsScene
from tests.support.sessions import dealt, turns_of_the_person


def test_a_save_that_fails_after_the_question_is_put_is_still_reported(driver, monkeypatch):
    disk_answers = Event()

    def refuse(_handle):
        disk_answers.wait(5)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)
    stage = driver.app.stage
    with ThreadPoolExecutor(1) as driver.app.scribe:
        driver.open(dealt("servants"), resumed=True)
        table = stage.scene
        table.loop.skip()
        assert table.loop.prompt
        assert stage.scene is table
        disk_answers.set()
    stage.frame([], 0)
    assert isinstance(stage.scene, NoticeScene)


def test_the_window_closes_only_once_the_game_is_on_the_disk(driver):
    session = dealt("servants")
    with ThreadPoolExecutor(1) as driver.app.scribe:
        driver.open(session, resumed=True)
        driver.answer(session.decision.choices[0])
        assert driver.app.stage.scene.allows_quit()
        assert saves.read(folder.autosave_path("servants")).choices == session.choices


def test_a_finished_game_is_a_replay_by_the_time_of_its_results(driver):
    session = dealt("servants")
    with ThreadPoolExecutor(1) as driver.app.scribe:
        game = driver.app.lobby.keep(session)
        for choice in turns_of_the_person(session):
            session.choose(choice)
        game.begin_save()
        driver.app.show_table(game, resumed=True)
        assert isinstance(driver.scene, ResultsScene)
        assert [saves.read(path).choices for path in folder.replays()] == [session.choices]
        assert not folder.autosaved_modes()
