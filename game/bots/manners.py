"""How a bot treats the others, in either game: trust, grudges, its word, and its patience.

All follows from the ledger, the temperament and the seed, so neither an undo nor asking again
changes an answer. The figures are judgement, and not fitted.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.bots.temperament import Temperament
from game.diplomacy.ledger import Act, DeedKind, Ledger
from game.diplomacy.promises import Promise
from game.diplomacy.remarks import Remark
from game.rules.core.chance import Stream

# A stranger is taken to have kept three promises in four.
_KEPT_BEFORE, _BROKEN_BEFORE = 3, 1
# Kept promises are cheap to come by, so only so many count, and a broken one outweighs them all.
_MOST_CREDIT, _BREACH = 3, 6
# What is felt for each deed, where 1 is a full grudge. Each kind counts once a turn.
_FELT: dict[DeedKind, float] = {
    "attack": 0.4,
    "strike": 0.3,
    "hinder": 0.2,
    "threat": 0.15,
    "help": -0.1,
    "gift": 0.0,
}
_BETRAYAL = 1.0
# The deeds that call for an answer, and that are one.
_BLOWS: tuple[DeedKind, ...] = ("attack", "strike")
# The share of a grudge that lasts a round, for the most forgiving and the least.
_SHORT_MEMORY, _LONG_MEMORY = 0.4, 0.95
# The stakes for which the least and the most honest would break half of their promises.
_LOW_PRICE, _HIGH_PRICE = 0.1, 0.9
# The share of its promises that the least honest never means to keep. It falls fast with honesty.
_LIES = 0.85
# While a grudge against a betrayer is this deep, it takes nothing from them but a gift.
_BITTER = 0.5
# How many failed offers it sits through in two rounds, and what each adds to its price.
PATIENCE = 2
_SURCHARGE = 0.5


class Manners(NamedTuple):
    seat: int
    seed: int
    temperament: Temperament
    ledger: Ledger

    # The others' word.

    def trust(self, other: int) -> float:
        """The chance that a seat keeps a promise. Multiply what the promise is worth by it."""
        if self.was_betrayed_by(other):
            return 0.0
        kept = _KEPT_BEFORE + min(len(self.ledger.record(other, "kept")), _MOST_CREDIT)
        broken = _BROKEN_BEFORE + _BREACH * len(self.ledger.record(other, "broken"))
        return kept / (kept + broken)

    def credit(self, other: int) -> float:
        """As `trust`, for one more promise: nobody is believed twice before delivering once."""
        return 0.0 if self.ledger.made_by(other, self.seat) else self.trust(other)

    def tolls_paid(self, other: int) -> int:
        """How often it has had a seat's word to stay out of an attack."""
        promises = (each.promise for each in self.ledger.verdicts)
        return sum((p.maker, p.to, p.kind) == (other, self.seat, "stay_out") for p in promises)

    def fear(self, other: int) -> float:
        """The share of a seat's threat that it will pay for, so that tolls cannot be farmed."""
        return 1 / (1 + self.tolls_paid(other))

    def was_betrayed_by(self, other: int) -> bool:
        return bool(self.ledger.record(other, "broken", self.seat))

    def grudge(self, other: int) -> float:
        """From 0 to 1. No gift buys it off."""
        ledger, grudges = self.ledger, self.temperament.grudges
        lasting = _SHORT_MEMORY + (_LONG_MEMORY - _SHORT_MEMORY) * grudges
        deeds = dict.fromkeys((d.kind, d.turn, d.round) for d in ledger.between(other, self.seat))
        felt = [(_FELT[kind], round_) for kind, _, round_ in deeds]
        felt += [(_BETRAYAL, each.round) for each in ledger.record(other, "broken", self.seat)]
        total = sum(weight * lasting ** (ledger.round - round_) for weight, round_ in felt)
        return min(max(2 * grudges * total, 0.0), 1.0)

    def has_score_to_settle(self, other: int) -> bool:
        """It was attacked or betrayed by that seat, and has not struck back in an earlier turn."""
        ledger = self.ledger
        wrongs = [deed.turn for deed in ledger.between(other, self.seat) if deed.kind in _BLOWS]
        wrongs += [each.turn for each in ledger.record(other, "broken", self.seat)]
        blows = (deed.turn for deed in ledger.between(self.seat, other) if deed.kind in _BLOWS)
        return bool(wrongs) and not any(max(wrongs) < turn < ledger.turn for turn in blows)

    def shuns(self, other: int) -> bool:
        return self.was_betrayed_by(other) and self.grudge(other) >= _BITTER

    # Its own word.

    def _mood(self, promise: Promise) -> float:
        """From 0 to 1: one figure for a seat and a round."""
        return Stream(self.seed + (promise.round << 8) + promise.to).below(1000) / 1000

    def is_lie(self, promise: Promise) -> bool:
        """Then any gain at all is worth breaking it for."""
        return self._mood(promise) < _LIES * (1 - self.temperament.honesty) ** 3

    def price_of(self, promise: Promise) -> float:
        """The stakes above which it breaks a promise."""
        if self.is_lie(promise):
            return 0.0
        usual = _LOW_PRICE + (_HIGH_PRICE - _LOW_PRICE) * self.temperament.honesty
        return usual * (0.5 + self._mood(promise)) * (1 - self.grudge(promise.to) / 2)

    def would_betray(self, promises: Iterable[Promise], stakes: float) -> bool:
        """Whether it breaks them all. `stakes` is the gain, where 1 wins or saves the game."""
        return all(stakes > self.price_of(each) for each in promises)

    def allows(self, act: Act, stakes: float, victim: int | None = None) -> bool:
        """True if the act breaks no promise, or is worth the betrayal."""
        return self.would_betray(self.ledger.would_break(self.seat, act, victim), stakes)

    # Haggling.

    def failed_offers(self, by: int, to: int) -> int:
        """In this round and the last. One that was countered counts, unless a deal came of it."""
        failed, ended_well = 0, False
        for each in reversed(self.ledger.approaches):
            if each.answer != "countered":
                ended_well = each.answer == "accepted"
            if (each.by, each.to) == (by, to) and each.answer and not ended_well:
                failed += 1
        return failed

    def is_nagged_by(self, other: int) -> bool:
        """Then it takes nothing but a gift, and names no price."""
        return self.failed_offers(other, self.seat) >= PATIENCE

    def markup(self, other: int) -> float:
        """Multiply its margin by this. To feel for its price only raises it."""
        return 1 + _SURCHARGE * self.failed_offers(other, self.seat)

    def after_refusing(self) -> "Manners":
        """As they will be once it has turned down the offer that is on the table."""
        earlier, last = self.ledger.approaches[:-1], self.ledger.approaches[-1:]
        approaches = (*earlier, *(each._replace(answer="refused") for each in last))
        return self._replace(ledger=self.ledger._replace(approaches=approaches))

    def may_approach(self, other: int) -> bool:
        """It does not nag either: one offer to a seat in a turn, and few after a refusal."""
        ledger = self.ledger
        asked = any(each.turn == ledger.turn for each in ledger.offers(self.seat, other))
        return not asked and self.failed_offers(self.seat, other) < PATIENCE

    # What it says.

    def on_acting(self, act: Act, victim: int | None = None) -> Remark | None:
        """Owns up to a betrayal, or points to a promise that it is keeping."""
        ledger = self.ledger
        if broken := ledger.would_break(self.seat, act, victim):
            return Remark(self.seat, "betrays", broken[0].to)
        for each in ledger.made_by(self.seat):
            if each.side_due(ledger.contest) == act or (act, each.kind) == ("pass", "stay_out"):
                return Remark(self.seat, "keeps_word", each.to)
        return None

    def on_refusing(self, other: int) -> Remark:
        if self.shuns(other):
            return Remark(self.seat, "betrayed", other)
        if self.is_nagged_by(other):
            return Remark(self.seat, "nagged", other)
        is_suspect = bool(self.ledger.record(other, "broken"))
        return Remark(self.seat, "distrust" if is_suspect else "too_dear", other)
