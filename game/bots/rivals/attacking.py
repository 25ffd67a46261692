"""Which attack to make, and what to spend on or against one."""

from heapq import nlargest

from game.bots.rivals.appraisal import SPECIAL, WIN, Appraiser, Plan
from game.rules.classic import declaring, rolling
from game.rules.classic.cards import AttackKind, Effect
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

_LEADS_TRIED = 3
_ATTACKS_PLANNED = 4
_WORTH_A_THOUGHT = 4.0
_SAFE = 1


def plays(view: State, decision: Decision, effect: Effect) -> list[Choice]:
    return [play for play in decision.offers("play") if view.card(play.card).ability(effect)]


def best_attack(mind: Appraiser, decision: Decision) -> Plan | None:
    view = mind.view
    spare = sum(
        view.card(c).transferable
        for c in mind.player.structure.nodes
        if c not in view.turn.attacked
    )
    candidates = []
    for kind in declaring.kinds(view):
        leads = [offer.card for offer in decision.offers("attack") if offer.option == kind]
        for attack, stake in _prospects(mind, kind, leads):
            aid = spare - view.card(attack.lead).transferable
            candidates.append((mind.rough_worth(attack, stake, aid), stake, attack))
    best = nlargest(_ATTACKS_PLANNED, candidates, key=lambda each: each[0])
    return max(
        (mind.plan(attack, stake) for _, stake, attack in best), key=lambda p: p.worth, default=None
    )


def _prospects(mind: Appraiser, kind: AttackKind, leads: list[str]) -> list[tuple[Attack, float]]:
    view, found = mind.view, []
    strongest = nlargest(
        _LEADS_TRIED, leads, key=lambda card: view.card(card).power + view.treasury(card)
    )
    for target in view.groups_in_play() if leads else ():
        stake = mind.stake(Attack(kind, leads[0], target))
        if stake > _WORTH_A_THOUGHT:
            tried = leads if target in view.pool else strongest
            legal = (
                lead for lead in tried if not declaring.target_refusal(view, kind, lead, target)
            )
            found += [(Attack(kind, lead, target), stake) for lead in legal]
    return found


def declare(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Privilege is for an attack that would win, which everybody would otherwise fight."""
    view, attack = mind.view, mind.view.current_attack
    aid = [
        Choice("aid", card)
        for card in mind.plan(attack._replace(aid=()), mind.stake(attack)).attack.aid
    ]
    aid = [choice for choice in aid if decision.allows(choice)]
    if len(view.in_order(0)) > 1 and mind.wins_by(attack, mind.seat):
        return [
            *aid,
            *[*decision.offers("buy_privilege"), *decision.offers("privilege"), contest.DECLARE][
                :1
            ],
        ]
    return [*aid, contest.DECLARE]


def _needed_after(view: State, payments: list[Choice]) -> int:
    return sums.needed(attack_terms(view, rolling.with_payments(view.current_attack, payments)))


def spend(mind: Appraiser, decision: Decision) -> list[Choice]:
    view, attack = mind.view, mind.view.current_attack
    stake, needed = mind.stake(attack), _needed_after(view, [])
    wrong_side = rolling.AGAINST if stake > 0 else rolling.FOR
    own_side = (mind.seat == view.turn.seat) == (stake > 0) or any(
        o.option for o in decision.offers("pay")
    )
    offers = [offer for offer in decision.offers("pay") if own_side and offer.option != wrong_side]
    if not offers:
        return _break_privilege(view, decision) if stake <= -WIN and sums.chance(needed) else []
    step = _needed_after(view, [offers[0]._replace(amount=1)]) - needed
    last = _needed_after(view, offers)
    goals = (
        range(needed, min(last, sums.HIGHEST_SUCCESS) + 1)
        if stake > 0
        else range(needed, max(last, _SAFE) - 1, -1)
    )

    def cost(goal: int) -> int:
        first = min(-(-abs(goal - needed) // abs(step)), offers[0].amount)
        return first + max(abs(goal - needed) - first * abs(step), 0)

    goal = max(goals, key=lambda n: sums.chance(n) * stake - cost(n) * mind.money, default=needed)
    amount = min(cost(goal), offers[0].amount)
    return [offers[0]._replace(amount=amount)] if amount else []


def _break_privilege(view: State, decision: Decision) -> list[Choice]:
    ways = [*plays(view, decision, "end_privilege"), *plays(view, decision, "interfere")]
    return (
        [*ways, *decision.offers("abolish")][:1]
        if view.wealth(view.players[decision.choices[0].seat or 0])
        else []
    )


def change_roll(mind: Appraiser, decision: Decision) -> list[Choice]:
    view, attack = mind.view, mind.view.current_attack
    stake = mind.stake(attack)
    if abs(stake) < 4 * SPECIAL or sums.succeeds(attack.roll, attack.needed) == (stake > 0):
        return []
    return [
        play
        for play in plays(view, decision, "set_roll")
        if sums.succeeds(view.card(play.card).amount_of("set_roll"), attack.needed) == (stake > 0)
    ][:1]
