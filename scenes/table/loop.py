"""The table's cycle: an answer, its events playing out, and the prompt for the next question."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.content.text import say
from game.gate.hot_seat import Manner
from game.gate.open_game import OpenGame
from game.gate.sight import RefusedError
from game.presentation.wording import Line
from game.rules.core.decisions import CANCEL, Choice
from game.rules.core.events import Event
from game.ui import theme
from game.ui.spots import Action, Spots
from scenes.notice import describe_error
from scenes.services import Services
from scenes.table.board_painter import CARD_SPOT
from scenes.table.classic.rivals.table import ClassicRivalsTable
from scenes.table.classic.servants.table import ServantsTable
from scenes.table.inwo.rivals.table import InwoRivalsTable
from scenes.table.inwo.solitaire.table import SolitaireTable
from scenes.table.marks import Marks
from scenes.table.mode import TableMode, TableParts
from scenes.table.phone_watch import PhoneWatch
from scenes.table.prompts.prompt import Prompt, PromptContext

_MODES: dict[str, Callable[[TableParts[Any]], TableMode[Any, Any]]] = {
    "servants": ServantsTable,
    "solitaire": SolitaireTable,
    "classic": ClassicRivalsTable,
    "inwo": InwoRivalsTable,
}
_CHOICES_PER_FRAME = 6
_PROMPT_STEPS_A_SECOND = 120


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
        self.mode = _MODES[game.mode](parts)
        self.board, self.animator = self.mode.board, self.mode.animator
        # None while events play out or phones are asked, and once the game is over.
        self.prompt: Prompt[Any] | None = None
        self.phones = PhoneWatch(game)
        self.caught_up = False
        # Whether the bots play unwatched until a person is asked.
        self.hurried = False
        # Rises with every answer, so that a hint can tell whether its question still stands.
        self.answers = 0
        # Whether a save is under way, of whose failure the player would be told.
        self.saving = False
        self._warned_of_save = False
        self._last_asked = ""
        self._manner: Manner = "seat"
        self._draft: dict[str, int] = {}
        # The spot that has the focus when the next question comes, if not its default.
        self._return_to = ""
        # A prompt that has just been built. Any dialog that it opens has the next frame to itself.
        self._unopened: Prompt[Any] | None = None

    @property
    def marks(self) -> Marks:
        return self.prompt.marks if self.prompt else self.animator.marks

    @property
    def _stop_always(self) -> bool:
        return self._app.settings.stop_always

    def begin(self, *, resumed: bool) -> None:
        history = self.hot_seat.history()
        past = history if resumed else history[:1]
        self.animator.recall(past)
        self.hot_seat.rewind(len(past))
        self.board.arrange(self._app.stage.canvas, Marks())
        self._carry_on()
        self._catch_up_at_once()

    def take_over_from(self, former: TableLoop) -> None:
        """After a jump in time, cards glide to their places."""
        self.board.sprites, self.board.camera = former.board.sprites, former.board.camera
        self.board.turned = former.board.turned

    def update(self, seconds: float) -> None:
        was_playing = self.animator.busy
        self.board.update(seconds)
        self.animator.update(seconds)
        self.mode.follow()
        self._watch_save()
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
    def has_work(self) -> bool:
        return self.prompt is not None and (self.prompt.has_work or self.prompt is self._unopened)

    def work(self, seconds: float | None = None) -> None:
        """Go on marking the table for the question: a frame's share, or all that is left."""
        self._open_prompt()
        if self.prompt:
            self.prompt.work(
                None if seconds is None else round(seconds * _PROMPT_STEPS_A_SECOND) or 1
            )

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
        self.hot_seat.break_in(seat, being_asked=seat == self.addressee)
        if (self.prompt or self.phones.wait) and self.hot_seat.is_broken_into:
            self._carry_on()

    @property
    def addressee(self) -> int | None:
        """The seat that is asked, unless the question is put to the room."""
        context = self.mode.context
        return context.seat if context and self._manner != "room" else None

    @property
    def has_people(self) -> bool:
        return bool(self.hot_seat.people or self.hot_seat.on_phones)

    def skip(self) -> None:
        self.hurried = self.has_people or not self.hurried
        self.animator.skip()
        self._catch_up_at_once()

    def _answer(self, seat: int, *choices: Choice) -> bool:
        self._return_to = self._card_in_question if choices == (CANCEL,) else ""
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
        self.prompt = self.mode.context = self.phones.wait = None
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
            self.animator.play(events, self._on_event)
        if self.hurried:
            self.animator.skip()

    def _let_bots_play(self) -> None:
        """A frame takes on only so much."""
        for _ in range(_CHOICES_PER_FRAME):
            if not self.hot_seat.let_a_bot_move():
                return
            self._pass_routine()
            if self.animator.busy:
                return

    def _catch_up(self) -> None:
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
        self.save()
        if self.game.is_over:
            self.mode.catch_up(self.hot_seat.view())
            self._on_end()
        elif self.hot_seat.waits_for_a_phone:
            self.mode.await_phones(self.phones.begin_waiting())
        elif self.hot_seat.settling.coming:
            self._ask()
        else:
            self._unopened = self._ask()

    def _catch_up_at_once(self) -> None:
        self._catch_up()
        self._open_prompt()

    def _open_prompt(self) -> None:
        prompt, self._unopened = self._unopened, None
        if prompt and prompt is self.prompt:
            prompt.opened()

    @property
    def _may_settle(self) -> bool:
        is_asked = not (self.game.is_over or self.hot_seat.waits_for_a_phone)
        return self.settles and is_asked and not self._stop_always

    def save(self) -> None:
        self.game.begin_save()
        self.saving = True
        self._watch_save()

    def _watch_save(self) -> None:
        if not self.saving or self.game.is_being_saved:
            return
        self.saving = False
        problem = self.game.save_error
        if problem and not self._warned_of_save:
            self._app.notify(say("menus.notice.not_saved", problem=describe_error(problem)))
        self._warned_of_save = problem is not None

    def retry_save(self) -> None:
        """A player who asks is told of a failure, even one that they have heard of."""
        self._warned_of_save = False
        self.save()

    def _ask(self) -> Prompt[Any]:
        mode, (manner, (seat, view, decision)) = self.mode, self.hot_seat.put_question()
        same_attack = decision.kind == self._last_asked and decision.kind in ("attack", "defence")
        self._last_asked, self._manner = decision.kind, manner
        if not same_attack:
            self._draft = {}
            self._spots.focus_on(self._return_to)
        self._return_to = ""
        mode.follow_viewer()
        mode.catch_up(self.hot_seat.view())
        mode.context = PromptContext(
            seat, view, decision, self._answer, mode.hand_over, self._draft, self._show
        )
        prompt = self.prompt = mode.prompt_for(mode.context, manner)
        mode.present(prompt)
        return prompt

    def _ask_again(self) -> None:
        """Somebody else has the screen, or a hand has been turned over."""
        self.follow_phones()
        self.mode.follow_viewer()
        if self.prompt and self._manner == "private" and self.hot_seat.viewer is not None:
            self._carry_on()  # with the secrets in view, the answer may be plain
            self._catch_up_at_once()
        elif self.prompt:
            self.hot_seat.settling.hold()
            prompt = self._ask()
            self._spots.focus_default()
            if self.hot_seat.viewer is not None:  # or a hand could never be put away
                prompt.opened()

    def _show(self, prompt: Prompt[Any]) -> None:
        self.hot_seat.settling.hold()
        is_step_back = self.prompt is not None and self.prompt.parent is prompt
        self._spots.focus_on(self._card_in_question if is_step_back else "")
        self.prompt = prompt
        self.mode.present(prompt)

    @property
    def _card_in_question(self) -> str:
        """Its spot, to which the focus returns when the player backs out."""
        if self.prompt is None:
            return ""
        sheet = self.prompt.sheet
        return CARD_SPOT + (sheet.target if sheet else self.prompt.subject)
