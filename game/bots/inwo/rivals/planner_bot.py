"""Plans a whole turn: its attacks together, and the takeover and plays that would serve them."""

from heapq import nlargest

from game.bots.bot import Plan
from game.bots.inwo.rivals import (
    ambushes,
    contest,
    holdings,
    housekeeping,
    last_stand,
    moves,
    regrouping,
    takeovers,
    turn_plan,
)
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.danger import FittedDanger
from game.bots.inwo.rivals.greedy_bot import GreedyBot, attack_options_at
from game.bots.inwo.rivals.moves import Move
from game.bots.inwo.rivals.rivalry import Rivalry
from game.bots.manners import Manners
from game.bots.temperament import EVEN
from game.diplomacy.ledger import BLANK
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# A play that loses more than this in itself is not tried as a preparation.
_TOO_DEAR = -8
# With more Groups than this in play, all thinking is slower.
_USUAL_TABLE = 24


def affordable(view: State, usual: int) -> int:
    """How many of something to try, so that a crowded table takes no longer."""
    groups = sum(len(player.structure.groups) for player in view.players)
    return max(round(usual * (_USUAL_TABLE / max(groups, _USUAL_TABLE)) ** 2), 1)


class PlannerBot(GreedyBot):
    listens = True

    def __init__(self, seed: int, foresight: int) -> None:
        """It plans the rest of the turn after so many of its likeliest takeovers and plays."""
        super().__init__(seed)
        self._foresight = foresight

    def _manners(self, seat: int) -> Manners:
        return Manners(seat, 0, EVEN, BLANK)

    def _judge(self, view: State, decision: Decision) -> Rivalry:
        judge = Rivalry(view, self._manners(decision.seats[0]))
        if decision.moment != "knock":
            judge = judge.with_premiums(ambushes.reserves(judge))
        return judge.with_premiums(last_stand.reserves(judge))

    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        decision = last_stand.without_early_stoppers(view, _without_bans(view, decision))
        tries = affordable(view, self._foresight)
        if decision.kind == "takeover":
            return housekeeping.spend_leftovers(view, decision) or takeovers.best(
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
        return super()._make_plan(view, decision)

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        """A step that is no attack counts for what it adds to the attacks, or takes from them."""
        view, attack_options = judge.view, attack_options_at(judge, decision)
        planned = turn_plan.best(judge, attack_options, attack_options.means(view))

        def as_preparation(move: Move) -> Move:
            if move.state is None or move.state.players[judge.seat].out:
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
        if planned.attacks:
            others = [move for move in others if not moves.gives_tokens(view, move)]
        tried = nlargest(affordable(view, self._foresight), others, key=lambda move: move.gain)
        tried += regrouping.promising(judge, decision, affordable(view, self._foresight) // 3)
        found = (as_preparation(move) for move in tried if move.gain > _TOO_DEAR)
        return moves.best(found).plan or (planned.attacks[0].plan if planned.attacks else ())

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        """What its later attacks and its defence need is not spent lightly on this attack."""
        if not contest.in_attack(judge, decision):
            return ()
        return contest.in_attack(judge.with_premiums(turn_plan.other_uses(judge)), decision)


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
