"""Says what the table has answered for a person, or is about to, and lets them object."""

from collections.abc import Sequence

from game.content.text import has, say
from game.gate import move_words
from game.gate.settled import Settled
from game.ui import access, theme
from game.ui.canvas import Column, box_at
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.table.loop import TableLoop

_BUTTON = (84, 34)
_PADDING = 8
# Large words give way beyond this, so that the question under them keeps its room.
_TALLEST_WORDS = 104
_STYLE = theme.BODY.sized(16).tinted(theme.LIGHT_GOLD)


def draw(ui: Widgets, column: Column, loop: TableLoop, change: Action) -> None:
    settling = loop.hot_seat.settling
    if made := loop.hot_seat.settled:
        button = Button("change", say("settled.change"), change, say("settled.change_tip"))
        _draw_strip(ui, column, say("settled.made", what=_in_words(made, loop)), button)
    if coming := settling.coming:
        button = Button("hold", say("settled.hold"), loop.hold, say("settled.hold_tip"))
        _draw_strip(ui, column, say("settled.coming", what=_in_words([coming], loop)), button)
        left = round(settling.countdown.left / settling.countdown.whole, 2)
        ui.meter(column.top(6, 8), left, theme.GILT)


def draw_second_thoughts(ui: Widgets, loop: TableLoop, change: Action) -> None:
    for answer in loop.hot_seat.settled:
        if place := loop.board.layout.second_thoughts.get(answer.kind):
            label, tip = (say(f"settled.again.{answer.kind}.{part}") for part in ("label", "tip"))
            ui.button(place, Button(f"change.{answer.kind}", label, change, tip))


def _in_words(answers: Sequence[Settled], loop: TableLoop) -> str:
    compass = loop.board.layout.names_sides

    def phrase(answer: Settled) -> str:
        first, words = answer.choices[0], loop.animator.words
        if has(key := f"settled.answer.{answer.kind}.{first.verb}"):
            return say(key, card=words.name(first.card), target=words.name(first.target))
        return move_words.describe(answer.choices, words, answer.kind, compass=compass)

    return "; ".join(map(phrase, answers))


def _draw_strip(ui: Widgets, column: Column, text: str, button: Button) -> None:
    size = (access.room(_BUTTON[0], 0.3), _BUTTON[1])
    width = column.free.width - size[0] - 3 * _PADDING
    height = min(ui.canvas.height_of(text, _STYLE, width), _TALLEST_WORDS)
    strip = column.top(max(height, size[1]) + 2 * _PADDING, 4)
    ui.canvas.plate(strip, (theme.INK,), (theme.DARK_GOLD,), 6)
    inside = strip.inflate(-2 * _PADDING, -2 * _PADDING)
    ui.button(box_at(inside.center, size).move_to(right=inside.right), button)
    ui.canvas.block(text, _STYLE, inside.move_to(width=width))
