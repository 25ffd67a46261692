"""The bars above and below the board, and the still picture that they lie on."""

from collections.abc import Callable, Sequence

from pygame import FRect, Surface

from game.ui import theme, tokens
from game.ui.canvas import Canvas, split
from game.ui.widgets import Button, Widgets
from scenes.table.layout import Layout

_TURN_WIDTH = 136


def backdrop(screen: Canvas, layout: Layout, add: Callable[[Canvas], None]) -> Surface:
    canvas = Canvas(tokens.new_felt(screen.size, (0.38, 0.58)), screen.scale)
    bar, gauge = layout.top_bar, layout.gauge
    canvas.fill(bar, "#101218")
    canvas.rule(bar.left, bar.right, bar.bottom, theme.DARK_GOLD)
    canvas.icon("emblems/hidden-hand", 38, (28, bar.centery))
    canvas.panel(layout.bottom_bar)
    canvas.fill(FRect(gauge.right, gauge.top + 8, 1, gauge.height - 16), theme.RULE)
    canvas.panel(layout.panel)
    add(canvas)
    return canvas.surface


def draw_turn(canvas: Canvas, layout: Layout, text: str, *, last: bool) -> None:
    style = theme.HEADING.sized(theme.SOFA).tinted(theme.EMBER if last else theme.GILT)
    if canvas.width_of(text, style) > _TURN_WIDTH:
        style = theme.NUMBER.sized(24).tinted(style.colour)
    canvas.text(text, style, (54, layout.top_bar.centery), width=_TURN_WIDTH)


def draw_buttons(ui: Widgets, layout: Layout, buttons: Sequence[Button]) -> None:
    row = FRect(layout.bottom_bar.right - 112, layout.top_bar.top + 8, 112, 32)
    for rect, button in zip(split(row, *[1] * len(buttons)), buttons, strict=True):
        ui.button(rect, button)


def draw_message(
    ui: Widgets, layout: Layout, message: str, buttons: Sequence[Button], spare: int = 0
) -> None:
    """`spare` places for icons are left empty at the end."""
    canvas, bar = ui.canvas, layout.bottom_bar
    room = FRect(layout.gauge.right + 14, bar.top, bar.right - layout.gauge.right - 24, bar.height)
    widths = [32 if button.icon else 120 for button in buttons]
    room.width -= sum(widths) + 6 * len(widths) + (32 + 6) * spare
    left = room.right + 8
    for button, width in zip(buttons, widths, strict=True):
        ui.button(FRect(left, bar.centery - 16, width, 32), button)
        left += width + 6
    canvas.block(message, theme.BODY.sized(16).tinted(theme.LIGHT_GOLD), room.inflate(0, -2))
