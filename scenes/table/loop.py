"""The table's cycle: an answer, its events playing out, and the prompt for the next question."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.content.text import say
from game.gate.open_game import OpenGame
from game.gate.sight import RefusedError
from game.presentation import introductions
from game.presentation.wording import Line
from game.rules.core.decisions import Choice
from game.rules.core.events import Event
from game.ui import theme
from game.ui.spots import Action, Spots
from scenes.services import Services
from scenes.table.classic.rivals.table import ClassicRivalsTable
from scenes.table.classic.servants.table import ServantsTable
from scenes.table.inwo.rivals.table import InwoRivalsTable
from scenes.table.inwo.solitaire.table import SolitaireTable
from scenes.table.marks import Marks
from scenes.table.mode import TableMode, TableParts
from scenes.table.phone_watch import PhoneWatch
from scenes.table.prompter import Prompter
from scenes.table.prompts.prompt import Prompt
from scenes.table.save_watch import SaveWatch

_MODES: dict[str, Callable[[TableParts[Any]], TableMode[Any, Any]]] = {
    "servants": ServantsTable,
    "solitaire": SolitaireTable,
    "classic": ClassicRivalsTable,
    "inwo": InwoRivalsTable,
}
_CHOICES_PER_FRAME = 6


class TableLoop:
    # Whether a question with one sensible answer is answered for the player.
    settles = True

    def __init__(
        self,
        app: Services,
        game: OpenGame,
        spots: Spots,
        on_end: Action,
        on_event: Callable[[Event], float],
    ) -> None:
        """`on_event` is told of each event as it is shown, and says how long to wait at least."""
        self._app, self._spots, self._on_end, self._on_event = app, spots, on_end, on_event
        self.game, self.hot_seat = game, game.hot_seat
        parts = TableParts(
            app, game.pack, game.hot_seat, game.phones, self._ask_again, self._carry_on
        )
        self.mode = self._new_mode(parts)
        self.board, self.animator = self.mode.board, self.mode.animator
        self.prompter = Prompter(self.mode, self.hot_seat, spots)
        self.saves = SaveWatch(game, app.notify)
        self.phones = PhoneWatch(game)
        # Called once every Illuminati is known, before the table goes any further.
        self.introduce: Action | None = None
        self.caught_up = False
        # Whether the bots play unwatched until a person is asked.
        self.hurried = False
        # Rises with every answer, so that a hint can tell whether its question still stands.
        self.answers = 0

    def _new_mode(self, parts: TableParts[Any]) -> TableMode[Any, Any]:
        return _MODES[self.game.mode](parts)

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self.prompter.prompt

    @property
    def marks(self) -> Marks:
        return self.prompt.marks if self.prompt else self.animator.marks

    @property
    def _stop_always(self) -> bool:
        return self._app.settings.stop_always

    def begin(self, *, resumed: bool) -> None:
        history = self.hot_seat.history()
        past = history if resumed else history[:1]
        self.mode.recall(past)
        self.hot_seat.rewind(len(past))
        self.board.arrange(self._app.stage.canvas, Marks())
        self._carry_on()
        self._catch_up_at_once()

    def take_over_from(self, former: TableLoop) -> None:
        """After a jump in time, cards glide to their places."""
        self.board.sprites, self.board.camera = former.board.sprites, former.board.camera
        self.board.turned, self.introduce = former.board.turned, former.introduce

    def update(self, seconds: float) -> None:
        was_playing = self.animator.busy
        self.board.update(seconds)
        self.animator.update(seconds)
        self.mode.follow()
        self.saves.update()
        if was_playing and not (self.animator.busy or self.game.is_over):
            self.mode.catch_up_with_events()  # the next move or question gets a frame of its own
        else:
            self._catch_up()

    def follow_phones(self) -> None:
        if self.phones.has_moved:
            self.hot_seat.clocks.stop()
            self.board.put_down()
            self._carry_on()

    @property
    def counting_down(self) -> bool:
        timed = self.hot_seat.counting_down(stop_always=self._stop_always)
        # With phones, the screen is often a TV whose window lacks the keyboard.
        watched = self._app.stage.attended or bool(self.hot_seat.on_phones)
        return timed and self.prompt is not None and watched

    def count_down(self, seconds: float) -> None:
        if not (self.prompt and self.counting_down):
            return
        who = self.animator.words.who(self.prompt.context.seat)
        was_announced = self.hot_seat.settling.coming is not None
        if choice := self.hot_seat.tick(seconds, stop_always=self._stop_always):
            if choice.verb == "end_turn" and not was_announced:
                self.animator.log.append(Line(say("inwo.timed_out", who=who), theme.RED))
            self.board.put_down()
            self._carry_on()

    def hold(self) -> None:
        self.hot_seat.wait_for_the_answer()
        self._spots.focus_default()

    def break_in(self, seat: int) -> None:
        self.hot_seat.break_in(seat, being_asked=seat == self.prompter.addressee)
        if (self.prompt or self.phones.wait) and self.hot_seat.is_broken_into:
            self._carry_on()

    @property
    def has_people(self) -> bool:
        return bool(self.hot_seat.people or self.hot_seat.on_phones)

    def skip(self) -> None:
        self.hurried = self.has_people or not self.hurried
        self.animator.skip()
        self._catch_up_at_once()

    def _answer(self, seat: int, *choices: Choice) -> bool:
        self.prompter.note_answer(choices)
        try:
            accepted = self.hot_seat.answer(seat, *choices)
        except RefusedError as refusal:
            self.on_refusal(refusal)
            return False
        if accepted:
            self._carry_on()
        return accepted

    def on_refusal(self, refusal: RefusedError) -> None:
        """Nothing has changed, so the player is told why and asked afresh."""
        self._app.notify(str(refusal))
        self._carry_on()

    def _carry_on(self) -> None:
        """The game has changed, so the question on screen no longer stands."""
        self.prompter.prompt = self.mode.context = self.phones.wait = None
        self.caught_up = False
        self.answers += 1
        self._pass_routine()

    def _pass_routine(self) -> None:
        """A window stays open while what led to it plays out, so that anybody can break in."""
        self.show_news()
        while not (self.hot_seat.occupants and self.animator.busy) and self._pass_by():
            self.show_news()

    def _pass_by(self) -> bool:
        return self.hot_seat.pass_routine(stop_always=self._stop_always) or self.phones.pass_by()

    def show_news(self) -> None:
        if self.phones.has_gone_back:  # the table is about to be laid anew
            return
        self.phones.keep_up()
        events = self.hot_seat.news()
        self.mode.follow_viewer()
        if events or not self.animator.busy:
            self.animator.play(events, self._hear)
        if self.hurried:
            self.animator.skip()

    def _hear(self, event: Event) -> float:
        return max(self.mode.hear(event), self._on_event(event))

    def _let_bots_play(self) -> None:
        """A frame takes on only so much."""
        for _ in range(_CHOICES_PER_FRAME):
            if not self.hot_seat.let_a_bot_move():
                return
            self._pass_routine()
            if self.animator.busy or self._are_introductions_due:
                return

    @property
    def _are_introductions_due(self) -> bool:
        return bool(self.introduce) and introductions.are_all_known(self.hot_seat.view())

    def _catch_up(self) -> None:
        if self.introduce and self._are_introductions_due:
            introduce, self.introduce = self.introduce, None
            introduce()
            return
        if self.caught_up or self.animator.busy:
            return
        if self._pass_by():
            self._pass_routine()
            if self.animator.busy:
                return
        self.mode.catch_up_with_events()
        if self.hot_seat.waits_for_a_bot:
            self._let_bots_play()
            return
        if self.hot_seat.settling.follow_through() or (self._may_settle and self.hot_seat.settle()):
            self._carry_on()
            self._catch_up()
            return
        self.caught_up, self.hurried = True, False
        self.saves.begin()
        if self.game.is_over:
            self.mode.catch_up(self.hot_seat.view())
            self._on_end()
        elif self.hot_seat.waits_for_a_phone:
            self.mode.await_phones(self.phones.begin_waiting())
        elif self.hot_seat.settling.coming:
            self.prompter.ask(self._answer)
        else:
            self.prompter.open_later(self.prompter.ask(self._answer))

    def _catch_up_at_once(self) -> None:
        self._catch_up()
        self.prompter.open()

    @property
    def _may_settle(self) -> bool:
        is_asked = not (self.game.is_over or self.hot_seat.waits_for_a_phone)
        return self.settles and is_asked and not self._stop_always

    def _ask_again(self) -> None:
        """Somebody else has the screen, or a hand has been turned over."""
        self.follow_phones()
        self.mode.follow_viewer()
        if self.prompt and self.prompter.manner == "private" and self.hot_seat.viewer is not None:
            self._carry_on()  # with the secrets in view, the answer may be plain
            self._catch_up_at_once()
        elif self.prompt:
            self.hot_seat.settling.hold()
            prompt = self.prompter.ask(self._answer)
            self._spots.focus_default()
            if self.hot_seat.viewer is not None:  # or a hand could never be put away
                prompt.opened()
