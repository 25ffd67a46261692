"""A deck as a row of a list to pick from."""

from typing import NamedTuple

from pygame import FRect

from game.content import card_sets
from game.content.inwo.deck_draft import DeckDraft
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList
from game.ui import theme
from game.ui.canvas import Column
from game.ui.spots import Action, Spot
from game.ui.widgets import Widgets
from scenes.card_search import set_label

ROWS = 9


class ListedDeck(NamedTuple):
    key: str
    icon: str
    name: str
    illuminati: str
    note: str
    action: Action
    colour: str = theme.MUTED
    # The optional sets that it needs.
    sets: tuple[str, ...] = ()


def listed(
    key: str, deck: DeckDraft | DeckList, pack: Pack, note: str, action: Action
) -> ListedDeck:
    card = pack.cards.get(deck.illuminati)
    icon = f"emblems/{card.emblem}" if card else "icons/deck"
    known = (name for name in (deck.illuminati, *deck.cards) if name in pack.cards)
    sets = card_sets.needed(pack, known)
    return ListedDeck(key, icon, deck.name, deck.illuminati, note, action, sets=sets)


def draw_deck(ui: Widgets, column: Column, deck: ListedDeck, *, chosen: bool = False) -> None:
    canvas, rect = ui.canvas, column.top(51, 5)
    hot = ui.spots.add(Spot(deck.key, rect, deck.action, default=chosen))
    edge = theme.GOLD if hot or chosen else theme.RULE
    canvas.plate(rect, theme.BUTTON_HOT if hot else theme.BUTTON, (edge,), 5)
    canvas.icon(deck.icon, 34, (rect.left + 27, rect.centery))
    words = Column(FRect(rect.left + 54, rect.top + 4, rect.width - 66, rect.height - 8))
    head = words.top(23, 0)
    aside = canvas.text(deck.illuminati, theme.LABEL.tinted(theme.GOLD), head.midright, "midright")
    head.width -= aside.width + 8
    for name in reversed(deck.sets):
        head.width -= ui.tag(head.midright, set_label(name), theme.BLUE, "midright").width + 4
    canvas.label(deck.name, theme.BODY.sized(17), head)
    canvas.label(deck.note, theme.NOTE.tinted(deck.colour), words.free)
