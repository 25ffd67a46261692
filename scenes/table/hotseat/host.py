"""Gives each question to its seat, and keeps that seat's secrets from the others."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from game.content.text import say
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.session.company import Company
from game.ui.spots import Action
from game.ui.stage import Stage
from scenes.table.director import Director
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.hotseat.wording import SeatedWording
from scenes.table.prompts.prompt import Desk
from scenes.table.wording import Line


class SeatHost(ABC, Generic[S]):
    def __init__(
        self,
        stage: Stage,
        company: Company[S],
        director: Director[Any],
        words: SeatedWording,
        on_new_viewer: Action,
    ) -> None:
        self.stage, self.company, self.director, self.words = stage, company, director, words
        self.occupants, self.on_new_viewer = company.session.occupants, on_new_viewer
        # The open question, with every seat's choices; None while events play out.
        self.desk: Desk[S] | None = None
        # The turn in which each seat asked to be left alone.
        self._muted: dict[int, int] = {}
        company.is_indifferent = self._is_indifferent

    @abstractmethod
    def _is_indifferent(self, decision: Decision, seat: int, stop_always: bool, /) -> bool: ...

    @abstractmethod
    def _keeps_secrets_out(self, decision: Decision, choice: Choice, /) -> bool:
        """Whether the screen stays with its viewer after this choice."""

    def open(self, desk: Desk[S]) -> None:
        self.desk = replace(desk, choose=partial(self._choose, desk))

    def _choose(self, desk: Desk[S], *choices: Choice) -> None:
        self.desk = None
        if not self._keeps_secrets_out(desk.decision, choices[-1]):
            self.put_secrets_away()
        desk.choose(*choices)

    def put_secrets_away(self) -> None:
        if self.company.alone_with is not None:
            self.company.alone_with = None
            self.director.hide_secrets()

    def desk_of(self, seat: int) -> Desk[S]:
        """One seat's part of the question."""
        assert self.desk is not None
        view, decision = self.company.session.view(seat), self.desk.decision.for_seat(seat)
        return replace(self.desk, view=view, decision=decision, seat=seat)

    def mute(self, seat: int) -> None:
        assert self.desk is not None
        self._muted[seat] = self.desk.view.turn.number

    def is_muted(self, seat: int, view: S) -> bool:
        return bool(self._muted.get(seat) == view.turn.number)

    def in_private(self, seat: int, then: Action) -> None:
        if self.company.viewer == seat:
            then()
        else:
            handed = partial(self._hand_over, then)
            self.stage.push(HandOverScene(self.stage, self.occupants[seat], handed))

    def _hand_over(self, then: Action) -> None:
        if self.company.overlooked:
            self.company.overlooked = False
            self.on_new_viewer()
        then()

    def swap(self, seat: int) -> None:
        """It is logged, as whoever takes a bot's seat can read its secrets."""
        taker = "person" if self.occupants[seat].bot else "bot"
        self.director.log.append(Line(say(f"couch.taken_by.{taker}", who=self.words.who(seat))))
        self.director.hide_secrets()
        self.desk = None
        self.company.swap(seat)
