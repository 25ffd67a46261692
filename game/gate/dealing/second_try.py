"""Keeps each person's last offer in INWO, whose cards no event names, so that it can be amended."""

from game.diplomacy.ledger import Ledger
from game.gate.dealing.terms import Terms, choices_for, offered_to, opening
from game.rules.core.decisions import Choice
from game.rules.core.engine import GameState
from game.rules.inwo.state import State


class LastOffers:
    def __init__(self) -> None:
        self._by_seat: dict[int, Terms] = {}

    def note(self, seat: int, view: GameState) -> None:
        """Just after the seat has made an offer."""
        if isinstance(view, State) and view.deal:
            (partner,) = (each for each in view.deal.seats if each != seat)
            self._by_seat[seat] = offered_to(view, partner)

    def refused(self, seat: int, ledger: Ledger) -> Terms | None:
        """Its last, if that was turned down in this turn."""
        last = next((each for each in reversed(ledger.approaches) if each.by == seat), None)
        is_fresh = last and (last.answer, last.turn) == ("refused", ledger.turn)
        return self._by_seat.get(seat) if is_fresh else None


def reopening(view: State, terms: Terms) -> list[Choice]:
    """They fill the deal in again, but stop short of offering it."""
    return [opening(view, terms.by, terms.to), *choices_for(view, terms)[:-1]]
