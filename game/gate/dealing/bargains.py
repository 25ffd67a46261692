"""The deals that are usual inside an attack, ready to offer, and what any deal does to its odds."""

from typing import NamedTuple

from game.diplomacy.promises import Contest, Side
from game.gate.dealing.terms import Lot, Terms, View, opening
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals.contest import purses
from game.rules.classic.state import State as ClassicState
from game.rules.core import sums
from game.rules.core.decisions import Decision
from game.rules.core.pledges import MOST_PLEDGED, Pledge
from game.rules.inwo import attack_strength, joining, privilege
from game.rules.inwo.survey import Survey

USUAL_PRICE, USUAL_STAKE = 3, 4
# What a seat with no money may promise to pay later.
_DEBTS = (3, 5, 8, 12)
_SIGNS = {"aid": 1, "oppose": -1}


class EitherWay(NamedTuple):
    """The attack's chance."""

    # If every promise of the deal is kept, as far as its maker can pay.
    accepted: float
    now: float
    # Who would have stayed out, and the chance once they put in all that they are seen to have.
    meddler: int | None = None
    at_worst: float = 0
    all_in: int = 0
    # Each seat that would promise more than the deal leaves it, with what it would have.
    short: tuple[tuple[int, int], ...] = ()


def partners(view: View, contest: Contest, seat: int, decision: Decision) -> list[int]:
    """For an onlooker the attacker comes first, and for a party those who could help it.

    Among them the first is whoever could hurt it most. The other party follows, with whom only
    peace can be bargained over, and last come those with nothing to put in. A classic attacker has
    nothing to sell its defender: it cannot promise to stay out of its own attack.
    """
    own = contest.side_of(seat)
    rivals = [n for n in range(len(view.players)) if decision.allows(opening(view, seat, n))]
    if not isinstance(view, ClassicState):
        rivals = [n for n in rivals if not privilege.is_shut_out(view, n)]
    if own is None:
        return sorted(rivals, key=lambda n: (n != contest.attacker, n != contest.defender))
    against: Side = "oppose" if own == "aid" else "aid"
    onlookers = [n for n in rivals if contest.side_of(n) is None]
    onlookers.sort(key=lambda n: _SIGNS[own] * _needed_with_all_of(view, n, against))
    helpers = [n for n in onlookers if means(view, n, own)]
    meddlers = [n for n in onlookers if n not in helpers and means(view, n, against)]
    idle = [n for n in onlookers if n not in helpers + meddlers]
    foes = [n for n in rivals if contest.side_of(n) == against]
    return helpers + meddlers + ([] if _is_a_classic_attacker(view, contest, seat) else foes) + idle


def _is_a_classic_attacker(view: View, contest: Contest, seat: int) -> bool:
    return isinstance(view, ClassicState) and seat == contest.attacker


def hides_money(view: View) -> bool:
    return isinstance(view, ClassicState) and view.options.hidden_money


def prices(view: View, contest: Contest, by: int, to: int) -> list[Lot]:
    """What can be paid or asked by a seat without money; none for a seat with it."""
    if isinstance(view, ClassicState):
        is_broke = contest.side_of(by) and not means(view, by, "oppose")
        return [Lot(pledge=Pledge("payment", each)) for each in _DEBTS] if is_broke else []
    held = (*view.players[by].plots, *view.players[by].waiting)
    cards = [Lot(cards=(card,)) for card in held if card and contest.side_of(to) is None]
    return [Lot(pledge=Pledge("peace")), *cards]


def for_peace(by: int, to: int, price: Lot) -> dict[str, Terms]:
    """A promise of peace forbids new attacks, but not one that is under way."""
    peace = Lot(pledge=Pledge("peace"))
    return {"sell_peace": Terms(by, to, peace, price), "buy_peace": Terms(by, to, price, peace)}


def means(view: View, seat: int, side: Side) -> int:
    """The most that a seat is seen to be able to put in. Hidden money might be any amount."""
    if not isinstance(view, ClassicState):
        return abs(_needed_with_all_of(view, seat, side) - needed_now(view))
    if view.options.hidden_money:
        return MOST_PLEDGED
    return min(sum(map(view.treasury, dict(purses(view, seat)))), MOST_PLEDGED)


def stake_in(terms: Terms) -> int:
    pledges = (terms.gives.pledge, terms.takes.pledge)
    return max((each.amount for each in pledges if each.kind in _SIGNS), default=0)


