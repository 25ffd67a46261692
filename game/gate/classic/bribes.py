"""What each chance costs in a classic attack, and how much it is sensible to pay."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.gate.classic import averted_moves, stakes
from game.gate.classic.counsel import Counsel, counsel_for
from game.gate.moves import NO_CHANCE, Spend, WholeMove
from game.gate.policy import Question
from game.rules.classic import rolling
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

_GOOD_ODDS = 0.7
# A defence is poor value if it gains less than the one, and less than the other for each MB.
_SMALL_GAIN, _FAIR_GAIN_PER_MB = 0.2, 0.005


class Rung(NamedTuple):
    """One of the chances that two dice can give."""

    odds: float
    # The cheapest way there; None if the seat cannot buy it.
    payments: list[Choice] | None


class Bound(NamedTuple):
    """The chance that no money takes an attack beyond."""

    name: Literal["ceiling", "floor"]
    odds: float

    def bars(self, odds: float) -> bool:
        return odds > self.odds if self.name == "ceiling" else odds < self.odds


def bound(view: State) -> Bound | None:
    """On the attack under way, if the options set one."""
    ceiling, floor = view.options.bribe_ceiling, view.options.defence_floor
    if view.current_attack.by_servants:
        return Bound("floor", sums.chance(floor)) if floor else None
    return Bound("ceiling", sums.chance(ceiling)) if ceiling else None


def total(payments: Sequence[Choice]) -> int:
    return sum([each.amount for each in payments])


def spend_of(payments: Sequence[Choice]) -> tuple[Spend, ...]:
    return tuple(Spend(each.card, each.amount) for each in payments)


def chance_with(view: State, attack: Attack, payments: Sequence[Choice]) -> float:
    return sums.chance(stakes.needed(view, rolling.with_payments(attack, payments)))


def attackers_purses(view: State, attack: Attack) -> list[Choice]:
    """C8.1"""
    offers = rolling.bribe_purses(view, attack)
    return offers if view.solo else [each._replace(seat=view.turn.seat) for each in offers]


def purses(question: Question[State]) -> list[Choice]:
    """The offers to pay. Among rivals they come only after the declaration, so are foreseen."""
    _, view, decision = question
    if decision.kind == "attack":
        return attackers_purses(view, view.current_attack)
    return list(decision.offers("pay"))


def _is_attacker(question: Question[State]) -> bool:
    return question.seat == question.view.turn.seat and not question.view.current_attack.by_servants


def _helps(question: Question[State], offer: Choice) -> bool:
    return offer.option == rolling.FOR or _is_attacker(question)


def to_close(gap: int, offers: Sequence[Choice], target: str) -> list[Choice]:
    """From each purse in turn, and no more than it takes. A target's own money counts double."""
    found = []
    for offer in offers:
        worth = OWN_TREASURY_WORTH if offer.card == target else 1
        if (amount := min(-(-gap // worth), offer.amount)) > 0:
            found.append(offer.with_amount(amount))
            gap -= amount * worth
    return found


def ladder(question: Question[State]) -> list[Rung]:
    """From no chance to the best."""
    view, attack, offers = question.view, question.view.current_attack, purses(question)
    now, rungs = stakes.needed(view, attack), []
    for needed in range(NO_CHANCE, sums.HIGHEST_SUCCESS + 1):
        odds = sums.chance(needed)
        side = [offer for offer in offers if _helps(question, offer) == (needed > now)]
        gap = 0 if odds == sums.chance(now) else abs(needed - now)
        payments = to_close(gap, side, attack.target)
        rungs.append(Rung(odds, payments if chance_with(view, attack, payments) == odds else None))
    return rungs


def utmost(question: Question[State]) -> list[Choice]:
    """The least that moves the odds as far as a party to the attack can."""
    ways = [rung.payments for rung in ladder(question) if rung.payments is not None]
    return ways[-1] if _is_attacker(question) else ways[0]


def _most_that_still_wins(view: State, attack: Attack, gap: int) -> list[Choice] | None:
    """None if no bribe gives a chance of winning."""
    if not stakes.would_win(view, attack):
        return None
    offers = attackers_purses(view, attack)
    for amount in range(max(gap, 0), -1, -1):
        payments = to_close(amount, offers, attack.target)
        if not chance_with(view, attack, payments):
            break
        if stakes.would_win(stakes.after_paying(view, payments), attack):
            return payments
    return None


def for_attacker(view: State, attack: Attack, counsel: Counsel) -> list[Choice]:
    """An attack that would win gets all that the win can spare, and a hopeless one all there is."""
    offers = attackers_purses(view, attack)
    advised = _in_earnest(view, attack, counsel.payments(attack, offers))
    gap = sums.HIGHEST_SUCCESS - stakes.needed(view, attack)
    if (winning := _most_that_still_wins(view, attack, gap)) is not None:
        return winning
    all_in = to_close(gap, offers, attack.target)
    if not chance_with(view, attack, advised) and chance_with(view, attack, all_in):
        advised = all_in
    if averted_moves.roused_by(view, advised):
        spared = averted_moves.sparing(view, advised)
        advised = spared if chance_with(view, attack, spared) else []
    return [] if stakes.spends_a_win(view, view.turn.seat, advised) else advised


def sensible(question: Question[State]) -> list[Choice]:
    """As near to the advised odds as can be bought without giving up a goal of money."""
    seat, view, _ = question
    advised = _advised(question)
    if not stakes.spends_a_win(view, seat, advised):
        return advised
    odds = chance_with(view, view.current_attack, advised)
    nearest_first = sorted(ladder(question), key=lambda rung: abs(rung.odds - odds))
    ways = (rung.payments for rung in nearest_first if rung.payments is not None)
    return next(way for way in ways if not stakes.spends_a_win(view, seat, way))


def _in_earnest(view: State, attack: Attack, advised: list[Choice]) -> list[Choice]:
    """A bot pays little for a Group that it hardly wants. A person who picks it does want it."""
    odds = chance_with(view, attack, advised)
    if odds >= _GOOD_ODDS:
        return advised
    gap = sums.HIGHEST_SUCCESS - stakes.needed(view, attack)
    all_in = to_close(gap, attackers_purses(view, attack), attack.target)
    helps = chance_with(view, attack, all_in) > odds
    return all_in if helps and not stakes.spends_a_win(view, view.turn.seat, all_in) else advised


def _unless_poor_value(view: State, defence: list[Choice]) -> list[Choice]:
    attack = view.current_attack
    gain = chance_with(view, attack, ()) - chance_with(view, attack, defence)
    return defence if gain >= min(_SMALL_GAIN, _FAIR_GAIN_PER_MB * total(defence)) else []


def _advised(question: Question[State]) -> list[Choice]:
    """For the attacker and the defender; for anybody else, only against an attack that wins."""
    seat, view, _ = question
    attack, counsel = view.current_attack, counsel_for(view, seat)
    if _is_attacker(question) and not attack.payments:
        return for_attacker(view, attack, counsel)
    if attack.by_servants:
        at_stake = stakes.of_attack(view, attack)
        if at_stake.wins:
            return utmost(question)
        if at_stake.stops_a_win:
            return _unless_poor_value(view, utmost(question))
    is_onlooker = not _is_attacker(question) and view.seat_of(attack.target) != seat
    if is_onlooker and not stakes.would_win(view, attack):
        return []
    advised = counsel.payments(attack, purses(question))
    if attack.by_servants:
        return _unless_poor_value(view, advised)
    # A bot empties a Group's treasury to tire the attacker; a person expects the odds to move.
    return advised if chance_with(view, attack, advised) != chance_with(view, attack, ()) else []


def closing(
    view: State, seat: int, offers: Sequence[Choice], payments: Sequence[Choice]
) -> list[Choice]:
    """After the payments comes the roll or, among rivals, the pass that leaves it to the others."""
    if view.solo:
        return [rolling.ROLL]
    # Whoever is seen to have nothing left is not waited for (C8.6).
    left = sum(map(view.treasury, {offer.card for offer in offers})) - total(payments)
    waited_for = left or not payments or view.players[seat].hand or view.options.hidden_money
    return [Choice("pass", seat=seat)] if waited_for else []


def bids(question: Question[State]) -> list[WholeMove]:
    """The sensible payment for or against an attack under way, if there is one."""
    payments = sensible(question)
    return [bid(question, payments, ladder(question))] if payments else []


def bid(question: Question[State], payments: Sequence[Choice], rungs: Sequence[Rung]) -> WholeMove:
    seat, view, _ = question
    attack, offers = view.current_attack, purses(question)
    backing = _helps(question, payments[0])
    within_reach = [rung.odds for rung in rungs if rung.payments is not None]
    odds = chance_with(view, attack, payments)
    return WholeMove(
        "back" if backing else "oppose",
        attack.lead,
        attack.target,
        odds if backing else 1 - odds,
        max(within_reach) if backing else 1 - min(within_reach),
        (*payments, *closing(view, seat, offers, payments)),
        spend=spend_of(payments),
    )
