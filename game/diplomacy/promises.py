"""What each kind of promise means, and when it ends. docs/classic.md has the same in words."""

from typing import Literal, NamedTuple

Side = Literal["aid", "oppose"]
# The end of the attack under way, of its maker's next turn, or of the next round.
Until = Literal["attack", "turn", "round"]
Outcome = Literal["kept", "broken", "lapsed"]

UNTIL: dict[str, Until] = {
    "stay_out": "attack",
    "aid": "attack",
    "oppose": "attack",
    "peace": "turn",
    "payment": "turn",
    "support": "round",
    "favour": "round",
}


class Contest(NamedTuple):
    """The attack under way."""

    attacker: int
    # None unless the target is another seat's.
    defender: int | None
    target: str
    # Counted from 1 through the game.
    number: int

    def side_of(self, seat: int) -> Side | None:
        if seat == self.attacker:
            return "aid"
        return "oppose" if seat == self.defender else None

    def hurt_by(self, side: Side) -> int | None:
        return self.defender if side == "aid" else self.attacker

    def helped_by(self, side: Side) -> int | None:
        return self.attacker if side == "aid" else self.defender


class Promise(NamedTuple):
    maker: int
    to: int
    kind: str
    # In MB or Power; 0 where none was named, and then any amount will do.
    amount: int = 0
    # When it was made, and in which of the game's accepted deals.
    turn: int = 0
    round: int = 0
    deal: int = 0
    # How much of the amount has been put in or paid.
    given: int = 0
    # Of a mutual peace: the party whose next turn comes last, and ends it for both.
    later_party: int | None = None

    @property
    def ending_seat(self) -> int:
        """Whose next turn ends it, if a turn does."""
        return self.maker if self.later_party is None else self.later_party

    @property
    def until(self) -> Until:
        return UNTIL[self.kind]

    @property
    def owed(self) -> int:
        return max(max(self.amount, 1) - self.given, 0)

    def side_due(self, contest: Contest | None) -> Side | None:
        """Where its maker has to put something into this attack."""
        if contest is None:
            return None
        if self.kind == "support":
            side = contest.side_of(self.to)
            return side if contest.side_of(self.maker) is None else None
        if self.kind == "aid":
            return "aid"
        return "oppose" if self.kind == "oppose" else None

    def forbids(self, contest: Contest, side: Side) -> bool:
        """To press one's own attack, or to defend one's own Group, is never to meddle."""
        if contest.side_of(self.maker) == side:
            return False
        if self.kind == "peace":
            return contest.hurt_by(side) == self.to
        if self.kind == "stay_out":
            return contest.helped_by(side) != self.to
        return self.side_due(contest) not in (None, side)


class Verdict(NamedTuple):
    promise: Promise
    outcome: Outcome
    turn: int
    round: int
    # The number of the event that settled it.
    event: int
