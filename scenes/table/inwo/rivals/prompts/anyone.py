"""The questions that look the same whatever the hands hold."""

from game.gate.inwo.windows import is_attack, subject
from scenes.table.attack_sheet import Sheet
from scenes.table.inwo.prompts import joining_in, situation
from scenes.table.inwo.prompts.base import PromptContext, Rows
from scenes.table.inwo.prompts.seated import SeatedPrompt


class AnyonePrompt(SeatedPrompt):
    for_the_room = True

    def __init__(self, context: PromptContext) -> None:
        view, decision = context.view, context.decision
        super().__init__(context, "anyone", news=situation.news(context))
        self._sheet = situation.sheet(context) if is_attack(view, decision) else None
        self.subject, self.marks = subject(view, decision), situation.marks(context)
        self.looks_at = situation.scene_of(view)

    @property
    def sheet(self) -> Sheet | None:
        return self._sheet

    def make_rows(self) -> Rows:
        return [*joining_in.rows(self), [self.main_button("continue", self.context.pass_for_all)]]
