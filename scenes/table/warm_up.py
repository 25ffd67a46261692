"""Does before a game starts what would otherwise hold up the frame that first needs it."""

import string

from game.content import glossary, text
from game.ui import lettering, sound, theme
from game.ui.canvas import Canvas
from game.ui.dice import physics
from game.ui.theme import Style

# Cards and tiles are lettered at any size between these.
_LABEL_SIZES = (7, 27)
_STYLES = (
    *(theme.BODY.sized(size) for size in (11, 12, 13, 13.5, 14, 14.5, 15, 16)),
    *(theme.HEADING.sized(size) for size in (13, 19, 22, 24, 26, 28, 30, 32)),
    Style("strong", 15),
    Style("title", 16),
    theme.QUIP,
)
# The duel's odds.
_FIGURE_SIZES = (48, 52, 62, 66)


def warm_up(canvas: Canvas) -> None:
    text.read_all()
    glossary.pattern()
    sound.read_all()
    physics.rehearse()
    least, most = map(canvas.px, _LABEL_SIZES)
    for size in range(least, most + 1):
        lettering.learn_letters(theme.LABEL.sized(size))
    for style in _STYLES:
        lettering.learn_letters(style.sized(canvas.px(style.size)))
    for size in _FIGURE_SIZES:
        lettering.learn_letters(theme.NUMBER.sized(canvas.px(size)), string.digits + "%")
