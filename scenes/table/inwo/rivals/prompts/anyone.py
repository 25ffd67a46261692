"""The questions that look the same whatever the hands hold."""

from functools import partial

from game.gate.inwo.interest import opposed_by_a_bot
from game.gate.inwo.windows import is_attack, subject
from game.presentation.attack_sheet import Sheet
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
        context = self.context
        foot = [self.main_button("continue", context.pass_for_all)]
        attacker = opposed_by_a_bot(context.view, context.decision, context.hot_seat.people)
        if attacker is not None:
            answer = partial(self._give_the_floor, attacker)
            foot.insert(0, self.button("answer_defence", answer, who=context.who(attacker)))
        return [*joining_in.rows(self), foot]

    def _give_the_floor(self, seat: int) -> None:
        self.context.hot_seat.step_in(seat)
        self.context.hand_over.carry_on()
