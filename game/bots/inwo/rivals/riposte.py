"""An attacker who is opposed makes up for it, as far as the aid that was held back goes (N10.3)."""

from typing import NamedTuple

from game.bots.inwo.rivals.appraisal import Appraiser
from game.rules.core import sums
from game.rules.core.sums import Term


class Riposte(NamedTuple):
    judge: Appraiser
    attacker: int
    swing: float
    # What the unopposed attack needs as it stands, with one more token of aid, and so on.
    totals: list[int]

    def worth(self, terms: list[Term]) -> float:
        """Of an attack that has been opposed down to this sum."""
        judge, needed, odds_at = self.judge, sums.needed(terms), sums.odds_by_total(terms)
        restored = min(self.totals[0], sums.HIGHEST_SUCCESS)
        answers = [total - self.totals[0] + needed for total in self.totals]
        spent = min(sum(total < restored for total in answers), len(answers) - 1)
        answered = odds_at(min(answers[spent], self.totals[0])) * self.swing
        if answered:
            answered -= judge.weights.get(self.attacker, 0) * judge.drain * spent
        return judge.riposte * answered + (1 - judge.riposte) * odds_at(needed) * self.swing

    def is_too_weak(self, terms: list[Term]) -> bool:
        """Whether all of the aid could no longer save the attack."""
        return not sums.chance(sums.needed(terms) + self.totals[-1] - self.totals[0])
