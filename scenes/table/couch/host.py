"""Gives each question to its seat, and keeps that seat's secrets from the others."""

from dataclasses import replace
from functools import partial

from game.content.text import say
from game.rules.classic import specials
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision
from game.session.company import Company
from game.ui.spots import Action
from game.ui.stage import Stage
from scenes.table.classic.prompts.base import Desk
from scenes.table.couch import holdings
from scenes.table.couch.director import CouchDirector
from scenes.table.couch.secrets import DossierScene, HandOverScene, Holding
from scenes.table.couch.wording import CouchWording
from scenes.table.wording import Line

WINDOWS = ("income", "rival_turn", "answer", "rolled", "last_call")
# Questions that cannot be put without showing what a treasury holds.
_ABOUT_MONEY = ("turn", "fund", "share", "upkeep", "tax_bill")
_QUIET_VERBS = ("transfer", "target", "aid", "withdraw", "cancel", "place", "charge", "use")


class Host:
    def __init__(
        self, stage: Stage, company: Company[State], director: CouchDirector, words: CouchWording
    ) -> None:
        self.stage, self.company, self.director, self.words = stage, company, director, words
        self.occupants = company.session.occupants
        # The open question, with every seat's choices; None while events play out.
        self.desk: Desk | None = None
        self.on_new_viewer: Action = lambda: None
        # The turn in which each seat asked to be left alone.
        self._muted: dict[int, int] = {}
        company.is_indifferent = self._is_indifferent

    def open(self, desk: Desk) -> None:
        self.desk = replace(desk, choose=partial(self._choose, desk))

    def _choose(self, desk: Desk, *choices: Choice) -> None:
        self.desk = None
        # Money stays in sight only while its owner goes on deciding about it.
        if self.company.alone_with is not None and choices[-1].verb not in _QUIET_VERBS:
            self.company.alone_with = None
            self.director.hide_secrets()
        desk.choose(*choices)

    def desk_of(self, seat: int) -> Desk:
        """One seat's part of the question."""
        assert self.desk is not None
        view, decision = self.company.session.view(seat), self.desk.decision.for_seat(seat)
        return replace(self.desk, view=view, decision=decision, seat=seat)

    def needs_privacy(self, decision: Decision) -> bool:
        return self.company.view().options.hidden_money and decision.kind in _ABOUT_MONEY

    def mute(self, seat: int) -> None:
        self._muted[seat] = self.company.view().turn.number

    def _is_indifferent(self, decision: Decision, seat: int) -> bool:
        """A seat is always asked about an attack that it makes or suffers."""
        if decision.kind not in (*WINDOWS, "spending"):
            return False
        view = self.company.session.view(seat)
        involved = seat == view.turn.seat or (
            view.attack and view.seat_of(view.attack.target) == seat
        )
        if self._muted.get(seat) == view.turn.number and not involved:
            return True
        if decision.kind == "spending" or self.company.people != [seat]:
            return False
        # Among bots, being asked tells nobody anything, so the hand itself can decide.
        plays = decision.for_seat(seat).offers("play")
        can_wait = decision.kind != "last_call"
        return all(
            can_wait and not specials.refusal(view, each.card, "open", seat) for each in plays
        )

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

    def show_secrets(self, seat: int) -> None:
        self.in_private(seat, partial(self.open_dossier, seat))

    def open_dossier(self, seat: int) -> None:
        view = self.company.session.view(seat)
        hand = {card: self._holding(seat, card) for card in view.players[seat].hand}
        facts = list(holdings.facts(view, seat, self.words))
        self.stage.push(DossierScene(self.stage, self.words.who(seat), facts, hand))

    def _holding(self, seat: int, card: str) -> Holding:
        if self.desk is None:
            return Holding(self.director.board.tableau.portrait(card), ())
        return holdings.holding(self.desk_of(seat), card)
