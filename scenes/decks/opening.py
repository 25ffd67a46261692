"""Picks a deck to work on: one of the player's, or a ready-made one to start from."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
from game.ui.intents import Intent
from game.ui.spots import Action, Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.decks.pasting import PasteScene
from scenes.dialog import Dialog
from scenes.notice import NoticeScene
from scenes.pager import Pager

_ROWS = 9
_PROBLEMS_TOLD = 5


class Offer(NamedTuple):
    key: str
    icon: str
    name: str
    aside: str
    note: str
    action: Action
    colour: str = theme.MUTED


class OpenScene(Dialog):
    def __init__(
        self, stage: Stage, edited: EditedDeck, pick: Callable[[StoredDeck | DeckDraft], object]
    ) -> None:
        super().__init__(stage)
        pack = edited.pack
        self._edited, self._pack, self._pick = edited, pack, pick
        shelf = player_decks.read(pack)
        self._own = [*map(self._stored, shelf.decks), *map(self._damaged, shelf.damaged)]
        self._ready = [
            self._offer(f"ready:{draft.name}", draft, draft)
            for draft in decks.ready_made_drafts(pack)
        ]
        self._pager = Pager("page", _ROWS)

    def _offer(self, key: str, draft: DeckDraft, deck: StoredDeck | DeckDraft) -> Offer:
        card = self._pack.cards.get(draft.illuminati)
        icon = f"emblems/{card.emblem}" if card else "icons/deck"
        action = self.closing(partial(self._pick, deck))
        return Offer(key, icon, draft.name, draft.illuminati, draft.description, action)

    def _stored(self, stored: StoredDeck) -> Offer:
        offer, size = (
            self._offer(f"own:{stored.path.name}", stored.draft, stored),
            stored.draft.size,
        )
        if stored.draft.faults(self._pack):
            note = say("decks.open.unfinished", amount=size, needed=DECK_SIZE)
            return offer._replace(note=note, action=partial(self._open_unfinished, stored))
        return offer._replace(note=say("decks.legal"), colour=theme.GREEN)

    def _damaged(self, damaged: DamagedDeck) -> Offer:
        name, note = _printable(damaged.path.name), say("decks.open.damaged")
        action = partial(self._open_damaged, damaged)
        return Offer(f"own:{name}", "icons/close", name, "", note, action, theme.RED)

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
        told = list(problems[:_PROBLEMS_TOLD])
        if untold := len(problems) - len(told):
            told.append(say("decks.open.more", amount=untold))
        problem = "\n".join(map(_printable, told))
        message = say("menus.notice.unreadable", problem=problem, fate=say("menus.notice.left"))
        self.stage.push(NoticeScene(self.stage, message))

    def _tell_where(self) -> None:
        message = say("decks.open.where", folder=_printable(str(deck_files.home())))
        self.stage.push(NoticeScene(self.stage, message, say("decks.open.from_files")))

    def handle(self, intent: Intent) -> None:
        if intent.kind == "zoom":
            self._pager.scroll(intent.by[1])
        else:
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("decks.open.title"), (1120, 680))
        foot = Column(column.bottom(40, 8))
        own, ready = split(column.free, 1, 1.25, gap=20)
        self._draw_list(ui, Column(own), "own", self._pager.shown(self._own))
        self._draw_list(ui, Column(ready), "ready", self._ready)
        if not self._own:
            ui.canvas.text(say("decks.open.none"), theme.QUIP.sized(20), own.center, "center")
        if self._pager.pages > 1:
            self._pager.draw(
                ui, FRect(foot.free.topleft, (420 if self._pager.has_leaps else 260, 30))
            )
        where = Button("where", say("decks.open.from_files"), self._tell_where)
        ui.button(FRect(foot.free.right - 220, foot.free.top, 220, 30), where)
        self.close_button(ui, foot)

    def _draw_list(self, ui: Widgets, column: Column, title: str, offers: Sequence[Offer]) -> None:
        canvas = ui.canvas
        canvas.text(say(f"decks.open.{title}"), theme.SECTION.sized(16), column.top(24).midleft)
        for offer in offers:
            rect = column.top(51, 5)
            hot = ui.spots.add(Spot(offer.key, rect, offer.action))
            fill, edge = (theme.BUTTON_HOT, theme.GOLD) if hot else (theme.BUTTON, theme.RULE)
            canvas.plate(rect, fill, (edge,), 5)
            canvas.icon(offer.icon, 34, (rect.left + 27, rect.centery))
            words = Column(FRect(rect.left + 54, rect.top + 4, rect.width - 66, rect.height - 8))
            row = words.top(23, 0)
            aside = canvas.text(
                offer.aside, theme.LABEL.tinted(theme.GOLD), row.midright, "midright"
            )
            row.width -= aside.width + 12
            canvas.label(offer.name, theme.BODY.sized(17), row)
            canvas.label(offer.note, theme.NOTE.tinted(offer.colour), words.free)


def _printable(text: str) -> str:
    """A damaged file, or its name, may hold characters that no font can be asked for."""
    return "".join(filter(str.isprintable, text))
