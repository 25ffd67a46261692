"""The table: input becomes choices, their events play out, and the next decision is asked."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.content.text import say
from game.rules.classic import goals
from game.rules.classic.servants import ending
from game.rules.core.decisions import Choice
from game.session.session import Session
from game.storage.settings import SPEEDS
from game.ui.canvas import Column
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.gallery import GalleryScene
from scenes.log import LogScene
from scenes.results import ResultsScene
from scenes.table import hud
from scenes.table.backdrop import backdrop
from scenes.table.board import Board
from scenes.table.board_painter import CARD_SPOT, BoardPainter
from scenes.table.director import Director
from scenes.table.feed import draw_feed
from scenes.table.gestures import Gestures
from scenes.table.marks import Marks
from scenes.table.narration import narrate
from scenes.table.prompts.by_decision import prompt_for
from scenes.table.prompts.prompt import Desk, Prompt
from scenes.table.tableau import Tableau
from scenes.table.threat_panel import ThreatPanel
from scenes.zoom import ZoomScene

if TYPE_CHECKING:
    from scenes.app import App


class TableScene(Scene):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__()
        self._app, self.session = app, session
        self.board = Board(session.view().pack, Tableau())
        self.director = Director(self.board)
        self._gestures = Gestures(self.board, self.spots, lambda: self.marks, self._cancel_drag)
        # None while events play out, and once the game is over.
        self.prompt: Prompt | None = None
        self._caught_up = self._warned_of_save = False
        self._last_asked = ""
        self._draft: dict[str, int] = {}
        self._take_stock()

    def begin(self, *, resumed: bool) -> None:
        events = self.session.events
        past = len(events) if resumed else 1
        self.director.recall(events[:past])
        self.board.arrange(self._app.stage.canvas, Marks())
        self.director.play(events[past:])
        self._carry_on()

    @property
    def marks(self) -> Marks:
        return self.prompt.marks if self.prompt else self.director.marks

    @property
    def moving(self) -> bool:
        return not self._caught_up or self.director.moving or self.board.moving

    def update(self, seconds: float) -> None:
        seconds *= SPEEDS[self._app.settings.speed]
        self.board.update(seconds)
        self.director.update(seconds)
        self._follow_pool()
        self._catch_up()

    def choose(self, *choices: Choice) -> None:
        self.prompt, self._caught_up = None, False
        self.director.play(self.session.choose(*choices))
        self._carry_on()

    def _carry_on(self) -> None:
        session = self.session
        while session.decision and session.decision.routine and not self._app.settings.stop_always:
            self.director.play(session.choose(session.decision.choices[0]))
        if session.save_error and not self._warned_of_save:
            self._warned_of_save = True
            self._app.notify(say("menus.notice.not_saved", problem=session.save_error))
        self._catch_up()

    def _catch_up(self) -> None:
        """Once everything has played out, put the next decision to the player."""
        if self._caught_up or self.director.busy:
            return
        self._caught_up = True
        self._take_stock()
        if decision := self.session.decision:
            same_panel = decision.kind == self._last_asked and bool(decision.offers("roll"))
            self._last_asked, self._draft = decision.kind, self._draft if same_panel else {}
            stage, director = self._app.stage, self.director
            desk = Desk(self._view, decision, self.choose, self._show, stage, director, self._draft)
            self._show(prompt_for(desk), keep_focus=same_panel)
        else:
            self._show_results()

    def _take_stock(self) -> None:
        """The view is ahead of the table while events play, so it is read only between them."""
        view = self._view = self.session.view()
        self._threat = ThreatPanel(view)
        self._standing = ending.standing(view)
        missing = goals.missing_alignments(view, view.active)
        self._missing = [view.pack.alignments[name] for name in missing]

    def _follow_pool(self) -> None:
        """Let the Servants' strength rise with each Group as it is dealt."""
        tableau, view = self.board.tableau, self._view
        pool = tableau.cards_in("pool")
        if pool != view.pool and tableau.seats.keys() == view.active.structure.nodes.keys():
            self._view = replace(view, pool=pool)
            self._threat = ThreatPanel(self._view)

    def _show(self, prompt: Prompt, *, keep_focus: bool = False) -> None:
        self.prompt = prompt
        if not keep_focus:
            self.spots.focus()

    def _show_results(self) -> None:
        self._app.stage.push(ResultsScene(self._app, self.session))

    def _skip(self) -> None:
        self.director.skip()
        self._catch_up()

    def _cancel_drag(self) -> None:
        if self.prompt:
            self.prompt.back()

    def back(self) -> None:
        if self.board.carried:
            self.board.put_down()
        if not (self.prompt and self.prompt.back()):
            self._app.show_menu(in_game=True)

    def handle(self, intent: Intent) -> None:
        if self.director.busy and self._interrupt(intent):
            return
        if not self._gestures.handle(intent):
            super().handle(intent)

    def _interrupt(self, intent: Intent) -> bool:
        """Input never waits for an animation. True if skipping was all that it asked for."""
        spot = self.spots.at(intent.at) if intent.at else None
        on_card = spot is not None and spot.key.startswith(CARD_SPOT)
        if intent.kind == "confirm":
            self._skip()
            return True
        if intent.kind == "pick" and spot is None:
            self.director.hurry()
            return True
        if intent.kind in ("pick", "grab") and spot and on_card:
            self._skip()
            mark = self.marks.cards.get(spot.key.removeprefix(CARD_SPOT))
            # Only selecting passes through: it costs nothing if the player meant just to skip.
            if intent.kind == "pick" and mark and mark.on_grab:
                mark.on_grab()
            return intent.kind == "pick"
        return False

    def activate(self, spot: Spot | None) -> None:
        if spot is None and self.prompt and self.prompt.selection:
            self.prompt.back()
        super().activate(spot)

    def _inspect(self, card: str) -> None:
        stage = self._app.stage
        stage.push(ZoomScene(stage, self.board.pack, card, self.board.face(card)))

    def _show_zones(self, name: str, *zones: str) -> None:
        cards = [card for zone in zones for card in self.board.tableau.cards_in(zone)]
        heading = (say(f"table.gallery.{name}.title"), say(f"table.gallery.{name}.note"))
        self._app.stage.push(GalleryScene(self._app.stage, self.board.pack, heading, cards))

    def draw(self, ui: Widgets) -> None:
        canvas, board, director = ui.canvas, self.board, self.director
        board.arrange(canvas, self.marks)
        layout, tableau = board.layout, board.tableau
        canvas.surface.blit(backdrop(canvas.surface.size))
        hud.draw_top_bar(ui, layout, tableau, self._standing, self._missing, self._bar_buttons())
        hud.draw_pile(ui, layout, tableau.pile_count, partial(self._show_zones, "pile", "pile"))
        hud.draw_deck(ui, layout, tableau, partial(self._show_zones, "gone", "dead", "discards"))
        hud.draw_bottom_bar(ui, layout.bottom_bar, tableau, self._message(), self._bottom_button())
        self._threat.draw(ui, layout.threat, director.rolled_face)
        ui.spots.sidebar = layout.panel.left
        self._draw_panel(ui, Column(layout.panel.inflate(-24, -20)))
        BoardPainter(ui, board, self.marks, self._threat.faces_by_card, self._inspect).draw()
        for effect in director.effects:
            effect.draw(canvas)

    def _bar_buttons(self) -> list[Button]:
        app = self._app

        def show_log() -> None:
            app.stage.push(LogScene(app.stage, self.director.log))

        return [
            Button("help", "?", app.show_help, say("table.button.help"), "h"),
            Button("log", "", show_log, say("table.button.log"), "l", icon="log"),
            Button(
                "menu",
                "",
                partial(app.show_menu, in_game=True),
                say("table.button.menu"),
                icon="menu",
            ),
        ]

    def _message(self) -> str:
        if self.prompt:
            return self.prompt.instruction
        return self.director.log[-1].text if self.director.log else ""

    def _bottom_button(self) -> Button | None:
        if self.director.busy:
            return Button(
                "skip", say("table.button.skip"), self._skip, say("table.button.skip_tip")
            )
        if not self.board.camera.automatic:
            return Button("frame", say("table.button.frame"), self.board.camera.resume, hotkey="f")
        return None

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        director = self.director
        if self.prompt:
            hot = ui.spots.hot.key if ui.spots.hot else ""
            pointed = hot.removeprefix(CARD_SPOT) if hot.startswith(CARD_SPOT) else ""
            self.prompt.draw(ui, column, pointed)
            return
        if self._caught_up:
            label = say("table.button.results")
            ui.button(column.bottom(40), Button("results", label, self._show_results, primary=True))
            draw_feed(ui, column, director.log)
        else:
            narrate(ui, column, director, self.board)
