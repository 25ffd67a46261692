"""Takes whatever looks best right now, by the appraisal of one step."""

from collections.abc import Iterator

from game.bots.bot import PlanningBot
from game.bots.inwo import attacking, housekeeping, lookahead
from game.bots.inwo.appraisal import GROUP, PLOT, Appraiser, card_worth, token_worth
from game.bots.inwo.attacking import Gain
from game.bots.inwo.lookahead import Plan
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import relief, windows, zones
from game.rules.inwo.rivals import targets
from game.rules.inwo.rivals.main_phase import BUY_GROUP
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

_WORTH_DOING = 0.2
_IDLE_MOMENTS = ("knock", "deal")
_ANSWERS = ("play", "aid", "oppose", "agents", "relief", "cure")


class GreedyBot(PlanningBot[State]):
    # Most of them are passes in other seats' windows.
    decisions_per_turn = 600

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        # What it has tried or turned down, and the state of the game for which that holds.
        self._dismissed: set[Choice] = set()
        self._occasion: object = None

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        if tactic := housekeeping.TACTICS.get(decision.kind):
            return tactic(view, decision)
        kind, busy = decision.kind, any(each.verb in _ANSWERS for each in decision.choices)
        if kind not in ("turn", "snatch") and (not busy or decision.moment in _IDLE_MOMENTS):
            return ()
        judge = Appraiser(view, decision.seats[0])
        occasion = (
            view.turn.number,
            judge.alarmed,
            len(view.turn.claimants),
            judge.short[judge.seat] <= 1,
        )
        if occasion != self._occasion:
            self._occasion, self._dismissed = occasion, set()
        if kind == "turn":
            return self._own_go(judge, decision)
        if kind == "snatch":
            _, offer = attacking.best_attack(
                judge, targets.leaders(view, judge.seat), [decision.card], ()
            )
            return (offer,) if offer else ()
        in_attack = view.attack and not view.pending and not (view.roll and view.roll.card)
        if in_attack and decision.moment in ("attack", "rolled", "supported"):
            return attacking.in_attack(judge, decision)
        return _best(self._plays(judge, decision))[1] if kind in ("response", "allowance") else ()

    def _plays(self, judge: Appraiser, decision: Decision) -> Iterator[Gain]:
        """A play that was not worth making is not looked at again in the same turn."""
        view, own_go = judge.view, decision.kind == "turn"
        offers = [
            offer
            for offer in decision.offers("play")
            if not (own_go and offer in self._dismissed) and _is_timely(view, decision, offer)
        ]
        now = judge.worth(lookahead.if_nothing_is_done(judge)) if offers else 0
        for offer in offers:
            gains = (
                (judge.worth(state) + guess - now - _reserve(judge, offer), plan)
                for plan, state, guess in lookahead.ways(judge, offer)
            )
            gain, plan = _best(gains)
            if plan:
                yield gain, plan
            elif own_go:
                self._dismissed.add(offer)

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        view = judge.view
        if claim := decision.offers("claim"):
            return (claim[0],)
        if links := [o for o in decision.offers("link") if o.card not in view.links]:
            return (max(links, key=lambda offer: Survey(view).power(offer.target)),)
        options = [*self._plays(judge, decision), *_upkeep(judge, decision)]
        leaders = [offer.card for offer in decision.offers("lead")]
        cards = targets.in_range(view, judge.seat)
        gain, attack = attacking.best_attack(judge, leaders, cards, self._dismissed)
        best, plan = _best(iter(options))
        # What makes it stronger comes before the attack that it would help.
        prepares = plan and plan[0].verb == "play" and not view.shared_turns and best > 1
        if attack and gain > best and not prepares:
            self._dismissed.add(attack)
            return Choice("lead", attack.card), attack
        self._dismissed.update(plan[:1])
        return plan


def _best(gains: Iterator[Gain]) -> Gain:
    gain, plan = max(gains, key=lambda each: each[0], default=(0, ()))
    return (gain, plan) if gain > _WORTH_DOING else (0, ())


def _is_timely(view: State, decision: Decision, offer: Choice) -> bool:
    play = windows.play_of(view, offer)
    if decision.kind == "allowance":
        return "start" in play.when and "forgo_groups" not in play.kinds
    return not (play.lasts in ("action", "next_action") or play.kinds & {"rearrange", "move"})


def _reserve(judge: Appraiser, offer: Choice) -> float:
    """A card that can stop a win is worth holding until somebody is near one."""
    view = judge.view
    card, crowded = view.card(offer.card), len(view.players[judge.seat].plots) > 5
    if card.kind != "plot" or crowded or judge.alarmed:
        return 0
    return 2.5 * max(card_worth(card) - PLOT - 0.5, 0)


def _upkeep(judge: Appraiser, decision: Decision) -> Iterator[Gain]:
    """Relief, cures, Resources, and more Groups to attack."""
    view, survey, player = judge.view, Survey(judge.view), judge.view.players[judge.seat]
    cost = token_worth(survey, player.illuminati)
    means = sum(relief.worth(survey, card) for card in targets.leaders(view, judge.seat))
    for offer in (*decision.offers("relief"), *decision.offers("cure")):
        due = relief.due(view, offer.card) if offer.verb == "relief" else 1
        if offer.card in player.structure and means >= due:
            count = len(player.structure.branch(offer.card)) if offer.verb == "relief" else 1
            yield GROUP * count - due / 4, (offer,)
    for offer in decision.offers("bring_out"):
        if not offer.option:
            yield card_worth(view.card(offer.card)) - cost, (offer,)
    usable = [
        c
        for c in player.waiting
        if view.card(c).kind == "group" and not zones.entry_refusal(view, c)
    ]
    if decision.allows(BUY_GROUP) and judge.short[judge.seat] > 0:
        yield 0.7 * GROUP / (1 + len(usable)) - cost, (BUY_GROUP,)
