"""Before an attack on which a win hangs, a schemer buys off whoever could spoil it.

Once it has declared the attack, it has no further say unless somebody opposes.
"""

from game.bots.bot import Plan
from game.bots.inwo.rivals import haggling
from game.bots.inwo.rivals.attack_options import support_of
from game.bots.inwo.rivals.haggling import Proposal
from game.bots.inwo.rivals.pricing import WOULD_HINDER, Pricing
from game.bots.inwo.rivals.rivalry import Rivalry
from game.rules.core import sums
from game.rules.core.pledges import Pledge
from game.rules.inwo import joining
from game.rules.inwo.rivals import targets
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS


def proposal(judge: Rivalry, partners: list[int], plan: Plan) -> Proposal | None:
    """It asks for peace, which forbids hindering too."""
    if (attack := _decisive_attack(judge, plan)) is None:
        return None
    found = []
    for partner in partners:
        if partner == judge.view.controller(attack.target):
            continue
        spared = WOULD_HINDER * judge.manners.credit(partner) * _harm(judge, attack, partner)
        pricing = Pricing(judge, partner)
        for each in haggling.purchases(pricing, Pledge("peace")):
            if (worth := pricing.worth(each.deal) + spared) >= haggling.WORTH_A_TRY:
                found.append((worth, each))
    return max(found, key=lambda each: each[0])[1] if found else None


def _decisive_attack(judge: Rivalry, plan: Plan) -> Attack | None:
    aim = next((each for each in plan if each.verb == "attack"), None)
    if aim is None:
        return None
    kind = next(each for each in ORDINARY_ATTACKS if each == aim.option)
    attack = joining.draft(judge.survey, kind, aim.card, aim.target)
    reaches_goal = judge.races[judge.seat].short_after([attack]) <= 0
    stops_a_win = judge.is_winning(judge.view.controller(aim.target))
    return attack if reaches_goal or stops_a_win else None


def _harm(judge: Rivalry, attack: Attack, partner: int) -> float:
    """Of the partner's tokens, to an attack that has been brought to the best odds."""
    able = support_of(judge.survey, attack, targets.leaders(judge.view, partner), "oppose")
    left = sums.HIGHEST_SUCCESS - sum(amount for amount, _ in able.values())
    return judge.swing(attack) * (sums.chance(sums.HIGHEST_SUCCESS) - sums.chance(left))
