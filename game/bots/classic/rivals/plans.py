"""The sensible things to do at each decision, for the search to choose among."""

from collections.abc import Callable, Iterable, Iterator
from heapq import nlargest

from game.bots.bot import Plan, asked_seat
from game.bots.classic.rivals import attacking, bidding, housekeeping
from game.bots.classic.rivals.appraisal import GROUP
from game.bots.classic.rivals.prospects import Prospect
from game.bots.classic.rivals.scheming.raids import RaidFinder
from game.bots.classic.rivals.scheming.strategist import Strategist
from game.rules.classic import costs, declaring
from game.rules.classic.modifiers import OWN_TREASURY_WORTH, attack_terms
from game.rules.classic.rivals import contest
from game.rules.classic.state import State
from game.rules.core import sums
from game.rules.core.branches import destinations, placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind

_TARGETS_TRIED = 7
_SECOND_LEADS_TRIED = 3
_TEAMS_TRIED = 4
_TRANSFERS_TRIED = 3
_AIMS_OF_A_SPECIAL = 3
_FEW_ARROWS = 2
# An attack is tried even if one step makes it look like this much of a loss.
_LEAST_WORTH = -8.0
# The rolls needed that money may be spent to reach: for an attack, and against it.
_AIMS, _DEFENCES = (sums.HIGHEST_SUCCESS, 8), (bidding.HOPELESS, 4)
_WORTH_PRIVILEGE = 3 * GROUP
_WORTH_AN_ACTION = 6


def _turn(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    yield from _attacks(mind)
    yield from _specials(mind, decision)
    yield from _free_transfers(mind, decision)
    yield from ((each,) for each in decision.choices if each.verb in ("pass", "end_turn"))
    if mind.view.turn.actions > 1:
        yield from _war_chest(mind, decision)
    if mind.view.turn.actions:
        yield from _moves(mind, decision)
        if len(mind.player.structure.open_arrows) < _FEW_ARROWS:
            yield from ((drop,) for drop in housekeeping.dead_ends(mind, decision)[:1])


def _attacks(mind: Strategist) -> Iterator[Plan]:
    """The best lead against each of the best targets, and then a few other leads."""
    finder, found = RaidFinder(mind), list[Prospect]()
    for kind in declaring.kinds(mind.view) if mind.view.turn.actions else ():
        found += finder.survey(kind, finder.leads(kind), attacking.targets(mind, kind), 0)
    firsts, seconds = dict[tuple[str, str], Plan](), list[Plan]()
    for worth, attack, _ in sorted(found, reverse=True):
        plan = attacking.opening(attack)
        if worth > _LEAST_WORTH and firsts.setdefault((attack.kind, attack.target), plan) != plan:
            seconds.append(plan)
    yield from list(firsts.values())[:_TARGETS_TRIED]
    yield from seconds[:_SECOND_LEADS_TRIED]


def _specials(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    """Not a spy's, as a playout knows everything already."""
    view = mind.view

    def worth(play: Choice) -> float:
        return mind.group(play.target, mind.seat) if play.target else 0

    for card in mind.player.hand:
        if not view.card(card).ability("espionage"):
            ways = [play for play in decision.offers("play") if play.card == card]
            yield from ((play,) for play in nlargest(_AIMS_OF_A_SPECIAL, ways, key=worth))


def _largest(offers: Iterable[Choice], count: int = 1) -> list[Plan]:
    return [(offer,) for offer in nlargest(count, offers, key=lambda offer: offer.amount)]


def _free_transfers(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    """Money goes inwards, or out to the head of the largest wing, where it defends double."""
    structure = mind.player.structure
    offers = [offer for offer in decision.offers("transfer") if offer.using == costs.FREE]
    inwards = (offer for offer in offers if offer.target == structure.nodes[offer.card].master)
    yield from _largest(inwards, _TRANSFERS_TRIED)
    yield from _largest(offer for offer in offers if offer.target == structure.root)
    outwards = (offer for offer in offers if offer.card == structure.root and offer.amount > 1)
    for offer in nlargest(1, outwards, key=lambda offer: len(structure.branch(offer.target))):
        if structure.puppets(offer.target):
            yield (offer.with_amount(offer.amount // 2),)


def _war_chest(mind: Strategist, decision: Decision) -> list[Plan]:
    """One action fills the Illuminati for an attack with the next."""
    offers = (offer for offer in decision.offers("transfer") if offer.using == costs.ACTION)
    home = (offer for offer in offers if offer.target == mind.player.illuminati)
    return _largest(offer for offer in home if offer.amount >= _WORTH_AN_ACTION)


def _moves(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    """Spread the structure out, or move a dead end off the Illuminati to let it lead again."""
    structure = mind.player.structure
    if spread := housekeeping.spread(mind, decision):
        yield spread
    if structure.root not in structure.with_room:
        blockers = (
            card for card in structure.puppets(structure.root) if not structure.puppets(card)
        )
        for card in nlargest(1, blockers, key=lambda card: -mind.group(card, mind.seat)):
            for arrow in destinations(structure, card)[:1]:
                yield Choice("move", card, using=costs.ACTION), placement(card, arrow)


def _declarations(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    attack, finder = mind.view.current_attack, RaidFinder(mind)
    stake, teams = attacking.own_stake(mind, attack), finder.teams(attack._replace(aid=()))
    usual = finder.aided(attack, stake).attack.aid
    ways = attacking.privileges(mind, decision) if stake > _WORTH_PRIVILEGE else []
    yield from ((*attacking.muster(attack, usual), way) for way in (contest.DECLARE, *ways))
    if finder.attacks_again:  # or else no aid is worth keeping back
        everyone = max(teams, key=len)
        for team in (everyone, everyone[1:], *teams)[:_TEAMS_TRIED]:
            yield *attacking.muster(attack, team), contest.DECLARE


def _bids(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    """To pass is always one way: somebody else may pay instead."""
    view, attack, stake = mind.view, mind.view.current_attack, bidding.stake(mind)
    yield decision.choices[:1]
    if mind.seat in mind.outsiders(attack.target) and stake > -GROUP:
        return
    needed, wanted = sums.needed(attack_terms(view, attack)), stake > 0
    offers = bidding.payments(mind, decision, wanted=wanted)
    for aim in _AIMS if wanted else _DEFENCES:
        if plan := _paying(offers, aim - needed if wanted else needed - aim, attack.target):
            yield plan


def _paying(offers: list[Choice], shift: int, target: str) -> Plan:
    """Move the roll needed by so much, or as far as the money goes."""
    choices = []
    for offer in offers:
        worth = OWN_TREASURY_WORTH if offer.card == target else 1
        if (amount := min(-(-shift // worth), offer.amount)) > 0:
            choices.append(offer.with_amount(amount))
            shift -= amount * worth
    return tuple(choices)


def _after_roll(mind: Strategist, decision: Decision) -> Iterator[Plan]:
    attack, wanted = mind.view.current_attack, bidding.stake(mind) > 0
    yield decision.choices[:1]
    if sums.succeeds(attack.roll, attack.needed) != wanted:
        yield from ((play,) for play in attacking.plays(mind.view, decision, "set_roll"))


BY_KIND: dict[DecisionKind, Callable[[Strategist, Decision], Iterator[Plan]]] = {
    "turn": _turn,
    "attack": _declarations,
    "spending": _bids,
    "rolled": _after_roll,
}


def options(view: State, decision: Decision) -> Iterator[Plan]:
    return BY_KIND[decision.kind](Strategist.dispassionate(view, asked_seat(decision)), decision)
