"""Under a game's result, the characters gloat or grumble."""

from collections.abc import Sequence

from pygame import FRect

from game.storage.occupant import Occupant
from game.ui import theme
from game.ui.canvas import Canvas, split
from scenes.table.hotseat.badge import draw_badge

HEIGHT = 52
_MOST_SPEAKERS = 4
_WORDS = theme.Style("strong", 15, theme.INK)


def draw_last_words(canvas: Canvas, row: FRect, said: Sequence[tuple[Occupant, str]]) -> None:
    shown = said[:_MOST_SPEAKERS]
    for (speaker, words), place in zip(shown, split(row, *[1] * len(shown), gap=10), strict=True):
        face, paper = split(place, row.height, place.width - row.height, gap=4)
        draw_badge(canvas, speaker, face.width, face)
        canvas.plate(paper, ("#FFFBEF", theme.IVORY), (speaker.colour,), 12, 2)
        canvas.block(words, _WORDS, paper.inflate(-18, -6))
