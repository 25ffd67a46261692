"""What to spend on or against an attack, and when to overturn its roll."""

from game.bots.rivals.appraisal import GROUP, SPECIAL, WIN, Appraiser
from game.bots.rivals.attacking import plays
from game.rules.classic import rolling
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals import contest
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

_HOPELESS = 1
# The stake for which a roll is worth a Special.
_WORTH_A_SPECIAL = 3 * SPECIAL


def spend(mind: Appraiser, decision: Decision) -> list[Choice]:
    if not any(choice.verb in ("pay", "play", "abolish") for choice in decision.choices):
        return []
    view, attack = mind.view, mind.view.current_attack
    stake, needed = mind.stake(attack), sums.needed(attack_terms(view, attack))
    if not contest.purses(view, mind.seat):
        return _break_privilege(mind, decision) if stake <= -WIN and sums.chance(needed) else []
    wanted = stake > 0
    ours = rolling.FOR if mind.seat == view.turn.seat else rolling.AGAINST
    side = rolling.FOR if wanted else rolling.AGAINST
    offers = [offer for offer in decision.offers("pay") if (offer.option or ours) == side]
    if not offers or (offers[0].option and abs(stake) < GROUP):  # not worth a bystander's while
        return []
    first, sign = offers[0], 1 if wanted else -1
    step = OWN_TREASURY_WORTH if first.card == attack.target else 1
    reach = step * first.amount + sum(offer.amount for offer in offers[1:])
    room = sums.HIGHEST_SUCCESS - needed if wanted else needed - _HOPELESS
    if room <= 0:
        return []
    if first.card == attack.target:  # this money counts double, and would go with the Group
        return [first._replace(amount=min(-(-room // step), first.amount))]
    # Money is wasted on a side that will be outbid, but with the game at stake others may join.
    answer = mind.defence(attack) if wanted else mind.purse(attack.lead, view.active.illuminati)
    answer = 0 if abs(stake) >= WIN or mind.seat == view.turn.seat else answer

    def worth(shift: int) -> float:
        cost = mind.price(first.card, min(shift, first.amount))
        cost += mind.price(offers[-1].card, max(shift - first.amount, 0))
        return sums.chance(needed + sign * (shift - answer)) * stake - cost

    shift = max(range(min(reach, room + answer) + 1), key=worth)
    amount = min(shift, room, first.amount)
    return [first._replace(amount=amount)] if amount else []


def _break_privilege(mind: Appraiser, decision: Decision) -> list[Choice]:
    view = mind.view
    ways = plays(view, decision, "end_privilege")
    if mind.purse(mind.player.illuminati):
        ways += plays(view, decision, "interfere")
    pairs = sorted(
        decision.offers("abolish"),
        key=lambda pair: mind.usefulness(pair.card) + mind.usefulness(pair.target),
    )
    return [*ways, *pairs][:1]


def change_roll(mind: Appraiser, decision: Decision) -> list[Choice]:
    view, attack = mind.view, mind.view.current_attack
    stake = mind.stake(attack)
    if abs(stake) < _WORTH_A_SPECIAL or sums.succeeds(attack.roll, attack.needed) == (stake > 0):
        return []
    return [
        play
        for play in plays(view, decision, "set_roll")
        if sums.succeeds(view.card(play.card).amount_of("set_roll"), attack.needed) == (stake > 0)
    ][:1]
