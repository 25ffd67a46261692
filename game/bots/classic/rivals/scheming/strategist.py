"""What Groups, money and attacks are worth to a character who knows who is really winning."""

from functools import cached_property
from math import copysign, log

from game.bots.classic.rivals import race
from game.bots.classic.rivals.appraisal import GROUP, WIN
from game.bots.classic.rivals.holdings import Holdings
from game.bots.classic.rivals.scheming.watcher import CLEAR_LEAD, Watcher
from game.bots.manners import Manners
from game.bots.temperament import EVEN, Temperament
from game.diplomacy.ledger import BLANK, Act
from game.rules.classic.state import Attack, State

# What it is worth to multiply one's odds of winning by e, where a plain Group is worth 10.
_POINTS = 50.0
# The share of a judgment that comes from the weights. The rest is the greedy bot's rule of thumb,
# which knows of cases that are too rare to be fitted, and keeps a gap in the fit from being milked.
_FITTED = 0.6
# The worth of one MB is taken over a sum of about this size.
_USUAL_SUM = 5
# How much the most peaceful minds its rivals' gains, once one has kept a promise, and before.
_ZEAL, _ZEAL_ALONE = 0.75, 0.4
# What the deepest grudge adds to the pleasure in a rival's loss, and until it has struck back.
_RANCOUR, _REVENGE = 0.2, 1.0
# A rival who is out can no longer help to stop the leader, nor enjoy the game.
_MERCY = 4 * GROUP
_LIFE = 3 * GROUP
# How urgent it is to set back a seat whose last attack the whole table could still pay against.
_STOPPABLE = 0.5
_ALL_BUT_SURE = 0.95
# The share of a neutralized branch that its owner wins back from the pool.
_RETAKEN = 0.35
# Kills are never lost, so a destroyer plans for the day when it is so few short.
_LAST_KILLS = 2
# The share of its worth that money beyond a reserve loses when a rival is one action from winning.
_HASTE, _RESERVE = 0.75, 20


