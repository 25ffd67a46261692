"""Picks a deck to work on: one of the player's, or a ready-made one to start from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.inwo import deck_text, decks
from game.content.inwo.deck_draft import DECK_SIZE, DeckDraft
from game.content.text import say
from game.session import player_decks
from game.session.edited_deck import EditedDeck
from game.session.player_decks import DamagedDeck, StoredDeck
from game.storage import deck_files
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.decks.listing import ROWS, ListedDeck, draw_deck, listed
from scenes.decks.paste_dialog import PasteScene
from scenes.notice import NoticeScene, first_few, printable
from scenes.pager import PagedDialog, Pager

_PROBLEMS_TOLD = 5


class OpenScene(PagedDialog):
    def __init__(
        self, stage: Stage, edited: EditedDeck, pick: Callable[[StoredDeck | DeckDraft], object]
    ) -> None:
        super().__init__(stage)
        pack = edited.pack
        self._edited, self._pack, self._pick = edited, pack, pick
        found = player_decks.read(pack)
        self._own = [*map(self._stored, found.decks), *map(self._damaged, found.damaged)]
        self._ready = [
            self._row(f"ready:{draft.name}", draft, draft) for draft in decks.of_every_edition(pack)
        ]
        self._pager, self._ready_pager = Pager("page", ROWS), Pager("ready_page", ROWS)

    def _row(self, key: str, draft: DeckDraft, deck: StoredDeck | DeckDraft) -> ListedDeck:
        action = self.closing(partial(self._pick, deck))
        return listed(key, draft, self._pack, draft.description, action)

    def _stored(self, stored: StoredDeck) -> ListedDeck:
        row = self._row(f"own:{stored.path.name}", stored.draft, stored)
        if stored.draft.faults(self._pack):
            note = say("decks.open.unfinished", amount=stored.draft.size, needed=DECK_SIZE)
            return row._replace(note=note, action=partial(self._open_unfinished, stored))
        return row._replace(note=say("decks.legal"), colour=theme.GREEN)

    def _damaged(self, damaged: DamagedDeck) -> ListedDeck:
        name, note = printable(damaged.path.name), say("decks.open.damaged")
        action = partial(self._open_damaged, damaged)
        return ListedDeck(f"own:{name}", "icons/close", name, "", note, action, theme.RED)

    def _open_unfinished(self, stored: StoredDeck) -> None:
        """What a list lacks may have been taken for a heading, which its owner is told."""
        text = player_decks.as_list(stored.path)
        if deck_text.parse(text, self._pack).skipped:
            self._go_through(stored.path, text)
        else:
            self.back()
            self._pick(stored)

    def _open_damaged(self, damaged: DamagedDeck) -> None:
        if text := player_decks.as_list(damaged.path):
            self._go_through(damaged.path, text)
        else:
            self._tell(damaged.problems)

    def _go_through(self, path: Path, text: str) -> None:
        def use(draft: DeckDraft) -> None:
            self.back()
            self._edited.start_unsaved(replace(draft, name=draft.name or decks.name_of(path)))

        self.stage.push(PasteScene(self.stage, self._edited, text, use, from_file=True))

    def _tell(self, problems: Sequence[str]) -> None:
        problem = first_few(problems, _PROBLEMS_TOLD, "decks.open.more")
        message = say("menus.notice.unreadable", problem=problem, fate=say("menus.notice.left"))
        self.stage.push(NoticeScene(self.stage, message))

    def _tell_where(self) -> None:
        message = say("decks.open.where", folder=printable(str(deck_files.home())))
        self.stage.push(NoticeScene(self.stage, message, say("decks.open.from_files")))

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("decks.open.title"), (1120, 680))
        foot = Column(column.bottom(40, 8))
        own, ready = split(column.free, 1, 1.25, gap=20)
        self._draw_list(ui, Column(own), "own", self._pager.shown(self._own))
        self._draw_list(ui, Column(ready), "ready", self._ready_pager.shown(self._ready))
        if self._ready_pager.pages > 1:
            self._ready_pager.draw(ui, FRect(ready.right - 260, ready.top - 4, 260, 30))
        if not self._own:
            ui.canvas.text(say("decks.open.none"), theme.QUIP.sized(20), own.center, "center")
        if self._pager.pages > 1:
            width = 420 if self._pager.has_leaps else 260
            self._pager.draw(ui, FRect(foot.free.topleft, (width, 30)))
        where = Button("where", say("decks.open.from_files"), self._tell_where)
        ui.button(FRect(foot.free.right - 220, foot.free.top, 220, 30), where)
        self.close_button(ui, foot)

    def _draw_list(
        self, ui: Widgets, column: Column, title: str, rows: Sequence[ListedDeck]
    ) -> None:
        ui.canvas.text(say(f"decks.open.{title}"), theme.SECTION.sized(16), column.top(24).midleft)
        for row in rows:
            draw_deck(ui, column, row)
