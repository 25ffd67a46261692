import errno

import pygame
import pytest

from game.content import modes
from game.storage import folder, saves
from scenes.notice import NoticeScene
from scenes.question import QuestionScene
from scenes.table.scene import TableScene


class Disk:
    full = False

    def fsync(self, _handle):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr("os.fsync", disk.fsync)
    return disk


def decide(driver):
    table = driver.scene
    driver.answer(table.loop.prompt.context.decision.choices[0])
    driver.settle()


@pytest.fixture
def unsaved(driver, disk):
    driver.app.deal(modes.set_up("servants", {}), 1)
    driver.settle()
    disk.full = True
    decide(driver)
    assert isinstance(driver.scene, NoticeScene)
    driver.press("escape")
    return driver


def stored_choices():
    return len(saves.read(folder.autosave_path("servants")).choices)


def test_the_table_says_so_until_a_save_works_and_tells_of_the_next_failure(unsaved, disk):
    decide(unsaved)
    assert isinstance(unsaved.scene, TableScene)
    disk.full = False
    unsaved.click("unsaved")
    assert (unsaved.spots.find("unsaved"), stored_choices() >= 2) == (None, True)
    disk.full = True
    decide(unsaved)
    assert isinstance(unsaved.scene, NoticeScene)


@pytest.mark.parametrize("way_out", ["title", "new", "quit", "window"])
def test_every_way_out_warns_and_can_try_again(unsaved, disk, way_out):
    table, before = unsaved.scene, stored_choices()
    if way_out == "window":
        unsaved.post(pygame.QUIT)
        unsaved.settle()
    else:
        unsaved.click("menu")
        unsaved.click(way_out)
    assert isinstance(unsaved.scene, QuestionScene)
    assert unsaved.app.stage.running
    disk.full = False
    unsaved.click("retry")
    assert stored_choices() > before
    assert not (unsaved.app.stage.running and table in unsaved.app.stage.scenes)


def test_quitting_saves_without_a_word_if_the_disk_has_room_again(unsaved, disk):
    before, disk.full = stored_choices(), False
    unsaved.post(pygame.QUIT)
    unsaved.frame()
    assert (unsaved.app.stage.running, stored_choices() > before) == (False, True)


def test_a_retry_that_fails_tells_the_cause_without_its_error_number(unsaved):
    unsaved.click("unsaved")
    assert unsaved.scene.message.endswith("\nNo space left on device")


def test_a_file_in_place_of_the_saves_folder_is_named(driver):
    in_the_way = folder.autosave_path("servants").parent
    in_the_way.parent.mkdir(parents=True, exist_ok=True)
    in_the_way.touch()
    driver.app.deal(modes.set_up("servants", {}), 1)
    driver.settle()
    assert "A file stands where a folder is needed." in driver.scene.message
    assert driver.scene.message.replace("\n", "").endswith(in_the_way.name)
