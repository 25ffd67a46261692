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


def test_panning_cannot_lose_the_subject():
    subject = FRect(0, 0, 300, 200)
    camera = framing(subject)
    camera.pan((99_999, -99_999))
    assert camera.to_screen(subject).colliderect(VIEWPORT)
    assert not camera.automatic
