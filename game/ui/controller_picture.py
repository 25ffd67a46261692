"""A controller, with a caption and a line for each of its controls."""

from pygame import FRect, Vector2

from game.content.text import say
from game.ui import theme
from game.ui.canvas import Canvas, box_at

# Where each control is, from the middle of the body, and the height of its caption.
_LEFT = {
    "left_trigger": ((-112, -136), -150),
    "left_shoulder": ((-112, -106), -106),
    "left_stick": ((-118, -28), -28),
    "pad": ((-60, 38), 60),
}
_RIGHT = {
    "right_trigger": ((112, -136), -150),
    "right_shoulder": ((112, -106), -106),
    "y": ((118, -58), -72),
    "b": ((148, -28), -28),
    "a": ((118, 2), 20),
    "x": ((88, -28), 76),
    "right_stick": ((56, 38), 140),
}
_ABOVE = {"view": (-28, -36), "start": (28, -36)}
_FACE_COLOURS = {"a": theme.GREEN, "b": theme.RED, "x": theme.BLUE, "y": theme.LIGHT_GOLD}
_CAPTIONS_FROM = 232
_BODY = (theme.BUTTON_HOT[1],)
_CAPTION = theme.BODY.sized(16)


def draw(canvas: Canvas, area: FRect) -> None:
    middle = Vector2(area.center) + Vector2(0, 20)
    places = {name: middle + at for name, (at, _) in (_LEFT | _RIGHT).items()}
    for side in (-1, 1):
        canvas.plate(box_at(middle + Vector2(side * 142, 50), (96, 190)), _BODY, radius=48)
    canvas.plate(box_at(middle + Vector2(0, -6), (380, 180)), _BODY, radius=72)
    _draw_captions(canvas, middle, area.width / 2 - _CAPTIONS_FROM - 8)
    for hand in ("left", "right"):
        for name, size in ((f"{hand}_trigger", (46, 26)), (f"{hand}_shoulder", (84, 16))):
            canvas.plate(box_at(places[name], size), theme.STEEL, radius=7)
        canvas.dot(places[f"{hand}_stick"], 29, theme.INK)
        canvas.dot(places[f"{hand}_stick"], 20, theme.STEEL[1])
    for size in ((54, 18), (18, 54)):
        canvas.plate(box_at(places["pad"], size), (theme.STEEL[1],), radius=4)
    for at in _ABOVE.values():
        canvas.dot(middle + at, 9, theme.STEEL[1])
    for name, colour in _FACE_COLOURS.items():
        canvas.dot(places[name], 16, theme.INK)
        canvas.text(name.upper(), theme.LABEL.sized(19).tinted(colour), places[name], "center")


def _draw_captions(canvas: Canvas, middle: Vector2, width: float) -> None:
    for side, controls in ((-1, _LEFT), (1, _RIGHT)):
        for name, (at, height) in controls.items():
            end = middle + Vector2(side * _CAPTIONS_FROM, height)
            bend = middle + Vector2(at[0] + side * 12, height)
            canvas.lines([middle + at, bend, end], 1, theme.GOLD)
            words, start = say(f"controls.layout.{name}"), end + Vector2(side * 8, 0)
            canvas.text(words, _CAPTION, start, "midleft" if side > 0 else "midright", width)
    for name, at in _ABOVE.items():
        end = middle + Vector2(at[0], -186)
        canvas.lines([middle + at, end], 1, theme.GOLD)
        words, start = say(f"controls.layout.{name}"), end + Vector2(-at[0] / 2, -14)
        canvas.text(words, _CAPTION, start, "midleft" if at[0] > 0 else "midright")
