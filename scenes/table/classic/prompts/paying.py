"""Choosing what a transfer or a move is paid with."""

from collections.abc import Sequence

from game.content.text import say
from game.rules.classic import costs
from game.ui import access, theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes.table.classic.prompts.base import PromptContext


class CostPicker:
    def __init__(self, context: PromptContext, options: Sequence[str], preferred: str) -> None:
        self._context, self._options = context, list(dict.fromkeys(options))
        # A free transfer ends the actions, so it is the default only once they are used up.
        usual = costs.ACTION if costs.ACTION in self._options else self._options[0]
        self.using = preferred if preferred in self._options else usual

    def _step(self, step: int) -> None:
        self.using = self._options[(self._options.index(self.using) + step) % len(self._options)]

    def draw(self, ui: Widgets, column: Column) -> None:
        if not self.using:
            return
        view = self._context.view
        kind = self.using if self.using in (costs.ACTION, costs.FREE) else "special"
        label = say(
            f"prompts.cost.{kind}", card=self._context.name(self.using) if kind == "special" else ""
        )
        forfeits = self.using == costs.FREE and view.turn.actions > 0
        note = say(f"prompts.cost.{'forfeit' if forfeits else kind}_note")
        style = theme.NOTE.tinted(theme.RED) if forfeits else theme.NOTE
        ui.canvas.block(note, style, column.bottom(access.room(36, 2.5)), centred=True)
        row = column.bottom(30, 2)
        if len(self._options) > 1:
            ui.cycler(row, "cost", label, self._step)
        else:
            ui.canvas.label(label, theme.BODY.sized(16), row, "center")
        ui.canvas.text(
            say("prompts.cost.title"), theme.SECTION, column.bottom(18, 10).center, "center"
        )
