from dataclasses import replace

import pygame
import pytest
from pygame import FRect, Vector2

from game.session.session import Session
from game.ui import effects, strikes, theme
from game.ui.dice.tray import Tray
from game.ui.face_parts import Face
from tests.support.positions import BAVARIA, scenario
from tests.support.recording import record

FACE = Face("Pentagon", "pentagon", theme.BLOOD, "gold")
HERE, THERE = FRect(100, 100, 150, 100), FRect(600, 400, 150, 100)
EFFECTS = [
    effects.Chips(lambda: Vector2(HERE.center), lambda: Vector2(THERE.center), 5),
    effects.RisingText("+5", theme.GREEN, lambda: Vector2(HERE.center)),
    effects.Caption("Power 3", theme.GREEN, lambda: Vector2(HERE.center)),
    effects.Pulse(HERE, theme.GOLD),
    effects.Banner("Turn 2", theme.GILT, THERE.center, 1),
    effects.Flight(FACE, [HERE, THERE], 1),
    effects.Burn(FACE, HERE),
    strikes.Quake("volcano", FACE, lambda: THERE),
    strikes.CrossHair(lambda: HERE, lambda: THERE),
    strikes.MirrorImages(FACE, lambda: HERE, lambda: THERE),
]


def use(driver, **settings):
    driver.app.use_settings(replace(driver.app.settings, **settings))


def picture(canvas, draw):
    canvas.surface.fill("black")
    draw(canvas)
    return hash(pygame.image.tobytes(canvas.surface, "RGB"))


def ready_to_roll(driver):
    position = scenario(BAVARIA, money=10, pool=["Pentagon"], dice=[1, 2])
    driver.open(Session.of_scenario(position))
    driver.settle()
    driver.drag(f"card:{BAVARIA}", "card:Pentagon")
    return driver.scene


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: type(effect).__name__)
def test_with_reduced_motion_an_effect_stands_still_and_still_shows(driver, effect):
    def pictures():
        for share in (0.1, 0.4, 0.9):
            effect.age = share * effect.seconds
            yield picture(canvas, effect.show)

    canvas = driver.app.stage.canvas
    assert len(set(pictures())) > 1
    use(driver, reduced_motion=True)
    (still,) = set(pictures())
    # Flying chips only repeat what the treasuries' figures say.
    assert (still == picture(canvas, lambda _: None)) == isinstance(effect, effects.Chips)


def test_with_reduced_motion_dice_lie_as_they_will_fall(driver):
    def shown():
        return picture(driver.app.stage.canvas, lambda c: tray.draw(c, (300, 300), 58))

    tray = Tray()
    tray.update(tray.roll([3, 5], seed=1))
    at_rest = shown()
    use(driver, reduced_motion=True)
    tray.roll([3, 5], seed=1)
    assert tray.moving
    assert shown() == at_rest


def test_reduced_motion_moves_no_card_or_camera_and_leaves_as_long_to_read(driver):
    frames = {}
    for reduced in (False, True):
        use(driver, reduced_motion=reduced)
        table, moved, frames[reduced] = ready_to_roll(driver), False, 0
        driver.click("roll", settle=False)
        while table.animator.busy:
            driver.frame(0.2)
            frames[reduced] += 1
        driver.settle()
        driver.click(
            next(s.key for s in driver.spots.all if s.key.startswith("other_space:")), settle=False
        )
        for _ in range(3):
            driver.frame(0.05)
            sprites = table.board.sprites.values()
            moved |= table.board.camera.moving or any(each.travelling for each in sprites)
        assert moved != reduced
    assert frames[True] == frames[False] > 5


def test_at_instant_speed_no_time_passes_and_the_roll_and_the_news_stay(driver):
    use(driver, speed="instant")
    table = ready_to_roll(driver)
    driver.click("roll", settle=False)
    assert "Pentagon" in table.board.tableau.seats
    assert not table.animator.busy
    assert not table.animator.effects
    lines = record(driver.app.stage, (1280, 720), painting=False).of("text")
    recap = " ".join(each.text for each in lines if table.board.layout.recap.contains(each.rect))
    assert "dice show 3" in recap
    assert "Pentagon" in recap
