"""The table's cycle: a choice, its events playing out, and the prompt for the next decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.content.text import say
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import Event
from game.session.company import Company
from game.session.session import Session
from game.ui.spots import Action, Spots
from game.ui.stage import Stage
from scenes.notice import trouble
from scenes.table.classic.rivals.table import ClassicRivalsTable
from scenes.table.classic.servants.table import ServantsTable
from scenes.table.inwo.rivals.table import InwoRivalsTable
from scenes.table.inwo.solitaire.table import SolitaireTable
from scenes.table.marks import Marks
from scenes.table.mode import TableMode
from scenes.table.prompts.prompt import Prompt, PromptContext

if TYPE_CHECKING:
    from scenes.app import App

_MODES: dict[str, Callable[[Stage, Company[Any]], TableMode[Any, Any]]] = {
    "servants": ServantsTable,
    "solitaire": SolitaireTable,
    "classic": ClassicRivalsTable,
    "inwo": InwoRivalsTable,
}
_CHOICES_PER_FRAME = 6
_IDLE_VERBS = ("step_in", "pass", "done")


class TableLoop:
    def __init__(self, app: App, session: Session[Any], spots: Spots, on_end: Action) -> None:
        self._app, self._session, self._spots, self._on_end = app, session, spots, on_end
        self.company = Company(session, self._start_over, app.thinker)
        self.mode = _MODES[session.mode.name](app.stage, self.company)
        self.board, self.animator = self.mode.board, self.mode.animator
        # None while events play out, and once the game is over.
        self.prompt: Prompt[Any] | None = None
        self.caught_up = False
        # Whether the bots play unwatched until a person is asked.
        self.hurried = False
        self._warned_of_save = False
        self._last_asked = ""
        self._draft: dict[str, int] = {}

    @property
    def marks(self) -> Marks:
        return self.prompt.marks if self.prompt else self.animator.marks

    def begin(self, *, resumed: bool) -> None:
        events = self._session.events
        past = len(events) if resumed else 1
        self.animator.recall(events[:past])
        self.board.arrange(self._app.stage.canvas, Marks())
        self.animator.play(events[past:])
        self._carry_on()

    def take_over_from(self, former: TableLoop) -> None:
        """After a jump in time, cards glide to their places and the viewer keeps the screen."""
        self.board.sprites, self.board.camera = former.board.sprites, former.board.camera
        self.company.alone_with = former.company.alone_with
        self.company.overlooked = former.company.overlooked
        self.company.room = former.company.room
        self.mode.inherit(former.mode)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        self.animator.update(seconds)
        self.mode.follow()
        self._catch_up()

    @property
    def counting_down(self) -> bool:
        timed = self.prompt is not None and self.prompt.patience is not None
        watched = self._app.stage.attended and not self.company.room.away
        return timed and watched and not self._app.settings.stop_always

    def count_down(self, seconds: float) -> None:
        if self.prompt and self.prompt.patience is not None and self.counting_down:
            self.prompt.patience -= seconds
            if self.prompt.patience <= 0:
                self.prompt.lapse()
        if self.prompt:
            self.mode.tick(seconds, self.prompt)

    def choose(self, *choices: Choice) -> None:
        if not choices:
            return
        self.prompt, self.caught_up = None, False
        self._play(self._session.gesture(*choices))
        self._carry_on()

    def skip(self) -> None:
        self.hurried = bool(self.company.people) or not self.hurried
        self.animator.skip()
        self._catch_up()

    def _start_over(self) -> None:
        """A seat has changed hands, so the question may be for somebody else."""
        self.prompt, self.caught_up, self.hurried = None, False, False
        self._pass_routine()

    def _carry_on(self) -> None:
        self._pass_routine()
        self._catch_up()

    def _pass_routine(self) -> None:
        while choice := self.company.routine_choice(stop_always=self._app.settings.stop_always):
            self._play(self._session.choose(choice, save=False))

    def _play(self, events: list[Event]) -> None:
        if self._session.decision is None:  # at once, as the player may not wait for the end
            self._session.save()
        self.mode.foresee(events)
        self.animator.play(events)
        if self.hurried:
            self.animator.skip()

    def _let_bots_play(self) -> bool:
        """A frame takes on only so much. False if no bot had anything to decide."""
        for count in range(_CHOICES_PER_FRAME):
            choice = self.company.bot_choice()
            if choice is None:
                return count > 0 or self.company.thinking
            self._play(self._session.choose(choice, save=False))
            self._pass_routine()
            if not self.hurried and (self.animator.busy or choice.verb not in _IDLE_VERBS):
                break
        return True

    def _catch_up(self) -> None:
        if self.caught_up or self.animator.busy:
            return
        self.mode.catch_up(self.company.view())
        if self._let_bots_play():
            return
        self.caught_up, self.hurried = True, False
        self.save()
        if self._session.decision:
            self._ask(self._session.decision)
        else:
            self._on_end()

    def save(self) -> None:
        self._session.save()
        problem = self._session.save_error
        if problem and not self._warned_of_save:
            self._app.notify(say("menus.notice.not_saved", problem=trouble(problem)))
        self._warned_of_save = problem is not None

    def retry_save(self) -> None:
        """A player who asks is told of a failure, even one that they have heard of."""
        self._warned_of_save = False
        self.save()

    def _ask(self, decision: Decision) -> None:
        same_attack = decision.kind == self._last_asked and decision.kind in ("attack", "defence")
        self._last_asked = decision.kind
        if not same_attack:
            self._draft = {}
            self._spots.focus_default()
        view, stage = self.mode.view, self._app.stage
        context = PromptContext(
            view, decision, self.choose, self._show, stage, self.animator, self._draft
        )
        self.prompt = self.mode.prompt_for(context)
        self.mode.present(self.prompt)
        self.prompt.opened()

    def _show(self, prompt: Prompt[Any]) -> None:
        self.prompt = prompt
        self.mode.present(prompt)
        self._spots.focus_default()
