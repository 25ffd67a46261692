"""How the game ended, and the ways to play another."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.content.text import say
from game.rules.core.events import Event
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.intents import Intent
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.gallery import grid
from scenes.table.hud import draw_goal
from scenes.table.status import Status

if TYPE_CHECKING:
    from scenes.app import App


_UNSKIPPABLE_SECONDS = 0.8


def _tally(events: list[Event]) -> dict[str, int]:
    attacks = [event for event in events if event["event"] == "attack_resolved"]
    return {
        "taken": sum(event.get("reason") == "captured" for event in events),
        "repelled": sum(attack["by_servants"] and not attack["success"] for attack in attacks),
        "lost": sum(attack["by_servants"] and attack["success"] for attack in attacks),
        "spent": sum(event["amount"] for event in events if event.get("reason") == "spent"),
    }


class ResultsScene(Dialog):
    def __init__(self, app: App, session: Session, status: Status) -> None:
        super().__init__(app.stage)
        self._app, self._session, self._view = app, session, status.view
        self._age = 0.0
        self._status = status
        self._tally = _tally(session.events) | {"pile": self._view.pile_count}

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
        canvas, view, app = ui.canvas, self._view, self._app
        assert view.outcome is not None
        won, reason, player = bool(view.outcome.winners), view.outcome.reason, view.active
        box = box_at(canvas.rect.center, (1040, 660))
        canvas.halo(box, theme.GOLD + "90" if won else theme.BLOOD, 36)
        canvas.panel(box)
        column = Column(box.inflate(-56, -44))
        paint, victor = (theme.GILT, player.illuminati) if won else (theme.EMBER, view.servants)
        head = column.top(104)
        for x in (head.left + 60, head.right - 60):
            canvas.icon(f"emblems/{view.card(victor).emblem}", 100, (x, head.centery), paint)
        headline = theme.BANNER.sized(44).tinted(paint)
        canvas.text(
            say(f"table.results.{reason}.title"),
            headline,
            (head.centerx, head.top + 32),
            "center",
            720,
        )
        story = say(f"table.results.{reason}.story", turn=view.turn.number, amount=view.pile_count)
        canvas.text(story, theme.QUIP.sized(22), (head.centerx, head.top + 80), "center", 720)
        canvas.rule(head.left, head.right, column.top(1, 14).top)

        standing = self._status.standing
        row = box_at(column.top(38, 10).center, (340 * len(standing), 38))
        for part, progress in zip(split(row, *[1] * len(standing), gap=40), standing, strict=True):
            draw_goal(ui, part, progress, self._status.alignments_held)
        ui.row(
            column.bottom(46, 10),
            [
                Button("title", say("menus.pause.to_title"), app.show_title, hotkey="t"),
                Button("look", say("table.results.look"), self.back),
                Button(
                    "same",
                    say("table.results.same_deal"),
                    self._same_deal,
                    say("table.results.same_tip"),
                    "s",
                ),
                Button(
                    "again",
                    say("table.results.again"),
                    partial(app.deal, view.pack, view.options),
                    primary=True,
                ),
            ],
        )
        facts = say("table.results.facts", seed=self._session.seed, pack=view.pack.name)
        canvas.text(facts, theme.NOTE, column.bottom(20).center, "center")
        parts = split(column.bottom(58, 4).inflate(-120, 0), *[1] * len(self._tally))
        for part, (name, amount) in zip(parts, self._tally.items(), strict=True):
            number = theme.NUMBER.sized(34).tinted(paint)
            canvas.text(str(amount), number, (part.centerx, part.top + 17), "center")
            label = say(f"table.results.tally.{name}")
            canvas.text(label, theme.NOTE.sized(15), (part.centerx, part.top + 46), "center")
        cards = list(player.structure.nodes)
        for card, rect in zip(cards, grid(column.free, len(cards), 190), strict=True):
            card_faces.draw_face(canvas, card_faces.face_of(view.pack, card), rect)

    def _same_deal(self) -> None:
        self._app.show_table(self._session.same_deal())
