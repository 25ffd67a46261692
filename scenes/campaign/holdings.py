"""The strip of all that a run has: its Illuminati, and what it has won."""

from pygame import FRect

from game.campaign.run import Run
from game.content.text import say
from game.ui import faces, theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.campaign.cards import RunCards

_BETWEEN_CARDS, _BETWEEN_KINDS = 6, 18


def draw_holdings(ui: Widgets, area: FRect, run: Run, cards: RunCards) -> None:
    """A kind of which it has none keeps an empty place, to show that there are some to win."""
    canvas = ui.canvas
    canvas.panel(area)
    column = Column(area.inflate(-28, -16))
    titles = column.top(20, 3)
    kinds = {
        "illuminati": (run.illuminati,),
        "group": run.retinue,
        "perk": run.perks,
        "special": run.specials,
    }
    places = sum(max(len(held), 1) for held in kinds.values())
    room = column.free.width - _BETWEEN_KINDS * (len(kinds) - 1)
    step = min(room / places, column.free.height * faces.ASPECT + _BETWEEN_CARDS)
    width, left = step - _BETWEEN_CARDS, column.free.left
    for kind, held in kinds.items():
        span = step * max(len(held), 1)
        title = FRect(left, titles.top, span, titles.height)
        canvas.label(say(f"campaign.held.{kind}").upper(), theme.CAPTION.tinted(theme.GOLD), title)
        first = FRect(left, column.free.top, width, width / faces.ASPECT)
        if not held:
            canvas.plate(first, ("#00000000",), (theme.RULE,), 6)
            canvas.label(say("campaign.held.none"), theme.NOTE, first.inflate(-8, 0), "center")
        for index, card in enumerate(held):
            tip = "\n".join((card, *cards.portrait(card).lines))
            cards.draw(ui, card, first.move(index * step, 0), tip)
        left += span + _BETWEEN_KINDS
