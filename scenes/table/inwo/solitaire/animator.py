"""Stages the turns of the solitaire game."""

from game.rules.core.events import Event
from game.ui import theme
from scenes.table.inwo.animator import InwoAnimator
from scenes.table.inwo.solitaire.layout import SolitaireLayout
from scenes.table.inwo.solitaire.tableau import SolitaireTableau


class SolitaireAnimator(InwoAnimator[SolitaireLayout]):
    _tableau: SolitaireTableau

    def _stage(self, event: Event) -> float:
        match event["event"]:
            case "turn_started":
                self._clear()
                if event["turn"] == 1 and (rank := self._tableau.options.rank):
                    return self._announce_rank("solitaire", rank)
                last = self._tableau.turns_in_deck <= 1
                return self._banner(
                    "last_turn" if last else "turn", theme.GILT, 0.8, turn=event["turn"]
                )
            case "cards_turned":
                return 0.9
        return super()._stage(event)
