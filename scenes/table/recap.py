"""At instant speed nothing stays long enough to be read, so a strip keeps what matters."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from pygame import FRect

from game.content.text import say
from game.presentation.wording import Line
from game.rules.core.events import dice_of
from game.ui import theme, tokens
from game.ui.canvas import split
from game.ui.spots import Action, Spot
from game.ui.widgets import Widgets
from scenes.table.animator import Animator

_DIE = 28
# Good or bad news is kept in sight for this many lines of routine.
_NEWS_LASTS = 16


def latest_news(log: Sequence[Line], since: str = "") -> Line:
    """Nothing older than the line `since`, which it stands beside."""
    lines = takewhile(lambda line: line.text != since, reversed(log[-_NEWS_LASTS:]))
    recent = [line for line in lines if not (line.heading or line.flavour)]
    weighty = (line for line in recent if line.colour in (theme.GREEN, theme.RED))
    return next(weighty, recent[0] if recent else Line(""))


def draw_recap(ui: Widgets, strip: FRect, animator: Animator[Any], show_log: Action) -> None:
    canvas, room = ui.canvas, strip.inflate(-24, -4)
    ui.spots.add(Spot("recap", strip, show_log, say("access.recap_tip"), readout=True))
    canvas.panel(strip)
    line = None
    if roll := animator.latest_roll:
        told, room = split(room, 1, 1, gap=16)
        for face in dice_of(roll):
            canvas.blit(tokens.die(canvas.px(_DIE), face), told.midleft, "midleft")
            told = FRect(told.left + _DIE + 6, told.top, told.width - _DIE - 6, told.height)
        if line := animator.words.line(roll):
            canvas.block(say("access.last_roll", roll=line.text), theme.BODY, told)
    news = latest_news(animator.log, line.text if line else "")
    canvas.block(news.text, theme.BODY.tinted(news.colour), room)
