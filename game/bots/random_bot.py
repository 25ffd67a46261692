"""Plays anything legal."""

from game.bots.bot import Bot
from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import GameState


class RandomBot(Bot[GameState]):
    def _prefer(self, _view: GameState, decision: Decision, /) -> Choice:
        # The verb comes first, or the many transfers on offer would crowd out everything else.
        verbs = list({choice.verb: None for choice in decision.choices})
        choice = self._whim.pick(decision.offers(self._whim.pick(verbs)))
        if choice.amount:
            return choice._replace(amount=1 + self._whim.below(choice.amount))
        return choice