class Strategist(Watcher):
    def __init__(self, view: State, manners: Manners, as_seen_by: int | None = None) -> None:
        super().__init__(view, manners.seat, as_seen_by)
        self.manners, self.temperament = manners, manners.temperament
        self._spites: dict[int, float] = {}
        self._branches: dict[tuple[int, tuple[str, ...]], float] = {}
        self._money: dict[tuple[int, int], float] = {}

    @staticmethod
    def dispassionate(view: State, seat: int) -> "Strategist":
        """Of even temper, and with no memory."""
        return Strategist(view, Manners(seat, 0, EVEN, BLANK))

    def in_place_of(self, seat: int, temperament: Temperament = EVEN) -> "Strategist":
        """How a rival would judge, for all that we know."""
        manners = self.manners._replace(seat=seat, temperament=temperament)
        other = Strategist(self.view, manners, as_seen_by=self._knower)
        other._held, other._scores = self._held, self._scores
        other._branches, other._money = self._branches, self._money
        other._suspicions, other._dangers = self._suspicions, self._dangers
        return other

    def _setback(self, lost: list[str], seat: int) -> float:
        has_privilege = race.can_claim_privilege(self.view, self.view.players[seat])
        is_stoppable = len(self.rivals) > 1 and not (has_privilege or self.wants(seat, "money"))
        return super()._setback(lost, seat) * (_STOPPABLE if is_stoppable else 1)

    def _between(self, better: Holdings, worse: Holdings, by_thumb: float) -> float:
        fitted = _POINTS * (self.score(better) - self.score(worse))
        return _FITTED * fitted + (1 - _FITTED) * by_thumb

    @cached_property
    def leaders(self) -> list[int]:
        """Those who are worth an attack that gains us no Group."""
        even = CLEAR_LEAD / max(len(self.rivals), 1)
        return [seat for seat in self.rivals if self.danger(seat) or self.spite(seat) >= even]

    def spite(self, seat: int) -> float:
        if seat not in self._spites:
            bitterness = _REVENGE if self.manners.has_score_to_settle(seat) else _RANCOUR
            feeling = bitterness * self.manners.grudge(seat)
            self._spites[seat] = self._menaces.get(seat, 0) * self._zeal + feeling
        return self._spites[seat]

    @cached_property
    def _zeal(self) -> float:
        """To hold a rival back helps all the others, so it does less of that until they join in."""
        ledger = self.manners.ledger
        is_shared = len(self.rivals) < 2 or any(ledger.record(each, "kept") for each in self.rivals)
        return (_ZEAL if is_shared else _ZEAL_ALONE) + self.temperament.aggression / 2

    @staticmethod
    def stakes(gain: float) -> float:
        """As manners count them: 1 for the game."""
        return min(gain / WIN, 1)

    def may(self, act: Act, gain: float, victim: int | None = None) -> bool:
        """Whether the act keeps our word, or gains enough to break it."""
        return self.manners.allows(act, self.stakes(gain), victim)

    def cash(self, seat: int, amount: int) -> float:
        """What so much more on its Illuminati is worth to a seat, or so much less."""
        if amount and (seat, amount) not in self._money:
            held = self.held(seat)
            changed = held.with_purse(max(held.purse + amount, 0))
            by_thumb = amount * super().money_to(seat)
            self._money[seat, amount] = self._between(changed, held, by_thumb)
        return self._money.get((seat, amount), 0)

    def pain(self, seat: int, amount: int) -> float:
        """What it is worth to us that a rival has to spend so much."""
        return -self.spite(seat) * self.cash(seat, -amount)

    def money_to(self, seat: int) -> float:
        return self.cash(seat, _USUAL_SUM) / _USUAL_SUM

    def price(self, from_group: int, from_illuminati: int, prize: float = 0) -> float:
        """The last MB of a treasury are the dearest."""
        dearer = -self.cash(self.seat, -from_illuminati) - from_illuminati * self.money
        cost = super().price(from_group, from_illuminati, max(prize, self._precarious)) + dearer
        is_spare = self.purse(self.seat) - from_illuminati >= _RESERVE
        return cost * self._thrift if is_spare else cost

    @cached_property
    def _thrift(self) -> float:
        """Money that is saved for later is lost if a rival wins first."""
        if self.wants(self.seat, "money"):
            return 1
        return 1 - _HASTE * min(max(map(self.danger, self.rivals), default=0), 1)

    @cached_property
    def _precarious(self) -> float:
        """What else our money guards, if one attack could put us out of the game (C16.1)."""
        structure = self.player.structure
        return _LIFE if len(structure.puppets(structure.root)) == 1 else 0

    def hand(self, seat: int, size: int) -> float:
        held = self.held(seat)
        if seat == self._knower and (goal := self.goal(seat)) and goal.kind == "destroyed":
            held = held._replace(kills=max(held.kills, goal.amount - _LAST_KILLS))
        with_them, without = held._replace(specials=max(size, 0)), held._replace(specials=0)
        return self._between(with_them, without, super().hand(seat, size))

    def kill(self, seat: int) -> float:
        held = self.held(seat)
        return self._between(held._replace(kills=held.kills + 1), held, super().kill(seat))

    def stake(self, attack: Attack) -> float:
        worth, owner = super().stake(attack), self.view.seat_of(attack.target)
        if self.wins_by(attack):  # even with a Group that would otherwise be a burden
            return copysign(max(abs(worth), WIN), worth)
        if abs(worth) >= WIN or owner is None or owner in (self.seat, self.view.turn.seat):
            return worth
        cards = self.branch(attack.target)
        if self._eliminates(self.view.players[owner], cards):
            riddance = -_POINTS * log(1 - min(self._menaces[owner], _ALL_BUT_SURE))
            worth = min(worth + riddance - _MERCY, WIN - 1)
        elif attack.kind == "neutralize":
            worth -= _RETAKEN * self.spite(owner) * self.worth(cards, owner)
        # No grudge is worth helping the leader for.
        return min(worth, 0) if self.view.turn.seat == self.leader else worth

    def worth(self, cards: list[str], seat: int) -> float:
        """With the money on them, of which a captor gets half (C10.8)."""
        key = seat, tuple(cards)
        if key not in self._branches:
            held, money = self.held(seat), sum(map(self.treasury, cards))
            if cards[0] in held.build.groups:
                better, worse = held, held.without_branch(self.view, cards, money)
            else:
                better, worse = held.with_branch(self.view, cards, money // 2), held
            worth = self._between(better, worse, super().worth(cards, seat))
            if better.build.leads and not worse.build.leads and self.wants(seat, "destroyed"):
                worth += self.kill(seat)  # a second lead can kill in every turn (C5.5)
            self._branches[key] = worth
        return self._branches[key]
