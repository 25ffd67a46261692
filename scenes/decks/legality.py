"""Whether the deck can be played, which sets it needs, and how it is split."""

from pygame import FRect

from game.content import card_sets
from game.content.inwo.deck_draft import DECK_SIZE, TYPICAL_GROUP_DECK, TYPICAL_PLOT_DECK
from game.content.text import listing, say
from game.session.edited_deck import EditedDeck
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.card_search import set_label


def verdict(edited: EditedDeck) -> str:
    faults = edited.draft.faults(edited.pack)
    if not faults:
        return say("decks.legal")
    needs = [say(f"decks.need.{fault.code}", amount=fault.amount) for fault in faults]
    return " ".join(needs)


def sets_needed(edited: EditedDeck) -> str:
    sets = [set_label(name) for name in card_sets.needed(edited.pack, edited.draft.all_cards)]
    if not sets:
        return say("decks.no_sets")
    return say("decks.sets", amount=len(sets), sets=listing(sets, "and"))


def draw(ui: Widgets, rect: FRect, edited: EditedDeck, try_it: Button) -> None:
    canvas, draft, column = ui.canvas, edited.draft, Column(rect)
    legal, parts = not draft.faults(edited.pack), draft.split(edited.pack)
    colour = theme.GREEN if legal else theme.RED if draft.size > DECK_SIZE else theme.GOLD
    canvas.rule(rect.left, rect.right, column.top(0).top)
    total, meter = split(column.top(24, 4), 1, 2.4)
    size = say("decks.size", amount=draft.size, needed=DECK_SIZE)
    canvas.text(size, theme.NUMBER.tinted(colour), total.midleft, width=total.width)
    ui.meter(meter.inflate(0, -15), draft.size / DECK_SIZE, (colour,))
    decks = (
        ("group_deck", parts.group_deck, TYPICAL_GROUP_DECK),
        ("plot_deck", parts.plots, TYPICAL_PLOT_DECK),
    )
    for place, (name, amount, usual) in zip(split(column.top(38, 4), 1, 1), decks, strict=True):
        _draw_part(ui, place, name, amount, usual)
    words, button = split(column.free, 3.6, 1)
    ui.button(button.inflate(0, -6), try_it)
    column = Column(words)
    row = column.top(words.height / 2, 0)
    needs = column.free.inflate(-24, 0).move(12, 0)
    canvas.label(sets_needed(edited), theme.BODY.tinted(theme.MUTED), needs)
    canvas.icon(f"icons/{'check' if legal else 'close'}", 15, (row.left + 8, row.centery), colour)
    canvas.label(verdict(edited), theme.BODY.tinted(colour), row.inflate(-24, 0).move(12, 0))


def _draw_part(ui: Widgets, rect: FRect, name: str, amount: int, usual: range) -> None:
    ui.spots.add(Spot(name, rect, tip=say(f"decks.{name}.tip"), readout=True))
    column = Column(rect)
    ui.canvas.text(say(f"decks.{name}.size", amount=amount), theme.BODY, column.top(20, 0).midleft)
    advice = say("decks.usual", least=usual[0], most=usual[-1])
    style = theme.NOTE.tinted(theme.GREEN if amount in usual else theme.MUTED)
    ui.canvas.text(advice, style, column.free.midleft)
