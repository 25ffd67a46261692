"""What is always in sight of how the game stands: the goals and the Servants' threat."""

from collections.abc import Mapping
from dataclasses import replace

from game.gate.classic import gathering
from game.gate.views import ClassicView
from game.presentation.attack_sheet import Sheet
from game.rules.classic import goals
from game.rules.classic.servants import ending, omens
from game.rules.classic.servants.omens import Omen
from game.rules.core.decisions import Choice
from scenes.table.classic.servants.tableau import ServantsTableau
from scenes.table.classic.servants.threat_panel import ThreatPanel


class Status:
    def __init__(self, view: ClassicView) -> None:
        self.view = view
        self.threat = ThreatPanel(view)
        self.standing = ending.standing(view)
        self.alignments_held = goals.alignments_held(view, view.active)
        self._preview: tuple[Choice, ThreatPanel] | None = None
        self._omens_by_attackers: dict[tuple[str, ...], list[Omen]] = {}
        self._followed = (view.pool, self._purses(view.money))

    def threat_after(self, transfer: Choice) -> ThreatPanel:
        """The forecast as it would be, while a transfer is still being set."""
        if self._preview is None or self._preview[0] != transfer:
            self._preview = (transfer, ThreatPanel(gathering.after(self.view, transfer)))
        return self._preview[1]

    def omens_during(self, attack: Sheet) -> list[Omen]:
        """The cultists' forecast counts an attack of the player's while it is still being set."""
        aid = (term.names[0] for term in attack.terms if term.reason == "aid")
        attackers = (attack.attacker, *aid)
        if attackers not in self._omens_by_attackers:
            self._omens_by_attackers[attackers] = omens.forecast_with(self.view, attackers)
        return self._omens_by_attackers[attackers]

    def _purses(self, money: Mapping[str, int]) -> dict[str, int]:
        return {card: money.get(card, 0) for card in self.view.active.structure.nodes}

    def follow(self, tableau: ServantsTableau) -> None:
        """Let the forecast change as Groups are dealt and money moves, but not as it is spent."""
        pool = tableau.cards_in("pool")
        money = self._followed[1] if tableau.contest else self._purses(tableau.chips)
        same_groups = tableau.seats.keys() == self.view.active.structure.nodes.keys()
        if same_groups and (pool, money) != self._followed:
            self._followed = (pool, money)
            self.threat = ThreatPanel(replace(self.view, pool=pool, money=money))
