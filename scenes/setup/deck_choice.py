"""Picks a seat's deck from a list of them all."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.text import say
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import DeckList
from game.ui.canvas import Column, split
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes.decks.listing import ROWS, ListedDeck, draw_deck, listed
from scenes.pager import PagedDialog, Pager


class DeckChoiceScene(PagedDialog):
    def __init__(
        self,
        stage: Stage,
        pack: Pack,
        notes: Mapping[DeckList | None, str],
        chosen: DeckList | None,
        pick: Callable[[DeckList | None], object],
    ) -> None:
        """`notes` has a line for each deck. None stands for any ready-made one."""
        super().__init__(stage)
        self._decks = []
        for place, (deck, note) in enumerate(notes.items()):
            key, action = f"deck:{place}", self.closing(partial(pick, deck))
            self._decks.append(
                listed(key, deck, pack, note, action)
                if deck
                else ListedDeck(
                    key, "icons/dice", say("menus.setup.inwo.any_deck"), "", note, action
                )
            )
        place = list(notes).index(chosen)
        self._chosen, self._pager = self._decks[place], Pager("page", 2 * ROWS)
        self._pager.page = place // (2 * ROWS)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("menus.setup.inwo.choose_deck"), (1200, 700))
        shown = self._pager.shown(self._decks)
        self.close_button(ui, column, primary=False)
        self.draw_pager(ui, column)
        halves = [Column(half) for half in split(column.free, 1, 1, gap=12)]
        for place, deck in enumerate(shown):
            draw_deck(ui, halves[place // ROWS], deck, chosen=deck is self._chosen)
