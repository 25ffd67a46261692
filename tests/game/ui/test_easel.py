"""Painting only what has changed gives the picture that painting everything would."""

import random
from functools import partial

from pygame import FRect, Surface, image

from game.ui import picture_cache
from game.ui.canvas import Canvas
from game.ui.easel import Easel
from game.ui.stills import Stills

SIZE = (320, 180)


def picture_of(parts, surface, easel=None):
    canvas = Canvas(surface)
    if easel:
        easel.begin(surface)
        canvas.easel = easel
    canvas.fill(canvas.rect, "#102030")
    for part in parts:
        part(canvas)
    if easel:
        easel.finish()
    return image.tobytes(surface, "RGB")


def clipped_dot(canvas):
    with canvas.clipped(FRect(100, 100, 200, 200)):
        canvas.dot((290, 290), 90, "#FFFFFF")


def painted_by_hand(canvas):
    canvas.surface.fill("yellow", (40, 40, 60, 20))


def test_any_run_of_frames_is_as_if_each_were_painted_whole():
    veil = Surface((90, 90))
    veil.fill("red")
    veil.set_alpha(100)
    stills, place = Stills(), FRect(150, 150, 300, 300)
    parts = [
        clipped_dot,
        painted_by_hand,
        lambda canvas: canvas.paste(veil, (30, 30)),
        lambda canvas: canvas.paste(veil, (-20, 60)),
        lambda canvas: canvas.fill(FRect(-40, 200, 500, 60), "#00FF00"),
        lambda canvas: stills.show(canvas, "dot", place, 0, partial(clipped_dot, canvas)),
    ]
    whim, window, easel, shown = random.Random(0), Surface(SIZE), Easel(), []
    for _ in range(120):
        if len(shown) > whim.randrange(6):
            shown.pop(whim.randrange(len(shown)))
        if whim.random() < 0.7:
            shown.insert(whim.randint(0, len(shown)), whim.choice(parts))
        assert picture_of(shown, window, easel) == picture_of(shown, Surface(SIZE))


def test_what_has_not_changed_is_left_alone_until_the_window_is_forgotten():
    window, easel = Surface(SIZE), Easel()
    picture_of([], window, easel)
    window.set_at((300, 170), "blue")
    picture_of([clipped_dot], window, easel)
    assert window.get_at((300, 170)) == (0, 0, 255)
    easel.forget()
    assert picture_of([clipped_dot], window, easel) == picture_of([clipped_dot], Surface(SIZE))


@picture_cache.cached
def square(side):
    return Surface((side, side), depth=32)


def test_a_full_cache_keeps_the_pictures_in_use_and_small_ones_and_forgets_the_rest():
    used, unused, small, window = square(200), square(201), square(2), Surface((1, 1))
    for too_large in (2000, 2001, 2002):
        assert square(200) is used
        square(too_large)
        picture_cache.trim(window)
    assert square(200) is used
    assert square(2) is small
    assert square(201) is not unused


def test_small_pictures_out_of_use_are_forgotten_oldest_first(monkeypatch):
    monkeypatch.setattr(picture_cache, "_BYTES_FOR_SMALL_ONES", 4 * 100 * 100)
    picture_cache.clear()
    older, newer = square(99), square(100)
    for too_large in (2000, 2001):
        square(too_large)
        picture_cache.trim(Surface((1, 1)))
    assert square(100) is newer
    assert square(99) is not older
