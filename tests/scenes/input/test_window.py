"""The window on other people's desktops, and what else the system may do to the game."""

import json

import pygame
import pytest
from pygame import Rect

from game.session.session import Session
from game.storage import settings
from game.storage.settings import Placement, Settings
from game.ui import desktop_window
from scenes import preferences
from scenes.app import App
from scenes.booth.attract import AttractScene
from scenes.notice import NoticeScene
from scenes.settings import SettingsScene
from tests.support.booth import BoothDriver
from tests.support.positions import BAVARIA, group, scenario
from tests.support.sessions import session_of


@pytest.fixture
def table(driver):
    written = scenario(BAVARIA, [group("CIA")], money=9, pool=["Texas"], start="actions")
    driver.open(Session.of_scenario(written))
    driver.settle()
    return driver.scene


@pytest.fixture
def visitor():
    visitor = BoothDriver()
    yield visitor
    visitor.app.stage.window.destroy()


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((1024, 600), (981, 552)),
        ((800, 600), (784, 441)),
        ((1366, 768), (1280, 720)),
        ((1920, 1080), (1280, 720)),
        ((3840, 2160), (2560, 1440)),
    ],
)
def test_the_first_window_fits_the_screen_with_its_title_bar(screen, size):
    assert desktop_window.opening_size(screen) == size


@pytest.mark.parametrize(
    ("last", "now"),
    [
        (Rect(-1500, 40, 1000, 600), Rect(-1500, 40, 1000, 600)),
        (Rect(0, 0, 1280, 720), Rect(0, 0, 1024, 600)),
        (Rect(100, -50, 960, 540), Rect(64, 0, 960, 540)),
        (Rect(2000, 0, 960, 540), None),
    ],
)
def test_a_remembered_place_is_kept_to_the_screens_that_are_there(last, now):
    assert desktop_window.within([Rect(0, 0, 1024, 600), Rect(-1920, 0, 1920, 1080)], last) == now


@pytest.mark.usefixtures("table")
def test_the_window_opens_as_it_was_left_and_other_settings_stay(driver):
    stage = driver.app.stage
    stage.window.size, stage.window.position = (970, 600), (20, 30)
    driver.frame()
    stage.set_full_screen(True)
    driver.frame()
    settings.write(Settings(speed="fast"))
    preferences.remember_window(stage)
    again = App()
    assert again.settings == Settings(speed="fast", window=Placement(20, 30, 970, 600))
    assert (again.stage.window.position, again.stage.window.size) == ((20, 30), (970, 600))
    again.stage.window.destroy()


@pytest.mark.parametrize("wrong", [3, {"left": 1}, {"left": 0, "top": 0, "width": 0, "height": 9}])
def test_an_unusable_place_costs_only_itself(tmp_path, wrong):
    path = tmp_path / "settings.json"
    data = {"format": "hidden-hand settings", "version": 1, "speed": "fast", "window": wrong}
    path.write_text(json.dumps(data), encoding="utf-8")
    assert settings.salvage(path) == (Settings(speed="fast"), [("window", "window")])


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (1500, 3), (3, 900), (320, 180)])
def test_a_tiny_window_is_survived_and_the_game_is_still_there(driver, table, size):
    driver.app.stage.window.minimum_size = (1, 1)
    driver.resize(size)
    driver.press("tab")
    driver.move((0, 0))
    driver.press("l")
    driver.app.stage.desktop.present()
    driver.resize((1280, 720))
    driver.press("escape")
    assert driver.scene is table


def test_on_a_dense_screen_the_pointer_is_in_points_and_the_picture_in_pixels(driver, monkeypatch):
    driver.app.show_title()
    driver.settle()
    place = driver.where("settings")
    monkeypatch.setattr(desktop_window.DesktopWindow, "surface", pygame.Surface((2560, 1440)))
    driver.button(pygame.MOUSEBUTTONDOWN, place)
    driver.button(pygame.MOUSEBUTTONUP, place)
    driver.settle()
    assert (driver.app.stage.canvas.scale, type(driver.scene)) == (2, SettingsScene)


