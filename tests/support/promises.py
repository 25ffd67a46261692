"""A table of either game, with the ledger that its events make."""

from game.diplomacy.clerk import Clerk


class WithLedger:
    """For a table that has `events`, and the position before them as `_opening`."""

    @property
    def ledger(self):
        return Clerk(self._opening).read(self.events)

    @property
    def verdicts(self):
        return [(v.promise.maker, v.promise.kind, v.outcome) for v in self.ledger.verdicts]
