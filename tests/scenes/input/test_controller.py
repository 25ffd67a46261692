"""Controllers: their sticks and buttons, and plugging them in and out."""

import pygame
import pytest
from pygame._sdl2 import controller

from game.session.session import Session
from scenes.controls import ControlsScene
from scenes.pause import PauseScene
from scenes.zoom import ZoomScene
from tests.support.positions import BAVARIA, group, scenario
from tests.support.sessions import session_of


@pytest.fixture
def keys(driver):
    """The Controls screen, with the focus at the top of a long column."""
    driver.app.show_title()
    driver.app.stage.push(ControlsScene(driver.app))
    driver.settle()
    driver.steer_to("bind.up", "controller")
    driver.settle()
    return driver


@pytest.fixture
def table(driver):
    written = scenario(BAVARIA, [group("CIA")], money=9, pool=["Texas"], start="actions")
    driver.open(Session.of_scenario(written))
    driver.settle()
    return driver


def test_a_stick_inside_its_dead_zone_neither_moves_the_focus_nor_redraws(keys):
    assert not any([keys.tilt("lefty", 0.3), keys.tilt("rightx", 0.2), keys.frame(1)])
    assert keys.spots.hot.key == "bind.up"
    assert not keys.app.stage.awake


def test_a_stick_that_trembles_at_the_brink_moves_the_focus_once(keys):
    for travel in (0.6, 0.5, 0.6, 0.5, 0.6):
        keys.tilt("lefty", travel)
    assert keys.spots.hot.key == "bind.down"


@pytest.mark.parametrize("control", ["stick", "pad"])
def test_a_held_direction_keeps_the_screen_awake_and_repeats_after_a_pause(keys, control):
    keys.tilt("lefty", 1) if control == "stick" else keys.hold("dpad_down")
    keys.frame()
    first = keys.spots.hot
    keys.frame(0.2)
    assert keys.spots.hot.key == first.key
    assert keys.app.stage.awake
    keys.frame(0.3)
    assert keys.spots.hot.rect.top > first.rect.top
    keys.tilt("lefty", 0)
    keys.hold("dpad_down", kind=pygame.CONTROLLERBUTTONUP)
    keys.settle()
    assert not keys.app.stage.awake


def test_a_held_a_picks_only_once(driver):
    driver.app.show_setup("classic")
    driver.settle()
    seats = len(driver.scene.occupants)
    driver.steer_to("add_seat", "controller")
    driver.hold("a")
    driver.frame()
    driver.frame(5)
    assert len(driver.scene.occupants) == seats + 1


def test_each_controller_holds_its_own_stick_until_it_is_pulled_out(keys):
    keys.tilt("lefty", 1, pad=3)
    keys.tilt("lefty", 0, pad=4)
    keys.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=4)
    keys.frame()
    assert keys.app.stage.awake
    keys.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    keys.settle()
    assert not keys.app.stage.awake


def test_controllers_are_opened_as_they_come_and_closed_as_they_go(keys, monkeypatch):
    plugged, closed = {0, 1}, []

    class Socketed:
        def __init__(self, index):
            self.index = index

        def attached(self):
            return self.index in plugged

        def quit(self):
            closed.append(self.index)

    monkeypatch.setattr(controller, "Controller", Socketed)
    for index in plugged:
        keys.post(pygame.CONTROLLERDEVICEADDED, device_index=index)
    keys.frame()
    plugged.remove(0)
    keys.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    keys.frame()
    assert ([each.index for each in keys.app.stage.ports.open], closed) == ([1], [0])


def test_a_controller_that_has_gone_before_it_is_opened_does_no_harm(keys):
    keys.app.stage.ports.start()
    keys.post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    keys.settle()
    assert all(each.id != 99 for each in keys.app.stage.ports.open)


def test_the_triggers_zoom_the_right_stick_pans_and_its_press_fits_the_view(table):
    camera, cell = table.scene.board.camera, pygame.FRect(0, 0, 1, 1)
    table.push("dpad_up")
    fitted = camera.zoom
    table.tilt("triggerright", 1)
    table.tilt("triggerright", 0)
    assert camera.zoom > fitted
    before = camera.to_screen(cell)
    table.tilt("rightx", 1)
    table.frame(0.05)
    table.tilt("rightx", 0)
    assert camera.to_screen(cell).x < before.x
    table.push("rightstick")
    assert camera.zoom == pytest.approx(fitted)


def test_x_reads_a_card_and_start_opens_and_shuts_the_menu(table):
    scene = table.scene
    table.steer_to("card:Texas", "controller")
    table.push("x")
    assert isinstance(table.scene, ZoomScene)
    table.push("b")
    table.push("start")
    assert isinstance(table.scene, PauseScene)
    table.push("start")
    assert table.scene is scene


def test_y_presses_the_main_button_wherever_the_focus_is_and_the_left_stick_undoes(table):
    session = session_of(table.scene)
    for key in (f"card:{BAVARIA}", "transfer", "card:CIA"):
        table.choose(key, "controller")
    table.steer_to("log", "controller")
    table.push("y")
    assert session.view().treasury("CIA") > 0
    table.push("leftstick")
    assert session.view().treasury("CIA") == 0


def test_the_prompts_follow_the_device_and_lie_outside_the_scene(table):
    stage = table.app.stage
    table.push("dpad_up")
    assert ("View", "Hint") in stage.legend.prompts(table.spots)
    assert stage.canvas.surface.height < stage.window.size[1]
    table.press("up")
    assert ("H", "Hint") in stage.legend.prompts(table.spots)
    table.move((5, 5))
    assert ("Wheel", "Zoom") in stage.legend.prompts(table.spots)


@pytest.mark.parametrize(("touch", "reads"), [(True, True), (False, False)])
def test_a_long_touch_reads_a_card_but_a_slow_click_does_not(table, touch, reads):
    press = {"pos": table.where("card:Texas"), "button": pygame.BUTTON_LEFT, "touch": touch}

    def hold():
        table.post(pygame.MOUSEBUTTONDOWN, **press)
        table.frame()
        table.frame(1)
        table.post(pygame.MOUSEBUTTONUP, **press)
        table.settle()

    hold()
    assert table.scene.close_up.card == ("Texas" if reads else "")
    hold()
    assert isinstance(table.scene, ZoomScene) == reads