def test_nothing_is_drawn_while_minimised_and_all_is_drawn_on_return(driver):
    driver.app.show_title()
    driver.post(pygame.WINDOWMINIMIZED)
    assert not any([driver.frame(0.1), driver.frame(0.1), driver.app.stage.awake])
    driver.post(pygame.WINDOWRESTORED)
    assert driver.frame()
    assert driver.scene.moving


def test_the_game_is_still_drawn_when_another_window_goes(driver):
    driver.app.show_title()
    pygame.Window().destroy()
    assert driver.frame()


@pytest.mark.parametrize("event", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, None])
def test_a_drag_that_is_interrupted_is_given_up(driver, table, event):
    driver.grab(f"card:{BAVARIA}")
    assert table.board.carrying
    if event:
        driver.post(event)
        driver.post(pygame.WINDOWRESTORED)
    else:
        driver.press("l")
        driver.press("escape")
    driver.drop(driver.where("card:Texas"))
    assert (table.board.carrying, session_of(table).choices) == (False, [])


def test_the_first_click_counts_though_sdl_thinks_the_button_is_still_down(driver, monkeypatch):
    driver.app.show_title()
    driver.settle()
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda desktop=False: (not desktop,))
    driver.post(pygame.WINDOWMINIMIZED)
    driver.post(pygame.WINDOWRESTORED)
    driver.button(pygame.MOUSEBUTTONUP, driver.where("settings"))
    driver.settle()
    assert isinstance(driver.scene, SettingsScene)


@pytest.mark.parametrize("axes", [["rightx"], ["rightx", "righty"], ["leftx"], ["triggerleft"]])
@pytest.mark.usefixtures("table")
def test_a_stick_that_rests_off_centre_leaves_the_mouse_its_focus(driver, axes):
    for axis in axes:
        driver.tilt(axis, 0.28)
    assert not any([driver.frame(0.1), driver.spots.keyboard, driver.app.stage.awake])


@pytest.mark.parametrize("axis", ["rightx", "lefty"])
@pytest.mark.usefixtures("table")
def test_a_stuck_stick_gives_way_to_the_mouse_until_it_is_pushed(driver, axis):
    driver.tilt(axis, 0.6)
    driver.move((5, 5))
    driver.tilt(axis, 0.62)
    driver.frame(1)
    assert not driver.spots.keyboard
    driver.tilt(axis, 1)
    driver.frame(0.1)
    assert driver.spots.keyboard


def test_the_booth_returns_to_its_loop_though_a_stick_is_stuck(visitor):
    visitor.tap("alone")
    visitor.tilt("lefty", 0.9)
    visitor.tilt("rightx", 0.28)
    for _ in range(18):
        visitor.frame(5)
    assert isinstance(visitor.scene, AttractScene)


def test_the_booth_plays_on_without_the_focus_and_alone_blocks_the_screen_saver(visitor):
    visitor.post(pygame.WINDOWFOCUSLOST)
    assert all([visitor.frame(0.1), visitor.frame(0.1), visitor.app.stage.attended])
    assert not pygame.display.get_allow_screensaver()
    visitor.app.unlock()
    visitor.frame()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.usefixtures("table")
def test_playing_by_controller_holds_the_screen_saver_off(driver):
    assert pygame.display.get_allow_screensaver()
    driver.push("dpad_up")
    assert not pygame.display.get_allow_screensaver()


def test_a_busy_clipboard_is_told_of_and_the_deck_stays_open(driver, monkeypatch):
    def busy(*_):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    driver.app.show_title()
    driver.app.open("decks")
    builder = driver.scene
    builder.edited.add("Texas")
    driver.press("c", pygame.KMOD_LCTRL)
    assert isinstance(driver.scene, NoticeScene)
    driver.press("escape")
    assert (driver.scene, builder.edited.draft.size) == (builder, 1)
