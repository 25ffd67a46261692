"""The body of a turn with nothing selected, and how it is ended."""

from abc import ABC, abstractmethod

from game.rules.core.decisions import Choice
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.inwo.prompts.base import Prompt
from scenes.table.inwo.prompts.seated import SeatedPrompt


class TurnPrompt(SeatedPrompt, ABC):
    """A mode adds its own advice and buttons, and says what is worth a warning."""

    @abstractmethod
    def warning(self, agree: Button) -> Prompt | None:
        """What to ask before the turn ends, if anything. `agree` ends it all the same."""

    def end_button(self, *, primary: bool) -> Button:
        name = "pass_go" if self.context.view.shared_turns else "end_turn"
        end = self.to_end(self.context.to_choose(Choice("end_turn")))
        return self.button(name, end, hotkey="e")._replace(key="end_turn", primary=primary)

    def to_end(self, end: Action) -> Action:
        def warn_or_end() -> None:
            agree = self.button("end_anyway", end, hotkey="e")._replace(key="end_turn")
            if warning := self.warning(agree):
                self.context.show(warning)
            else:
                end()

        return warn_or_end
