"""How the game ended, and the ways to play another."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.career import aftermath
from scenes.dialog import Dialog
from scenes.gallery import grid
from scenes.table.mode import TableMode

if TYPE_CHECKING:
    from scenes.app import App


_UNSKIPPABLE_SECONDS = 0.8


class ResultsScene(Dialog):
    def __init__(self, app: App, session: Session[Any], mode: TableMode[Any, Any]) -> None:
        super().__init__(app.stage)
        self._app, self._session, self._mode = app, session, mode
        self._age = 0.0
        self._summary = mode.summary(session.events)
        self._extras = aftermath.buttons(app, session, mode.director.words)
        self._honours = aftermath.honours(app, session)

    @property
    def moving(self) -> bool:
        return self._age < _UNSKIPPABLE_SECONDS

    def update(self, seconds: float) -> None:
        self._age += seconds

    def handle(self, intent: Intent) -> None:
        """A key meant to skip the last animation must not deal a new game."""
        if not (self.moving and intent.kind == "confirm"):
            super().handle(intent)

    def draw(self, ui: Widgets) -> None:
        canvas, view, app, summary = ui.canvas, self._mode.view, self._app, self._summary
        say, board = self._mode.director.words.say, self._mode.board
        won, reason, player = (
            bool(view.outcome.winners),
            view.outcome.reason,
            view.players[summary.seat],
        )
        box = box_at(canvas.rect.center, (1040, 660))
        canvas.halo(box, theme.GOLD + "90" if won else theme.BLOOD, 36)
        canvas.panel(box)
        column = Column(box.inflate(-56, -44))
        paint = theme.GILT if won else theme.EMBER
        head = column.top(104)
        for x in (head.left + 60, head.right - 60):
            canvas.icon(
                f"emblems/{board.face(summary.victor).emblem}", 100, (x, head.centery), paint
            )
        headline = theme.BANNER.sized(44).tinted(paint)
        canvas.text(
            say(f"table.results.{reason}.title", **summary.story_values),
            headline,
            (head.centerx, head.top + 32),
            "center",
            720,
        )
        story = say(f"table.results.{reason}.story", turn=view.turn.number, **summary.story_values)
        canvas.text(story, theme.QUIP.sized(22), (head.centerx, head.top + 80), "center", 720)
        canvas.rule(head.left, head.right, column.top(1, 14).top)

        meters = summary.meters
        row = box_at(column.top(38, 10).center, (min(340 * len(meters), column.free.width), 38))
        parts = split(row, *[1] * len(meters), gap=30) if meters else []
        for part, draw_meter in zip(parts, meters, strict=True):
            draw_meter(ui, part)
        ui.row(
            column.bottom(46, 10),
            [
                Button("title", say("menus.pause.to_title"), app.show_title, hotkey="t"),
                Button("look", say("table.results.look"), self.back),
                Button(
                    "same",
                    say("table.results.same_deal"),
                    partial(app.play, self._session.same_deal),
                    say("table.results.same_tip"),
                    "s",
                ),
                Button(
                    "again",
                    say("table.results.again"),
                    partial(app.play, self._session.another_deal),
                    primary=True,
                ),
            ],
        )
        ui.row(box_at(column.bottom(30, 8).center, (480, 30)), self._extras)
        if self._honours:
            row, style = column.bottom(22), theme.LABEL.sized(17).tinted(theme.GREEN)
            canvas.text(" · ".join(self._honours), style, row.center, "center", row.width)
        facts = say("table.results.facts", seed=self._session.seed, pack=view.pack.name)
        canvas.text(facts, theme.NOTE, column.bottom(20).center, "center")
        if summary.also_ran:
            row = column.bottom(22)
            canvas.text(summary.also_ran, theme.LABEL.sized(17), row.center, "center", row.width)
        parts = split(column.bottom(58, 4).inflate(-120, 0), *[1] * len(summary.tally))
        for part, (name, amount) in zip(parts, summary.tally.items(), strict=True):
            number = theme.NUMBER.sized(34).tinted(paint)
            canvas.text(str(amount), number, (part.centerx, part.top + 17), "center")
            label = say(f"table.results.tally.{name}")
            canvas.text(label, theme.NOTE.sized(15), (part.centerx, part.top + 46), "center")
        cards = list(player.structure.nodes)
        for card, rect in zip(cards, grid(column.free, len(cards), 190), strict=True):
            card_faces.draw_face(canvas, board.face(card), rect)
