"""What to spend on or against an attack."""

from game.bots.bot import Plan
from game.bots.classic.rivals import attacking
from game.bots.classic.rivals.appraisal import GROUP, WIN, Appraiser
from game.bots.classic.rivals.attacking import plays
from game.rules.classic import rolling
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

HOPELESS = 1


def stake(mind: Appraiser) -> float:
    """What the success of the attack under way is worth to us."""
    attack = mind.view.current_attack
    ours = mind.seat == mind.view.turn.seat
    return attacking.own_stake(mind, attack) if ours else mind.stake(attack)


def payments(mind: Appraiser, decision: Decision, *, wanted: bool) -> list[Choice]:
    """Our offers to pay for one side, a Group's money before the Illuminati's."""
    ours = rolling.FOR if mind.seat == mind.view.turn.seat else rolling.AGAINST
    side = rolling.FOR if wanted else rolling.AGAINST
    return [offer for offer in decision.offers("pay") if (offer.option or ours) == side]


def spend(mind: Appraiser, decision: Decision) -> Plan:
    if not any(choice.verb in ("pay", "play", "abolish") for choice in decision.choices):
        return ()
    attack, worth = mind.view.current_attack, stake(mind)
    if offers := payments(mind, decision, wanted=worth > 0):
        return bid(mind, attack, offers, worth)
    desperate = abs(worth) >= WIN and room(needed(mind, attack), worth) > 0
    return _last_resort(mind, decision) if desperate else ()


def bid(mind: Appraiser, attack: Attack, offers: list[Choice], worth: float) -> Plan:
    """The payment from the first of these purses, if one is worth making."""
    first = offers[0]
    if abs(worth) < GROUP and first.option:  # not worth a bystander's while
        return ()
    total = needed(mind, attack)
    if (space := room(total, worth)) <= 0:
        return ()
    if first.card == attack.target:  # this money counts double, and would go with the Group
        return (first.with_amount(min(-(-space // OWN_TREASURY_WORTH), first.amount)),)
    shift = _best_shift(mind, offers, total, answer(mind, attack, worth), worth)
    amount = min(shift, space, first.amount)
    return (first.with_amount(amount),) if amount else ()


def needed(mind: Appraiser, attack: Attack) -> int:
    return sums.needed(attack_terms(mind.view, attack))


def room(total: int, worth: float) -> int:
    """How far money could still move the odds our way."""
    return sums.HIGHEST_SUCCESS - total if worth > 0 else total - HOPELESS


def _best_shift(mind: Appraiser, offers: list[Choice], total: int, reply: int, worth: float) -> int:
    """How much it would pay to spend in all, as money is wasted on a side that will be outbid."""
    space, sign = room(total, worth), 1 if worth > 0 else -1
    on_group = 0 if offers[0].card == mind.player.illuminati else offers[0].amount
    most = min(sum(offer.amount for offer in offers), space + reply)

    def gain(shift: int) -> float:
        cost = mind.price(min(shift, on_group), max(shift - on_group, 0))
        cost = min(cost, shift * mind.money) if abs(worth) >= WIN else cost
        return sums.chance(total + sign * max(shift - reply, 0)) * worth - cost

    fewest = max(most - sums.HIGHEST_SUCCESS, reply) + 1
    return max((0, *range(fewest, most + 1)), key=gain)


def answer(mind: Appraiser, attack: Attack, worth: float) -> int:
    """What the other side can be expected to spend in reply."""
    view, attacker = mind.view, mind.view.turn.seat
    if worth <= -WIN:  # others may join us, and there is nothing left to save money for
        return 0
    purses = {attack.lead, view.active.illuminati}
    if worth < 0:
        return sum(map(mind.treasury, purses))
    if mind.seat != attacker:
        return mind.defence(attack.target)
    opposed = {each.card for each in attack.payments if not each.helping} - purses
    if not opposed:
        return 0
    outsiders = (seat for seat in mind.outsiders(attack.target) if contest.purses(view, seat))
    return mind.defence(attack.target) + (sum(map(mind.purse, outsiders)) if worth >= WIN else 0)


def _last_resort(mind: Appraiser, decision: Decision) -> Plan:
    """With the game at stake and nothing to pay with: cash a Special, or break in."""
    view = mind.view
    if contest.purses(view, mind.seat):
        return tuple(plays(view, decision, "gain_money")[:1])
    return breach(mind, decision)


def breach(mind: Appraiser, decision: Decision) -> Plan:
    """The cheapest way through privilege (C9.4, C9.5)."""
    view = mind.view
    ways = plays(view, decision, "end_privilege")
    if mind.purse(mind.seat) and not contest.purses(view, mind.seat):
        ways += plays(view, decision, "interfere")
    pairs = sorted(
        decision.offers("abolish"),
        key=lambda pair: mind.usefulness(pair.card) + mind.usefulness(pair.target),
    )
    return (*ways, *pairs)[:1]
