"""The body of a turn with nothing selected: whom to attack, what to use, and ending it."""

from abc import ABC, abstractmethod

from game.rules.core.decisions import Choice
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt
from scenes.table.inwo.prompts.seated import SeatedPrompt
from scenes.table.inwo.prompts.targeting import PickLeadPrompt
from scenes.table.marks import Mark


class TurnPrompt(SeatedPrompt, ABC):
    """A mode adds its own advice and buttons, and says what is worth a warning."""

    @abstractmethod
    def warning(self, agree: Button) -> Prompt | None:
        """What to ask before the turn ends, if anything. `agree` ends it all the same."""

    def mark_target(self, card: str, halo: str = "", tag: str = "") -> None:
        select = self.context.to_show(PickLeadPrompt, self.context, self, "control", card)
        self.marks.cards[card] = Mark(select, halo, tag, on_grab=select)

    def end_button(self, *, primary: bool) -> Button:
        name = "pass_go" if self.context.view.shared_turns else "end_turn"
        return self.button(name, self._end, hotkey="e")._replace(key="end_turn", primary=primary)

    def _end(self) -> None:
        end = self.context.to_choose(Choice("end_turn"))
        agree = self.button("end_anyway", end, hotkey="e")._replace(key="end_turn")
        if warning := self.warning(agree):
            self.context.show(warning)
        else:
            end()
