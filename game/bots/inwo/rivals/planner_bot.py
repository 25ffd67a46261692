"""Plans a whole turn: its attacks together, and the takeover and plays that would serve them."""

from heapq import nlargest
from typing import NamedTuple

from game.bots.bot import Plan
from game.bots.inwo.rivals import (
    ambushes,
    between_turns,
    contest,
    holdings,
    housekeeping,
    last_stand,
    lookahead,
    moves,
    regrouping,
    shopping,
    takeovers,
    turn_plan,
)
from game.bots.inwo.rivals.appraisal import Appraiser, odds
from game.bots.inwo.rivals.fitted_appraisal import Thrift
from game.bots.inwo.rivals.greedy_bot import GreedyBot, attack_options_at
from game.bots.inwo.rivals.lures import FittedDanger
from game.bots.inwo.rivals.moves import Move
from game.bots.inwo.rivals.planned_attacks import PlannedAttack
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.inwo.rivals.turn_plan import TurnPlan
from game.bots.manners import Manners
from game.bots.temperament import EVEN
from game.diplomacy.ledger import BLANK
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# A play that loses more than this in itself is not tried as a preparation.
_TOO_DEAR = -20
# With more Groups than this in play, all thinking is slower.
_USUAL_TABLE = 24
# At such odds its own attack needs no closer look.
_GOOD_ODDS = 0.9
# The targets and leaders that it weighs for an opening, against the usual number.
_WIDE = 2


def affordable(view: State, usual: int) -> int:
    """How many of something to try, so that a crowded table takes no longer."""
    groups = sum(len(player.structure.groups) for player in view.players)
    return max(round(usual * (_USUAL_TABLE / max(groups, _USUAL_TABLE)) ** 2), 1)


class Skill(NamedTuple):
    # It plans the rest of the turn after so many of its likeliest takeovers and plays.
    preparations: int
    # It plans it after either result of so many first attacks, among more targets and leaders.
    openings: int
    thrift: Thrift


class PlannerBot(GreedyBot):
    listens = True

    def __init__(self, seed: int, skill: Skill) -> None:
        super().__init__(seed)
        self._skill = skill

    def _manners(self, seat: int) -> Manners:
        return Manners(seat, 0, EVEN, BLANK)

    def _judge(self, view: State, decision: Decision) -> Rivalry:
        judge = Rivalry(view, self._manners(decision.seats[0]), self._skill.thrift)
        if decision.moment != "knock":
            judge = judge.with_premiums(ambushes.reserves(judge))
        return judge.with_premiums(last_stand.reserves(judge))

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        decision = last_stand.without_early_stoppers(view, _without_bans(view, decision))
        tries = affordable(view, self._skill.preparations)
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
        """A step that is no attack counts for what it adds to the attacks, or takes from them."""
        assert isinstance(judge, Rivalry)
        view, attack_options = judge.view, attack_options_at(judge, decision)
        planned = turn_plan.best(judge, attack_options, attack_options.means(view))

        def as_preparation(move: Move) -> Move:
            if move.state is None:
                return move
            if _may_open_attacks(judge, move.state):
                later = turn_plan.afresh(judge, move.state)
            elif move.gain > 0 and (
                means := attack_options.means(move.state)
            ) != attack_options.means(view):
                later = turn_plan.best(judge, attack_options, means)
            else:
                later = planned
            return move._replace(gain=move.gain + later.worth - planned.worth)

        others = [*moves.upkeep(judge, decision), *moves.plays(judge, decision)]
        others = [_with_links(judge, move) for move in others]
        if planned.attacks:
            others = _before_an_attack(view, others, planned.attacks[0])
        tries = affordable(view, self._skill.preparations)
        tried = nlargest(tries, others, key=lambda move: move.gain)
        tried += regrouping.promising(judge, decision, tries // 3)
        found = [as_preparation(move) for move in tried if move.gain > _TOO_DEAR]
        if self._skill.openings:
            found.append(shopping.for_a_boost(judge, decision, planned))
        return moves.best(found).plan or self._next_attack(judge, decision, planned)

    def _next_attack(self, judge: Rivalry, decision: Decision, planned: TurnPlan) -> Plan:
        if not self._skill.openings:
            return planned.attacks[0].plan if planned.attacks else ()
        options = attack_options_at(judge, decision, affordable(judge.view, _WIDE))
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


def _before_an_attack(view: State, found: list[Move], attack: PlannedAttack) -> list[Move]:
    """New tokens can wait, and so can a capture that ends the turn, if it keeps a leader."""
    leaders = {move.plan[0].card for move in found if move.plan[0].verb == "lead"}
    if leaders.difference(attack.spent):
        found = [move for move in found if move.plan[0].verb != "lead"]
    return [move for move in found if not moves.gives_tokens(view, move)]


def _with_links(judge: Appraiser, move: Move) -> Move:
    """A Resource that is brought out may do nothing until it is linked."""
    if move.state is None or move.plan[0].verb != "bring_out":
        return move
    linked = lookahead.with_links(move.state, judge.seat)
    return Move(move.gain + judge.worth(linked) - judge.worth(move.state), move.plan, linked)


def _without_bans(view: State, decision: Decision) -> Decision:
    """The appraisal sees neither what a ban prevents nor the undrawn Plots that pay for it."""
    bans = [o for o in decision.offers("play") if "ban" in windows.play_of(view, o).kinds]
    return decision._replace(choices=tuple(c for c in decision.choices if c not in bans))


def _may_open_attacks(judge: Appraiser, state: State) -> bool:
    """False where all that has changed is that the seat has spent tokens or Plots."""
    view, survey = judge.view, Survey(state)
    own = view.players[judge.seat].structure
    return (
        survey.cache.by_family != judge.survey.cache.by_family
        or any(a.structure != b.structure for a, b in zip(state.players, view.players, strict=True))
        or any(count > view.tokens.get(card, 0) for card, count in state.tokens.items())
        or any(card not in state.tokens and card not in own for card in view.tokens)
    )
