"""Plans a whole turn: its attacks together, and the takeover and plays that would serve them."""

from heapq import nlargest

from game.bots.bot import Plan
from game.bots.inwo import campaign, contest, housekeeping, lookahead, moves
from game.bots.inwo.appraisal import Appraiser
from game.bots.inwo.campaign import Campaign
from game.bots.inwo.greedy_bot import GreedyBot
from game.bots.inwo.moves import Move
from game.bots.inwo.openings import Openings
from game.rules.core.decisions import Decision
from game.rules.core.engine import Step
from game.rules.core.events import BANK
from game.rules.inwo import tokens
from game.rules.inwo.rivals import targets
from game.rules.inwo.state import State

_PREPARATIONS_TRIED, _TAKEOVERS_TRIED = 6, 7
# A play that loses more than this in itself is not tried as a preparation.
_TOO_DEAR = -8


def campaign_in(state: State, seat: int) -> Campaign:
    """Once any attack that is under way is over."""
    if attack := state.attack:
        state = state.copy()
        state.attack = state.roll = None
        for each in attack.supports:
            tokens.move(state, each.card, BANK, "spent", not each.spent)
    return _campaign(Appraiser(state, seat), targets.leaders(state, seat))


def _campaign(judge: Appraiser, leaders: list[str]) -> Campaign:
    return campaign.best(judge, Openings(judge, leaders, targets.in_range(judge.view, judge.seat)))


def _present_campaign(judge: Appraiser, decision: Decision) -> Campaign:
    return _campaign(judge, [offer.card for offer in decision.offers("lead")])


class PlannerBot(GreedyBot):
    def _make_plan(self, view: State, decision: Decision, /) -> Plan:
        if decision.kind == "takeover":
            return housekeeping.spend_leftovers(view, decision) or _takeover(view, decision)
        return super()._make_plan(view, decision)

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        """A step that is no attack counts for what it adds to the attacks, or takes from them."""
        planned = _present_campaign(judge, decision)
        others = [*moves.upkeep(judge, decision), *moves.plays(judge, decision)]
        if planned.assaults:
            others = [move for move in others if not moves.gives_tokens(judge.view, move)]
        tried = nlargest(_PREPARATIONS_TRIED, others, key=lambda move: move.gain)
        found = (_as_preparation(judge, move, planned) for move in tried if move.gain > _TOO_DEAR)
        return moves.best(found).plan or (planned.first.plan if planned.assaults else ())

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        """What the rest of its turn needs is not spent lightly on this attack."""
        view, plan = judge.view, contest.in_attack(judge, decision)
        if not plan or not (view.shared_turns or view.turn.seat == judge.seat):
            return plan
        rest = campaign_in(view, judge.seat)
        needed = [
            card
            for each in rest.assaults
            if each.prey.attack.target != view.current_attack.target
            for card in each.spent
        ]
        premiums = {card: rest.gain / len(needed) for card in needed if card not in rest.free}
        return contest.in_attack(judge.with_premiums(premiums), decision)


def _as_preparation(judge: Appraiser, move: Move, planned: Campaign) -> Move:
    if move.state is None or move.state.players[judge.seat].out:
        return move
    return move._replace(gain=move.gain + campaign_in(move.state, judge.seat).gain - planned.gain)


def _takeover(view: State, decision: Decision) -> Plan:
    judge = Appraiser(view, decision.seats[0])
    found = []
    for offer in housekeeping.takeovers(view, decision)[:_TAKEOVERS_TRIED]:
        state = lookahead.after(judge, decision, offer, Step("tokens", seat=judge.seat))
        found.append(Move(judge.worth(state) + campaign_in(state, judge.seat).gain, (offer,)))
    return max(found, key=lambda move: move.gain, default=moves.NOTHING).plan
