"""The ways to end a turn: as things stand, by gathering money first, or with an ability."""

from functools import cached_property

from game.content.text import listing, say
from game.gate.classic import gathering, last_word
from game.gate.classic.last_word import Gathering
from game.rules.classic.turn import END_TURN
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt


class TurnEnder:
    def __init__(self, prompt: Prompt) -> None:
        self._prompt, self._context = prompt, prompt.context

    @cached_property
    def _gathering(self) -> Gathering:
        return last_word.plan(self._context.view)

    @cached_property
    def _foiled(self) -> list[str]:
        first = self._gathering.transfers[:1]
        return [each for sent in first for each in gathering.foiled_by(self._context.view, sent)]

    def _end(self, plan: Gathering) -> None:
        """The Illuminati's ability has a button of its own, so it is not asked about again."""
        context = self._context
        context.to_choose_what_fits(*plan.transfers, END_TURN)()
        for kind in last_word.QUESTIONS.values():
            question = context.hot_seat.question(context.seat)
            if question and question.decision.kind == kind:
                context.to_choose_what_fits(*plan.answer(kind))()

    def end_button(self) -> Button:
        return self._prompt.button("end_turn", lambda: self._end(Gathering()), hotkey="e")

    def gather_button(self) -> Button | None:
        plan = self._gathering
        if not (plan.transfers or plan.shares):
            return None
        button = self._prompt.button("gather_and_end", lambda: self._end(plan), hotkey="g")
        name, promise = self._context.name, ""
        if self._foiled:
            button = button._replace(label=say("prompts.foil_and_end", card=name(self._foiled[0])))
        elif self._context.view.solo:
            promise = say("prompts.gather_is_safe")
        else:
            view = self._context.view
            left = last_word.left_on(view, plan, view.active.illuminati)
            button = button._replace(label=self._where_it_lands() or button.label)
            promise = say("prompts.lands.left", amount=left)
        sent = [
            say(
                "prompts.sends",
                source=name(each.card),
                amount=each.amount,
                target=name(each.target),
            )
            for each in (*plan.transfers, *plan.shares)
        ]
        return button._replace(tip=f"{listing(sent, 'and')}. {promise}".strip())

    def _where_it_lands(self) -> str:
        landings, root = self._gathering.landings, self._context.view.active.illuminati
        if not landings:
            return ""
        card = max(landings, key=landings.__getitem__)
        key = "several" if len(landings) > 1 else "illuminati" if card == root else "group"
        amount, name = sum(landings.values()), self._context.name(card)
        return say(f"prompts.lands.{key}", amount=amount, card=name, cards=len(landings))

    def ability_buttons(self) -> list[Button]:
        end = self._context.to_choose(END_TURN)
        abilities = last_word.abilities(self._context.view)
        return [self._prompt.button(f"end_and_{effect}", end) for effect in abilities]
