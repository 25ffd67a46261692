"""The layout check finds faults that are planted for it."""

import pytest
from pygame import FRect

from game.ui import theme
from game.ui.canvas import Column
from game.ui.face_parts import Face
from game.ui.scene import Scene
from game.ui.widgets import Button
from scenes.card_faces import draw_face
from tests.support.layout_faults import faults
from tests.support.recording import record

PANEL = FRect(100, 100, 300, 100)
CARD = FRect(500, 100, 150, 100)


def clip(ui):
    with ui.canvas.clipped(FRect(0, 0, 130, 720)):
        ui.canvas.text("Half of this is missing", theme.BODY, (110, 180))


PLANTED = {
    "off screen": lambda ui: ui.canvas.text("Over the brink", theme.BODY, (1250, 400)),
    "clipped": clip,
    "cut short": lambda ui: ui.canvas.text("Far too many words", theme.BODY, (110, 180), width=40),
    "overfull": lambda ui: ui.paragraph(Column(FRect(700, 400, 90, 20)), "Line after line " * 3),
    "overlap": lambda ui: ui.canvas.text("Intruder", theme.BODY, (130, 122)),
    "covered": lambda ui: ui.canvas.plate(FRect(120, 110, 20, 20), theme.BUTTON),
    "over an edge": lambda ui: ui.canvas.text("Out of its panel", theme.BODY, (370, 180)),
    "faint": lambda ui: ui.canvas.text("Murk", theme.BODY.tinted("#70707A"), (110, 180)),
    "name hidden": lambda ui: ui.tag((590, 135), "Can act", theme.GREEN),
    "control hidden": lambda ui: ui.canvas.plate(FRect(90, 290, 30, 20), theme.BUTTON),
    "controls overlap": lambda ui: ui.button(FRect(196, 300, 99, 30), Button("b", "", print)),
}


class Sample(Scene):
    def __init__(self, plant):
        super().__init__()
        self._plant = plant

    def back(self):
        pass

    def draw(self, ui):
        ui.canvas.surface.fill(theme.INK)
        ui.canvas.panel(PANEL)
        ui.canvas.text("Sound words", theme.BODY, (110, 120))
        ui.button(FRect(100, 300, 99, 30), Button("a", "", print))
        draw_face(ui.canvas, Face("Pentagon", "pentagon", theme.BLOOD, "gold"), CARD)
        self._plant(ui)


def kinds_found(driver, plant, size, painting):
    driver.app.stage.show(Sample(plant))
    found = faults(record(driver.app.stage, size, painting=painting))
    return {fault.partition(":")[0] for fault in found}


def test_a_sound_screen_has_no_fault(driver):
    assert kinds_found(driver, lambda _: None, (1280, 720), True) == set()


@pytest.mark.parametrize("kind", PLANTED)
def test_a_planted_fault_is_found_and_mistaken_for_no_other(driver, kind):
    assert kind in kinds_found(driver, PLANTED[kind], (1280, 720), True)
    assert kinds_found(driver, PLANTED[kind], (3840, 2160), False) == {kind} - {"faint"}
