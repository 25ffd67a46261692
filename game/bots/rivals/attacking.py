"""Which attack to make, and how to declare it."""

from heapq import nlargest

from game.bots.rivals.appraisal import SPECIAL, Appraiser, Plan
from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind, Effect
from game.rules.classic.modifiers import alignment_terms
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice, Decision

_LEADS_TRIED = 3
# Of each kind of attack, so that a full table takes no longer to think about than a small one.
_TARGETS_TRIED = 4
_ATTACKS_PLANNED = 3
_WORTH_A_THOUGHT = 4.0
_WORTH_AN_ACTION = 1.5


def plays(view: State, decision: Decision, effect: Effect) -> list[Choice]:
    return [play for play in decision.offers("play") if view.card(play.card).ability(effect)]


def begin(mind: Appraiser, decision: Decision) -> list[Choice]:
    """The first choices of the best attack, if any is worth an action."""
    view = mind.view
    prospects: list[tuple[Attack, float]] = []
    for kind in declaring.kinds(view):
        leads = [offer.card for offer in decision.offers("attack") if offer.option == kind]
        prospects += _prospects(mind, kind, leads) if leads else []
    plan = _best(mind, [*prospects, *_whispers(mind, decision)])
    if plan is None or plan.worth <= _WORTH_AN_ACTION:
        return []
    kind, lead, target = plan.attack[:3]
    if plan.attack.special:
        return [Choice("play", plan.attack.special, target), Choice("lead", lead)]
    return [Choice("attack", lead, option=kind), Choice("target", target=target)]


def _best(mind: Appraiser, prospects: list[tuple[Attack, float]]) -> Plan | None:
    view = mind.view
    spare = {
        card: view.card(card).transferable
        for card in mind.player.structure.nodes
        if not declaring.participation_refusal(view, card)
    }
    aid = sum(spare.values())
    best = nlargest(
        _ATTACKS_PLANNED, prospects, key=lambda p: mind.expected(p[0], p[1], aid - spare[p[0].lead])
    )
    return max((mind.plan(*each) for each in best), key=lambda plan: plan.worth, default=None)


def _strongest(view: State, leads: list[str]) -> list[str]:
    return nlargest(_LEADS_TRIED, leads, key=lambda c: view.card(c).power + view.treasury(c))


def _prospects(mind: Appraiser, kind: AttackKind, leads: list[str]) -> list[tuple[Attack, float]]:
    view, strongest, targets = mind.view, _strongest(mind.view, leads), []
    aid = sum(view.card(card).transferable for card in mind.player.structure.nodes)
    reach = aid + view.card(strongest[0]).power + mind.purse(strongest[0], mind.player.illuminati)
    for target in mind.targets(kind):
        attack = Attack(kind, strongest[0], target)
        if mind.defence(attack) >= reach:
            continue
        if any(not declaring.target_refusal(view, kind, lead, target) for lead in strongest):
            stake = mind.stake(attack)
            if stake > _WORTH_A_THOUGHT:
                targets.append((stake / (1 + mind.obstacle(attack) * mind.money), stake, attack))
    return [
        (led, stake)
        for _, stake, attack in nlargest(_TARGETS_TRIED, targets)
        for led in _best_led(view, attack, leads)
    ]


def _best_led(view: State, attack: Attack, leads: list[str]) -> list[Attack]:
    def promise(led: Attack) -> int:
        likeness = sums.needed(alignment_terms(view, led))
        return view.card(led.lead).power + view.treasury(led.lead) + likeness

    kind, target = attack.kind, attack.target
    legal = (lead for lead in leads if not declaring.target_refusal(view, kind, lead, target))
    return nlargest(_LEADS_TRIED, (Attack(kind, lead, target) for lead in legal), key=promise)


def _whispers(mind: Appraiser, decision: Decision) -> list[tuple[Attack, float]]:
    view, found = mind.view, []
    for play in plays(view, decision, "whisper"):
        attack = Attack("destroy", mind.player.illuminati, play.target, special=play.card)
        if (stake := mind.stake(attack) - SPECIAL) > _WORTH_A_THOUGHT:
            leads = _strongest(view, declaring.whisper_leads(view, play.target))
            found += [(attack._replace(lead=lead), stake) for lead in leads]
    return found


def declare(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Privilege is for an attack that would win, which everybody would otherwise fight."""
    view, attack = mind.view, mind.view.current_attack
    plan = mind.plan(attack._replace(aid=()), mind.stake(attack))
    aid = [offer for offer in decision.offers("aid") if offer.card in plan.attack.aid]
    outsiders = set(view.in_order(0)) - {mind.seat, view.seat_of(attack.target)}
    ways = []
    if outsiders and mind.wins_by(attack):
        discards = sorted(decision.offers("privilege"), key=lambda way: mind.usefulness(way.card))
        ways = [*discards, *decision.offers("buy_privilege")]
    return [*aid, ways[0] if ways else contest.DECLARE]
