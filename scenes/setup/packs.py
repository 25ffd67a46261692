"""Chooses the cards for a game: the standard ones, or a pack from the player's folder."""

import os
import textwrap
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content import pack_notes, packs
from game.content.text import say
from game.session import installed_packs
from game.session.installed_packs import InstalledPack
from game.ui import access, own_art, theme
from game.ui.canvas import Column
from game.ui.spots import Action, Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.dialog import Dialog
from scenes.notice import NoticeScene, first_few, printable

_PROBLEMS_TOLD = 30
_LONGEST_PROBLEM = 400
_LONGEST_WORD = 60
_READING_SECONDS = 0.02


class _Row(NamedTuple):
    key: str
    name: str
    note: str
    icon: str
    action: Action | None
    colour: str = theme.MUTED
    chosen: bool = False


class PacksScene(Dialog):
    def __init__(
        self,
        stage: Stage,
        game: type[packs.Pack],
        chosen: InstalledPack | None,
        use: Callable[[InstalledPack | None], object],
    ) -> None:
        super().__init__(stage)
        self._game, self._chosen, self._use = game, chosen, use
        self._look()

    def _look(self) -> None:
        self._installed = installed_packs.listed()
        if before := self._chosen:  # it follows its files, which may have been edited
            again = installed_packs.read(before.name)
            self._chosen = again if isinstance(again.pack, self._game) else None
            if self._chosen != before:
                self._use(self._chosen)
        own_art.forget()

    def _reload(self) -> None:
        installed_packs.forget()
        self._look()

    @property
    def moving(self) -> bool:
        return any(each.is_unread for each in self._installed)

    def update(self, _seconds: float) -> None:
        """Reads the packs for a part of each frame, so that the list can be used meanwhile."""
        until = time.monotonic() + _READING_SECONDS
        for place, installed in enumerate(self._installed):
            if installed.is_unread and time.monotonic() < until:
                self._installed[place] = installed_packs.read(installed.name)

    def _pick_unread(self, installed: InstalledPack) -> None:
        if action := self._row(installed_packs.read(installed.name)).action:
            action()

    def _rows(self) -> list[_Row]:
        name, note = say("packs.shipped.name"), say("packs.shipped.note")
        pick = self.closing(partial(self._use, None))
        standard = _Row("standard", name, note, "deck", pick, chosen=not self._chosen)
        return [standard, *map(self._row, self._installed)]

    def _row(self, installed: InstalledPack) -> _Row:
        key, name, pack = f"pack:{installed.name}", printable(installed.name), installed.pack
        if installed.is_unread:
            pick = partial(self._pick_unread, installed)
            return _Row(key, name, say("packs.reading"), "hourglass", pick)
        if pack is None:
            note = say("packs.broken", amount=len(installed.problems))
            return _Row(
                key, name, note, "close", partial(self._tell_problems, installed), theme.RED
            )
        if not isinstance(pack, self._game):
            return _Row(key, pack.name, say("packs.other_game"), "deck", None)
        note = say("packs.cards", amount=len(pack.cards))
        if pictured := pack_notes.pictured(pack):
            note = say("packs.pictured", cards=note, amount=pictured)
        chosen = self._chosen is not None and self._chosen.name == installed.name
        use = self.closing(partial(self._use, installed))
        return _Row(key, pack.name, note, "deck", use, chosen=chosen)

    def _tell_problems(self, installed: InstalledPack) -> None:
        folder = f"{packs.own_folder()}{os.sep}"
        lines = (printable(problem.removeprefix(folder)) for problem in installed.problems)
        told = first_few([line[:_LONGEST_PROBLEM] for line in lines], _PROBLEMS_TOLD, "packs.more")
        title = say("packs.problems", name=printable(installed.name))
        self.stage.push(NoticeScene(self.stage, told, title))

    def draw(self, ui: Widgets) -> None:
        foot = self.frame_around(ui, say("packs.title"), 760, self._draw_list)
        again = Button("reload", say("packs.reload"), self._reload)
        ui.row(foot.free, [again, Button("close", say("menus.close"), self.back)])

    def _draw_list(self, ui: Widgets, column: Column) -> None:
        for row in self._rows():
            self._draw_row(ui, column, row)
        # A path has no spaces to wrap at.
        folder = textwrap.fill(printable(str(packs.own_folder())), _LONGEST_WORD)
        ui.paragraph(column, say("packs.where", folder=folder), theme.NOTE, centred=True)

    def _draw_row(self, ui: Widgets, column: Column, row: _Row) -> None:
        canvas, rect = ui.canvas, column.top(access.room(46) + 8)
        hot = ui.spots.add(Spot(row.key, rect, row.action, "" if row.action else row.note))
        lit = row.chosen or (hot and row.action is not None)
        fill, edge = (theme.BUTTON_HOT, theme.GOLD) if lit else (theme.BUTTON, theme.RULE)
        canvas.plate(rect, fill, (edge,), 5)
        icon, paint = ("check", theme.GREEN) if row.chosen else (row.icon, row.colour)
        canvas.icon(f"icons/{icon}", 26, (rect.left + 27, rect.centery), paint)
        words = Column(rect.inflate(-66, -8).move(21, 0))
        style = theme.BODY.sized(17).tinted(theme.IVORY if row.action else theme.MUTED)
        canvas.label(row.name, style, words.top(access.room(25), 0))
        canvas.label(row.note, theme.NOTE.tinted(row.colour), words.free)
