"""Quick players for the seats of an imagined game."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import campaign, contest, moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.campaign import Campaign
from game.bots.inwo.rivals.greedy_bot import GreedyBot, openings_at
from game.rules.core.decisions import Decision
from game.rules.inwo import tokens
from game.rules.inwo.state import State

# From this many Groups short, one play might win.
_NEARLY_THERE = 1


class Campaigner(GreedyBot):
    """Plans its attacks once and keeps to them. It makes no other play, unless that might win."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._campaign: Campaign | None = None

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        view, planned = judge.view, self._campaign
        if planned is None or not _has_means(view, judge.seat, planned):
            openings = openings_at(judge, decision)
            planned = campaign.best(judge, openings, openings.means(view))
        self._campaign = planned._replace(assaults=planned.assaults[1:])
        if planned.assaults:
            return planned.assaults[0].plan
        if not 0 < judge.short[judge.seat] <= _NEARLY_THERE:
            return ()
        return moves.best((*moves.upkeep(judge, decision), *moves.plays(judge, decision))).plan

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        if self._campaign is None:
            return super()._in_attack(judge, decision)
        return contest.in_attack(judge.with_premiums(self._campaign.premiums), decision)


def _has_means(view: State, seat: int, planned: Campaign) -> bool:
    cards = (card for each in planned.assaults for card in each.spent)
    return all(card in view.players[seat].plots or tokens.free(view, card) for card in cards)


class Bystander(GreedyBot):
    """Answers what others do, and does nothing in its own turn, so that looking ahead soon ends."""

    def _own_go(self, _judge: Appraiser, _decision: Decision) -> Plan:
        return ()
