import errno
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from game.storage import folder, saves
from scenes.notice import NoticeScene
from tests.support.sessions import dealt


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
