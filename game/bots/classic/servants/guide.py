"""The Servants challenge, for the search."""

from collections.abc import Iterator
from heapq import nlargest

from game.bots.bot import Plan
from game.bots.classic import tally
from game.bots.classic.servants import appraisal, outlook, precautions
from game.bots.classic.servants.greedy_bot import GreedyBot, defence, leads_to
from game.bots.search.guide import Features, Guide
from game.bots.search.tally import Tally
from game.rules.classic import costs, declaring, rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import ending, threat
from game.rules.classic.servants.rulebook import RULEBOOK
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import DecisionKind

_ATTACKS_TRIED = 4
_TRANSFERS_TRIED = 5
# The rolls needed that money may be spent to reach: in an attack, and in defence.
_AIMS, _DEFENCES = (7, 8, 9, 10), (1, 3, 5)
_DRAWING: tuple[DecisionKind, ...] = ("buy", "extra_draw", "rival_turn")


class ServantsGuide(Guide[State]):
    mode = "servants"
    rulebook = RULEBOOK
    horizons = ("servants_turn", "round")
    searched = frozenset({"turn", "attack", "defence", "place", "fund", *_DRAWING})
    steps = 700
    boons = ("money", "strength", "cards", "room.arrows", "goal.race", "goal.groups", "prey.count")
    banes = ("safety", "goal.gap", "goal.near", "goal.late", "room.few", "room.cramped", "prey.res")

    def guesses(self, decision: Decision, /) -> int:
        return 5 if decision.kind in _DRAWING else 1

    def weights_name(self, state: State, /) -> str:
        return f"{self.mode}-cult" if state.options.cultists else self.mode

    def greedy(self, seed: int) -> GreedyBot:
        return GreedyBot(seed)

    def imagine(self, view: State, _seat: int, whim: Stream, /) -> State:
        state = view.copy()
        whim.shuffle(state.deck)
        return state

    def features(self, state: State, _seat: int, /) -> Features:
        return outlook.features(state)

    def tally(self, state: State, seat: int, /) -> Tally:
        faces = threat.forecast(state)
        hits = [sums.chance(face.needed_at_best) for face in faces if face.targets]
        found = tally.of_seat(state, seat, ending.standing(state))
        return found._replace(exposure=len(hits) / len(faces), peril=sum(hits) / len(faces))

    def options(self, view: State, decision: Decision, /) -> Iterator[Plan]:
        match decision.kind:
            case "turn":
                yield from _turn(view, decision)
            case "attack":
                yield from _support(view, decision)
            case "defence":
                yield (rolling.ROLL,)
                yield from (defence(view, decision, aim) for aim in _DEFENCES)
            case "buy":
                amounts = range(1, min(decision.limit(Choice("buy")), 3) + 1)
                yield from ((Choice("buy", amount=amount),) for amount in amounts)
                yield decision.choices[:1]
            case _:
                yield from ((choice,) for choice in decision.choices)


def _turn(view: State, decision: Decision) -> Iterator[Plan]:
    yield from _precautions(view, decision)
    plans = appraisal.control_plans(view, leads_to(decision, "control"))
    best_on_each = {plan.attack.target: plan for plan in sorted(plans, key=lambda p: p.worth)}
    for plan in (*best_on_each.values(), *nlargest(_ATTACKS_TRIED, plans, key=lambda p: p.worth)):
        if plan.worth > 0:
            yield appraisal.opening(plan.attack)
    yield from _purges(view, decision)
    yield from _transfers(view, decision)
    plain = (each for each in decision.choices if each.verb in ("end_turn", "pass", "play", "use"))
    yield from ((choice,) for choice in plain)


def _precautions(view: State, decision: Decision) -> Iterator[Plan]:
    """The answers to what the cultists have announced."""
    yield from (plan for _, plan in precautions.escapes(view, decision))
    offers = [offer for offer in decision.offers("transfer") if offer.using != costs.ACTION]
    yield from ((each,) for each in precautions.transfers(view, offers))


def _purges(view: State, decision: Decision) -> Iterator[Plan]:
    """An uncontrolled Group that is destroyed lends the Servants no Power."""
    leads = leads_to(decision, "destroy")
    for target in nlargest(2, view.pool, key=lambda card: view.card(card).power):
        legal = (lead for lead in leads if not declaring.refusal(view, "destroy", lead, target))
        drafts = (declaring.draft(view, "destroy", lead, target) for lead in legal)
        for attack in nlargest(1, drafts, key=lambda each: sums.needed(attack_terms(view, each))):
            yield *appraisal.opening(attack), *_spending(view, attack, 9)


def _transfers(view: State, decision: Decision) -> Iterator[Plan]:
    """Money goes inwards, or to a Group that the Servants threaten, where it counts double."""
    nodes = view.active.structure.nodes
    needs = {card: each.needed for each in threat.forecast(view) for card in each.targets}
    spare = (card for card in view.active.hand if view.card(card).abilities[0].needs_rival)
    usable = (costs.FREE, next(spare, costs.FREE))
    offers = [offer for offer in decision.offers("transfer") if offer.using in usable]
    inwards = [offer for offer in offers if offer.target == nodes[offer.card].master]
    yield from ((offer,) for offer in nlargest(3, inwards, key=lambda offer: offer.amount))
    rescues = [
        offer._replace(amount=min(offer.amount, lacking))
        for offer in offers
        if (lacking := needs.get(offer.target, 0) // 2 - view.treasury(offer.target)) > 0
    ]
    yield from ((offer,) for offer in nlargest(_TRANSFERS_TRIED, rescues, key=lambda o: o.amount))


def _spending(view: State, attack: Attack, aim: int) -> Plan:
    """Pay until the attack needs `aim`, or the money is gone; then roll."""
    lacking = aim - sums.needed(attack_terms(view, attack))
    return *appraisal.payments(view, attack, lacking), rolling.ROLL


def _support(view: State, decision: Decision) -> Iterator[Plan]:
    attack = view.current_attack
    offers = nlargest(3, decision.offers("aid"), key=lambda o: view.card(o.card).transferable)
    teams = [offers[:count] for count in range(len(offers) + 1)] + [offers[1:2], offers[1:]]
    for team in teams:
        aided = attack._replace(aid=(*attack.aid, *(offer.card for offer in team)))
        yield from ((*team, *_spending(view, aided, aim)) for aim in _AIMS)
