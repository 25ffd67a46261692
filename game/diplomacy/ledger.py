"""The table's memory: who has promised, done and offered what to whom."""

from typing import Literal, NamedTuple

from game.diplomacy.promises import Contest, Outcome, Promise, Side, Verdict
from game.diplomacy.threats import Threat
from game.rules.core import sums

DeedKind = Literal["attack", "hinder", "strike", "threat", "help", "gift"]
HARMS: tuple[DeedKind, ...] = ("attack", "hinder", "strike")
# To attack a seat or aim a card at it; to join the attack under way, leave it be or call it off;
# to end a turn.
Act = Literal["attack", "aid", "oppose", "pass", "call_off", "end_turn"]


class Deed(NamedTuple):
    """A `strike` is a card played on a seat. To `hinder` is to join an attack against it."""

    by: int
    to: int
    kind: DeedKind
    # In MB or Power, where there is any.
    amount: int
    turn: int
    round: int


class Loss(NamedTuple):
    """An attack that has cost a seat a Group."""

    by: int
    to: int
    round: int
    # The number of the event that settled it.
    event: int


class Approach(NamedTuple):
    """An offer or a counter-offer."""

    by: int
    to: int
    turn: int
    round: int
    # The number of the attack that it was made in, or 0.
    attack: int = 0
    answer: Literal["", "accepted", "refused", "countered"] = ""
    is_counter: bool = False
    # In `classic`, whether it asks for a promise.
    for_a_word: bool = False


class Ledger(NamedTuple):
    turn: int = 0
    round: int = 0
    contest: Contest | None = None
    # Those that are still open.
    promises: tuple[Promise, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    deeds: tuple[Deed, ...] = ()
    # Of this round and the last.
    approaches: tuple[Approach, ...] = ()
    # How many have been accepted, and how many attacks on a rival's card have run their course.
    deals: int = 0
    rival_attacks: int = 0
    # Whose turn it is; None where all share it.
    seat: int | None = None
    # All that were refused, whether or not they still stand.
    threats: tuple[Threat, ...] = ()
    losses: tuple[Loss, ...] = ()
    # The seats that have made an offer, at any time in the game.
    bargainers: frozenset[int] = frozenset()

    def made_by(self, seat: int, to: int | None = None) -> list[Promise]:
        return [each for each in self.promises if each.maker == seat and to in (None, each.to)]

    def made_to(self, seat: int) -> list[Promise]:
        return [each for each in self.promises if each.to == seat]

    def record(self, seat: int, outcome: Outcome, to: int | None = None) -> list[Verdict]:
        """Of the promises that a seat has made."""
        own = (each for each in self.verdicts if each.promise.maker == seat)
        return [each for each in own if each.outcome == outcome and to in (None, each.promise.to)]

    def between(self, by: int, to: int) -> list[Deed]:
        return [each for each in self.deeds if each.by == by and each.to == to]

    def offers(self, by: int, to: int) -> list[Approach]:
        return [each for each in self.approaches if each.by == by and each.to == to]

    def due(self, seat: int, side: Side) -> int:
        """What a seat has yet to put into the attack under way, to keep its word."""
        due = (each.owed for each in self.made_by(seat) if each.side_due(self.contest) == side)
        return max(due, default=0)

    def is_needless(self, promise: Promise, needed: int) -> bool:
        """Whether the odds would be the same with all that is still promised on its side."""
        if (side := promise.side_due(self.contest)) is None:
            return False
        makers = {each.maker for each in self.promises}
        outstanding = sum(self.due(maker, side) for maker in makers)
        shift = outstanding if side == "aid" else -outstanding
        return sums.chance(needed + shift) == sums.chance(needed)

    def would_default_on(self, seat: int, needed: int) -> list[Promise]:
        """Those that passing would break, were the attack to end as it stands."""
        owed = self.would_break(seat, "pass")
        return [each for each in owed if not self.is_needless(each, needed)]

    def once_put_in(self, seat: int, side: Side, amount: int) -> "Ledger":
        """With that much less owed, and without the promises that it would keep."""

        def credited(promise: Promise) -> Promise:
            is_due = promise.maker == seat and promise.side_due(self.contest) == side
            return promise._replace(given=promise.given + amount) if is_due else promise

        return self._replace(promises=tuple(p for p in map(credited, self.promises) if p.owed))

    def clashing_with(self, new: Promise, needed: int) -> list[Promise]:
        """Those of its maker's promises that cannot be kept along with it in this attack."""
        if (contest := self.contest) is None:
            return []
        both = self._replace(promises=(*self.promises, new))

        def rules_out(one: Promise, other: Promise) -> bool:
            side = None if both.is_needless(other, needed) else other.side_due(contest)
            return side is not None and one.forbids(contest, side)

        own = self.made_by(new.maker)
        return [each for each in own if rules_out(each, new) or rules_out(new, each)]

    def ends_with_this_turn(self, promise: Promise) -> bool:
        is_its_seat = self.seat in (None, promise.ending_seat)
        return promise.until == "turn" and is_its_seat and self.turn > promise.turn

    def stands_threatened(self, by: int, to: int, kind: str) -> bool:
        standing = (each for each in self.threats if each.fate is None)
        return any((each.maker, each.to, each.kind) == (by, to, kind) for each in standing)

    def runs_out_this_turn(self, threat: Threat) -> bool:
        return threat.until == "turn" and self.seat == threat.maker and self.turn > threat.turn

    def would_break(self, seat: int, act: Act, victim: int | None = None) -> list[Promise]:
        """The promises that a seat would break. Only an attack has a `victim`."""
        own, contest = self.made_by(seat), self.contest
        match act:
            case "attack":
                return [each for each in own if each.kind == "peace" and each.to == victim]
            case "aid" | "oppose":
                return [each for each in own if contest and each.forbids(contest, act)]
            case "pass":
                return [each for each in own if each.side_due(contest)]
            case "call_off":
                is_attacker = contest is not None and contest.attacker == seat
                return self.would_break(seat, "pass") if is_attacker else []
            case "end_turn":
                return [p for p in own if p.kind == "payment" and self.ends_with_this_turn(p)]


BLANK = Ledger()
