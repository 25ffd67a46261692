"""Gives each question to its seat, and keeps that seat's secrets from the others."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from game.content.text import say
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.session.company import Company
from game.ui.scene import Scene
from game.ui.spots import Action
from game.ui.stage import Stage
from game.ui.widgets import Button
from scenes.question import QuestionScene
from scenes.table.animator import Animator
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.hotseat.wording import SeatedWording
from scenes.table.prompts.prompt import PromptContext
from scenes.table.wording import Line


class SeatHost(ABC, Generic[S]):
    def __init__(
        self,
        stage: Stage,
        company: Company[S],
        animator: Animator[Any],
        words: SeatedWording,
        on_new_viewer: Action,
        on_concealing: Action,
    ) -> None:
        self.stage, self.company, self.animator, self.words = stage, company, animator, words
        self.occupants, self.on_new_viewer = company.session.occupants, on_new_viewer
        self._on_concealing = on_concealing
        # The open question, with every seat's choices; None while events play out.
        self.context: PromptContext[S] | None = None
        # The turn in which each seat asked to be left alone.
        self._muted: dict[int, int] = {}
        company.is_indifferent = self._is_indifferent

    @abstractmethod
    def _is_indifferent(self, decision: Decision, seat: int, stop_always: bool, /) -> bool: ...

    @abstractmethod
    def _keeps_secrets_out(self, decision: Decision, choice: Choice, /) -> bool:
        """Whether the screen stays with its viewer after this choice."""

    def open(self, context: PromptContext[S]) -> None:
        self.context = replace(context, choose=partial(self._choose, context))
        if self.company.alone_with != context.decision.seats[0]:
            self.put_secrets_away()

    def _choose(self, context: PromptContext[S], *choices: Choice) -> None:
        if not choices:
            return
        self.context = None
        if self.company.private_seat is None:  # play has gone on in the open
            self.welcome_all_back()
        if not self._keeps_secrets_out(context.decision, choices[-1]):
            self.put_secrets_away()
        context.choose(*choices)

    def post_notice(self) -> None:
        self.animator.board.tableau.keep_notice(bool(self.company.room.away))

    def welcome_all_back(self) -> None:
        self.company.room.away.clear()
        self.post_notice()

    def put_secrets_away(self) -> None:
        if self.company.alone_with is not None:
            self.company.alone_with = None
            self._conceal()

    def _conceal(self) -> None:
        self.animator.hide_secrets()
        self._on_concealing()

    def give_screen_back(self) -> None:
        if self.company.alone_with is not None:
            self.put_secrets_away()
            self.on_new_viewer()

    def context_of(self, seat: int) -> PromptContext[S]:
        """One seat's part of the question."""
        assert self.context is not None
        view, decision = self.company.session.view(seat), self.context.decision.for_seat(seat)
        return replace(self.context, view=view, decision=decision, seat=seat)

    def mute(self, seat: int) -> None:
        assert self.context is not None
        self._muted[seat] = self.context.view.turn.number

    def is_muted(self, seat: int, view: S) -> bool:
        return bool(self._muted.get(seat) == view.turn.number)

    def in_private(self, seat: int, then: Action) -> None:
        if self.company.viewer == seat:
            then()
            return
        self.give_screen_back()
        room, log = self.company.room, self.animator.log
        room.reader, missed = None, log[room.away.get(seat, len(log)) :]
        handed = partial(self._hand_over, seat, then)
        self.stage.push(HandOverScene(self.stage, self.occupants[seat], handed, missed))

    def _hand_over(self, seat: int, then: Action) -> None:
        self.company.room.hand_over(seat, self.company.people, len(self.animator.log))
        self.post_notice()
        if self.company.overlooked:
            self.company.overlooked = False
            self.on_new_viewer()
        then()

    def lay_open(self, seat: int, secrets: Scene) -> None:
        """Open a dialog that is for one seat's eyes."""
        self.company.room.reader = seat
        self.stage.push(secrets)

    def ask_to_swap(self, seat: int, then: Action) -> None:
        """Whoever takes a bot's seat can read its secrets, so the room is asked first."""

        def swap() -> None:
            self._swap(seat)
            then()

        if not (self.occupants[seat].bot and self.company.session.decision):
            swap()
            return
        who = self.words.who(seat)
        title, note = (say(f"hotseat.take_seat.{part}", who=who) for part in ("title", "note"))
        agree = Button("take_seat", say("hotseat.take_seat.agree"), swap)
        self.stage.push(QuestionScene(self.stage, title, note, [agree]))

    def _swap(self, seat: int) -> None:
        taker = "person" if self.occupants[seat].bot else "bot"
        self.animator.log.append(Line(say(f"hotseat.taken_by.{taker}", who=self.words.who(seat))))
        self.context = None
        self.company.swap(seat)
        self._conceal()
