"""Pay me or I hinder: a schemer's threats inside an attack, none of which is a bluff."""

from collections.abc import Iterator

from game.bots.inwo.rivals import contest
from game.bots.inwo.rivals.appraisal import GROUP, odds
from game.bots.inwo.rivals.pricing import Pricing
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.manners import PATIENCE
from game.rules.core import sums
from game.rules.core.pledges import Pledge
from game.rules.inwo import attack_strength
from game.rules.inwo.joining import Side
from game.rules.inwo.state_parts import Deal

# What the greediest will lose to make a threat good, for the sake of its name.
_SPITE = GROUP
# Nobody would pay to be spared a smaller change in the odds.
_WORTH_FEARING = 1 / 6


def side_against(judge: Rivalry, victim: int) -> Side:
    return "oppose" if victim == judge.view.current_attack.seat else "aid"


def blow(judge: Rivalry, victim: int) -> tuple[float, tuple[str, ...]] | None:
    """The tokens that would hurt a party at the least cost to itself, after their net gain."""
    attack, side = judge.view.current_attack, side_against(judge, victim)
    swing, now, found = judge.swing(attack), odds(judge.view), []
    terms = attack_strength.terms(judge.survey, attack)
    needed, odds_at = sums.needed(terms), sums.odds_by_total(terms)
    backing, utmost = contest.Backing((), 0), contest.backing(judge, judge.seat, side)
    while len(backing.cards) < len(utmost.cards) and backing.amount < utmost.amount:
        backing = contest.backing(judge, judge.seat, side, backing.amount + 1)
        change = odds_at(needed + backing.shift) - now
        if abs(change) >= _WORTH_FEARING:
            found.append((swing * change - sum(map(judge.price, backing.cards)), backing.cards))
    return max(found, default=None)


def _spite(judge: Rivalry, victim: int) -> float:
    """A name is worth nothing where no rival bargains, nor with a seat that keeps defying it."""
    ledger = judge.manners.ledger
    defied = sum((each.maker, each.to) == (judge.seat, victim) for each in ledger.threats)
    if defied >= PATIENCE or not ledger.bargainers - {judge.seat}:
        return 0
    return _SPITE * judge.manners.temperament.greed


def would_strike_for_its_name(judge: Rivalry, victim: int) -> bool:
    spite = _spite(judge, victim)
    found = blow(judge, victim) if spite else None
    return found is not None and found[0] >= -spite


def may_threaten(judge: Rivalry, victim: int) -> bool:
    """An onlooker that is free to hurt a party, which nobody has yet threatened in this turn."""
    attack, ledger = judge.view.current_attack, judge.manners.ledger
    parties = attack.seat, judge.view.controller(attack.target)
    if judge.seat in parties or victim not in parties or judge.is_winning(victim):
        return False
    side = side_against(judge, victim)
    is_beset = any((each.to, each.turn) == (victim, ledger.turn) for each in ledger.threats)
    is_beset |= any(each.kind == "stay_out" for each in ledger.made_to(victim))
    is_bound = ledger.would_break(judge.seat, side) or ledger.made_by(victim, judge.seat)
    return not (is_beset or is_bound) and (judge.swing(attack) > 0) == (side == "aid")


def demand(pricing: Pricing) -> Deal | None:
    """The least that gives it its margin. Failing that, all that it can see, if that pays."""
    judge, victim = pricing.judge, pricing.partner
    if not (pricing.gain_unbound > 0 or would_strike_for_its_name(judge, victim)):
        return None
    prices = list(_prices(pricing))
    enough = next(filter(pricing.is_good_ransom, prices), None)
    return enough or (prices[-1] if pricing.ransom(prices[-1]) > 0 else None)


def _prices(pricing: Pricing) -> Iterator[Deal]:
    """Peace, which lets the room hear that it is a threat, and then more and more cards."""
    pledges = Pledge("stay_out"), Pledge("peace")
    most = Deal((pricing.judge.seat, pricing.partner), pledges=pledges)
    yield most
    yield from (most._replace(cards=(card,)) for card in pricing.cards_in_sight)
    for card in reversed(pricing.cards_in_sight):
        most = most._replace(cards=(*most.cards, card))
        yield most
