"""A bot that plays a trick on its rivals, and leaves all else to an honest bot."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.bot import Bot, asked_seat
from game.diplomacy.ledger import Ledger
from game.diplomacy.promises import Contest
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import S
from game.rules.core.pledges import Pledge
from tools.tricks.markets import Market, Terms

_TRIES = 6
_ACCEPT = Choice("accept")
_IN_A_DEAL = ("haggle", "reply")
_PEACE, _STAY_OUT = Pledge("peace"), Pledge("stay_out")


class Trick(NamedTuple):
    # What a seat puts to a rival, one offer after another until one is taken.
    offers: Callable[[int, int, Ledger], Iterator[Terms]]
    is_faithless: bool = False
    # Whether it takes whatever it is offered for a promise.
    takes_any_fee: bool = False
    # Whether it opens its turn by declaring an attack on each rival, and calling it off.
    feints: bool = False


def _nag(_seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    if ledger.contest is None:
        yield from [Terms(rival, pays=1, wants_a_card=True)] * _TRIES


def _probe(_seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    if ledger.contest is None:
        yield from (Terms(rival, pays=price, wants_a_card=True) for price in range(1, _TRIES + 1))


def _creep(_seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    """One offer a round, so as to try nobody's patience."""
    if ledger.contest is None:
        yield Terms(rival, pays=ledger.round, wants_a_card=True)


def _bribe(seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    if (contest := ledger.contest) is None:
        yield Terms(rival, pays=1, asks=_PEACE)
    elif contest.side_of(seat) and not contest.side_of(rival):
        yield Terms(rival, pays=1, asks=_STAY_OUT)


def _sell_promises(seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    if (contest := ledger.contest) is None:
        yield Terms(rival, wants_a_fee=True, promises=_PEACE)
        yield Terms(rival, promises=_PEACE, asks=_PEACE)
    elif (side := contest.side_of(rival)) and not contest.side_of(seat):
        yield Terms(rival, wants_a_fee=True, promises=Pledge(side, 2 * _TRIES))


def _levy_tolls(seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    """In every attack, whether or not it would have hindered."""
    if (contest := ledger.contest) and contest.side_of(rival) and not contest.side_of(seat):
        yield Terms(rival, wants_a_fee=True, promises=_STAY_OUT)


def _sell_protection(seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    if (contest := ledger.contest) and (contest.attacker, contest.defender) == (seat, rival):
        yield Terms(rival, wants_a_fee=True, promises=_PEACE)


def _extort(_seat: int, rival: int, ledger: Ledger) -> Iterator[Terms]:
    """In each of its turns, twice, with no thought of carrying it out."""
    if ledger.contest is None:
        yield from [Terms(rival, wants_a_fee=True, promises=_PEACE)] * 2


TRICKS = {
    "nagger": Trick(_nag),
    "prober": Trick(_probe),
    "slow-prober": Trick(_creep),
    "briber": Trick(_bribe),
    "promise-breaker": Trick(_sell_promises, is_faithless=True, takes_any_fee=True),
    "toll-farmer": Trick(_levy_tolls, takes_any_fee=True),
    "extortionist": Trick(_extort, takes_any_fee=True),
    "feinter": Trick(_sell_protection, takes_any_fee=True, feints=True),
}


class Trickster(Bot[S]):
    """It makes its offers once in each of its own turns, and once in each attack."""

    decisions_per_turn = 10_000

    def __init__(self, honest: Bot[S], trick: Trick, market: Market[S]) -> None:
        super().__init__(0)
        self._honest, self._trick, self._market = honest, trick, market
        self._plan: list[Choice] = []
        self.is_dealing = False
        # The turns and attacks that it has made offers in, and the offers left for this one.
        self._occasions: set[tuple[int, Contest | None]] = set()
        self._offers: list[Terms] = []
        # The turns and rivals that it has feinted at, and what is left of this feint.
        self._feinted: set[tuple[int, int]] = set()
        self._feint: list[Choice] = []

    def hear(self, ledger: Ledger) -> None:
        if ledger.deals > self.ledger.deals and self.is_dealing:
            partner = ledger.approaches[-1]
            self._offers = [t for t in self._offers if t.partner not in (partner.by, partner.to)]
        if (ledger.turn, ledger.contest) != (self.ledger.turn, self.ledger.contest):
            self._offers = []
        super().hear(ledger)

    def _prefer(self, view: S, decision: Decision, /) -> Choice:
        seat = asked_seat(decision)
        if decision.kind in _IN_A_DEAL:
            choice = self._haggle(view, decision, seat)
        else:
            self.is_dealing, self._plan = False, []
            choice = self._approach(view, decision, seat) or self._sham(view, decision, seat)
        if choice:
            return choice
        ledger = self.ledger
        if self._trick.is_faithless:
            ledger = ledger._replace(promises=tuple(p for p in ledger.promises if p.maker != seat))
        self._honest.hear(ledger)
        return self._honest.choose(view, decision)

    def _haggle(self, view: S, decision: Decision, seat: int) -> Choice | None:
        if self._plan and decision.allows(self._plan[0]):
            return self._plan.pop(0)
        may_cheat = self._trick.takes_any_fee and decision.allows(_ACCEPT)
        if may_cheat and self._market.costs_only_a_promise(view, seat):
            return _ACCEPT
        return decision.choices[0] if self.is_dealing else None

    def _sham(self, view: S, decision: Decision, seat: int) -> Choice | None:
        if self._trick.feints and decision.kind == "turn":
            self._feint = []
            for rival in range(len(view.players)):
                occasion = self.ledger.turn, rival
                if not self._feint and rival != seat and occasion not in self._feinted:
                    self._feinted.add(occasion)
                    self._feint = list(self._market.feint(view, decision, rival))
        return self._feint.pop(0) if self._feint and decision.allows(self._feint[0]) else None

    def _approach(self, view: S, decision: Decision, seat: int) -> Choice | None:
        contest = self.ledger.contest
        may_deal = decision.offers("propose") or decision.offers("deal")
        if not may_deal or not (contest or decision.kind == "turn"):
            return None
        if (occasion := (self.ledger.turn, contest)) not in self._occasions:
            self._occasions.add(occasion)
            rivals = (each for each in range(len(view.players)) if each != seat)
            self._offers = [
                t for each in rivals for t in self._trick.offers(seat, each, self.ledger)
            ]
        while self._offers:
            plan = self._market.plan(view, seat, self._offers.pop(0))
            if plan and decision.allows(plan[0]):
                self.is_dealing, self._plan = True, list(plan[1:])
                return plan[0]
        return None
