"""Who must be asked in the classic game, and what a seat's secrets are."""

from functools import partial

from game.rules.classic import specials
from game.rules.classic.state import State
from game.rules.core.decisions import Choice, Decision
from scenes.table.classic.rivals import holdings
from scenes.table.classic.rivals.secrets import DossierScene, Holding
from scenes.table.classic.rivals.wording import ClassicRivalsWording
from scenes.table.hotseat.host import SeatHost

WINDOWS = ("income", "rival_turn", "answer", "rolled", "last_call")
# Questions that cannot be put without showing what a treasury holds.
_ABOUT_MONEY = ("turn", "fund", "share", "upkeep", "tax_bill")
_QUIET_VERBS = ("transfer", "target", "aid", "withdraw", "cancel", "place", "charge", "use")


class Host(SeatHost[State]):
    words: ClassicRivalsWording

    def _keeps_secrets_out(self, _decision: Decision, choice: Choice) -> bool:
        """Money stays in sight only while its owner goes on deciding about it."""
        return choice.verb in _QUIET_VERBS

    def needs_privacy(self, decision: Decision) -> bool:
        view = self.company.view()
        # Whether Accept is grey would tell what the treasury holds.
        asked_to_pay = decision.kind == "reply" and bool(view.deal and view.deal.takes.money)
        return view.options.hidden_money and (decision.kind in _ABOUT_MONEY or asked_to_pay)

    def _is_indifferent(self, decision: Decision, seat: int, _stop_always: bool) -> bool:
        """A seat is always asked about an attack that it makes or suffers."""
        if decision.kind not in (*WINDOWS, "spending"):
            return False
        view = self.company.session.view(seat)
        involved = seat == view.turn.seat or (
            view.attack and view.seat_of(view.attack.target) == seat
        )
        if self.is_muted(seat, view) and not involved:
            return True
        if decision.kind == "spending" or self.company.people != [seat]:
            return False
        # Among bots, being asked tells nobody anything, so the hand itself can decide.
        plays = decision.for_seat(seat).offers("play")
        can_wait = decision.kind != "last_call"
        return all(
            can_wait and not specials.refusal(view, each.card, "open", seat) for each in plays
        )

    def show_secrets(self, seat: int) -> None:
        self.in_private(seat, partial(self.open_dossier, seat))

    def open_dossier(self, seat: int) -> None:
        view = self.company.session.view(seat)
        hand = {card: self._holding(seat, card) for card in view.players[seat].hand}
        facts = list(holdings.facts(view, seat, self.words))
        self.lay_open(seat, DossierScene(self.stage, self.words.who(seat), facts, hand))

    def _holding(self, seat: int, card: str) -> Holding:
        if self.context is None:
            return Holding(self.animator.board.tableau.portrait(card), ())
        return holdings.holding(self.context_of(seat), card)
