"""The table's cycle: a choice, its events playing out, and the prompt for the next decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.content.text import say
from game.rules.core.decisions import Choice, Decision
from game.session.session import Session
from game.ui.spots import Spots
from scenes.results import ResultsScene
from scenes.table.board import Board
from scenes.table.director import Director
from scenes.table.marks import Marks
from scenes.table.prompts.by_decision import prompt_for
from scenes.table.prompts.prompt import Desk, Prompt
from scenes.table.status import Status
from scenes.table.tableau import Tableau

if TYPE_CHECKING:
    from scenes.app import App


class Flow:
    def __init__(self, app: App, session: Session, spots: Spots) -> None:
        self._app, self._session, self._spots = app, session, spots
        self.status = Status(session.view())
        self.board = Board(self.status.view.pack, Tableau())
        self.director = Director(self.board)
        # None while events play out, and once the game is over.
        self.prompt: Prompt | None = None
        self.caught_up = False
        self._warned_of_save = False
        self._last_asked = ""
        self._draft: dict[str, int] = {}

    @property
    def marks(self) -> Marks:
        return self.prompt.marks if self.prompt else self.director.marks

    def begin(self, *, resumed: bool) -> None:
        events = self._session.events
        past = len(events) if resumed else 1
        self.director.recall(events[:past])
        self.board.arrange(self._app.stage.canvas, Marks())
        self.director.play(events[past:])
        self._carry_on()

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.director.update(seconds)
        self.status.follow(self.board.tableau)
        self._catch_up()

    def choose(self, *choices: Choice) -> None:
        self.prompt, self.caught_up = None, False
        self.director.play(self._session.choose(*choices))
        self._carry_on()

    def skip(self) -> None:
        self.director.skip()
        self._catch_up()

    def show_results(self) -> None:
        self._app.stage.push(ResultsScene(self._app, self._session, self.status))

    def _carry_on(self) -> None:
        session = self._session
        while session.decision and session.decision.routine and not self._app.settings.stop_always:
            self.director.play(session.choose(session.decision.choices[0]))
        if session.save_error and not self._warned_of_save:
            self._warned_of_save = True
            self._app.notify(say("menus.notice.not_saved", problem=session.save_error))
        self._catch_up()

    def _catch_up(self) -> None:
        if self.caught_up or self.director.busy:
            return
        self.caught_up = True
        self.status = Status(self._session.view())
        if self._session.decision:
            self._ask(self._session.decision)
        else:
            self.show_results()

    def _ask(self, decision: Decision) -> None:
        same_attack = decision.kind == self._last_asked and bool(decision.offers("roll"))
        self._last_asked = decision.kind
        if not same_attack:
            self._draft = {}
            self._spots.focus_default()
        view, stage = self.status.view, self._app.stage
        desk = Desk(view, decision, self.choose, self._show, stage, self.director, self._draft)
        self.prompt = prompt_for(desk)

    def _show(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self._spots.focus_default()
