"""One entry of settings.json that cannot be used costs only itself."""

import json
from dataclasses import asdict, replace

import pytest

from game.storage import folder, settings
from game.storage.settings import Settings
from scenes.notice import NoticeScene
from scenes.title import TitleScene
from tests.support.driver import Driver

CHOSEN = Settings(speed="fast", practice=True, music_volume=10, keys={"hint": "f1"})


def store(**changes):
    data = {"format": "hidden-hand settings", "version": 1} | asdict(CHOSEN) | changes
    folder.write_atomically(settings.path(), json.dumps(data).encode())
    return settings.path().read_bytes()


def start():
    driver = Driver()
    driver.app.show_title()
    driver.settle()
    return driver


def notice(driver):
    assert isinstance(driver.scene, NoticeScene)
    return driver.scene.message.replace("\n", " ")


@pytest.mark.parametrize("name", settings.VALUES)
@pytest.mark.parametrize("value", [45, "loud", None, [], {}, float("nan")], ids=repr)
def test_a_bad_value_resets_only_itself(name, value):
    store(**{name: value})
    expected = replace(CHOSEN, **{name: getattr(Settings(), name)})
    assert settings.salvage(settings.path()) == (expected, [("value", name)])


def test_the_player_is_told_once_and_the_file_is_kept(home):
    written = store(music_volume=45)
    driver = start()
    assert '"music_volume" must be one of [0, 10,' in notice(driver)
    assert "settings-unreadable-1.json" in notice(driver)
    assert (home / "settings-unreadable-1.json").read_bytes() == written
    again = start()
    assert isinstance(again.scene, TitleScene)
    assert driver.app.settings == again.app.settings == replace(CHOSEN, music_volume=40)


@pytest.mark.parametrize(
    "entry", [{"log": 7}, {"log": "no such key"}, {"log": "escape"}, {"log": "f1"}, {"fly": "j"}]
)
def test_a_bad_key_resets_only_itself(entry):
    store(keys=CHOSEN.keys | entry)
    driver = start()
    assert f'"{next(iter(entry))}"' in notice(driver)
    assert driver.app.settings == CHOSEN


def test_keys_of_the_wrong_shape_leave_the_other_settings():
    store(keys=["f1"])
    driver = start()
    assert '"keys" must give' in notice(driver)
    assert driver.app.settings == replace(CHOSEN, keys={})


def test_unknown_names_are_told_of_in_a_notice_that_stays_short():
    store(**{f"{number}\0{'x' * 500}": 1 for number in range(100)})
    driver = start()
    assert "is not a setting. And 95 more." in notice(driver)
    assert driver.app.settings == CHOSEN


def test_a_file_that_cannot_be_copied_is_left_alone(monkeypatch):
    def refuse(*_):
        raise PermissionError

    written = store(speed="warp")
    monkeypatch.setattr(folder, "write_atomically", refuse)
    driver = start()
    assert "left as it is" in notice(driver)
    assert (driver.app.settings.practice, settings.path().read_bytes()) == (True, written)
