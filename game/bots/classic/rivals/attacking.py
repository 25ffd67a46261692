"""Which attack to make, and how to declare it."""

from collections.abc import Iterable
from heapq import nlargest

from game.bots.bot import Plan
from game.bots.classic.rivals.appraisal import GROUP, Appraiser
from game.bots.classic.rivals.prospects import AttackFinder, Prospect
from game.rules.classic import declaring
from game.rules.classic.cards import AttackKind, Effect
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import CANCEL, Choice, Decision

_ATTACKS_PLANNED = 3
_WORTH_A_THOUGHT = 4.0
_WORTH_AN_ACTION = 1.5
_AMPLE_MONEY = 20


def plays(view: State, decision: Decision, effect: Effect) -> list[Choice]:
    having = view.pack.having[effect]
    return [each for each in decision.choices if each.card in having and each.verb == "play"]


def targets(mind: Appraiser, kind: AttackKind) -> list[str]:
    """Only control gains a Group. The other attacks are for kills, a duel, or a leader."""
    view, for_kills = mind.view, kind == "destroy" and mind.wants(mind.seat, "destroyed")
    anybody = kind == "control" or for_kills or len(mind.rivals) == 1
    seats = mind.rivals if anybody else mind.leaders
    pool = view.pool if kind != "neutralize" and (anybody or seats) else []
    own = mind.player.structure.groups if for_kills else ()
    return [*pool, *own, *(card for seat in seats for card in view.players[seat].structure.groups)]


def best(
    mind: Appraiser, whispers: Iterable[Choice] = (), finder: AttackFinder | None = None
) -> Prospect | None:
    """The best attack, if any is worth an action."""
    finder, found = finder or AttackFinder(mind), list[Prospect]()
    for kind in declaring.kinds(mind.view):
        if aims := targets(mind, kind):
            found += finder.survey(kind, finder.leads(kind), aims, _WORTH_A_THOUGHT)
    likeliest = nlargest(_ATTACKS_PLANNED, found, key=lambda each: each.worth)
    planned = [finder.aided(each.attack, each.stake) for each in likeliest]
    for play in whispers:
        attack = Attack("destroy", "", play.target, special=play.card)
        if (stake := mind.stake(attack) - mind.special) > _WORTH_A_THOUGHT:
            leads = declaring.whisper_leads(mind.view, play.target)
            planned += [finder.aided(attack._replace(lead=lead), stake) for lead in leads]
    top = max(planned, key=lambda each: each.worth, default=None)
    return top if top and top.worth > _WORTH_AN_ACTION else None


def opening(attack: Attack) -> Plan:
    if attack.special:
        return Choice("play", attack.special, attack.target), Choice("lead", attack.lead)
    return Choice("attack", attack.lead, option=attack.kind), Choice("target", target=attack.target)


def own_stake(mind: Appraiser, attack: Attack) -> float:
    """An attack that is under way is wanted, if only for reasons that one step does not show."""
    return max(mind.stake(attack), GROUP)


def aim(mind: Appraiser, decision: Decision) -> Plan:
    """The best target for a lead that is already named."""
    attack = mind.view.current_attack
    legal = [offer.target for offer in decision.offers("target")]
    found = AttackFinder(mind).survey(attack.kind, [attack.lead], legal, 0)
    top = max(found, key=lambda each: each.worth, default=None)
    return opening(top.attack)[1:] if top and top.worth > 0 else (CANCEL,)


def lead_whisper(mind: Appraiser, decision: Decision) -> Plan:
    finder = AttackFinder(mind)

    def worth(offer: Choice) -> float:
        attack = Attack("destroy", offer.card, decision.card)
        return finder.aided(attack, own_stake(mind, attack)).worth

    return (max(decision.choices, key=worth),)


def muster(attack: Attack, team: tuple[str, ...]) -> Plan:
    """The choices that leave an attack with just this aid."""
    withdrawals = (Choice("withdraw", card) for card in attack.aid if card not in team)
    return *withdrawals, *(Choice("aid", card) for card in team if card not in attack.aid)


def privileges(mind: Appraiser, decision: Decision) -> list[Choice]:
    """The ways to shut the outsiders out, the cheapest discard first."""
    if not mind.outsiders(mind.view.current_attack.target):
        return []
    discards = sorted(decision.offers("privilege"), key=lambda way: mind.usefulness(way.card))
    return [*discards[:1], *decision.offers("buy_privilege")]


def declare(mind: Appraiser, decision: Decision, finder: AttackFinder | None = None) -> Plan:
    """Privilege is for an attack that would win, which everybody would otherwise fight."""
    attack = mind.view.current_attack
    team = (finder or AttackFinder(mind)).aided(attack, own_stake(mind, attack)).attack.aid
    ways = privileges(mind, decision) if mind.wins_by(attack) else []
    # Bought privilege cannot be voided, so it is the better way if the money can be spared.
    if mind.purse(mind.seat) > mind.defence(attack.target) + _AMPLE_MONEY:
        ways.reverse()
    return *muster(attack, team), ways[0] if ways else contest.DECLARE