def usual(
    view: View, contest: Contest, by: int, to: int, price: Lot, stake: int
) -> dict[str, Terms]:
    """By their names. The `price` is for a promise to stay out, or to put in up to `stake`."""
    own, theirs = contest.side_of(by), contest.side_of(to)
    stays_out = Lot(pledge=Pledge("stay_out"))
    if own and theirs:
        if _is_a_classic_attacker(view, contest, by):
            return {}
        name = "sell_peace" if own == "aid" else "buy_peace"
        return {f"{name}_later": for_peace(by, to, price)[name]}
    side = own or theirs or "oppose"
    mine, yours = means(view, by, side), means(view, to, side)

    def joins(*limits: int) -> Lot:
        return Lot(pledge=Pledge(side, min(stake, *limits)))

    if theirs:
        threat = "hinder" if theirs == "aid" else "abet"
        found = {threat: Terms(by, to, stays_out, price)}
        found["hire_out"] = Terms(by, to, joins(mine + price.money), price)
    else:
        found = {"buy_off": Terms(by, to, price, stays_out)} if own else {}
        found["hire"] = Terms(by, to, price, joins(yours + price.money))
    found["together"] = Terms(by, to, joins(mine, yours), joins(mine, yours))
    empty = Pledge(side, 0)
    return {
        name: terms
        for name, terms in found.items()
        if empty not in (terms.gives.pledge, terms.takes.pledge) and not _is_futile(view, terms)
    }


def either_way(
    public: View, contest: Contest | None, terms: Terms, planned: int | None = None
) -> EitherWay | None:
    """None unless the deal bears on an attack that is under way.

    `planned` is the roll needed after a bid that the deal's maker has drafted, but not yet paid.
    """
    pledges = {terms.by: terms.gives.pledge, terms.to: terms.takes.pledge}
    about_it = any(each.kind in ("stay_out", *_SIGNS) for each in pledges.values())
    if not (contest and public.attack and about_it):
        return None
    needed, odds_at = needed_now(public), sums.odds_by_total(_terms(public))
    bid = 0 if planned is None else planned - needed
    short = _shortfalls(public, terms)
    shifts = {
        seat: _SIGNS.get(each.kind, 0) * short.get(seat, each.amount)
        for seat, each in pledges.items()
    }
    # What it promises to put in is a part of its bid, and not on top of it.
    own = max(shifts[terms.by], _left_of(public, terms, bid), key=abs)
    found = EitherWay(odds_at(needed + own + shifts[terms.to]), odds_at(needed + bid))
    found = found._replace(short=tuple(short.items()))
    for seat, other in ((terms.by, terms.to), (terms.to, terms.by)):
        if pledges[seat].kind == "stay_out":
            side: Side = "aid" if other == contest.defender else "oppose"
            meddled = _needed_with_all_of(public, seat, side)
            worst = odds_at(meddled + bid)
            if worst != found.now:
                return found._replace(meddler=seat, at_worst=worst, all_in=abs(meddled - needed))
    return found


def _shortfalls(public: View, terms: Terms) -> dict[int, int]:
    """By seat, what is left after the price, where that is less than its promised stake."""
    if not isinstance(public, ClassicState) or public.options.hidden_money:
        return {}
    found = {}
    parties = ((terms.by, terms.gives, terms.takes), (terms.to, terms.takes, terms.gives))
    for seat, gives, gets in parties:
        held = sum(map(public.treasury, dict(purses(public, seat))))
        left = max(held + gets.money - gives.money, 0)
        if gives.pledge.kind in _SIGNS and left < gives.pledge.amount:
            found[seat] = left
    return found


def _is_futile(public: View, terms: Terms) -> bool:
    """Its stakes push the odds towards a limit at which they stand already."""
    kinds, attack = (terms.gives.pledge.kind, terms.takes.pledge.kind), _terms(public)
    now = sums.chance_of(attack)
    if "aid" in kinds:
        return now == sums.odds_by_total(attack)(sums.ROLLS[-1])
    return "oppose" in kinds and not now


def as_received(
    public: View, contest: Contest | None, terms: Terms, planned: int | None
) -> EitherWay | None:
    """Here the bid has been drafted by the seat that is to answer."""
    if planned is not None:
        terms = Terms(terms.to, terms.by, terms.takes, terms.gives)
    return either_way(public, contest, terms, planned)


def _left_of(public: View, terms: Terms, bid: int) -> int:
    """As much of a drafted bid as can still be paid after the price of the deal."""
    if not isinstance(public, ClassicState) or public.options.hidden_money:
        return bid
    target, funds = public.current_attack.target, terms.takes.money - terms.gives.money
    for card in dict(purses(public, terms.by)):
        funds += public.treasury(card) * (OWN_TREASURY_WORTH if card == target else 1)
    most = max(funds, 0)
    return max(-most, min(bid, most))


def _terms(public: View) -> list[sums.Term]:
    if isinstance(public, ClassicState):
        return [*attack_terms(public, public.current_attack)]
    return attack_strength.terms(Survey(public), public.current_attack)


def needed_now(public: View) -> int:
    return sums.needed(_terms(public))


def _needed_with_all_of(public: View, seat: int, side: Side) -> int:
    """Hidden money and hidden Plots are not counted."""
    if isinstance(public, ClassicState):
        root = public.players[seat].illuminati
        means = 0 if public.options.hidden_money else public.treasury(root)
        return needed_now(public) + _SIGNS[side] * means
    survey, attack = Survey(public), public.current_attack
    for card in public.players[seat].structure.nodes:
        if joining.support_refusal(survey, attack, card, side) is None:
            attack = joining.with_support(attack, card, side, seat)
    return attack_strength.needed(survey, attack)
