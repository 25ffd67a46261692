"""Plays anything legal."""

from game.bots.bot import BlindBot
from game.rules.core.decisions import Choice, Decision
from game.rules.core.verbs import Verb


class RandomBot(BlindBot):
    def _pick(self, decision: Decision, /) -> Choice:
        # The verb comes first, or the many transfers on offer would crowd out everything else.
        by_verb: dict[Verb, list[Choice]] = {}
        for offer in decision.choices:
            if (verb := offer.verb) in by_verb:
                by_verb[verb].append(offer)
            else:
                by_verb[verb] = [offer]
        by_verb.pop("pledge", None)  # it could not keep one
        offers = [*by_verb.values()][self._whim.below(len(by_verb))]
        choice = offers[self._whim.below(len(offers))]
        if choice.amount:
            return choice.with_amount(1 + self._whim.below(choice.amount))
        return choice
