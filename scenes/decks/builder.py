"""The deck builder: the card pool on the left, and the deck on the right."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.content import packs
from game.content.text import say
from game.gate.thinker import Thinker
from game.lab import deck_trial
from game.rules.inwo.cards import Pack
from game.session.edited_deck import EditedDeck
from game.ui import access, faces, theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.card_browser import CardBrowser
from scenes.card_search import Catalogue
from scenes.decks import caption, legality
from scenes.decks.deck_rows import DeckRows
from scenes.decks.header import Header
from scenes.decks.toolbar import Toolbar
from scenes.decks.trial_dialog import TrialScene
from scenes.decks.trial_run import TrialRun
from scenes.notice import NoticeScene


class DeckBuilderScene(Scene):
    def __init__(
        self,
        stage: Stage,
        thinker: Thinker,
        pack: Pack | None = None,
        on_close: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self._stage, self._thinker, self._on_close = stage, thinker, on_close
        pack = pack or packs.of_game(Pack, "inwo")
        self.edited, cards = EditedDeck(pack), Catalogue(pack)
        self.browser = CardBrowser(stage, cards, lambda entry: self.edited.add(entry.name))
        self._toolbar = Toolbar(stage, self.edited, self.back)
        self._header = Header(stage, self.edited, cards.entries)
        self._rows = DeckRows(self.edited, cards.entries, self.browser.zoom)

    def back(self) -> None:
        self._toolbar.after_asking(self._close)

    def _close(self) -> None:
        self._stage.pop()
        if self._on_close:
            self._on_close()

    def allows_quit(self) -> bool:
        if not self.edited.has_changes:
            return True
        self._stage.return_to(self)
        self._toolbar.after_asking(self._stage.quit)
        return False

    def take_file(self, path: Path) -> None:
        self._stage.return_to(self)
        self._toolbar.import_file(path)

    def try_deck(self) -> None:
        edited, stage = self.edited, self._stage
        if bench := deck_trial.bench_for(edited.draft.deck_list, edited.pack):
            cards = self.browser.search.catalogue.entries
            stage.push(TrialScene(stage, edited, cards, TrialRun(bench, self._thinker)))
        else:
            stage.push(NoticeScene(stage, say("decks.trial.no_rivals")))

    def _try_button(self) -> Button:
        legal = not self.edited.draft.faults(self.edited.pack)
        tip = say("decks.trial.tip" if legal else "decks.trial.not_legal")
        return Button("try", say("decks.trial.title"), self.try_deck if legal else None, tip)

    def handle(self, intent: Intent) -> None:
        if self._toolbar.takes(intent) or self._rows.takes(intent):
            return
        query = self.browser.search.query
        if intent.kind == "remove":
            self._remove_at_focus()
        elif not self.browser.takes(intent):
            super().handle(intent)
        elif intent.key and self.browser.search.query != query:
            self.spots.focus_default()  # so that Enter adds the best match

    def _remove_at_focus(self) -> None:
        if spot := self.spots.hot or self.spots.default:
            # The key of each spot that stands for a card ends in its name.
            self.edited.remove(spot.key.partition(":")[2])

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        ui.felt()
        left, right = split(box_at(canvas.rect.center, (1252, 696)), 780, 460, gap=12)
        column = Column(left)
        self._toolbar.draw(ui, column.top(34))
        about = column.bottom(access.room(112, 0.8))
        self._draw_pool(ui, column)
        self._draw_deck(ui, right)
        caption.draw(ui, about, self.browser.shown)

    def _draw_pool(self, ui: Widgets, column: Column) -> None:
        browser = self.browser
        kinds, search = split(column.top(30), 1.6, 1)
        browser.draw_kinds(ui, kinds)
        browser.draw_search(ui, search)
        browser.draw_traits(ui, column.top(30, 2))
        foot = column.bottom(28, 2)
        for card, rect in browser.draw_cards(ui, column.free).items():
            if copies := self.edited.draft.copies(card):
                text = say("decks.copies", amount=copies)
                name_left = rect.left + rect.width * faces.NAME_LEFT / faces.CARD.width
                ui.tag((name_left, rect.top + 4), text, theme.GREEN, "midright")
        browser.draw_pager(ui, foot)

    def _draw_deck(self, ui: Widgets, rect: FRect) -> None:
        ui.canvas.panel(rect)
        column = Column(rect.inflate(-20, -20))
        self._header.draw(ui, column)
        legality.draw(ui, column.bottom(118), self.edited, self._try_button())
        if pointed := self._rows.draw(ui, column.free):
            self.browser.shown = pointed
