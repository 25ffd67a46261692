"""Keeps the bid that a person had drafted when they began to bargain, for the answer's odds."""

from game.diplomacy.promises import Contest
from game.gate.dealing.terms import View


class DraftedBids:
    def __init__(self) -> None:
        # By seat: the attack as it stood, and the roll that the bid would have needed.
        self._by_seat: dict[int, tuple[object, int]] = {}

    def note(self, seat: int, public: View, contest: Contest, needed: int) -> None:
        self._by_seat[seat] = ((contest, public.attack), needed)

    def forget(self, seat: int) -> None:
        self._by_seat.pop(seat, None)

    def planned(self, seat: int, public: View, contest: Contest | None) -> int | None:
        """None once the attack has changed, as the bid may then have been paid."""
        attack, needed = self._by_seat.get(seat, (None, None))
        return needed if attack == (contest, public.attack) else None
