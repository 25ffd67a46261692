import pytest
from pygame import FRect

from game.ui.camera import Camera

VIEWPORT = FRect(10, 200, 900, 450)


def framing(subject):
    camera = Camera()
    camera.frame(subject, VIEWPORT)
    return camera


def test_it_glides_to_frame_a_subject_that_has_grown():
    camera, grown = framing(FRect(0, 0, 300, 200)), FRect(-900, -400, 2000, 700)
    camera.frame(grown, VIEWPORT)
    assert camera.moving
    camera.update(1)
    assert VIEWPORT.inflate(1, 1).contains(camera.to_screen(grown))


def test_zooming_keeps_the_point_under_the_pointer():
    camera, card = framing(FRect(0, 0, 900, 450)), FRect(300, 100, 150, 100)
    before = camera.to_screen(card)
    camera.zoom_by(2, before.topleft)
    assert camera.to_screen(card).topleft == pytest.approx(before.topleft)
    assert camera.to_screen(card).width > before.width


@pytest.mark.parametrize("by", [(99_999, -99_999), (-99_999, 99_999)])
def test_panning_keeps_most_of_a_small_subject_in_sight(by):
    subject = FRect(0, 0, 300, 200)
    camera = framing(subject)
    camera.pan(by)
    whole = camera.to_screen(subject)
    seen = whole.clip(VIEWPORT)
    assert seen.w * seen.h > 0.7 * whole.w * whole.h
    assert not camera.automatic


def test_panning_reaches_the_corner_of_a_subject_that_is_zoomed_in_on():
    camera = framing(FRect(0, 0, 900, 450))
    camera.zoom_by(6, None)
    camera.pan((99_999, 99_999))
    assert VIEWPORT.contains(camera.to_screen(FRect(0, 0, 150, 100)))
