"""Plans a whole turn: its attacks together, and the takeover and plays that would serve them."""

from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.rivals import (
    ambushes,
    between_turns,
    contest,
    holdings,
    housekeeping,
    last_stand,
    moves,
    preparations,
    regrouping,
    shopping,
    takeovers,
    turn_plan,
)
from game.bots.inwo.rivals.appraisal import Appraiser, Breadth, odds
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.inwo.rivals.greedy_bot import GreedyBot, attack_options_at
from game.bots.inwo.rivals.leanings import AS_FITTED, Leanings
from game.bots.inwo.rivals.lures import FittedDanger
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.inwo.rivals.turn_plan import TurnPlan
from game.bots.manners import Manners
from game.bots.temperament import EVEN
from game.diplomacy.ledger import BLANK
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# With more Groups than this in play, all thinking is slower.
_USUAL_TABLE = 24
# At such odds its own attack needs no closer look.
_GOOD_ODDS = 0.9


def affordable(view: State, usual: int) -> int:
    """How many of something to try, so that a crowded table takes no longer."""
    groups = sum(len(player.structure.groups) for player in view.players)
    return max(round(usual * (_USUAL_TABLE / max(groups, _USUAL_TABLE)) ** 2), 1)


class Skill(NamedTuple):
    # It plans the rest of the turn after so many of its likeliest takeovers and plays.
    preparations: int
    # It plans it after either result of so many first attacks.
    openings: int
    breadth: Breadth = Breadth()
    leanings: Leanings = AS_FITTED


class PlannerBot(GreedyBot):
    listens = True

    def __init__(self, seed: int, skill: Skill) -> None:
        super().__init__(seed)
        self._skill = skill

    def _manners(self, seat: int) -> Manners:
        return Manners(seat, 0, EVEN, BLANK)

    def _judge(self, view: State, decision: Decision) -> Rivalry:
        judge = Rivalry(view, self._manners(decision.seats[0]), self._skill.leanings)
        judge = judge.with_breadth(Breadth(*(affordable(view, n) for n in self._skill.breadth)))
        if decision.moment != "knock":
            judge = judge.with_premiums(ambushes.reserves(judge))
        return judge.with_premiums(last_stand.reserves(judge))

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        decision = last_stand.without_early_stoppers(view, _without_bans(view, decision))
        tries = affordable(view, self._skill.preparations)
        if decision.kind == "rearrange":
            return regrouping.for_free(self._judge(view, decision), decision)
        if decision.kind == "takeover":
            return housekeeping.spend_leftovers(view, decision, choosy=True) or takeovers.best(
                self._judge(view, decision), decision, tries
            )
        if decision.kind == "place" and decision.offers("place"):
            if decision.card == view.turn.takeover:
                return takeovers.best_place(self._judge(view, decision), decision, tries)
            danger = FittedDanger(Survey(view), decision.seats[0])
            return housekeeping.place(view, decision, danger)
        if decision.kind in ("hand_limit", "goal_limit") and (offers := decision.offers("discard")):
            judge = self._judge(view, decision)
            return (min(offers, key=lambda offer: holdings.worth(judge, offer.card)),)
        if decision.kind == "response" and decision.moment == "claim":
            return last_stand.at_a_claim(self._judge(view, decision), decision)
        if plan := super()._make_plan(view, decision):
            return plan
        if late := between_turns.last_chances(view, decision):
            return between_turns.with_old_tokens(self._judge(view, decision), decision, late)
        return ()

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        assert isinstance(judge, Rivalry)
        view, attack_options = judge.view, attack_options_at(judge, decision)
        planned = turn_plan.best(judge, attack_options, attack_options.means(view))
        tries = affordable(view, self._skill.preparations)
        first, last = preparations.weighed(judge, decision, attack_options, planned, tries)
        if self._skill.openings:
            first.append(shopping.for_a_boost(judge, decision, planned))
        return (
            moves.best(first).plan
            or self._next_attack(judge, attack_options, planned)
            or moves.best(last).plan
            or regrouping.at_the_end(judge, decision)
        )

    def _next_attack(self, judge: Rivalry, options: AttackOptions, planned: TurnPlan) -> Plan:
        if not self._skill.openings:
            return planned.attacks[0].plan if planned.attacks else ()
        count = affordable(judge.view, self._skill.openings)
        opening = turn_plan.best_opening(judge, options, count)
        return opening.plan if opening else ()

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        """What its later attacks and its defence need is not spent lightly on this attack."""
        assert isinstance(judge, Rivalry)
        attack = judge.view.current_attack
        if attack.seat == judge.seat == judge.view.turn.seat and odds(judge.view) < _GOOD_ODDS:
            judge = judge.with_swing(attack, turn_plan.swing(judge))
        if not contest.in_attack(judge, decision):
            return ()
        return contest.in_attack(judge.with_premiums(turn_plan.other_uses(judge)), decision)


def _without_bans(view: State, decision: Decision) -> Decision:
    """The appraisal sees neither what a ban prevents nor the undrawn Plots that pay for it."""
    bans = [o for o in decision.offers("play") if "ban" in windows.play_of(view, o).kinds]
    return decision._replace(choices=tuple(c for c in decision.choices if c not in bans))
