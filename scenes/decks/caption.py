"""The text of the card that was last pointed at."""

from pygame import FRect

from game.content.text import say
from game.ui import scroll, theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.card_search import Entry

_TEXT_SIZES = (15, 14, 13)


def draw(ui: Widgets, rect: FRect, entry: Entry | None) -> None:
    canvas = ui.canvas
    canvas.panel(rect)
    if entry is None:
        return
    column, card = Column(rect.inflate(-24, -14)), entry.portrait
    row = column.top(22, 2)
    name = canvas.text(entry.name, theme.LABEL.sized(19).tinted(theme.LIGHT_GOLD), row.midleft)
    arrows = [say("decks.arrows", amount=len(card.exits))] if entry.kind == "group" else []
    traits, room = " · ".join((*card.traits, *arrows)), row.right - name.right - 16
    canvas.text(traits, theme.LABEL.tinted(theme.GOLD), row.midright, "midright", room)
    text, free = " ".join(card.lines), column.free
    styles = [theme.BODY.sized(size) for size in _TEXT_SIZES]
    fitting = (s for s in styles if canvas.height_of(text, s, free.width) <= free.height)
    block = (text, next(fitting, styles[-1])) if text else (card.quip, theme.QUIP)
    scroll.paragraphs(ui, f"caption.{entry.name}", column, [block])
