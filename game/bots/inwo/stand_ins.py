"""Quick players for the seats of an imagined game."""

from game.bots.bot import Plan
from game.bots.inwo import campaign, contest, moves
from game.bots.inwo.appraisal import Appraiser
from game.bots.inwo.campaign import Campaign
from game.bots.inwo.greedy_bot import GreedyBot, openings_at
from game.rules.core.decisions import Decision
from game.rules.inwo import tokens
from game.rules.inwo.state import State


class Campaigner(GreedyBot):
    """Plans its attacks once and keeps to them, and then does as the greedy bot would."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._campaign = Campaign(0, (), ())

    def _own_go(self, judge: Appraiser, decision: Decision) -> Plan:
        view = judge.view
        if not self._can_go_on(view, judge.seat):
            openings = openings_at(judge, decision)
            self._campaign = campaign.best(judge, openings, openings.means(view))
        if not self._campaign.assaults:
            return moves.best((*moves.upkeep(judge, decision), *moves.plays(judge, decision))).plan
        first, *rest = self._campaign.assaults
        self._campaign = self._campaign._replace(assaults=tuple(rest))
        return first.plan

    def _can_go_on(self, view: State, seat: int) -> bool:
        cards = [card for each in self._campaign.assaults for card in each.spent]
        held = view.players[seat].plots
        return bool(cards) and all(card in held or tokens.free(view, card) for card in cards)

    def _in_attack(self, judge: Appraiser, decision: Decision) -> Plan:
        return contest.in_attack(judge.with_premiums(self._campaign.premiums), decision)


class Bystander(GreedyBot):
    """Answers what others do, and does nothing in its own turn, so that looking ahead soon ends."""

    def _own_go(self, _judge: Appraiser, _decision: Decision) -> Plan:
        return ()
