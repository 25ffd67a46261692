"""What is always in sight of how the game stands: the goals and the Servants' threat."""

from dataclasses import replace

from game.gate.views import ClassicView
from game.rules.classic import goals
from game.rules.classic.servants import ending
from scenes.table.classic.servants.tableau import ServantsTableau
from scenes.table.classic.servants.threat_panel import ThreatPanel


class Status:
    def __init__(self, view: ClassicView) -> None:
        self.view = view
        self.threat = ThreatPanel(view)
        self.standing = ending.standing(view)
        self.alignments_held = goals.alignments_held(view, view.active)
        self._pool = view.pool

    def follow(self, tableau: ServantsTableau) -> None:
        """Let the Servants' strength rise with each Group as it is dealt."""
        pool = tableau.cards_in("pool")
        if pool != self._pool and tableau.seats.keys() == self.view.active.structure.nodes.keys():
            self._pool, self.threat = pool, ThreatPanel(replace(self.view, pool=pool))
