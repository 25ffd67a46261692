"""A button that can be read, and hit, from a step away."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import split
from game.ui.widgets import Button, Widgets


def draw_big_button(ui: Widgets, rect: FRect, button: Button, note: str = "") -> None:
    ui.button(rect, button._replace(label=""))
    ink, inner = theme.INK if button.primary else theme.IVORY, rect.inflate(-20, -10)
    if note:
        height = inner.height * 0.42
        below = inner.move_to(height=height, bottom=inner.bottom)
        ui.canvas.block(note, theme.Style("strong", 18, ink), below, centred=True)
        inner.height -= height
    ui.canvas.text(button.label, theme.Style("label", 32, ink), inner.center, "center", inner.width)


def draw_big_row(ui: Widgets, rect: FRect, offers: list[tuple[Button, str]]) -> None:
    for place, (button, note) in zip(split(rect, *[1] * len(offers), gap=14), offers, strict=True):
        draw_big_button(ui, place, button, note)
